story:
  title: Narrators
  player: nora
  start: gallery
  person: first
  tense: past
  max_score: 8
  past_forms: {frob: frobe, travel: traveled}
rooms:
  gallery: {name: Gallery, description: Wind., exits: {down: store, east: balcony}}
  balcony: {name: Balcony, description: Rain., has: {points: 3}, exits: {west: gallery}}
  store: {name: Store, description: Oil., exits: {up: gallery}}
people:
  nora: {name: Nora, pronoun: she, is: [proper], description: Tired.}
  emil: {name: Emil, pronoun: he, is: [proper, obedient], location: store, description: Damp.}
  cat: {pronoun: it, location: gallery, has: {follows: player}, description: Thin.}
  ghost: {description: Faint.}
things:
  coat: {location: player, has: {article: "your"}, is: [portable, wearable], description: Wet.}
  cloth: {location: chest, is: [portable], has: {points: 5}, description: Grey.}
  wick: {location: emil, is: [portable], description: Short.}
  chest: {location: gallery, is: [container, openable], description: Oak.}
  bell:
    location: gallery
    description: Brass.
    frames:
      - match: ring self
        instead: |
          become(emil)
          say("{The actor} {ring}, and {the player} {hear} it.")
      - match: pull self
        instead: |
          become(emil)
          look_around()
      - match: push self
        instead: |
          become(emil)
          become(ghost)
      - match: touch self
        instead: |
          say("{The actor} {reach} out.")
          narrate("third", "present")
          say("{The actor} {draw} back.")
frames:
  - match: say anything
    if: text == "echo"
    say: It came back.
  - match: kiss player
    instead: say("Vanity.")
dialogues:
  chat:
    hello: {start: emil, next: [ask]}
    ask: {speaker: emil, say: "{The player} {look} cold.", next: [admit, swap]}
    oil: {speaker: emil, topics: [oil], say: "It is low."}
    admit: {speaker: player, say: "A little."}
    swap: {speaker: player, say: "You take over.", do: become(emil)}
