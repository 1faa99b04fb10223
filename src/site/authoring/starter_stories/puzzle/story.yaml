# To win: wind the lantern, take it, go down, open the crate and take the jam.

story:
  title: @TITLE@
  author: Anonymous
  ifid: @IFID@  # names this game in catalogues: keep it for good
  start: kitchen
  max_score: 2
  intro: The toast is ready, and there is nothing to put on it.

rooms:
  kitchen:
    name: Kitchen
    description: Steps lead down to the cellar.
    exits:
      down: cellar

  cellar:
    name: Cellar
    description: It is cool and still down here.
    is: [dark]
    exits:
      up: kitchen

things:
  steps:
    words: [stairs]
    description: They go down into the dark.
    location: kitchen
    is: [scenery, plural]

  lantern:
    name: clockwork lantern
    words: [lamp, handle]
    description: It has a handle to wind it by.
    location: kitchen
    is: [portable]
    frames:  # rules for what is done to it
      - match: wind self
        if: not self.lit
        instead: |
          self.lit = true
          score = score + 1
          say("The lantern whirs, and begins to glow.")

  crate:
    description: Someone has chalked PLUM on it.
    location: cellar
    is: [container, openable]

  jam:
    name: jar of jam
    description: Plum, from the good year.
    location: crate
    is: [portable]
    frames:
      - match: take self
        after: |
          score = score + 1
          finish("won", "Breakfast is saved.")

verbs:
  wind:
    grammar: [wind (up) NOUN]
    report: That needs no winding.

hints:
  light:
    until: lantern.lit
    say: [Have a good look at the lantern., WIND LANTERN.]
