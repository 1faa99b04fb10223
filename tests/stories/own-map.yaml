story: {title: The Surveyor, author: Lamplight, start: moor}

rooms:
  moor: {name: Moor, exits: {north: moor}}

things:
  tor: {location: moor}
  bog: {location: moor}

verbs:
  map: {grammar: [map NOUN], report: "You sketch {the noun}."}
