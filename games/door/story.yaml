# A play for two, after the one in a 1999 description of an architecture for plays whose characters have
# "inner obstacles". The idea is that play's; the names and the prose are this project's, and model-written.
# This file is the stage and what the player can do. The characters are in cast.yaml, the things in the
# room in props.yaml, and what can be said to Mr Gault in talk.yaml.

story:
  title: The Door
  headline: A play for two, with no script
  author: the Lamplight authors
  blurb: >-
    Nell has a train to catch. Mr Gault has a painting to show her, and is standing in front of the door.
    Watch them fight it out, change their natures, or take her part. Five minutes.
  accent: "#2b5f75"
  ifid: 7AF8497E-F702-4E2F-B723-FD2817A9A449
  about: >-
    Neither character has a script. Each turn they behave as their feelings incline, say what best answers
    the last line, and make the move that serves them best. {@programme}
  credits: >-
    The situation, and the way that the characters decide, come from a play architecture described in 1999,
    whose hero wants a door and whose villain blocks it and talks of a painting. The prose is model-written.
  start: parlour
  intro: >-
    The curtain rises. Nell came only to return an umbrella, and that was three pots of tea ago. The last
    train goes at ten. She has got as far as her coat.

variables: {hero: nell}

messages:
  unanswered: "{if false}.{end}"
  wait.report: "{if actor == player}{if hero == player}{one of}You hold your tongue.{or}You study your gloves.{or}You let the silence run.{end}{else}[[The play goes on.|\"watch\"]]{end}{end}"
  threaten.report: >-
    {The actor} {one of}{lift} the umbrella by the wrong end{or}{bring} the umbrella down on the piano lid{or}{level}
    the umbrella at a china shepherdess{end}.
  programme: >-
    You can [[watch|"watch"]], or [[take Nell's part|"play Nell"]]. At any time you can make Nell
    [[trusting|"make Nell trusting"]] or [[wary|"make Nell wary"]], and Mr Gault [[lonely|"make Gault lonely"]]
    or [[vain|"make Gault vain"]].
  prompt: >-
    You might [[make for the door|"north"]], [[sidestep him|"sidestep Gault"]], [[talk to him|"talk to Gault"]],
    or do whatever else a desperate guest would.

rooms:
  parlour:
    name: Mr Gault's Parlour
    words: [house, room, stage, theatre]
    has: {width: 10, depth: 8}
    description: |
      A long room with too much furniture, most of it under dust sheets. The street door is at the north
      end. On the west wall, with the only good lamp turned on it, hangs a painting.

      {if hero == player}{@prompt}{else}{@programme}{end}
    exits:
      north: {to: street, door: street_door, one_way: true}
  street:
    name: The Street
    description: Wet cobbles, and a whistle from the direction of the station.
    allow: nouns  # the story ends on the step

things:
  street_door:
    name: street door
    words: [front, latch, exit]
    is: [door, scenery]
    has: {x: 6, y: 8}
    description: It is not even locked. That is the maddening thing.
    frames:
      - match: [open self, pull self, unlock self]
        before: try("go north") refuse()

functions:
  recast:
    takes: [person]
    do: |
      if not visible(person) then refuse("Her nature is your affair now.") end
      aside("{The person} {be} now {= personality(person)}.")

slots:
  her_nature: [trusting, wary]
  his_nature: [lonely, vain]
  natures:
    - grammar:
        - nell/her TEXT:her_nature and (mr) gault/him TEXT:his_nature
        - gault/him TEXT:his_nature and nell/her TEXT:her_nature
        - mr gault TEXT:his_nature and nell/her TEXT:her_nature
      value: a + " " + b

verbs:
  watch:
    grammar:
      - watch (the) (play/show/scene)
      - watch them (argue/fight)
      - watch/see what happens (next)
      - continue
      - go/carry on
      - let it/them/things play/fight (it) out
      - let them argue/fight/talk/continue
    phrasings: [next, more, then what, sit back, sit back and watch, carry/go on watching]
    means: try("wait")
  take_part:
    grammar: [play/be/become nell, play (the) hero, take (the) part, take nell's/her part]
    phrasings:
      - play/act as nell/her
      - take over (as/from/for) (nell)
      - take nell's/nells/her role/place/part
      - take/play the part/role of nell
      - switch/change to nell
      - swap (places) with nell
      - control/replace nell
      - join in
      - play/be (as) nell this time
      - can/may i play/try
      - let me play/try
      - get/go/climb on/onto (the) stage
    meta: true
    before: |
      if ending() then refuse("The curtain is down. You can [[restart|\"restart\"]].") end
      if hero == player then refuse("The part is yours already.") end
    do: |
      stand_at(player, place_of(nell))
      move(umbrella, player)
      move(coat, player)
      coat.worn = true
      remove(nell)
      hero = player
    report: You climb over the footlights. Nell hands you the coat and the umbrella, with some relief. {@prompt}
  make_trusting:
    grammar:
      - make nell/her trusting
      - make/let nell/her (be) (more) trusting/trustful/kind/friendly/nice/gullible
      - nell/she should be (more) trusting/trustful/kind/friendly/nice/gullible
    meta: true
    do: give_personality("trusting", nell) recast(nell)
  make_wary:
    grammar:
      - make nell/her wary
      - make/let nell/her (be) (more) wary/suspicious/cautious/distrustful/guarded
      - nell/she should be (more) wary/suspicious/cautious/distrustful/guarded
    meta: true
    do: give_personality("wary", nell) recast(nell)
  make_lonely:
    grammar:
      - make gault/him lonely
      - make/let (mr) gault/him (be) (more) lonely/lonesome/sad
      - gault/he should be (more) lonely/lonesome/sad
    meta: true
    do: give_personality("lonely", gault) recast(gault)
  make_vain:
    grammar:
      - make gault/him vain
      - make/let (mr) gault/him (be) (more) vain/proud/conceited/arrogant
      - gault/he should be (more) vain/proud/conceited/arrogant
    meta: true
    do: give_personality("vain", gault) recast(gault)
  make_both:
    grammar: ["make TEXT:natures"]
    meta: true
    do: |
      if contains(split(text, " "), "wary") then try("make nell wary") else try("make nell trusting") end
      if contains(split(text, " "), "vain") then try("make gault vain") else try("make gault lonely") end
  make_other:
    secret: true
    grammar:
      - make nell/her/gault/him TEXT
      - make mr gault TEXT
      - change their/her/his/nell's/gault's nature/natures/personality/personalities/mood/moods
      - make them TEXT
      - play/be/become (as) (mr) gault
      - play/be/become (as) (mr) gault instead
      - play/be/become (as) (mr) gault this time
    meta: true
    do: |
      if hero == player then default_reply() refuse("His nature can be [[lonely|\"make Gault lonely\"]] or [[vain|\"make Gault vain\"]]. The rest is up to you.") end
      refuse("That is more than the company has rehearsed. {@programme}")
  # What the prompt and the hints suggest, in the words that a guest would use for it.
  step_aside:
    extend: true
    grammar:
      - dodge/feint/sidestep (to) (the) (left/right)
      - step/go/move (to) (the) left/right
      - dodge/evade/avoid NOUN
      - crawl/duck/dive under/between/through his legs/arm
      - squeeze/sneak/duck/dart/run/walk/go/dash around/round/past/by NOUN
  small_talk:
    grammar:
      - bore NOUN
      - bore NOUN with/by/about TEXT
      - be boring/dull
      - make small talk
      - drone/ramble (on)
    report: >-
      {one of}You give him the times of the trains, with the changes.{or}You describe your aunt's kitchen, shelf by
      shelf.{or}You tell him what things used to cost.{cycling}
  ask_to_pass:
    grammar:
      - let me (get) past/pass/by/through/out/go/leave
      - get/move/step out of my/the way
      - excuse/pardon me
      - please step/stand/move aside/over
      - beg/plead/implore (with) NOUN
      - beg/plead
      - ask/tell/beg NOUN to move/budge (aside/over/away)
      - ask/tell/beg NOUN to step/stand aside
      - ask/tell/beg NOUN to let me go/leave/past/pass/out
      - ask/tell/beg NOUN to get/move out of my/the way
      - NOUN , (please) move/budge (aside/over)
      - NOUN , (please) step/stand aside
    phrasings: ["can/may/could i (please) go/leave/pass (now)", "can/could/would/will you (please) move/step/stand (aside/over)"]
    do: converse("answers.asking_to_pass")
  put_up_umbrella:
    grammar: [put up (the/my/his) umbrella, put (the/my/his) umbrella up]
    means: try("open umbrella")
  accept_tea:
    grammar: [one more cup (of) (tea), another cup (of) (tea), accept (the/more/some) tea]
    means: try("drink tea")
  promise_to_return:
    grammar:
      - come/be back (on) sunday/tomorrow
      - come/be back next week/sunday
      - i could/can/will/shall come back (on) sunday/tomorrow
      - see you (on/next) sunday
      - until/till sunday
      - i promise
    do: converse("parlour.promising")
  invite:
    grammar:
      - walk/see me to the station/train
      - walk/see me home
      - why don't/not you walk/see me to the station/train
      - come (with) (me) to the station
    means: try("ask gault about coming too")
  other_endings:
    meta: true
    grammar: [are/is there (any) other/more/another/different ending/endings, how many endings (are) (there)]
    report: There are five. He can be softened, frightened, lost in the painting, bored to sleep, or simply outrun.
  give_in:
    grammar: [stay (for) the night, stay over, give up/in]
    report: You think of the spare bed, and of breakfast, and of lunch. No.
  sham:
    grammar:
      - pretend to faint/swoon/collapse
      - pretend to be/feel ill/sick/faint/unwell
      - faint/swoon
      - fake/feign (an) illness
      - lie to NOUN
      - make (up) an excuse
    report: You were never any good at it. He waits politely until you have finished, and offers to make up the spare bed.
  point_away:
    grammar:
      - point behind/past NOUN
      - point
      - look behind you
      - look over there
      - create/make/cause (a) distraction/diversion
    means: try("point at painting")
  make_for_door:
    grammar:
      - make/run/dash/bolt/rush for it
      - make a run/dash/break/bolt for it
      - run/hurry/dash/rush/head/make/leave for/to (the/my) train/station
      - make/run/dash/bolt/rush/head for (the) (street/front) door/exit
      - catch (the/my) train
      - go (back) home
      - go/head/step/walk/run (out) in/into the rain/street/night
      - slip/sneak/creep/tiptoe/hurry/dash/rush/bolt out/outside/away/off
    means: try("go north")

frames:
  - match: clap
    if: actor == player and hero != player
    say: You clap. Neither of them looks round, but both stand a little straighter.
  - match: [listen, think about anything, ask anything about anything]
    if: actor == player and hero != player
    before: done("Nell has a train to catch, and Mr Gault does not want her to go. {@programme}")
  - match: anything
    if: actor == player and hero != player and not contains(["wait", "watch", "look", "examine", "read", "inventory"], verb)
    before: refuse("You are in the audience. To have a hand in this, [[take Nell's part|\"play Nell\"]].")
  # Only the hero's silence bores him, and not the audience's.
  - match: [wait, yawn, stop, bore anything]
    if: actor == player and hero == player
    after: gault.boredom = gault.boredom + 0.13
  - match: sit
    if: actor == player
    before: if hero == player then try("sit on chair") done() end
  - match: flee
    if: hero == player
    before: try("go north") done()
  - match: [go north, approach anything, sidestep anything, back away]
    if: actor == player
    before: end_talk()
  - match: go north
    if: actor == hero
    before: if actor != player and not beside(actor, street_door) then refuse() end
    instead: |
      move(actor, street)
      let mood = behaviour(gault)
      if mood == "relent" then
        finish("won", "He holds the door himself. “Sunday, then,” he says, not quite asking, and the umbrella
          goes out into the rain again, so that it will have to be brought back. Curtain.")
      elif mood == "cower" then
        finish("won", "The door bangs. The train will be caught, with minutes to spare. After a time Mr Gault
          comes out from behind the piano, and straightens a painting that was not crooked. Curtain.")
      elif mood == "gaze" then
        finish("won", "The latch hardly clicks. “And here, you see,” says Mr Gault to the empty room, perfectly
          happy, “the light comes round.” Curtain.")
      elif mood == "doze" then
        finish("won", "The door closes on a long, contented snore. He will tell people that it was a
          delightful evening. Curtain.")
      else
        finish("won", "A swerve, a flap of coat, and Mr Gault is guarding an open door. “Mind the step,” he
          says. Curtain.")
      end

hints:
  cast: {until: hero == player, say: ["{@programme}"]}
  past:
    say:
      - He stands there only while he feels like it. Pity, fright, boredom or the painting could each move him.
      - Talk to him about who painted it; or threaten him; or praise the painting; or give him nothing at all.
      - Once he has moved, keep going north before he recovers.
