# Edie's end of the building. Lionel can come here in the third reel, so most things have two descriptions.

rooms:
  box:
    name: Projection Box
    words: [booth]
    region: indoors
    description: >-
      {if player == edie}Twelve foot by nine, and soundproof. I had two projectors, a spotlight, and a glass port
      to see the stalls through. The switchboard was on the back wall, by the house telephone.{first time} I'd
      been looking through the port when the mains went, and I saw the organ drop into the floor like a
      stone, with him on it.{end}{else}So this was where the light came from! I had imagined something like a
      cloud. It had two projectors, a spotlight, a switchboard, a telephone, and a port through which my
      whole life was the size of a stamp.{end} The rewind room was east, and the stairs went down.
    exits: {east: rewind_room, down: stair}
    has:
      sound: >-
        {if player == lionel}I have never met such a silence. It had been built.{else}Nothing got into the box. I mean
        nothing: it was built so that they shouldn't hear us.{end}{if howling()} The port was buzzing, though, so
        there was something to hear downstairs.{end}
  rewind_room:
    name: Rewind Room
    region: indoors
    mere_words: [door]
    description: >-
      {if player == edie}A bench, a rack of film cans, and the slides for the Friday sing-song. My coat was on
      the floor. The box was west. {if cupboard.confessed}The fire door was south.{else}There was a cupboard in the
      south wall, but we needn't go into that.{end}{else}A bench, film cans, some slides, and her coat, dropped
      as if she had been halfway into it. The box was west. To the south was {if cupboard.confessed}the fire
      door{else}what your grandmother has always called the cupboard{end}.{end}
    exits:
      west: box
      south: {refuse: "{if cupboard.confessed}{@not_until_the_moth}{else}That was only the cupboard.{end}"}
  stair:
    name: Iron Stair
    region: indoors
    description: >-
      {if player == edie}Forty-one steps, up to the box. At the bottom was the pass door, east to the
      foyer{if pass_door.locked}, and Mr Pocock had padlocked it on the other side{end}.{else}Forty-one iron steps,
      each a slightly different note. I had heard her come down them every night for six years, and could
      have written it out. The pass door was east, and the box above.{end}
    exits:
      up: box
      east: {to: foyer, door: pass_door}

# A row with no `marked` is left off the card.
tables:
  circuits:
    - {switch: 1, marked: "House lights", result: "Six hundred bulbs glowed like toast, and lit nothing. It was too much for the night supply."}
    - {switch: 2, marked: "Spotlight", result: "The spotlight struck, and put a bar through the fog that you could have hung washing on.{if raised and not location(spectacles)} Down in the stalls, something glinted.{end}"}
    - {switch: 3, marked: "Ices", result: "Somewhere below, forty choc ices were saved."}
    - {switch: 4, marked: "Sign", result: "That was the neon. I'm told it said EGAL, to nobody."}
    - {switch: 5, marked: "Organ blower", result: "The needle kicked, so the organ had wind.{if howling()} The glass of the port began to buzz, which it never had before.{end}"}
    - {switch: 6, marked: "Manager's fire", result: "Both bars. I enjoyed that."}
    - {switch: 9, result: "The needle lifted. {if raised}But the organ was up already.{else}The lift had current, if he could find the lever.{end}"}

slots:
  which_switch:
    - NUMBER
    - switch/circuit/number/no (number) NUMBER
    - {grammar: first switch/circuit, value: 1}
    - {grammar: second switch/circuit, value: 2}
    - {grammar: third switch/circuit, value: 3}
    - {grammar: fourth switch/circuit, value: 4}
    - {grammar: fifth switch/circuit, value: 5}
    - {grammar: sixth switch/circuit, value: 6}
    - {grammar: ninth switch/circuit, value: 9}
    - {grammar: NUMBER:what_it_works switch/circuit, value: a}
    - {grammar: switch/circuit for/marked (the) NUMBER:what_it_works, value: a}
  what_it_works:
    - {grammar: [lights, house light/lights], value: 1}
    - {grammar: spotlight/spot, value: 2}
    - {grammar: [ices/freezer, choc ices], value: 3}
    - {grammar: [sign/neon, neon sign], value: 4}
    - {grammar: [blower/wind, organ blower], value: 5}
    - {grammar: organ, value: here == box and raised and 5}
    - {grammar: [fire/heater, manager's/managers fire], value: 6}
    - {grammar: [lift/motor, organ lift, lift motor], value: here == box and 9}

verbs:
  put_over:
    about: For players who give the number, or what it works, without waiting to be asked.
    grammar:
      - put over/on (the) NUMBER:which_switch
      - switch/circuit/number (number) NUMBER
      - throw/push/press/pull/flip/flick/hit/use/try/select/choose/activate/power/engage/do (on/over/up) (the) NUMBER:which_switch
      - switch/turn/change/go (back/over) on/to (the) NUMBER:which_switch
      - switch/turn/put/flip/flick/throw (the) NUMBER:which_switch (back) on/over (again)
      - switch/turn/put/flip/flick (back) on (the) NUMBER:what_it_works
      - switch/turn/put (the) NUMBER:what_it_works (back) on (again)
      - power/start/activate (up/on) (the) NUMBER:what_it_works
      - switch/change (back/over) to (the) NUMBER:what_it_works
      - give/send/put/switch/restore (the/some) power/current (back) to/on (the) NUMBER:what_it_works
      - give/send/put/switch/restore (the/some) power/current (back) to/on (the) NUMBER:which_switch
      - see what (the) NUMBER:which_switch does
      - give (the) NUMBER:what_it_works (some) power/current/wind
    before: |
      reach_switchboard()
      if number < 1 or number > 12 then refuse("There were only twelve.") end
      if typed("lift") and number == 9 and not has_learnt(edie, lift_number) and not has_learnt(lionel, lift_number) then
        refuse("The lift wasn't on the card. It was one of Stan's, and the number would be on the motor, down there with him.")
      end
    do: throw_switch(number)
  train_spotlight:
    about: The library has POINT, AIM and SHINE. These are the other ways in which one moves a light.
    afar: name
    grammar:
      - move/put/swing/turn/sweep/focus/train/use/keep/hold/lock/bring/set/run/get/direct (the) spotlight/spot/beam/light (back/over/down) on/onto/to/at/over/across/along/around/toward/towards NOUN
      - guide/lead/point/direct him/lionel to/toward/towards NOUN
      - guide/lead/point/direct him/lionel to/toward/towards NOUN with/using (the) spotlight/spot/beam/light
      - spotlight/illuminate/highlight NOUN
      - light up NOUN
    phrasings:
      - search/light/scan/sweep/find/show/illuminate/mark/follow (up) NOUN with/using (the) spotlight/spot/beam/light
      - look/search for NOUN with/using (the) spotlight/spot/beam/light
    before: if here != box then refuse("The spotlight was in the projection box.") end
    do: aim_spotlight(noun)
  ring_through:
    grammar:
      - ring/phone/telephone/call down/up/back/through
      - ring/phone/telephone/call (down/up/through) (to) (the) (organ/projection) organ/pit/box/foyer
      - ring/phone/telephone/call (down/up) (to) (the) him/her/lionel/edie/organist/organ/pit/box on/with/using (the) (house) phone/telephone
      - check/see (if/whether) he's/lionel's ok/okay/alright/alive/hurt
      - check/see (if/whether) he/lionel is ok/okay/alright/alive/hurt
      - answer (it)
      - pick up
    before: if not telephone_at_hand() then refuse(@no_telephone) end
    do: use_telephone()
  read_number:
    grammar: [read/give (out) her/edie (the) (circuit) number, read/give (out) (the) (circuit) number (out) to her/edie]
    means: try("tell edie about number")
  read_out:
    grammar:
      - read/recite/sing/give (out) him/lionel (the) (song) words/slides/songs/lyrics/verses/names (over/on/down/through) (the) (phone/telephone/line/door)
      - read/recite/sing/give (out) (the) (song) words/slides/songs/lyrics/verses/names (out) to him/lionel (over/on/down/through) (the) (phone/telephone/line/door)
    do: |
      if visible(slides) and not has_learnt(player, song_words) then try("examine slides") end
      if not has_learnt(player, song_words) then refuse("I'd have had to look at the slides first. They were in the rewind room.") end
      try("tell lionel about songs")
  hang_up:
    grammar: [hang up, hang up (the) phone/telephone/receiver, ring off, put down/back (the) phone/telephone/receiver, put (the) phone/telephone/receiver down/back]
    do: refuse(connected and "We'd agreed not to. The line stayed open all night." or "Nobody was on the line yet.")
  put_back:
    grammar:
      - switch/turn/flip/flick/shut off (the) NUMBER:which_switch
      - switch/turn/flip/flick/shut off (the) NUMBER:what_it_works
      - switch/turn/flip/flick/shut (the) NUMBER:which_switch (back) off
      - switch/turn/flip/flick/shut (the) NUMBER:what_it_works (back) off
    before: |
      reach_switchboard()
      if number != circuit then refuse("That one wasn't on.") end
    do: cut_current()

functions:
  reach_switchboard:
    do: |
      if here != box then refuse("That was done from the switchboard, which was in the projection box.") end
      if player == lionel then refuse(@hands_off) end

  cut_current:
    do: |
      if not circuit then refuse("They were all off already.") end
      say("I put number {= in_words(circuit)} back, and the needle lay down.")
      circuit = 0

  aim_spotlight:
    takes: [target]
    do: |
      if player == lionel then refuse(@hands_off) end
      if circuit != 2 then refuse("It had no current. That was [[circuit two|\"put over 2\"]].") end
      if target == glint then
        pool.hidden = false
        done("I brought it down to the size of a dinner plate, laid it on the glint, and locked it off. Even he could [[find that|\"switch\"]].")
      elif target == hole or target == lionel and not raised then
        done("It lit the edge of the hole. He was twelve feet further down, and light doesn't go round corners.")
      elif target == lionel and visible(lionel) and distant(lionel) then
        done("I found the bald spot from habit. He {if spectacles.worn}sat up straight{else}turned round and bowed to the wrong wall{end}.")
      elif not visible(target) or not distant(target) or target == recorder then
        refuse("It only pointed through the port.")
      end
      done("I ran it over {the target}{if visible(glint)}. The [[glint|glint]] came and went, in row F{else}, and was none the wiser{end}.")

  throw_switch:
    takes: [chosen]
    do: |
      let row = row_with(circuits, "switch", chosen)
      if row.marked or row and has_learnt(edie, lift_number) then
        circuit = chosen
        say("I put over number {= in_words(chosen)}.")
        say(row.result)
        refer_to(chosen == 2 and spotlight or switchboard)
      elif row and has_learnt(lionel, lift_number) then
        say(@not_told_yet)
      elif has_learnt(edie, lift_number) then
        say("That was one of Stan's, and could have been anything. I left it alone.")
      else
        say("I wasn't going to throw an unmarked switch on a guess, with a man about the machinery.")
      end

  wiring_list:
    do: return join([for row in circuits if row.marked give "{= row.switch}. {= row.marked}"], "\n")

  telephone_at_hand:
    do: return here == box or here == foyer or here == pit and not pit_telephone.hidden

  use_telephone:
    about: Whatever is done to any of the three telephones ends here.
    do: |
      if connected then
        let partner = other(player)
        try("talk to partner")
      elif player == edie then
        ringing = true
        pit_telephone.hidden = false
        say(@ring_down)
      else
        ringing = false
        connected = true
        say(@first_call)
      end

messages:
  hands_off: "I put out a finger. {style edie}Edie: And I said, “Don't.”{end}"
  no_telephone: >-
    {if here == pit}The telephone was somewhere under the music, and I should never find it unless it rang. That was up
    to [[your grandmother|"switch"]].{else}The telephones were in the box, in the foyer and on the organ.{end}
  not_told_yet: >-
    I reached for number nine. {style lionel}Lionel: You can't have, my love. I hadn't told you yet.{end}
    No more he had. We'd have to have [[talked|"talk"]] first.
  ring_down: >-
    {first time}I wound the handle. I'd never rung the organ before; there had never been anything to say but
    “Sit still.” It rang and rang. {style lionel}Lionel: I believe that this is [[my cue|"switch"]].{end}{else}I gave it another wind.
    It was up to [[him|"switch"]] now.{end}
  first_call: |
    I followed the bell down through Ketèlbey and the whole of Ivor Novello, and there was a receiver.

    “Box here,” it said. “Are you hurt?”

    I had long known, from the stairs, that the light was worked by somebody who took a size three. I was not prepared for the voice. I said that I was perfectly well, and to whom had I the honour?

    “Miss Marsh. I can give that lift some current, if you can tell me which circuit it's on. Don't hang up.”

    I never have.

attributes:
  switch_number: {fixed: true, default: 0, about: The switch that works it.}

kinds:
  card_entry:
    is: [unlinked]
    like: detail
    description: That was number {= in_words(self.switch_number)} on the switchboard's card.
    frames:
      - match: [use self, switch on self, operate self, burn self, spotlight self]
        before: |
          let chosen = self.switch_number
          try("put over chosen")
          done()
  telephone:
    like: detail
    name: house telephone
    words: [phone, receiver, handle, bell, line, handset]
    words_if: [{words: [ringing, ring, call, sound], if: ringing}]
    senses:
      - of: other(actor)
        by: sound
        if: connected and contains([box, pit, foyer], room_of(other(actor)))
    mere_words: [mains]
    description: >-
      {if connected}We left the line open all night. We had only to [[talk|"talk"]].{elif player == edie}It ran off its own
      handle, so it didn't need the mains. It would ring on the organ.{else}It was ringing fit to burst, and
      wanted only answering.{end}
    frames:
      # The first of these is the one that is offered on its menu.
      - match: [ring self, take self, turn self, wind self, use self, operate self, call self, answer self, lift self, talk to self, set self]
        before: use_telephone() done()
      - match: [approach self, follow self, touch self, listen to self, search self]
        if: ringing and player == lionel
        before: use_telephone() done()
      - match: call anything with self
        if: text and match(text, other(player))
        before: use_telephone() done()
      - match: listen to self
        if: not distant(self) and connected and audible(other(player))
        before: try("talk to self") done()

things:
  # Projection Box
  box_telephone: {like: telephone, location: box}
  box_stairs:
    like: details
    location: box
    name: stairs
    words: [stair, steps, staircase, iron]
    has: {leads: "down"}
    description: They went down to the pass door.
  card_entries: {like: card_entry, location: box, name: house lights, is: [plural], words: [bulbs], has: {switch_number: 1}}
  ices: {like: card_entry, location: box, is: [plural], words: [choc], has: {switch_number: 3}}
  neon: {like: card_entry, location: box, name: neon sign, has: {switch_number: 4}}
  managers_fire: {like: card_entry, location: box, name: manager's fire, has: {switch_number: 6}}
  port:
    like: detail
    location: box
    name: glass port
    words: [window, porthole, ports, hatch]
    senses:
      - {of: stalls, unlisted: true}
      - {of: pit, if: raised, unlisted: true}
      - {of: hole, if: not raised, unlisted: true}
      - {of: glint, if: circuit == 2 and raised and not location(spectacles)}
    frames:
      - match: examine self
        before: try("look through port") done()
      - match: [open self, attack self]
        refuse: It was half an inch thick and didn't open. That was the fire regulations.
      - match: knock self
        say: I knocked. It was like knocking on a pond.
  projectors:
    like: details
    location: box
    words: [projector, machines, machine, beasts, gert, daisy]
    description: >-
      {if player == edie}Gert and Daisy. Daisy pulled to the left.{else}Two black beasts, beautifully groomed. I
      was introduced to them by name.{end}
    frames:
      - match: [switch on self, operate self, use self]
        refuse: They'd have blown the night supply, and we had both seen the picture eighteen times.
  switchboard:
    like: detail
    is: [familiar]
    location: box
    words: [switches, switch, board, circuit, circuits, needle, card, supply, power, current, mains, night, labels, list, electric, electricity, fuse, fuses]
    description: |
      Twelve switches. With the mains off there was only the night supply, which would carry one circuit at a time{if circuit}, and it was carrying number {= in_words(circuit)}{end}. The card said:
      {style verse fixed}
      {= wiring_list()}
      7 to 12. Ask Stan
      {end}
      Stan went to Canada in 1946.
    frames:
      - match: [operate self, set self, use self, switch self, switch on self, push self, pull self, turn self, flip self, throw self, choose self]
        before: |
          reach_switchboard()
          if number then try("put over number") done() end
          if typed("mains") or typed("power") or typed("electricity") then
            say("The mains were locked up in Mr Pocock's office. I had the night supply, which would do one circuit at a time.")
          end
          ask_number("Which switch did Edie put over, from 1 to 12?", 1, 12, "throw_switch")
          allow_no_answer()
          done()
      - match: switch off self
        before: reach_switchboard() cut_current() done()
  spotlight:
    like: detail
    location: box
    words: [spot, lamp, beam, light]
    description: >-
      {if player == edie}I could put it on a sixpence at a hundred and ten feet. It only wanted aiming.{else}The
      handle was worn bright. It had never struck me that when I swayed in the slow numbers, and the light swayed
      too, that was somebody.{end} It was {if circuit == 2}burning{else}dead, without circuit two{end}.
    frames:
      - match: [switch on self, burn self]
        before: try("put over 2") done()
      - match: switch off self
        before: try("switch off 2") done()
      - match: [use self, operate self]
        if: circuit != 2 and not second and typed("try")
        before: try("put over 2") done()
      - match: [turn self, use self, operate self, push self, aim self, swing self, set self, rub self, lower self, take self]
        if: not second
        before: aim_spotlight(visible(glint) and glint or stalls)
      - match: point self at anything
        before: aim_spotlight(noun)
  hole:
    is: [scenery]
    words: [organ, pit, square, lift]
    description: Ten foot square, and black. The lift was at the bottom of it, and so was he.
    has: {appearance_afar: "At the far end was a hole where the organ had been."}
    frames:
      - match: [lift self, pull self, operate self, use self]
        before: reword("power the lift")
  glint:
    words: [glints, glinting, gleam, something, spectacles, glasses, specs, shiny]
    mere_words: [row]
    description: Two little glints, side by side, under a seat in row F. I had only to point the spotlight at them.
    has: {appearance_afar: "Through the port I could see a glint, down among the seats."}
    frames:
      - match: point at self
        if: not second
        before: aim_spotlight(self)
      - match: [burn self, follow self, show self, show self to anything, point anything at self]
        before: aim_spotlight(self)
      - match: take self
        refuse: It was a hundred and ten feet off, through half an inch of glass. I could put the spotlight on it, though.

  # Rewind Room
  bench:
    like: detail
    location: rewind_room
    mere_words: [kisses]
    description: "{if player == edie}Where I mended the kisses. They always broke at the kisses, from being run back.{else}Everything on it was parallel.{end}"
    frames:
      - match: enter self
        refuse: "{if player == edie}It's a work bench. You don't sit on it.{else}I was told that it wasn't that sort of bench.{end}"
  cans:
    like: details
    location: rewind_room
    name: film cans
    words: [rack, can, reels, reel, films, newsreel, western, tins, anna, neagle]
    description: A Western, a newsreel, and something with Anna Neagle.
    frames:
      - match: [open self, search self]
        say: Film, all of it, and wound the right way.
  coat:
    like: detail
    location: rewind_room
    words: [sleeve, hook, ticket, glove]
    description: >-
      {if cupboard.confessed}It lay where it had been dropped, on the way to the fire door.{elif player == edie}It must have
      fallen off its hook.{else}One sleeve was inside out. It lay a good two
      yards from anywhere that one could hang it, and just in front of the cupboard.{end}
    frames:
      - match: search self
        say: "{if player == edie}A bus ticket and a glove.{else}One does not go through a lady's pockets.{end}"
      - match: [take self, wear self, lift self, put self on anything]
        refuse: "{if player == edie and cupboard.confessed}I've had one arm in it for fifty years. It can stop where it is.{elif player == edie}I wasn't going anywhere.{else}I left it where it lay. It was evidence.{end}"
  slides:
    like: details
    is: [familiar]
    location: rewind_room
    words: [slide, songs, song, verses, verse, words, lyrics, sing-song, singsong, friday, tunes, train, mabel, norah, elsie]
    mere_words: [weir, oars, river, cows]
    description: |
      {if player == edie}Three that week. I knew all the words and none of the tunes.{else}So they had words!{end}
      {style song}
      Row me home, Mabel, the moon's on the weir,
        And I've dropped both the oars in the river, my dear.
      {end}
      {style song}
      Goodnight, my Norah, the guard's waved his light,
        And the nine-fifteen's taking my heart off tonight.
      {end}
      {style song}
      Elsie, come down, for the cows are in clover,
        And say you'll be mine when the milking is over.
      {end}
      {first time}They weren't Cole Porter.{end}
    frames:
      - match: examine self
        after: teach(player, song_words)
      - match: [search self, sort self, consult self, approach self, use self, learn self]
        before: try("examine self") done()
      - match: take self
        before: try("examine self") done("I didn't need to carry them. That sort of thing sticks.")

  # Iron Stair
  steps:
    like: details
    location: stair
    words: [stairs, stair, step, iron, staircase]
    has: {leads: "up"}
    description: "{if player == edie}They rang like a dinner gong, however you trod.{else}The ninth was a true B flat.{end}"

  # Facts
  song_words:
    like: fact
    name: the week's songs
    description: Mabel was rowing home, Norah was seeing off the nine-fifteen, and Elsie had the cows.
    has:
      telling: >-
        {if player == edie}I recited him the week's slides: Mabel in her boat, Norah on her platform, Elsie and the
        cows. “Is {italic}that{end} what they're singing?” he said.{else}She recited the week's slides, as one reads a
        gas meter: Mabel in her boat, Norah on her platform, Elsie and the cows.{end}
