# From the dam down to the mill. Each room's things are listed under its name below.

rooms:
  dam_road:
    name: Dam Road
    picture: dam
    region: outdoors
    description: >-
      The dam stands across the end of the valley like a shut ledger. The Board's lorry waits beside
      it, facing away{if hour >= 3}, and its shadow has already set off{end}. There is a site hut to the east, and to the south a lane drops into Underhay.
    exits:
      south: lane
      east: hut
      north: {refuse: "It is eleven miles to town. When you want to go, talk to Mr Quill."}
    frames:
      - match: exit
        if: actor == player and not noun and (typed("leave") or typed("depart"))
        before: |
          try("enter lorry")
          refuse()
  hut:
    name: Site Hut
    description: >-
      Six feet by eight of the Water Board, smelling of creosote. A brazier glows by a trestle table,
      under a map on which everything you ever fell off has been coloured blue. The road is west.
    has: {dilly_says: "So this is their headquarters. I'd have had a flag.", smell: "Creosote and wet mackintosh."}
    exits: {west: dam_road}
  lane:
    name: Hollow Lane
    region: outdoors
    description: >-
      The hedges have put on a tremendous crop of blackberries, not having been informed. The school
      is west and the smithy east. The lane climbs north to the dam, and runs south to the green.
    exits: {north: dam_road, south: green, west: school, east: smithy}
  school:
    name: Schoolroom
    has: {dilly_says: "Will the fish come in at the door, or the windows?"}
    words: [school, classroom]
    description: >-
      The desks have gone, leaving pale oblongs in rows. Somebody has been at the blackboard since
      the last lesson. The lane is east.
    exits: {east: lane}
  smithy:
    name: Smithy
    has: {dilly_says: "If we took the anvil, it'd be one thing they didn't get."}
    words: [forge, blacksmith, blacksmith's]
    mere_words: [smith]
    description: >-
      The forge is cold for the first time in two centuries, and looks embarrassed. The smith took
      what he could lift and left the anvil. The lane is west.
    exits: {west: lane}
  green:
    name: The Green
    has: {dilly_says: "I was sick just there, at the Coronation."}
    words: [village, underhay]
    region: outdoors
    description: |
      A triangle of long grass, with a horse trough and the stump of the chestnut tree.{if hour >= 4} The low corner has gone under, without a sound.{elif hour >= 2} The low corner has begun to squelch.{end}

      The post office is east, and the Woolpack inn west. The church stands to the southeast, and Gran's cottage to the southwest{if not garden.visited}, where you are not looking yet{end}. The lane goes north to the dam and south to the ford.
    exits: {north: lane, east: post_office, west: taproom, southeast: churchyard, southwest: garden, south: ford}
  post_office:
    name: Post Office
    description: >-
      The shelves are bare, but the counter has been polished this morning. Behind its brass grille
      are forty-one pigeonholes. The green is west.
    exits: {west: green}
  taproom:
    name: The Woolpack
    has: {dilly_says: "So this is what it's like when you're not under the piano."}
    words: [pub, inn, tavern, taproom]
    mere_words: [fortnight]
    description: >-
      They had the last night here a fortnight ago, and nobody saw the point of washing up. Glasses
      cover the bar. A piano stands with its lid up, like someone interrupted. Steps go down to the
      cellar, and the green is east.
    exits: {east: green, down: cellar}
  cellar:
    name: Cellar
    has: {dilly_says: "It's started. I thought there'd be more of a noise."}
    description: >-
      The reservoir has got here first, by some private route, and lies an inch deep. Empty barrels
      nudge one another in the light from above.
    exits: {up: taproom}
  ford:
    name: The Ford
    has: {dilly_says: "Don't watch where I put my feet. It's a secret."}
    words: [brook, river, stream, bridge, footbridge]
    region: outdoors
    description: >-
      The brook used to be ankle deep here. Now it has nowhere to go, and stands thigh deep between
      the two stone piers of the old footbridge, thinking. The mill is across it to the south; the
      green is north.
    exits:
      north: green
      south:
        to: mill
        if: can_cross()
        refuse: >-
          {if shoes.worn}Not in these shoes.{else}Not in these stockings.{end} {if visible(waders)}The
          waders would do it, if you put them on.{else}You need something long to lay across the piers,
          or else to be waterproof to the hip.{end}
  mill:
    name: Mill
    has: {points: 5}
    description: >-
      The millstones lie under a skin of old flour. Small footprints cross it to the stairs, which go
      up to the loft; someone has tried to brush them out, leaving more. The ford is north.
    exits:
      # The same test both ways, or the player could strand the waders on this side.
      north: {to: ford, if: can_cross(), refuse: Not without the waders on.}
      up: loft
  loft:
    backdrops: [valley, tower]
    name: Mill Loft
    mere_words: [siege]
    description: >-
      A den has been built here out of crates, by someone expecting a siege. Its spyhole commands the
      whole village. The only way out is down.
    exits: {down: mill}

functions:
  span:
    about: What lies across the piers, or nothing.
    do: return item([for x in contents(piers) if x.long], 1)
  can_cross:
    about: An exit's condition is asked of everyone, and the locals know where the stones are.
    do: return actor != player or waders.worn or span()

things:
  # What the player brings
  shoes:
    name: office shoes
    words: [shoe, wrong]
    location: player
    is: [portable, wearable, worn, plural]
    description: Excellent on linoleum.
  notice:
    like: tinder
    name: carbon copy
    words: [paper]
    words_if: [{words: [notice, eviction], if: not visible(kept_notice)}]
    location: player
    description: >-
      “{style fixed}Dear Sir or Madam,{end}” it begins, and gives her six months. It is the one you sent to Gran. You
      could have written something at the bottom, and you have carried it about ever since, thinking
      what.

  # Dam Road
  dam: {like: detail, words: [sluices, sluice, concrete, towers, gates], description: "A hundred and ten feet of concrete. Half a million people will have baths because of it, and you do try to think of them."}
  lane_top: {like: detail, name: lane, location: dam_road, has: {leads: "south"}, words: [hedges, hedge], description: "It goes down between its hedges as if nothing were the matter."}
  road: {like: detail, location: dam_road, words: [tarmac, bend, town], description: "New, and the best that Underhay ever had. It was built for leaving by."}
  hut_outside: {like: detail, name: site hut, location: dam_road, has: {leads: "east"}, words: [shed, cabin], description: "Tarred, and numbered in case of confusion with another hut."}
  lorry:
    words: [truck, board's, tailboard, seat, van, vehicle, cab, wheels, engine]
    location: dam_road
    is: [scenery, supporter, enterable]
    description: Board green, with the tailboard down. It goes when you tell Mr Quill that you are ready.
    frames:
      - match: [enter self, drive self]
        if: actor == player
        instead: converse("quill.boarding")

  # Site Hut
  brazier: {like: detail, location: hut, words: [coals, fire, coke, drum, oil, embers, flame, flames, stove, heater], is: [burning], description: "An oil drum full of red coke. You could light something from it."}
  trestle: {like: detail, name: trestle table, location: hut, is: [supporter], words: [memorandum, leg, desk, memo], description: "It has one short leg, and a memorandum about it."}
  map: {like: detail, location: hut, words: [blue, chart, plan, fathoms], mere_words: [church, due], description: "The green is in the middle, with the church southeast, Gran's southwest and the mill due south. Across them all is written 14 FATHOMS."}
  regulations:
    like: item
    name: Board's regulations
    words: [rules, rulebook, handbook, rule, book, regulation, booklet, "30", "31"]
    location: trestle
    is: [plural]
    has: {article: "the"}
    mere_words: [semicolon]
    description: |
      You typed these too. Rule 30: “{style fixed}No livestock shall be carried in the Board's vehicles.{end}”

      Rule 31, which you remember for its semicolon: “{style fixed}Equipment for the keeping down of grass shall be carried at all times; the type to be at the officer's discretion.{end}”
    frames:
      - match: examine self
        after: knows_rule = true
  flask:
    like: item
    name: vacuum flask
    words: [thermos]
    location: trestle
    is: [container, open, cheering]
    mere_words: [relief, persons]
    description: Board issue, for the relief of persons displaced. Nobody has thought to offer it to any.
  tea: {location: flask, words: [drink, hot, cuppa], is: [liquid, drinkable, quantity], mere_words: [saddle], description: "Hot, sweet and the colour of a saddle."}

  # Hollow Lane
  hedges:
    like: details
    location: lane
    words: [hedge, hedgerow, brambles, bramble, hazel, crop, bushes, bush, thorns]
    words_if: [{words: [blackberries, blackberry, berries, more], if: here == lane and not visible(blackberries)}]
    description: Hazel and bramble. There is not one bee on them, and there ought to be hundreds.
  school_outside: {like: detail, name: school, location: lane, has: {leads: "west"}, words: [schoolhouse, schoolroom], description: "BOYS on one side and GIRLS on the other, and the same room behind both."}
  smithy_outside: {like: detail, name: smithy, location: lane, has: {leads: "east"}, words: [forge, blacksmith, blacksmith's], description: "Low, black and open."}
  blackberries: {like: food, location: lane, words: [berries, blackberry, berry, fruit], is: [plural], has: {appearance: "The best blackberries hang just within reach."}, description: "Fat and warm."}

  # Schoolroom
  oblongs: {like: details, name: pale oblongs, words: [desks, desk, rows, floor, marks, seat], location: school, mere_words: [yours, tray], description: "Yours was third from the front. It looks about the size of a tea tray."}
  blackboard: {like: detail, location: school, words: [chalk, lesson, board, chalkboard, writing, message, division, sum, signature], description: "Under the last long division: “{bold}I AM NOT AT THE MILL.{end} Signed, D. Pocock.”"}
  bench: {like: item, name: long bench, words: [form], location: school, is: [long], mere_words: [infants, inspector], description: "Nine feet of deal, built to hold eight infants or one inspector."}
  skipping_rope: {like: cordage, words: [jump, handles], location: school, description: "The big one, that took two to turn."}

  # Smithy
  forge: {like: detail, location: smithy, words: [hearth, ash, ashes, furnace, fire], description: "A wren is looking over it with a view to building."}
  wren: {like: detail, location: smithy, words: [bird, nest], description: "She, at least, can leave at the last minute."}
  anvil: {like: detail, location: smithy, is: [supporter], has: {sound: "It rings for a long time, having nothing else to do."}, mere_words: [dam], description: "It will be here when the dam is not."}
  hammer: {like: item, name: lump hammer, location: anvil, is: [heavy], mere_words: [pounds], words: [mallet, sledgehammer, tool], description: "Four pounds of last resort."}
  hoof_knife: {like: item, location: smithy, words: [blade, tool], is: [sharp], description: "Short, hooked and still keen."}
  bucket: {like: item, location: smithy, words: [pail, tool], is: [container, open], description: "Dented, but it holds water."}

  # The Green
  grass: {like: detail, location: green, words: [triangle, lawn], is: [quantity], description: "The Board has nothing to cut it with. There has been correspondence."}
  lane_foot: {like: detail, name: lane, location: green, description: "North is the way that everyone went. South is the way that the water is coming."}
  post_outside: {like: detail, name: post office, location: green, has: {leads: "east"}, words: [shop], description: "{if garland.leaving}It says CLOSED, for the first time in thirty-eight years.{else}It says OPEN, and means it as a reproach.{end}"}
  inn_outside: {like: detail, name: Woolpack inn, words: [pub, tavern, sign, fish], location: green, has: {leads: "west"}, description: "Somebody has already altered it to THE FISH."}
  cottage_afar: {like: detail, name: cottage, words: [chimney, house, home, grandmother's, grandma's, granny's], location: green, has: {leads: "southwest"}, description: "You look. The chimney is not smoking."}
  stump: {like: detail, name: chestnut stump, words: [tree, rings], location: green, description: "Felled as a danger to shipping. Somebody has counted the rings, and pencilled in the year they were married."}
  trough:
    like: detail
    name: horse trough
    location: green
    is: [container, open]
    description: Children used to wish in it, Underhay having no well.
  # Someone who has been told to fish in the trough need not examine it first.
  wishes:
    like: details
    location: green
    is: [unlinked]
    words: [pennies, penny, coins, coin, money, twopence, tuppence]
    description: They are at the bottom of the trough.
    every_turn: if not pennies.hidden then remove(self) end
  rainwater: {like: detail, location: trough, words: [water, rain], is: [liquid, quantity, drinkable], description: "Clear to the bottom. You could fill something with it."}
  pennies: {like: item, name: wet pennies, words: [penny, coins, coin, money, twopence, tuppence, pence, change, wishes, two], location: trough, is: [plural, money, hidden, findable], description: "Two of them. Whatever was wished for, it is too late now."}

  # Post Office
  counter: {like: detail, location: post_office, words: [desk, till], description: "You can see your face in it, which is probably the idea."}
  shop_shelves: {like: details, name: shelves, location: post_office, words: [shelf], description: "Bare, and freshly papered."}
  grille: {like: detail, name: brass grille, location: post_office, is: [openable, open], words: [gate, grill, bars, hatch], mere_words: [village], description: "It has a little gate, by which the village has always known how it stood with Miss Garland."}
  pigeonholes: {like: details, location: post_office, words: [pigeonhole, holes, pigeon, names, slots], description: "All empty. Each has been dusted, and each still has its name."}

  # The Woolpack and its cellar
  bar: {like: detail, location: taproom, words: [glasses, glass, counter, tankards, pints], is: [supporter], mere_words: [drunk], description: "Sixty glasses, and every one drunk dry."}
  piano:
    like: detail
    location: taproom
    words: [lid, keys]
    mere_words: [porch]
    description: It would not go through the door. They built the porch after it came.
    frames:
      - match: play self
        instead: say("{one of}You pick out the harvest hymn with two fingers, at sixty words a minute.{or}You try the second verse. At the end of each line your left hand reaches up to return the carriage.{or}You leave it on the last chord but one, so that it will have something to go on with.{stopping}")
  cellar_steps: {like: details, name: steps, location: taproom, has: {leads: "down"}, mere_words: [landlords], words: [stairs], description: "Hollowed by landlords."}
  inn_window: {like: detail, name: window, location: taproom, words: [pane, sill, windowsill], mere_words: [man, wife], description: "It looks on the green, so that a man could see his wife coming."}
  curtain: {like: netting, name: net curtain, words: [curtains], words_if: [{words: [veil], if: not visible(wedding_veil)}], location: taproom, has: {appearance: "A net curtain has slipped half off the window."}, mere_words: [pipes], description: "Fine mesh, kippered by forty years of pipes. It would go over a person's head and shoulders."}
  pickled_egg: {like: food, location: bar, description: "Even on the last night, nobody was that drunk."}
  barrels: {like: details, location: cellar, words: [barrel, casks, empty], description: "They knock together softly, like cattle."}
  seepage: {like: detail, location: cellar, words: [water, reservoir, flood], is: [liquid, quantity], mere_words: [fathoms], description: "The first inch of fourteen fathoms."}
  cellar_stairs: {like: details, name: steps, location: cellar, words: [stairs, light], has: {leads: "up"}, description: "The bottom one has already gone under."}
  waders: {like: item, location: cellar, words: [boots, rubber, landlord's, wellies, wellingtons], is: [wearable, plural], has: {appearance: "The landlord's waders hang here, keeping his shape."}, mere_words: [hip], description: "Rubber to the hip. He never fished, but he often came home with trout."}

  # The Ford
  mill_outside: {like: detail, name: mill, location: ford, has: {leads: "south"}, words: [watermill], description: "Tall and floury.{if location(dilly) == loft} Something small ducks out of sight at the top.{end}"}
  brook: {like: detail, location: ford, words: [water, stream, river, ford], is: [liquid], has: {measure_name: "brook water", leads: "south"}, description: "Brown, slow, and going very slightly the wrong way."}
  piers:
    like: details
    name: stone piers
    words: [pier, footbridge, bridge, gap, pillars, supports]
    location: ford
    is: [supporter]
    has: {leads: "south"}
    description: The Board has salvaged the middle of the bridge{if span()}, and you have put one back{end}. The piers are about eight feet apart.
    frames:
      - match: put anything on self
        if: noun.long
        after: say("{The noun} {reach} from one to the other, with inches to spare.")

  # The mill and its loft
  millstones: {like: details, location: mill, words: [stones, millstone, flour, skin], description: "The flour is grey, and has mice in its past."}
  footprints: {like: details, location: mill, words: [prints, small, footprint, footsteps, tracks, trail, foot, marks], has: {leads: "up"}, description: "Sandals, size two, going up."}
  mill_stairs: {like: details, name: stairs, location: mill, has: {leads: "up"}, words: [steps, staircase], description: "{if location(dilly) == loft}Something at the top of them is holding its breath.{else}Steep, and floury to the top.{end}"}
  ford_behind: {like: detail, name: ford, location: mill, words: [brook, stream, river, bridge, footbridge], has: {leads: "north"}, description: "It has not got any shallower."}
  sacking: {like: tinder, location: mill, words: [sack, hessian, sacks], is: [quantity], description: "Dry old hessian. It would smoulder for hours."}
  den: {like: detail, location: loft, words: [crates, crate, boxes, fort, hideout], description: "Provisioned with one comic and the paper off a toffee."}
  comic: {like: detail, location: loft, words: [magazine], mere_words: [lighthouse, smugglers], description: "A girl holds a lighthouse against smugglers. It has been annotated."}
  toffee_paper: {like: detail, location: loft, words: [wrapper, sweet], description: "Licked on both sides."}
  loft_stairs: {like: details, name: stairs, location: loft, words: [steps], has: {leads: "down"}, description: "The third one has been left to creak, as an alarm."}
  spyhole:
    like: detail
    location: loft
    words: [hole, smudge, peephole, spy, window]
    description: >-
      It looks straight into Gran's yard.{if not hived} Beyond, a smudge like smoke comes and goes at the
      top of the church tower.{end}
    frames:
      - match: search self
        instead: try("examine spyhole")

frames:
  - match: [examine trough, examine rainwater]
    if: pennies.hidden and here == green
    after: say("Two wishes are still lying on the bottom{if noun != trough} of the trough{end}, in the form of {a reveal([pennies])}.")
  - match: [examine wishes, take wishes, search wishes]
    before: |
      pennies.hidden = false
      remove(wishes)
      redirect(wishes, pennies)
  - match: [fish, fish in trough, fish in rainwater]
    if: here == green and location(pennies) == trough
    before: |
      pennies.hidden = false
      try("take pennies")
      done()
  - match: wish
    if: here == green
    say: "{one of}You wish. It is the same one as for the last nine days.{or}It has been noted, and is receiving attention.{stopping}"
  - match: [take hedges, eat hedges]
    before: |
      if location(blackberries) then refuse("You have had the best, and the rest are behind thorns.") end
      move(blackberries, player)
      if verb == "eat" then try("eat blackberries") else say("You pick another handful. Nobody else is going to.") end
      done()
  - match: take footprints
    refuse: They are all that is holding the flour down.
  - match: [shout, call anything]
    if: (here == mill or here == ford) and location(dilly) == loft
    say: “There's nobody here,” somebody calls, from the top of the mill.
  - match: take map
    refuse: It is pinned up at all four corners. You know the way, in any case.
  - match: [attack anvil, knock anvil, ring anvil]
    say: It rings for a long time, having nothing else to do.
  - match: [take anvil, lift anvil, push anvil]
    refuse: The smith could not, and he had the arms for it.
  - match: [take wren, pet wren, talk to wren]
    say: The wren tells you what she thinks of that, at ten times her size.
  - match: [write anything on blackboard, erase blackboard, rub blackboard]
    refuse: It is the last word that anybody will have here, and you let her keep it.
  - match: enter bench
    if: location(bench) != piers and here != ringing_chamber
    say: You try it for a moment. It is much nearer the floor than it used to be.
  - match: [examine blackboard, read blackboard]
    after: dilly.familiar = true
  - match: [swap shoes for waders, swap waders for shoes]
    if: not waders.worn
    before: |
      try("wear waders")
      done()
  - match: [play skipping_rope, jump over skipping_rope, use skipping_rope]
    if: not second and not job_for(skipping_rope, nothing)
    say: It takes two to turn, and they have gone to Leeds.
  - match: search inn_window
    say: The green, the trough, and nobody's wife.
  - match: open inn_window
    refuse: It was never opened while there was anyone to want air.
  - match: [search barrels, open barrels]
    say: Empty. The last night was thorough.
  - match: [drink brook, drink seepage]
    refuse: Half a million people are going to, but they will have it filtered first.
  - match: [take comic, take toffee_paper]
    refuse: Those are the garrison's stores.
  - match: go anything
    if: actor == player and (here == ford and direction == "south" or here == mill and direction == "north")
    report: >-
      {if span()}You cross by {the span()}, one foot before the other, like a line of typing.{else}You
      wade across, with the brook leaning on the landlord's knees.{end}
