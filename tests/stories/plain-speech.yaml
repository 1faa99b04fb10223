story: {title: The Lock House, start: towpath}
variables: {wound: 0, said: ""}
speech:
  interjections: {extend: true, words: [lawks]}
  grinding: {as: verb, means: crank, words: [put my back into]}
rooms:
  towpath:
    name: Towpath
    description: The lock house is north, and the weir lies south.
    exits:
      north: parlour
      south: weir
  parlour: {name: Parlour, description: The towpath is south., exits: {south: towpath}}
  weir:
    name: Weir
    description: White water.
    exits: {north: towpath}
every_turn:
  drowning: {if: here == weir, do: 'finish("lost", "Swept away")'}
verbs:
  crank: {grammar: [crank NOUN], do: wound = wound + 1, report: "{The noun} {groan}."}
  conjure_eel: {secret: true, grammar: [eelify NOUN], do: said = "eel", report: An eel.}
people:
  keeper:
    name: lock keeper
    words: [mr, lockwood]
    location: parlour
    pronoun: he
    description: Stooped.
    frames:
      - match: ask self about low water
        instead: said = "low water"
things:
  windlass: {location: towpath, description: A squeaky contraption.}
  sluice: {location: towpath, is: [puzzle, openable], description: Weedy.}
  notice: {location: towpath, has: {inscription: "NO BATHING."}, description: Enamel.}
  bollard: {location: towpath, is: [supporter, enterable]}
  bun: {location: towpath, is: [portable, edible]}
  red_flag: {name: red flag, location: towpath, is: [portable]}
  green_flag: {name: green flag, location: towpath, is: [portable]}
  ledger: {location: parlour, is: [portable], description: Tolls.}
  loaf:
    location: parlour
    frames:
      - {match: cut self, instead: 'move(crust, player) say("Done.")'}
  crust: {is: [portable, edible]}
  pearl: {name: black pearl, is: [portable]}
dialogues:
  keeper:
    hello: {start: keeper, next: [ask_boat, ask_why, fib, hold, quit]}
    ask_boat: {speaker: player, say: "May I borrow your boat?", keywords: [row across], do: said = "boat", next: [hello]}
    ask_why: {speaker: player, say: "Why haven't you gone home?", do: said = "why", next: [hello]}
    fib: {speaker: player, say: "I missed the toll because my horse was lame.", do: said = "fib", next: [hello]}
    hold: {end: held, label: Hold out a hand, do: said = "hand"}
    quit: {speaker: player, say: "I give up the voyage.", do: 'finish("lost", "Home by train")'}
    barge: {speaker: keeper, topics: [barge, truck], say: Due at noon., do: said = "barge", next: [hello]}
    leaving: {speaker: keeper, secret: true, topics: [leaving], say: Never., do: said = "leaving"}
    bees: {speaker: keeper, secret: true, topics: [bees], say: Swarmed., do: said = "bees"}
    cellar: {speaker: keeper, secret: true, topics: [smugglers], say: Hush., do: said = "smugglers"}
