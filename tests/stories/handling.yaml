story: {title: Handling, author: Lamplight, start: hall}

rooms:
  hall: {name: Hall}

things:
  cloak: {name: black cloak, location: player, is: [portable, wearable, worn]}
  hook: {location: hall, is: [supporter]}
  settee: {location: hall, is: [supporter, enterable], description: Horsehair.}
  lantern: {location: hall, is: [portable]}
  lamp: {name: desk lamp, location: hall}
  bun: {location: player, is: [portable, edible]}
  furniture: {location: hall, is: [scenery], words: [clock, ornaments]}
  keypad: {location: hall, is: [keyboard], frames: [{match: type anything on self, say: "It shows {= text}."}]}
  jacket: {is: [portable, wearable]}

people:
  tom: {name: Tom, location: hall, is: [proper, receptive], pronoun: he}
