story: {title: Overheard, start: cell, person: first, tense: past}
rooms:
  cell: {name: Cell, description: Stone., exits: {north: {to: yard, senses: [sound]}, south: vault}}
  yard: {name: Yard, description: Cobbles., exits: {south: cell}}
  vault: {name: Vault, description: Dust., exits: {north: cell}}
things:
  pump: {location: yard, description: Iron., has: {sound: "A pump clanked."}}
  drip: {location: vault, description: Slow., has: {sound: "Water dripped."}}
people:
  warder: {location: cell, description: Bored.}
dialogues:
  chat:
    begin: {start: warder, next: ask}
    ask: {speaker: player, say: What time is it?, next: answer}
    answer: {speaker: warder, say: Late.}
