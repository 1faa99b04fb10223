# Things that others come with, and names that are worked out in play.
story: {title: Made Things, start: studio}
attributes:
  glaze: {default: "plain"}
variables:
  glances: 0
  divisor: 1
kinds:
  ear:
    is: [part, proper]
    printed_name: "{the location(self)}'s ear"
  person: {extend: true, comes_with: ear}
  handle: {is: [part]}
  mug:
    is: [portable]
    comes_with: handle
    printed_name: "{= self.glaze} {name self}"
  tack:
    is: [portable]
    printed_group: "{if number > 3}a scatter of tacks{end}"
  shelf: {is: [supporter], comes_with: {kind: tack, count: 5}}
rooms:
  studio:
    printed_name: "{if lamp.switched_on}Bright{end}"
    name: Studio
    comes_with: [shelf, {kind: mug, count: 2}]
people:
  ada: {name: Ada, is: [proper], pronoun: she, location: studio}
things:
  bare_shelf: {like: shelf, comes_with: {kind: tack, count: 0}}
  studio_mug_2: {like: mug, has: {glaze: "blue"}}
  lamp: {location: studio, is: [switchable], printed_name: "{= glance()}"}
  gauge: {location: studio, printed_name: "{= 6 / divisor} inch gauge"}
functions:
  glance:
    do: |
      glances = glances + 1
      return "arc " + self.name
