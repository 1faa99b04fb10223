# Other ways of saying where to go: words that stand for a verb of going, and idioms.

speech:
  going:
    as: verb
    means: go
    words:
      - head/walk/run/come/move/step/wander/stroll/trudge/plod/amble/saunter/trot/jog/hurry/rush/dash/race/scurry/scoot
      - pop/nip/venture/proceed/continue/travel/march/hike/stride/tiptoe/sneak/creep/scramble/clamber/mosey/return/back
      - barge/storm/limp/stumble/stagger/slink/sidle/shuffle/stomp/sprint/dart/hobble/scamper/scuttle/tramp/traipse/troop
      - strut/swagger/breeze/whizz/hasten/slither/wriggle/totter/lurch/flounce/meander/ramble/trek/retreat
      - carry/press/push/keep/move/crack/go on/going
      - go/head/walk/get home
      - keep walking/heading/moving/climbing
      - make/find/feel/grope/pick/work my/our way
      - set/head off/out
      - take/get/bring me/us
      - take a walk/stroll/trip
      - get going/moving/back/over

  visiting:
    as: verb
    means: visit
    words: [call/stop/drop/look in at/on, stop/drop/swing/pop/call by, pay a visit to, return to]

  letting_myself_in:
    as: idiom
    means: go DIRECTION
    words:
      - let/show/see myself DIRECTION
      - off DIRECTION
      - slip/steal/edge/inch/bolt/charge/burst/skip/hop/duck/tear/speed/squeeze (back) DIRECTION

  leaving:
    as: idiom
    means: leave
    words:
      - run/dash/rush/hurry/race/head/make for (the/my) train/bus/tram/taxi/cab
      - make (good) my/our escape/exit/getaway
      - take my/our leave
      - make myself scarce
      - leg/hop/beat it
      - clear/push/buzz off
      - go/walk/head/step/leave/exit out/by/through (of) (the) front/main door/doors/entrance
      - scram/skedaddle/scarper/vamoose

  going_through:
    as: idiom
    means: go through NOUN
    words: [go/walk/step/head/get/leave/exit out/by/through/via/using (of/through/by) NOUN]

  heading:
    as: idiom
    means: DIRECTION
    words: [DIRECTION, DIRECTION i/we go, take/follow/try/use (the) DIRECTION path/road/way/door/exit/passage/lane/route/stairs]

  looking_round:
    as: idiom
    means: look round PLACE
    words:
      - look/check in/inside/around/round PLACE
      - peek/peep around/round PLACE
      - have/take a look in/inside/around/round PLACE
      - have/take a peek/peep around/round PLACE
      - check/explore/see/try (out) PLACE

  peeking:
    as: idiom
    means: peek into PLACE
    words:
      - peek/peep/peer/glance in/inside/into PLACE
      - have/take a peek/peep in/inside/into PLACE
      - look into/toward/towards PLACE

  peeking_round:
    as: idiom
    means: look through NOUN
    words: [pop/poke/stick/put (my) head round/around/through NOUN]

  going_deeper:
    as: idiom
    means: go onward
    words:
      - go/walk/head/venture/move deeper/further/farther in/into/inside (the) building/house/place/woods/forest/cave
      - go/walk/head/try (to/into) (the) other/another room
      - explore/see (the) rest of (the) building/house/place

  going_elsewhere:
    as: idiom
    means: exits
    words: [go/try/look somewhere/anywhere else, go/try next door, go/try/take (the) other/another/different way/direction/path/route]

  what_lies_that_way:
    as: inquiry
    means: look DIRECTION
    words: [what/what's (is/lies) to DIRECTION, what/what's (is/lies) DIRECTION of/from here]

  heading_for:
    as: idiom
    means: go to PLACE
    words:
      - back/off/on/onward/onwards/over/up/down (up/down/back) to PLACE (go)
      - head/make for PLACE
      - follow/take/use (the/a) path/road/lane/track/trail/street/stairs/steps/corridor/passage/shortcut (back/up/down) to PLACE
      - face/brave/tackle/revisit PLACE
      - slip/steal/edge/inch/bolt/charge/burst/skip/hop/duck/tear/speed (back/over/down/up) to/into/inside PLACE
      - to/into/onto/toward/towards/inside PLACE
      - climb/ascend/enter (up) PLACE
      - go up/down/in/into/inside PLACE
      - go/come/head (back) (and/to) see/find/visit/meet/check/fetch/get PLACE
      - go/walk/head/return (over/back) (to) where PLACE is/was/are/were

  following_to:
    as: idiom
    weight: 10
    means: go to PLACE
    words: [follow/chase to/into/towards PLACE]

  passing_through:
    as: idiom
    means: go through NOUN
    words: [through NOUN]

  going_indoors:
    as: idiom
    means: go in
    words: [go/head/walk/get/step in/into/inside house/cottage/building/home/place, enter house/cottage/building/home]

  standing:
    as: idiom
    means: stand up
    words: [get/rise/jump/climb/scramble/struggle/back to/on/onto my feet]
