# Questions that a command answers, and what to offer when only a thing is named. The words of a
# phrase must come in order, but others may come between them.

speech:
  what_it_says:
    as: inquiry
    weight: 15
    means: read NOUN
    words:
      - written/writing/printed/inscribed/scrawled/chalked/inscription/text/words/message NOUN
      - say/says/said on/in NOUN
      - what/what's/does/anything NOUN say/says/said/read/written

  what_is_under:
    as: inquiry
    weight: 15
    means: look under NOUN
    words: [what/what's/anything/something/is/are under/underneath/beneath/below NOUN]

  what_is_behind:
    as: inquiry
    weight: 15
    means: look behind NOUN
    words: [what/what's/anything/something/is/are behind NOUN]

  what_is_in:
    as: inquiry
    weight: 15
    means: look in NOUN
    words:
      - what/what's/anything/something/any/is/are in/inside NOUN
      - what/what's/does/has/is/are NOUN contain/contains/hold/holding/inside/in/empty/carrying
      - contents NOUN

  how_it_smells:
    as: inquiry
    weight: 15
    means: smell NOUN
    words: [what/how/does/do NOUN smell/smells]

  how_it_sounds:
    as: inquiry
    weight: 15
    means: listen to NOUN
    words: [what/how/does/do NOUN sound/sounds]

  what_smells:
    as: inquiry
    weight: 40
    means: smell
    words: [what/what's/do/can/any smell/smells]

  what_sounds:
    as: inquiry
    weight: 40
    means: listen
    words: [what/what's/any sound/sounds/noise/noises, what/do/can i hear]

  what_it_is_like:
    as: inquiry
    weight: 12
    means: examine NOUN
    words:
      - what/what's/who/who's/how/how's/is/are/does/do/has/anything/any/which/whose/isn't/more/if/whether NOUN (look) (like)
      - is/are/if/whether NOUN open/closed/shut/locked/unlocked/on/off/lit/broken/heavy/safe/edible/useful/important/ok
      - what/what's colour/color/kind/sort/size/shape/type NOUN
      - about NOUN

  where_it_is:
    as: inquiry
    weight: 12
    means: where is PLACE
    words:
      - where/where's PLACE
      - who has/took PLACE
      - how (do/can/would) (i/we) get/go to/into PLACE
      - which/what way PLACE
      - where (can/could/would/do) (i) find/get/put/leave/left PLACE

  what_is_elsewhere:
    as: inquiry
    weight: 60
    means: where is PLACE
    words: [which/what/what's/who/who's/is/are/does PLACE]

  who_you_are:
    as: inquiry
    weight: 40
    means: examine NOUN
    words: [who (are/r) you/u, what/what's (is) your/ur name, do i know you]

  how_you_are:
    as: inquiry
    weight: 40
    means: talk to NOUN
    words:
      - how (are/r) you/u (doing/feeling)
      - how's/how it/things going
      - are you ok/okay/alright/well/right
      - are you NOUN
      - what's/what up/wrong/matter
      - what are you doing

  saying_it_again:
    as: inquiry
    weight: 60
    means: talk to NOUN
    words: [what (do/did) you/u mean/say, say/repeat that/it (again), come again, go on, tell me more, anything else]

  what_i_have:
    as: inquiry
    weight: 60
    means: inventory
    words:
      - what/what's/anything/which (have/do/am) i/i'm/i've/we have/got/carrying/holding/wearing/own/brought/bring (on/with) (me)
      - what (did/have) i/i've picked/pick/collected/taken (up) (so) (far)
      - do/have/am i have/got/carrying/holding/wearing (anything) (on/with) (me)
      - inventory/pockets/pocket/belongings/possessions/inv (in)
      - what/what's/anything/check/show/list/see/view/open/search/examine/look/empty/turn (in/at/through/out) my inventory/pockets/pocket/belongings/possessions/stuff/things/items/bag/backpack/gear
      - show/list/check/see/view/open (me) (the) inventory/items
      - my stuff/things/items
      - what/what's/anything on/with me

  whether_i_have:
    as: inquiry
    weight: 10
    means: inventory
    words: [do/have i (still) have/got any/a/an/some]

  what_to_do:
    as: inquiry
    weight: 60
    means: hint
    words:
      - what/what's/where (am/do/should/shall/must/can) i/i'm/we supposed/meant/expected/need/have (to) (do/be/go) (doing)
      - what (do/should/shall/must) i/we do/try/doing (now/next/first)
      - what/what's to do (now/next)
      - what/what's now/next (step)
      - now/then what
      - what/what's/anything (else) left/remaining/remains (to) (do)
      - what/anything else (to/do/can/should) (i) do/try
      - how (do/can/should) i/we/to continue/proceed/progress/start/begin
      - don't/no/not know/idea/clue/sure what/where/how (i) (to/should/supposed/meant) (to) do/go/doing/next/start/proceed
      - i/i'm/am/we're/totally/completely/so/bit (am) stuck/lost/confused/stumped/clueless
      - hint/hints/clue/nudge/tip/tips/advice/pointer/pointers/suggestions/ideas
      - give/have/get/need/want/got/any/use (me) (a) hint/hints/clue/clues/nudge/tip/tips/advice/suggestions/ideas
      - where (do/should/shall) i/we start/begin
      - what/anything (am/have) i missing/missed

  what_it_is_for:
    as: inquiry
    weight: 60
    means: about
    words:
      - what/what's (is) goal/point/aim/objective/purpose/mission/quest/plot/story/task (of) (game/story)
      - what/what's (is) this/it/game/story (game/story) (all) about
      - what/what's (is) going/happening (on)
      - how (do/can) i/you/to win/finish/beat (game)
      - why (am) i here
      - who (are/r) you/u
      - who wrote/made/created (game/story)

  how_to_play:
    as: inquiry
    weight: 60
    means: help
    words:
      - how (do/does/can) i/you/this/it/to/game play/work/works/move (game)
      - what/which (can/do/should) i type/say/write/enter/do
      - what/which/list/show/any (me) commands/verbs/controls/options/instructions/rules/words (use/know/understand)
      - help/instructions (me) (out)
      - need/want/get/have/some help
      - don't understand/get (game)
      - never played (before)
      - i'm/am new

  where_to_go:
    as: inquiry
    weight: 60
    means: exits
    words:
      - where (else) (can/could/do/should/shall) i/we/to go/head/walk (from) (now/next)
      - which/what/any/are way/ways/direction/directions/exit/exits (can/do/should) (i) (go/take) (out)
      - where/where's/is (is) (the) exit/exits/way (out)
      - how (do/can) i/we get out
      - show/list (me) (the) exits/directions/ways

  what_is_here:
    as: inquiry
    weight: 60
    means: look
    words:
      - where (am/are) i/we
      - what/what's/who/who's/anything/anyone/anybody/is (can/do) (i) here/around/nearby/see (me)
      - what/what's/where/where's/describe (is) this/the place/room (look) (like)
      - look/see/check/explore/describe/glance/take/get/have (in) (my) around/round/surroundings/bearings/room/place/scene/view

  how_i_look:
    as: inquiry
    weight: 60
    means: examine me
    words: [what/how (do) i look (like), who (am) i, what/what's (is) my name/job, tell/know (me) about me/myself]

  how_i_am_doing:
    as: inquiry
    weight: 60
    means: score
    words:
      - what/what's/show/check (is) (my) score/progress
      - how many points
      - how (well/far) am i doing/along
      - am i winning

  what_the_time_is:
    as: inquiry
    weight: 60
    means: time
    words: [what/what's (is) (the) time, how late]

  offer_talking: {as: offer, means: talk to NOUN, words: NOUN}
  offer_examining: {as: offer, means: examine NOUN, words: NOUN}
  offer_taking: {as: offer, means: take NOUN, words: NOUN}
  offer_opening: {as: offer, means: open NOUN, words: NOUN}
  offer_entering: {as: offer, means: enter NOUN, words: NOUN}
  offer_going: {as: offer, means: go DIRECTION, words: DIRECTION}
  offer_visiting: {as: offer, means: go to PLACE, words: PLACE}
