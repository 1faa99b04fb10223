# Dialogue and deeds move people's feelings. Feelings choose their behaviours and their answers.
# Once someone is `leaving`, a want walks them to the lorry, wherever the player may be.

feelings:
  regard:
    start: 0
    done_to: {attack: -0.3, insult: -0.2, threaten: -0.2}

behaviours:
  # Miss Garland works the grille, so that the player can see how things stand.
  frosty:
    ideal: {regard: -0.3}
    if: not self.leaving
    goals: [grille]
    success: not goal.open
    actions: [wait, close goal]
    speaks: 20
    lines:
      - {say: "Some of us have a public to serve.", direction: to the empty shop, if: not conversant}
      - {say: "Six years.", direction: stamping something, if: not conversant}
      - {say: "Next, please.", direction: looking past you, if: not conversant}
  thawed:
    ideal: {regard: 0.7}
    if: not self.leaving
    goals: [grille]
    success: goal.open
    actions: [wait, open goal]

  # Dilly keeps to her den until she trusts the player, and then will not be shaken off.
  besieged:
    ideal: {regard: 0}
    on_begin: |
      if self.follows then say("Dilly gets her catapult out again. “I'm going back to my siege,” she says.") end
      self.follows = nothing
  tagging_along:
    ideal: {regard: 0.8}
    if: not self.leaving
    on_begin: |
      self.follows = player
      say("Dilly looks you over once more, and pockets her catapult. It seems that you are to be accompanied.")
  at_war:
    ideal: {regard: -0.5}
    if: not self.leaving
    on_begin: |
      self.follows = nothing
      say("Dilly loads a dried pea, and lets you have it on the ear. It will take food, or the right views on goats, to make peace.")

  # Mr Quill retires to the lorry when he is hurt, and gets out his file for a friend.
  on_duty:
    ideal: {regard: 0}
  wounded:
    ideal: {regard: -0.35}
    on_begin: |
      move(self, lorry)
      say("Mr Quill climbs on to the lorry and goes through his list with his back to you. It is not a long list. An apology might fetch him down.")
  confiding:
    ideal: {regard: 0.9}
    on_begin: |
      if not file_shown then
        file_shown = true
        say("Mr Quill looks up the road and down it. Then he takes the file out of his mackintosh, and holds it where you could read it if you happened to look.")
      end

  # Abel turns his back on bad manners, and has something in his pocket for good ones.
  biding:
    ideal: {regard: 0.1}
  affronted:
    ideal: {regard: -0.45}
    if: not self.leaving
    on_begin: say("Abel works himself round on the turf, in stages, until he has his back to you.")
  neighbourly:
    ideal: {regard: 0.9}
    on_begin: |
      if peppermint.hidden then
        move(peppermint, player)
        peppermint.hidden = false
        say("Abel goes through his pockets, and puts a peppermint into your hand as if you were six.")
      end

kinds:
  villager:
    is: [proper]
    wants:
      - {if: self.leaving and location(self) != lorry, do: enter lorry}

functions:
  stand_a_drink:
    about: Any full, cheering vessel warms any adult. The vessel stays with the player.
    takes: [guest, words]
    do: |
      let drink = liquid_in(noun)
      if not (like(drink, tea) or like(drink, mead)) then refuse("There is nothing in it now that would cheer anyone.") end
      guest.regard = guest.regard + 0.7
      guest.refreshed = true
      say(words)
      destroy(drink)

  name_goat:
    about: From now on the story calls him what everyone else does.
    do: |
      if goat.article == "the" then return end
      add_words(goat, "goat")
      goat.name = "Alderman"
      goat.article = "the"

  deliver_letter:
    do: |
      move(letter, player)
      refer_to(letter)
      garland.leaving = true
      garland.appearance = nothing
      award(10, "letting Miss Garland finish her round")

people:
  player:
    description: >-
      Twenty-four, sixty words a minute, and dressed for an office. You have your grandmother's chin,
      and have not been using it.

  quill:
    name: Mr Quill
    words: [mister, driver, officer, man, mackintosh, clearance, mac, coat, raincoat]
    pronoun: he
    location: dam_road
    is: [proper, familiar]
    has:
      appearance: >-
        {if file_shown}Mr Quill leans on the lorry, almost at ease.{elif briefed or count(stragglers()) < 3}Mr Quill stands by
        the lorry, keeping his list dry.{else}Mr Quill, the Clearance Officer, stands by the lorry, hoping
        that somebody will talk to him about his list.{end}
    behaviours: [on_duty, wounded, confiding]
    every_turn: |
      if location(self) == lorry and behaviour(self) != "wounded" then
        move(self, dam_road)
        say("Mr Quill gets down from the lorry, and affects to have been checking the floor.")
      end
    description: >-
      A long, damp man in a mackintosh. He has emptied three villages, and keeps a cutting from each
      in a file that he thinks nobody knows about.{if not self.refreshed} He looks as if he could do
      with a drink.{end}
    frames:
      - match: give anything to self
        if: noun.cheering
        instead: stand_a_drink(self, "“Not on duty,” says Mr Quill, and drains it. Some colour comes into him, and he undoes a button.")
      - match: [show regulations to self, give regulations to self]
        instead: |
          knows_rule = true
          say("“I know them by heart,” he says. “If you have a case to put, put it.”")
          converse("quill.menu")

  garland:
    like: villager
    name: Miss Garland
    words: [postmistress, woman, lady, mrs, ms, cardigan, hat]
    pronoun: she
    location: post_office
    is: [familiar]
    has: {regard: -0.4, appearance: "{if self.regard > 0.2}Miss Garland has come round to your side of the counter, to straighten something.{else}Miss Garland, the postmistress, is open for business.{end}"}
    behaviours: [frosty, thawed]
    mere_words: [gas]
    description: >-
      Postmistress for thirty-eight years, and Gran's best enemy for longer. {if self.regard > 0.2}She
      has been crying at some point, efficiently.{else}She looks at you as at a badly tied parcel.{if
      not self.refreshed} She has not had so much as a cup of tea since they cut off the gas.{end}{end}
    frames:
      - match: give anything to self
        if: noun.money and not self.leaving
        instead: |
          remove(noun)
          say("Miss Garland rings up {the noun}, cancels the twopence, and slides the letter across. “That concludes the business of this office,” she says, and puts on her hat.")
          deliver_letter()
      - match: give anything to self
        if: noun.cheering
        instead: stand_a_drink(self, "Miss Garland finds a cup, and drinks it all in sips, with her eyes shut. “Well,” she says. “Somebody brought you up.”")
      - match: [show notice to self, give notice to self]
        instead: say("“I delivered forty-one of those,” says Miss Garland. “I do not need to see the carbon.”")
      - match: sorry self
        before: |
          if text then begin_talk(self, "sorry {= text}")
          elif saw_drawer and not apologised then
            say("Miss Garland {if self.leaving}folds her hands on her bag{else}puts down her pen{end}. “Sorry for what, exactly?”")
            converse("garland.owning_up")
          elif not apologised then say("“You don't know what for yet,” says Miss Garland. “Go and look in her bedside drawer.”")
          elif self.regard <= 0.2 then
            say("“Then say it properly,” says Miss Garland.")
            converse("garland.menu")
          else say("“Once was enough,” says Miss Garland. “Don't wear it out.”")
          end
          done()
      - match: ask self for letter
        if: location(letter) == self
        instead: begin_talk(self, "letter")

  abel:
    like: villager
    name: Abel
    words: [orrin, mr, mister, sexton, old, man, suit]
    pronoun: he
    location: churchyard
    is: [familiar]
    has:
      appearance: >-
        {if behaviour(self) == "affronted"}Abel sits on the turf with his back to you.{elif rose_saved}Abel
        sits on the turf, nursing Annie's rose.{else}Old Abel Orrin sits on the turf, like a man waiting for a
        bus that he means to miss.{end}
    behaviours: [biding, affronted, neighbourly]
    description: >-
      Abel Orrin, sexton, eighty-one, in his funeral suit to save packing it. {if self.leaving}He has
      combed his hair with his fingers.{else}He has dug this ground for so long that he is beginning to
      look like it.{end}
    frames:
      - match: [give anything to self, show anything to self]
        if: like(noun, keepsake) and not rose_saved
        instead: |
          move(noun, self)
          rose_saved = true
          self.regard = self.regard + 0.8
          award(5, "saving Annie's rose")
          say("Abel takes {the noun} in both hands. “Sixty years I've told folk it'll come again somewhere else,” he says. “Never thought of it for the rose.” He looks readier to talk.")
      - match: give anything to self
        if: noun.cheering
        instead: stand_a_drink(self, "Abel tips a drop on the {if here == churchyard}turf{else}ground{end}, for manners, and sees off the rest. “You're not all Board, then,” he says.")

  dilly:
    like: villager
    name: Dilly
    words: [pocock, girl, child, kid, sandals]
    pronoun: she
    location: loft
    has: {appearance: "{if self.follows}Dilly is at your elbow.{else}Dilly Pocock has you covered with a catapult.{end}"}
    behaviours: [besieged, tagging_along, at_war]
    wants:
      - {if: self.leaving and location(self) != lorry, do: enter lorry}
      - {if: not self.leaving and not self.follows and here != loft and behaviour(self), do: touch den}
    mere_words: [bus]
    description: >-
      Dilly Pocock, ten, with a catapult. She got on the bus with her family this morning, and off it
      by the other door.{if not self.refreshed} She has plainly had nothing to eat since.{end}
    # A third way into the tower, for a player who has made a friend.
    every_turn: |
      if room_of(self) == nave and tower_door.locked then
        open_tower()
        say("Dilly goes up the tower door like a cat and in at the gap. Something rattles; the hasp drops off, padlock and all; and she slides back out. “It's only a nut on the inside,” she says. “Everyone knows that.”")
      end
    frames:
      - match: go anything
        if: actor == self and self.follows and destination(here, direction) == room_of(player)
        report: >-
          {one of}Dilly comes too.{or}Dilly follows, guarding the rear.{or}Dilly is just behind you.{or}Dilly
          catches up.{or}Dilly follows, not treading on any cracks.{or}Dilly tags along.{or}Dilly arrives
          backwards, in case of ambush.{cycling}
      - match: give anything to self
        if: noun.edible
        instead: |
          self.regard = self.regard + 0.5
          self.refreshed = true
          say("Dilly inspects {the noun} for Board trickery, and then there is nothing left to inspect.")
          remove(noun)

  goat:
    name: goat
    words: [alderman, billy, horns, beard, animal]
    pronoun: he
    location: yard
    has: {smell: "He got there first.", appearance: "{if goat_beaten}{The self} has retired to the back benches.{elif self.article == 'the'}The Alderman is here, in an official capacity.{else}A large goat is here, in an official capacity.{end}"}
    feelings:
      temper: {start: 0.9}
    wants:
      - {if: dilly.leaving and location(self) != lorry, do: enter lorry}
    description: >-
      The Pococks' goat, known as the Alderman for his beard and his attitude to other people's
      property. {if self.temper >= 0.5}He is hungry, he hates the wet, and he is not tied to
      anything.{else}He has withdrawn his objection.{end}
    frames:
      - match: examine self
        after: name_goat()
      - match: [give anything to self, throw anything at self]
        if: noun.edible
        instead: |
          say("{The self} accepts {the noun} as no more than his due, and strolls aside to consider the matter.")
          remove(noun)
          beat_goat("fed", 0.3)
      - match: pour anything on self
        if: noun.liquid
        instead: |
          say("{The self} receives {the noun} full in the beard. He retires to a corner, to draft a complaint.")
          destroy(noun)
          beat_goat("soaked", -0.3)
      - match: water self
        instead: |
          let drink = something_wet()
          if not drink then refuse("You would need to fill something first.") end
          try("pour drink on goat")
      - match: tether self
        if: not goat_beaten
        instead: |
          let line = item([for x in [second] + in_view() if x.rope], 1)
          if not line then refuse("You have no rope to do it with.") end
          say("You drop {the line} over his horns and make it fast to the ring. He sets about eating his way free, which will keep him busy.")
          loosen(line, nothing)
          remove(line)
          move(goat_rope, yard)
          add_words(goat_rope, line.name)
          beat_goat("tethered", 0)
      - match: [tie anything to self, tie self to anything]
        before: |
          if noun != self and not noun.rope and noun != iron_ring then refuse("It would take a rope to hold him.") end
          if noun.rope then try("tether goat with noun") else try("tether goat with second") end
          done()
      - match: tether self
        if: goat_beaten
        instead: say("{if location(goat_rope)}He is tied up already.{else}There is no need. He has withdrawn his objection.{end}")
      - match: [take self, lead self]
        if: not dilly.leaving
        before: refuse("He goes nowhere for the Water Board. It would take a Pocock to move him.")
      - match: pet self
        instead: say("It is like stroking a doormat that dislikes you.")
      - match: [talk to self, greet self]
        instead: say("{one of}He hears you out, chewing, and votes against.{or}He refers the matter to his other stomach.{or}He abstains.{cycling}")
      - match: [attack self, push self, pull self]
        instead: say("He has been hoping for years that somebody would try that. You do not give him the satisfaction.")

  # The bees are a person too, with a feeling and a dialogue of their own.
  swarm:
    name: bees
    words: [swarm, bee, queen, dears, cluster, colony]
    pronoun: they
    location: belfry
    is: [plural, scenery]
    feelings:
      temper: {start: 0.9}
    description: >-
      Thirty thousand of them, holding on to one another. {if self.temper > 0}They are roaring like a
      chimney fire, and could not hear a word. Gran would have used smoke.{elif told}They are ready to
      go, given a skep.{else}They are quiet enough to be talked to.{end}
    frames:
      - match: smoke self
        instead: |
          if self.temper <= 0 then refuse("They have had enough smoke. {if told}It is the skep that they want.{else}Now they want talking to.{end}") end
          if not visible(smoker) then refuse("You need Gran's smoker for that.{if not smoker.handled} She kept it in the kitchen.{end}") end
          if not fuel_in(smoker) then refuse("The smoker is empty. It needs something dry in it.") end
          if not flames_in(smoker) then try("light smoker") end
          self.temper = -0.5
          award(5, "quieting the bees")
          say("You work the bellows. Smoke folds over the swarm, and the roar sinks through a growl to the sound of a congregation finding its page. They would hear you now.")
      - match: hive self
        instead: |
          if second and second != skep then refuse(@only_a_skep) end
          if not told then refuse("They will go nowhere with a stranger. They have to be told first.") end
          if not visible(skep) then refuse("You have nothing to carry them in. {if skep.handled}You will have to go back for the skep.{else}Gran's skep lived in the bee house, past the orchard.{end}") end
          hived = true
          remove(self)
          move(skep, player)
          move(colony, skep)
          colony.part = true
          award(10, "taking the swarm")
          say("You hold up the skep and rap the beam once. They drop all together, with the weight of a sleeping cat, and you very nearly look as if you had somewhere to go.")
      - match: [take self, put self in anything, give skep to self, show skep to self]
        before: |
          if noun == self and second and second != skep then refuse(@only_a_skep) end
          try("hive swarm")
          done()
      - match: [say my dears, say my dears to self]
        instead: begin_talk(self, "my dears")
      - match: listen to self
        instead: say("{if self.temper > 0}B flat, and furious.{else}A low, attentive G.{end}")

things:
  quill_list:
    like: detail
    name: list
    words: [clipboard, note, names, households]
    location: quill
    is: [part]
    description: >-
      Forty-one households, ruled through in pencil.{if stragglers()} At the foot he has made a note
      of {the stragglers()}, and gone over it several times.{else} There is nobody left on it.{end}
  quill_file: {like: detail, name: file, location: quill, is: [part, unlinked], words: [cuttings, folder], mere_words: [paper, whist, drive, marrow], description: "{if file_shown}Three cuttings from the local paper: a whist drive at Marden, a wedding at Coldwell, a prize marrow at Nether Sleight. None of them mentions water. There is a fourth page, ready pasted.{else}It is inside the mackintosh, on the left. You are not supposed to know.{end}"}
  peppermint: {like: food, words: [mint, sweet], location: abel, is: [hidden], description: "Extra strong, and slightly furred. Annie's were just the same."}
  catapult: {like: detail, words: [slingshot, sling, elastic], location: dilly, is: [part], description: "Hazel and knicker elastic. It has never been known to miss a greenhouse."}
  colony:
    like: details
    name: bees
    words: [swarm, bee, dears]
    description: They are discussing you, on the whole favourably.
    frames:
      - match: take self
        before: refuse("They are in the skep, and will go wherever it goes.")
      - match: [talk to self, greet self, tell self about anything, ask self about anything]
        instead: say("{one of}“Nearly there, my dears,” you say, and the skep hums back.{or}You tell them what you are passing, so that they will know where they have been.{cycling}")
      - match: listen to self
        instead: say("A low, contented G.")
  letter:
    like: item
    words: [envelope, gran's, mail, item]
    location: garland
    mere_words: [clover]
    description: |
      {if location(self) == garland}It is addressed to you, in pencil. Miss Garland has her thumb on it.{else}{italic}“My dear,

      “Somebody had to type it, and I would sooner it was somebody who could spell us. You have been keeping away in case I was angry. I was, for a week, and then the clover came out.

      “You will have to tell the bees. They will not listen unless you use their name, which is My Dears. I only ever had the one name for what I was fond of.

      “Do not let Abel sit on the wet grass.”{end}{end}
    frames:
      - match: examine self
        if: location(self) != garland
        after: knows_name = true
      - match: [open self, tear self]
        before: |
          if location(self) == garland then refuse("“Twopence to pay,” says Miss Garland.") end
          reword("read {the letter}")
      - match: take self
        if: location(self) == garland
        before: |
          begin_talk(garland, "letter")
          done()

frames:
  # SWEAR is the library's word for cursing, but Dilly's menu has a better use for it.
  - match: swear
    if: conversant == dilly and choice_for("swear")
    instead: choose(choice_for("swear"))

  - match: [persuade anything, lead anything, rescue anything, take anything]
    if: actor == player and like(noun, villager) and not second.portable and nouns() == [noun]
    before: |
      begin_talk(noun, "leaving")
      done()
  - match: tell anything to anything
    if: like(noun, villager) and contains(words(text), "follow")
    instead: begin_talk(noun, "leaving")
  - match: [ask anything about me, ask anything about myself, tell anything about me, tell anything about myself]
    if: can_talk(noun, "grandchild")
    instead: begin_talk(noun, "grandchild")
  - match: insult anything
    if: noun == quill or like(noun, villager)
    report: You say something to {the noun} that you would never have typed.
  - match: take catapult
    refuse: “You and whose army?” says Dilly.
  - match: [take quill_list, take quill_file]
    refuse: He would be quite lost without it.
  - match: take tower_key
    if: location(tower_key) == abel
    before: |
      begin_talk(abel, "key")
      done()
  - match: sorry anything
    if: not text and can_talk(noun or listener(), "sorry")
    instead: begin_talk(noun or listener(), "sorry")

messages:
  only_a_skep: They would not be seen dead in it. Bees travel in a skep, which is a straw basket{if not skep.handled}, and Gran's lived in the bee house, past the orchard{end}.
  # The goat and the bees have no lines to fall back on.
  unanswered: >-
    {if noun == goat}, who hears you out, chewing, and votes against{elif
    noun == swarm}{if swarm.temper > 0}, who cannot hear a word for their own roaring{else}, who hum politely{end}{elif
    noun == actor}, and learn nothing new{elif noun}, and get the silence that was to be expected{end}
  give.declined: >-
    {if second == quill}“I should have to give you a receipt,” says Mr Quill, and lets you keep {the
    noun}.{elif second == garland}“Not without the proper form,” says Miss Garland, and leaves you holding {the
    noun}.{elif second == abel}“You keep that,” says Abel. “I'm travelling light.”{elif
    second == dilly}“That's no use in a siege,” says Dilly.{elif
    second == goat}{The goat} sniffs {the noun}, and moves next business. He was hoping for food.{else}{The
    second} {have} no use for {the noun}.{end}
