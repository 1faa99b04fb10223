story: {title: Fire and Water, author: Lamplight, start: kitchen}

kinds:
  item: {is: [portable]}
  vessel: {like: item, is: [container, open]}

rooms:
  kitchen: {name: Kitchen, exits: {north: {to: bank, door: screen}}}
  bank: {name: Bank, exits: {south: {to: kitchen, door: screen}}}
  cellar: {name: Cellar, is: [dark]}
  taproom: {name: Taproom}
  wharf: {name: Wharf, exits: {east: reach}}
  reach: {name: Reach, exits: {west: wharf}}

things:
  hearth: {name: hearth, words: [fire], is: [container, open, scenery, burning], location: kitchen}
  screen: {name: paper screen, is: [door, openable, lockable, locked, flammable], has: {burn_time: 1}}
  table: {name: table, is: [supporter], location: kitchen}
  letter: {name: letter, like: item, is: [flammable], has: {burn_time: 2}, location: table}
  carton: {name: carton, like: vessel, is: [flammable], has: {burn_time: 1}, location: kitchen}
  spoon: {name: spoon, like: item, location: carton}
  brazier: {name: brazier, is: [container, open], location: kitchen}
  coals: {name: coals, like: item, is: [flammable, plural], has: {burn_time: 0}, location: brazier}
  matches: {name: matches, like: item, is: [igniter, plural], location: kitchen}
  lantern: {name: lantern, like: vessel, is: [wick, transparent], location: kitchen}
  flask: {name: flask, like: item, is: [container, openable, transparent], location: kitchen}
  whiskey: {name: whiskey, is: [liquid, drinkable, flammable, quantity], has: {burn_time: 0.2}, location: flask}

  stream: {name: stream, words: [water], is: [liquid, drinkable, scenery], has: {measure_name: "water"}, location: bank}
  bucket: {name: bucket, like: vessel, location: bank}
  cup: {name: cup, like: vessel, location: bank}
  sieve: {name: sieve, like: vessel, is: [leaky], location: bank}

  barrel: {name: barrel, is: [container, open], location: taproom}
  ale: {name: ale, is: [liquid, drinkable, quantity], has: {volume: 2}, location: barrel}
  tankard: {name: tankard, like: vessel, location: taproom}
  eggcup: {name: eggcup, like: vessel, has: {capacity: 1}, location: taproom}
  bar: {name: bar, is: [supporter], location: taproom}
  puddle: {name: puddle, is: [liquid, drinkable], location: reach}
  flour: {name: flour, like: item, is: [quantity], location: taproom}
  vial: {name: vial, like: vessel, location: nell}
  cordial: {name: cordial, is: [liquid, drinkable, quantity], location: vial}

  line: {name: rope, like: item, is: [rope], location: wharf}
  post: {name: post, is: [flammable], has: {burn_time: 1}, location: wharf}
  ring: {name: ring, location: wharf}
  pail: {name: pail, like: vessel, location: wharf}
  handle: {name: handle, is: [part], location: pail}
  hamper: {name: hamper, like: vessel, location: wharf}
  ham: {name: ham, like: item, is: [edible], location: wharf}
  boat: {name: boat, is: [vehicle, container, open], location: wharf}

people:
  nell: {name: Nell, is: [proper, receptive], pronoun: she, location: taproom}
