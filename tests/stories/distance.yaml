# Senses across rooms: through exits, doors, a window, a telescope and a telephone.
story: {title: Distance, start: study}
variables: {caller: nothing, haunted: false, cook_busy: false, chatty: false}
rooms:
  study:
    description: A quiet study.
    exits:
      north: {to: kitchen, door: hatch, senses: [sight, sound]}
      east: {to: porch, door: glass_door, senses: [sight, sound]}
      down: cellar
  kitchen:
    description: Hot.
    has: {description_afar: "Steam fills the kitchen."}
    exits: {south: {to: study, door: hatch, senses: [sight, sound]}, north: pantry}
  pantry: {description: Shelves., exits: {south: kitchen}}
  porch: {description: Draughty., exits: {west: {to: study, door: glass_door}, north: garden}}
  garden: {description: Green., exits: {south: porch}}
  island: {description: Rocks.}
  cellar:
    description: Damp.
    is: [dark]
    exits: {up: study}
    senses:
      - {of: ghost, by: sound, if: haunted}
      - {of: cord, by: touch}
things:
  hatch: {is: [door, openable, scenery]}
  glass_door: {is: [door, openable, transparent, scenery]}
  window: {location: study, is: [scenery, openable], senses: [garden, {of: garden, by: sound, if: self.open}]}
  telescope: {location: study, is: [portable], senses: [{of: [island, moon, comet], if: held(self), unlisted: true}]}
  telephone: {location: study, senses: [{of: caller, by: sound}]}
  red_ball: {location: study, description: Near and red., is: [portable]}
  ball: {location: garden, words: [blue], description: Far and blue., is: [portable]}
  fountain:
    location: garden
    has: {appearance_afar: "A fountain glitters outside.", description_afar: "It is a marble fish.", sound: "Water splashes."}
  pin: {location: garden, is: [portable, tiny]}
  crate: {location: garden, is: [container, openable]}
  spade: {location: crate, is: [portable]}
  stairs: {location: garden, is: [scenery, plural], has: {leads: "down"}}
  boot: {location: porch, is: [portable]}
  brass_key: {location: porch, is: [portable]}
  safe: {location: study, is: [container, openable, lockable, locked, scenery], key: brass_key}
  wardrobe: {location: study, is: [container, enterable, openable, open, scenery]}
  wreck: {location: island}
  comet: {has: {appearance_afar: "A comet hangs in the west."}}
  moon: {description: Pitted and bright.}
  cord: {location: cellar, frames: [{match: pull self, instead: cellar.dark = false}]}
  pan: {location: kitchen, is: [portable]}
people:
  cook: {location: kitchen, pronoun: she, is: [obedient], wants: [{if: cook_busy, do: take pan}]}
  gardener: {location: garden, pronoun: he, behaviours: [grumble]}
  aunt: {pronoun: she}
  ghost: {location: cellar}
behaviours:
  grumble: {if: chatty, lines: [Rain again., Slugs again., Moles again., Frost again.]}
dialogues:
  talk:
    begin: {start: aunt, next: hello}
    hello: {speaker: aunt, say: "Who is this?", next: answer}
    answer: {speaker: player, say: "Me.", label: "Me.", next: over}
    over: {end: done}
verbs:
  hail: {grammar: [semaphore NOUN], afar: sight, report: "{The actor} {wave} flags at {the noun}."}
  polish: {grammar: [burnish NOUN], report: "{The noun} {shine}."}
