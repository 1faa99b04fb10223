# ASK ABOUT. A line is heard only when the other teller asks for it, so each page is one person's answers.
# Each is true of how things stand when it is asked, or else is one of the two fibs.

dialogues:
  lionel:
    himself:
      speaker: lionel
      topics: [himself, lionel, his name, his job, his life, family, Royal College]
      say: "Lionel Fairweather. I was meant for a cathedral, Miss Marsh. But cathedrals don't go up and down."
    herself: {speaker: lionel, topics: [me, myself, edie, Marsh, light, spotlight], say: "You have never once lost me. Not even in the rumba."}
    health:
      speaker: lionel
      topics: [his fall, Ivor Novello, hurt, injured, ok, okay, alright, all right]
      say: "Nothing is broken, thank you. I landed on Ivor Novello."
    organ:
      speaker: lionel
      topics: [the organ, music, pipes, playing, play, duck]
      say: "Four rows of pipes and a duck. The tuner has it all in his book."
    lift:
      speaker: lionel
      topics: [the lift, motor, circuit, lever, number, switch, switchboard, power, current, plate]
      say: "{if raised}It has done all that I shall ever ask of it.{elif has_learnt(lionel, lift_number)}The motor says nine. {if circuit == 9}And it's humming, so I suppose that I might pull the lever.{else}I hope that's a good one.{end}{else}I pull the lever and it goes up. I have never liked to enquire. I suppose that I could feel the motor.{end}"
    spectacles:
      speaker: lionel
      topics: [the spectacles, glasses, glint, row F, dropped, lost]
      say: "{if spectacles.worn}Not a scratch. And not an inch out, Miss Marsh.{elif not pool.hidden}I see your light, Miss Marsh. I shall [[go towards it|\"switch\"]].{elif circuit == 2 and raised}If you can see them, could you put the light on them? I can just about find a light.{else}They went over my shoulder, into the stalls. Without them I can tell light from dark, and on a good day which is which.{end}"
    pocock: {speaker: lionel, topics: [Pocock, manager], say: "He has a soul, you know. I have heard it humming."}
    padlock:
      speaker: lionel
      topics: [the padlock, lock, pass door, songs, song, sing-song, slides, tune, word, code, combination, password, girl, train, whistle, Mabel, Elsie]
      say: "{if not pass_door.locked}Norah! All those years, and I thought it was about a train.{elif has_learnt(lionel, song_words)}Pocock's favourite is the one where I do the train whistle. Which of your three would want a train?{else}Pocock's favourite is the one where I do the train whistle. I have no idea what it's about.{end}"
    norah:
      speaker: lionel
      topics: [Norah, Nora, nine-fifteen]
      secret: true
      say: "{if not pass_door.locked}Norah! All those years, and I thought it was about a train.{elif has_learnt(lionel, song_words)}The one with the train in it! Then it only remains for me to [[spell it|\"switch\"]].{else}Who is she? I only have the tunes.{end}"
    fog: {speaker: lionel, topics: [the fog, weather, London], say: "I am working on a description of it."}
    notice:
      speaker: lionel
      topics: [his notice, scrap, Monday, sack, sacked, fired, future]
      if: reel > 2
      say: "Monday. They are going to have gramophone records. I thought I might try the cathedrals again."
    wind:
      speaker: lionel
      topics: [the wind, blower]
      if: raised
      say: "{if circuit == 5}She has all the wind she needs, thank you.{else}The blower is on your switchboard. Without it she is only furniture.{end}"
    howl:
      speaker: lionel
      topics: [the howl, noise, sound, buzzing, fixed, pipe, note, Vox Humana, middle C, hatch]
      if: howling() or has_learnt(lionel, culprit)
      say: "{if location(moth)}Quite cured. I shan't ask what it was.{elif has_learnt(lionel, culprit)}Middle C on the Vox Humana. The pipes are through the hatch in the stalls, and the tuner's book will say what that row looks like.{else}I should have to give it a proper listen.{end}"
    book:
      speaker: lionel
      topics: [the tuner's book, book, tuner, short, capped]
      if: raised
      say: "{if spectacles.worn}It's on the organ. He has the Vox Humana down as short, and capped.{else}It's on the organ, and I can't read a word of it.{end}"
    recital:
      speaker: lionel
      topics: [the recital, Bach, piece, stairs, steps]
      if: tune
      say: "I have never had a better house."
    way_out:
      speaker: lionel
      topics: [the way out, stage door, key, door, doors, getting out, escape, chain]
      say: "{if moth.confessed}Well, you know about that now.{else}Hopeless. Quite hopeless. I shouldn't even look.{end}"
    moth:
      speaker: lionel
      topics: [moth, grille]
      secret: true
      say: "{if moth.confessed}I never thought that it would go down a pipe.{else}They get in everywhere. I should have to be shown it.{end}"
    cupboard:
      speaker: lionel
      topics: [cupboard, fire door, coat, roof]
      secret: true
      say: "{if cupboard.confessed}I thought it the finest cupboard in London.{else}I am sure that it's a very good one.{end}"
    fondness:
      speaker: lionel
      topics: [dinner, date, handsome, wonderful, like him, like you]
      secret: true
      say: "Miss Marsh, I have nothing prepared."
    next:
      speaker: lionel
      topics: [wants, want, which way, where to go, what to do, bus]
      if: narrated("present")
      secret: true
      say: "I should like it all again, just as it was. But you have always had the steering."
    stan: {speaker: lionel, topics: [Stan, Canada], secret: true, say: "Before my time. Was he fond of music?"}
    sandwich: {speaker: lionel, topics: [sandwich, food, Trocadero], if: "reel > 2", secret: true, say: "I have dined worse at the Trocadero."}
  edie:
    herself:
      speaker: edie
      topics: [herself, edie, Marsh, name, her name, her job, her work, her life, family]
      say: "Edith Marsh. There's nothing to tell. I like things to be in focus."
    himself: {speaker: edie, topics: [me, myself, lionel], say: "You lean left in the sad ones. I allow for it."}
    health: {speaker: edie, topics: [how she is, ok, okay, alright, all right], secret: true, say: "I'm not the one who fell down a hole."}
    box:
      speaker: edie
      topics: [the box, projectors, projector, films, film, picture, Gert, Daisy, soundproof]
      say: "Twelve foot by nine, and you can't hear a thing. It suits me."
    switchboard:
      speaker: edie
      topics: [the switchboard, circuit, switch, lift, motor, lever, number, power, current]
      say: "{if raised}One circuit at a time, and I'll do it, thank you.{elif circuit == 9}You've got current. Pull your lever.{elif has_learnt(edie, lift_number)}Nine. One circuit at a time, and I'll do it, thank you.{else}The lift's not on my card. The number will be on the motor, so use your fingers.{end}"
    wind:
      speaker: edie
      topics: [the wind, blower]
      if: raised
      say: "Number five. {if circuit == 5}It's on.{else}I'll have to put it over, up in the box.{end}"
    spectacles:
      speaker: edie
      topics: [the spectacles, glasses, spotlight, light, glint]
      say: "{if spectacles.worn}They suit you. Keep them on.{elif not pool.hidden}They're in the stalls, in row F. Go where the light is.{else}Glass shows up, if you put a spot on it.{end}"
    pocock: {speaker: edie, topics: [Pocock, manager], say: "He calls me Stan."}
    fondness:
      speaker: edie
      topics: [dinner, date, beautiful, pretty, lovely, like her, like you]
      secret: true
      say: "Ask me when you've seen me in daylight."
    request:
      speaker: edie
      topics: [like to hear, want to hear, request, what to play]
      if: reel == 3
      secret: true
      say: "I wouldn't know what to ask for. Play what you'd play if there was nobody there."
    next:
      speaker: edie
      topics: [wants, want, which way, where to go, what to do, bus]
      if: narrated("present")
      secret: true
      say: "I know how it comes out if we go back in. I wouldn't mind seeing it round again."
    stan: {speaker: edie, topics: [Stan, Canada], secret: true, say: "He did the wiring. He sent a card once, but it didn't say."}
    padlock:
      speaker: edie
      topics: [the padlock, lock, pass door, songs, song, sing-song, slides, words, word, lyrics, tune, code, combination, password, girl, train, whistle, Norah, Mabel, Elsie]
      say: "{if has_learnt(edie, song_words)}Mabel's the boat, Norah's the railway and Elsie's the cows.{elif padlock.studied}The slides are in the rewind room. I'd have to go and look.{else}He padlocks the pass door on the foyer side. You'll have to look at it, I can't.{end}"
    organ:
      speaker: edie
      topics: [the organ, music, playing, favourite, recital]
      say: "{if tune}It comes up through the seat. You might have told me.{else}I've never heard it. It looks like hard work.{end}"
    notice: {speaker: edie, topics: [my notice, notice, scrap, Monday], if: "reel > 2", say: "Then we'd better not waste tonight."}
    howl:
      speaker: edie
      topics: [the howl, noise, pipe, pipes, Vox Humana, middle C, hatch, tuner, book, short, capped]
      if: howling() or has_learnt(lionel, culprit)
      say: "{if location(moth)}It won't do it again.{elif has_learnt(edie, culprit) and has_learnt(edie, tuners_notes)}Short and capped, the middle one. I'll get through the hatch.{elif has_learnt(edie, culprit)}I can get through the hatch. I only need to know which row, and I'll go by the look of them.{else}It's all one noise to me. You listen, and tell me which.{end}"
    fog: {speaker: edie, topics: [the fog, weather], say: "It's fog."}
    way_out:
      speaker: edie
      topics: [the way out, fire escape, door, doors, getting out, escape]
      say: "{if cupboard.confessed}You know perfectly well where it is.{else}If there was one, I'd have said.{end}"
    moth:
      speaker: edie
      topics: [moth, key, pocket]
      secret: true
      say: "{if moth.confessed}I'm keeping it.{elif reel == 4}Give me [[that microphone|\"switch\"]], and I might show you.{elif location(moth)}I'll show you some time.{else}I haven't got one.{end}"
    cupboard:
      speaker: edie
      topics: [cupboard, coat, fire door, rewind room, roof, sign, draught]
      secret: true
      say: "{if cupboard.confessed}All right. It's a door.{elif reel == 4}What about it? If you think it's so interesting, open it.{else}What about it?{end}"
    sandwich: {speaker: edie, topics: [sandwich, food], if: "reel > 2", secret: true, say: "That was the only one."}

speech:
  alike: {extend: true, words: [spectacles/glasses/specs, telephone/phone]}
  unblocking: {as: verb, means: fix, words: [unblock/unclog/silence]}

messages:
  spoken:
    takes: [person, words, manner, hearer]
    say: "{The person} {say}, “{= words}”"
