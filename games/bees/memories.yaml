# WHO IS and THINK ABOUT, for people and matters that the story speaks of and that are not here to be
# examined. These things never come on stage: only their words and descriptions are used.

kinds:
  memory: {is: [abstract], allow: [nouns, alike]}

functions:
  recollection:
    about: The memory that some words name best, or nothing.
    takes: [words]
    do: |
      let best = nothing
      for x in every(memory) do
        if match(words, x) > (best and match(words, best)) then best = x end
      end
      return best

frames:
  # Anyone present who has an answer is left to give it.
  - match: think about anything
    if: text and recollection(text) and (typed("about") or not (listener() and can_talk(listener(), text)))
    instead: say(recollection(text).description)

things:
  of_gran: {like: memory, name: Gran, words: [grandmother, grandma, granny, hester, lovibond, beekeeper], description: "Hester Lovibond, who brought you up between swarms. She died nine days ago, and you had been meaning to come down."}
  of_grandfather: {like: memory, name: grandfather, words: [grandad, grandpa, husband], description: "He died before you were thought of. Gran said that he was good with the bees, and seldom said more of anyone."}
  of_the_custom: {like: memory, name: bees, words: [telling, custom, swarm], description: "{if told}They have been told. It was not so long a speech, when you came to it.{else}When a beekeeper dies the bees have to be told, by one of the family, or they leave. {if belfry.visited}Gran's have got as far as the belfry.{else}Gran kept hers in the orchard behind her cottage, southwest of the green.{end}{end}"}
  of_the_board: {like: memory, name: Water Board, words: [job, typist, typing, work], description: "Your employer. It means well, in triplicate."}
  of_the_notices: {like: memory, name: notices, words: [notice, eviction], description: "Forty-one, one to a household, each giving six months. You typed them in an afternoon, and were complimented."}
  of_the_flood: {like: memory, name: flood, words: [sluices, reservoir, flooding, underhay, village], description: "The sluices were shut on Monday. The brook has nowhere to go, and will go on arriving until Underhay is fourteen fathoms down."}
  of_the_funeral: {like: memory, name: funeral, description: "You were at your desk. You looked at the clock at two, and again at ten past."}
  of_the_constables: {like: memory, name: constables, words: [police, constable], description: "They come after the last lorry has gone, and carry out whoever is left."}
  of_the_magpie: {like: memory, name: magpie, description: "Nobody knows why not. Nobody has tried it."}
  of_the_skep: {like: memory, name: skep, description: "A straw basket, for carrying bees. Gran's lived in the bee house, past the orchard."}
  of_the_smoker: {like: memory, name: smoker, description: "A tin with bellows, for quieting bees. Gran's lived in the kitchen."}
  of_quill: {like: memory, name: Mr Quill, words: [driver, officer], description: "The Board's Clearance Officer, who drives the lorry. He is waiting on the Dam Road."}
  of_garland: {like: memory, name: Miss Garland, words: [postmistress], description: "The postmistress, and Gran's best enemy. She once made you lick a stamp again."}
  of_abel: {like: memory, name: Abel Orrin, words: [sexton], description: "The sexton. He has been old for as long as you can remember, and is good at it."}
  of_annie: {like: memory, name: Annie, words: [wife], description: "Abel's wife. She died when you were small, and had peppermints."}
  of_dilly: {like: memory, name: Dilly Pocock, words: [pococks], description: "One of the nine Pococks. She was four when you left, and already known to the police."}
  of_the_goat: {like: memory, name: Alderman, words: [goat], description: "The Pococks' goat. He has sat for this parish since before you left it."}
