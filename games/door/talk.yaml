# What the player can say to Mr Gault, once they have taken Nell's part. What he says unasked is in cast.yaml.

attributes:
  explained: {about: Mr Gault has said who painted it.}

dialogues:
  parlour:
    hello: {start: gault, next: [train, painter, miss, sunday, sky, police, never_mind]}
    train:
      speaker: player
      say: I really must catch my train.
      keywords: [train, must go, must be going, have to go, need to go, have to leave, need to leave, must leave]
      once: true
      effect: {gault.empathy: 0.1}
      next: [trains]
    trains:
      speaker: gault
      topics: [train, trains, station, late, hurry, must go, have to go, need to go, leave, leaving, home]
      say: They run again in the morning. It is the great thing about trains.
      next: [hello]
    painter: {speaker: player, say: "Who painted it?", keywords: [who painted, whose work, artist], once: true, next: [ada]}
    ada:
      speaker: gault
      topics: [Ada, wife, painter, artist, signature, married, Mrs Gault, boat, corner, unfinished, finished, finish]
      direction: after a moment
      say: My wife. She was going to put the last boat in when the weather improved.
      effect: {gault.empathy: 0.2}
      do: painting.explained = true
      next: [hello]
    miss:
      speaker: player
      if: painting.explained
      say: It must be very quiet here now.
      keywords: [quiet, miss her, miss Ada, lonely, alone, your loss, condolences]
      once: true
      effect: {gault.empathy: 0.3}
      next: [quiet]
    quiet: {speaker: gault, say: I had not known that the clock was so loud. Thirty years and I never heard it., next: [hello]}
    sunday:
      speaker: player
      say: I could come back on Sunday.
      keywords: [Sunday, I'll come back, could come back, will come back, come again, visit, promise, another day, another time, next week, tomorrow]
      next: [believed, doubted]
    promising: {start: gault, secret: true, next: [believed, doubted]}
    believed:
      speaker: gault
      say: Sunday. I could get a cake.
      cause: {gault.empathy: 1}
      effect: {gault.empathy: 0.5}
      next: [hello]
    doubted: {speaker: gault, say: People say that. They say it from the step., cause: {general: 0.3}, next: [hello]}
    sky: {speaker: player, say: "How was the sky done?", keywords: [sky], next: [glazes]}
    glazes:
      speaker: gault
      topics: [painting, picture, sky, harbour, glazes, thumb, thumbprint, brushwork]
      direction: glancing over at it
      say: "{one of}Eleven glazes. You can count them, if you get close.{or}With a thumb, partly. The print is still there.{end}"
      effect: {gault.curiosity: 0.35}
      next: [hello]
    police:
      speaker: player
      say: "Move, or I shall scream."
      keywords: [scream, police, call for help]
      effect: {gault.fear: 0.35, gault.empathy: -0.2}
      next: [neighbours]
    neighbours: {speaker: gault, say: "{one of}The neighbours! They already think me odd.{or}Oh, please don't. It sets the piano off.{end}", next: [hello]}
    never_mind: {speaker: player, say: Never mind., keywords: [never mind, forget it]}

  # His answers to what is not on the menu. Those that are `secret` are only left out of the list of topics.
  answers:
    himself:
      speaker: gault
      topics: [himself, Gault, yourself, his life, job, for a living, age, how old]
      say: I was forty years with the Harbour Board. There is not much to tell, but I can make it last.
    board: {speaker: gault, topics: [Harbour Board, Dues], secret: true, say: "I was in Dues. No vessel could leave until I had stamped it."}
    work_table: {speaker: gault, topics: [work table, table, needle, sewing], secret: true, say: Ada's. It was going to be a cushion.}
    lonely:
      speaker: gault
      topics: [lonely, loneliness, alone, company, visitors, friends, sad]
      secret: true
      say: "{if painting.explained}One gets on. I talk to the gull, a little.{else}Lonely? With all this to look at? She put so much into it.{end}"
      effect: {gault.empathy: 0.1}
    loss:
      speaker: gault
      topics: [what happened, die, died, dead, wife dead, Ada dead, wife die, Ada die, death, passed away, miss her, how long ago]
      secret: true
      direction: to the painting
      say: Two years in March. It was only a cold. Ada would sit out in all weathers.
      effect: {gault.empathy: 0.2}
      do: painting.explained = true
    courtship:
      speaker: gault
      topics: [meet, met, Ada meet, meet Ada, she like, Ada like, love, her, who was she, marriage]
      secret: true
      say: Ada asked me to move. I was standing in front of the harbour.
      do: painting.explained = true
    family:
      speaker: gault
      topics: [family, children, kids, son, daughter, relatives]
      secret: true
      say: There is a nephew. He sends a calendar.
    nell:
      speaker: gault
      topics: [Nell, myself]
      secret: true
      say: You are the only one who has ever brought the umbrella back.
    mother: {speaker: gault, topics: [mother, father, parents], secret: true, say: "She will be glad to know that you were somewhere dry."}
    fire: {speaker: gault, topics: [fire, house on fire, smoke, burning, emergency], secret: true, say: "In this weather? It would never catch."}
    door:
      speaker: gault
      topics: [door, locked, key]
      say: Oh, it isn't locked. I should never lock anybody in.
    other_way:
      speaker: gault
      topics: [window, windows, back door, another way, other way, way out]
      secret: true
      say: There is only the one door. The windows were painted shut, and very nicely too.
    asking_to_pass: {start: gault, secret: true, next: [please]}
    please:
      speaker: gault
      topics: [moving, move, aside, my way, the way, blocking, let me past, let me go, let me out]
      secret: true
      effect: {gault.empathy: 0.1}
      say: "{if not gault.bars}I am not stopping you. I have quite left off.{else}{one of}In one moment. I was just going to.{or}I would, but I have only just got comfortable.{cycling}{end}"
    why:
      speaker: gault
      topics: [keeping me, keep me, why let me, can't stay, what do you want, doing this, stay, prisoner, trapped]
      secret: true
      say: It's only that it is so early. It is hardly even late.
    frightening:
      speaker: gault
      topics: [frightening, frightened, scaring, scared, afraid, uncomfortable, creepy, rude]
      secret: true
      direction: taken aback
      say: Of me? But I am in my slippers.
      effect: {gault.empathy: 0.2}
    reassured:
      speaker: gault
      topics: [hurt, harm, didn't mean, joking]
      secret: true
      say: No. No, of course. It has been a long evening for us both.
      effect: {gault.fear: -0.3}
    invitation:
      speaker: gault
      topics: [coming too, walk me, walk with me, come with me, come along, come too, dinner, lunch]
      secret: true
      say: Out? In these slippers? No, no. But it is something to have been asked.
      effect: {gault.empathy: 0.25}
    umbrella: {speaker: gault, topics: [umbrella, duck], say: "There is no hurry about it. I lend it to everyone, and then they have to call."}
    tea:
      speaker: gault
      topics: [tea, cup, pot, drink]
      say: "{one of}It is just coming to its best.{or}There is always more. I buy it by the chest.{cycling}"
    cake: {speaker: gault, topics: [cake, slice, Easter, food, hungry], secret: true, say: "Seed. I always get seed; it keeps. This one only wants a good knife."}
    clock: {speaker: gault, topics: [clock, time], say: It gains. I find that people stay longer if they think that it is too late already.}
    furniture:
      speaker: gault
      topics: [furniture, sheets, covered, dust, chair, room, parlour, house]
      say: One only needs the one of everything now. I keep the other ones nice.
    piano: {speaker: gault, topics: [piano, music], secret: true, say: I don't play. I used to turn the pages.}
    lamp: {speaker: gault, topics: [lamp, light], secret: true, say: I did have it by my chair. But I know what I look like.}
    shepherdess: {speaker: gault, topics: [shepherdess, china, present], secret: true, say: A wedding present. We both hated her. I couldn't be without her now.}
    barometer: {speaker: gault, topics: [barometer], secret: true, say: "There, by the piano. Much Rain, you see. You had far better stop."}
    rain: {speaker: gault, topics: [rain, raining, weather], secret: true, say: Set in for the night. I have it from the barometer.}
    cards: {speaker: gault, topics: [cards, pack, game, whist], secret: true, say: "I have all but six. One remembers which, and allows for it."}
    spoons: {speaker: gault, topics: [spoons], secret: true, say: They are only plate. But do count them; it passes the time.}
    slippers: {speaker: gault, topics: [slippers], secret: true, say: They have a wonderful grip.}
    chest: {speaker: gault, topics: [chest, health, doctor, all right, alright, okay], secret: true, say: "It is my chest. The doctor says that I am not to be left."}
    washing_up:
      speaker: gault
      topics: [washing-up, washing up, wash up, dishes]
      secret: true
      say: No, no. Two cups! I mean to make them last.
    step: {speaker: gault, topics: [step, steps], secret: true, say: The third from the top. I keep meaning to have a man in. He would have to stay to tea.}
    gull:
      speaker: gault
      topics: [gull, bird, customs house, bollard, nets, mud, tide, frame]
      secret: true
      direction: glancing over at it
      say: All done on the spot, from the end of the quay. You have to get quite close.
      effect: {gault.curiosity: 0.2}
    museum: {speaker: gault, topics: [museum, worth, sell, buy], secret: true, say: "He offered forty pounds. I said that I would think it over if he came back, and he never did."}
    neighbours: {speaker: gault, topics: [neighbours, neighbors], secret: true, say: They used to come in. Now they wave.}

    # Whatever else is said to him, he answers as he feels.
    evasive:
      speaker: gault
      fallback: true
      cause: {general: 0.35}
      say: >-
        {one of}Now that is a long story. You had better take your coat off.{or}We might go into that over a fresh
        pot.{or}How interesting. Do go on; there is no hurry at all.{cycling}
    timid: {speaker: gault, fallback: true, cause: {fear: 1}, say: "{one of}Whatever you say.{or}Yes, yes. Only put down the duck.{cycling}"}
    gentle: {speaker: gault, fallback: true, cause: {empathy: 0.7}, say: "{one of}That will keep. You have a train.{or}It is good of you to talk to me.{cycling}"}
    absent: {speaker: gault, fallback: true, if: behaviour(gault) == "gaze", cause: {general: 1}, direction: not turning round, say: "Mm."}
    asleep: {speaker: gault, fallback: true, if: behaviour(gault) == "doze", cause: {general: 1}, direction: asleep, say: Two lumps.}

speech:
  admiring:
    as: idiom
    means: praise NOUN
    words:
      - NOUN is/looks (very/really/so) beautiful/lovely/wonderful/marvellous/magnificent/amazing/gorgeous/stunning/good/nice/great
      - what a beautiful/lovely/wonderful/marvellous/magnificent/nice/great NOUN
      - that/it is a beautiful/lovely/wonderful/marvellous/magnificent/nice/great NOUN
  disparaging:
    as: idiom
    means: insult NOUN
    words:
      - NOUN is/looks (very/really/so) ugly/awful/terrible/hideous/horrible/dreadful/boring/rubbish/bad
      - hate/dislike/loathe NOUN
  calming:
    as: idiom
    means: comfort gault
    words: [there there, it's all right, it's okay/ok/alright, don't be afraid/scared/frightened, don't worry]
