story: {title: Lumber Rooms, author: Lamplight, start: study}

kinds:
  item: {is: [portable]}
  box: {like: item, is: [container, openable]}
  candle: {name: candle, like: item}

rooms:
  study: {name: Study}
  bedroom: {name: Bedroom}
  forge: {name: Forge}
  gallery: {name: Gallery}
  pantry: {name: Pantry}

things:
  table: {name: table, is: [supporter], location: study}
  book: {name: book, like: item, location: table, description: A dull grey., has: {inscription: "It begins: Once."}}
  pen: {name: pen, like: item, location: study, description: A steel nib.}
  tin: {name: tin, like: box, location: study}
  button: {name: button, like: item, location: tin}
  desk: {name: desk, is: [supporter, container, openable], location: study}
  letter: {name: letter, like: item, location: desk}
  blotter: {name: blotter, like: item, is: [atop], location: desk}

  bed: {name: bed, is: [supporter], location: bedroom}
  slipper: {name: slipper, like: item, is: [under, hidden], location: bed}
  rug: {name: rug, like: item, is: [space_under], location: bedroom}
  coin: {name: coin, like: item, is: [under, hidden], location: rug}
  dresser: {name: dresser, is: [container, openable], location: bedroom}
  comb: {name: comb, like: item, is: [behind, hidden], location: dresser}
  pin: {name: pin, like: item, is: [hidden, findable], location: dresser}
  ghost: {name: ghost, like: item, is: [hidden], location: bedroom}
  drawer: {name: drawer, is: [part, container, openable], location: bed}
  sock: {name: sock, like: item, location: drawer}
  hat: {name: hat, like: item, is: [wearable], location: bedroom}
  gloves: {name: gloves, like: item, is: [wearable, plural], location: bedroom}

  anvil: {name: anvil, like: item, has: {weight: 20}, location: forge}
  hammer: {name: hammer, like: item, has: {weight: 6, volume: 3}, location: forge}
  crucible: {name: crucible, is: [container, open], location: forge}
  ingot: {name: ingot, like: item, has: {weight: 6, volume: 1}, location: crucible}
  sack: {name: sack, like: box, is: [open], location: forge}
  thimble: {name: thimble, like: item, is: [container, open], has: {capacity: 1}, location: forge}
  ledge: {name: ledge, is: [supporter], has: {capacity: 3}, location: forge}

  case: {name: glass case, is: [container, openable, transparent, lockable, locked], location: gallery}
  mat: {name: mat, like: item, location: case}
  ruby: {name: ruby, like: item, is: [under, hidden], location: mat}
  statue: {name: statue, location: gallery, has: {appearance: "A statue broods in the corner."}}
  fan: {name: fan, like: item, location: gallery, has: {appearance: "Someone has left a fan behind."}}
  basket: {name: basket, like: item, is: [container, open], location: ada}
  pear: {name: pear, like: item, is: [edible], location: basket}
  shawl: {name: shawl, like: item, is: [wearable, worn], location: ada}
  brick: {name: brick, like: item, has: {weight: 5}, location: gallery}

  pie: {name: pie, like: item, is: [edible, container, open], location: pantry}
  sixpence: {name: sixpence, like: item, location: pie}
  hedge: {name: blackberries, is: [edible, scenery, plural], location: pantry}
  first_candle: {like: candle, location: pantry}
  second_candle: {like: candle, location: pantry}

people:
  player: {has: {capacity: 10}}
  ada: {name: Ada, is: [proper, receptive], pronoun: she, has: {capacity: 2}, location: gallery}
  guard: {name: guard, pronoun: he, location: gallery}
