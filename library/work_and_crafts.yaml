# Verbs for making, mending, cooking and gardening. Only a story can say what comes of them.

verbs:
  make:
    grammar:
      - make/build/create/construct/assemble/craft/forge/weave NOUN
      - make/build/create/construct/assemble/craft/forge/weave NOUN with/from/using SECOND
      - make/build NOUN out of SECOND
      - put NOUN together
    may_mean: |
      if is_named_for(noun, "fire") then reword("light {the noun}") end
      if seems(noun, "bed") then reword("tidy {the noun}") end
      mean_provided("cook fix")
    report: "{The actor} {can} make nothing more of {the noun}."

  fix:
    grammar: [fix/repair/mend/patch/rewire/reassemble (up) NOUN, fix/repair/mend/patch NOUN with/using SECOND]
    needs:
      - reachable(noun)
      - {if: held(second), when: second.portable}
      - {if: reachable(second), when: second}
    report: >-
      {if noun.broken}{The actor} {find} no way to mend {the noun}.{else}{The actor} {look} {the noun} over, and {see}
      no repair that {they actor} could make.{end}

  dismantle:
    grammar: [dismantle/disassemble NOUN, take/pull apart NOUN, dismantle/disassemble NOUN with/using SECOND]
    needs:
      - reachable(noun)
      - {if: held(second), when: second.portable}
      - {if: reachable(second), when: second}
    report: "{The actor} {find} no way to take {the noun} apart."

  combine:
    grammar: [combine/mix/blend/merge/meld/link NOUN with/and/to/in/into SECOND, add NOUN to SECOND]
    may_mean: |
      if typed("add") and not second.container and second.burning then reword("burn {the noun} in {the second}") end
      let deed = item(provided_pairings(noun, second) + provided_pairings(second, noun), 1)
      if deed and deed["verb"] != "combine" then reword(action_text(deed)) end
    means: if second.container and typed("add") then try("put noun in second") end
    needs:
      - reachable(noun)
      - {if: reachable(second), when: second}
    report: "{The actor} {try} {the noun} with {the second}, and the two {tense stay} two."

  stick:
    grammar:
      - stick/glue/tape/paste/pin/nail/staple/solder/weld/clip/sew/stitch NOUN to/on/onto/with/using SECOND
      - glue/tape/solder/weld/sew/stitch (up) NOUN
    may_mean: mean_placing(noun, second)
    needs:
      - reachable(noun)
      - {if: reachable(second), when: second}
    report: "{The actor} {can} get nothing to stay fixed to {the noun}."

  swap:
    grammar: [replace/change/swap NOUN, replace/change/swap/switch/substitute NOUN with/for/and SECOND]
    may_mean: |
      if noun.worn and held(noun) and second.wearable and not second.worn then reword("take off {the noun}. wear {the second}") end
      if typed("replace") and held(noun) and not second then reword(command_to_put_back(noun)) end
    needs:
      - reachable(noun)
      - {if: reachable(second), when: second}
    report: "{The actor} {consider} a change, and {leave} {the noun} be."

  copy:
    grammar: [copy/duplicate/photocopy/print NOUN, copy/duplicate/print NOUN to/on/onto/with/using SECOND]
    report: "{The actor} {find} no way to copy {the noun}."

  sharpen:
    grammar: [sharpen/hone/whet/grind/file NOUN, sharpen/hone/whet/grind/file NOUN with/using/on SECOND]
    needs:
      - reachable(noun)
      - {if: held(second), when: second.portable}
      - {if: reachable(second), when: second}
    report: "{if noun.sharp}{The noun} {be} sharp enough already.{else}{The actor} {put} no edge on {the noun}.{end}"

  drill:
    grammar:
      - drill/bore/pierce/puncture (in/into/through) NOUN
      - drill/bore/pierce/puncture (in/into/through) NOUN with/using SECOND
    may_mean: if is_person(noun) and noun != actor and typed("bore") then reword("talk to {the noun}") end
    needs:
      - reachable(noun)
      - {if: held(second), when: second.portable}
      - {if: reachable(second), when: second}
    report: "{The actor} {see} no call for a hole in {the noun}."

  oil:
    grammar: [oil/grease/lubricate/wax NOUN, oil/grease/lubricate/wax NOUN with/using SECOND]
    may_mean: mean_usual_tool()
    needs:
      - reachable(noun)
      - {if: held(second), when: second.portable}
      - {if: reachable(second), when: second}
    report: "{The noun} {will} have to manage without oil."

  apply:
    grammar:
      - apply/smear/spread/daub/dab NOUN to/on/onto/over SECOND
      - smear/spread/daub/coat SECOND with NOUN
      - apply NOUN
    may_mean: mean_placing(noun, second)
    needs:
      - {if: held(noun), when: noun.portable}
      - reachable(noun)
      - {if: reachable(second), when: second}
    report: "{The actor} {see} no good in putting {the noun} on {if second}{the second}{else}anything{end}."

  paint:
    grammar:
      - paint/colour/color/dye/stain/decorate NOUN
      - paint/colour/color/dye/stain/decorate NOUN with/using SECOND
    needs:
      - reachable(noun)
      - {if: held(second), when: second.portable}
      - {if: reachable(second), when: second}
    report: "{The actor} {decide} that {the noun} {look} well enough already."

  spray:
    grammar:
      - spray/squirt/spritz NOUN
      - spray/squirt/spritz/hose NOUN with/using SECOND
      - spray/squirt/spritz SECOND on/at/onto/over/in/into NOUN
    may_mean: if second and tool_verb(second) == "oil" then reword("oil {the noun} with {the second}") end
    needs:
      - {if: held(second), when: second.portable}
    report: "{The actor} {get} no spray out of {if second}{the second}{else}anything to hand{end}."

  water:
    grammar:
      - water/wet/moisten/dampen/soak NOUN
      - water/wet/moisten/dampen/soak/sprinkle/splash NOUN with/using/in SECOND
      - drench/splash NOUN
      - drench NOUN with/using/in SECOND
    may_mean: |
      if second then return end
      let drink = only([for x in in_view() if x.liquid and inside(x, actor) and is_named_for(x, "water")])
      reword(drink and "pour {the drink} on {the noun}" or typed("water") and "water {the noun} with" or "wet {the noun} with")
    means: |
      if (second.liquid or liquid_in(second)) and typed("with") and not must_dip(noun, liquid_in(second) or second) then
        try("pour second on noun")
      end
    needs:
      - reachable(noun)
      - {if: reachable(second), when: second}
    do: |
      if not second then refuse(@water.vague) end
      let flames = noun.portable and not keeper_of(noun) and is_water(liquid_in(second) or second) and open_flames(noun)
      if not flames then return end
      for x in flames do counts_as("extinguish x with second") end
      for x in flames do douse(x) end
      done(@water.dipped)
    report: "{if second.liquid or liquid_in(second)}{The actor} {think} better of wetting {the noun}.{else}{The actor} {can} get {the noun} no wetter that way.{end}"
    messages:
      vague: Say what to wet {the noun} with.
      dipped: "{The actor} {dip} {the noun} in {the second}."

  stir:
    grammar: [stir/mix/whisk/swirl/churn (up) NOUN, stir/whisk NOUN with/using SECOND]
    needs:
      - reachable(noun)
      - {if: held(second), when: second.portable}
      - {if: reachable(second), when: second}
    report: >-
      {if noun.liquid or liquid_in(noun)}{The actor} {stir} {the liquid_in(noun) or noun} into a small
      whirlpool.{else}{The actor} {find} nothing to stir in {the noun}.{end}

  cook:
    grammar:
      - cook/bake/fry/roast/boil/grill/toast/brew/steam NOUN
      - cook/bake/fry/roast/boil/grill/toast/brew/steam NOUN in/on/over/with/using SECOND
    may_mean: |
      mean_provided("heat switch_on make")
      if noun.liquid or noun.container then reword(second and "heat {the noun} on {the second}" or "heat {the noun}") end
    needs:
      - reachable(noun)
      - {if: reachable(second), when: second}
    report: "{The actor} {doubt} that cooking would improve {the noun}."

  heat:
    grammar:
      - heat/warm/melt/thaw/defrost (up) NOUN
      - heat/warm/melt/thaw (up) NOUN in/on/over/with/using/by/at/near/beside/before SECOND
    may_mean: |
      mean_provided("cook")
      if typed("melt") and noun.flammable and provided_for(noun, "burn") then reword(second and "burn {the noun} with {the second}" or "burn {the noun}") end
      if noun == actor then reword(second and "warm up by {the second}" or "warm up") end
    needs:
      - reachable(noun)
      - {if: reachable(second), when: second}
    report: >-
      {if second.burning or flames_in(second)}{The actor} {warm} {the noun} at {the second}, to no
      lasting effect.{else}{The actor} {can} get {the noun} no warmer that way.{end}

  cool:
    grammar: [cool/chill/freeze (down/off) NOUN, cool/chill/freeze NOUN in/with/using SECOND]
    needs:
      - reachable(noun)
      - {if: reachable(second), when: second}
    report: "{The actor} {can} get {the noun} no colder that way."

  smoke:
    grammar: [smoke, smoke NOUN]
    needs:
      - {if: reachable(noun), when: noun}
    report: "{The actor} {decide} against smoking{if noun} {the noun}{end}."

  dig:
    grammar:
      - dig/excavate/burrow (down/here)
      - dig (a) hole
      - dig/excavate/shovel/unearth (in/into/up/out/under/through/at) NOUN
      - dig/excavate/shovel (in/into/up/out/under/through/at) NOUN with/using SECOND
      - dig (hole) with/using SECOND
      - dig NOUN up/out
      - dig a hole with/using SECOND
      - dig a hole in NOUN
      - dig around/about in NOUN
    may_mean: |
      mean_usual_tool()
      if noun and not second and (typed("through") or typed("in") and (noun.container or contents(noun))) then
        reword("search {the noun}")
      end
    needs:
      - {if: reachable(noun), when: noun}
      - {if: held(second), when: second.portable}
    report: "{The actor} {see} no promise in digging {if noun}at {the noun}{else}{tense here}{end}."

  bury:
    grammar: [bury/plant/sow NOUN, bury/plant/sow NOUN in/into/under/with SECOND]
    means: if second.container and typed("in") then try("put noun in second") end
    needs:
      - reachable(noun)
      - {if: reachable(second), when: second}
    report: "{The actor} {find} no good place in the ground for {the noun}."

  fish:
    grammar:
      - fish/angle
      - go fishing
      - fish (in/for) NOUN
      - fish (in/for) NOUN with/using SECOND
      - fish with/using SECOND
      - fish around/about in NOUN
    may_mean: |
      if second or not noun then return end
      if typed("in") and (noun.container or contents(noun) or provided_for(noun, "search")) then reword("search {the noun}") end
      if typed("in") and vessel_of(noun) then reword("search {the vessel_of(noun)}") end
      if noun.portable then reword("take {the noun}") end
    needs:
      - {if: held(second), when: second.portable}
    report: "{The actor} {catch} nothing."

  warm_up:
    phrasings:
      - warm up
      - get/keep warm
      - warm up by/at/near/beside/before NOUN
      - wrap up warm
    report: "{The actor} {if noun}{stay} near {the noun}{else}{stamp} about{end} for a moment."

  tend:
    grammar: [tend (to) NOUN, look after NOUN, take care of NOUN, care for NOUN, keep an eye on NOUN]
    before: if noun == actor then default_reply() end
    report: "{The actor} {see} nothing in particular to do for {the noun}."
