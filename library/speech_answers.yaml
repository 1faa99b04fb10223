# Ways of answering a question, whether the story's or the parser's. An answer that weighs less than 50
# may be no more than an opening, as "fine" is in "fine go north".

speech:
  answering_yes:
    as: answer
    weight: 100
    means: "yes"
    words:
      - yes/y/yeah/yea/yeh/yep/yup/ya/yah/aye/yess/affirmative/absolutely/certainly/definitely/indeed/gladly/naturally
      - correct/exactly/agreed/precisely
      - of course
      - by all means
      - why not
      - no problem/worries/objection
      - sure thing
      - for sure
      - go ahead
      - go on then
      - go for it
      - do it/that/so
      - please/let's do (it/that/so)
      - very well
      - uh huh
      - that's/it's right/correct/it
      - that/it is right/correct/it
      - that one
      - that's the one
      - that's what i meant/said/want/wanted
      - sounds good/great/fine/right/lovely
      - good idea
      - think/guess/suppose/hope/believe so
      - might/may as well
      - i'd love/like to/that
      - with pleasure
      - don't mind if i do
      - if i must
      - if you like/insist/want

  answering_all_right:
    as: answer
    weight: 20
    means: "yes"
    words:
      - ok/okay/okey/k/kk/sure/alright/alrighty/fine/right/righto/please
      - all right
      - i do/did/will/would/am

  answering_no:
    as: answer
    weight: 100
    means: "no"
    words:
      - no/n/noo/nope/nah/naw/nay/negative/neither/none/nothing/nobody
      - absolutely/certainly/definitely/probably/rather/better/best/perhaps/maybe/please not/don't
      - of course not
      - think/guess/suppose/hope/believe/afraid not
      - i/we do/did/will/would/am/are not
      - don't think/want so/to
      - no way/chance/fear/thanks/need
      - no thank you
      - not yet/now/really/today/quite/exactly/likely
      - not what i meant/said/want/wanted
      - not that/it/right (one)
      - that's wrong
      - not at all
      - not just/right yet/now
      - maybe/perhaps later
      - another time
      - i'll/i pass

  answering_never_mind:
    as: answer
    weight: 100
    means: never mind
    words:
      - cancel/nevermind/nvm
      - never mind
      - forget/skip/cancel/scratch (about) it/that
      - changed my mind
      - on second thought/thoughts
      - hang/hold on
      - something else

  answering_unsure:
    as: answer
    weight: 100
    means: unsure
    words:
      - dunno/idk/unsure/depends
      - don't/not/can't/cannot (really/quite) know/remember/decide/say/tell/sure/certain
      - do not know/remember
      - no idea/clue
      - haven't a clue
      - yes and/or no
      - let me think

  answering_carry_on:
    about: These agree, unless the question is whether to stop.
    as: answer
    weight: 100
    means: continue
    words:
      - continue/proceed/onward/onwards
      - carry/go/press/play on
      - keep (it/them/on) going/running/playing/rolling/recording/on
      - keep the tape/game/story going/running/rolling
      - leave it running/on/going
      - let it run/play/roll

  answering_stop:
    about: A question that has one of these is whether to stop. To any other, they say no.
    as: answer
    weight: 100
    means: stop
    words: [stop/quit/end/restart/abandon, give up, start again/over]

  answering_all:
    as: answer
    weight: 100
    means: all
    words: [both/all/each/everything, the (whole) lot, every one]

  answering_any:
    as: answer
    weight: 100
    means: any
    words:
      - any/either/whichever/whatever (will) (do)
      - any/either/whichever (one) (is) fine
      - don't/doesn't mind/care/matter
      - you choose/pick/decide
      - up to you
      - surprise me
