# Idioms of conversation. A NOUN or a SECOND that a phrase lacks is whoever is listening.

speech:
  speaking:
    as: verb
    means: talk
    words:
      - have a (quick/little) word/chat/talk/conversation/natter
      - start/begin/make (a) conversation
      - strike up a conversation
      - natter/gossip/communicate/interact

  turning_to:
    as: idiom
    means: talk to NOUN
    words: [say hi/hello/hey/morning (to) NOUN, introduce myself (to) NOUN, get NOUN attention]

  handing_over:
    as: idiom
    means: give NOUN to SECOND
    words: ["here/here's (,) (is/are/have/take) NOUN", hand/pass over NOUN, hand/pass NOUN over, would/do you like/want NOUN]

  bringing:
    as: idiom
    means: give NOUN to SECOND
    words: [NOUN (is/are) for you, brought/got you NOUN, brought/got NOUN for you, fancy/want some/a/any NOUN]

  parting:
    as: idiom
    means: goodbye NOUN
    words:
      - see/catch you/ya (later/soon/around)
      - take care
      - that's all (for) (now)
      - end/leave/stop/finish/exit (the) conversation/talking/chat
      - be (right) back (soon/later)
      - cya/cheerio/ciao/ttyl/brb

  thanking:
    as: idiom
    means: thank NOUN
    words: [say thanks/thank (you) (to) NOUN, say thanks/thank (you), much obliged/appreciated]

  apologising:
    as: idiom
    means: sorry NOUN
    words: [say sorry, my apologies, forgive me]

  asking_along:
    as: idiom
    means: NOUN , follow me
    words: [come (along) with me/us, follow/join me/us]

  regretting:
    as: inquiry
    weight: 15
    means: sorry NOUN
    words: [i'm/am/so/very/really/terribly sorry]

  confronting:
    as: idiom
    means: show NOUN to SECOND
    words: [confront SECOND with NOUN, let SECOND see/read/look NOUN, ask SECOND to look/read NOUN]

  watching:
    as: idiom
    means: wait
    words: [what happens next/now/then, keep/continue watching/listening]

  handing_it_over:
    as: idiom
    means: give it to SECOND
    words: [here/there you go/are, this is for you]

  parting_until:
    as: idiom
    weight: 20
    means: goodbye NOUN
    words: [see you/ya on/next/at/in/tomorrow/monday/tuesday/wednesday/thursday/friday/saturday/sunday]
