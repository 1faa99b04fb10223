story: {title: The Ferry Inn, start: bar}
feelings: {regard: {start: 0}}
variables: {rung: false}
rooms:
  bar: {name: Bar, description: Low beams., exits: {north: yard}}
  yard: {name: Yard, description: Cobbles., exits: {south: bar, north: jetty}}
  jetty: {name: Jetty, description: Planks., exits: {south: yard, north: ferry}}
  ferry: {name: Ferry, description: Rust., exits: {south: jetty}}
people:
  ida: {name: Ida, pronoun: she, location: bar, is: [proper]}
  tom: {name: Tom Reeve, pronoun: he, location: bar, is: [proper]}
  dog: {location: bar, pronoun: it}
  pilot: {location: ferry, pronoun: he}
things:
  radio: {location: bar, words: [wireless]}
  key: {name: cellar key, location: player, is: [portable]}
  ticket: {location: player, is: [portable]}
  spoon: {location: player, is: [portable]}
  bell: {location: yard, frames: [{match: push self, say: Dong.}]}
dialogues:
  tom:
    hello: {start: tom, next: [ask_room, ask_bell, bye]}
    ask_room: {speaker: player, say: "Have you a room?", next: [room]}
    room: {speaker: tom, say: "None. Mrs. Finch has taken the lot for the Regatta. She pays in advance.", next: [hello]}
    ask_bell: {speaker: player, if: rung, say: "Who rang?", next: [hello]}
    bye: {speaker: player, say: Good night.}
    cellar: {speaker: tom, topics: [cellar], say: Flooded.}
    key: {speaker: tom, topics: [key], say: "{if verb == 'show'}Put that away.{else}Keep it.{end}"}
    radio: {speaker: tom, topics: [radio], say: It hums.}
    tom: {speaker: tom, topics: [tom], say: I sweep.}
    ida: {speaker: tom, topics: [ida], say: She's the brains.}
    shrug: {speaker: tom, fallback: true, say: "{one of}Couldn't say.{or}Search me.{cycling}"}
    snub: {speaker: tom, fallback: true, cause: {regard: -1}, say: Mind your business.}
  ida:
    ticket: {speaker: ida, topics: [ticket], say: That's yesterday's.}
    jetty: {speaker: ida, when: here == jetty, say: Mind the gaps.}
    bell: {speaker: ida, when: just_did("push bell"), repeats: true, say: Must you?}
    greet: {speaker: ida, conversant: pilot, when: true, say: "Evening, skipper.", next: [greeted]}
    greeted: {speaker: pilot, say: "Ida."}
  pilot:
    fare: {start: pilot, when: here == ferry, next: [fares]}
    fares: {speaker: pilot, say: "Fares, please.", next: [pay]}
    pay: {speaker: player, say: Here you are.}
