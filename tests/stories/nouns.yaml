story: {title: Nouns, start: kitchen}
variables:
  knocks: 0
  kicked: false
  pressed: ""
rooms:
  kitchen:
    name: Kitchen
    description: Gran's old chair stands by the stove, and James' hat hangs on a peg.
    exits: {east: yard, up: attic}
  yard:
    name: Yard
    description: Open grass.
    exits: {west: kitchen}
  attic:
    name: Attic
    description: Bare boards. Her old trunk is here.
    exits: {down: kitchen}
people:
  reed: {name: Mrs Reed, location: kitchen, pronoun: she, is: [proper], description: She looks tired.}
  abel: {name: Abel, location: kitchen, pronoun: he, is: [proper]}
  ida: {name: Ida, location: yard, pronoun: she, is: [proper, obedient]}
  goat: {location: yard}
  tom: {name: Tom, location: yard, pronoun: he, is: [proper, obedient]}
things:
  chair: {location: kitchen, is: [supporter, enterable, scenery]}
  stool: {location: kitchen, is: [supporter, enterable, scenery], description: It was made for Dilly.}
  hat: {location: kitchen, is: [portable, wearable, scenery]}
  stove: {location: kitchen, words: [fire], is: [scenery]}
  trough: {location: kitchen, is: [scenery, container, open]}
  clock: {location: kitchen, is: [scenery]}
  dial: {name: clock face, location: clock, is: [part], description: It says noon.}
  door:
    location: kitchen
    is: [scenery]
    frames:
      - match: knock on self
        instead: |
          knocks = knocks + 1
          if knocks > 4 then refuse("Enough.") end
          say("Knock {= knocks}.")
      - match: attack self
        instead: kicked = true
  brass_key: {name: brass key, location: reed, is: [portable], description: Brass.}
  iron_key: {name: iron key, location: abel, is: [portable], description: Iron.}
  pipe: {location: abel, is: [portable]}
  knife: {location: kitchen, is: [portable]}
  bucket: {location: kitchen, is: [portable]}
  hammer: {location: kitchen, is: [portable]}
  trunk: {location: attic, is: [scenery], description: Tin.}
  red_cup: {name: red cup, location: attic, is: [portable]}
  green_cup: {name: green cup, location: attic, is: [portable]}
  blue_cup: {name: blue cup, location: attic, is: [portable]}
  first_lever: {name: first lever, location: attic}
  third_lever: {name: third lever, location: attic}
  boards: {name: floor, location: attic, is: [scenery], description: One board is loose.}
  berries: {location: yard, is: [portable, plural]}
  red_button:
    name: red button
    location: yard
    frames: [{match: push self, instead: 'pressed = pressed + "r"'}]
  blue_button:
    name: blue button
    location: yard
    frames: [{match: push self, instead: 'pressed = pressed + "b"'}]
  mine:
    location: yard
    frames: [{match: poke self, instead: 'finish("lost", "Bang.")'}]
