story: {title: Obvious Steps, author: Lamplight, start: hall}

variables: {sam_restless: false}

attributes:
  sharp: {fixed: true}
  sliceable: {fixed: true}
  sliced: {}
  toasted: {}
  wound: {}

kinds:
  item: {is: [portable]}
  bag: {like: item, is: [container, openable]}

rooms:
  hall: {name: Hall, exits: {north: {to: yard, door: oak_door}}}
  yard: {name: Yard, exits: {south: {to: hall, door: oak_door}}}
  kitchen: {name: Kitchen}
  study: {name: Study, exits: {east: {to: hall, door: panel}}}
  pit: {name: Pit}
  lodge: {name: Lodge, exits: {west: {to: yard, door: wicket}}}

things:
  oak_door: {name: oak door, is: [door, openable, lockable, locked], key: iron_key}
  pouch: {name: pouch, like: bag, location: hall}
  iron_key: {name: iron key, like: item, location: pouch}
  casket: {name: casket, like: bag, is: [transparent], location: hall}
  jar: {name: jar, like: bag, is: [transparent], location: casket}
  plum: {name: plum, like: item, is: [edible], location: jar}
  fossil: {name: fossil, location: jar}
  safe: {name: safe, is: [container, openable, lockable, locked], location: hall}

  loaf: {name: loaf, like: item, is: [sliceable], location: kitchen}
  drawer: {name: drawer, is: [container, openable], location: kitchen}
  knife: {name: knife, like: item, is: [sharp], location: drawer}
  cleaver: {name: cleaver, like: item, is: [sharp]}
  oven: {name: oven, is: [container, openable], location: kitchen}

  panel: {name: panel, is: [door, openable, puzzle]}
  bureau: {name: bureau, is: [container, openable, lockable, locked], key: hairpin, location: study}
  hairpin: {name: hairpin, like: item, is: [puzzle], location: study}
  music_box: {name: music box, like: item, location: study}
  cage: {name: cage, is: [enterable, container, open, puzzle], location: study}
  coffer:
    name: coffer
    is: [container, openable, transparent]
    location: study
    frames:
      - match: open self
        after: |
          say("The floor gives way.")
          move(actor, pit)

  wicket: {name: wicket, is: [door, openable, lockable, locked], key: small_key}
  wallet: {name: wallet, like: bag, location: porter}
  small_key: {name: small key, like: item, location: wallet}

people:
  sam:
    name: Sam
    is: [proper]
    pronoun: he
    location: hall
    every_turn: if sam_restless then try("go north") end
  porter: {name: porter, pronoun: she, location: lodge}

timers:
  rounds: try("go west")

verbs:
  slice:
    grammar: [slice NOUN with SECOND]
    needs:
      - noun.sliceable
      - second.sharp
      - held(second)
      - reachable(noun)
    gives: [noun.sliced]
    do: noun.sliced = true
    report: "{The actor} {slice} {the noun} with {the second}."
  toast:
    grammar: [toast NOUN in SECOND]
    needs:
      - {if: noun.sliced, else: "{The noun} {be} too thick."}
      - inside(noun, second)
      - not second.open
    do: noun.toasted = true
    report: "{The actor} {toast} {the noun}."
  crank:
    grammar: [crank NOUN]
    gives: [noun.wound]
    do: noun.wound = true
    report: "{The actor} {crank} {the noun}."
  sound:
    grammar: [sound NOUN]
    needs:
      - held(noun)
      - {if: noun.wound, unplanned: true, else: "{The noun} {have} run down."}
    report: A waltz tinkles out.
