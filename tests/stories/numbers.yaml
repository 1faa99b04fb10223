# Numbers in commands and in answers, and choices among things.
story: {title: Numbers, start: hall, allow: [nouns, undescribed]}
variables: {got: nothing}
rooms:
  hall: {name: Hall}
things:
  dial: {location: hall, is: [dial], has: {min_setting: 0, max_setting: 5000}}
  lamp: {name: brass lamp, words: [lantern, light], location: hall}
  torch: {words: [flashlight, light, brass], location: hall}
verbs:
  tally: {grammar: [tally NUMBER], do: got = number}
  measure: {grammar: [measure NUMBER:pair], do: got = number}
  meet: {grammar: [meet at NUMBER:time], do: got = number}
  guess: {grammar: [guess], do: 'ask_number("Which?", 0, 2000, "noted")'}
  equip: {grammar: [equip], do: 'ask_choice("Which?", [lamp, torch, "Second thoughts"], "noted")'}
slots:
  pair: [{grammar: NUMBER NUMBER, value: a * 1000 + b}]
functions:
  noted: {takes: [answer], do: got = answer}
