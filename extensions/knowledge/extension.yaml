# Facts that people learn, and that the player can recall.
#
# A fact is an off-stage thing that is `like: fact`. Its `name` is its label, and its `description` is
# what is recalled. Each person keeps their own, so they stay apart when the player becomes someone
# else. To begin with some, write `has: {known_facts: [tide]}`.
#
#   learn(fact)               The actor learns it.
#   teach(person, fact)       That person does.
#   forget(person, fact)      They no longer know it.
#   has_learnt(person, fact)  For the `if` of a frame, an exit, a hint or a line of dialogue.
#
# RECALL offers the player what they know. It takes no time.

extensions:
  knowledge: {name: Knowledge, version: "1", author: the Lamplight project}

attributes:
  known_facts: {default: [], about: "The facts that a person knows, in the order learnt."}

kinds:
  fact: {is: [abstract, proper, unlinked]}

messages:
  fact_learnt: {takes: [learnt], say: "You can now [[recall|\"recall\"]] {= learnt.name}."}

functions:
  has_learnt:
    takes: [who, what]
    do: return contains(who.known_facts, what)
  learn:
    takes: [what]
    do: teach(actor, what)
  teach:
    takes: [who, what]
    do: |
      if has_learnt(who, what) then return end
      who.known_facts = who.known_facts + [what]
      if who == player then say(@fact_learnt(what)) end
  forget:
    takes: [who, what]
    do: who.known_facts = [for it in who.known_facts if it != what]
  fact_recalled:
    takes: [place]
    do: |
      let what = item(player.known_facts, place)
      if what then say(what.description) else say(@recall.declined) end

verbs:
  recall:
    meta: true
    grammar: [recall/remember/facts/knowledge]
    offer: true
    do: |
      if not player.known_facts then refuse(@recall.none) end
      ask_choice(@recall.which, player.known_facts + [@recall.leave], "fact_recalled")
      allow_no_answer()
    messages:
      none: There is nothing to recall yet.
      which: What would you like to recall?
      leave: Nothing
      declined: Very well.
