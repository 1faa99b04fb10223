# Styles, pauses, chapters, alternatives and the status line.
story:
  title: The Reading Room
  start: library
  status: "{= here.name}, {if late}night{else}{italic}day{end}{end}"
  status_right: "{one of}Tick{or}Tock{cycling} {= moves}"
  allow: [nouns, undescribed, alike]
styles:
  ghost: [italic, blue]
  sign: [capitals, centred, red]
variables: {late: false, kept: "", chapter: 3}
functions:
  tip: {do: 'say("{first time}Candles can be lit.{end}")'}
rooms:
  library:
    name: Library
    description: "It is {italic}very{end} {bold}quiet{end} by the *{italic}old bell{end}*."
    exits: {north: porch}
  porch: {name: Porch, description: "{first time}Cold at first.{else}Cold still.{end}", exits: {south: library}}
kinds:
  candle:
    description: "{first time}New to you.{else}Seen before.{end}"
    frames: [{match: touch self, instead: 'say("Wax.") tip()'}]
people:
  ada: {name: Ada, is: [proper], location: library}
things:
  bell: {location: library, description: "{one of}Ting.{or}Tang.{or}Tong.{cycling}"}
  gong:
    location: library
    description: "{one of}Ting.{or}Tang.{or}Tong.{cycling}"
    frames:
      - {match: push self, instead: 'say("{first time}Boom.{else}Hum.{end}")'}
      - {match: pull self, instead: 'say("{first time}Boom.{else}Hum.{end}")'}
      - {match: touch self, instead: 'puzzled("{one of}Eh?{or}Pardon?{stopping}")'}
  clock: {location: library, description: "{one of}a{or}b{stopping} {one of}a{or}b{stopping}"}
  cards: {location: library, description: "{one of}Ace.{or}King.{or}Queen.{shuffled}"}
  die: {location: library, description: "{one of}One.{or}Two.{or}Three.{at random}"}
  red_candle: {name: red candle, like: candle, location: library}
  blue_candle: {name: blue candle, like: candle, location: library}
  box:
    location: library
    is: [container, openable]
    frames: [{match: open self, after: 'say("{one of}Creak.{or}Squeak.{stopping}")'}]
  coin: {location: library, is: [portable]}
  poem:
    location: library
    description: |
      It reads: {style verse}
      The curfew tolls the knell of parting day,
        The lowing herd wind slowly o'er the lea,
      The plowman homeward plods his weary way,

      And leaves the world to {italic}darkness{end} and to me.
      {end} So it ends.
  notice:
    location: library
    description: |
      {style sign}Silence <please>{end}
      {style quote}Books are {style ghost}not {style green bold}to{end} be{end} taken.

      Nor is the coin.{style right small}The Librarian{end}{end}
      {style fixed}A  1{end}
  paints:
    location: library
    is: [plural]
    description: >-
      {style red}Red{end}, {style orange}orange{end}, {style yellow}yellow{end}, {style green}green{end},
      {style teal}teal{end}, {style blue}blue{end}, {style purple}purple{end}, {style grey struck}grey{end}.
  diary:
    location: library
    description: 'It opens.{= pause()}It is {bold}yours{end}.{= chapter("Later")}Dust.'
    frames:
      - match: turn self
        instead: |
          say("You turn the page.")
          pause()
          pause()
          chapter("Chapter {= chapter}: The Bell")
          say("Night falls.")
          late = true
          pause()
          chapter()
          say("Morning.")
          pause()
verbs:
  bold: {grammar: [bold NOUN], report: "{if noun}{The actor} {bold} {the noun}.{end}"}
  comb: {grammar: [comb], report: "{The actor} {style} and {style up}. You {end}."}
dialogues:
  ada:
    hello: {start: ada, next: ask}
    ask:
      speaker: player
      label: "{one of}Ask{or}Ask again{stopping}"
      say: Well?
      next: answer
    answer: {speaker: ada, say: "{one of}{italic}Hush{end}.{or}I said hush.{stopping}", next: ask}
