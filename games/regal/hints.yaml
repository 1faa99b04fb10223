# HINT takes the first of these that is open: met (`if`) and not yet solved (`until`).

hints:
  telephone:
    until: connected
    say:
      - Edie has a way of reaching the organ that needs no electricity.
      - As Edie, use the telephone. Then switch to Lionel, and answer it.
  lift:
    until: raised
    say:
      - Edie has the switchboard, but only Lionel can find out which switch works the lift.
      - As Lionel, examine the motor, and then talk to Edie.
      - As Edie, use the switchboard and answer 9. As Lionel, pull the lever.
  spectacles:
    until: spectacles.worn
    say:
      - Lionel can see nothing but light. Edie can see a good deal through the port, if it is lit.
      - The card on the switchboard says which circuit is the spotlight's.
      - As Edie, put over switch 2 and point the spotlight at the glint. As Lionel, go south from the organ and search the pool of light.
  padlock:
    until: reel > 2
    say:
      - Lionel should examine the padlock in the foyer. He knows the tune, and Edie has the words.
      - As Edie, read the slides in the rewind room. Then talk to Lionel, by telephone or through the pass door.
      - Which song would need a train whistle?
      - As Lionel, open the padlock, and answer NORAH.
  wind:
    until: circuit == 5 or tune
    say:
      - The organ needs its blower.
      - As Edie, go back up to the box and put over switch 5.
  pipe:
    until: location(moth)
    say:
      - Only Lionel can tell which pipe is howling, and only Edie can get at it.
      - As Lionel, listen. Talk to Edie, and read the tuner's book at the organ.
      - As Edie, go east from the stalls, lift a pipe, and choose the ones like cocoa tins.
  recital:
    until: tune
    say:
      - Edie should be in the stalls, and Lionel at the organ.
      - As Lionel, play the organ.
  moth:
    until: moth.confessed
    say:
      - Has Edie had a good look at that moth?
      - As Edie, show the moth to Lionel.
  cupboard:
    until: cupboard.confessed
    say:
      - Edie will never describe that cupboard fairly. Somebody else might.
      - As Lionel, go to the rewind room, east of the projection box, and open the cupboard.
  roof:
    until: narrated("present")
    say: [Go south from the rewind room.]
  end:
    say: ["Stay as long as you like, and then go down. There are two ways out of the alley, and both are endings."]
