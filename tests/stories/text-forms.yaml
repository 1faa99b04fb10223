# Rules that are written as texts, and done().
story: {title: Text Forms, start: yard, allow: [nouns, undescribed]}
variables: {licks: 0, later: false, stormy: false, windy: false}
attributes: {denial: {default: "Never"}}
rooms:
  yard: {name: Yard}
things:
  statue:
    location: yard
    frames:
      - match: take self
        refuse: >-
          "{= self.denial}!" says {the self}. It's firm.
      - {match: eat self, say: You lick a hoof.}
      - {match: eat self, before: later = true, after: later = true}
      - match: wear self
        before: licks = licks + 1 done() later = true
      - match: push self
        before: {say: You brace yourself.}
  vase:
    location: yard
    is: [portable]
    frames:
      - {match: take self, remark: It is light.}
      - match: drop self
        instead: {say: It sticks to your hand.}
  tin:
    location: yard
    is: [container, openable, transparent]
    frames: [{match: open self, before: 'self.open = true done("It springs open.")'}]
  mint: {location: tin, is: [portable]}
  kettle:
    location: yard
    every_turn: {say: "{if windy}The kettle sings.{end}"}
verbs:
  jump: {extend: true, before: {refuse: Not with these knees.}}
  salute: {grammar: [salute NOUN], before: {done: You salute.}, needs: [noun.edible]}
functions:
  say: {takes: [words], do: later = true}
every_turn:
  wind: {if: windy, say: The wind blows.}
timers:
  bell: {say: "{The self} {ring}."}
scenes:
  storm: {begins: stormy, ends: not stormy, on_begin: {say: Thunder.}, on_end: {say: Calm.}}
