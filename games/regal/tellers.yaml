# The two narrators. Each has their own place, belongings, map and voice.

relations:
  married: {type: couples, pairs: {edie: lionel}}

# The player hears both accounts, but a teller can act only on what they knew that night. The extension in
# knowledge/ keeps each one's facts, and `confer` passes them on.
attributes:
  telling: {default: nothing, about: The scene in which a fact is passed on.}

action_classes:
  speaking: [talk to anything, ask anything about anything, ask anything for anything, tell anything about anything,
    say anything to anything, greet anything, shout at anything, thank anything]

kinds:
  teller:
    like: person
    is: [proper]
    senses:
      # Each can always speak of the other, and of the recorder, which is fifty years away.
      - {of: other(self), by: name}
      - {of: recorder, by: sight, unlisted: true}
      - {of: mentioned_so_far(), by: name}
    frames:
      - match: examine self
        if: distant(self) and not visible(self)
        say: "{if self == edie and reel < 3}I had never seen her. I knew her as a warmth on the back of the neck.{elif not raised}He was at the bottom of the hole{if not connected}, and for all I knew he'd broken his neck{end}.{else}I couldn't see {them self} from there.{end}"
      - match: speaking
        if: noun == self and self != player and not audible(self)
        afar: true
        before: |
          if ringing and player == lionel then use_telephone() done() end
          refuse(@out_of_earshot(self))
      - match: speaking
        if: noun == self and self != player and audible(self) and news()
        before: |
          confer()
          if verb != "ask" or not can_talk(self, text) then done() end
      - match: ask self about anything
        if: self == player and text
        before: |
          let subject = item([for x in in_view() + far_things() if match(text, x)], 1)
          if subject then try("examine subject") done() end
      - match: [ask self for anything, shout at self]
        if: self != player and audible(self) and not news()
        before: if text and can_talk(self, text) then try("ask self about text") else try("talk to self") end done()
      - match: [thank self, comfort self, praise self, sorry self]
        if: self != player and audible(self) and not news()
        say: "{if self == edie}“Don't be soft,” she {tense says}, but not crossly.{else}“My dear Miss Marsh,” he {tense says}, and for once that {tense is} all.{end}"
      - match: [touch self, flirt with self]
        if: self != player and narrated("past") and not distant(self)
        say: >-
          {if reel == 4}We held hands. {if player == edie}It was dark on the stairs.{else}There was the fog to consider.{end}{elif
          player == edie}There was plenty of time for that.{else}I got as far as clearing my throat.{end}
      - match: approach self
        if: self != player and distant(self)
        before: |
          if reel < 3 then refuse("{if player == edie}He was {if raised}out front{else}down the hole{end}, and the pass door was padlocked between us.{else}She was up in the box, or near it, and I had yet to find my way to her.{end}") end
          let place = room_of(self)
          if typed("where") or typed("where's") then done("{The self} was in {the place}.") end
          reword("go to {= place.name}")
      - match: [talk to self, greet self]
        if: self != player and audible(self) and not news()
        say: "{@chat(self)}"
      - match: tell self to anything
        if: self != player
        before: |
          if contains(["which", "what", "where", "who", "why", "how", "is", "are", "did"], lower(words(text)[1]))
            or contains(["dinner", "lunch"], lower(text)) then
            try("ask self about text")
            done()
          end
          if contains(text, "marry") then try("flirt with self") done() end
          if contains(text, "your turn") or contains(["explain", "tell", "talk", "speak", "continue", "confess"], lower(words(text)[1]))
            and not contains(text, " me") then
            try("switch")
            done()
          end
          if audible(self) and news() then confer() paragraph() end
          refuse("{The self} will want to tell that part {themselves self}. You'd better [[pass the microphone|\"switch\"]].")
      - match: [wave to self, smile at self]
        if: self != player and narrated("past") and distant(self)
        afar: true
        say: "{if player == edie}I did, a bit. He couldn't have seen.{else}I did so in the general direction of the box, and hoped for the best.{end}"
      - match: [rescue self, follow self]
        if: self != player and distant(self)
        afar: true
        before: try("approach self") done()
      - match: lead self
        if: self != player and reel < 4
        afar: true
        refuse: "{The self} will want to tell that part {themselves self}. You'd better [[pass the microphone|\"switch\"]]."
      - match: [kiss self, dance with self]
        if: self != player and narrated("past")
        afar: true
        say: "{if player == edie and reel == 4}Not that night. It was the Tuesday.{elif player == edie}We hadn't been properly introduced.{else}I thought of it. I may say that I thought of little else.{end}"
      - match: attack self
        afar: true
        refuse: Not in fifty years, though there was a holiday in Tenby.

people:
  edie:
    like: teller
    name: Edie
    words: [edith, miss, marsh, gran, granny, grandma, grandmother, projectionist, woman, overall, overalls, smut, watch, voice]
    pronoun: she
    location: box
    description: >-
      {if narrated("present")}Twenty-six, with a smut on {their self} nose. It isn't going to be mentioned.{elif player
      == edie}Twenty-six, five foot one, brown overall. They took me on when the men were called up, and I
      never gave it back.{else}She came up to my breast pocket, and looked at everything as if it might be
      out of focus. When she looked at me, I felt myself come sharp.{end}
    has:
      description_afar: "A small, straight figure, getting on with something."
    frames:
      - match: listen to self
        if: player == lionel and audible(self)
        say: A low voice, about A flat, with no ornaments.
  lionel:
    like: teller
    name: Lionel
    words: [mr, fairweather, grandad, grandpa, granddad, grandfather, organist, man, head, tails, tailcoat, shoes, cuffs, bald]
    pronoun: he
    location: pit
    description: >-
      {if narrated("present")}Thirty-one, in white tails, with all {their self} hair.
      {if player == lionel}{style edie}Edie: Go on, then. Just this once.{end}{end}{elif player == lionel}Lionel Fairweather,
      At The Mighty Organ: thirty-one, in white tails, with a head of hair like Liszt's.
      {style edie}Edie: I had a light on it for six years, Lionel.{end}{else}I'd got so used to the back that the front
      came as a surprise. It was kind, and it looked as if it expected to be told off.{end}
    has:
      description_afar: >-
        White tails, two ears, and a bald spot the size of a half-crown. I used it to focus on.
    frames:
      - match: listen to self
        if: player == edie and audible(self)
        say: He was humming. He doesn't know he does it.

slots:
  teller: [edie/gran/granny/grandma/grandmother/edith/edie's/gran's/grandma's, lionel/grandad/granddad/grandpa/grandfather/lionel's/grandad's/grandpa's]

verbs:
  prompt:
    grammar: ["go/carry on (,) TEXT:teller", "and then (what)", "what did you do (next/then)", "what happened (next/then)"]
    means: if text and text != lower(player.name) then try("switch") else try("think") end
  # The listener is a grandchild, and asks the teller things as well as prompting them.
  ask_age:
    grammar: [how old were/was you/she/he/gran/grandad (then)]
    report: "{if player == edie}I was twenty-six, and he was thirty-one and looked it.{else}I was thirty-one, and your grandmother twenty-six.{end}"
  ask_feelings:
    grammar:
      - were/weren't you scared/frightened/afraid/worried/nervous/cold/lonely
      - how did you/that/it feel
      - what was it/that like
    report: >-
      {if player == edie}{if reel < 3}I hadn't time. There was a job to do.{else}I was all right. I was more all right than I
      let on.{end}{elif reel < 3}I was in a condition of noble terror.{style edie}Edie: He was cold.{end}{else}I have never been
      so happy in such a draught.{end}
  ask_injuries:
    grammar: [am/was i hurt/injured/ok/okay/alright, were you hurt/injured/ok/okay/alright, did it hurt]
    report: "{if player == edie}There was nothing wrong with me.{else}Nothing was broken. I had landed on Ivor Novello.{end}"
  ask_film:
    grammar: [what/which was the film/picture/movie, what/which film/picture/movie was it/on/showing/playing, what was on/showing/playing]
    report: A Western, with Gregory Peck. We never did find out whether he got there.
  blow_kiss:
    grammar: [blow him/her/lionel/edie a kiss, blow a kiss, blow a kiss to/at/towards (the) him/her/lionel/edie/port/box]
    do: |
      let partner = other(player)
      try("kiss partner")
  wipe_smut:
    grammar: [wipe/rub/clean/brush (off/away) (the) smut (off/from/away) (her/my/edie's) (nose/face)]
    do: refuse("{if narrated('present')}It isn't going to be mentioned.{else}It would only have come back, in that fog.{end}")
  hand_over:
    grammar:
      - switch/swap (back/again)
      - switch/swap/change narrator/narrators/teller/tellers/over/sides/places/character/characters/person/people/speaker
      - pass/hand/give (over/back) (him/her) (the) microphone/mic/mike (over/back)
      - pass/hand/give (over/back) (the) microphone/mic/mike (over/back) to him/her
      - pass/hand/give (over/back) (the) microphone/mic/mike (over/back) to TEXT:teller
      - pass/hand/give TEXT:teller (the) microphone/mic/mike
      - pass/hand it (over/back/on)
      - take (the) microphone/mic/mike (back)
      - be/become TEXT:teller
      - switch/swap/change/pass/hand (back/over) to TEXT:teller
      - switch/swap/change (back/over) to him/her
      - let TEXT:teller talk/speak/tell/continue/answer/explain/go (it/on)
      - let TEXT:teller have/take (a/the) turn/go/microphone/mic/over
    phrasings:
      - TEXT:teller   # as grammar, it would take the name from EDIE, WAIT
      - TEXT:teller turn
      - back/over to (you) (,) TEXT:teller
      - your turn (,) TEXT:teller
      - your/his/her turn
    offer: true
    before: if text == lower(player.name) then refuse("I {italic}am{end} telling it.") end
    do: |
      if player == edie then say(@lionel_begins) else say(@edie_begins) end
      moth.hidden = player == edie and not moth.confessed   # it is in her pocket
      become(other(player))
      keep_together()

functions:
  other:
    takes: [one]
    do: return related_from("married", one)[1]

  keep_together:
    about: In the last reel, whoever is not telling goes along with whoever is.
    do: |
      let companion = other(player)
      player.follows = nothing
      if reel == 4 then companion.follows = player end

  news:
    about: The facts that only one of them knows. None matters once the pipe has been cleared.
    do: return [for x in every(fact) if not location(moth) and has_learnt(edie, x) != has_learnt(lionel, x)]

  confer:
    about: Each tells the other whatever is new.
    do: |
      for x in news() do
        paragraph()
        say(x.telling)
        teach(edie, x)
        teach(lionel, x)
      end

things:
  recorder:
    name: tape recorder
    is: [scenery]
    words: [cassette, microphone, mic, wheels, teapot]
    description: >-
      It's your machine, dear. It's by the teapot, and the little wheels are going round.
    frames:
      - match: take self
        refuse: Leave it where it is, or you'll get nothing but teaspoons.

messages:
  ask.idle: "{if noun == player}I {know} what I {think}.{elif narrated('present')}It can wait.{elif noun == edie}She had nothing to say about that.{else}He talked for some time, but not about that.{end}{@topics.hint}"
  tell.idle: "{if noun == player}I {know} that already.{elif narrated('present')}It can wait.{elif noun == edie}She took that in.{else}He said that it was extraordinary.{end}{@topics.hint}"
  unanswered: ""
  # Where the library would list every topic, the other teller says what is on their mind.
  topics.hint: "{if noun == other(player)} {@chat(noun)}{end}"
  chat: {takes: [who], say: "{if who == lionel}{@lionel_chats}{else}{@edie_chats}{end}"}
  out_of_earshot:
    takes: [who]
    say: >-
      We couldn't hear each other. {if not connected and player == lionel}{@no_telephone}{elif ringing}The telephone was
      ringing at his end, and it was for [[him|"switch"]] to answer it.{elif not connected}It would have to be the house
      telephone.{else}There were telephones in the box, in the foyer and on the organ, and {if not telephone_at_hand()}I
      wasn't by one{else}{they who} had wandered off from {their who} end{end}.{end}
  call.report: There {tense is} only the house telephone, which {tense goes} to the box, the foyer and the organ, and no further.
  score.report: We don't keep score. That's how we got to fifty.
  # The extension would announce each fact. Here the prose does that.
  fact_learnt: {takes: [learnt], say: ""}
  lionel_begins: >-
    {style lionel}Lionel: {one of}Thank you. Is this the end that one speaks into?{or}If I may.{or}Meanwhile!{or}Now,
    what your grandmother has left out is the {bold}atmosphere{end}.{or}To resume.{or}Picture me.{or}I come in
    here.{cycling}{end}
  edie_begins: >-
    {style edie}Edie: {one of}Give it here.{or}What actually happened was this.{or}Drink your tea,
    Lionel.{or}Right.{or}Back to the facts.{shuffled}{end}
  lionel_chats: >-
    {if narrated("present")}“Warm enough?” he says. He has said it every night since.{elif not raised and circuit ==
    9}“Something is humming,” he said. “Shall I [[try the lever|"switch"]]?”{elif not raised and has_learnt(edie,
    lift_number)}“Whenever you're ready with that nine,” he said.{elif not raised}“Don't hurry on
    my account,” he said. “There's a sort of {italic}motor{end} down here, for company. I could [[have a
    feel|"switch"]].”{elif not spectacles.worn and not pool.hidden}“I see a light,” he said. “I shall [[go towards
    it|"switch"]].”{elif not spectacles.worn}“My spectacles flew off over my shoulder,” he said. “Into the stalls. I don't
    suppose you have such a thing as a light?”{elif reel == 2 and has_learnt(lionel, song_words)}“Then it only remains
    for me to [[spell it|"switch"]],” he said.{elif reel == 2 and padlock.studied}“The padlock wants a girl's name, out of
    the sing-song,” he said. “You wouldn't have the words up there?”{elif reel == 2}“I am coming to rescue you,” he said.
    “Which way is it?”{elif reel == 3 and circuit != 5}“Give me wind, Miss Marsh, and come and sit where you can hear,” he
    said.{elif reel == 3 and howling()}“I can't play against that pipe,” he said. “{if has_learnt(edie, culprit)}Vox Humana,
    middle C. The hatch is in the stalls.{else}Let me have a proper [[listen|"switch"]] to it, out front.{end}”{elif reel ==
    3}“Take a seat in the stalls,” he said, “and I'll [[begin|"switch"]].”{elif moth.confessed}“Fifty years in a button
    box,” he said. “Well, well.”{else}He talked about this and that, and kept looking at my pocket.{end}
  edie_chats: >-
    {if narrated("present")}“Don't talk,” she says, and takes my arm.{elif not raised and circuit == 9}“You've got
    current,” she said. “Pull your lever.”{elif not raised and has_learnt(edie, lift_number)}“Nine,” she said. “[[Leave it
    to me|"switch"]].”{elif not raised}“I need the number of that lift's
    circuit,” she said. “It'll be on the motor. Use your fingers.”{elif not spectacles.worn and pool.hidden}“If they're in the
    stalls, [[I'll find them|"switch"]] with the spot,” she said.{elif not spectacles.worn}“They're in the stalls,” she said.
    “Go where the light goes.”{elif reel == 2 and has_learnt(lionel, song_words)}“Mabel, Norah or Elsie,” she said. “You're
    the one who knows the tune.”{elif reel == 2 and padlock.studied}“The words are on the slides, in the rewind room,” she
    said. “I'd have to [[go and look|"switch"]].”{elif reel == 2}“It's the pass door, in the foyer,” she said.
    “He's put his padlock on it.”{elif reel == 3 and circuit != 5}“You'll want the blower,” she said. “That's
    [[my department|"switch"]].”{elif reel == 3 and howling()}“{if has_learnt(edie, culprit)}[[I'll|"switch"]] get through that
    hatch, if your tuner's book says what I'm looking for{else}You listen, and tell me which pipe it is{end},” she
    said.{elif reel == 3}“Six years I've watched you play,” she said. “I'd like to
    know if it's any good.”{elif cupboard.confessed}“You might have said,” she said.{else}“I left my coat in the rewind room,” she said. “I don't need it. Don't go
    up.”{end}

# Things that players try. A rule that only prints needs no code.
frames:
  - match: think
    say: >-
      {if narrated("present")}It's getting light, and the cleaners come at seven.{elif not connected}{if ringing}There was a
      telephone ringing in the pit, for Lionel to answer.{elif player ==
      edie}Somebody ought to ring down and see if he was alive.{else}I could only hope that someone would
      get in touch.{end}{elif not raised and circuit == 9}The lift had current, and Lionel had the lever.{elif not raised and
      has_learnt(edie, lift_number)}The lift was on circuit nine, and Edie had the switchboard.{elif not raised}The lift needed
      current, and only the motor knew from which circuit.{elif not spectacles.worn and not pool.hidden}The spectacles were
      in the pool of light, in the stalls, for Lionel to pick up.{elif not spectacles.worn}The spectacles were somewhere in
      the stalls. It would take a good light, and somebody to aim it.{elif reel == 2}There was still the pass door between
      us.{elif reel == 3}One tune, before they sold it: with the blower on, every pipe behaving, and both of us there to
      hear.{elif moth.confessed and cupboard.confessed}There was a fire door in the rewind room, and nobody had been through
      it.{else}{if not moth.confessed}There was the matter of the moth.{end} {if not cupboard.confessed}There was the matter of
      the cupboard.{end}{end}
  # A number by itself is a switch in the box, and news in the pit.
  - match: option anything
    if: here == box and player == edie or here == pit and connected and not raised
    before: |
      if here == box then try("put over number") else try("talk to edie") end
      done()
  - match: [sing, whistle]
    say: >-
      {if player == edie}I don't.{elif visible(padlock) and padlock.studied}I hummed it through, train whistle and all. It
      was no nearer to having words.{else}{The player} {give} a few bars of something.{style edie}Edie: Not now, Lionel.{end}{end}
  - match: shout
    if: narrated("past") and noun != other(player)
    before: |
      if audible(other(player)) then try("talk") done() end
      if contains([box, rewind_room], here) then done("You could have let off a cannon up there. It was soundproof.") end
      done("The Regal had eleven hundred plush seats, and they soaked it up like blotting paper.")
  - match: bow
    if: player == lionel and narrated("past")
    say: I bowed. It was what had got me into this.
  - match: sleep
    say: "{if player == edie}I've never slept through a picture yet.{else}I was only resting my eyes. Where had we got to?{end}"
  - match: wait
    if: narrated("past")
    say: >-
      {if player == edie}{one of}I gave it a minute.{or}I wound my watch.{or}Nothing happened. I'll leave that
      in.{at random}{else}{one of}I observed a bar's rest.{or}Time passed, {italic}largo{end}.{or}I waited,
      rather nobly.{at random}{end}
  - match: feel around
    if: here == pit
    before: try("look") done()
  - match: jump
    if: narrated("past")
    say: "{if player == edie}Not near the equipment.{else}I have been known to leave the bench, in the Tiger Rag.{end}"
  - match: dance
    if: narrated("past")
    say: "{if player == edie}Nobody had asked me.{else}Only from the ankles down, and on the pedals.{end}"
  - match: xyzzy
    say: Is that one of your computer words?
