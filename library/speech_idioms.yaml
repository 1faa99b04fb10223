# Other ways of putting a command: words that stand for a verb, and idioms. The words of an idiom
# must come in order, but others may come between them. Of two that fit equally well, the earlier is
# taken if it works.

speech:
  examining:
    as: verb
    means: examine
    words:
      - eye/eyeball/scope/explore
      - show me
      - look closer/closely
      - zoom in

  looking:
    as: verb
    means: look
    words:
      - have/take/get/give/sneak/steal a/another/one (last/final/more/quick/good/closer/close/better/proper/little/second) look/peek/peep/gander/glance/butchers/nose/snoop
      - peep/peek/snoop/nose/glance

  searching:
    as: verb
    means: search
    words: [dig/sift/sort/root/poke/hunt/rifle through/around/among, root/poke/hunt/dig about/around in]

  taking:
    as: verb
    means: take
    words:
      - nick/pinch/snag/bag/bring/pack/keep/claim/pickup/pluck/lift
      - help myself to
      - fish/scoop out
      - get/grab/take (a) hold of
      - hang/hold on to
      - hang/hold onto
      - bring/take along

  dropping:
    as: verb
    means: drop
    words: [get rid of, dispose of]

  placing:
    as: verb
    means: put
    words: [pop/shove/plonk/plop/bung/pack/lay/slip/tuck/toss/chuck/return]

  sitting:
    as: verb
    means: sit
    words:
      - perch/plonk/plop/flop/settle/slump/lounge/sprawl/recline/chill/relax/rest/lay
      - have/take/grab a seat/sit/rest/pew/break/load (down/off)
      - seat/sit/park/plant/plonk/plop/settle/perch/lower myself
      - get comfy/comfortable/cosy/cozy
      - make myself comfortable/comfy

  reading:
    as: verb
    means: read
    words:
      - flick/flip/leaf/thumb/page/skim/scan/browse through/thru
      - have/take a (quick/good/little) read/flick/browse

  eating:
    as: verb
    means: eat
    words: [gobble/scoff/scarf/chomp, wolf/chow down, snack/munch/nibble/feast on, tuck into, finish/polish off, finish]

  drinking:
    as: verb
    means: drink
    words: [swig/slurp/chug/guzzle/glug, knock back, finish/polish off, finish]

  having_a_drink:
    as: idiom
    means: drink NOUN
    words:
      - have/enjoy some/a/an NOUN
      - have/take/get/try a sip/swig/gulp/drink/slurp/mouthful/cup/glass/drop (of/from) NOUN
      - pour myself/me some/a (cup/glass/mug) (of) NOUN

  having_a_bite:
    as: idiom
    means: eat NOUN
    words:
      - have/enjoy some/a/an NOUN
      - have/take/try a bite/nibble/mouthful (out) (of/from) NOUN

  having:
    as: idiom
    means: take NOUN
    words: [have/want/need/gimme NOUN, take/bring/carry NOUN with/along (me/us), put NOUN in my pocket/pockets/inventory]

  having_a_go:
    as: idiom
    means: use NOUN
    words: [have a go on/at/with NOUN, give NOUN a go/try/whirl]

  giving_it_a:
    about: As in "give the door a push" and "have a sniff of the rose". TEXT is one word, a verb.
    as: idiom
    means: TEXT NOUN
    words: [give NOUN a/an/another (few/couple) TEXT, have/take a/an/another TEXT of/at/on/from NOUN]

  having_a_feel_in:
    as: idiom
    means: TEXT in NOUN
    words: [have/take a/an/another TEXT in/inside/through NOUN]

  having_a_feel_under:
    as: idiom
    means: TEXT under NOUN
    words: [have/take a/an/another TEXT under/underneath/beneath NOUN]

  having_a_feel_behind:
    as: idiom
    means: TEXT behind NOUN
    words: [have/take a/an/another TEXT behind NOUN]

  giving_it_a_with:
    as: idiom
    means: TEXT NOUN with SECOND
    words: [give NOUN a/an/another TEXT with SECOND]

  some_of_it:
    as: idiom
    means: TEXT it
    words: [TEXT (a) some/one/sip/bite]

  some_of_them:
    as: idiom
    means: TEXT them
    words: [TEXT (a) some/one/few/couple/handful]

  giving_it_a_to:
    as: idiom
    means: TEXT at NOUN
    words: [give NOUN a/an/another TEXT]

  having_a:
    as: idiom
    means: TEXT
    words: [have/do/give a/an/another TEXT]

  leaving_behind:
    as: idiom
    means: drop NOUN
    words: [leave/put/set NOUN behind/here/aside]

  sharing:
    as: idiom
    means: give NOUN to SECOND
    words: [give/offer/pour/feed SECOND (a) drink/sip/swig/cup/glass/bit/piece/taste/bite/few/some (of) NOUN]

  trying_the_lock:
    as: inquiry
    weight: 12
    means: test NOUN
    words: [is/are/if/whether/check/sure NOUN locked/unlocked/opens]

  making_sure:
    as: idiom
    means: test NOUN
    words: [make sure (that) NOUN is/are shut/closed/locked/open/unlocked]

  seeing_that_all_is_well:
    as: idiom
    means: examine NOUN
    words:
      - make sure (that) NOUN is/are ok/okay/alright/safe/secure/sturdy/sound/intact/there
      - check/see (that/if/whether) NOUN is/are ok/okay/alright/safe/secure/sturdy/sound/intact/there

  trying_a_key:
    as: idiom
    means: use NOUN
    words: [see/check if/whether NOUN fits/fit]

  trying_a_key_in:
    as: idiom
    means: use NOUN on SECOND
    words: [see/check if/whether NOUN fits/fit/opens/unlocks (in) SECOND]

  trying_it_out:
    as: idiom
    means: test NOUN
    words: [see/check (if/whether) NOUN works/work/working]

  seeing_what_it_does:
    as: idiom
    means: use NOUN
    words: [see what NOUN does/do, find out what NOUN does/do]

  undoing:
    as: idiom
    means: untie NOUN
    words: [undo NOUN]

  finishing_a_drink:
    as: idiom
    means: drink NOUN
    words: [finish/down (off/up) NOUN]

  finishing_a_meal:
    as: idiom
    means: eat NOUN
    words: [finish (off/up) NOUN, polish off NOUN]

  reading_what_it_says:
    as: idiom
    means: read NOUN
    words: [read what/what's (it) says/written NOUN, read what NOUN says/say]

  reading_the_time:
    as: idiom
    means: examine NOUN
    words: [check/tell/read/see (the) time on/by NOUN]

  smoking:
    as: idiom
    means: smoke NOUN
    words: [puff/blow/waft/pump/give (some) smoke (at/on/onto/over/in/into/to) NOUN]

  setting_free:
    as: idiom
    means: untie NOUN
    words: [let/set NOUN out/go/loose/free]

  looking_at_myself:
    as: idiom
    means: examine me
    words: [look/examine/check/x (at) my reflection]

  seeing_if_they_want_it:
    as: idiom
    means: give NOUN to SECOND
    words:
      - see/check if/whether SECOND wants/want/likes/like/fancies NOUN
      - see/check if/whether he/she/they/he'd/she'd/they'd wants/want/likes/like/fancies NOUN

  asking_about_its_pockets:
    as: inquiry
    weight: 12
    means: search it
    words: [anything/something/what/what's (is) in its pocket/pockets, does/has it have/got (any) pockets]

  casting_about:
    as: idiom
    means: look
    words: [search/look/hunt/check (around) for something/anything/clues (useful/interesting/helpful/else)]

  carrying_on:
    as: idiom
    means: wait
    words: [hang/stick/stand/wait around/about, pass/kill (some/the) time, let (some) time pass, bide my time,
      wait (for) (half) an/one hour]
