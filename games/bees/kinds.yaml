# No puzzle here asks for one particular thing. Each asks for an attribute: the library's `sharp`,
# `rope`, `liquid`, `edible` and `flammable`, or one of these. To add an answer, add a thing.

attributes:
  heavy: {fixed: true, about: It will break glass or a padlock.}
  long: {fixed: true, about: It will bridge the ford.}
  gauzy: {fixed: true, about: "Worn, it keeps bees off."}
  cheering: {fixed: true, about: A grown person would be glad of a drink from it.}
  money: {fixed: true, about: It will pay the postage.}
  refreshed: {about: The person has been given something to eat or drink.}
  leaving: {about: The person has agreed to go to the lorry.}

kinds:
  # The player grew up here, and needs no telling where anything is.
  room: {extend: true, is: [familiar]}

  # Whatever the prose mentions should answer to EXAMINE. These keep that to a line or two apiece.
  # Nouns that are only figures of speech are listed under `mere_words`, so that `check` passes them.
  detail: {is: [scenery]}
  details: {is: [scenery, plural]}
  item: {is: [portable]}
  food: {is: [portable, edible], words: [food, snack]}

  # Fuel never runs out, so that no experiment can leave the player without smoke.
  tinder:
    is: [portable, flammable]
    words: [fuel, tinder, kindling]
    has: {burn_time: 0}
    every_turn: |
      if self.burning and location(self) != smoker then
        quench(self)
        say("Out of the smoker, {the self} soon {stop} smouldering.")
      end
    frames:
      - match: burn self
        if: location(self) != smoker
        before: refuse("In the open {the self} would be gone in a flash. Fuel lasts longer in a bee smoker.")

  cordage:
    is: [portable, rope]
    frames:
      - match: climb self
        if: self == rope_on(rung)
        instead: try("go up")

  netting:
    is: [portable, wearable, gauzy]
    words: [net, netting, mesh]
    frames:
      - match: wear self
        after: say("The world goes soft at the edges. Nothing the size of a bee could get at you now.")

functions:
  # A tap on a menu gives CUT CORD, with no tool. These supply one from what the player carries,
  # unless the player named one.
  blade:
    do: return second.portable and second or item([for x in in_view() if x.sharp and inside(x, actor)], 1)
  bludgeon:
    do: return second.portable and second or item([for x in in_view() if x.heavy and inside(x, actor)], 1)
  something_wet:
    do: return item([for x in in_view() if x.liquid and inside(x, actor)], 1)
  something_edible:
    do: return item([for x in in_view() if x.edible and inside(x, actor)], 1)
  something_long:
    do: return item([for x in in_view() if x.long and location(x) != piers], 1)
  something_dry:
    about: The carbon copy is used only if there is nothing else.
    do: return item([for x in in_view() if like(x, tinder) and x != notice] + [for x in in_view() if x == notice], 1)
  veiled:
    do: return [for x in contents(player) if x.gauzy and x.worn]

regions:
  # Every outdoor room inherits these backdrops.
  outdoors:
    backdrops: [sky, valley, dam, tower]
    has: {sound: "No hens, no wireless, no one calling anyone in. Under the quiet, water."}

things:
  sky: {like: detail, words: [sun, clouds, cloud, weather, sunset, shadows, rooks], description: "{@hour_of_the_sky}"}
  valley:
    like: detail
    words: [underhay, village, hills, hill, white, pegs, reservoir, roofs, houses, shore, view, landscape, peg]
    words_if: [{words: [water], if: here == dam_road}]
    description: >-
      A line of white pegs runs round the hills, dead level, to show where the shore will be. All of
      Underhay is a long way below it.{if hour >= 2} The bottom of the valley has begun to shine.{end}
    frames:
      - match: approach self
        if: here == dam_road or here == lane
        instead: try("go south")
