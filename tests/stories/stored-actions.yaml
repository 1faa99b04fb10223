# Actions as values, and lines that the story rewrites.
story: {title: Stored, start: hall, allow: [undescribed, nouns]}
variables: {last: nothing, broken: false, lines: 0, named: []}
rooms:
  hall: {name: Hall}
people:
  ape: {location: hall}
things:
  red_ball: {location: hall, is: [portable]}
  blue_ball: {location: hall, is: [portable]}
  shadow: {location: hall, frames: [{match: take self, before: "redirect(self, red_ball)"}]}
frames:
  - {match: anything, if: actor == player, before: last = this_action() named = nouns()}
functions:
  rewrite_line:
    extend: true
    do: |
      lines = lines + 1
      if broken then return 1 / 0 end
      if line == "hush" then refuse("Shh.") end
      if line != "wait" then return replaced(line, "rouge", "red") end
