# Where We Came In. The prose is this project's own, and model-written.
#
# The files can be read in any order, but this one is easiest:
#
#   story.yaml        the facts, the styles, the status line, and what the story remembers
#   tellers.yaml      two narrators, changing between them, and what each of them knows
#   upstairs.yaml     Edie's rooms: a window, a telephone, a table, and a question of a number
#   downstairs.yaml   Lionel's rooms: an exit that appears, and questions of a text and a choice
#   endings.yaml      two fibs, a change of tense, and the endings
#   talk.yaml         what they can ask each other
#   mentioned.yaml    what is spoken of, and is not there
#   hints.yaml        a ladder of hints for every puzzle
#   knowledge/        one of the extensions that come with Lamplight, unchanged
#
# They give away every answer, so play first.

story:
  title: Where We Came In
  headline: A disagreement in four reels
  author: the Lamplight authors
  blurb: >-
    In the great fog of 1952, a projectionist and an organist were locked in a cinema overnight. She had
    never heard him play, and he had never seen her face. They have been telling the story for fifty
    years, and it is time that somebody checked it. About half an hour, with hints, and no way to get stuck.
  cover: cover
  accent: "#8c2f39"
  ifid: B659A4DC-D0E8-4A7A-BF5A-63AF61FA23C5
  version: "1"
  # The library's own sentences follow these three keys. The story's prose is simply written to match.
  player: edie
  person: first
  tense: past
  status_right: "{= player.name}, reel {= reel}"
  intro: |
    {style label}Side A. Gran and Grandad, for the golden wedding. How they met.{end}

    Is it going round? Then I'll start, because your grandfather takes ten minutes to get through the weather.

    It was Saturday the sixth of December 1952, and the fog had got into the Regal so badly that you couldn't see the picture from the stalls. Mr Pocock sent the house home, chained the doors, turned off the mains and went for his bus. He forgot two of us. I was the projectionist. The other was the organist, and in six years I had seen nothing of him but the back of his head.

    {style lionel}Lionel: It was a fog like the breath of some vast and sorrowing—{end}

    You'll get your turn. So there we were, locked in, with no way out. That's the important thing.

    {style lionel}Lionel: None whatever.{end}
  setup: |
    chapter(reels[1])
    aside("You are holding the microphone. [[Switch|\"switch\"]] passes it to the other teller, at any time.")
  about: >-
    Your grandparents are telling you how they met, and you prompt them: whatever you type is what the
    teller did next. [[Switch|"switch"]] passes the microphone. Edie notices what things look like, and
    Lionel what they sound like, so it is worth having both [[examine|"examine me"]] a thing or
    [[listen|"listen"]]. Neither can act on what only the other knew, until they have had a
    [[talk|"talk"]]. [[Recall|"recall"]] lists what the teller had found out, and you can have one ask the other
    about a subject.


    There is no clock, and nothing can spoil your chances. [[Think|"think"]] says what the teller had in
    mind, and [[hint|"hint"]] begins gently. The story ends early if you [[stop the tape|"stop the tape"]].
  credits: >-
    By the Lamplight authors. The story, its songs and its code are model-written, and its cover
    model-drawn. The Regal and its people are invented. The fog was real, and did get into cinemas.

pictures:
  cover:
    file: art/cover.png
    alt: From a small high window, a woman aims a spotlight across a dark cinema at the back of an organist.

styles:
  # Whoever does not have the microphone interrupts. The name is in the words too, since not every
  # player sees colours.
  edie: [quote, italic, teal]
  lionel: [quote, italic, orange]
  label: [centred, sans, small]
  song: [verse, italic]

variables:
  reel: 1
  reels: ["Reel One: The Pit", "Reel Two: The Padlock", "Reel Three: The Voice", "Reel Four: The Moth"]
  circuit: 0          # the one switch that is on, or 0
  ringing: false      # Edie has wound the telephone, and Lionel has not answered
  connected: false    # he has, and the line stays open
  raised: false       # the organ is up
  tune: nothing       # what he played: a row of the table `tunes`

functions:
  next_reel:
    do: |
      reel = reel + 1
      pause()
      chapter(reels[reel])

kinds:
  # Whatever the prose mentions should answer to EXAMINE. These keep that to a line or two apiece.
  # Nouns that are only figures of speech are listed under `mere_words`, so that `check` passes them.
  detail:
    is: [scenery]
    frames:
      - match: take self
        refuse: >-
          {if narrated("present")}Better leave it as we find it.{elif player == edie}{one of}That wasn't going anywhere.{or}I left it be. I'd only have had to sign
          for it.{cycling}{else}{one of}I never lift things. One has to think of the hands.{or}I left it to
          posterity.{cycling}{end}
  details: {like: detail, is: [plural]}

regions:
  indoors:
    backdrops: [fog, gaslight]
    words: [indoors]
    is: [familiar]   # they have both worked here for years
    has: {smell: "{if player == edie}Soot and orange peel.{else}Wet coats, and the ghosts of ten thousand cigarettes.{end}"}

things:
  fog:
    like: detail
    is: [quantity]
    words: [smog, air, weather, haze, mark]
    mere_words: [collar]
    description: >-
      {if player == edie}Yellow. It left a mark on your collar.{else}{first time}It was a fog like the breath of
      some vast and sorrowing beast, which had lain down across London to—
      {style edie}Edie: It's only a ninety-minute tape.{end}{else}It was foggy.{end}{end}
  gaslight:
    like: detail
    words: [gas, gaslights, bracket, brackets, flame]
    frames:
      - match: [burn self, switch on self, turn self]
        refuse: It was lit already, and that was as high as it went.
    description: >-
      {if here == pit and not raised}None of it reached me down there.{else}Every cinema had gas, in case the
      electric failed. It gave about enough light to panic by.{end}
