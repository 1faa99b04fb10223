# The attributes that things can have, the three kinds that all things inherit from, and the player.
#
# A `shared` attribute is one that the engine reads or that every story may count on. A story that
# declares it again means the same attribute. A story that declares any other name here gets a
# separate attribute of its own.

attributes:
  name: {shared: true, default: nothing, holds: text, solver: plain, about: "As printed, with no article."}
  description: {shared: true, default: nothing, holds: text, solver: plain, about: "The text for EXAMINE, or for LOOK in a room."}
  picture: {incidental: true, default: nothing, holds: text, about: "The id of the picture that is shown with its description, as text."}
  pronoun: {shared: true, default: nothing, holds: text, solver: plain, about: "he, she, it or they."}
  proper: {shared: true, solver: plain, about: Its name takes no article.}
  plural: {shared: true, fixed: true, solver: plain, about: "Its name is plural: some shutters."}
  quantity: {shared: true, fixed: true, solver: needs_no_tool, about: "It is measured, not counted: some flour."}
  article: {default: nothing, holds: text, solver: plain, about: "What to say for \"a\": \"a pair of\", \"your\", or \"\" for nothing."}
  whose: {default: nothing, holds: thing, solver: plain, about: "The person who is meant by \"your\" in its name or article, in a story with several players."}
  plural_name: {default: nothing, holds: text, about: "The name of several, where the rules of English get it wrong."}

  portable: {shared: true, fixed: true, solver: plain, about: It can be taken.}
  scenery: {shared: true, fixed: true, solver: plain, about: "The prose mentions it, so it is not listed, and \"all\" leaves it out."}
  hidden: {shared: true, solver: needs_no_tool, about: It is out of scope and never listed.}
  abstract: {fixed: true, solver: plain, about: "It stands for an idea and stays off-stage, so a deep check does not expect it to be seen."}
  unlinked: {about: "Its name is never a link, and the page does not list it as in view. It can still be typed."}
  puzzle: {about: "No step that involves it is ever taken for the player, and no guess does more than look at it."}
  weight: {shared: true, fixed: true, default: 0, about: "How heavy it is, when empty."}
  volume: {shared: true, fixed: true, default: 0, about: How much room it takes up.}
  capacity: {shared: true, fixed: true, default: 0, about: "The most volume that it holds, or weight that a person carries. 0 is no limit."}
  appearance: {default: nothing, holds: text, solver: plain, about: "A sentence for LOOK, in place of a listing, until it is moved."}
  unlisted_contents: {incidental: true, about: "What it holds is listed only when it is examined or searched."}
  listing_order: {default: nothing, holds: list, about: "Those of the things that it holds that are listed first, in this order."}
  handled: {incidental: true, about: Someone has picked it up.}
  taken_from: {incidental: true, default: nothing, holds: text, about: "For the report of its last move: \"on\", \"under\", \"behind\" or nothing."}
  pushable: {fixed: true, about: It can be pushed from room to room.}
  points: {fixed: true, default: 0, solver: needs_no_tool, about: "What the player scores for first taking it, or first seeing the room."}

  part: {until_moved: true, about: It is part of the thing that is its location.}
  atop: {until_moved: true, about: "It is on its location, where that is a container and a supporter both, or neither."}
  under: {until_moved: true, about: "It is under its location. If it is hidden too, looking there finds it."}
  behind: {until_moved: true, about: "It is behind its location. If it is hidden too, looking there finds it."}
  findable: {about: "It is hidden, but searching its location finds it."}
  space_under: {fixed: true, about: "Things can be put under it, as under any supporter."}
  space_behind: {fixed: true, about: "Things can be put behind it, as behind any supporter or container that stays put."}

  container: {shared: true, fixed: true, solver: needs_no_tool, about: "Things go in it, while it is open."}
  supporter: {shared: true, fixed: true, solver: needs_no_tool, about: Things go on it.}
  transparent: {shared: true, fixed: true, solver: needs_no_tool, about: What is in it can be seen while it is shut.}
  enterable: {shared: true, fixed: true, about: People can get in or on it.}
  vehicle: {shared: true, fixed: true, about: "People can get in or on it, and it goes where they go."}
  door: {shared: true, fixed: true, solver: needs_no_tool, about: It stands in the exits that name it.}
  leads: {default: nothing, holds: text, about: "The direction in which entering or climbing it goes, as with stairs."}
  openable: {shared: true, fixed: true, solver: needs_no_tool, about: It can be opened and closed.}
  open: {shared: true, solver: needs_no_tool, about: It is open.}
  lockable: {shared: true, fixed: true, solver: needs_no_tool, about: Its key locks and unlocks it.}
  locked: {shared: true, solver: needs_no_tool, about: It is locked.}
  key: {shared: true, default: nothing, holds: thing, solver: needs_no_tool, about: What unlocks it.}

  wearable: {shared: true, fixed: true, solver: needs_no_tool, about: It can be worn.}
  worn: {shared: true, until_moved: true, solver: needs_no_tool, about: Whoever holds it is wearing it.}
  edible: {shared: true, fixed: true, solver: needs_no_tool, about: It can be eaten.}
  drinkable: {shared: true, fixed: true, about: "It can be drunk, or drunk from."}
  liquid: {shared: true, fixed: true, about: It can be carried only in a container.}
  endless: {fixed: true, about: "The liquid never runs out. Nor does one that is scenery, or lies loose in a room."}
  measure_name: {default: nothing, holds: text, about: "What an endless liquid is called once it is in a container: a stream's is \"water\"."}
  leaky: {fixed: true, about: The container holds no liquid.}
  rope: {fixed: true, about: It can be tied to things.}
  tied: {default: nothing, holds: thing, about: "What the rope is tied to. If that can be moved, the rope is `part` of it."}
  also_tied: {default: nothing, holds: thing, about: What its other end is tied to.}

  flammable: {shared: true, fixed: true, about: It can be set alight.}
  burning: {shared: true, about: "It is on fire, and gives light."}
  burn_time: {default: 15, about: "For how many turns it burns once set alight. 0 is for ever."}
  burnt: {about: "The door has burnt away, and stands open for good."}
  igniter: {fixed: true, about: "It lights other things without burning itself, as matches do."}
  wick: {fixed: true, about: "Fuel in it burns twenty times as long, as in a lantern."}
  lamp: {fixed: true, about: It is lit while it is switched on.}
  switchable: {shared: true, fixed: true, solver: needs_no_tool, about: It can be switched on and off.}
  switched_on: {shared: true, solver: needs_no_tool, about: It is on.}
  lit: {shared: true, solver: needs_no_tool, about: It gives light.}
  inscription: {default: nothing, holds: text, about: "The text for READ, if that is not its description."}

  dark: {shared: true, solver: needs_no_tool, about: The room has no light of its own.}
  visited: {incidental: true, about: "The player, whoever that is now, has seen the room."}
  familiar: {incidental: true, about: "The player knows the way to the room, or where the thing or the person is, without having seen it."}
  region: {fixed: true, default: nothing, holds: thing, about: The region that the room is in.}
  obedient: {shared: true, fixed: true, about: The person does as they are told.}
  receptive: {about: "The person takes whatever they are given, as an obedient one does."}

  brevity: {default: nothing, holds: text, incidental: true, about: "The player's: \"brief\", \"superbrief\" or nothing."}
  awards: {incidental: true, default: nothing, holds: list, about: "The player's: what has been scored for, as pairs of points and a reason."}
  score_told: {incidental: true, default: 0, about: "The player's: the score when it was last announced."}
  unnotified: {incidental: true, about: "The player's: changes in the score are not announced."}

kinds:
  thing: {}
  room: {}
  person: {}

people:
  player: {name: yourself, words: [me, myself, self], is: [proper]}
