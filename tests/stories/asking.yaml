# Questions that a story asks.
story:
  title: Asking
  start: hall
  allow: [nouns, undescribed]
  setup: ask_text("What is your name?", "named")
variables: {called: "", log: "", ticks: 0, amount: 0, pick: 0}
rooms:
  hall: {name: Hall, description: '[[Run!|"go north"]]', exits: {north: yard}}
  yard: {name: Yard, exits: {south: hall}}
things:
  coin:
    location: hall
    is: [portable]
    frames: [{match: take self, after: 'ask_yes_no("Keep {the self}?", "noted")'}]
  pin: {location: hall, is: [portable]}
  safe:
    location: hall
    frames: [{match: examine self, instead: 'ask_number("{first time}Code?{else}Again?{end}", 0 - 5, 2000, "counted")'}]
  urn:
    location: hall
    frames:
      - match: examine self
        instead: ask_choice("Which?", ["Black tea", "Green tea", "1", coin], "picked")
  form:
    location: hall
    frames:
      - match: examine self
        instead: ask_yes_no("First?", "followed") ask_yes_no("Third?", "noted")
  trap:
    location: hall
    frames:
      - {match: examine self, instead: 'ask_yes_no("Last words?", "noted") finish("died")'}
      - {match: push self, before: 'ask_yes_no("Break?", "broken") done()'}
      - {match: pull self, before: 'ask_number("?", 2, 1, "counted")'}
      - {match: rub self, before: 'ask_choice("?", [], "picked")'}
  gong: {location: yard, like: struck}
  bell: {location: yard, like: struck}
kinds:
  struck:
    frames: [{match: attack self with anything, before: 'ask_yes_no("Hard?", "aimed") done()'}]
people:
  clerk: {location: hall}
dialogues:
  desk:
    hello: {start: clerk, next: [sign, bye]}
    sign: {speaker: player, say: I will sign., do: 'ask_number("Which line?", 1, 9, "counted")', next: [nod]}
    nod: {speaker: clerk, say: Do., next: [bye]}
    bye: {speaker: player, say: Goodbye.}
verbs:
  doze: {grammar: [doze], do: 'take_turns(3) ask_yes_no("Snore?", "noted")'}
  afresh: {meta: true, grammar: [afresh], do: 'ask_yes_no("Really restart?", "restarted")'}
functions:
  aimed: {takes: [answer], do: 'ask_yes_no("Sure of {the self}?", "rung")'}
  rung: {takes: [answer], do: 'say("{The self} rings under {the second}.") try("drop second")'}
  named: {takes: [answer], do: 'called = answer say("Hello, {= called}!")'}
  noted: {takes: [answer], do: 'log = "{= log}{if answer}Y{else}N{end}"'}
  followed: {takes: [answer], do: 'ask_number("Second?", 1, 3, "counted")'}
  counted: {takes: [answer], do: amount = answer}
  picked: {takes: [answer], do: pick = answer}
  broken: {takes: [answer], do: 'if answer then amount = 1 / 0 else refuse("Wise.") end'}
  restarted: {takes: [answer], do: 'if answer then request("restart") end'}
every_turn:
  tick: ticks = ticks + 1
timers:
  phone: ask_yes_no("Answer the phone?", "noted")
