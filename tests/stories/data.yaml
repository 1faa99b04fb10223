story: {title: Data, start: hall}

variables:
  purse: {gold: 3, lamp: 1, 7: "seven", name: "{= 1 + 1}", Lord Grey: {debts: [1, 2]}}
  empty: {}
  note: ""
  # Names that the language also uses.
  break: 0
  continue: [0]
  give: [1, 2]

attributes:
  stock: {default: {}}

functions:
  while: {takes: [n], do: break = break + n}
  sum: {takes: [a, b], do: return a * b}

tables:
  wares:
    - {ware: lamp, cost: 5, weight: 2, patter: "Only {= purse.gold} left for {the lamp}."}
    - {ware: brass_key, cost: 2, weight: 1, patter: "A key."}
    - {ware: iron_key, cost: 2}

relations:
  knows_of:
    pairs: {ann: [bob, cal], bob: dot}
  fits: {type: many_to_one, pairs: {brass_key: chest, iron_key: chest}}
  owns: {type: one_to_many, pairs: {ann: [lamp, chest]}}
  guards: {type: one_to_one, pairs: {ann: chest}}
  met: {type: mutual, pairs: {ann: bob}}
  married: {type: couples, pairs: {ann: bob, cal: dot}}
  allied: {type: groups, pairs: {ann: [bob, cal]}}

kinds:
  tool: {is: [portable]}
  latchkey: {like: tool}

rooms:
  hall: {name: Hall}
  far: {name: Far}

things:
  lamp: {location: hall, like: tool}
  brass_key: {location: far, like: latchkey}
  iron_key: {like: latchkey}
  chest: {location: hall, has: {stock: {nails: 4}}}

people:
  ann: {location: far}
  bob: {location: far}
  cal: {location: far}
  dot: {location: far}

verbs:
  chant:
    grammar: [chant TEXT]
    rest_of_line: true
    do: |
      note = join(reversed(split(upper(text), "")))
      purse[text] = text
      say(replaced(text, "(", "\{") + " / " + note)
  trade:
    grammar: [trade]
    do: |
      purse.gold = purse.gold - 1
      wares[1].cost = 9
      relate("married", ann, cal)
      say("Traded.")
