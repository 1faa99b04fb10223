# Verbs for wearing and eating things, and WAIT.

verbs:
  wear:
    needs_no_tool: true
    grammar:
      - wear/don/equip NOUNS
      - put/try/slip on NOUNS
      - dress in NOUNS
      - put NOUNS back on
      - throw/pop/stick/shrug on NOUNS
      - slip/change/wriggle into NOUN
    phrasings:
      - try on NOUN for size
      - try NOUN on for size
      - pull/tug/lace/strap NOUN on
      - lace up NOUN
    may_mean: |
      if not noun.wearable and typed("into") then reword("enter {the noun}") end
      if noun.wearable or not typed("put") then return end
      if noun.switchable then reword("switch on {the noun}") end
      mean_provided("switch_on operate play heat cook")
      if noun.container and is_named_for(noun, "kettle pot pan") then reword("heat {the noun}") end
    before: if noun.worn and held(noun) then refuse(@wear.already) end
    needs:
      - {if: noun.wearable, as: fixed, else: "{The actor} {can't} wear {the noun}."}
      - held(noun)
      - {if: not noun.tied, when: noun.part and location(noun) != actor}
    gives:
      - noun.worn
    do: |
      keep_from_flames()
      noun.worn = true
    report: "{The actor} {put on} {the noun}."
    messages:
      already: "{The actor} {be} already wearing {the noun}."

  take_off:
    needs_no_tool: true
    grammar: [take/slip off NOUNS, remove/doff/shed NOUNS]
    phrasings: [shrug/strip/whip off NOUN, shrug/slip/wriggle out of NOUN]
    offer: noun.worn and held(noun)
    all: noun.worn and held(noun)
    may_mean: |
      if noun.worn or not typed("take") then return end
      if noun.container and typed_any("lid cap top cover") then reword("open {the noun}") end
      if not inside(noun, actor) and (noun.portable or not noun.wearable) then reword("take {the noun}") end
    means: if not held(noun) and typed("remove") then try("take noun") end
    before: if not (noun.worn and held(noun)) then refuse(@take_off.already) end
    gives:
      - not noun.worn
    do: noun.worn = false
    report: "{The actor} {take off} {the noun}."
    messages:
      already: "{The actor} {aren't} wearing {the noun}."

  eat:
    needs_no_tool: true
    drastic: true
    grammar:
      - eat/consume/devour/munch/nibble NOUNS
      - have/take a bite of/from NOUN
      - eat/gobble/wolf up/down (the) NOUN
      - nibble/munch at/on NOUN
    may_mean: if noun.liquid and noun.drinkable and not noun.edible then reword("drink {the noun}") end
    means: if noun.liquid and noun.edible then try("drink noun") end
    needs:
      - {if: noun.edible, as: inedible, else: "{The actor} {can't} eat {the noun}."}
      - {if: not keeper_of(noun), else: "{@kept(keeper_of(noun), noun)}"}
      - {if: not noun.burning, unplanned: true, else: "{@drink.burning}"}
      - {if: held(noun), when: noun.portable and not noun.part}
      - reachable(noun)
      - not noun.worn
    do: if location(noun) and not noun.scenery and noun != player then destroy(noun) end
    report: "{The actor} {eat} {if location(noun) or not previous_location(noun)}some of {end}{the noun}."

  wait:
    needs_no_tool: true
    grammar:
      - wait/z/pause/linger
      - wait and see/watch/listen
    phrasings:
      - wait (for) (a) few/couple (of) minutes/moments/seconds
      - wait (a) (little) (bit/while) longer
      - wait it out
    offer: true
    report: "{if actor == player}Time {tense passes}.{end}"

  eat_something:
    meta: true
    phrasings: [eat something/anything/food, have/take/grab a bite/snack (to) (eat), have something to eat]
    do: |
      let food = [for x in in_view() if x.edible and not x.liquid and not keeper_of(x)]
      if not food then refuse(@eat_something.none) end
      if count(food) > 1 or food[1].puzzle then puzzled(@eat_something.which(food)) end
      reword("eat {the food}")
    messages:
      none: "{The actor} {see} nothing to eat."
      which: {takes: [things], say: "Say what to eat, such as {the things[1]}."}

  drink_something:
    meta: true
    phrasings: [drink something/anything, have/take/get a drink/sip/swig, have something to drink,
      drink a toast, drink a toast to TEXT]
    do: reword("drink")

  straighten_clothes:
    phrasings:
      - wrap/pull/draw/hug/gather NOUN tight/tighter/close/closer
      - wrap/pull/draw/hug/gather NOUN (tight/tighter/close/closer) around/round/about me/myself
    may_mean: if not noun.worn then reword(noun.wearable and "wear {the noun}" or "pull {the noun}") end
    report: "{The actor} {pull} {the noun} a little closer."
