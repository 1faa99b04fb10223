# A page for each person, all on one plan. A `start` greets the player and goes to `menu`, a secret
# start that holds the choices. Each choice leads to an answer, and each answer back to the menu.
#
# Answers with `topics` can also be reached by ASK ABOUT. Where a choice has several answers, an `if`
# picks by what has happened, and a `cause` by how the speaker feels.
#
# Where the player's own words matter, a topic opens the menu and takes the choice, so that the two
# cannot differ. What people say of everything else is in topics.yaml.
#
# Nothing that is needed is marked `once`, and everyone who can be offended takes an apology.

dialogues:
  quill:
    first: {start: quill, if: not briefed and count(stragglers()) == 3, next: [briefing]}
    briefing:
      speaker: quill
      direction: consulting his list
      say: >-
        Three outstanding. Miss Garland, at the post office. Mr Orrin, in the churchyard. And a Pocock,
        small, whereabouts unknown. At dusk the constables come and carry out whoever is left. I have
        seen that done, and I would rather they walked. They won't talk to me. You're from here.
      if: not briefed and count(stragglers()) == 3
      topics: [list, people, stragglers, Dilly, Pocock, Abel, Orrin, Garland, constables, villagers, outstanding, names, help, clipboard, who is left]
      do: briefed = true
      next: [menu]
    again: {start: quill, next: [tally]}
    tally:
      speaker: quill
      if: briefed or count(stragglers()) < 3
      topics: [list, people, stragglers, villagers, outstanding, names, clipboard, who is left, everyone, everybody]
      say: "{if stragglers()}Still outstanding: {the stragglers()}.{else}All three. I have never had to rule a line under one of these before.{end}"
      next: [menu]
    menu: {start: quill, secret: true, next: [ask_bees, ask_him, ask_goat, cite_rule, ready, bye]}

    on_dilly: {speaker: quill, secret: true, topics: [Dilly, Pocock, girl, child, kid], say: "{if dilly.leaving}Accounted for. I shall ask her to unload the catapult.{elif visible(dilly)}I can see her perfectly well. But I cannot tick her until she agrees to it.{else}I counted her on to the bus myself. She was last seen near the school, with chalk on her.{end}", next: [menu]}
    on_abel: {speaker: quill, secret: true, topics: [Abel, Orrin, sexton, old man], say: "{if visible(abel)}Present, with one plant. I keep looking round to make sure.{elif abel.leaving}Accounted for, with one plant.{else}In the churchyard, southeast of the green. I read him the order, and he asked if I had been ill.{end}", next: [menu]}
    on_garland: {speaker: quill, secret: true, topics: [Garland, postmistress, post office], say: "{if garland.leaving}Accounted for. She has corrected my spelling.{else}At the post office, east of the green. I wrote to her, and she returned it as insufficiently addressed.{end}", next: [menu]}
    on_constables: {speaker: quill, secret: true, topics: [constables, constable, police, dusk, time, deadline, hurry, how long], say: "They are quite gentle. They take you in your chair. But they will not start until I have gone, so take what time you need.", next: [menu]}
    on_gran: {speaker: quill, topics: [Gran, grandmother, Hester, granny, grandma, Lovibond, honey, funeral], say: "I served her notice on a Tuesday, and she gave me honey for my chest. That was after the turnip.", next: [menu]}

    ask_bees: {speaker: player, say: "May I bring my grandmother's bees?", keywords: [take bees, bees lorry, bees come], if: not bees_cleared, once: true, next: [bees]}
    bees: {speaker: quill, topics: [bees, bring bees, Gran's bees, grandmother's bees], if: not bees_cleared, do: bees_cleared = true, say: "If they are in a basket, they are luggage. I was sorry to hear. She threw a very accurate turnip.", next: [menu]}
    ask_him: {speaker: player, say: "Do you ever mind it, Mr Quill?", keywords: [bother you, how do you feel, feel bad, like your job], once: true, effect: {regard: 0.2}, next: [minds]}
    on_minding:
      start: quill
      topics: [himself, yourself, job, work, mind, feel, guilt]
      do: |
        converse("quill.menu")
        if not choose(choice_for("ever mind")) then begin_talk(quill, "villages") end
    minds: {speaker: quill, direction: after some time, say: "I was born in a street with one tap. My sister died of it. I mind both, you see. It is quite tiring.", next: [menu]}

    ask_goat: {speaker: player, say: "Is there room on the lorry for a goat?", keywords: [goat come, take goat, bring goat, let her bring, goat ride, alderman come], if: goat_in_question(), next: [rule_thirty, blind_eye]}
    on_loophole:
      start: quill
      secret: true
      topics: [Rule 31, "31", thirty one, loophole, equipment, mower, lawnmower, grass, goat equipment, goat grass, goat mower, goat lawnmower]
      if: knows_rule and goat_in_question()
      do: |
        converse("quill.menu")
        choose(choice_for("cite"))
    on_goat: {start: quill, topics: [goat, livestock, Alderman, animal, goat lorry], next: [permitted, rule_thirty, blind_eye]}
    on_rules: {start: quill, secret: true, topics: [rule, regulation, loophole, exception], if: goat_in_question(), next: [rule_thirty, blind_eye]}
    permitted: {speaker: quill, if: goat_permitted, say: "I know of no livestock.{if not dilly.leaving} You might tell the Pocock so.{end}", next: [menu]}
    rule_thirty: {speaker: quill, if: not goat_permitted, cause: {general: 0.5}, say: "Rule 30. No livestock. The regulations are in the hut, if you can find me a way round them. I am too cold and too sober to see one.", next: [menu]}
    blind_eye:
      speaker: quill
      if: not goat_permitted
      cause: {regard: 1}
      direction: warmly, for him
      say: I am short-sighted, you know. I should very likely take it for somebody's uncle.
      do: permit_goat()
      next: [menu]
    cite_rule: {speaker: player, label: Cite Rule 31, say: "Under Rule 31 you must carry equipment for keeping down grass. I know of some with horns.", if: knows_rule and goat_in_question(), next: [equipment]}
    equipment: {speaker: quill, direction: writing, say: "Mower, one, self-propelled. Oh, that is lovely. You are wasted on typing.", do: permit_goat(), next: [menu]}

    # Leaving ends the story, so he says what would be left behind, and asks again.
    boarding: {start: quill, secret: true, next: [sure]}
    ready: {speaker: player, say: "I'm ready to leave.", keywords: [ready to go, let's go, let's leave, time to go, we can go, that's everyone], next: [sure]}
    sure:
      speaker: quill
      topics: [leaving, ready, leave, drive, set off]
      say: >-
        {if bees_aboard() and not stragglers()}Then that is everybody. Shall we?{else}Without {if
        stragglers()}{the stragglers()}{if not bees_aboard()}, or {end}{end}{if not bees_aboard()}your
        bees{end}? There will be no coming back.{end}
      next: [not_yet, drive]
    not_yet: {speaker: player, say: Not yet.}
    drive: {speaker: player, say: "Yes. Drive on.", keywords: [let's go, i'm sure, ready], next: [away]}
    away: {end: gone, do: drive_away()}
    bye: {speaker: player, say: "I'll go and see what I can do.", keywords: [i'll go, i'll find them, i'll try, do my best, i'll talk to them, leave it to me]}

  garland:
    hello: {start: garland, next: [cold, warm]}
    cold: {speaker: garland, cause: {general: 0.2}, say: "{if fibbed and not apologised}Ah. The invalid.{elif garland.leaving}I am travelling with the Water Board. I need not chat to it.{else}We are closed to the Water Board.{end}", next: [menu]}
    warm: {speaker: garland, cause: {regard: 1}, say: "{one of}Stand up straight, and say what you came for.{or}You again. I had not moved.{or}Well, child?{cycling}", next: [menu]}
    menu: {start: garland, secret: true, next: [ask_why, ask_letter, fib, excuse, own_up, amends, ask_abel, bye]}

    ask_why: {speaker: player, say: "Why haven't you left?", keywords: [still here, why are you here, why stay], if: not garland.leaving and not garland_explained, once: true, next: [why]}
    why: {speaker: garland, topics: [leaving, post, office, leave, staying, stay, come, lorry, evacuation, item, undelivered], if: not garland.leaving, say: "{if garland_explained}I go when your letter has been delivered, and not before. There is twopence to pay on it.{else}There is an item undelivered, and I have never closed on one. It is from Hester, to you. You were not at the funeral, or you might have had it then.{end}", do: "garland_asked = true; garland_explained = true", next: [menu]}
    ask_letter: {speaker: player, say: "May I have my letter?", keywords: [give letter, want letter, like letter, i'd like it, have it, want it], if: garland_asked and not garland.leaving, next: [postage, waived]}
    on_letter: {start: garland, topics: [letter, postage, stamp, twopence, tuppence, mail, envelope, Gran's letter, Hester's letter], if: not garland.leaving, next: [postage, waived]}
    postage: {speaker: garland, if: not garland.leaving, cause: {general: 0.2}, say: "It has no stamp. Twopence to pay. I have been known to overlook it, for friends. Others may go and fish in the horse trough.", do: garland_asked = true, next: [menu]}
    waived: {speaker: garland, cause: {regard: 1}, direction: taking twopence from her own purse, say: "There. Read it somewhere I can't see you. And that concludes the business of this office.", do: deliver_letter(), next: [menu]}

    fib: {speaker: player, label: "I missed the funeral because I was ill. (Lie)", say: "I was ill, the day of the funeral.", if: garland_asked and not apologised, once: true, effect: {regard: -0.3}, do: fibbed = true, next: [caught]}
    caught: {speaker: garland, say: "You franked two hundred envelopes that day. I sorted some of them.", next: [menu]}
    excuse: {speaker: player, say: "I only typed what I was given.", keywords: [my job, not my fault], if: garland_asked and not apologised, once: true, next: [unmoved]}
    unmoved: {speaker: garland, say: "It isn't the typing I mind. {if saw_drawer}You have been in her bedside drawer, by your face. Now tell me what you only did.{else}Go and look in her bedside drawer, and then tell me what you only did.{end}", next: [menu]}
    own_up:
      speaker: player
      label: I found what she kept in the drawer.
      keywords: [ashamed, staying away, stayed away, should have come, not coming, found postcards, for typing, for missing, for everything, for funeral, for notices]
      say: "{if fibbed}I wasn't ill. {end}I found the drawer. I stayed away because I was ashamed, and then I was ashamed of staying away."
      if: saw_drawer
      once: true
      effect: {regard: 1}
      do: apologised = true
      next: [forgiven]
    on_drawer:
      start: garland
      secret: true
      topics: [drawer, ashamed, shame, ringed notice, initials, mistake, truth, ashamed to come, sorry]
      if: saw_drawer and not apologised
      do: |
        converse("garland.menu")
        choose(choice_for("drawer"))
    owning_up: {start: garland, secret: true, next: [own_up, bye]}
    forgiven: {speaker: garland, direction: straightening a straight cuff, say: "She brought that notice to my counter and showed it to the queue. Evicted, and boasting. I have nobody to be annoyed with now, you know. It leaves such a lot of the day.", next: [menu]}
    amends: {speaker: player, say: "I've behaved badly. I'm sorry.", if: apologised and garland.regard <= 0.2, effect: {regard: 0.5}, next: [noted]}
    noted: {speaker: garland, say: "It has been noted.", next: [menu]}

    ask_abel: {speaker: player, say: "What will become of Abel?", keywords: [happen to abel, abel go, abel live, abel stay], if: abel_asked and not knows_room and not abel.leaving, next: [private, spare_room]}
    private: {speaker: garland, topics: [Abel, Orrin, sexton, County Home], if: abel_asked and garland.regard <= 0.2 and not abel.leaving, cause: {general: 0.2}, say: "I have views on that, and I do not share them with people who cannot say sorry properly.{if not saw_drawer} Have you even been up to her bedroom?{elif not apologised} You have seen something, by your face. Out with it.{end}", next: [menu]}
    spare_room:
      speaker: garland
      topics: [Abel, Orrin, sexton, room, bungalow, County Home, Abel's letter, live]
      if: garland.regard > 0.2 and not abel.leaving
      cause: {regard: 1}
      direction: going pink
      say: >-
        They have given me a bungalow with two bedrooms and a bed of bare earth. I cannot be expected
        to dig. You might mention it. You will not say that I asked.
      do: knows_room = true
      next: [menu]
    on_abel: {speaker: garland, topics: [Abel, Orrin, sexton], say: "{if visible(abel)}He is within earshot, and can speak for himself. I am told that he will, in time.{elif abel.leaving}I understand that he is coming. I hope he does not expect a cooked breakfast. I have got the bacon.{else}I do not discuss my neighbours with the Water Board.{end}", next: [menu]}
    on_bees: {speaker: garland, topics: [bees, swarm, hive, Gran's bees], do: swarm.familiar = true, say: "{if hived}Keep them on your side of the lorry.{else}They went over on Tuesday, towards the church, with no forwarding address.{end}", next: [menu]}
    on_gran: {speaker: garland, topics: [Gran, Hester, grandmother, granny, grandma, Lovibond], say: "She cheated at whist for fifty years and never once won.", next: [menu]}
    on_dilly: {speaker: garland, topics: [Dilly, Pocock, child, girl], say: "{if visible(dilly)}I can see her. I am counting the pen nibs.{elif loft.visited}So you have found her. She owes this office for a window.{else}Try the school. She cannot pass a blackboard.{end}", next: [menu]}
    bye: {speaker: player, say: "Good afternoon, Miss Garland.", keywords: [i'll go, i'll be back, good day]}

  abel:
    hello: {start: abel, next: [heard_lock, greeting]}
    heard_lock: {speaker: abel, if: padlock.broken, once: true, cause: {general: 1}, say: "I heard that. Forty years I'd been meaning to oil that lock.", next: [menu]}
    greeting: {speaker: abel, say: "{if location(abel) == lorry}I'm on, aren't I?{elif abel.leaving}I'm coming, aren't I?{elif abel.regard < -0.17}I can hear you from this side.{elif rose_saved}It's took no harm, look.{else}{first time}Hester's grandchild. You've missed her.{else}Still here.{end}{end}", next: [menu]}
    menu: {start: abel, secret: true, next: [ask_why, ask_key, ask_gran, come, mention, amends, bye]}

    ask_why: {speaker: player, say: "Why are you sitting here, Abel?", keywords: [still here, why stay, won't you leave, haven't you left, what's wrong], if: not abel_asked and not rose_saved, next: [why]}
    why: {speaker: abel, topics: [rose, Annie, wife, leaving, grave, leave, staying, stay, sitting, come, lorry, flower, bush, Annie's rose], if: not rose_saved and not abel_asked, say: "They moved my Annie up the hill, and did it decent. But they'd no form for her rose. She carried a bit of that to our wedding. I'll not have it drown by itself.", do: abel_asked = true, next: [menu]}
    still_why: {speaker: abel, topics: [rose, leaving, leave, staying, stay, sitting, come, lorry, Annie's rose], if: not rose_saved and abel_asked, say: "I stop where the rose stops. If you can get it to travel, or a slip of it, that's another matter.", next: [menu]}
    ask_gran: {speaker: player, say: "Were you with Gran, at the end?", keywords: [gran die, she die, she suffer], once: true, effect: {regard: 0.2}, next: [gran]}
    on_gran:
      start: abel
      topics: [Gran, Hester, grandmother, granny, grandma, Lovibond, death, died, last words]
      do: |
        converse("abel.menu")
        if not choose(choice_for("at the end")) then begin_talk(abel, "funeral") end
    gran: {speaker: abel, do: swarm.familiar = true, say: "I was. She said, is that the time, and that was all. I'd have told the bees myself, but it has to be family.{if not told} They're up my tower now, sulking.{end}", next: [menu]}

    ask_key: {speaker: player, say: "May I have the key to the tower?", keywords: [unlock tower, open tower, let me in, need key], if: key_wanted(), next: [no_key, on_key, key]}
    no_key: {speaker: abel, topics: [key, tower, padlock, lock, belfry, door], if: abel.regard <= 0.4 and not rose_saved and key_wanted(), cause: {general: 0.4}, say: "The Board's had the bells, the pews and my wife. Show me you can save something, and we'll see about keys.", next: [menu]}
    key: {speaker: abel, topics: [key, tower, padlock, lock, belfry, door], if: abel.regard > 0.4 and key_wanted(), cause: {regard: 1}, direction: handing it over, say: "Take a rope. There's no ladder to speak of.", do: "move(tower_key, player)", next: [menu]}
    on_key: {speaker: abel, topics: [key, tower, padlock, lock, belfry, door], if: abel.regard <= 0.4 and rose_saved and key_wanted(), say: "That key's for friends of the parish.", next: [menu]}

    come: {speaker: player, say: "Will you come to the lorry now?", keywords: [come with me, leave now, ready to go, time to go, come on, let's go], if: rose_saved and not abel.leaving, next: [nowhere]}
    nowhere: {speaker: abel, topics: [leaving, lorry, home, leave, come, staying, stay, county], if: rose_saved and not abel.leaving, say: "And plant it where? They've put me down for the County Home. Third floor. Ask Miss Garland, she saw the letter. She went very quiet.", do: abel_asked = true, next: [menu]}
    mention: {speaker: player, say: "Miss Garland has a spare room, and a garden that she can't dig.", keywords: [garland's garden, her garden, live with, stay with, room for you, garland's bungalow], if: knows_room and not abel.leaving, next: [not_without, sore, agrees]}
    on_room:
      start: abel
      secret: true
      topics: [bungalow, room, garden, Garland, bedroom, plant Garland's garden, spare bedroom, offer, live with, stay with, Garland's home]
      if: knows_room and not abel.leaving
      do: |
        converse("abel.menu")
        choose(choice_for("spare room"))
    not_without: {speaker: abel, if: not rose_saved, cause: {general: 1}, say: "Has she, now. But I'll not leave Annie's rose.", next: [menu]}
    sore: {speaker: abel, if: rose_saved, cause: {general: 0.3}, say: "I might hear that better from someone with manners.", next: [menu]}
    agrees:
      speaker: abel
      if: rose_saved
      cause: {regard: 1}
      direction: getting up, in stages
      say: Can't dig? That woman dug her own air-raid shelter. Well. It'd be rude to know that.
      do: |
        abel.leaving = true
        abel.appearance = nothing
        if key_wanted() then
          move(tower_key, player)
          say("He drops the tower key into your hand.")
        end
        award(10, "finding Abel somewhere to go")
    amends: {speaker: player, say: "I'm sorry, Abel. I've been clumsy.", if: rose_saved and abel.regard <= 0.4, effect: {regard: 0.5}, next: [pardon]}
    on_amends:
      start: abel
      secret: true
      topics: [sorry, clumsy, manners, apology]
      if: rose_saved and abel.regard <= 0.4
      do: |
        converse("abel.menu")
        choose(choice_for("clumsy"))
    pardon: {speaker: abel, say: "You always were.", next: [menu]}
    bye: {speaker: player, say: "I'll be back, Abel.", keywords: [i'll go, i'll ask her, see what i can do, wait here]}

  dilly:
    hello: {start: dilly, next: [saw_food, saw_water, saw_rope, greeting]}
    saw_food: {speaker: dilly, if: goat_beaten == "fed", once: true, say: "You gave the Alderman something to eat. I saw. It doesn't make us friends, but I saw.", next: [menu]}
    saw_water: {speaker: dilly, if: goat_beaten == "soaked", once: true, say: "You threw wet on the Alderman. I saw. He's got a chest.", next: [menu]}
    saw_rope: {speaker: dilly, if: goat_beaten == "tethered", once: true, say: "You tied up the Alderman. That was a granny knot.", next: [menu]}
    greeting: {speaker: dilly, say: "{if dilly.leaving}He's going to sit next to me.{elif dilly.regard > 0.4}{one of}What's the plan?{or}Is it a secret? I'll stand closer.{cycling}{else}I'm not here. Can't you read?{end}", next: [menu]}
    menu: {start: dilly, secret: true, next: [ask_why, order, side, ask_bees, news, amends, bye]}

    ask_why: {speaker: player, say: "Why did you get off the bus?", keywords: [why hiding, why are you here, doing here, still here], if: not dilly_asked, next: [why]}
    why: {speaker: dilly, topics: [goat, Alderman, leaving, bus, leave, come, staying, stay, hiding, lorry], if: not dilly.leaving and not (dilly_asked and goat_permitted), say: "{if dilly_asked}He doesn't budge till Mr Quill says he can ride, and nor do I. Go and work on Mr Quill.{else}Mr Quill says no livestock, so Dad left the Alderman in your gran's yard and said he'd be all right. Goats can't swim. I looked it up. I'm going when he goes.{end}", do: "dilly_asked = true; name_goat()", next: [menu]}
    order: {speaker: player, say: "Come along at once. Your mother will be frantic.", if: not dilly.leaving, once: true, effect: {regard: -0.2}, next: [scorn]}
    scorn: {speaker: dilly, say: "There's nine of us. She won't count till bedtime.", next: [menu]}
    side: {speaker: player, say: "You're quite right. I wouldn't leave him either.", keywords: [agree, understand, good for you, i'll help, do the same, not fair, poor goat, i'll talk to quill, i'll ask quill, i'll sort], if: dilly_asked and not dilly.leaving, once: true, effect: {regard: 0.3}, next: [surprised]}
    surprised: {speaker: dilly, direction: who had an argument ready, say: "Oh.", next: [menu]}
    ask_bees: {speaker: player, say: "Have you seen Gran's bees?", if: not told and not dilly_boasted, once: true, next: [bees]}
    bees: {speaker: dilly, topics: [bees, tower, church, swarm, key, padlock, belfry, Gran's bees], do: "dilly_boasted = true; swarm.familiar = true", say: "{if hived}You've got them in a basket. Can I have a go?{elif not tower_door.locked}Up the church. The door's open now, so it's only the climbing.{else}Up the church. I can get in that tower whenever I like. {if dilly.follows}Take me to the door and watch.{else}I'd show a friend.{end}{end}", next: [menu]}

    news: {speaker: player, say: "Mr Quill says that the Alderman can ride on the lorry.", keywords: [goat can come, goat can ride, goat allowed, said yes, good news, quill agreed], if: goat_permitted and not dilly.leaving, next: [doubts, believes]}
    on_news:
      start: dilly
      secret: true
      topics: [lorry, Quill, news, rule, lawnmower, equipment, goat, Alderman, leaving, leave, come, regulations, mower, permission]
      if: goat_permitted and dilly_asked and not dilly.leaving
      do: |
        converse("dilly.menu")
        choose(choice_for("can ride"))
    doubts: {speaker: dilly, cause: {general: 0.25}, say: "That's just what the Board would say. Whose side are you on? And have you got anything {if dilly.refreshed}else {end}to eat?", next: [menu]}
    believes:
      speaker: dilly
      cause: {regard: 1}
      direction: spitting on her hand and shaking yours
      say: Then I surrender. He'll come when I whistle. He only pretends not to know things.
      do: |
        dilly.leaving = true
        dilly.follows = nothing
        dilly.appearance = nothing
        name_goat()
        beat_goat("whistled", 0)
        award(10, "raising the siege of the mill")
    amends: {speaker: player, label: Swear to be on the goat's side, keywords: [promise, your side, trust me], say: "I'm on the Alderman's side from now on. Cut my throat and hope to die.", if: dilly_asked and goat_permitted and dilly.regard <= 0.25, effect: {regard: 0.6}, next: [sworn]}
    on_side:
      start: dilly
      secret: true
      topics: [side, swear, promise, goat's side, Alderman's side, your side]
      if: dilly_asked and not dilly.leaving
      do: |
        converse("dilly.menu")
        if not choose(choice_for("swear") or choice_for("quite right")) then begin_talk(dilly, "plan") end
    sworn: {speaker: dilly, say: "That's legal, you know.", next: [menu]}
    bye: {speaker: player, say: "Carry on, Dilly.", keywords: [i'll be back, see what i can do, wait here]}

  # The bees have directions, and no words. A wrong answer only sends the player round again,
  # and `telling` keeps the place for one who breaks off.
  bees:
    hello: {start: swarm, next: [roar, waiting, hush, heard_name, heard_death, heard_water]}
    # Each part of the news can be told in the player's own words, when its turn has come.
    script: {start: swarm, secret: true, next: [dears, plain, water, promise]}
    on_name:
      start: swarm
      secret: true
      topics: [my dears, dears, name]
      if: knows_name and swarm.temper <= 0 and telling == 0 and not told
      do: converse("bees.named")
    on_name_and_death:
      start: swarm
      secret: true
      topics: [my dears dead, my dears died, my dears gone, my dears passed away]
      if: knows_name and swarm.temper <= 0 and telling <= 1 and not told
      do: |
        if telling == 0 then converse("bees.named") else converse("bees.script") end
        choose(choice_for("mistress"))
    on_death:
      start: swarm
      secret: true
      topics: [Gran, grandmother, Hester, death, news, dead, died, granny, grandma, mistress, gone]
      if: telling == 1
      do: |
        converse("bees.script")
        choose(choice_for("mistress"))
    on_water:
      start: swarm
      secret: true
      topics: [water, flood, reservoir, dam, valley, village, orchard, news, rest, leave, leaving, stay]
      if: telling == 2
      do: |
        converse("bees.script")
        choose(choice_for("orchard"))
    on_keeper:
      start: swarm
      secret: true
      topics: [new keeper, look after, take care, come with me]
      if: telling == 3 and not told
      do: |
        converse("bees.script")
        choose(choice_for("keeper"))
    tell: {start: swarm, topics: [Gran, grandmother, Hester, death, news, dead, died, granny, grandma, mistress, water, flood, reservoir, dam, name, dears, keeper, leaving, sorry, letter], next: [roar, waiting, hush, heard_name, heard_death, heard_water]}
    named: {start: swarm, secret: true, next: [listening]}
    roar: {speaker: swarm, cause: {temper: 1}, direction: "roaring so that you cannot hear yourself. It will take smoke to quiet them"}
    waiting: {speaker: swarm, if: told, cause: {general: 0.5}, direction: "waiting for the skep", next: [offer, later]}
    hush: {speaker: swarm, if: telling == 0 and not told, cause: {general: 0.1}, direction: "murmuring, and waiting to be addressed", next: [madam, dears, later]}
    heard_name: {speaker: swarm, if: telling == 1, cause: {general: 0.1}, direction: "still listening", next: [official, plain]}
    heard_death: {speaker: swarm, if: telling == 2, cause: {general: 0.1}, direction: "waiting for the rest of it", next: [water]}
    heard_water: {speaker: swarm, if: telling == 3 and not told, cause: {general: 0.1}, direction: "still asking what is to become of them", next: [promise, release]}
    madam: {speaker: player, say: "Dear Sir or Madam.", next: [unknown]}
    unknown: {speaker: swarm, direction: "turning thirty thousand backs. {if knows_name}That is not what Gran's letter calls them{else}Gran had a name for them, and would surely have sent you word of it{end}"}
    later: {speaker: player, say: "Excuse me a moment."}

    dears: {speaker: player, say: "My dears.", if: knows_name, next: [listening]}
    listening: {speaker: swarm, direction: "suddenly so still that you can hear the beam tick", do: telling = 1, next: [official, plain]}
    official: {speaker: player, say: "I regret to inform you that a change of circumstances has arisen.", next: [unimpressed]}
    unimpressed: {speaker: swarm, direction: "waiting for you to say it in English", next: [plain]}
    plain: {speaker: player, say: "Your mistress is dead. Gran's dead. She died nine days ago, and I didn't come.", keywords: [passed away, gran gone, grandmother died], next: [grief]}
    grief: {speaker: swarm, direction: "holding one low note, which goes on for as long as you need it to. The net is a nuisance, because you cannot get at your eyes", do: telling = 2, next: [water]}
    water: {speaker: player, say: "And the water's coming. The orchard, the lavender, all of it. You can't stay.", keywords: [flood, flooded, flooding, reservoir, have to leave, must leave], next: [asking]}
    asking: {speaker: swarm, direction: "humming a phrase that goes up at the end, like a question", do: telling = 3, next: [promise, release]}
    promise:
      speaker: player
      keywords: [look after you, take care of you, keep you, come with me, your keeper]
      say: "You have a new keeper. I don't know much, but I'll come every day."
      do: |
        told = true
        award(15, "telling the bees")
      next: [accepted]
    accepted: {speaker: swarm, direction: "not to be rushed. They send one of their number to walk across your knuckles, and hear her report. It is favourable", next: [offer, later]}
    offer: {end: hived, label: Hold out the skep, do: attempt("hive swarm")}
    release:
      speaker: player
      label: Set them free (and end the story)
      say: "You don't need another keeper. Go where you like, my dears. Go high."
      next: [flown]
    flown:
      end: flown
      do: |
        award(15, "telling the bees")
        paragraph()
        say(@ending_wild)
        finish("wild", "The bees have been told")

messages:
  # The library's wording for a line, with one more case: the bees' directions read as prose.
  spoken:
    takes: [person, words, manner, hearer]
    say: >-
      {if person == swarm}The bees are {= manner}.{else}{The person}{if manner} ({= manner}){end}:
      “{= words}”{end}

functions:
  permit_goat:
    do: |
      goat_permitted = true
      award(5, "getting a goat past the regulations")
  goat_in_question:
    do: return (dilly_asked or seen(goat)) and not goat_permitted
  key_wanted:
    do: return location(tower_key) == abel and tower_door.locked
