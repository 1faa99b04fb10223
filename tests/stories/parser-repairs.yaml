story: {title: Forgiving, author: Lamplight, start: study}

variables: {creeps: 0}

kinds:
  item: {is: [portable]}

rooms:
  study:
    name: Study
    description: Cobwebs hang from a beam, over a slice of cake that is only painted on the wall.
    exits: {north: {to: hall, door: north_door}, east: pantry}
  hall: {name: Long Hall, exits: {south: {to: study, door: north_door}, north: gallery}}
  gallery: {name: Gallery, exits: {south: hall, down: cellar}}
  cellar: {name: Cellar, is: [dark], exits: {up: gallery, east: vault}}
  vault: {name: Vault, exits: {west: cellar}}
  pantry: {name: Pantry, exits: {west: study}}

things:
  north_door: {name: north door, is: [door, openable, open]}
  rake: {like: item, location: study, description: Its tines are bent.}
  lamp: {name: brass lamp, like: item, is: [switchable, lamp], location: study}
  desk: {is: [supporter], location: study}
  red_book: {name: red book, like: item, location: desk}
  blue_book: {name: blue book, like: item, location: study}
  jack: {name: jack in the box, like: item, location: study}
  crate: {like: item, is: [container, open], location: study}
  apple: {like: item, is: [edible], location: study}
  lever:
    location: study
    frames: [{match: pull self, instead: 'finish("lost", "The floor opens.")'}]
  lamb: {like: item, location: vault}
  coin_1: {name: coin, like: item, location: pantry}
  coin_2: {name: coin, like: item, location: pantry}
  coin_3: {name: coin, like: item, location: pantry}
  mug_1: {name: mug, like: item, description: Chipped., location: pantry}
  mug_2: {name: mug, like: item, description: Whole., location: pantry}
  bolt: {like: item, location: pantry}
  boot: {like: item, location: pantry}
  rope: {like: item, location: gallery}

people:
  ada: {name: Ada, is: [proper, obedient], pronoun: she, location: study}
  porter: {pronoun: he, location: study}

verbs:
  xyloph: {secret: true, grammar: [xylophonise], report: Plink.}

frames:
  - match: take anything
    if: typed("quietly")
    after: creeps = creeps + 1
