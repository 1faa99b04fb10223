story: {title: House and Garden, author: Lamplight, start: hall}

kinds:
  item: {is: [portable]}
  coin: {name: gold coin, like: item}

rooms:
  hall:
    name: Hall
    description: Stairs climb past the window. The kitchen is north.
    exits: {north: kitchen, up: bedroom, down: cellar}
  kitchen: {name: Kitchen, exits: {south: hall}}
  bedroom: {name: Bedroom, exits: {down: hall}}
  cellar: {name: Wine Vaults, exits: {up: hall}}

things:
  table: {is: [supporter], location: hall}
  brass_key: {like: item, location: hall}
  iron_key: {like: item, location: hall}
  hat: {like: item, is: [wearable], location: hall}
  hourglass: {like: item, location: hall}
  fridge: {is: [container, openable], location: kitchen}
  turnip: {like: item, location: fridge}
  pan: {is: [container, open], location: kitchen}
  toadstool:
    like: item
    is: [edible]
    location: kitchen
    frames: [{match: eat self, after: 'finish("lost", "It was the wrong sort.")'}]
  locker_1: {is: [container, openable], location: cellar}
  locker_2: {is: [container, openable], location: cellar}
  coin_1: {like: coin, location: bedroom}
  coin_2: {like: coin, location: bedroom}
  coin_3: {like: coin, location: bedroom}
  coin_4: {like: coin, location: bedroom}

people:
  tom: {name: Tom, is: [proper, obedient], pronoun: he, location: hall}
  granny: {name: Granny, is: [proper, receptive], pronoun: she, location: hall}

verbs:
  boil:
    grammar: [boil NOUN in SECOND]
    report: It bubbles.
