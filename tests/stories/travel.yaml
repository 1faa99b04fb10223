story: {title: Travel, start: foyer, intro: The drizzle has followed you here.}
directions:
  north_northeast: {words: [nne], opposite: south_southwest}
  south_southwest: {words: [ssw], opposite: north_northeast}
variables: {busy: false, scuffs: 0}
rooms:
  foyer:
    name: Foyer
    description: Posters hang over a ledge, with no attendant. The street doors are north. The bar is south, and a garage east.
    exits: {south: bar, east: garage, north: {refuse: It is raining.}}
  bar:
    name: Bar
    is: [dark]
    exits: {north: foyer}
    frames: [{match: go anything, if: direction != "north", before: scuffs = scuffs + 1}]
  garage:
    name: Garage
    exits: {west: foyer, east: {to: yard, door: gate}}
  yard:
    name: Yard
    backdrops: [kite]
    exits: {west: {to: garage, door: gate}, north_northeast: field, up: {to: roof, if: visible(ladder)}}
  field: {name: Field, backdrops: [kite], exits: {south_southwest: yard}}
  roof: {name: Roof, exits: {down: yard}}
things:
  cloak: {location: player, is: [portable, wearable, worn], description: "Velvet, with a stain."}
  book: {name: Gran's book, location: player, is: [portable, proper], has: {volume: 2}}
  pearls: {name: string of pearls, location: foyer, is: [portable, wearable]}
  furniture: {words: [clock, chairs, gilt], location: foyer, is: [scenery, quantity], description: Dusty.}
  hook: {location: garage, is: [scenery, supporter]}
  gate: {is: [door, openable, open, lockable], key: tag}
  tag: {location: groom, is: [portable]}
  shed: {location: garage, is: [container, open, openable, enterable, transparent]}
  van: {location: shed, is: [vehicle, container, open]}
  bike: {location: garage, is: [vehicle, supporter], has: {capacity: 1}}
  ladder: {location: yard}
  kite: {description: Red.}
people:
  groom: {location: yard, pronoun: he, is: [obedient], wants: [{if: busy and not gate.locked, do: lock gate}]}
