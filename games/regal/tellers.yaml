# The two narrators. Each has their own place, belongings, map and voice.

relations:
  married: {type: couples, pairs: {edie: lionel}}

# The player hears both accounts, but a teller can act only on what they knew that night. The extension in
# knowledge/ keeps each one's facts, and `confer` passes them on.
attributes:
  telling: {default: nothing, about: The scene in which a fact is passed on.}

kinds:
  teller:
    like: person
    is: [proper]
    senses:
      # Each can always speak of the other, and of the recorder, which is fifty years away.
      - {of: other(self), by: name}
      - {of: recorder, by: sight, unlisted: true}
    frames:
      - match: examine self
        if: distant(self) and not visible(self)
        say: "{if self == edie and reel < 3}I had never seen her. I knew her as a warmth on the back of the neck.{else}I couldn't see {them self} from there.{end}"
      - match: [talk to self, ask self about anything, tell self about anything, greet self]
        if: self != player and not audible(self)
        refuse: >-
          We couldn't hear each other. {if not connected}It would have to be the house telephone.{else}There
          were telephones in the box, in the foyer and on the organ, and we each had to be by one.{end}
      - match: [talk to self, ask self about anything, tell self about anything, greet self]
        if: self != player and audible(self) and news()
        before: confer() done()
      - match: [talk to self, greet self]
        if: self != player and audible(self) and not news()
        say: "{if self == lionel}{@lionel_chats}{else}{@edie_chats}{end}"
      - match: tell self to anything
        if: self != player
        refuse: "{The self} will want to tell that part {themselves self}. You'd better [[pass the microphone|\"switch\"]]."
      - match: [kiss self, dance with self]
        if: self != player and narrated("past")
        afar: true
        refuse: "{if player == edie}We hadn't been properly introduced.{else}I thought of it. I may say that I thought of little else.{end}"
      - match: attack self
        afar: true
        refuse: Not in fifty years, though there was a holiday in Tenby.

people:
  edie:
    like: teller
    name: Edie
    words: [edith, miss, marsh, gran, grandmother, projectionist, woman, overall, smut]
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
    words: [mr, fairweather, grandad, grandfather, organist, man, head, tails, tailcoat]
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

verbs:
  hand_over:
    grammar:
      - switch/swap
      - switch/swap/change narrator/narrators/teller/tellers/over/sides
      - pass/hand (over) (the) microphone/mic
      - be/become edie/lionel/gran/grandad
      - switch/swap/change to edie/lionel/gran/grandad
    phrasings: [edie/lionel/gran/grandad]   # as grammar, it would take the name from EDIE, WAIT
    offer: true
    before: |
      if player == edie and (typed("edie") or typed("gran")) or player == lionel and (typed("lionel") or typed("grandad")) then
        refuse("I {italic}am{end} telling it.")
      end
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
    about: The facts that only one of them knows.
    do: return [for x in every(fact) if has_learnt(edie, x) != has_learnt(lionel, x)]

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
  ask.idle: "{if narrated('present')}It can wait.{elif noun == player}I knew what I thought.{elif noun == edie}She said that she couldn't tell me.{else}He talked for some time, but he didn't know.{end}{@topics.hint}"
  tell.idle: "{if narrated('present')}It can wait.{elif noun == player}I knew that already.{elif noun == edie}“Is that so,” she said.{else}“How extraordinary,” he said.{end}"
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
    {if narrated("present")}“Warm enough?” he says. He has said it every night since.{elif not raised}“Don't hurry on
    my account,” he said. “There's a sort of {italic}motor{end} down here, for company.”{elif not
    spectacles.worn}“They flew off over my shoulder,” he said. “Into the stalls. I don't suppose you have such a
    thing as a light?”{elif reel == 2}“I am coming to rescue you,” he said. “Which way is it?”{elif reel ==
    3}“Give me wind, Miss Marsh, and come and sit where you can hear,” he said.{elif moth.confessed}“Fifty years in a button box,” he said. “Well, well.”{else}He talked about
    this and that, and kept looking at my pocket.{end}
  edie_chats: >-
    {if narrated("present")}“Don't talk,” she says, and takes my arm.{elif not raised}“I need the number of that lift's
    circuit,” she said. “It'll be on the motor. Use your fingers.”{elif not spectacles.worn}“Stay where I can see
    you,” she said, “and go where the light goes.”{elif reel == 2}“It's the pass door, in the foyer,” she said.
    “He's put his padlock on it.”{elif reel == 3}“Six years I've watched you play,” she said. “I'd like to
    know if it's any good.”{elif cupboard.confessed}“You might have said,” she said.{else}“I left my coat in the rewind room,” she said. “I don't need it. Don't go
    up.”{end}

# Things that players try. A rule that only prints needs no code.
frames:
  - match: think
    say: >-
      {if narrated("present")}It's getting light, and the cleaners come at seven.{elif not connected}{if player ==
      edie}Somebody ought to ring down and see if he was alive.{else}I could only hope that someone would
      get in touch.{end}{elif not raised}The lift needed current, and only the motor knew from which
      circuit.{elif not spectacles.worn}The spectacles were somewhere in the stalls. It would take a good light,
      and somebody to aim it.{elif reel == 2}There was still the pass door between us.{elif reel == 3}One tune,
      before they sold it: with the blower on, every pipe behaving, and both of us there to hear.{else}{if not
      moth.confessed}There was the matter of the moth.{end} {if not cupboard.confessed}There was the matter of
      the cupboard.{end}{end}
  - match: [sing, whistle]
    say: "{if player == edie}I don't.{else}{The player} {give} a few bars of something.{style edie}Edie: Not now, Lionel.{end}{end}"
  - match: shout
    if: narrated("past")
    say: The Regal had eleven hundred plush seats, and they soaked it up like blotting paper.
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
