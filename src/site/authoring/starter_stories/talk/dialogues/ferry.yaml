dialogues:
  ferry:
    hello:
      start: ferrywoman
      next: [admire, ask]
    admire:
      speaker: player
      say: That is a fine shade of green.
      once: true
      effect: {ferrywoman.goodwill: 0.6}
      next: [beam]
    beam:
      speaker: ferrywoman
      say: Three coats, that took.
      next: [ask]
    ask:
      speaker: player
      say: Would you take me over for nothing?
      next: [agree, refuse]
    agree:
      speaker: ferrywoman
      say: In you get. Mind the paint.
      cause: {goodwill: 1}
      do: finish("won", "You are home before dark.")
    refuse:
      speaker: ferrywoman
      say: Not for someone who hasn't so much as looked at her.
      cause: {general: 0.3}
