# What people say without being asked. Each of these begins by itself, once, when its `when` holds and
# the speaker is with the player. One with a `conversant` waits until that person is there too.
# The first that is open is taken, so events come before places, and places before small talk.

dialogues:
  quill_remarks:
    all_in: {speaker: quill, when: "hived and not stragglers() and visible(skep)", direction: capping his pen, say: "I make that everybody, and thirty thousand over. Whenever you are ready.", next: [quill.menu]}
    luggage: {speaker: quill, when: hived and stragglers() and visible(skep), say: "Your luggage is humming. I mention it only in case you had thought that it was me."}
    mower: {speaker: quill, conversant: dilly, when: location(goat) == lorry, say: "Kindly keep the equipment away from my list.", next: [only_reading]}
    only_reading: {speaker: dilly, say: "He's only reading it."}
    tick_garland: {speaker: quill, conversant: garland, when: garland.leaving, say: "Garland, Miss. May I say how very much obliged I am?", next: [may_not]}
    may_not: {speaker: garland, say: "You may not. There is one L in it."}
    tick_abel: {speaker: quill, conversant: abel, when: abel.leaving, say: "I have you down for the County Home, Mr Orrin.", next: [rub_out]}
    rub_out: {speaker: abel, say: "Then you've a rubber, I hope.", next: [brought_one]}
    brought_one: {speaker: quill, direction: producing it, say: "I have carried it for three villages."}
    truce: {speaker: quill, conversant: dilly, when: not dilly.leaving and not goat_permitted, say: "Pocock, D. May I tick you?", next: [parley]}
    parley: {speaker: dilly, say: "No. This is a parley."}
    waders: {speaker: quill, when: waders.worn, say: "I see that you have read the forecast."}
    lamps: {speaker: quill, when: hour >= 3, direction: looking at the sky, say: "I said dusk. But it is for the officer to determine when that is, and I am not a quick judge."}

  garland_remarks:
    # She opens the conversation herself, with whoever has been upstairs at Gran's.
    your_face: {speaker: garland, when: saw_drawer and not apologised and garland_asked and not choices(), direction: looking at you rather longer than usual, say: "You have been upstairs at Hester's. Well?", next: [garland.menu]}
    letter_read: {speaker: garland, when: knows_name and just_did("examine letter"), direction: to the middle distance, say: "I did not see that. There is a clean handkerchief in my bag, which I shall not see either."}
    postcards: {speaker: garland, when: "inside(postcards, player)", say: "Those are her postcards. I know the corners. Keep them flat; she did."}
    bees: {speaker: garland, when: hived and visible(skep), direction: to the skep, say: "How do you do. I was a friend of your late mistress. You need not repeat that."}
    wet_grass: {speaker: garland, conversant: abel, when: abel.leaving, say: "You have been sitting on wet grass, Mr Orrin.", next: [spare_bed]}
    spare_bed: {speaker: abel, say: "I hear you've some ground you can't manage.", next: [south_wall]}
    south_wall: {speaker: garland, say: "It faces south. It is a great worry to me."}
    window: {speaker: garland, conversant: dilly, when: true, say: "Dilys Pocock, you owe this office for a window.", next: [under_water]}
    under_water: {speaker: dilly, say: "It's going to be under water.", next: [then_a_draught]}
    then_a_draught: {speaker: garland, say: "Then it will let in a good deal."}
    veiled: {speaker: garland, when: veiled(), say: "If you have come to rob the post office, you have left it late."}

  abel_remarks:
    bees: {speaker: abel, when: hived and visible(skep), direction: taking off his hat to the skep, say: "That's her note, that is. That's just how they went for her. You told them right."}
    quiet: {speaker: abel, when: told and not hived, say: "They've dropped their voices. I felt it in my hat. That's them told."}
    padlock: {speaker: abel, when: padlock.broken and not abel.leaving, direction: to nobody, say: "Time was, folk knocked."}
    slip: {speaker: abel, when: "not rose_saved and (inside(slip, player) or inside(rootball, player))", direction: holding out both hands, say: "Gently with her. Give her here."}
    jackdaw: {speaker: abel, conversant: dilly, when: true, say: "Your mother know where you are?", next: [does_yours]}
    does_yours: {speaker: dilly, say: "Does yours?", next: [moved_her]}
    moved_her: {speaker: abel, say: "She did till they moved her."}
    goat: {speaker: abel, conversant: goat, when: rose_saved, direction: putting the rose inside his jacket, say: "Don't you so much as look at it."}
    smoker: {speaker: abel, when: "inside(smoker, player) and not told", say: "That's Hester's smoker. Little puffs, mind. You're asking them, not curing them."}

  dilly_remarks:
    bees: {speaker: dilly, when: hived and visible(skep), direction: with her ear against the skep, say: "They're saying your name. No they're not. But they're saying something."}
    afterwards: {speaker: dilly, when: told and here == ringing_chamber, say: "Your face is all wet under there. It's all right. I'll say it was the smoke."}
    # One node serves for every place, since a list of them would be gone through on each turn.
    sights:
      speaker: dilly
      when: here.dilly_says and self.follows and not choices()
      repeats: true
      say: "{= here.dilly_says}"
      do: here.dilly_says = nothing
    hungry: {speaker: dilly, when: not self.refreshed and something_edible_on(player), direction: to the air, say: "Some people have got {a something_edible_on(player)}. Some people have had one toffee."}

attributes:
  dilly_says: {default: nothing, about: What Dilly says on first being brought to this room.}

functions:
  something_edible_on:
    takes: [person]
    do: return item([for x in contents(person) if x.edible], 1)
