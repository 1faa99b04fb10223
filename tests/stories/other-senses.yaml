story: {title: Other Senses, start: kitchen}
attributes:
  churnable: {fixed: true}
verbs:
  thrum: {grammar: [thrum NOUN], needs: [noun.churnable], report: Thrummed.}
rooms:
  kitchen: {name: Kitchen, exits: {north: {to: yard, door: door}, east: {to: yard, door: gate}}}
  yard: {name: Yard, exits: {south: {to: kitchen, door: door}}}
people:
  gran: {name: Gran, location: kitchen, pronoun: she, is: [proper, receptive]}
things:
  door: {name: back door, is: [door, openable]}
  gate: {name: iron gate, is: [door, openable, lockable, locked], key: key}
  key: {name: brass key, location: player, is: [portable]}
  coin: {location: player, is: [portable]}
  table: {location: kitchen, is: [supporter]}
  letter: {location: table, is: [portable], has: {inscription: "Dear Sir."}}
  diary: {location: table, is: [portable], frames: [{match: open self, refuse: The clasp is stuck.}]}
  loaf: {location: table, is: [portable, edible]}
  knife: {location: table, is: [portable, sharp]}
  candle: {location: table, is: [portable, flammable]}
  matches: {location: table, is: [portable, igniter, plural]}
  scarf: {location: kitchen, is: [portable, wearable]}
  rope: {location: kitchen, is: [portable, rope]}
  ladder: {location: kitchen, is: [portable]}
  box: {location: kitchen, is: [portable, container, openable]}
  radio: {location: kitchen, is: [switchable]}
  rug: {location: kitchen}
  ring: {location: rug, is: [portable, under, hidden]}
  trough: {location: kitchen, is: [container, open]}
  marble: {location: trough, is: [portable, hidden, findable]}
  churn: {location: kitchen, is: [churnable]}
  oilcan: {name: oil can, location: player, is: [portable]}
  hinge: {location: kitchen, frames: [{match: oil self with oilcan, say: It stops squeaking.}]}
  pump: {location: kitchen, frames: [{match: take self, refuse: Bolted down.}, {match: pull self, say: Water gushes.}]}
  winch: {location: kitchen, is: [puzzle], frames: [{match: wind self, say: The secret is out.}]}
  plunger: {location: kitchen, frames: [{match: push self, instead: finish("lost")}]}
  cord: {location: kitchen, frames: [{match: cut self, instead: 'say("Cut with {if second}{the second}{else}no tool{end}.")'}]}
  tower: {name: water tower, location: kitchen, description: Tall and rusty.}
  tower_door: {location: yard, frames: [{match: unlock self, say: The padlock falls.}]}
  tower_key: {location: yard, is: [portable]}
  ditch: {location: yard, frames: [{match: put ladder on self, say: It makes a bridge.}]}
