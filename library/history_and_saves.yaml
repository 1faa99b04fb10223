# UNDO, RESTART, SAVE and RESTORE. They take no time, and only call request(): whatever stores the
# play carries them out.

verbs:
  undo:
    essential: true
    drastic: true
    meta: true
    grammar: [undo (that/it), undo (my/the) (last) move/turn, go back one/a move/turn]
    offer: true
    do: request("undo")
  restart:
    essential: true
    drastic: true
    meta: true
    grammar: [restart, restart (the) game/story, start over, start the game/story over/again, new game, start a new game]
    do: request("restart")
  saves: {essential: true, meta: true, grammar: [saves], do: request("saves")}
  save:
    essential: true
    drastic: true
    meta: true
    grammar: [save (game), save (game) (as) TEXT]
    do: request("save", text)
  restore:
    essential: true
    drastic: true
    meta: true
    grammar: [restore (game), restore (game) TEXT]
    do: request("restore", text)

# These are guesses, so they are played only once the story is over, and are otherwise offered.
speech:
  starting_again:
    as: idiom
    means: restart
    words: [play/start/begin (it) again/over/afresh (from) (the) (beginning/start/top), have another go/try, from the beginning/start/top,
      wind/go/rewind (it) (back) to (the) beginning]

  taking_back:
    as: idiom
    means: undo
    words: [take/wind that/it back, go back (one/a) (step), rewind]

  finishing:
    as: idiom
    means: quit
    words: [done/finished/stop playing, i'm/am done/finished, that's enough]
