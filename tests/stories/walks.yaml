story: {title: Walks, start: gate}
rooms:
  gate:
    name: Gate
    words: [outdoors]
    backdrops: [town]
    description: To the south a lane drops into the town. A shed is east.
    exits: {south: lane, east: shed}
  shed: {name: Shed, description: Bare boards., exits: {west: gate, up: attic}}
  attic: {name: Attic, exits: {down: shed}}
  lane:
    name: Lane
    is: [familiar]
    description: The lane runs north and south. A creamery is west.
    exits: {north: gate, south: ford, west: dairy}
  dairy: {name: Dairy, exits: {east: lane}}
  ford:
    name: Ford
    is: [familiar]
    description: Brown water.
    exits: {north: lane, south: {to: mill, if: boots.worn, refuse: Not without boots.}}
  mill: {name: Mill, is: [familiar], exits: {north: ford, east: store}}
  store: {name: Store, exits: {west: mill}}
verbs:
  prune: {grammar: [take (a) cutting with NOUN], report: Snip.}
people:
  ann: {name: Ann, pronoun: she, is: [proper, obedient], location: gate}
  miller: {pronoun: he, is: [familiar, receptive], location: mill}
  dog: {location: shed, pronoun: it}
things:
  town: {is: [scenery]}
  boots: {location: shed, is: [portable, wearable, plural]}
  sack: {location: shed, is: [portable]}
  map: {location: shed, description: All fields.}
  shed_key: {name: shed key, location: player, is: [portable]}
  shed_front: {name: shed, location: gate, is: [scenery], has: {leads: "east"}}
  hatch: {location: attic, is: [scenery], has: {leads: "down"}}
  cart: {location: gate}
  crank: {location: shed, frames: [{match: turn self, say: It squeaks.}]}
  chest:
    location: shed
    description: Its hinges are green.
    frames: [{match: smell self, say: It reeks of camphor.}]
