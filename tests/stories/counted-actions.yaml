story: {title: One Effect, author: Lamplight, start: hall}

variables: {posted: 0}

kinds:
  item: {is: [portable]}

rooms:
  hall: {name: Hall, exits: {north: shrine}}
  shrine:
    name: Shrine
    frames: [{match: drop anything, refuse: Leave nothing here.}]

things:
  tin: {like: item, location: player, is: [container, open]}
  card: {location: tin, is: [portable]}
  coin: {location: tin, is: [portable]}
  ball:
    like: item
    location: player
    frames:
      - {match: drop self, refuse: It clings.}
      - {match: throw self at bell, remark: Dong.}
  deed:
    like: item
    location: player
    is: [flammable]
    frames: [{match: burn self, refuse: You need that.}]
  jug: {like: item, location: player, is: [container, open]}
  milk: {location: jug, is: [liquid, quantity]}
  candle: {like: item, location: player, is: [flammable, burning], has: {burn_time: 0}}
  hat: {like: item, location: player, is: [flammable, wearable]}
  cord: {like: item, location: player, is: [rope]}
  hook: {like: item, location: player}
  hand: {like: item, location: player, is: [part]}
  bell: {location: hall}
  altar: {location: shrine, is: [supporter], frames: [{match: put anything on self, refuse: Not on the altar.}]}
  bin: {location: hall, is: [container, open], frames: [{match: [put card in self, put milk in self], refuse: The bin spits it back.}]}
  box: {location: hall, is: [container, open], frames: [{match: put anything in self, after: posted = posted + 1}]}
  chute: {location: hall, is: [container, open], frames: [{match: put anything in self, instead: 'remove(noun) say("Gone.")'}]}
  hoop: {location: hall, is: [container, open], frames: [{match: put anything in self, instead: try("throw noun at self")}]}
  case: {location: hall, is: [container, open]}
  idol: {location: case, is: [portable], frames: [{match: take self, refuse: It is glued down.}]}
  hearth: {location: hall, is: [container, open, burning], frames: [{match: extinguish self, refuse: It is sacred.}]}
  trough: {location: hall, is: [container, open]}
  water: {location: trough, is: [liquid, quantity]}
  pond: {location: hall, is: [liquid, scenery]}
  carton: {location: hall, is: [container, open, flammable]}
  trunk: {location: hall, is: [container, openable, open, enterable, transparent], has: {capacity: 1}}
  anvil: {location: player, is: [portable], has: {volume: 2}}
  stool: {location: hall, is: [portable, supporter, enterable]}

people:
  tom: {name: Tom, location: stool, is: [proper, obedient], pronoun: he}
  cat: {location: hall, is: [portable]}
