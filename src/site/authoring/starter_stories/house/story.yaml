# yaml-language-server: $schema=./.schema.json
#
# Change anything here. A folder's .yaml files are read as one, so split this up when it grows.

story:
  title: @TITLE@
  author: Anonymous
  ifid: @IFID@  # names this game in catalogues: keep it for good
  start: doorstep
  intro: The rain has followed you all the way home.

rooms:
  doorstep:
    name: Doorstep
    description: Water drips from the porch onto a bristly mat.
    exits:
      north: {to: parlour, door: front_door}
      south: {refuse: You have been rained on enough for one day.}

  parlour:
    name: Parlour
    description: Your armchair is just where you left it.
    exits:
      south: {to: doorstep, door: front_door}

things:
  front_door:
    name: front door
    description: You locked it this morning, and put the key somewhere clever.
    is: [door, openable, lockable, locked]
    key: brass_key

  mat:
    name: bristly mat
    words: [doormat, lump]
    description: There is a small lump under one corner.
    location: doorstep
    is: [scenery, portable]

  porch:
    words: [water, rain]
    description: It keeps off about half of the rain.
    location: doorstep
    is: [scenery]

  brass_key:
    name: brass key
    description: It is cold from its day under the mat.
    location: mat
    is: [portable, under, hidden]

  armchair:
    description: It has been expecting you.
    location: parlour
    is: [scenery, supporter, enterable]
    frames:  # rules for what is done to it
      - match: sit on self
        after: finish("won", "Let it rain.")
