# Verbs for wearing and eating things, and WAIT.

verbs:
  wear:
    needs_no_tool: true
    grammar: [wear/don/equip NOUNS, put/try/slip on NOUNS, dress in NOUNS, put NOUNS back on]
    before: if noun.worn and held(noun) then refuse(@wear.already) end
    needs:
      - {if: noun.wearable, as: fixed, else: "{The actor} {can't} wear {the noun}."}
      - held(noun)
    gives:
      - noun.worn
    do: noun.worn = true
    report: "{The actor} {put on} {the noun}."
    messages:
      already: "{The actor} {be} already wearing {the noun}."

  take_off:
    needs_no_tool: true
    grammar: [take/slip off NOUNS, remove/doff/shed NOUNS]
    offer: noun.worn and held(noun)
    all: noun.worn and held(noun)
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
    grammar: [eat/consume/devour/munch/nibble NOUNS, have/take a bite of/from NOUN]
    means: if noun.liquid and (noun.drinkable or noun.edible) then try("drink noun") end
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
    grammar: [wait/z/pause/linger]
    offer: true
    report: "{if actor == player}Time {tense passes}.{end}"
