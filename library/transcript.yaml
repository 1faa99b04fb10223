# A copy of the whole play. Every turn is stored already, so there is nothing to switch on or off.

verbs:
  transcript:
    essential: true
    about: Gives the player the whole play as plain text.
    meta: true
    grammar: [transcript/script (on)]
    do: request("transcript")
    messages:
      offered: {takes: [link], say: "You can [[download the transcript|link]] of this whole play, as plain text."}
      written: {takes: [path], say: "The transcript so far is in {= path}"}
      unwritten: {takes: [reason], say: "The transcript could not be written: {= reason}."}

  transcript_off:
    essential: true
    about: Explains that there is no recording to stop.
    meta: true
    secret: true
    grammar: [transcript/script off, unscript/noscript]
    report: Every turn is kept, so there is nothing to stop. [[Transcript|"transcript"]] gives you a copy.
