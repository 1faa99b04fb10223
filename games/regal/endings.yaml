# Each teller has one fib, which only the other can bring out. The thing's name and words follow the telling.

attributes:
  confessed: {about: The tape has the truth about it.}

regions:
  # What never happened is told in the present tense.
  outdoors:
    frames:
      - match: kiss anything
        if: noun == other(player)
        say: >-
          {one of}There is a gap on the tape here, of about eleven seconds.{or}You might go and put the kettle on,
          dear.{stopping}
      - match: [touch anything, flirt, tell anything about anything, say anything]
        if: (noun == other(player) or not noun) and (not text or contains(text, "love"))
        say: >-
          {if player == edie}I take his arm. It's taken me fifty years to get up here, and I'm not wasting it.{else}I take her
          hand, and say it. It comes to three words, which is a record for me.{end}
      - match: [sit, sit on parapet]
        if: here == roof
        say: We sit on the parapet, on his tails, and look at it.
      - match: [sing, wish]
        say: "{if player == edie}I do, but not so as the tape can hear.{else}I do, under my breath. She says that it's about time.{end}"
      - match: [wait, stop]
        say: We stay a bit longer. There's a little tape left.

rooms:
  roof:
    name: Roof
    words: [rooftop]
    region: outdoors
    description: >-
      {if player == edie}We're above it. The fog comes up to the parapet and stops, dead level, all the way to the
      hills, with the moon on it and a few steeples sticking through. I've never seen anything so well
      lit.{else}Stars! And all London put away under an eiderdown of fog, with the moon on it, and here and there a
      steeple. I find that I have no remarks.{end} By the parapet, the fire escape goes down.
    exits:
      north: {refuse: "We've done indoors."}
      down: {to: alley, one_way: true}
    has:
      sound: "{if player == edie}He's humming.{else}Nothing at all, for the first time in my life; and then her breathing.{end}"
      smell: "Cold, and clean."
    frames:
      - match: [dance, dance with anything]
        say: Once round the water tank, to no music. Both our knees work.
      - match: [jump, jump over anything]
        refuse: There's a fire escape. That's the whole point.
  alley:
    name: Alley
    region: outdoors
    description: >-
      Fog again, and ten to seven. To the south is the High Street, and the first bus, and everywhere: we can go
      wherever we like. We always could. To the east is the stage door, and the cleaners will be expecting to find
      two people on the other side of it.
    exits:
      up: {refuse: "Once is all you get of that sort of thing."}
      south: {to: foyer, one_way: true}
      east: {to: stalls, one_way: true}
    frames:
      - match: [go east, go in, open way_in, unlock way_in, use moth, put moth in way_in, use way_in]
        before: |
          say(@ending_true)
          finish("won", "This is where we came in")
          done()
      - match: flee
        before: try("go south") done()
      - match: go south
        before: |
          say(@ending_away)
          finish("away", "Coming soon")
          done()

things:
  moth:
    is: [portable]
    printed_name: "{if self.confessed}stage-door key{end}"
    words: [label, brass, tag]
    words_if: [{words: [key], if: reel == 4 or self.studied}]
    description: >-
      {if self.confessed}Brass, with a label: {style fixed}L. FAIRWEATHER, PLEASE RETURN{end}. It lives in my button
      box.{else}It was about three inches long, and brass, with a label tied to it. Moths vary.{if self.studied} I've
      said it was a moth, and I'm the one with the microphone.{end}{end}
    frames:
      - match: read self
        if: not self.confessed
        say: "I did read the label, and I remember what it said. {if reel == 4}It's Lionel who ought to be [[shown it|\"show moth\"]].{else}It doesn't come into this part.{end}"
      - match: examine self
        after: self.studied = true
      - match: [show self, show self to anything, give self to anything, drop self, throw self]
        afar: true
        before: produce_moth() done()
      - match: take self
        if: reel == 4 and player == edie
        before: produce_moth() done()
      - match: take self
        if: player == lionel
        refuse: She is keeping it. She has kept it this long.
      - match: untie self
        refuse: It didn't seem to want to go anywhere.
      - match: [put self in anything, put self on anything]
        if: second != way_in and second != stage_door
        refuse: It {tense stays} in my pocket.
  cupboard:
    like: detail
    location: rewind_room
    printed_name: "{if self.confessed}fire door{end}"
    words_if: [{words: [door, bar, sign, draught, fire, exit, bus], if: player == lionel or self.confessed}, {words: [escape, roof], if: self.confessed}]
    mere_words: [bar, sign, draught, buses, bus]
    description: >-
      {if self.confessed}Every projection box had to have one, by law.{elif player == edie}It was a cupboard.{else}It was the only
      cupboard I ever met with a draught under it, and a bar across it, and a sign that said {style capitals}Push Bar To
      Open{end}.{end}
    has: {sound: "{if player == edie}Cupboards don't make a noise.{else}There was a bus in it, a long way down, in low gear.{end}"}
    frames:
      - match: [push self, open self, pull self, enter self, search self, use self, climb self]
        before: open_cupboard() done()
      - match: approach self
        if: self.confessed
        before: open_cupboard() done()

  # Roof
  night: {like: detail, location: roof, name: sky, words: [moon, stars, star, sunrise, dawn, moonlight], description: "It's been up here the whole time, apparently."}
  view: {like: detail, location: roof, name: fog, words: [view, city, london, hills, steeples, steeple, eiderdown, church, flats, house], mere_words: [mother], description: "From on top, it's white. Somewhere under it are a church, two flats, a house, and your mother."}
  water_tank: {like: detail, location: roof, words: [ice], description: "There's ice on it, with the moon in the ice."}
  roof_door: {like: detail, location: roof, name: fire door, words: [cupboard], has: {leads: "north"}, description: "From this side, nobody could take it for a cupboard."}
  parapet: {like: detail, location: roof, words: [edge], mere_words: [warehouse], description: "It's a carpet warehouse now. But it isn't yet."}
  fire_escape:
    like: detail
    location: roof
    words: [ladder, steps, alley, home]
    mere_words: [door]
    has: {leads: "down"}
    description: It goes down into the fog, and comes out in the alley by the stage door.
    frames:
      - match: take self
        before: try("go down") done()

  # Alley
  way_in: {like: detail, location: alley, name: stage door, words: [lock, keyhole], has: {leads: "east"}, description: "It has a keyhole about the size of a moth."}
  high_street:
    like: detail
    location: alley
    name: High Street
    words: [bus, first, road, everywhere, man, home]
    has: {leads: "south"}
    description: A 159 is creeping along the High Street, with a man walking in front.
    frames:
      - match: take self
        before: try("go south") done()
  alley_fog: {like: detail, location: alley, name: fog, description: "It's just as we left it."}
  alley_ladder: {like: detail, location: alley, name: fire escape, words: [ladder, steps], has: {leads: "up"}, description: "It goes up into the fog, and you'd never guess."}

verbs:
  own_up:
    grammar:
      - confess/admit (it/everything/all)
      - own up
      - come clean
      - out with it
      - go on (,) say it
      - tell (him/her/lionel/edie/me/us) (the) (whole/real) truth/story
      - tell (him/her/lionel/edie/me/us) (the) (whole/real) truth/story about/of (the/that/her) moth/cupboard/key/door
      - what really happened
      - what about (the/that) cupboard/moth
      - tell me/us about (the/that) cupboard/moth
    phrasings: [what (small) points]
    do: |
      if reel < 4 then refuse("Every word of this is just as we have always told it.") end
      if player == edie and moth.confessed or player == lionel and cupboard.confessed then
        refuse("I've said my piece.{if not moth.confessed or not cupboard.confessed} It's [[somebody else's turn|\"switch\"]].{end}")
      end
      if player == edie and typed("cupboard") then refuse(@her_cupboard) end
      if player == lionel and (typed("moth") or typed("key")) then refuse(@his_moth) end
      if player == edie then produce_moth() elif here == rewind_room then open_cupboard() else refuse(@cupboard_first) end
  doubt_moth:
    grammar:
      - that's/it's not a moth
      - that/it is/was not a moth
      - that/it isn't/wasn't a moth
      - that's/it's a key (,) (isn't/wasn't) (it)
      - that/it is/was a key (,) (isn't/wasn't) (it)
      - is/was it/that (really) a key/moth
      - what is/was it really
    do: |
      if not location(moth) then default_reply() refuse("You're getting ahead of us, dear.") end
      if moth.confessed then refuse("It's a key. We've been into that.") end
      if reel == 4 then try("own up") return end
      say("{if player == edie}It was a moth. Ask your grandfather.{style lionel}Lionel: Unquestionably a moth.{end}{else}I have always understood it to be a moth.{end}")
  wind_back:
    meta: true
    grammar: [wind/rewind (it) back, wind/rewind (back) (the) tape (back), rewind]
    do: reword("undo")
  stop_tape:
    grammar:
      - stop/end (the) (tape) tape/recording/recorder/story
      - switch/turn off (the) tape/recorder
    drastic: true
    before: if like(here, outdoors) then refuse("Not yet. You can't leave us out here.") end
    do: |
      ask_yes_no("That will end the story. Do you stop the tape?", "stop_or_go_on")
      allow_no_answer()

functions:
  stop_or_go_on:
    takes: [stop]
    do: |
      if stop and not tune then
        say(@ending_early)
        finish("interval", "Intermission")
      elif stop then
        say(@ending_usual)
        finish("usual", "The version that we tell")
      elif tune and reel == 3 then
        say(@tape_runs_on)
        next_reel()
        say(@last_reel)
        cupboard.familiar = true
        move(edie, here)
        keep_together()
      else
        say("Then where were we?")
      end

  produce_moth:
    do: |
      if moth.confessed then refuse("I'm keeping it. I've kept it this long.") end
      if reel < 4 then refuse("I kept it in my pocket. That's how the story goes.") end
      if distant(lionel) then refuse("It was Lionel who ought to see it.") end
      moth.confessed = true
      say(@moth_confession)
      open_the_roof()

  open_cupboard:
    do: |
      if cupboard.confessed then
        try("go south")
      elif player == edie then
        refuse(@her_cupboard)
      elif reel < 4 then
        refuse("One does not open a lady's cupboard. Not in the version that we tell.")
      else
        cupboard.confessed = true
        say(@cupboard_confession)
        open_the_roof()
      end

  open_the_roof:
    do: |
      if moth.confessed and cupboard.confessed then
        set_exit(rewind_room, "south", roof)
        paragraph()
        say(@both_confessed)
      end

frames:
  - match: [tell lionel about anything, accuse lionel of anything]
    if: reel == 4 and player == edie and not moth.confessed and text and match(text, moth)
    before: produce_moth() done()
  - match: tell edie about anything
    if: reel == 4 and player == lionel and not cupboard.confessed and text and contains(text, "cupboard")
    before: try("own up") done()
  - match: go south
    if: here == rewind_room and moth.confessed and cupboard.confessed and actor == player
    before: |
      say(@onto_the_roof)
      pause()
      narrate("first", "present")

messages:
  her_cupboard: "There was nothing in it.{if reel == 4} If anybody says different, he can [[say so himself|\"switch\"]].{end}"
  his_moth: "The moth is in your grandmother's pocket. It is for [[her|\"switch\"]] to bring it out."
  cupboard_first: >-
    I should like to be standing in front of that cupboard when I say it. It was in the
    [[rewind room|"go to the rewind room"]], east of the projection box.
  usual_end: |
    And at seven the cleaners came and let us out, and we were married in June. And that is the story of how we were locked in the Regal.

    {style edie}Edie: With no way out.{end}

    None whatever. That is where we generally stop.

    {style label}There is a good deal of tape left. Neither of them is looking at the other.{end}
  tape_runs_on: |
    You've left it running.

    {style edie}Edie: That child always did read the credits.{end}
  last_reel: |
    Well. There were some hours to fill before seven, and we walked about the building together. I suppose that there may be one or two small points on which the account could be improved.

    {style edie}Edie: I could say something about that moth, if I had the microphone.{end}

    And I could say something about a cupboard.
  moth_confession: |
    I didn't show him, that night. I'm showing him now. Pass me my button box, dear. There.

    {style lionel}Lionel: Ah.{end}

    That's a stage-door key. That's his name on the label. He could have gone home whenever he liked.

    {style lionel}Lionel: I had it in my hand. I heard Pocock putting the chain on, and I hadn't heard the stairs. Forty-one steps, every night, and that night none. I thought, whoever that is up there will be all alone. And then I thought, a man with a key would simply go for a policeman, and be thanked, and that would be that. So I posted it through the grille, and sat down, and took a bow. You've had it for fifty years?{end}

    It's the nicest thing anybody ever gave me.
  cupboard_confession: |
    I did not open it, that night. I stood in front of it with a draught round my ankles, and read the sign, and I asked her what it was, and she said, “A cupboard.” I should like to push the bar now, if nobody minds.

    It is a fire door. It leads to the roof, and a perfectly good fire escape.

    {style edie}Edie: I had one arm in my coat. I only went back to look through the port, the way you do, and there he was, bowing to nobody. And then he went down the hole. Well, I could have gone for a policeman. But then it would have been the policeman who rang him up. You've known all along?{end}

    My love, there was a bus in it.
  not_until_the_moth: "{style edie}Edie: Oh, no. If we're having my cupboard, we're having his moth first. Give me that microphone.{end}"
  both_confessed: |
    So nobody was locked in at all.

    {style label}Somebody blows their nose.{end}

    It seems a waste of a fire door. It was just there, south of the rewind room, and we never went through it.
  onto_the_roof: |
    Now, this didn't happen. We couldn't go up on the roof, because it was a cupboard. So I can't tell you that we did.

    I'll have to tell you that we do.
  ending_early: |
    Quite right, it's nearly time for the news. We'll do the rest another day.

    {style label}The remainder of the tape is part of a gardening programme.{end}
  ending_usual: |
    {if moth.confessed or cupboard.confessed}Perhaps that's enough truth for one afternoon. Play them the first part.{else}There. That's just how it was.{end}

    {style label}The tape is played at the party, and everybody says that it is just how they have always heard it. During the applause, Gran is seen to feel for something in her cardigan pocket, and Grandad to glance at the fire exit.{end}
  ending_away: |
    We get the bus. We sit upstairs at the front, where you can't see anything, and go to the end of the line; and the cleaners find nobody, and there is no story at all.

    {style lionel}Lionel: Then what do we tell people, for fifty years?{end}

    {style edie}Edie: That we met at work.{end}

    {style lionel}Lionel: Good God. Wind it back, child.{end}
  ending_true: |
    {style edie}Edie: Well, it'd spoil the story if we weren't there.{end}

    {style lionel}Lionel: Have you such a thing as a moth?{end}

    It turns very sweetly, considering. We wipe our feet, and pull the stage door to behind us, and listen to it lock.

    You won't remember, but the pictures used to run all day without a break. You went in whenever you got there, in the middle, and saw the end, and stayed on for the beginning. And when it came round to a bit that you knew, you nudged whoever you were with, and you said—

    {style label}The tape runs out.{end}
