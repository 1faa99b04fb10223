# Verbs for taking things, and for dropping, putting, giving and throwing them.

functions:
  is_shut:
    about: Whether a thing is a closed container.
    takes: [thing]
    do: return thing.container and not thing.open

  owner_of:
    about: The person who has a thing, at any depth, or nothing.
    takes: [thing]
    do: |
      let holder = location(thing)
      if not holder or is_person(holder) then return holder end
      return owner_of(holder)

  keeper_of:
    about: Whoever has a thing, if it is not the actor or someone who is carrying the actor too; or nothing.
    takes: [thing]
    do: |
      let owner = owner_of(thing)
      if owner != actor and not inside(actor, owner) then return owner end

  weight_of:
    about: The weight of a thing with all that is in and on it.
    takes: [thing]
    do: |
      let total = thing.weight
      for x in contents(thing) do
        if not x.under and not x.behind then total = total + weight_of(x) end
      end
      return total

  can_bear:
    about: Whether a person could carry a thing as well as all that they have.
    takes: [person, thing]
    do: |
      if not person.capacity or inside(thing, person) then return true end
      return weight_of(person) - person.weight + weight_of(thing) <= person.capacity

  has_room_for:
    about: Whether a thing would fit in or on a holder, beside what is there.
    takes: [holder, thing]
    do: |
      if not holder.capacity then return true end
      let total = thing.volume
      for x in contents(holder) do
        if x != thing and is_within(x) and not x.atop then total = total + x.volume end
      end
      return total <= holder.capacity

  would_take:
    about: Whether a thing would fit in or on a holder, and not overload whoever has that.
    takes: [holder, thing]
    do: return has_room_for(holder, thing) and can_bear(owner_of(holder), thing)

  set_on:
    about: Moves a thing onto another, even one that is a container too.
    takes: [thing, holder]
    do: |
      move(thing, holder)
      thing.atop = holder.container or not holder.supporter

  set_beside:
    about: Moves a thing to wherever another is.
    takes: [thing, other]
    do: |
      move(thing, location(other) or here)
      thing.atop = other.atop
      thing.under = other.under
      thing.behind = other.behind

  copy_with_parts:
    about: Copies a thing into a holder, with the parts that it now has, at any depth. Returns the copy, or nothing.
    takes: [thing, holder]
    do: |
      let parts = [for x in contents(thing) if x.part and not x.tied]
      let made = copy(thing, holder)
      for x in made and parts or [] do
        let piece = copy_with_parts(x, made)
        if piece then piece.part = true end
      end
      return made
  destroy:
    about: Takes a thing off-stage with its parts. What it held stays, except liquid, and ropes come loose.
    takes: [thing]
    do: |
      for line in ropes_in(room_of(thing)) do
        if line.tied == thing or line.also_tied == thing then loosen(line, thing) end
      end
      for x in contents(thing) do
        if is_findable(x) then x.hidden = false end
        let lost = x.part or x.liquid and not x.portable
        set_beside(x, thing)
        if lost then destroy(x)
        elif is_person(location(x)) and (is_person(x) or not x.portable) then set_beside(x, location(x))
        end
      end
      remove(thing)

  uncover:
    about: Leaves behind whatever is under or behind a thing, and says what of it was hidden.
    takes: [thing]
    do: |
      let left = [for x in contents(thing) if x.under or x.behind]
      let found = reveal([for x in left if x.hidden])
      for x in left do set_beside(x, thing) end
      if found then say(@uncovered(thing, found)) end

  all_includes:
    about: The engine asks this whether ALL may mean `noun`, for any verb, before it asks the verb's own `all`.
    do: return true

  is_loose:
    about: Whether TAKE ALL means a thing.
    takes: [thing]
    do: |
      if not thing.portable or thing.scenery or thing.part or inside(actor, thing) then return false end
      if second then return location(thing) == second end
      if inside(thing, actor) or keeper_of(thing) then return false end
      return not (location(thing).portable and location(thing).container) or inside(actor, location(thing))

messages:
  nested: {takes: [thing, holder], say: "{The actor} {can't} do that, since {the thing} {be} {in holder}."}
  uncovered: {takes: [thing, things], say: "Moving {the thing} {tense reveals} {a things}."}
  kept: {takes: [person, thing], say: "{The person} {have} {the thing}, and {aren't} offering."}
  overloaded: {takes: [person], say: "{The person} {can't} carry any more."}

verbs:
  take:
    needs_no_tool: true
    grammar:
      - take/get/grab/carry/hold/seize/snatch/fetch/collect/gather/pick/catch/steal/retrieve NOUNS
      - obtain/acquire/nab/swipe/pocket/purloin/filch/scoop/harvest/reap/withdraw/extract/keep/bring NOUNS
      - pick/take/scoop/gather up NOUNS
      - take/get/grab/remove/pull/pick/steal/withdraw/extract NOUNS from/off SECOND
      - take/get/grab/remove/pull NOUNS out/off of/from SECOND
      - take/get out NOUNS
      - pick NOUNS back up
      - take/get NOUNS back
    offer: noun.portable and not held(noun) and not noun.part
    all: is_loose(noun)
    means: |
      if noun.liquid and not noun.portable then
        let vessel = vessel_of(noun)
        let spare = item([for x in contents(actor) if is_empty_vessel(x)], 1)
        if vessel.portable then try("take vessel")
        elif spare then try("fill spare with noun")
        end
      elif noun.leads and not noun.portable and is_named_for(noun, join(path_words(), " ")) and typed("take") then
        try("enter noun")
      end
    before: if held(noun) then refuse(@take.already) end
    needs:
      - {if: noun != actor, as: oneself, else: "{The actor} {be} already self-possessed."}
      - if: inside(noun, second)
        when: second
        unplanned: true
        as: elsewhere
        else: "{The noun} {aren't} {if is_person(second)}with {the second}{else}{in second}{end}."
      - if: not noun.part or noun.tied
        as: part
        else: "{The noun} {be} part of {the location(noun)}."
      - if: noun.portable
        as: fixed
        else: >-
          {if is_person(noun)}{The noun} wouldn't care for that.{elif noun.liquid}{The actor} would need
          something to carry {the noun} in.{else}{The actor} {can't} take {the noun}.{end}
      - {if: not keeper_of(noun), else: "{@kept(keeper_of(noun), noun)}"}
      - {if: not tether_of(noun), else: "{@tethered(noun, tether_of(noun))}"}
      - if: can_bear(actor, noun)
        as: heavy
        else: >-
          {if weight_of(noun) > actor.capacity}{The noun} {be} too heavy for {the actor}.{else}{The
          actor} {be} carrying too much to take {the noun} as well.{end}
      - not inside(actor, noun)
      - reachable(noun)
      - not noun.tied
    gives:
      - held(noun)
    do: |
      uncover(noun)
      noun.taken_from = noun.under and "under" or noun.behind and "behind" or nothing
      move(noun, actor)
      noun.handled = true
      if actor == player then award_for(noun) end
    report: >-
      {The actor} {take} {the noun}{if noun.taken_from == "under"} from under {the previous_location(noun)}{elif
      noun.taken_from} from behind {the previous_location(noun)}{elif previous_location(noun).container
      or previous_location(noun).supporter} from {the previous_location(noun)}{end}.
    messages:
      already: "{The actor} already {have} {the noun}."

  drop:
    noise: "{@noise.thud}"
    needs_no_tool: true
    grammar:
      - drop/discard/release/ditch/abandon NOUNS
      - put/set/lay/throw down NOUNS
      - throw/toss away NOUNS
      - let go (of) NOUNS
      - drop/put/set/lay/place/leave NOUNS on (the) floor/ground
    offer: held(noun)
    all: held(noun) and not noun.worn
    means: |
      let vessel = carrier_of(noun)
      if vessel then try("drop vessel") end
    before: if not inside(noun, actor) then refuse(@drop.lacking) end
    needs:
      - held(noun)
      - not noun.worn
    gives:
      - not held(noun)
    do: set_beside(noun, actor)
    report: "{The actor} {drop} {the noun}{if seat_of(actor)} {in seat_of(actor)}{end}."
    messages:
      lacking: "{The actor} {aren't} holding {the noun}."

  put:
    needs_no_tool: true
    grammar:
      - put/place/insert/drop/set/stick/stow/stuff/slide/hide/leave NOUNS in/into/inside SECOND
      - install/fit/slip/tuck/store/pack/stash/conceal/deposit/sheathe NOUNS in/into/inside SECOND
      - put/place NOUNS back in/into SECOND
      - load SECOND with NOUNS
    offer: held(noun)
    all: held(noun) and not noun.worn
    means: |
      if noun.liquid and not noun.portable and second.container then try("pour noun into second")
      elif second.supporter and not second.container then try("put noun on second")
      end
    before: if location(noun) == second and is_in(noun) then refuse(@put.already) end
    needs:
      - {if: second.container, as: solid, else: "{The second} {can't} hold things."}
      - if: noun != second and not inside(second, noun)
        as: circular
        else: "{if noun != second}{@nested(second, noun)}{else}{The actor} {can't} put {the noun} inside {themselves noun}.{end}"
      - if: has_room_for(second, noun)
        as: full
        else: There {tense is} no room for {the noun} {in second}.
      - {if: "can_bear(keeper_of(second), noun)", else: "{@overloaded(keeper_of(second))}"}
      - held(noun)
      - not noun.worn
      - reachable(second)
      - second.open
    gives:
      - inside(noun, second)
    do: |
      move(noun, second)
      expose(noun)
    report: "{The actor} {put} {the noun} in {the second}."
    messages:
      already: "{The noun} {be} already {in second}."

  put_on:
    needs_no_tool: true
    grammar:
      - put/place/hang/set/lay/drop/rest/stand/leave/balance NOUNS on/onto/upon/atop SECOND
      - put/place/set/lay NOUNS on top of SECOND
      - put/place/set/lay/hang NOUNS down/up/back on SECOND
      - hang up NOUNS on SECOND
    offer: held(noun)
    all: held(noun) and not noun.worn
    means: |
      let vessel = carrier_of(noun)
      if second == actor and noun.wearable then try("wear noun")
      elif vessel and second.supporter then try("put vessel on second")
      elif noun.liquid and not noun.portable then try("pour noun on second")
      elif second.burning and second.container and not second.supporter then try("put noun in second")
      end
    before: if location(noun) == second and is_on(noun) then refuse(@put_on.already) end
    needs:
      - {if: second.supporter, as: uneven, else: "{The noun} wouldn't stay on {the second}."}
      - if: noun != second and not inside(second, noun)
        as: circular
        else: "{if noun != second}{@nested(second, noun)}{else}{The actor} {can't} put {the noun} on {themselves noun}.{end}"
      - {if: "has_room_for(second, noun)", when: not second.container, else: "{@put.full}"}
      - {if: "can_bear(keeper_of(second), noun)", else: "{@overloaded(keeper_of(second))}"}
      - held(noun)
      - not noun.worn
      - reachable(second)
    gives:
      - inside(noun, second)
    do: |
      set_on(noun, second)
      expose(noun)
    report: "{The actor} {put} {the noun} on {the second}."
    messages:
      already: "{The noun} {be} already on {the second}."

  put_under:
    grammar: [put/place/slide/push/hide/set/stick NOUNS under/underneath/beneath/below SECOND]
    all: held(noun) and not noun.worn
    before: if location(noun) == second and noun.under then refuse(@put_under.already) end
    needs:
      - if: >-
          (second.supporter or second.space_under) and noun != second and not inside(second, noun)
          and (held(second) or not owner_of(second))
        as: cramped
        else: There {tense is} nowhere to put {the noun} under {the second}.
      - held(noun)
      - not noun.worn
      - reachable(second)
      - not held(second)
    do: |
      move(noun, second)
      noun.under = true
    report: "{The actor} {put} {the noun} under {the second}."
    messages:
      already: "{The noun} {be} already under {the second}."

  put_behind:
    grammar: [put/place/slide/push/hide/set/stick NOUNS behind SECOND]
    all: held(noun) and not noun.worn
    before: if location(noun) == second and noun.behind then refuse(@put_behind.already) end
    needs:
      - if: >-
          (second.space_behind or (second.supporter or second.container) and not second.portable)
          and noun != second and not inside(second, noun) and (held(second) or not owner_of(second))
        as: cramped
        else: There {tense is} nowhere to put {the noun} behind {the second}.
      - held(noun)
      - not noun.worn
      - reachable(second)
      - not held(second)
    do: |
      move(noun, second)
      noun.behind = true
    report: "{The actor} {put} {the noun} behind {the second}."
    messages:
      already: "{The noun} {be} already behind {the second}."

  give:
    needs_no_tool: true
    grammar:
      - give/offer/hand/pass/feed/pay/present/return/lend/donate/grant/serve NOUNS to SECOND
      - give/offer/hand/pass/feed/pay SECOND NOUNS
      - give/hand/pass NOUNS back to SECOND
      - feed/pay/present SECOND with NOUNS
    offer: held(noun)
    all: held(noun) and not noun.worn
    means: |
      let vessel = carrier_of(noun)
      if vessel then try("give vessel to second") end
    before: |
      if second == actor then default_reply() end
      if location(noun) == second and is_person(second) then refuse(@give.already) end
    needs:
      - if: is_person(second) and second != actor and not inside(second, noun)
        as: lifeless
        else: "{The actor} {can't} give {the noun} to {the second}."
      - {if: "can_bear(second, noun)", else: "{@overloaded(second)}"}
      - held(noun)
      - not noun.worn
      - reachable(second)
    do: |
      if second != player and not second.obedient and not second.receptive then refuse(@give.declined) end
      move(noun, second)
      if second == player then award_for(noun) end
    report: "{The actor} {give} {the noun} to {the second}."
    messages:
      already: "{The second} already {have} {the noun}."
      declined: "{The second} {don't} want {the noun}."

  throw:
    noise: "{@noise.thud}"
    grammar:
      - throw/toss/hurl/fling/chuck/lob NOUN at/in/into/on/onto/to/through/over/against/down/off/across SECOND
      - throw/toss/hurl/fling/chuck/lob NOUN
      - throw/toss/hurl/fling/chuck/lob NOUN DIRECTION
    means: |
      if noun.liquid and not noun.portable then
        if second then try("pour noun on second") else try("pour noun") end
      end
    needs:
      - if: noun != second and not inside(second, noun)
        as: circular
        else: "{if noun != second}{@nested(second, noun)}{else}{The actor} {can't} throw {the noun} at {themselves noun}.{end}"
      - held(noun)
      - not noun.worn
    do: |
      if not reachable(second) or not would_take(second, noun) then set_beside(noun, actor)
      elif second.container and second.open then move(noun, second)
      elif second.supporter then set_on(noun, second)
      else set_beside(noun, actor)
      end
      expose(noun)
    report: >-
      {The actor} {throw} {the noun}{if second and location(noun) == second} {if
      is_on(noun)}onto{else}into{end} {the second}{elif
      second} at {the second}, to no effect{else}, and {they noun} {land} nearby{end}.

  empty:
    grammar:
      - empty/dump/unload/upend (out) NOUN
      - empty/dump/unload/tip (out) NOUN in/into/on/onto/over SECOND
      - empty/dump/tip NOUN out
    offer: noun.container and noun.portable and listed(noun)
    means: |
      let drink = liquid_in(noun)
      if noun.liquid then drink = noun end
      if drink and second then try("pour drink into second")
      elif drink then try("pour drink")
      end
    needs:
      - {if: noun.container or noun.supporter, as: solid, else: "{The noun} {don't} hold anything."}
      - if: second != noun and not inside(second, noun)
        as: circular
        else: "{if noun != second}{@nested(second, noun)}{else}{The actor} {can't} empty {the noun} into {themselves noun}.{end}"
      - {if: second.container or second.supporter, when: second, else: "{@put.solid}"}
      - {if: not keeper_of(noun), else: "{@kept(keeper_of(noun), noun)}"}
      - reachable(noun)
      - {if: noun.open, when: noun.container}
      - {if: reachable(second), when: second}
      - {if: second.open, when: second.container}
    do: |
      let things = [for x in listed(noun) if x.portable and not is_person(x) and not x.atop
          and not inside(actor, x) and not x.tied and not tether_of(x)]
      if not things then refuse(@empty.already) end
      let moved = []
      for x in things do
        if would_take(second, x) then
          uncover(x)
          if second then move(x, second) elif inside(actor, noun) then set_beside(x, noun) else set_beside(x, actor) end
          expose(x)
          moved = moved + [x]
        end
      end
      if not moved then refuse(@empty.full) end
      say(@empty.spilt(moved))
    messages:
      already: There {tense is} nothing {in noun} that would come out.
      full: "{The second} {won't} take any more."
      spilt:
        takes: [things]
        say: >-
          {The actor} {if noun.portable}{tip}{else}{clear}{end} {a things} {if noun.container}out of{else}off{end} {the
          noun}{if second} and {if second.container}into{else}onto{end} {the second}{end}.
