# The demonstration game that every system for interactive fiction is asked to show.
# Roger Firth designed it; the prose here is this project's own, and model-written.

story:
  title: Cloak of Darkness
  headline: A very short night at the opera
  author: the Lamplight authors, after Roger Firth
  blurb: >-
    A wet night, an empty opera house, and a message that somebody has left for you in the dark.
    Three rooms and five minutes: a good first game.
  accent: "#8c2f45"
  ifid: 6F1B7C52-93AE-4D08-B5E1-2C47A90D3F66
  start: foyer
  max_score: 2
  intro: >-
    The rain has followed you all the way across town, and you take the steps of the opera house two
    at a time. The lamps are lit and the doors are open. It is odd, then, that you seem to be the only
    one who has come.

variables: {scuffs: 0, hung: false}

rooms:
  foyer:
    name: Foyer
    words: [lobby, entrance, hall]
    description: >-
      Gilt and crimson go up and up, to a chandelier that is shining for nobody. The street doors are
      behind you to the north. [[The bar|bar]] is south, and a modest archway leads west to
      [[the cloakroom|cloakroom]].
    exits:
      south: bar
      west: cloakroom
      north: {refuse: "You have only just got in out of the rain, and it is coming down harder now."}
    frames:
      - match: go south
        before: bar.dark = inside(cloak, player)

  cloakroom:
    name: Cloakroom
    description: >-
      Rows of screw holes show where a hundred coats once hung. Just one small brass hook is left.
      [[The foyer|foyer]] is back to the east.
    exits: {east: foyer}

  bar:
    name: Bar
    is: [dark]
    description: >-
      After the splendour to the north, this is a plain, bare room, with no bottles and no barman.
      Somebody has traced a message in the sawdust on the floor.
    exits: {north: foyer}
    frames:
      - match: go anything
        if: not in_light(player) and direction != "north"
        before: |
          scuffs = scuffs + 2
          refuse("You blunder about in the dark, and something gritty shifts under your shoes.")
      - match: anything
        if: not in_light(player) and verb != "go" and verb != "look" and verb != "inventory"
        before: |
          scuffs = scuffs + 1
          refuse("In this darkness? You might disturb something. You may have done so already.")

things:
  cloak:
    name: black velvet cloak
    words: [dark, wet, cape, coat]
    location: player
    is: [portable, wearable, worn]
    description: >-
      Good velvet, beaded with rain, and so black that it seems to drink the light from whatever room
      you bring it into.
    frames:
      - match: [drop self, throw self]
        if: here != cloakroom
        before: refuse("It is much too fine a cloak to leave lying about. There must be a place for it.")
      - match: put self on hook
        if: not hung
        after: |
          hung = true
          score = score + 1

  hook:
    name: small brass hook
    words: [peg]
    location: cloakroom
    is: [supporter, scenery]
    description: It is screwed to the wall, and has plainly been waiting for a cloak.

  message:
    name: message
    words: [sawdust, floor, writing, letters, words]
    location: bar
    is: [scenery]
    frames:
      - match: examine self
        instead: |
          if scuffs < 2 then
            score = score + 1
            say("Every letter is crisp. You crouch, and read:")
            finish("won", "You have won")
          else
            say("Someone's feet have been all through it. What is left of it reads:")
            finish("lost", "You have lost")
          end

  chandelier:
    name: chandelier
    words: [gilt, crimson, lamps, light]
    location: foyer
    is: [scenery]
    description: It throws light over all the gilt and crimson{if visible(cloak)}, and none into the folds of your cloak{end}.

  street_doors:
    name: street doors
    words: [door, rain, steps]
    location: foyer
    is: [scenery, plural]
    description: Beyond them the rain is bouncing off the steps.

  archway:
    name: archway
    words: [modest, arch]
    location: foyer
    is: [scenery]
    description: It leads west.

  holes:
    name: screw holes
    words: [rows, hole]
    location: cloakroom
    is: [scenery, plural]
    description: Whoever took the other hooks was thorough, and neat.

people:
  player:
    description: You are dressed for the opera, and rather damp.
    mere_words: [opera]
