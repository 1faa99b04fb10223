# One of everything, for random play. Each id has an underscore, so that one is noticed in a reply.
# Nothing here has rules of its own: what happens is all the library's doing.
story: {title: One of Everything, start: farm_yard, two_way_exits: true}

messages:
  nothing_to_say: BLANK REPLY
  nothing_to_say.refused: BLANK REPLY

directions:
  up_stream: {name: upstream, opposite: down_stream}
  down_stream: {name: downstream, opposite: up_stream}

regions:
  open_air: {backdrops: [grey_sky]}

rooms:
  farm_yard:
    name: Farm Yard
    description: Cobbles, with a kitchen to the north and a river to the east.
    region: open_air
    exits:
      north: {to: back_kitchen, door: oak_door}
      east: {to: river_bank, senses: [sight, sound]}
      south: great_barn
      west: {refuse: The hedge is too thick.}
  great_barn: {name: Great Barn, description: Rafters., has: {width: 6, depth: 4}}
  back_kitchen:
    name: Back Kitchen
    description: Whitewash and flagstones.
    exits: {down: {to: coal_cellar, door: trap_hatch}, east: long_workshop}
  long_workshop: {name: Long Workshop, description: Sawdust., exits: {south: river_bank}}
  river_bank:
    name: River Bank
    description: Reeds.
    region: open_air
    backdrops: [slow_river]
    exits: {up_stream: coal_cellar}
  coal_cellar: {name: Coal Cellar, description: Damp., is: [dark], backdrops: [slow_river]}

kinds:
  small_thing: {is: [portable], has: {weight: 1, volume: 1}}
  large_thing: {is: [portable], has: {weight: 4, volume: 4}}
  gold_coin: {like: small_thing, name: gold coin}
  long_nose: {name: long nose, is: [part]}
  grown_up: {has: {capacity: 14, weight: 10, volume: 6}}

people:
  player: {like: grown_up, comes_with: [long_nose]}
  sam_hill: {like: grown_up, name: Sam, pronoun: he, is: [proper, obedient], location: farm_yard}
  ida_vale:
    like: grown_up
    name: Ida
    pronoun: she
    is: [proper, obedient]
    has: {follows: player, capacity: 6}
    location: farm_yard
  old_miller: {like: grown_up, pronoun: he, location: long_workshop}
  tabby_cat: {is: [portable, obedient], has: {weight: 2, volume: 2, capacity: 1}, location: back_kitchen}
  sheep_dog: {is: [receptive], has: {follows: sam_hill, capacity: 2, volume: 3}, location: river_bank}

things:
  # Doors and backdrops
  oak_door: {is: [door, openable, lockable, locked, flammable], key: iron_key, has: {burn_time: 3}}
  trap_hatch: {is: [door, openable, fragile]}
  grey_sky: {is: [scenery]}
  slow_river: {is: [scenery, liquid, drinkable], has: {measure_name: "river water", volume: 1, weight: 1}}

  # What people have
  iron_key: {like: small_thing, location: player}
  wool_coat: {like: large_thing, is: [wearable, worn, flammable], location: player}
  coat_pocket: {is: [part, container, open], has: {capacity: 2}, location: wool_coat}
  safety_matches: {like: small_thing, is: [igniter, plural], location: coat_pocket}
  left_hand: {is: [part, portable], location: sam_hill}
  straw_hat: {like: small_thing, is: [wearable, worn, container, open, leaky], has: {capacity: 2}, location: sam_hill}
  pocket_knife: {like: small_thing, is: [sharp], location: sam_hill}
  pearl_beads: {like: small_thing, is: [wearable, worn, plural], location: ida_vale}
  clay_pipe: {like: small_thing, is: [fragile], location: old_miller}

  # The yard
  hay_cart: {is: [vehicle, container, open], has: {capacity: 16}, location: farm_yard}
  cart_seat: {is: [part, supporter, enterable], has: {capacity: 7}, location: hay_cart}
  tin_shed: {is: [container, enterable, openable, open], location: farm_yard}
  red_bicycle: {is: [vehicle, supporter, portable], has: {capacity: 8, weight: 6, volume: 6}, location: tin_shed}
  stone_post: {location: farm_yard}
  hemp_rope: {like: small_thing, is: [rope, flammable], has: {burn_time: 2}, location: farm_yard}
  zinc_bucket: {like: large_thing, is: [container, open], has: {capacity: 4}, location: farm_yard}
  iron_brazier: {is: [container, open, burning], has: {capacity: 5}, location: farm_yard}
  door_mat: {like: large_thing, is: [space_under, flammable], has: {burn_time: 4}, location: farm_yard}
  brass_key: {like: small_thing, is: [under, hidden], location: door_mat}

  # The barn, where things have positions
  oak_bench: {is: [supporter, enterable], has: {capacity: 13, x: 1, y: 1}, location: great_barn}
  old_typewriter: {like: large_thing, is: [keyboard], location: oak_bench}
  wheel_barrow: {is: [container, open, pushable], has: {capacity: 6, x: 5, y: 3}, location: great_barn}
  iron_chain: {like: small_thing, is: [rope], location: wheel_barrow}
  ginger_beer: {like: small_thing, is: [drinkable, openable], has: {x: 3, y: 2}, location: great_barn}

  # The kitchen
  pine_table: {is: [supporter, enterable], has: {capacity: 12}, location: back_kitchen}
  table_drawer: {is: [part, container, openable], has: {capacity: 3}, location: pine_table}
  lead_pencil: {like: small_thing, is: [pen], location: table_drawer}
  paper_pad: {like: small_thing, is: [writable, flammable], has: {burn_time: 1}, location: pine_table}
  tea_tray: {like: large_thing, is: [supporter], has: {capacity: 3}, location: pine_table}
  china_cup: {like: small_thing, is: [container, open, fragile], has: {capacity: 1}, location: tea_tray}
  currant_bun: {like: small_thing, is: [edible], location: tea_tray}
  glass_bottle: {like: small_thing, is: [container, openable, transparent, fragile], has: {capacity: 2}, location: back_kitchen}
  plum_brandy: {is: [liquid, quantity, drinkable, flammable], has: {volume: 2, weight: 2, burn_time: 3}, location: glass_bottle}
  wax_candle: {like: small_thing, is: [flammable], has: {burn_time: 30}, location: back_kitchen}
  wicker_chair: {like: large_thing, is: [supporter, enterable, flammable], has: {capacity: 7, burn_time: 3}, location: back_kitchen}
  white_flour: {like: small_thing, is: [quantity, edible], location: back_kitchen}

  # The workshop
  sea_chest:
    is: [container, supporter, enterable, openable, lockable, pushable]
    key: brass_key
    has: {capacity: 9}
    location: long_workshop
  leather_purse:
    like: small_thing
    is: [container, openable, open]
    has: {capacity: 3}
    comes_with: [{kind: gold_coin, count: 3}]
    location: long_workshop
  wall_socket: {is: [socket], location: long_workshop}
  valve_radio: {like: large_thing, is: [plug, switchable, fragile], location: long_workshop}
  tuning_dial: {is: [part, dial], location: valve_radio}
  electric_torch: {like: small_thing, is: [switchable, lamp], location: long_workshop}
  oil_painting: {is: [space_behind], location: long_workshop}
  silver_ring: {like: small_thing, is: [behind, hidden, wearable], has: {points: 1}, location: oil_painting}
  display_case: {is: [container, transparent, fragile], has: {capacity: 4}, location: long_workshop}
  steel_hook: {like: small_thing, location: display_case}

  # The river and the cellar
  horse_trough: {is: [container, open, enterable], has: {capacity: 10}, location: river_bank}
  rain_water: {is: [liquid, quantity, drinkable, endless], has: {volume: 1, weight: 1}, location: horse_trough}
  silk_cord: {like: small_thing, is: [rope, wearable], location: river_bank}
  jute_sack:
    like: small_thing
    is: [container, openable, open, enterable, leaky, flammable]
    has: {capacity: 8, burn_time: 2}
    location: river_bank
  green_apple: {like: small_thing, is: [edible, hidden, findable], location: jute_sack}
  storm_lantern: {like: small_thing, is: [wick, container, open, transparent], has: {capacity: 2}, location: river_bank}
  lamp_oil: {is: [liquid, quantity, flammable], has: {volume: 1, burn_time: 1}, location: storm_lantern}
  beer_barrel: {is: [container, openable, pushable, enterable], has: {capacity: 8}, location: coal_cellar}
  rope_ladder: {has: {leads: "up"}, location: coal_cellar}

# Faults that are planted to show that the invariants can fail. They are never played at random.
verbs:
  plant_refusal: {secret: true, grammar: [plant refusal], do: "move(hemp_rope, player) refuse('Not the hemp rope.')"}
  plant_silence: {secret: true, grammar: [plant silence], do: "move(hemp_rope, player) say('Hm.')"}
  plant_blank: {secret: true, grammar: [plant blank], do: return}
