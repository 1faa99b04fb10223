# What is in the parlour, and what Mr Gault says is in it. A frame that names a thing runs ahead of the one
# that keeps the audience in its seat, so these ask whether the player is on the stage.

kinds:
  prop:
    is: [scenery]
    frames:
      - match: take self
        if: hero == player
        refuse: It would be one more thing to bring back.
  # Admiring any part of the painting is admiring the painting.
  painted:
    is: [scenery, unlinked]
    allow: nouns
    frames:
      - match: [praise self, point at self, love self]
        if: hero == player
        before: try("praise painting") done()
      - match: [attack self, insult self]
        if: hero == player
        before: try("insult painting") done()
      - match: approach self
        if: hero == player
        before: try("examine self") done()
      - match: [take self, touch self]
        if: hero == player
        refuse: “Not with the fingers,” says Mr Gault.

things:
  painting:
    words: [picture, canvas, harbour, harbor, frame, art, artwork, brushwork, mud, nets, tide, bollard, customs, pear, wood]
    location: parlour
    is: [scenery]
    has: {x: 0, y: 3, inscription: "“Ada Gault”, very small, in the mud."}
    description: >-
      A harbour at low tide, and rather good. One corner is bare canvas, with a boat pencilled in. It is
      signed “Ada Gault”.
    frames:
      - match: [praise self, point at self, love self]
        instead: |
          say("{one of}“That sky,” you say, looking past him. “Has it always had that green in it?”{or}“And the
            light on the mud,” you say. “One would have to stand quite close, I suppose.”{cycling}")
      - match: examine self
        if: hero == player and typed("admire")
        before: try("praise painting") done()
      - match: [attack self, insult self, threaten self]
        instead: |
          say("You tell him what you would like to do to it, and with what. He goes grey.")
          gault.fear = gault.fear + 0.45
          gault.empathy = gault.empathy - 0.4
      - match: buy self
        if: hero == player
        before: try("ask gault about buy") done()
      - match: take self
        if: hero == player
        refuse: It is four feet wide, and he would come with it.
  sky:
    like: painted
    words: [glazes, glaze, clouds, green, grey]
    location: parlour
    description: Grey, until you have looked for a moment. Then there is green in it.
  thumbprint:
    like: painted
    words: [thumb, print, fingerprint]
    location: parlour
    description: A small one, high up in the sky, doing duty as a cloud.
  gull:
    like: painted
    words: [seagull, bird]
    location: parlour
    description: One stroke of white, over the customs house. It is getting away.
  boat:
    like: painted
    words: [boats, corner, little, last, pencil, pencilled, unfinished, bare, sketch]
    location: parlour
    description: Six or seven pencil lines on bare canvas. The harbour has left room for it.
  signature:
    like: painted
    location: parlour
    description: “Ada Gault”, very small, in the mud.

  umbrella:
    words: [brass, duck, handle, brolly]
    location: nell
    is: [portable]
    description: His, with a brass duck for a handle. He has so far avoided taking it back.
    frames:
      - match: give self to gault
        instead: say("He puts his hands behind him. If he takes it, you will have no reason to come again.")
      - match: [open self, lift self]
        if: hero == player
        refuse: Indoors? Your luck is bad enough.
      - match: [wave self, swing self, throw self at gault]
        if: held(self)
        before: try("threaten gault") done()
  coat:
    words: [button, buttons, gloves, glove]
    location: nell
    is: [portable, wearable, worn]
    description: Grey, with gloves to match. It took forty minutes to get as far as this.
    frames:
      - match: take off self
        if: hero == player
        refuse: It took you forty minutes to get into it. He would have it on a hanger in a moment.
  slippers:
    name: carpet slippers
    words: [slipper]
    location: gault
    is: [scenery, plural, part]
    mere_words: [sideways]
    description: Tartan, and worn through at the edges from going sideways.

  furniture:
    like: prop
    location: parlour
    words: [dust, sheets, sheet, covers, dustsheets, table, sofa]
    is: [quantity]
    description: Two of everything, and one of each in use.
    frames:
      - match: [look under self, search self, take self, pull self, lift self, open self]
        if: hero == player
        say: You lift the corner of a sheet. It is a lady's work table, with the needle still in the work. You put the corner back.
  chair:
    like: prop
    location: parlour
    words: [chairs, armchair]
    description: The one that he keeps for visitors. It is low, soft, and very hard to get out of.
    frames:
      - match: [enter self]
        if: hero == player
        refuse: You sat down at four o'clock, and look what came of it.
  piano:
    like: prop
    location: parlour
    words: [lid, keys]
    description: An upright, with the lid down. It hums when anyone raises their voice.
    frames:
      - match: [play self, open self]
        if: hero == player
        say: You try one note. Mr Gault looks so hopeful that you shut the lid.
  lamp:
    like: prop
    location: parlour
    words: [good, light, lights]
    mere_words: [makes]
    description: It is turned on the painting. The company makes do with what is left over.
    frames:
      - match: [switch off self, extinguish self, switch self, flip self, attack self]
        if: hero == player
        refuse: He knows this room in the dark, and you do not.
      - match: switch on self
        if: hero == player
        refuse: It is never off.
  shepherdess:
    like: prop
    location: parlour
    name: china shepherdess
    words: [ornament, figurine, figure]
    description: She simpers on top of the piano, very near the edge.
    frames:
      - match: [attack self, threaten self, throw self, push self, take self]
        if: hero == player
        before: |
          say("You move her an inch nearer the edge, and look at him.")
          gault.fear = gault.fear + 0.3
          gault.empathy = gault.empathy - 0.2
          done()
  clock:
    like: prop
    location: parlour
    words: [mantelpiece]
    description: It says five to ten, but it is fast. By how much, only Mr Gault knows.
    has: {sound: "It is a very loud clock."}
    frames:
      - match: [set self, wind self, reset self, turn self, drop self]
        if: hero == player
        refuse: It is not the clock that the railway goes by.
  tea:
    like: prop
    location: parlour
    words: [pot, pots, teapot, cup, cups, teacup, saucer]
    is: [quantity]
    description: The fourth pot. It is the colour of a violin.
    frames:
      - match: [pour self on anything, throw self, attack self, empty self]
        if: hero == player
        refuse: He would only make another pot.
      - match: [drink self, taste self, take self, pour self]
        if: hero == player and not second
        say: "{first time}You drink a tenth cup, standing up. He watches it all the way down.{else}There is simply no more room.{end}"
  cake:
    like: prop
    location: parlour
    name: seed cake
    is: [unlinked]
    description: Half of one, behind the teapot. It has been there since Easter.
    frames:
      - match: [eat self, taste self, take self, cut self]
        if: hero == player
        refuse: You tried it at five o'clock, and have some of it with you still.
  spoons:
    like: prop
    location: parlour
    words: [spoon, teaspoons, silver]
    is: [plural, unlinked]
    mere_words: [apostles]
    description: Twelve apostles. Ten of them have not been out for years.
    frames:
      - match: take self
        if: hero == player
        refuse: It is not spoons that you want.
  barometer:
    like: prop
    location: parlour
    is: [unlinked]
    mere_words: [pin]
    description: It stands at Much Rain. There is a pin in it, to see that it does.
    frames:
      - match: knock self
        if: hero == player
        say: The needle strains towards Fair, and the pin holds.
  cards:
    like: prop
    location: parlour
    name: pack of cards
    words: [card, deck, whist, rummy, cribbage]
    is: [unlinked]
    mere_words: [patience]
    description: Forty-six of them, laid out for a patience that cannot come out.
    frames:
      - match: [play self, take self, sort self]
        if: hero == player
        refuse: He would want the best of three, and then the best of five.
  window:
    like: prop
    location: parlour
    words: [windows, curtains]
    is: [unlinked]
    description: Painted shut, with the rain running down outside.
    frames:
      - match: [open self, enter self, climb self, attack self]
        if: hero == player
        refuse: It was painted shut years ago. It will have to be the door.
      - match: [look through self, search self]
        if: hero == player
        say: Rain, and a long way off the lights of the station.
  rain:
    like: prop
    location: parlour
    words: [weather]
    is: [quantity, unlinked]
    description: It is outside, and looks delightful.
    has: {sound: "Rain is drumming on the street door."}
