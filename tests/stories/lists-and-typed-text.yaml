story: {title: Lists and typed text, start: den}
variables: {kept: "Ann", visits: nothing}
rooms:
  den: {name: Den, exits: {north: yard}}
  yard: {name: Yard, exits: {south: den}}
kinds:
  coin: {name: coin, is: [portable], description: Brass.}
  hot: {is: [portable], frames: [{match: take self, before: refuse("Too hot.")}]}
things:
  pan: {like: hot, location: den, description: Black. The pan is old., frames: [{match: kiss self, instead: say("Cold.")}]}
  cup: {location: den, is: [portable], description: The cup is chipped., frames: [{match: take self, before: refuse("Best not.")}]}
  jug: {location: den, is: [portable]}
  wok: {like: hot, location: den}
  bun: {location: den, is: [portable]}
  coin_1: {like: coin, location: player}
  coin_2: {like: coin, location: player}
  coin_3: {like: coin, location: yard}
  keypad: {location: yard, is: [keyboard]}
  register: {location: yard, frames: [{match: read self, instead: 'ask_text("Who?", "signed")'}]}
people:
  ida: {name: Ida, pronoun: she, location: den, is: [proper, obedient]}
functions:
  signed:
    takes: [answer]
    do: if answer == "Émile" then say("Welcome, {= answer}.") end
verbs:
  chant:
    grammar: [chant TEXT]
    do: |
      if text == "Open sesame" then say("Equal.") end
      if text == upper(text) then say("Shouted.") end
      if contains(["open sesame"], text) then say("Listed.") end
      if contains(text, "sesame") and ends_with(text, "same") and words(text)[1] == "open" then say("Within.") end
      if ["open sesame" => 1][text] then say("Keyed.") end
      if join([text]) == "Open sesame" then say("Exact.") end
      kept = text
  blink: {grammar: [blink], do: visits = 1}
  fidget: {grammar: [fidget], do: refuse()}
