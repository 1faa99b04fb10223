# Frames that change one step of an action: waive, do and report.
story: {title: Steps, start: hall, allow: [undescribed, nouns, one_way]}
variables: {strong: false}
rooms:
  hall: {name: Hall, exits: {up: loft}}
  loft: {name: Loft}
things:
  anvil:
    location: hall
    frames:
      - {match: take self, if: strong, waive: noun.portable, report: "{The actor} {heave} {the self} up."}
  crate: {location: hall, is: [container, open]}
  stairs:
    location: hall
    is: [plural]
    has: {leads: "up"}
    frames: [{match: climb self, report: "{The self} {creak}."}]
  egg:
    location: player
    is: [portable]
    frames:
      - {match: drop self, do: "move(self, crate)", remark: It rolls.}
frames:
  - {match: drop anything, do: remove(noun)}
