# Commands that say how to go, or that only look where one might go. Each is reworded as plain
# commands, so frames on those cover them all.

verbs:
  ride_along:
    meta: true
    phrasings:
      - ride/drive/row/sail/steer/pedal/paddle/pilot/fly/reverse SECOND (back) (to/toward/towards) (the) DIRECTION
      - ride/drive/row/sail/steer/pedal/paddle/pilot/fly SECOND (back/over/up/down/out) to/toward/towards/into PLACE
      - ride/drive/row/sail/pedal/paddle/cycle (back/over/up/down/out) to/toward/towards/into PLACE
    do: |
      let mount = second or vehicle_of(actor) or only([for x in in_view() if x.vehicle and not keeper_of(x)])
      if second.pushable and not second.vehicle and direction then reword("push {the second} " + direction) end
      if second and not second.vehicle then
        default_reply()
        refuse(@ride_along.fixed)
      end
      reword((mount and not inside(actor, mount) and ["get {@go.aboard(mount)}"] or []) + steps_to(noun))
    messages:
      fixed: "{The second} {won't} take {the actor} anywhere."

  ride_on:
    meta: true
    phrasings:
      - ride/drive/pedal/cycle/row/sail back/on/off/away/onward/onwards
      - ride/drive/steer/reverse/back SECOND out of NOUN
      - ride/drive out of NOUN
    do: |
      let mount = second or vehicle_of(actor) or only([for x in in_view() if x.vehicle and not keeper_of(x)])
      if not mount.vehicle then
        default_reply()
        puzzled(@ride_on.afoot)
      end
      let heading = only(exits(here))
      if not heading and (second or noun) then puzzled(@go_onward.unclear(exits(here))) end
      let boarding = not inside(actor, mount) and ["get {@go.aboard(mount)}"] or []
      reword(boarding + [heading or typed("back") and "go back" or "go onward"])
    messages:
      afoot: Say what to ride or drive, and which way.

  get_aboard:
    meta: true
    phrasings: [get/climb/hop/jump (back) on/aboard, mount up]
    do: |
      let seats = [for x in in_view() if (x.vehicle or x.enterable and x.supporter) and not inside(actor, x)]
      let seat = contains(seats, it_in_view()) and it_in_view() or only(seats)
      if not seat then default_reply() end
      reword(seat and "get {@go.aboard(seat)}" or "climb onto")

  ride_into:
    meta: true
    phrasings: [ride/drive/row/sail/steer/pedal/reverse SECOND (back) into/through/onto/to/toward/towards NOUN]
    do: |
      let heading = way_through(noun) or described_way(noun)
      if heading then reword("ride {the second} " + heading) end
      default_reply()
      refuse(@ride_into.near)
    messages:
      near: "{The actor} {can} take {the second} only from one place to another.{if exits(here)} {@exits.open(exits(here))}{end}"

  make_for:
    meta: true
    phrasings:
      - run/make/head/dash/bolt/race/rush/sprint/hurry/dart (straight/back) for NOUN
      - make a run/dash/break/bolt/beeline for NOUN
    do: |
      if way_through(noun) or described_way(noun) then reword("go through {the noun}") end
      reword("go to {the noun}")

  make_for_place:
    meta: true
    phrasings:
      - make/head/dash/bolt/race/rush/sprint/hurry/dart/run (straight) for PLACE
      - make a run/dash/break/bolt/beeline for PLACE
    do: reword(steps_to(noun))

  cut_across:
    meta: true
    phrasings: [cut/go/walk/head/run/hurry across/through/over/along/past TEXT to/toward/towards PLACE]
    do: reword(steps_to(noun))

  make_for_exit:
    meta: true
    grammar:
      - run/make/head/dash/bolt/race/rush/sprint/hurry/dart/go (straight) for/to (the/an) exit
      - make a run/dash/break/bolt/beeline for (the/an) exit/it
      - run for it
    phrasings: [slip/sneak/steal/creep/slink/tiptoe away]
    do: reword("leave")

  leave_in_place:
    meta: true
    phrasings:
      - leave/drop/put/hang/deposit SECOND (up/off/down/back) in/at PLACE
      - drop/put/hang up/off/down SECOND in/at PLACE
    do: |
      if not is_room(noun) then
        if not inside(second, actor) or is_movable(noun) then puzzled(@absent.thing(noun, last_seen(noun), last_seen_with(noun), false)) end
        reword(["go to {the noun}", "put {the second} in {the noun}"])
      end
      let walk = (direction or noun != here) and steps_to(noun) or []
      let fetching = walk and not inside(second, actor) and ["take {the second}"] or []
      reword(fetching + walk + [(typed("hang") and "hang up " or "drop ") + "{the second}"])

  stay_in_place:
    meta: true
    phrasings: [sit/wait/rest/sleep/hide/listen (down) in/at PLACE]
    do: |
      if not is_room(noun) then puzzled(@absent.thing(noun, last_seen(noun), last_seen_with(noun), false)) end
      let deed = [for word in ["sit", "wait", "rest", "sleep", "hide", "listen"] if typed(word)]
      reword(((direction or noun != here) and steps_to(noun) or []) + [item(deed, 1) or "wait"])

  # Turning round is only how the next command begins.
  turn_and:
    meta: true
    grammar: ["turn/spin/wheel around/round/about (,) and/then TEXT"]
    do: reword(text)

  peek_into:
    meta: true
    phrasings:
      - peek/peep/peer/glance in/inside/into/toward/towards PLACE
      - pop/poke/stick/put my head in/into/inside PLACE
      - look/peek/peep/peer/glance in/inside/into/at PLACE without going/entering (in/inside)
      - look/peek/peep/peer/glance in/inside/into/at PLACE from here/outside
    do: |
      if not is_room(noun) then puzzled(@absent.thing(noun, last_seen(noun), last_seen_with(noun), false)) end
      if noun == here and not direction then reword("look") end
      let heading = direction or way(noun)
      if not heading then reword(is_room(noun) and "where is {= noun.name}" or "where is {the noun}") end
      let gate = door(here, heading)
      if sensed("sight", heading) or not in_light(actor) or gate.openable and not gate.open then reword("look " + heading) end
      say(@peek_into.glimpse(heading))
    messages:
      glimpse:
        takes: [heading]
        say: >-
          {if destination(here, heading) and not in_light(destination(here, heading))}{@afar.dark(nothing)}{else}{The actor}
          {can't} make out much from here.{end} To see more, go {command direction_name(heading)}.

  look_over:
    meta: true
    phrasings:
      - see/check if/whether/that NOUN is/are (still) ok/okay/alright/fine/intact/safe/there/legible/readable
      - see/check if/whether/that NOUN is/are (still) all right
    do: reword("examine {the noun}")

  see_what_it_says:
    meta: true
    phrasings: [see/check/read what NOUN says/say]
    do: reword("read {the noun}")

  is_there:
    meta: true
    phrasings: [is/are there a/an/any TEXT (here/around/about/anywhere/nearby)]
    do: |
      default_reply()
      let words = [for word in split(lower(text), " ") if not among(word, "in here around about anywhere nearby")]
      if not words or count(words) > 2 then puzzled(@speech.question(false)) end
      reword("look for " + join(words, " "))
