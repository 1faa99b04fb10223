# Lionel's end of the building. He begins in the dark, and tells it by ear and by touch.

regions:
  front_of_house:
    region: indoors
    senses: [{of: howl, by: sound, if: howling()}]

rooms:
  pit:
    name: Organ Pit
    words: [orchestra]
    region: front_of_house
    description: >-
      {if not raised}{first time}I had been taking my bow when the current failed, and the lift went down twelve
      feet like a dropped tray. My spectacles did not come with me. {end}It was as black as a boot. By touch I had
      the organ in front of me, the lever of the lift at my right hand, and a motor, still warm, by my left
      ankle. All my sheet music had come down on top of us.{if ringing} Somewhere under it, a telephone was
      ringing.{end}{elif player == lionel}The organ stood at its full height, in cream and gold, with its lever, its
      telephone and the tuner's book, in a drift of sheet music. The stalls lay south.{else}Close to, the
      organ was plywood. It had a lever, a telephone, a tuner's book, and sheet music all over the floor. The
      stalls were south.{end}
    # Its exit is made by the lever, below.
    senses:
      - {of: stalls, by: [sight, sound], if: spectacles.worn}
      - {of: chamber, by: sound, if: spectacles.worn}
    frames:
      - match: [go anything, climb, climb anything, exit]
        if: not raised
        refuse: Twelve feet of sheer brick, in patent-leather shoes? I had come down by the lift, and I should go up by it.
    has:
      description_afar: "The organ was up, and looked like a wedding cake."
      sound: >-
        {if here != pit}{elif player == edie}It was very quiet.{elif ringing}A telephone, in F sharp, under the sheet music.{elif raised}The great hush of a
        house with nobody in it.{else}The motor ticked as it cooled. What I did not hear was anybody coming
        down the iron stair.{end}
  stalls:
    name: Stalls
    words: [auditorium, house]
    region: front_of_house
    description: >-
      {if player == edie}I'd never been in the stalls. The seats were a lot shabbier than they looked from
      above, and the screen had a darn in it.{elif spectacles.worn}Eleven hundred seats, and the fog sitting in
      every one of them, gazing at the screen.{else}Without my spectacles the stalls were a sort of warm brown
      soup, with seats in it that struck me on the knee.{end} The organ was north and the foyer south.{if
      spectacles.worn} To the east, under a gilt grille, a hatch led to the pipes. The stage door was west.{end}
    exits:
      north: {to: pit, senses: [sight, sound], one_way: true}
      south: {to: foyer, if: spectacles.worn, refuse: "Not without my spectacles. I once spent an interval in that foyer being charming to a pillar."}
      east: {to: chamber, if: actor == edie, senses: [sound], refuse: "The hatch was fourteen inches wide, and I was not. It needed somebody built more on your grandmother's lines."}
      west: {refuse: "The stage door was locked."}
    frames:
      - match: [search seats, look under seats, approach seats, touch seats]
        if: player == lionel and not spectacles.worn and not pool.hidden
        before: try("search pool") done()
      - match: [examine anything, search anything, look under anything]
        if: player == lionel and not spectacles.worn and location(noun) and noun != pool and not is_person(noun)
        refuse: >-
          {one of}A blur.{or}Another blur, or the same one.{stopping} I could tell light from dark, and that was
          all. {@where_to_look}
      - match: [feel around, crouch]
        if: player == lionel and not spectacles.worn
        before: |
          if not pool.hidden then try("search pool") done() end
          refuse("I went along one row on my knees, and got a toffee. There were thirty-nine more. {@where_to_look}")
      - match: sit
        before: try("sit on seats") done()
      - match: go in
        if: spectacles.worn
        before: try("go east") done()
    has:
      description_afar: >-
        Rows of seats, going off into the fog. {if raised and circuit != 2 and not location(spectacles)}By gaslight you couldn't have found an elephant down there.{end}
      sound: "{if here != stalls}{elif player == edie}It was very quiet.{else}Eleven hundred seats, not creaking.{end}"
  foyer:
    name: Foyer
    words: [lobby, entrance]
    region: front_of_house
    description: >-
      {if player == edie}Carpet, a pay box, and a photograph of Lionel taken some time before.{else}The Moorish
      splendour of the foyer! An acre of carpet, a pay box like a sultan's tomb, and a rather speaking
      photograph of myself.{end} There was a telephone on the wall, and a chain on the front doors. The stalls were north, and the pass door
      to the projection box was west{if pass_door.locked}, with a padlock on it{end}.
    exits:
      north: stalls
      west: {to: stair, door: pass_door}
      south: {refuse: "Mr Pocock had chained the front doors. He lived in fear of somebody seeing a film for nothing."}
    frames:
      - match: [say anything, type anything]
        if: pass_door.locked and not typed("to") and girl_in(text or "")
        before: try_word(text) done()
      - match: go up
        before: try("go west") done()
  chamber:
    name: Pipe Chamber
    words: [loft]
    region: front_of_house
    description: >-
      So this was the actual organ, and the thing he sat at was only the switches. Hundreds of pipes stood in
      four rows, with no labels, and over them was a shelf of toys for the sound effects. A bit of light came
      through the grille. The hatch was west.
    exits:
      west: {to: stalls, senses: [sound]}
    senses: [{of: pit, by: sound}]   # through the grille
    has: {sound: "{if here == chamber}It creaked a bit.{end}"}

tables:
  # The tuner's book and Edie's question are both made from this, in different orders.
  ranks:
    - {rank: "Tibia", build: "pine, stoppered", look: wooden_pipes, wrong: "It was like lifting a coffin for an eel."}
    - {rank: "Vox Humana", build: "short, capped", look: stubby_pipes}
    - {rank: "Tuba", build: "brass, flared", look: flared_pipes, wrong: "It had a toffee paper in it, but that wasn't the trouble."}
    - {rank: "Violin", build: "long, narrow", look: narrow_pipes, wrong: "I could see daylight through it, or would have."}
  tunes:
    - title: "Goodnight, My Norah"
      played: "I gave her “Goodnight, My Norah”, slowly, without the train. It turns out to be rather a beautiful tune, when nobody is singing it."
      heard: "I'd had the words all those years, and thought they were rubbish. They only wanted the other half."
    - title: "The Bach that he was never allowed"
      played: "I gave her Bach, which Mr Pocock had forbidden as bad for the sale of ices. I had kept it up for six years, with the wind off, in case anybody should ask."
      heard: "It all fitted. Every bit drove some other bit, and nothing was loose. I hadn't known that you could do that with a noise."
    - title: "Something of his own"
      played: "I gave her a little thing of my own. It has forty-one notes, and they go down, each a shade different, and the ninth is a B flat."
      heard: "It took me till the second time through. It was my stairs. It was me, going home."

slots:
  # Without the padlock in the command, a word is taken for a guess only where it could hardly be anything else.
  girl:
    - {grammar: TEXT, value: pass_door.locked and (here == foyer or here == stair) and count(words(a)) == 1 and girl_in(a)}
  lock_word:
    - TEXT:girl
    - {grammar: TEXT, value: here == foyer and pass_door.locked and could_be_the_word(a) and a}
  piece:
    - {grammar: [norah, goodnight (my) norah, good night (my) norah, train song, norah song], value: 1}
    - {grammar: bach, value: 2}
    - {grammar: [something of my/his own, song/tune/piece (that) i/he wrote, my/his own (tune/piece/song/music/composition)], value: 3}

verbs:
  spell:
    about: For players who give the word without waiting to be asked.
    grammar:
      - spell (out) TEXT
      - spell/try/enter/dial/type/put/use/input/set (out/in) TEXT on/in/into/as/for (the) (letter) padlock/lock/rings/combination/code/password
      - set/turn/spin/dial/change/move (the) (letter) padlock/lock/rings/letters/dials/combination to (spell/read) TEXT
      - try/enter/dial/type/put/use/input (in) (the) word/name/code/password/combination/letters TEXT
    phrasings:
      - try/enter/dial/guess/put (in) TEXT:lock_word
      - unlock/open/try (the) (pass) padlock/lock/door with/using TEXT:lock_word
      - TEXT:girl
      - the word/name/code/password/combination/answer is TEXT:lock_word
      - it's/its TEXT:girl
      - it is/must (be) TEXT:girl
    before: |
      if here == stair and pass_door.locked then
        if audible(lionel) and news() then confer() end
        refuse("The rings were on his side of the door. He'd have to [[do it himself|\"switch\"]].")
      end
      if not visible(padlock) then refuse("{if pass_door.locked}The padlock was in the foyer.{else}The padlock was off already.{end}") end
    do: try_word(text)
  perform:
    about: For players who choose the piece without waiting to be asked.
    grammar: [play (her/edie) (the/some) NUMBER:piece, play (the/some) NUMBER:piece for/to/on (the) her/edie/organ]
    before: prepare_to_play()
    do: play_tune(number)
  trace_howl:
    grammar:
      - find/identify/locate/trace/check/see/work/figure (out) (the/which/what) pipe/one (that's/that/which) (is) making/howling/sounding/playing/stuck (the/that) (noise/sound/howl)
      - which pipe/one is making/howling/sounding/stuck/blocked (the/that) (noise/sound/howl)
      - listen for (the/which) pipe/one (that's/that/which) (is) (making/howling/sounding) (the/that) (noise/sound/howl)
    do: |
      if not howling() or not audible(howl) then refuse("No pipe could be heard just then.") end
      if player == lionel then hear_howl() elif here == chamber then try("lift pipes") else try("follow howl") end
  replace_pipe:
    grammar: [put (the) pipe back, put back (the) pipe, replace (the) pipe]
    do: refuse(here == chamber and "I'd put it back already. I always put things back." or "I hadn't got one. They were all in the pipe chamber.")
  attend:
    grammar:
      - listen to him/lionel play/playing
      - hear/watch him/lionel play/playing
      - sit (down) in the stalls
    do: |
      if here != stalls and here != pit then reword("go to the stalls") end
      if player == lionel or reel != 3 then try("sit") return end
      say("I sat down in row F, and waited. It was for [[him|\"switch\"]] to begin.")
  strike_up:
    grammar:
      - play (her/edie) (a/some) something/anything/tune/song/piece/music/number
      - play (a/some) something/anything/tune/song/piece/music/number for/to/on (the) her/edie/organ
      - play (the) (organ) for/to her/edie
      - improvise
      - give her/edie a recital/concert/tune/performance
    phrasings: [play (her/edie) something TEXT, play her/edie TEXT]
    do: offer_tunes()

functions:
  howling:
    about: Whether a pipe is sounding by itself.
    do: return circuit == 5 and not location(moth)

  hear_howl:
    do: |
      if player == edie then
        say("It was loud. That's as far as my ear goes.")
      else
        teach(lionel, culprit)
        say(@the_culprit)
      end

  tuners_list:
    do: |
      return join([for row in sorted_by(ranks, "rank") give "{= row.rank}: {= row.build}"], "\n")

  raise_organ:
    do: |
      raised = true
      set_exit(pit, "south", stalls)
      say(@organ_rises)
      next_reel()
      look_around()

  letters_in:
    about: The words of a text, in capitals and without punctuation.
    takes: [line]
    do: return words(join([for c in split(upper(line), "") if contains("ABCDEFGHIJKLMNOPQRSTUVWXYZ ", c)]))

  girl_in:
    about: The one name from the slides that a text has in it, or nothing.
    takes: [line]
    do: return only([for word in letters_in(line) if contains(["MABEL", "NORAH", "ELSIE"], word)])

  could_be_the_word:
    takes: [word]
    do: |
      return padlock.studied and length(word) == 5 and not contains(["again", "north", "south", "foyer", "stair"], lower(word))
        and not [for x in in_view() if match(word, x)]

  try_word:
    about: Is given the answer to the padlock's question.
    takes: [answer]
    do: |
      let given = letters_in(answer)
      let word = girl_in(answer) or join(given)
      if length(word) != 5 and given then word = given[count(given)] end
      if length(word) != 5 then
        say("There were five rings, so it had to be five letters.")
      elif word != "NORAH" then
        say("I spelt out {= word}, and tugged. {one of}The padlock was unmoved.{or}Evidently Mr Pocock had never loved a {= word}.{cycling}")
      elif not has_learnt(lionel, song_words) then
        say(@not_heard_yet)
      else
        remove(padlock)
        pass_door.locked = false
        pass_door.open = true
        say(@they_meet)
        move(edie, foyer)
        next_reel()
        say(@the_notice)
      end

  prepare_to_lift:
    do: |
      if location(moth) then refuse("I'd found all I wanted to.") end
      if not has_learnt(edie, culprit) then
        refuse("There were hundreds, and I couldn't tell one from another. {if has_learnt(lionel, culprit)}Lionel knew which was wrong, but he hadn't [[told me|\"talk to lionel\"]] yet.{else}If one was wrong, it needed somebody with ears to listen, and then tell me.{end}")
      end

  lift_pipe:
    takes: [place]
    do: |
      let row = ranks[place]
      if row.wrong then
        say("I counted along to the middle one, and lifted it out. {= row.wrong} I put it back. The tuner must have written down which was which.")
      else
        move(moth, edie)
        say(@moth_found)
        refer_to(moth)
      end

  prepare_to_play:
    do: |
      if here != pit then refuse("{if player == edie}I don't play.{else}I should have to be at the organ.{end}") end
      if player == edie then refuse("I pressed one. It wasn't the same.") end
      if tune then refuse("Never give an encore to someone who has cried.{style edie}Edie: It was the fog.{end}") end
      if circuit != 5 then refuse("The keys clicked like knitting. She had no wind: the blower was worked from the switchboard, up in the box.") end
      if howling() then refuse("Not against that howl. It would have been a duet.") end
      if room_of(edie) != pit and room_of(edie) != stalls then refuse("I had played to empty seats often enough. I waited for Miss Marsh to come into the stalls.") end

  offer_tunes:
    do: |
      prepare_to_play()
      ask_choice("What did Lionel play?", [for row in tunes give row.title], "play_tune")
      allow_no_answer()
      done("I shot my cuffs. She had taken the middle of row F, and put her hands in her lap.")

  play_tune:
    takes: [place]
    do: |
      tune = tunes[place]
      say(tune.played)
      say(@she_hears)
      pause()
      say(@usual_end)
      ask_yes_no("Do you stop the tape?", "stop_or_go_on")

every_turn:
  howl:
    if: audible(howl) and not has_learnt(player, culprit)
    say: >-
      {if player == edie}{one of}Something in the organ was making a noise like a stuck gate.{or}The noise went
      on.{stopping}{else}{one of}One pipe was sounding all by itself, on and on. I had only to listen to know
      which.{or}The pipe howled on.{stopping}{end}

frames:
  - match: listen
    if: audible(howl) and (not noun or contains([organ, pipes, grille], noun))
    before: hear_howl() done()
  - match: [call anything, ring anything]
    if: noun == other(player) and (distant(noun) or not connected)
    afar: true
    before: try("ring through") done()
  - match: [greet, answer anything, say anything]
    if: ringing and player == lionel
    before: use_telephone() done()
  - match: play
    if: not noun
    before: offer_tunes()

messages:
  where_to_look: "{if pool.hidden}If only [[someone|\"switch\"]] had shown me where to look!{else}But there was that [[pool of light|pool]].{end}"
  the_culprit: >-
    Middle C on the Vox Humana. It is meant to resemble the human voice, and does, if the human is a goat.
    Something had got into the pipe, and I could not get in after it.
  organ_rises: |
    I pulled. There was a groan, and I rose out of the earth as I had twice nightly for six years, with my right hand raised and my teeth showing, to an audience of one.

    {style edie}Edie: I clapped. He couldn't hear, so it didn't count.{end}

    “Thank you, Miss Marsh,” I told the telephone. “I shall now come and let you out. I have only to find my spectacles.”
  not_heard_yet: >-
    I spelt out N, O, R— {style edie}Edie: And who told you that? You never knew the words to anything till I read
    them to you.{end} That is so. She must have found the words, and we must have [[talked|"talk"]], before I got any further.
  they_meet: |
    N, O, R, A, H. Poor Pocock! The padlock fell open, and I called out, and I heard her {if location(edie) == stair}get up off the bottom step{else}come down all forty-one steps{end}.

    I had prepared some remarks. The door opened, and there was a small person in a brown overall, who walked straight round behind me and stood there for a moment.

    “Yes,” she said. “It's you.”
  the_notice: |
    There was still no way out, so we shared her sandwich, and I told her what I had told nobody: that Pocock had given me my notice. The organ was going for scrap on Monday. I asked whether she had had a favourite, among my numbers.

    “I've never heard you,” she said. “The box is soundproof.”

    Six years! I said that if she could find me some wind, we would see about that.
  moth_found: |
    I counted along to the middle one and lifted it out{if circuit == 5}, and the noise stopped{end}. Something had come through the grille and dropped straight in. I shook it out into my hand, and looked at it for quite a long time.

    {style lionel}Lionel: It was a moth.{end}

    It was a moth. I put it in my pocket.
  she_hears: >-
    {style edie}Edie: I'll do this bit. It comes up through the seat, nobody tells you that. {= tune.heard} And I thought,
    six years I've been looking at that man, and I've had the sound off.{end}

kinds:
  row_of_pipes:
    like: details
    answers_to: pipes
    frames:
      - match: handling_pipes
        before: |
          prepare_to_lift()
          lift_pipe(position([for row in ranks give row.look], self))
          done()

action_classes:
  handling_pipes: [lift self, take self, pull self, search self, fix self, use self, choose self,
    shake self, empty self, flush self, rub self, open self, take off self]

things:
  # Organ Pit
  pit_telephone:
    like: telephone
    location: pit
    is: [hidden]
    frames:
      - match: lift self
        if: ringing
        before: use_telephone() done()
  organ:
    like: detail
    is: [familiar]
    location: pit
    words: [console, keys, keyboard, keyboards, stops, pedals, plywood, mighty, duck, bench, stool, swell, switches]
    mere_words: [cathedral]
    description: >-
      {if player == edie}Three keyboards, and more switches than I had. I thought the better of him.{else}Three
      keyboards, and stops for everything from a cathedral to a duck. I knew her as one knows one's own
      teeth.{end}
    has: {description_afar: "Cream and gold. It lit up from inside, when there was anything to light it with."}
    frames:
      - match: [play self, play self for anything, use self, operate self, push self]
        afar: true
        before: offer_tunes()
      - match: enter self
        say: "{if player == edie}I sat where he sat, and looked round. You couldn't see the box at all.{else}I took my place on the bench, and arranged my tails.{end}"
      - match: exit self
        before: try("go south") done()
      - match: [lift self, lower self]
        before: try("pull lever") done()
      - match: fix self
        refuse: "{if howling()}The trouble wasn't at this end. It was among the pipes, through the hatch in the stalls.{else}There was nothing wrong at this end.{end}"
  lever:
    like: detail
    location: pit
    words: [lift]
    description: >-
      {if player == edie}Up and down. Even he couldn't get it wrong.{else}One pulled it, and ascended. I have often wished
      that more of life were arranged so.{end}
    frames:
      - match: [pull self, push self, use self, operate self, lift self, turn self, switch on self, enter self]
        before: |
          if raised then refuse("{if player == edie}I'd only just got it up.{else}Once down that hole was enough for one night.{end}") end
          if circuit != 9 then refuse("I pulled, and assumed the smile. Nothing. The motor had no current.") end
          raise_organ()
          done()
  motor:
    like: detail
    location: pit
    words: [plate, figures, grease, engine]
    words_if: [{words: [number, numbers, current, label, circuit, markings], if: not raised}]
    description: >-
      {if raised}It was twelve feet below, and had done its part.{else}I explored it with the most sensitive fingers in
      south London. Grease; more grease; and a little plate with raised figures, which read {style
      fixed}CIRCUIT 9{end}. It meant nothing to me, but it was the sort of thing that one might tell a
      technical person.{end}
    frames:
      - match: [touch self, search self, consult self, rub self, approach self, look under self, look behind self]
        before: try("examine self") done()
      - match: examine self
        if: not raised
        after: teach(lionel, lift_number)
      - match: [switch on self, fix self, operate self, use self]
        if: not raised
        refuse: "{if circuit == 9}It was humming, and wanted only the lever.{else}There was nothing wrong with it that current wouldn't cure, and current came from the box.{end}"
  brickwork:
    like: detail
    location: pit
    words: [brick, bricks, wall, walls, shaft, hole, dark, darkness]
    description: "{if raised}The hole was underneath, and could stay there.{else}Twelve feet of it on every side, and nothing to put a foot on.{end}"
  sheet_music:
    like: detail
    location: pit
    is: [quantity]
    words: [drift, sheets, paper, papers, pile, band, parts]
    description: >-
      {if player == edie}All dots, and no words.{else}Band parts, with numbers for titles. I never had the words to anything;
      the audience saw to those.{end}
    frames:
      - match: [search self, look under self, push self, take self, examine self, lift self, pull self, sort self, dig self, touch self, consult self]
        if: ringing and not distant(self)
        before: use_telephone() done()
      - match: [search self, look under self, push self, lift self, sort self, dig self]
        if: not ringing and not distant(self)
        say: >-
          {if pit_telephone.hidden}Music, and under it more music. There was a telephone in there somewhere, but I should
          never find it unless it rang.{elif spectacles.worn}There was nothing under it but more music.{else}No spectacles.
          They had gone over my shoulder, into the stalls.{end}
  tuners_book:
    like: detail
    is: [familiar]
    location: pit
    name: tuner's book
    words: [tuner, notebook, log, list, notes]
    description: |
      {if not spectacles.worn}I could tell that it was a book. For more I should need my spectacles.{else}The tuner had listed the four rows of pipes:
      {style verse fixed}
      {= tuners_list()}
      {end}
      Under that he had put, “Tell Mr F. not to keep sandwiches in the swell box.”{end}
    frames:
      - match: [consult self, open self, search self, take self]
        before: try("examine self") done()
      - match: examine self
        if: spectacles.worn and not distant(self)
        after: teach(player, tuners_notes)

  # Stalls
  seats:
    like: details
    location: stalls
    words: [seat, row, rows, plush, f, chair, chairs, front, back]
    description: Red plush, one and nine. The back row had had the most wear.
    has: {description_afar: "Eleven hundred, all tipped up."}
    frames:
      - match: take self
        before: try("sit on self") done()
      - match: [sit on self, enter self]
        say: "{if player == edie}I tried one, in the middle of row F. So that was what they'd all been doing.{else}I have never been comfortable facing the same way as everyone else.{end}"
  screen:
    like: detail
    location: stalls
    words: [darn, picture, stage]
    mere_words: [stars]
    description: "{if player == edie}That darn had been on Gregory Peck all week, and I'd thought it was a mole.{else}I had only ever seen it from underneath. All the great stars, to me, were nostrils.{end}"
    has: {description_afar: "I couldn't see it for fog. That was why we'd shut."}
  grille:
    like: detail
    location: stalls
    words: [gilt, holes, pipes]
    description: >-
      {if player == edie}It was where the sound came out. The holes were about the size of a letter box, and at
      about the same height.{else}An ordinary grille. I don't know why you should ask about the grille.{end}
    frames:
      - match: approach self
        if: typed("pipes")
        before: reword("go to the pipe chamber")
  hatch:
    like: detail
    is: [familiar]
    location: stalls
    has: {leads: "east"}
    description: Fourteen inches wide. The tuner was a very small man from Penge.
    frames:
      - match: [open self, push self, pull self]
        say: It swung open, all fourteen inches of it. {if player == edie}I could just [[get through|"enter the hatch"]].{else}It was a matter for your grandmother.{end}
  beam:
    like: detail
    location: stalls
    name: port
    words: [window]
    words_if: [{words: [beam, light, spotlight, spot], if: pool.hidden or spectacles.worn}]
    description: >-
      {if player == edie}It looked very small from there.{else}A little window, high up at the back.{end}
      {if circuit == 2}The spotlight was coming out of it.{else}It was dark.{end}
  stage_door:
    like: detail
    is: [familiar]
    location: stalls
    words: [lock, keyhole]
    description: >-
      {if player == edie}Locked. It was the one the artistes used, and they each had a key.{elif moth.confessed}Locked. I had
      seen to that.{else}Locked, alas! And Pocock had
      the only key. {style edie}Edie: Mm.{end}{end}
    frames:
      - match: [open self, unlock self, enter self, unlock self with anything, use self, push self, pull self, attack self, put moth in self, use moth on self]
        refuse: >-
          {if second != moth and noun != moth}It was locked.{elif moth.confessed}I could have, any time. I didn't, and I'm not going to
          say I did.{else}You can't open a door with a moth. Not before seven, anyhow.{end}
  pool:
    name: pool of light
    location: stalls
    is: [hidden]
    words: [spot, spotlight, beam, glint, spectacles, glasses, specs, murk, floor]
    description: It lay on the floor of row F.
    has: {appearance: "{if circuit == 2}One small pool of light lay in the murk, perfectly still, like a finger on a page.{else}There had been a pool of light, and I had marked the place.{end}"}
    frames:
      - match: [examine self, search self, enter self, take self, touch self, follow self, approach self, look under self, wear self, crouch on self]
        if: player == lionel
        before: |
          remove(self)
          move(spectacles, lionel)
          spectacles.worn = true
          done("I went to it on my hands and knees, and there in the very middle, not an inch out, were my spectacles. I put them on, and turned, and looked up the beam. One can't see anything, looking up a beam. I stayed for some time.")
  spectacles:
    words: [glasses, specs]
    is: [plural, portable, wearable]
    has: {article: "your", whose: lionel}
    description: Tortoiseshell, and as thick as the bottoms of bottles.
    frames:
      - match: [take off self, drop self, give self to anything]
        if: self.worn
        refuse: Not after all that.
      - match: anything
        if: noun == self and not location(self)
        afar: true
        refuse: >-
          {if not raised}They had flown off over my shoulder as I went down. I should have to get up before I could look for
          them.{elif player == edie}They were somewhere in the stalls. {if circuit == 2}From the port I'd have seen them
          glint.{else}Glass shows up, if you put a spotlight on it.{end}{else}They were somewhere in the stalls{if here ==
          pit}, to the south{end}, and without them I could not see to look for them. {@where_to_look}{end}
  howl:
    words: [noise, sound, note, howling, middle, c]
    words_if: [{words: [pipe, vox, humana], if: here != chamber}]
    frames:
      - match: [listen to self, examine self, push self, play self]
        before: hear_howl() done()
      - match: [switch off self, fix self, approach self, follow self, search self, take self]
        before: |
          if here == chamber then try("lift pipes") done() end
          refuse("It came from among the pipes, through the hatch on the east side of the stalls{if player == lionel}, where I could not follow it{end}.")

  # Foyer
  foyer_telephone: {like: telephone, location: foyer}
  carpet: {like: detail, location: foyer, description: "It had been chosen not to show anything, and had a good deal not to show."}
  pay_box:
    like: detail
    location: foyer
    words: [kiosk, ticket, booth, office, shutter, shutters, till, tomb]
    mere_words: [float]
    description: Shuttered. Mr Pocock took the float to bed with him.
    frames:
      - match: [open self, search self, enter self]
        refuse: The shutter was down, and there'd have been nothing behind it but tickets.
      - match: approach self
        if: typed("box") and not typed("pay")
        before: reword("go to the projection box")
  pillar: {like: detail, location: foyer, words: [pillars, column], description: "Plaster, painted to look like a better sort of plaster."}
  photograph:
    like: detail
    location: foyer
    words: [photo, portrait, profile, chord]
    description: "{if player == edie}I'd made a point of never looking at it. You don't read the last page first.{else}Three-quarter profile, gazing at a chord.{end}"
  front_doors:
    like: details
    location: foyer
    words: [chain, chains, glass, main, high, street]
    description: Chained. Beyond the glass there should have been a High Street.
    frames:
      - match: [open self, unlock self, attack self, pull self, push self, take self, use self, enter self, cut self, pry self]
        refuse: That chain would have held a liner.
      - match: search self
        before: try("examine self") done()
  pass_door:
    is: [door, openable, locked, scenery, familiar]
    senses: [{by: sound}]
    words_if: [{words: [padlock, lock], if: here == stair and self.locked}]
    description: Steel, and marked {style capitals}No Admittance{end}.{if self.locked} The padlock was on the foyer side.{end}
    frames:
      - match: [open self, unlock self]
        if: self.locked
        before: |
          if here == stair then refuse("It gave half an inch, and the padlock rattled. That was a job for somebody on the other side.") end
          try("open padlock")
          done()
      - match: [knock self, listen to self]
        if: self.locked and contains([stair, foyer], room_of(other(player)))
        before: try("talk") done()
      - match: [attack self, push self, pull self, pry self]
        if: self.locked
        refuse: It was steel, and the padlock held.
  padlock:
    like: detail
    is: [familiar]
    location: foyer
    words: [lock, rings, letters, letter, combination, code, password, dials]
    mere_words: [screen]
    description: >-
      A letter lock, with five rings. I had never seen the word, but I had heard Pocock set it every night, and he
      always hummed the same tune: the one from that week's sing-song, and most weeks', in which I did my train
      whistle. It would be the girl's name. It always is. But I only had the tunes; the words went up on the
      screen, from the box.
    frames:
      - match: [turn self, set self, open self, unlock self, use self, enter self, decode self, operate self, play with self]
        before: |
          if not padlock.studied then try("examine self") end
          ask_text("What word did Lionel try?", "try_word")
          allow_no_answer()
          done()
      - match: examine self
        after: self.studied = true
      - match: [pull self, attack self, take self, pry self, cut self]
        refuse: With these hands?

  # Pipe Chamber
  pipes:
    like: details
    is: [familiar]
    location: chamber
    words: [pipe, rows, row, vox, humana, tibia, tuba, violin, organ, middle, c, howling, noisy, blocked, faulty, bad, stuck, broken, wrong, culprit]
    description: >-
      There were square wooden ones, stubby ones like cocoa tins, some like ice-cream cornets and some like knitting
      needles. They weren't fixed. You could lift one out, if you knew which.
    frames:
      - match: [handling_pipes, approach self, touch self]
        before: |
          prepare_to_lift()
          ask_choice("Which row did Edie take for the Vox Humana?", [for row in ranks give row.look], "lift_pipe")
          allow_no_answer()
          done()
      - match: [drop self, put self in anything]
        before: try("replace pipe") done()
  wooden_pipes: {like: row_of_pipes, location: chamber, name: square wooden ones, words: [wood, pine, stoppered, stopper], description: "Pine, with a stopper in the top of each."}
  stubby_pipes: {like: row_of_pipes, location: chamber, name: stubby ones like cocoa tins, words: [tin, short, capped, caps, cap], description: "Short, and each with a cap on."}
  flared_pipes: {like: row_of_pipes, location: chamber, name: ones like ice-cream cornets, words: [ice, cream, cornet, cone, cones, brass, flared], description: "Brass, and wide at the top."}
  narrow_pipes: {like: row_of_pipes, location: chamber, name: ones like knitting needles, words: [needle, long, narrow, thin], description: "Long and thin."}
  toys:
    like: details
    location: chamber
    words: [shelf, effects, whistle, train, coconuts, coconut, duck, horn]
    description: A train whistle, two halves of a coconut, and a duck. He'd been to the Royal College, you know.
    frames:
      - match: [blow self, play self, squeeze self, push self, use self, ring self, shake self]
        say: "I tried the train whistle, and then, as nobody was looking, the duck. {style lionel}Lionel: So that was you!{end}"
  chamber_grille: {like: detail, location: chamber, name: grille, words: [light], description: "Anything posted through it from outside would have landed among the pipes."}
  chamber_hatch: {like: hatch, location: chamber, name: hatch, has: {leads: "west"}}

  # Facts
  lift_number:
    like: fact
    name: the lift's circuit
    description: It was number nine.
    has:
      telling: >-
        {if player == edie}“It says {italic}nine{end},” he said. “Is that any use?” I said it was the first useful thing
        I'd ever had from the front of the house.{else}“Circuit nine,” I said. “Nine,” she said. “Good.” I have had
        notices in the {italic}Streatham News{end} that pleased me less.{end}
  culprit:
    like: fact
    name: the howl
    description: It was middle C on the Vox Humana.
    has:
      telling: >-
        {if has_learnt(lionel, tuners_notes) or has_learnt(edie, tuners_notes)}“It's the Vox Humana, middle C,” {if player ==
        edie}he{else}I{end} said.{elif player == edie}“Vox Humana, middle C,” he said. I asked what it looked like. He said he had
        no idea, he'd never been in, but the tuner kept a book.{else}“Vox Humana, middle C,” I said. She asked what it looked like,
        and I had to confess that I had never been in. I believed that the tuner kept a book.{end}
  tuners_notes:
    like: fact
    name: the tuner's list
    description: The Tibia was pine, and stoppered; the Tuba brass, and flared; the Violin long and narrow; and the Vox Humana short, and capped.
    has:
      telling: >-
        We went through the tuner's list together: the Tibia in pine, the Tuba in brass, the Violin long and narrow, and
        the Vox Humana short, and capped. “I'll know them when I see them,” {if player == edie}I{else}she{end} said.

attributes:
  studied: {about: Lionel has had a proper look at it.}
