#!/bin/sh
# `lamplight test --unprinted`. Exactly the passages that contain NEVER should be listed.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

cat >mill.yaml <<'END'
story: {title: Mill, start: mill, intro: The wheel turns., about: NEVER asked about.}
variables: {kept: nothing, lost: nothing, password: "open sesame", motto: "Grind it small."}
messages:
  undone: Unground.
  spare: NEVER called for.
  greeting: {takes: who, say: "Hello, {the who}."}
rooms:
  mill:
    description: |
      Flour is everywhere.
      {if sack.open}NEVER open.{else}The sack is shut.{end}
    exits:
      up: {refuse: NEVER climbed.}
      down: {refuse: Too wet.}
  loft: {description: NEVER seen.}
things:
  sack: {location: mill, is: [container, openable], description: "Plain [[hessian|sack]]."}
  bell:
    location: mill
    description: NEVER examined.
    has: {appearance: "A bell hangs here."}
    frames:
      - match: push self
        instead: |
          kept = "Kept for later, by {the actor}."
          lost = "NEVER fetched, though {the actor} stored it."
          if password == "No, not this." then say("NEVER " + "NEVER joined") end
          say("{one of}Ding{or}Ding{end}") say("{one of}Dong{or}Dong{end}")
      - match: pull self
        instead: say(kept) say(motto) say(@greeting(miller))
      - match: rub self
        instead: say("NEVER kept, for the turn is faulty.") score = 1 / (moves - moves)
  red_cup: {name: red cup, location: mill, is: [portable]}
  blue_cup:
    name: blue cup
    location: mill
    is: [scenery]
    frames:
      - {match: take self, before: refuse("NEVER but in rehearsal.")}
people:
  miller: {location: mill}
verbs:
  grind: {grammar: grind, report: "{The actor} {grind}."}
  sift: {grammar: sift, report: NEVER sifted.}
hints:
  only: {say: [Try the bell., NEVER needed.]}
dialogues:
  mill:
    hello: {start: miller, next: [greet]}
    greet: {speaker: player, say: Good day., next: [glad, sour]}
    glad: {speaker: miller, say: "Good day to {the player}.", cause: {general: 1}, next: [bye]}
    sour: {speaker: miller, say: NEVER said., next: [bye]}
    bye: {end: parted, direction: a word to the game}
END
cat >first.test <<'END'
** game: mill.yaml
* about the mill
> down
> x sack
> push bell
> pull bell
Kept for later
> rub bell
{outcome} error
> take cup
{assert} held(red_cup)
> grind
> undo
Unground.
END
cat >second.test <<'END'
** game: mill.yaml
* with the miller
> hint
> talk to miller
> 1
Good day to
END

run 0 lamplight test --unprinted first.test second.test
same "$(grep -c 'unprinted: "NEVER' out)" "$(grep -o NEVER mill.yaml | grep -c .)"
has out 'mill.yaml:11: unprinted: "NEVER open."'
has out 'mill.yaml:26: unprinted: "NEVER fetched, though {…} stored it."'

# Each {one of} was printed once, and so has one branch left.
same "$(grep unprinted: out | grep -v NEVER)" 'mill.yaml:28: unprinted: "Ding"
mill.yaml:28: unprinted: "Dong"'
same "$(tail -n 2 out)" 'mill.yaml: 16 of 32 passages printed
2 passed, 0 failed'

# What only another file prints is listed, and nothing is unless it is asked for.
run 0 lamplight test --unprinted first.test
has out 'unprinted: "Try the bell."'
run 0 lamplight test first.test
same "$(cat out err)" '1 passed, 0 failed'

# A database knows the lines of the files that it was built from.
run 0 lamplight build mill.yaml -o mill.db
sed s/mill.yaml/mill.db/ first.test >built.test
run 0 lamplight test --unprinted built.test
has out 'mill.db#mill.yaml:11: unprinted: "NEVER open."'
lacks out 'The sack is shut.'
