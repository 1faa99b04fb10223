# What the ferrywoman says is in dialogues/ferry.yaml, which the studio's Dialogue tab draws.

story:
  title: @TITLE@
  author: Anonymous
  ifid: @IFID@  # names this game in catalogues: keep it for good
  start: landing
  intro: Home is across the river, and your pockets are empty.

feelings:
  goodwill: {start: 0}

rooms:
  landing:
    name: Landing
    description: A ferry is tied up at the edge of the river. You might talk to its owner.
    exits:
      north: {refuse: The river is too cold to swim.}

people:
  ferrywoman:
    words: [woman, owner]
    pronoun: she
    description: She has painted the ferry herself, and is proud of it.
    location: landing

things:
  ferry:
    words: [boat, paint]
    description: It is green, and very nearly dry.
    location: landing
    is: [scenery]

  river:
    words: [water, edge]
    description: It is wide and brown.
    location: landing
    is: [scenery]
