# UNDO, RESTART, SAVE and RESTORE. They take no time, and only call request(): whatever stores the
# play carries them out.

verbs:
  undo:
    essential: true
    drastic: true
    meta: true
    grammar: [undo (that/it), undo (my/the) (last) move/turn]
    offer: true
    do: request("undo")
  restart:
    essential: true
    drastic: true
    meta: true
    grammar: [restart, restart (the) game/story]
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
