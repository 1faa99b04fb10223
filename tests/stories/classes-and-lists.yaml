# Classes of actions, lists of contents, copies with parts, touch in the dark, and misfits in named slots.
story: {title: Classes and lists, start: hall}
rooms:
  hall: {exits: {down: cellar}}
  cellar: {is: [dark], exits: {up: hall}, senses: [{of: self, by: [sight, touch]}]}
action_classes:
  rowdy: [sing, jump]
  harm: {commands: [hit self, cut self]}
frames:
  - {match: [sleep, rowdy, think], refuse: "No {= doing_text(this_action())}."}
slots:
  colour: [red, green]
verbs:
  dye: {grammar: [dye NOUN TEXT:colour], report: Dyed.}
  braid: {grammar: [braid TEXT:colour ribbon], report: Braided.}
kinds:
  bead: {is: [portable]}
  knob: {is: [part]}
  lid: {is: [part], comes_with: knob}
  pouch: {is: [portable, container, openable, open]}
things:
  cord: {location: hall, frames: [{match: harm, refuse: Spare the cord.}]}
  jar: {location: hall, is: [container, open], comes_with: [lid, bead]}
  shelf: {location: hall, is: [supporter], comes_with: {kind: pouch, count: 4}}
  shelf_pouch_1: {like: pouch, comes_with: {kind: bead, count: 2}}
  shelf_pouch_2: {like: pouch, has: {open: false}, comes_with: bead}
  crate: {location: cellar, is: [container, openable, transparent]}
  pear: {location: crate, is: [portable]}
  candle: {location: cellar, is: [portable]}
