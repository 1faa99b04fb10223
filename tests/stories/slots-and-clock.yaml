# Named slots, the clock, and commands that take more or fewer turns than one.
story: {title: Slots, start: hall, allow: [undescribed, nouns]}
variables: {ticks: 0, alarm: nothing}
rooms:
  hall: {name: Hall}
things:
  fence:
    location: hall
    frames: [{match: paint self green, remark: It suits.}]
  box: {location: hall, is: [container, openable]}
  pea: {location: box, is: [portable]}
slots:
  colour: [red/crimson, green, sky blue, {grammar: pale TEXT:colour, value: '"pale {= a}"'}]
  endless: [TEXT:endless]
  wrong: [{grammar: ten, value: '"ten"'}]
  greedy: [{grammar: NUMBER, value: spend(a)}]
  time: {extend: true, forms: [{grammar: teatime, value: "time_at(16, 0)"}]}
functions:
  spend: {takes: [n], do: "ticks = 99; return n"}
verbs:
  paint: {grammar: [paint NOUN TEXT:colour], report: "{The noun} {be} now {= text}."}
  loop: {grammar: [loop TEXT:endless], report: Looped.}
  miscount: {grammar: [miscount NUMBER:wrong], report: Counted.}
  peek: {meta: true, grammar: [peek NUMBER:greedy], report: "Peeked {= number}."}
  tell_time: {meta: true, grammar: [at NUMBER:time], report: "{= time_text(number)}, {= time_in_words(number)}."}
  doze:
    grammar: [doze (for) NUMBER:duration]
    do: take_turns(number)
    report: You doze for {= number}.
frames:
  - {match: [open anything, look], before: take_turns(0)}
every_turn:
  tick: ticks = ticks + 1
  ring:
    if: clock_reaches(alarm)
    do: say("Ring!") take_turns(0)
