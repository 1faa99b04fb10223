# What every Scott Adams game takes for granted: walking, carrying, light and treasure.

attributes:
  treasure: {fixed: true, about: It scores while it is in the treasure room.}
  called: {fixed: true, default: nothing, about: The nouns by which GET and DROP find it.}
  swept_as: {fixed: true, default: nothing, about: "Its noun during GET ALL, if not the first of those."}

# Darkness belongs to the moment and not to the place. So every room is dark, and the player gives
# light until an action says otherwise.
kinds:
  room: {extend: true, is: [dark]}
  thing: {extend: true, is: [proper]}
people:
  player: {is: [lit]}

variables:
  begun: false
  sweeping: false

functions:
  walk:
    do: |
      if not direction then refuse(@which_way) end
      let there = destination(here, direction)
      if in_light(player) then
        if not there then refuse(@no_way) end
      elif there then
        say(@groping)
      else
        finish("lost", @fatal_fall)
        return
      end
      move(player, there)
      look_around()

  hands_full:
    about: An action can take the player past the limit, and then there is none.
    do: return count(contents(player)) == carry_limit

  first_called:
    about: The first item in a holder that goes by the noun that was typed.
    takes: [holder]
    do: |
      for x in contents(holder) do
        if x.called and contains(x.called, text) then return x end
      end

  pick_up:
    do: |
      if sweeping then return end
      if typed_word() == "all" then return pick_up_all() end
      if not text then refuse(@what) end
      if hands_full() then refuse(@hands_full) end
      if not first_called(here) then refuse(@cannot_get) end
      move(first_called(here), player)
      say(@got)

  put_down:
    do: |
      if sweeping then return end
      if typed_word() == "all" then return put_down_all() end
      if not text then refuse(@what) end
      if not first_called(player) then refuse(@cannot_drop) end
      move(first_called(player), here)
      say(@dropped)

  pick_up_all:
    about: Each item's own action runs, and then it is taken whatever that did.
    do: |
      if not in_light(player) then refuse(@darkness) end
      let any = false
      for x in portables do
        if location(x) == here then
          sweeping = true
          try_getting(x.swept_as or x.called and item(x.called, 1))
          sweeping = false
          if ending() then return end
          if hands_full() then refuse(@hands_full) end
          move(x, player)
          say("\n{name x}: {@got}")
          any = true
        end
      end
      if not any then refuse(@nothing_to_get) end

  put_down_all:
    do: |
      let any = false
      for x in portables do
        if held(x) then
          sweeping = true
          try_dropping(x.swept_as or x.called and item(x.called, 1))
          sweeping = false
          if ending() then return end
          move(x, here)
          say("\n{name x}: {@dropped}")
          any = true
        end
      end
      if not any then refuse(@empty_handed) end

  balk:
    about: Refuses a command. The verb has frames for these nouns, but their time has not come.
    takes: [nouns]
    do: if contains(nouns, text) then refuse(@not_yet) else refuse(@no_sense) end

  save_game:
    do: if typed_word() == "game" then request("save") else request("save", typed_word()) end

  swap:
    takes: [one, other]
    do: |
      let place = location(one)
      move(one, location(other))
      move(other, place)

  trade_room:
    about: Takes the player to a room, and gives the one that they left.
    takes: [there]
    do: |
      let left = here
      move(player, there)
      return left

  trade_counter:
    about: Sets the counter, and gives what it was.
    takes: [value]
    do: |
      let old = counter
      counter = value
      return old

  die:
    about: Death is not the end, unless the game says so too.
    do: |
      say(@dead)
      player.lit = true
      move(player, limbo)

  burn_lamp:
    about: The lamp gives light even when it has run out. It is for the game to notice flag 16.
    do: |
      if begun and location(lamp) != out_of_play and light_left != -1 then
        light_left = light_left - 1
        if light_left < 1 then flag_16 = true end
        if light_left < 25 and light_left % 5 == 0 and reachable(lamp) then
          if light_left > 0 then say(@lamp_dim) else say(@lamp_out) end
        end
      end
      begun = true

  refill_lamp:
    do: |
      light_left = lamp_life
      flag_16 = false
      if lamp then move(lamp, player) end

  count_treasures:
    about: Brings the score up to date, and gives how many are stored.
    do: |
      let stored = count([for x in contents(treasure_room) if x.treasure])
      score = floor(stored * 100 / treasures)
      return stored

  show_score:
    about: Asking for the score is what wins the game.
    do: |
      if not treasures then return say(@no_score) end
      let stored = count_treasures()
      say(@stored(stored))
      if stored == treasures then finish("won", @all_stored) end

  show_inventory:
    do: if contents(player) then say(@carrying) else say(@empty_handed) end

  show_room:
    extend: true
    do: |
      heading(room_name())
      if not in_light(player) then return say(@darkness) end
      say(here.description)
      here.visited = true
      paragraph()
      let things = [for x in contents(here) if x != player and not x.scenery]
      if things then say(@in_room(things)) end
      paragraph()
      if exits(here) then aside(@ways_out) end

  end_of_turn:
    extend: true
    do: if here == treasure_room then count_treasures() end

messages:
  darkness: It is too dark for me to see.
  in_room: I can see {name things}.
  ways_out: I can go {either exits(here)}.
  which_way: Which way should I go?
  no_way: There is no way to go {= direction}.
  groping: I grope my way through the dark. One wrong step could be my last.
  fatal_fall: I miss my footing in the dark, and the fall kills me.
  dead: I have died.
  what: I don't know what you want me to do that to.
  got: Taken.
  dropped: Dropped.
  cannot_get: I see nothing like that to pick up.
  cannot_drop: I have nothing like that to put down.
  nothing_to_get: There is nothing here to pick up.
  hands_full: My hands are full.
  carrying: I have {name contents(player)}.
  empty_handed: I am empty-handed.
  not_yet: That won't work just now.
  no_sense: I don't see how to do that.
  lamp_dim: The light is failing.
  lamp_out: The light is spent.
  stored:
    takes: [stored]
    say: "Treasures stored: {= stored} of {= treasures}, which scores {= score} out of 100."
  all_stored: That is all of them!
  no_score: There are no treasures to score for.
  unknown_verb: I don't know the verb “{= word}”. Try another, or see [[how to play|"how to play"]].
  empty_line: Give me a command, or see [[how to play|"how to play"]].
  how_to_play: |
    Tell me what to do in a word or two, such as get lamp or go door, or click on anything that is marked.
    Move by direction: north, or just n. Moving in the dark is dangerous.

    [[Undo|"undo"]] takes back a move, and [[save|"save"]] marks a point to come back to.
