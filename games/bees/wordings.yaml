# Other ways of putting each answer, and replies to near misses. They are the story's frames and not
# the things' own, so that they add nothing to the menus.

functions:
  job_for:
    about: The action that a tool is good for here, on the target if one was named; or nothing.
    takes: [tool, target]
    do: |
      let drink = tool.liquid and tool or liquid_in(tool)
      let flame = tool.igniter or tool.burning
      if visible(cord) and is_one_of(target, [cord, front_door]) then
        if tool.sharp then return action("cut cord with tool") end
        if flame and (target or not fuel_in(smoker)) then return action("burn cord with tool") end
      end
      if flame and visible(smoker) and is_one_of(target, [smoker, fuel_in(smoker)]) and (target or fuel_in(smoker)) then
        return action("burn smoker with tool")
      end
      if like(tool, tinder) and visible(smoker) and is_one_of(target, [smoker]) then return action("put tool in smoker") end
      if tool == smoker and is_one_of(target, [swarm]) then return action("squeeze smoker") end
      if tool.heavy and visible(window) and not window.broken and is_one_of(target, [window]) then
        return action("attack window with tool")
      end
      if visible(padlock) and is_one_of(target, [padlock, tower_door]) then
        if tool.heavy then return action("attack padlock with tool") end
        if tool == tower_key then return action("unlock padlock with tool") end
      end
      if target == goat or not target and visible(goat) and not goat_beaten then
        if tool.edible then return action("give tool to goat") end
        if tool.rope then return action("tether goat with tool") end
        if drink then return action("pour drink on goat") end
      end
      if visible(rose) and is_one_of(target, [rose, clay, graves]) then
        if tool.sharp and is_one_of(target, [rose]) then return action("cut rose with tool") end
        if drink and (target or not vessel_of(drink).cheering) then return action("pour drink on rose") end
      end
      if tool.long and here == ford and is_one_of(target, [piers, brook]) then
        if location(tool) == piers then return action("go south") end
        return action("put tool on piers")
      end
      if tool.rope and here == ringing_chamber and is_one_of(target, [rung, trapdoor, overhead]) then
        if tool == rope_on(rung) then return action("go up") end
        return action("tie tool to rung")
      end
      if tool.gauzy and target == player then return action("wear tool") end
      if tool == skep and visible(swarm) and is_one_of(target, [swarm]) then return action("hive swarm") end
      if tool.money and visible(garland) and is_one_of(target, [garland, counter, letter]) then
        return action("give tool to garland")
      end
      if is_person(target) and target != player and (tool.edible or tool.cheering or vessel_of(tool).cheering) then
        return action("give tool to target")
      end

  is_one_of:
    about: A target that was not named could be any of them.
    takes: [target, things]
    do: return not target or contains(things, target)

  put_to_use:
    about: Does that action, if there is one, in place of the one under way.
    takes: [tool, target]
    do: |
      let job = job_for(tool, target)
      if not job then return end
      if carry_out(job) then done() else refuse() end

verbs:
  veil_oneself:
    secret: true
    grammar:
      - put/drape/pull/wrap/tie NOUN on/over/round/around (my) head/face
      - use/wear NOUN as (a) veil/net/mask
    phrasings: [cover/protect (my) head/face with/using NOUN, cover/protect (my) head/face]
    means: |
      let net = noun or item([for x in in_view() if x.gauzy], 1)
      if net.wearable then try("wear net") end
    do: refuse("It would have to be some kind of net, so that you could see through it.")
  pay_up:
    secret: true
    grammar:
      - pay (up)
      - pay (miss) garland/her
      - pay (miss) (garland/her) (the) postage/twopence/tuppence/fee
      - pay (miss) (garland/her) (the) (postage/twopence/tuppence) for/on (the/my) letter/stamp/postage
      - pay (the) postage/twopence/tuppence/fee with/using NOUN
      - give/hand (miss) garland/her (the) twopence/tuppence/pennies/sixpence/money/coins for (the/my) letter/stamp/postage
      - buy (a) stamp
    do: |
      let coin = item([for x in in_view() if x.money and inside(x, player)], 1)
      if not visible(garland) or garland.leaving then refuse("There is nothing to pay here.") end
      if not coin then refuse("Your purse is in your other coat. You will have to find twopence somewhere.") end
      try("give coin to garland")
  lay_across:
    secret: true
    grammar:
      - lay/put/place/set/drop NOUN across/over/between SECOND
      - lay/put/place/set/throw NOUN across
      - use NOUN as (a) bridge
      - use NOUN to (go/get) cross/across/bridge (the) (brook/ford/water/river/stream/gap)
    phrasings: [bridge/span/cross SECOND with/using NOUN, cross with/using NOUN]
    means: |
      if here == ford and noun == waders then try("wear waders")
      elif here == ford and is_one_of(second, [brook, piers]) then try("put noun on piers")
      elif second == player and noun.wearable then try("wear noun")
      elif second then try("put noun on second")
      end
    do: refuse("There is nothing here that needs a bridge.")
  # The bee book's own words, and the letter's, should work as commands.
  hold_out:
    secret: true
    grammar: [hold out NOUN, hold out NOUN to/for/under SECOND, hold NOUN (out/up) to/for/under/beneath/below SECOND]
    means: |
      if noun == skep and visible(swarm) then try("hive swarm")
      elif second and job_for(noun, second) then try("use noun on second")
      elif second then try("show noun to second")
      else try("show noun")
      end
  my_dears:
    secret: true
    grammar:
      - my dears
      - dears
      - hello/hi (,) my dears
      - call/address/greet (the) bees/them (as) (my) dears
      - call/address (the) bees/them by (their) name
      - "my dears , TEXT"
    means: |
      let words = "my dears " + (text or "")
      if visible(swarm) then try("tell swarm about words") end
    report: "{if visible(colony)}The skep hums back.{else}You try it under your breath. It is a thing to say to bees.{end}"
  tell_the_bees:
    secret: true
    grammar: [tell (the) bees (the) (news/everything)]
    means: if visible(swarm) then try("tell swarm about news") end
    do: |
      refuse("{if told}They have been told.{elif belfry.visited}They are in the belfry, and it has to be said to their faces.{else}You will have to find them first.{end}")
  take_slip:
    secret: true
    grammar:
      - take/get/cut/make (a) (rose) cutting/slip
      - take/get/cut/make (a) cutting/slip/rose for abel/him
      - take/get/cut/make (a) cutting/slip/piece/sprig from/of/off (the) (white) rose/bush
    phrasings:
      - take/get/cut/make (a) (rose) cutting/slip with/using SECOND
      - take/get/cut/make (a) cutting/slip/piece/sprig from/of/off (the) (white) rose/bush with/using SECOND
    means: |
      if visible(slip) then try("pick up slip")
      elif visible(rose) then try("cut rose with second")
      end
    do: refuse("{if visible(rootball)}There is no need. The whole rose has come up.{else}There is nothing here to take a slip from.{end}")
  save_rose:
    secret: true
    grammar: [save (the) (white) rose]
    means: if visible(rose) and not rose_saved then try("rescue rose") end
    do: refuse("{if rose_saved}It is as safe as a rose can be.{elif location(rootball)}It is up. It only wants giving to Abel.{else}You can do nothing for it from here.{end}")
  round_the_back:
    secret: true
    grammar: [go/walk/look/try round/around (to) (the) back]
    means: if here == garden then try("go south") end
    do: refuse("There is no way round the back from here.")
  hands_up:
    secret: true
    phrasings: [put/hold/stick (my) hands up, put/hold/stick up (my) hands, raise (my) hands, hands up]
    means: try("surrender")
  stand_against:
    secret: true
    phrasings: [measure (myself/me/my) (height) against/on/at NOUN]
    means: try("measure noun")
  soak_round:
    secret: true
    phrasings: [soak/water/wet/drench (the) ground/clay/soil/earth round/around/under/by NOUN]
    means: try("water noun")
  toast:
    secret: true
    phrasings: [drink/raise/make (a) toast/glass (to) (gran/her/hester), drink to gran/her/hester]
    report: "{if visible(mead)}You take one sip of the mead, to her, and leave the rest for company.{else}You have nothing fit to do it in, so you only say her name.{end}"
  sigh_for_gran:
    secret: true
    grammar: [gran/granny/grandma, "oh/poor/dear (,) gran/granny/grandma", i miss gran/granny/grandma]
    report: "{one of}You leave room for her to say “What now?”{or}It comes out in the voice that you had at fourteen.{stopping}"
  offer_round:
    secret: true
    phrasings: [have these/this/those, "here (,) have these/this/those/some/one", "here (,) take these/this"]
    means: |
      let guest = listener()
      let treat = (guest == dilly or guest == goat) and something_edible() or item([for x in contents(player) if x.cheering], 1)
      if guest and treat then try("give treat to guest") end
    do: refuse("Say what you mean to give, and to whom.")
  all_aboard:
    secret: true
    phrasings: ["that's/thats everyone/everybody (,) (mr) (quill)", we can go/leave (now)]
    means: if visible(quill) and not choice_for("drive on") then try("tell quill about leaving") end
    report: "{if visible(quill)}Mr Quill waits for a plain yes.{else}It is Mr Quill who needs to hear that.{end}"
  milk:
    secret: true
    grammar: [milk NOUN]
    report: "{if noun == goat}The Alderman is not that kind of goat, and will remember that you asked.{else}Nothing would come of it.{end}"
  cite:
    secret: true
    grammar: [cite/quote TEXT, cite/quote TEXT to/at NOUN]
    means: try("tell noun about text")
  pacify:
    secret: true
    phrasings: [quiet/quieten/pacify/subdue NOUN, calm/soothe/quiet/quieten/pacify/subdue NOUN with/using SECOND]
    means: if second and job_for(second, noun) then try("use second on noun") else try("comfort noun") end
  puff_smoke:
    secret: true
    phrasings: [waft/puff/blow/pump/squirt (some) smoke at/on/over/onto/into NOUN, smoke (out) NOUN with/using SECOND,
      give NOUN (a/some) (puff) (of) smoke]
    means: try("smoke noun")

speech:
  offering_it: {as: idiom, means: give NOUN to SECOND, words: [see if/whether he/she wants/likes NOUN]}
  interjections: {extend: true, words: [good news, guess what]}
  facing_it: {as: idiom, means: go to garden, words: [face (gran's/the) cottage/house]}

messages:
  too_short: It falls a good yard short, and skids on the flags. The rung wants a rope.

frames:
  # A tool and a target, in whatever words.
  - match: [use anything, apply anything to anything]
    if: job_for(noun, second)
    before: put_to_use(noun, second)
  - match: [throw anything at anything, swing anything at anything]
    if: second and (noun.heavy or noun.rope or noun.long or second == goat and liquid_in(noun)) and job_for(noun, second)
    before: put_to_use(noun, second)
  - match: [knock anything with anything, pry anything off anything, take anything with anything, wrap anything with anything, spray anything with anything, fix anything with anything, make anything with anything, persuade anything, arrest anything]
    if: noun and second and job_for(second, noun)
    before: put_to_use(second, noun)

  # The cottage
  - match: [cut front_door, burn front_door, untie front_door]
    if: visible(cord)
    before: redirect(front_door, cord)
  - match: attack front_door
    refuse: "{if front_door.locked}It is oak, and has done nothing. The cord is the trouble.{else}There is no need. It is not locked.{end}"
  - match: [pry window, push window, pull window, cut window]
    if: not window.broken
    refuse: Thirty coats of paint hold it shut. The glass is the weak point, given something heavy.
  - match: [burn matches, use matches]
    if: not second
    before: |
      put_to_use(matches, nothing)
      done("You strike one, watch it burn down, and shake it out. There are plenty more.")
  - match: [fill smoker, load smoker]
    if: not second
    before: |
      if fuel_in(smoker) then refuse("It has {the fuel_in(smoker)} in it already.") end
      if not something_dry() then refuse("You have nothing dry to put in it. Paper, straw or sacking would do.") end
      put_to_use(something_dry(), smoker)
  - match: burn smoker
    if: not fuel_in(smoker)
    refuse: "The smoker is empty. Put something dry in it first{if something_dry()}, such as {the something_dry()}{end}."

  # The goat
  - match: [show anything to goat, put anything on goat]
    if: noun.edible or noun.rope and verb != "show"
    before: put_to_use(noun, goat)
  - match: [drop anything, throw anything]
    if: noun.edible and not second and here == yard and not goat_beaten and held(noun)
    before: put_to_use(noun, goat)
  - match: [persuade goat, comfort goat]
    if: not second and not goat_beaten
    before: |
      if something_edible() then put_to_use(something_edible(), goat) end
      refuse("He is open to offers, but only those that he can eat.")
  - match: [spray goat, rub goat, extinguish goat]
    if: not second and something_wet()
    before: put_to_use(something_wet(), goat)
  - match: pour butt_water on goat
    if: noun == butt_water
    refuse: He is standing just too far off for a handful. You would need a bucket, or something else to fill.
  - match: [push butt, flip butt, empty butt, take butt]
    refuse: It holds forty gallons, and is not going anywhere. You could fill something from it.
  - match: arrest goat
    if: not second
    before: |
      try("tether goat")
      done()
  - match: [step around goat, jump over goat]
    if: here == yard
    before: |
      try("go south")
      done()
  - match: threaten goat
    say: He has been threatened by experts, and ate their hats.
  - match: [enter goat, climb goat]
    refuse: Dilly's brother tried that, and has the parting to this day.
  - match: whistle
    if: visible(goat)
    say: He looks round, sees that you are not a Pocock, and looks back.

  # The ford
  - match: [put anything in brook, put anything on brook]
    if: noun.long
    before: put_to_use(noun, piers)
  - match: drop anything
    if: noun.long and here == ford and not span() and held(noun)
    before: put_to_use(noun, piers)
  - match: [put anything on piers, tie anything to piers]
    if: noun.rope
    refuse: You are a typist, and not Blondin. It wants something long and stiff.
  - match: [fix piers, make piers]
    if: not second
    before: |
      if span() then refuse("{The span()} will do very well. The mill is south.") end
      if something_long() then put_to_use(something_long(), piers) end
      refuse("It wants something more than eight feet long to lay across the piers.")
  - match: [enter anything, climb anything, follow anything]
    if: noun.long and location(noun) == piers
    before: put_to_use(noun, piers)
  - match: [swim, dive, bathe]
    if: here == ford
    before: |
      if not waders.worn and not (span() and direction) then
        refuse("It is too deep for your skirt and too shallow for your breaststroke. {if span()}You can cross dry by {the span()}, to the south.{elif visible(waders)}Put on the waders, and you could walk it.{else}You need something long to lay across the piers, or else to be waterproof to the hip.{end}")
      end
      if direction then try("go direction") else try("go south") end
      done()
  - match: [swim, dive]
    if: here != ford
    refuse: "{if here == cellar}It is an inch deep. {end}Give it a month."
  - match: jump over anything
    if: (noun == brook or noun == piers) and not can_cross()
    refuse: It is eight feet from pier to pier, and your best at school was five. Something long would bridge it.

  # The rose
  - match: [dig, dig clay, dig graves, turn clay, untie clay]
    if: visible(rose) and noun != rose
    before: |
      if second.liquid or liquid_in(second) then put_to_use(second, rose) end
      refuse("The clay is baked as hard as a plate. A soaking would loosen it; or you could cut a slip from the rose.")
  - match: pour anything
    if: noun.liquid and not second and visible(rose) and not is_endless(noun)
    before: |
      try("pour noun on rose")
      done()
  - match: bury anything
    if: like(noun, keepsake)
    refuse: Anywhere that you could plant it here will be under water. Abel is the one to have it.

  # The tower
  - match: [open padlock, take padlock, pull padlock, pry padlock, untie padlock, turn padlock, unlock padlock, cut padlock]
    if: verb != "unlock" or second != tower_key and (second or not inside(tower_key, actor))
    before: |
      if second then put_to_use(second, padlock) end
      if inside(tower_key, actor) then put_to_use(tower_key, padlock) end
      refuse("It is too rusty to pick, and too stout to pull off. It wants the sexton's key, or a blow from something heavy.")
  - match: [open tower_foot, unlock tower_foot, knock tower_foot, attack tower_foot]
    before: redirect(tower_foot, tower_door)
  - match: knock padlock
    if: not second and typed("hammer")
    before: |
      try("attack padlock")
      done()
  - match: [put tower_key in padlock, put tower_key in tower_door, turn tower_key]
    if: visible(padlock)
    before: put_to_use(tower_key, padlock)
  - match: [enter door_gap, climb door_gap]
    refuse: You have not been that shape since you were ten.
  - match: [put anything on rung, put anything on trapdoor, put anything in trapdoor, tie anything to trapdoor]
    if: noun.rope
    before: put_to_use(noun, rung)
  - match: tether rung
    before: |
      let line = item([for x in [second] + in_view() if x.rope], 1)
      if not line then refuse("You have no rope to do it with.") end
      put_to_use(line, rung)
  - match: climb anything
    if: noun.rope and here == ringing_chamber and not rope_on(rung)
    before: |
      try("tie noun to rung")
      try("go up")
      done()
  - match: [touch rung, take rung, pull rung, jump over rung, close trapdoor, touch trapdoor, jump]
    if: here == ringing_chamber
    refuse: "{if rope_on(rung)}It is out of reach from here, but you can climb the rope.{else}It is twice your height and more. You could get a rope round the rung.{end}"
  - match: [use anything, climb anything, enter anything, wedge anything, put anything under anything, put anything on anything]
    if: noun.long and here == ringing_chamber
    refuse: "{@too_short}"
  - match: wedge anything with anything
    if: second.long and here == ringing_chamber
    refuse: "{@too_short}"

  # The bees
  - match: [comfort swarm, spray swarm, blow swarm, smoke]
    if: visible(swarm) and swarm.temper > 0 and (verb != "smoke" or not noun)
    before: |
      if not visible(smoker) then refuse("They cannot hear a word. Gran would have used smoke.") end
      put_to_use(smoker, swarm)
  - match: [show smoker to swarm, give smoker to swarm, point smoker at swarm, wave smoker, swing smoker, shake smoker, push smoker]
    if: visible(swarm)
    before: put_to_use(smoker, swarm)
  - match: [lift skep, open skep, put skep under swarm, fill skep, shake swarm, knock beam, shake beam, arrest swarm]
    if: visible(swarm) and (told or noun != beam)
    before: |
      try("hive swarm")
      done()
  - match: [take skep, persuade swarm, lead swarm, tell swarm to anything]
    if: visible(swarm) and told and held(skep)
    before: put_to_use(skep, swarm)
  - match: [use anything, show anything to swarm, put anything under swarm]
    if: visible(swarm) and noun.container and noun != smoker and is_one_of(second, [swarm])
    refuse: "{@only_a_skep}"
  - match: take swarm with anything
    if: second != skep
    refuse: "{@only_a_skep}"
  - match: [touch swarm, pet swarm, attack swarm, kiss swarm]
    refuse: "{if swarm.temper > 0}Thirty thousand bees hope that you will.{else}You were always told to keep your hands still and your voice low.{end}"

  # Dilly
  - match: surrender
    if: visible(dilly) and not dilly.leaving
    say: “You can put them down,” says Dilly. “I haven't got anywhere to keep prisoners.”

  # The letter
  - match: [show anything to garland, put anything on counter]
    if: noun.money and visible(garland) and not garland.leaving
    before: put_to_use(noun, garland)
  - match: buy letter
    if: location(letter) == garland
    before: |
      try("pay postage")
      done()
  - match: pour anything on anything
    if: second == quill or like(second, villager)
    refuse: "{The second} will be wet enough by and by, if you fail.{if vessel_of(noun).cheering and second != dilly} You might offer it instead.{end}"
