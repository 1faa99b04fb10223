story: {title: The Long Afternoon, author: Lamplight, start: lawn, max_score: 10}

variables: {ticks: 0, drips: 0, hungry: false, raining: false, showers: 0}

regions:
  outdoors:
    backdrops: [sky]
    every_turn: if raining then say("Rain falls on you.") end
    frames:
      - match: drop anything
        before: refuse("It would blow away.")
  underground: {is: [dark]}

rooms:
  lawn: {name: Lawn, region: outdoors, exits: {north: terrace}}
  terrace: {name: Terrace, region: outdoors, backdrops: [fountain], exits: {south: lawn, in: salon}}
  salon: {name: Salon, has: {points: 2}, exits: {out: terrace, down: grotto}}
  grotto: {name: Grotto, region: underground, exits: {up: salon}}

things:
  sky: {name: sky, is: [scenery], description: "{if raining}Grey.{else}Blue.{end}"}
  fountain: {name: fountain, is: [scenery], description: It plays in the distance.}
  pearl: {name: pearl, is: [portable], has: {points: 5}, location: lawn}
  clock: {name: clock, location: salon, every_turn: ticks = ticks + 1}
  cracker: {name: cracker, is: [portable], location: lawn}

every_turn:
  hunger: {if: hungry, do: say("Your stomach growls.")}

timers:
  gong: {after: 8, do: say("A gong sounds.")}
  drip: {every: 2, do: drips = drips + 1}
  bang:
    do: |
      say("{The self} {go} off.")
      remove(self)

scenes:
  shower:
    begins: raining
    ends: turns_into("shower") >= 2
    recurring: true
    on_begin: say("Clouds gather.")
    every_turn: say("Thunder mutters.")
    on_end: |
      raining = false
      showers = showers + 1
  rainbow:
    begins: happened("shower")
    on_begin: say("A rainbow comes out.")
