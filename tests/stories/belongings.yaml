# Things that are called "your", in a story with several players.
story: {title: Belongings, player: nora, start: hall, allow: [nouns, undescribed]}
rooms:
  hall: {name: Hall}
people:
  nora: {name: Nora, pronoun: she, is: [proper]}
  emil: {name: Emil, pronoun: he, is: [proper], location: hall}
  thief: {pronoun: he, location: hall}
things:
  coat: {location: player, has: {article: "your"}, is: [portable, wearable]}
  diary: {name: your diary, location: hall, is: [portable]}
  cap: {location: emil, has: {article: "your"}, is: [portable, wearable]}
  pipe: {location: hall, has: {article: "your", whose: emil}, is: [portable]}
  purse: {location: thief, has: {article: "your"}, is: [portable]}
  shadow: {has: {article: "your"}}
