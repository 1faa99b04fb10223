# Verbs for what people do with their own bodies without leaving the room: jumping, swimming,
# hiding, sleeping, washing and so on.

verbs:
  jump:
    noise: "{@noise.thud}"
    needs_no_tool: true
    grammar: [jump/leap/hop/bounce, jump up and down, jump/leap DIRECTION]
    means: |
      if direction and (passable(here, direction) or direction == "down" and seat_of(actor)) then
        try("go direction")
      end
    report: "{The actor} {jump}, and {land} in much the same place."

  jump_over:
    grammar:
      - jump/leap/hop/vault/hurdle (over/across/through/to/at/down) NOUN
      - jump/leap/dive off NOUN
      - step over NOUN
    means: |
      if inside(actor, noun) then try("exit noun")
      elif way_through(noun) or noun.enterable and typed("to") then try("enter noun")
      end
    report: "{The actor} {measure} the leap by eye, and {stay} put."

  swim:
    grammar: [swim/wade/paddle/float, swim/wade (in/into/across/through/to/under) NOUN, swim/wade DIRECTION]
    means: |
      if direction then try("go direction")
      elif noun.enterable and noun.container or way_through(noun) then try("enter noun")
      end
    report: "{The actor} {decide} against a swim."

  dive:
    grammar: [dive/plunge (down/in), dive/plunge in/into/under/through/for NOUN]
    means: if noun.enterable and noun.container or way_through(noun) then try("enter noun") end
    report: "{The actor} {look} before leaping, and {don't}."

  fly:
    grammar: [fly/soar/hover/levitate/launch, fly (to/over/across) NOUN, fly DIRECTION]
    means: |
      if direction and vehicle_of(actor) then try("go direction")
      elif noun.vehicle then try("operate noun")
      end
    report: "{The actor} {get} no higher for wanting to."

  land:
    grammar: [land/dock/moor/park/brake, land/dock/moor/park (on/at) NOUN]
    report: "{The actor} {be} as much at rest as {tense can} be managed."

  fall:
    grammar: [fall/trip/stumble/collapse (down/over), fall in/into/off/on/from NOUN]
    report: "{The actor} {wobble}, and {recover}."

  crouch:
    grammar:
      - crouch/kneel/duck/squat/stoop/crawl (down)
      - bend down/over
      - crouch/kneel/duck on/at/before/by/beside NOUN
    phrasings:
      - get (down) on/onto (my) knees
      - get down on all fours
      - get (down) on (my) hands and knees
    report: "{The actor} {get} low for a moment, and {straighten up}."

  lean:
    grammar:
      - lean on/against/over/out NOUN
      - lean/sit/rest (back/down) against NOUN
      - lean/rest (my) back against/on NOUN
    needs:
      - reachable(noun)
    do: keep_from_flames()
    report: "{The actor} {lean} on {the noun} for a moment."

  hide:
    grammar:
      - hide/lurk
      - take cover
      - hide/crouch/duck/lie behind/under/beneath/underneath NOUN
      - get/go/stand behind NOUN
    report: "{The actor} {find} too little cover {if noun}by {the noun}{else}{tense here}{end}."

  flee:
    grammar: [flee/escape/retreat, run/go/get away, flee/escape (from) NOUN, run (away) from NOUN]
    means: |
      let seat = noun or seat_of(actor)
      if inside(actor, seat) then try("exit seat") end
    report: "{The actor} {will} need a direction to run in.{if actor == player and exits(here)} {@exits.open(exits(here))}{end}"

  wander:
    grammar:
      - wander/explore/pace/roam/stroll (around/about)
      - walk/run/turn/spin around/round/about
      - walk/go around/round NOUN
    may_mean: if typed("explore") and not noun then reword("look") end
    report: "{The actor} {take} a turn about the place, and {end up} back at the start."

  stop:
    grammar:
      - stop/halt/freeze
      - stay (here/put/still)
      - stand/keep/hold still
      - do nothing
      - stop following (me)
      - stay/keep/be/remain quiet/silent/calm
      - stand/stay/sit here/there (quietly)
    phrasings:
      - stand back/aside/clear
    do: |
      if actor.follows then say(@stop.parted) else say(@stop.still) end
      actor.follows = nothing
    messages:
      still: "{The actor} {keep} still for a moment."
      parted: "{The actor} {stop} following, and {stay} behind."

  wait_for:
    afar: name
    grammar: [wait for/until NOUN, wait for/until TEXT, wait here/around]
    means: if actor.follows then try("stop") else try("wait") end

  sleep:
    grammar:
      - sleep/nap/doze/snooze/dream
      - go to sleep
      - fall asleep
      - take a nap
      - dream of/about TEXT
      - have/take a (little/quick/short) nap/snooze/doze/sleep
      - get some sleep
    report: "{The actor} {close} {their actor} eyes, but sleep {tense is} in no hurry."

  rest:
    grammar:
      - rest/relax/repose
      - calm down
      - lay down
      - catch (my) breath
      - take (my) time
      - take it easy
      - get some rest
    phrasings:
      - lean/sit back
      - put (my) feet up
    may_mean: if typed("calm") and listener() then reword("comfort {the listener()}") end
    report: "{The actor} {take} a moment's ease."

  wake_up:
    grammar: [wake/awake/awaken (up)]
    report: "{The actor} {be} as awake as {tense can} be arranged."

  stretch:
    grammar: [stretch/exercise/flex/wriggle/squirm/struggle, work out]
    phrasings:
      - stand on tiptoe/tiptoes
      - reach up
    report: "{The actor} {work} a few muscles."

  yawn:
    grammar: [yawn]
    report: "{The actor} {yawn}."

  breathe:
    grammar: [breathe/inhale/exhale (in/out), take (a) (deep) breath, breathe NOUN]
    means: if noun then try("smell noun") end
    report: "{The actor} {take} a breath, and {let} it go."

  hold_breath:
    grammar: [hold (my) breath]
    report: "{The actor} {hold} {their actor} breath for as long as {tense is} interesting."

  cough:
    grammar: [cough/ahem, clear (my) throat]
    report: "{The actor} {cough}."

  sneeze:
    grammar: [sneeze, sneeze on/at NOUN]
    report: "{The actor} {wait} for a sneeze that never quite {tense arrives}."

  misbehave:
    grammar:
      - spit/burp/belch/fart/drool/vomit/puke/pee/piss/urinate/poop/poo
      - spit/burp/drool/vomit/puke/pee/piss/urinate on/at/in/into NOUN
    secret: true
    report: "{The actor} {remember} {their actor} manners just in time."

  bathe:
    grammar:
      - bathe/shower/wash (up)
      - take (a) bath/shower
      - bathe/shower/wash in NOUN
      - wash (my) hands/face
      - freshen up
    report: "{The actor} {put off} washing until later."

  groom:
    grammar:
      - groom/shave/preen
      - groom/shave/comb NOUN
      - groom/shave/comb NOUN with/using SECOND
      - comb/brush (my) hair/teeth
    needs:
      - {if: reachable(noun), when: noun}
      - {if: held(second), when: second.portable}
    report: "{if noun}{The noun}{else}{The actor}{end} {will} do well enough without."

  dress:
    grammar: [dress, get dressed]
    means: |
      let garment = only([for x in in_view() if x.wearable and not x.worn and not x.puzzle])
      if garment then try("wear garment") end
    do: refuse(@dress.vague)
    messages:
      vague: Say what to wear.

  undress:
    grammar: [undress/strip/disrobe, get undressed]
    means: |
      let garment = only([for x in contents(actor) if x.worn])
      if garment then try("take off garment") end
    do: refuse(@undress.vague)
    messages:
      vague: Say what to take off.

  sit_by:
    phrasings: [sit (down) by/near/beside/with/opposite NOUN, sit (down) next/close to NOUN, sit (down) in front of NOUN]
    report: "{The actor} {rest} near {the noun} for a moment."
