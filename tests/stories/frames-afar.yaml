# Frames on things that are too far away for the verb.
story: {title: Frames afar, start: balcony, allow: [nouns, undescribed]}
variables: {tries: 0, actions: 0}
rooms:
  balcony:
    exits: {down: {to: yard, senses: [sight]}}
    senses: [moon]
    frames: [{match: push bell, say: You blow at it.}]
  yard: {exits: {up: balcony}}
kinds:
  heavy: {frames: [{match: take self, refuse: Your back gives out.}]}
things:
  stone: {location: player, is: [portable], frames: [{match: put self in anything, say: Plop.}]}
  moon: {like: heavy, frames: [{match: kiss self, say: You blow it a kiss.}]}
  well: {location: yard, is: [container, open], frames: [{match: anything, refuse: It is cursed.}]}
  bell:
    location: yard
    like: heavy
    frames:
      - {match: ring self, say: Dong.}
      - {match: pull self, before: 'tries = tries + 1 done("It swings.")'}
      - {match: rub self, if: distant(self), refuse: Not from up here.}
      - {match: turn self, before: 'tries = tries + 1 insist(self) done("It turns.")'}
      - {match: touch self, say: "{if reachable(self)}Cold.{else}It looks cold.{end}"}
      - {match: attack self, afar: true, say: You shake your fist.}
      - {match: kiss self, if: here == balcony, say: You sigh from above.}
      - {match: squeeze self, if: not visible(groom) or not distant(stone), say: It is solid.}
people:
  groom: {location: yard}
functions:
  insist: {takes: [thing], do: 'if distant(thing) then refuse("Go down first.") end'}
frames:
  - {match: kiss groom, say: He blushes.}
  - {match: talk to groom, say: He cups his ear.}
  - {match: anything, before: actions = actions + 1}
