story: {title: Going, start: lane, player: kit}
rooms:
  lane:
    name: Mill Lane
    backdrops: [weir, spire, village]
    description: >-
      Pale oblongs of sunlight lie among the apple trees. There is a hut to the east, and to the south a track
      drops into Underhay. The towpath runs north and west.{if flooded} A causeway leads west.{end}
    exits: {east: hut, south: square, north: weir_bank, west: {refuse: The bridge is out.}}
  weir_bank:
    name: Weir Bank
    backdrops: [weir]
    description: The lane is south.
    exits: {south: lane}
  hut:
    name: Hut
    description: Stairs climb to a loft. The lane is west.
    exits: {west: lane, up: loft}
  loft:
    name: Loft
    description: Bare boards.
    exits: {down: hut}
  square:
    name: Square
    backdrops: [spire]
    description: The inn is west and the shop east. To the south, past a pump, stands the church.
    exits: {north: lane, west: inn, east: shop, south: churchyard}
  inn: {name: Inn, description: Low beams., exits: {east: square}}
  shop: {name: Shop, description: Bare shelves., exits: {west: square}}
  churchyard: {name: Churchyard, description: An archway leads south., exits: {north: square, south: pond}}
  pond: {name: Mill Pond, description: Still water., exits: {north: churchyard, east: boat_room}}
  boat_room: {name: Boat Room, description: Oars., exits: {west: pond}}
variables: {flooded: false}
kinds:
  fruit: {words: [fruit], is: [portable, edible]}
people:
  kit: {name: Kit, is: [proper], location: lane}
  ann: {name: Ann Reed, pronoun: she, is: [proper], location: hut}
  bob: {name: Bob, pronoun: he, is: [proper], location: shop}
things:
  village: {words: [underhay], is: [scenery]}
  weir: {is: [scenery]}
  spire: {name: church spire, is: [scenery]}
  hut_front: {name: hut, words: [shack], location: lane, is: [scenery], has: {leads: "east"}}
  apple: {like: fruit, location: lane}
  hammer: {location: lane, is: [portable]}
  trunk: {location: loft, is: [container, openable, open]}
  brass_key: {name: brass key, location: hut, is: [portable]}
  iron_key: {name: iron key, location: loft, is: [portable]}
  archway: {location: churchyard, is: [scenery]}
  ruby: {location: inn, is: [portable]}
  steps: {location: loft, is: [scenery, plural], has: {leads: "down"}}
verbs:
  wish:
    grammar: [wish for PLACE]
    report: Wished for {the noun}.
