# Exits that are given their ways back.
story: {title: Two Ways, start: yard, two_way_exits: true}
rooms:
  yard:
    exits:
      n: {to: barn, door: gate, if: not gate.locked}
      down: {to: pit, one_way: true}
      east: lane
      west: {to: pond}
  barn:
  pit: {}
  lane: {exits: {south: yard}}
  pond: {exits: {east: {refuse: Too muddy.}}}
things:
  gate: {is: [door, openable]}
