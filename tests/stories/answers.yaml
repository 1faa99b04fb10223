# Questions that are answered in other words.
story:
  title: Answers
  start: hall
  allow: [nouns, undescribed]
variables: {said: nothing, ticks: 0}
rooms:
  hall: {name: Hall, exits: {north: yard}}
  yard: {name: Yard, exits: {south: hall}}
things:
  red_key: {location: hall, is: [portable]}
  blue_key: {location: hall, is: [portable]}
  lamp: {location: hall, is: [portable]}
  rake: {location: hall, is: [portable]}
  crate: {location: hall, is: [container, open]}
verbs:
  melt_down: {grammar: [scrap NOUN], drastic: true, report: "Scrapped {the noun}."}
  offer_coin: {grammar: [coin], do: 'said = nothing ask_yes_no("Will you keep the coin?", "noted")'}
  offer_stop: {grammar: [tape], do: 'said = nothing ask_yes_no("That is the end. Do you stop the tape?", "noted")'}
  offer_number: {grammar: [dials], do: 'said = nothing ask_number("Which switch?", 1, 12, "noted")'}
  offer_tea:
    grammar: [urn]
    do: said = nothing ask_choice("What will you drink?", ["Black tea", "Green tea", "Something of your own"], "noted")
  offer_side: {grammar: [sides], do: 'said = nothing ask_choice("Which?", ["Heads", "Tails"], "noted")'}
  free_number: {grammar: [levers], do: 'said = nothing ask_number("Which lever?", 1, 12, "noted") allow_no_answer()'}
  free_text: {grammar: [riddle], do: 'said = nothing ask_text("What word?", "noted") allow_no_answer()'}
  free_consent: {grammar: [dare], do: 'said = nothing ask_yes_no("Jump?", "noted") allow_no_answer()'}
  free_nothing: {grammar: [unasked], do: allow_no_answer()}
functions:
  noted: {takes: [answer], do: 'said = answer say("Noted {= answer}.")'}
every_turn:
  tick: ticks = ticks + 1
