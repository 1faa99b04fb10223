# Uses only the attributes of the format's fixed core, in the combinations that authors reach for.
story: {title: Plain Things, author: Lamplight, start: shed}

rooms:
  shed: {name: Shed, exits: {east: {to: paddock, door: curtain}, down: {to: paddock, door: grate}}}
  paddock: {name: Paddock, exits: {west: {to: shed, door: curtain}}}
  mine: {name: Mine, is: [dark]}

things:
  curtain: {name: curtain, is: [door, scenery]}
  grate: {name: grate, is: [door, locked]}
  hook: {name: hook, is: [supporter, scenery], location: shed}
  coat: {name: coat, is: [portable, wearable, container, open], location: hook}
  ticket: {name: ticket, is: [portable], location: coat}
  tray: {name: tray, is: [portable, supporter], location: shed}
  glass: {name: glass, is: [portable, container, open, transparent], location: tray}
  milk: {name: milk, is: [portable, liquid, drinkable, quantity], location: glass}
  globe: {name: globe, is: [portable, container, transparent], location: shed}
  castle: {name: castle, is: [portable], location: globe}
  lantern: {name: lantern, is: [portable, container, open], location: shed}
  brandy: {name: brandy, is: [liquid, edible, flammable, quantity], location: lantern}
  taper: {name: taper, is: [portable, burning], location: shed}
  armchair: {name: armchair, is: [enterable, supporter, flammable], location: shed}
  hammock: {name: hammock, is: [enterable], location: paddock}
  pony: {name: pony, is: [vehicle], location: paddock}
  stone: {name: stone, is: [portable, lit], location: paddock}

people:
  groom: {name: groom, is: [obedient], pronoun: he, location: paddock}
