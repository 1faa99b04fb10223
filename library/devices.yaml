# Switching things on and off.

verbs:
  switch_on:
    needs_no_tool: true
    grammar: [switch/turn/flip/flick/power on NOUNS, activate/start/enable NOUNS, power/start up NOUN]
    means: if not noun.switchable and noun.wick then try("light noun") end
    before: if noun.switched_on then refuse(@switch_on.already) end
    needs:
      - {if: noun.switchable, as: inert, else: "{The noun} {can't} be switched on or off."}
      - reachable(noun)
    gives:
      - noun.switched_on
    do: |
      noun.switched_on = true
      if noun.lamp then noun.lit = true end
    report: "{The actor} {switch on} {the noun}."
    messages:
      already: "{The noun} {be} already on."

  switch_off:
    needs_no_tool: true
    grammar: [switch/turn/flip/flick/power/shut off NOUNS, deactivate/disable/stop NOUNS, power/shut down NOUN]
    means: if not noun.switchable and (noun.burning or flames_in(noun)) then try("extinguish noun") end
    before: if noun.switchable and not noun.switched_on then refuse(@switch_off.already) end
    needs:
      - {if: noun.switchable, else: "{@switch_on.inert}"}
      - reachable(noun)
    gives:
      - not noun.switched_on
    do: |
      noun.switched_on = false
      if noun.lamp then noun.lit = false end
    report: "{The actor} {switch off} {the noun}."
    messages:
      already: "{The noun} {be} already off."

  switch:
    grammar: [switch/toggle/flick NOUN]
    means: if noun.switched_on then try("switch off noun") else try("switch on noun") end
