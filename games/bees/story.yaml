# A Word with the Bees. The prose is this project's own, and model-written.
#
# The files can be read in any order, but this one is easiest:
#
#   story.yaml     the facts, the pictures, what the story remembers, and the endings
#   kinds.yaml     the attributes that give each puzzle several answers
#   village.yaml   rooms and scenery, and one small puzzle at the ford
#   cottage.yaml   a door with three ways past it, fire, and a goat
#   church.yaml    liquids, ropes, and the bees
#   people.yaml    feelings, behaviours and errands
#   talk.yaml      the dialogue
#   topics.yaml    what each person says of everything else
#   topics_village.yaml   ... and of the rest of Underhay
#   remarks.yaml   what they say unasked, to the player and to each other
#   afternoon.yaml how the light goes
#   memories.yaml  what the player knows of those who are not here
#   wordings.yaml  other ways of putting each answer, and replies to near misses
#   hints.yaml     a ladder of hints for every puzzle
#
# They give away every answer, so play first.

story:
  title: A Word with the Bees
  headline: The last afternoon of a village
  author: the Lamplight authors
  blurb: >-
    Tonight the reservoir takes Underhay, and you typed the notices. Your grandmother has died, three
    people and a goat decline to be evacuated, and nobody has told the bees. About an hour, with
    hints, and no way to get stuck.
  cover: cover
  accent: "#8a5a00"
  ifid: 861D1599-82BE-4EB8-A96A-4E0678D474E0
  version: "2"
  start: dam_road
  max_score: 100
  intro: |
    When a beekeeper dies, somebody has to tell the bees. Otherwise they take offence and leave. Everyone in Underhay knows this, as they know not to thank a magpie.

    Your grandmother died nine days ago. You would have come sooner, but it has been a busy time at the Water Board, where you are a typist, and where last spring you typed the forty-one notices that turned Underhay into the bottom of a reservoir.

    The sluices were shut on Monday. The last lorry leaves today. You have begged a seat on it, and put on the wrong shoes.
  about: >-
    Find your grandmother's bees, tell them the news, and bring out of Underhay whoever can be
    brought. [[Examine|"examine me"]] things, and talk to everyone more than once: they remember, and
    they change their minds. Most difficulties have several answers, and if one sharp thing would do,
    so will another.


    The afternoon will wait for you, and nothing that you do can spoil your chances without ending the story. Tell
    Mr Quill when you are ready to go. There are five endings. [[Tasks|"tasks"]] lists what is left to
    do, and [[hint|"hint"]] begins gently.
  credits: >-
    By the Lamplight authors. The story, its prose and its code are model-written, and its pictures
    model-drawn. Underhay and its people are invented; telling the bees is a real custom.

pictures:
  cover:
    file: art/cover.png
    alt: The sun sets behind a church with water at its door. Bees fly over it from a straw skep.
  dam:
    file: art/dam.png
    alt: A stone dam with two towers shuts the valley. At its foot are a lorry and a hut.
  orchard:
    file: art/orchard.png
    alt: A white hive stands among laden apple trees, against a low sun.
  skep:
    file: art/skep.png
    alt: A dome of coiled straw, with a loop at the top and a small arched door.

# What the story remembers, beyond where things are and how people feel.
variables:
  read_book: false       # the player knows what taking a swarm needs
  saw_drawer: false      # ... and what Gran kept
  knows_rule: false      # ... and the loophole in the regulations
  knows_name: false      # ... and what the bees are called
  knows_room: false      # ... and about Miss Garland's spare room
  briefed: false         # Mr Quill has read out his list
  file_shown: false      # ... and has got out his file
  bees_cleared: false    # ... and has said that bees are luggage
  garland_explained: false
  garland_asked: false   # Miss Garland has mentioned the letter
  abel_asked: false      # Abel has said why he stays
  dilly_asked: false     # Dilly has named her price
  dilly_boasted: false   # ... and has said that she can get into the tower
  fibbed: false          # the player lied to Miss Garland
  apologised: false
  goat_beaten: nothing   # how: "fed", "soaked", "tethered" or "whistled"
  goat_permitted: false
  rose_saved: false
  telling: 0             # how much the bees have heard: 1 their name, 2 the death, 3 the water
  told: false
  hived: false

functions:
  stragglers:
    about: Those who have not yet agreed to leave.
    do: return [for x in [garland, abel, dilly] if not x.leaving]

  bees_aboard:
    about: Whether the bees would leave with the lorry, if it went now.
    do: return hived and room_of(skep) == dam_road

  drive_away:
    about: Chooses among four of the endings. The fifth is in the talk with the bees.
    do: |
      paragraph()
      if bees_aboard() and not stragglers() then
        say(@ending_everyone)
        finish("won", "Underhay has moved")
      elif bees_aboard() then
        say(@ending_bees)
        finish("keeper", "You have kept the bees")
      elif not stragglers() then
        say(@ending_neighbours)
        finish("neighbour", "All persons accounted for")
      else
        say(@ending_typist)
        finish("lost", "Yours faithfully")
      end

# Long passages are easier to write as messages than inside code.
messages:
  ending_everyone: |
    Mr Quill waits until the last of them is up, counts twice, and lets in the clutch.

    Nobody looks back, and then everybody does. The water has reached the green. It has the whole sunset in it, and it is going to be beautiful, which Miss Garland says is the limit.

    Abel holds the rose. Dilly holds the Alderman, who is eating the list. You hold the skep on your knees, warm as a loaf, and at every pothole you say, “Nearly there, my dears,” until you notice that the whole lorry thinks you mean them.

    The first honey comes next July. It tastes of lime trees and railway embankment, and not at all of home. You type forty-one labels, and deliver every jar by hand.
  ending_bees: |
    You ride out with the skep on your knees. At the second bend the constables' van goes by the other way, to fetch {the stragglers()}.

    The bees do well on the roof of your lodgings. You tell them everything, as one should: the rent, the weather, who has married. When they seem to be waiting for news of the neighbours, you find that you have to go in.
  ending_neighbours: |
    Three persons and one item of equipment ride out of Underhay of their own free will. Mr Quill shakes your hand. By the second bend they are quarrelling about whose pears were best, and have left a gap in the quarrel for you.

    Nobody mentions the bees. But in dry summers, when the tower stands out of the water, you walk along the dam and catch yourself listening.
  ending_typist: |
    The lorry is very roomy. At the second bend the constables' van goes by the other way, to fetch {the stragglers()}.

    On Monday there is a report to type. It says that the clearance of Underhay was completed without loss. You do it in one go, with two carbons, and there is not a mistake in it anywhere.
  ending_wild: |
    The swarm loosens, like a fist. Then the belfry is full of brown snow, and then it is just a belfry.

    From the louvres you watch them go up the valley, over the line of white pegs, towards woods that belong to nobody. Years later a forester will tell you of a hollow oak up there, and of bees that never sting anyone who smells of typewriter ribbon.

    You go down to see about the others with your hands empty. It is not what she asked. You think that she might have done it herself.

verbs:
  # A `meta` verb takes no time.
  tasks:
    meta: true
    grammar: [tasks/goals/objectives/todo, who's/what's (still) left (on/to) (the) (list/do), who/what is (still) left (on/to) (the) (list/do)]
    report: >-
      {if hived}The bees are in the skep, which must go to the lorry.{elif told}The bees have been
      told, and need something to travel in.{elif belfry.visited}The bees are in the belfry, and have
      to be told.{else}The bees have to be found, and told.{end}
      {if stragglers()}Still to be persuaded: {the stragglers()}.{else}Everyone has agreed to
      leave.{end} Mr Quill will drive off when you say so.
