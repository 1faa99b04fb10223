# Edie's end of the building. Lionel can come here in the third reel, so most things have two descriptions.

rooms:
  box:
    name: Projection Box
    region: indoors
    description: >-
      {if player == edie}Twelve foot by nine, and soundproof. I had two projectors, a spotlight, and a glass port
      to see the stalls through. The switchboard was on the back wall, by the house telephone.{first time} I'd
      been looking through the port when the mains went, and I saw the organ drop into the floor like a
      stone, with him on it.{end}{else}So this was where the light came from! I had imagined something like a
      cloud. It had two projectors, a spotlight, a switchboard, a telephone, and a port through which my
      whole life was the size of a stamp.{end} The rewind room was east, and the stairs went down.
    exits: {east: rewind_room, down: stair}
    has: {sound: "Nothing got into the box. I mean nothing: it was built so that they shouldn't hear us."}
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

verbs:
  put_over:
    about: For players who give the number without waiting to be asked.
    grammar:
      - put over (switch/circuit/number) NUMBER
      - switch/circuit/number NUMBER
      - throw/push/press/pull/flip/flick/use/try/select/choose (switch/circuit/number) NUMBER
      - switch/turn on/to (switch/circuit/number) NUMBER
    before: |
      if here != box then refuse("The switchboard was up in the box.") end
      if player == lionel then refuse(@hands_off) end
      if number < 1 or number > 12 then refuse("There were only twelve.") end
    do: throw_switch(number)

functions:
  throw_switch:
    takes: [chosen]
    do: |
      let row = row_with(circuits, "switch", chosen)
      if row.marked or row and has_learnt(edie, lift_number) then
        circuit = chosen
        say("I put over number {= in_words(chosen)}.")
        say(row.result)
      elif row and has_learnt(lionel, lift_number) then
        say(@not_told_yet)
      else
        say("I wasn't going to throw an unmarked switch on a guess, with a man about the machinery.")
      end

  wiring_list:
    do: return join([for row in circuits if row.marked give "{= row.switch}. {= row.marked}"], "\n")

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

kinds:
  telephone:
    like: detail
    name: house telephone
    words: [phone, receiver, handle, bell, line]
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

things:
  # Projection Box
  box_telephone: {like: telephone, location: box}
  port:
    like: detail
    location: box
    name: glass port
    words: [window, porthole, ports]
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
    location: box
    words: [switches, switch, board, circuit, circuits, needle, card, supply, power, current, mains]
    description: |
      Twelve switches. With the mains off there was only the night supply, which would carry one circuit at a time{if circuit}, and it was carrying number {= in_words(circuit)}{end}. The card said:
      {style verse fixed}
      {= wiring_list()}
      7 to 12. Ask Stan
      {end}
      Stan went to Canada in 1946.
    frames:
      - match: [operate self, set self, use self, switch self, switch on self, switch off self, push self, pull self, turn self, flip self, throw self]
        before: |
          if player == lionel then refuse(@hands_off) end
          if number then try("put over number") done() end
          ask_number("Which switch did Edie put over, from 1 to 12?", 1, 12, "throw_switch")
          done()
  spotlight:
    like: detail
    location: box
    words: [spot, lamp, beam, light]
    description: >-
      {if player == edie}I could put it on a sixpence at a hundred and ten feet. It only wanted aiming.{else}The
      handle was worn bright. It had never struck me that when I swayed in the slow numbers, and the light swayed
      too, that was somebody.{end} It was {if circuit == 2}burning{else}dead, without circuit two{end}.
    frames:
      - match: [switch on self, switch off self, burn self]
        refuse: That was done from the switchboard.
      - match: [turn self, use self, operate self, push self, aim self]
        before: if visible(glint) then try("point self at glint") else try("point self at seats") end done()
      - match: point self at anything
        before: |
          if player == lionel then refuse(@hands_off) end
          if circuit != 2 then refuse("It had no current. That was circuit two.") end
          if noun == glint then
            pool.hidden = false
            done("I brought it down to the size of a dinner plate, laid it on the glint, and locked it off. Even he could [[find that|\"switch\"]].")
          end
          if noun == lionel then done("I found the bald spot from habit. He turned round and bowed to the wrong wall.") end
          done("I ran it over {the noun}, and was none the wiser.")
  hole:
    is: [scenery]
    words: [organ, pit, square]
    description: Ten foot square, and black. The lift was at the bottom of it, and so was he.
    has: {appearance_afar: "At the far end was a hole where the organ had been."}
  glint:
    words: [glints, gleam, something, spectacles, glasses, specs]
    mere_words: [row]
    description: Two little glints, side by side, under a seat in row F. I had only to point the spotlight at them.
    has: {appearance_afar: "Through the port I could see a glint, down among the seats."}
    frames:
      - match: point at self
        if: not second
        before: try("point spotlight at self") done()

  # Rewind Room
  bench:
    like: detail
    location: rewind_room
    mere_words: [kisses]
    description: "{if player == edie}Where I mended the kisses. They always broke at the kisses, from being run back.{else}Everything on it was parallel.{end}"
  cans:
    like: details
    location: rewind_room
    name: film cans
    words: [rack, can, reels, films, newsreel, western]
    description: A Western, a newsreel, and something with Anna Neagle.
  coat:
    like: detail
    location: rewind_room
    words: [sleeve, hook]
    description: >-
      {if player == edie}It must have fallen off its hook.{else}One sleeve was inside out. It lay a good two
      yards from anywhere that one could hang it, and just in front of the cupboard.{end}
    frames:
      - match: [take self, wear self]
        refuse: "{if player == edie}I wasn't going anywhere.{else}I left it where it lay. It was evidence.{end}"
  slides:
    like: details
    location: rewind_room
    words: [slide, songs, song, verses, verse, words, sing-song, tunes, mabel, norah, elsie]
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
