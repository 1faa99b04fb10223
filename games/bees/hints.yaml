# HINT takes the first of these that is open: met (`if`) and not yet solved (`until`).
# The first few ask where the player is, so that the puzzle in front of them comes first.

hints:
  goat:
    if: here == yard
    until: goat_beaten
    say:
      - Examine the goat. He has three weaknesses.
      - He will take anything edible, he hates anything wet, and any rope will hold him.
      - Give him the blackberries from the lane, or tether him with the washing line.
  ford:
    if: here == ford
    until: mill.visited
    say:
      - You can go over the water, or through it.
      - The school and the church each have something long. The inn's cellar has something waterproof.
      - Put the bench or the plank on the piers, or wear the waders. Then go south.
  rose:
    if: abel_asked and here == churchyard
    until: rose_saved
    say:
      - Abel will not leave the rose. Perhaps the rose could leave with him.
      - Anything sharp will take a slip from it. Any liquid will loosen its roots.
      - Cut the rose with the hoof knife from the smithy, and give the slip to Abel.
  tower:
    if: here == nave
    until: not tower_door.locked
    say:
      - Examine the door and its padlock. There are three ways in.
      - Abel gives the key to someone he likes, and Dilly gets in for a friend. Or there is force.
      - Break the padlock with the hammer from the smithy.
  rung:
    if: here == ringing_chamber
    until: belfry.visited
    say:
      - You need a way up, and something over your face.
      - Any rope can be tied to the rung. Any net will do for a veil.
      - Tie the skipping rope from the school to the rung, wear the net curtain from the inn, and go up.
  cottage:
    until: kitchen.visited
    say:
      - Begin at Gran's cottage, southwest of the green. She wrote everything down.
      - The cord on the door gives way to a blade or a flame, and the window in the yard to anything heavy.
      - Take the hoof knife from the smithy, east of the lane, and cut the cord.
  book:
    if: not belfry.visited
    until: read_book
    say: [Gran left instructions., Read the bee book on the kitchen table.]
  reading:
    if: location(letter) != garland
    until: knows_name
    say: [Gran's letter has what you need., Read the letter.]
  letter:
    until: knows_name
    say:
      - Gran posted you the bees' name. Talk to Miss Garland, east of the green.
      - She wants twopence, or else a reason to like you. Try the horse trough, or Gran's bedroom.
      - Examine the trough, take the pennies and give them to Miss Garland. Then read the letter.
  skep:
    until: skep.handled or hived
    say:
      - The bees will need something to travel in. It is beyond the orchard, south of Gran's yard.
      - The goat in the way can be fed, soaked or tethered.
      - Tether the goat, go south and east, and take the skep.
  finding:
    until: not tower_door.locked
    say: [The empty hive points the way. So will anyone you ask., "The bees are in the church tower. Go to the nave, and ask for a hint there."]
  climbing:
    until: belfry.visited
    say: ["The bees are above the ringing chamber, south of the nave. Ask for a hint there."]
  smoke:
    until: swarm.temper <= 0
    say:
      - The bees are too angry to listen. See the second step in the bee book.
      - The smoker in the kitchen needs dry fuel, and a flame. The vestry has both.
      - Put the sermon in the smoker, light the smoker with the matches, and smoke the bees.
  telling:
    until: hived
    say:
      - Talk to the bees, and be plain with them.
      - Call them “My dears”, say that you will keep them, and hold out the skep.
  abel_rose:
    until: rose_saved
    say:
      - Ask Abel, in the churchyard, why he stays.
      - Cut the rose with anything sharp, or pour any liquid on it. Give him what you get.
  abel_home:
    until: abel.leaving
    say:
      - Ask Abel to come to the lorry. He needs somewhere to go, and somebody else has thought of that.
      - Miss Garland will speak of him once she has warmed to you. Bring her tea or mead, or open the drawer in Gran's bedroom and own up.
      - Then ask her what will become of Abel, and pass on what she says.
  dilly_found:
    until: dilly_asked or dilly.leaving
    say: [Read the blackboard in the school., "Dilly is in the loft of the mill, south of the ford. Ask her why she got off the bus."]
  permit:
    until: goat_permitted
    say:
      - Dilly goes when the goat goes, and that is up to Mr Quill.
      - He would welcome a loophole, or a drink.
      - Read the regulations in the site hut, then talk to him and cite Rule 31.
  dilly_told:
    until: dilly.leaving
    say:
      - Take Dilly the news. She has to trust you before she will believe it.
      - Give her anything edible, or swear to be on the goat's side. Then tell her again.
  home:
    say: ["Carry the skep to the Dam Road, and tell Mr Quill that you are ready."]
