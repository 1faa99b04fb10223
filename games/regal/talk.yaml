# ASK ABOUT. A line is heard only when the other teller asks for it, so each page is one person's answers.

dialogues:
  lionel:
    himself: {speaker: lionel, topics: [himself, lionel], say: "I was meant for a cathedral, Miss Marsh. But cathedrals don't go up and down."}
    herself: {speaker: lionel, topics: [me, edie, light, spotlight], say: "You have never once lost me. Not even in the rumba."}
    organ: {speaker: lionel, topics: [the organ, music, pipes, pipe], say: "Four rows of pipes and a duck. The tuner has it all in his book."}
    lift: {speaker: lionel, topics: [the lift, motor, circuit, lever], say: "I pull the lever and it goes up. I have never liked to enquire."}
    spectacles: {speaker: lionel, topics: [the spectacles, glasses], say: "Without them I can tell light from dark, and on a good day which is which."}
    pocock: {speaker: lionel, topics: [Pocock, manager], say: "He has a soul, you know. I have heard it humming."}
    padlock: {speaker: lionel, topics: [the padlock, songs, song, slides, tune, word], say: "Pocock's favourite is the one where I do the train whistle. I have no idea what it's about."}
    fog: {speaker: lionel, topics: [the fog, weather], say: "I am working on a description of it."}
    way_out: {speaker: lionel, topics: [the way out, stage door, key, door], say: "Hopeless. Quite hopeless. I shouldn't even look."}
    moth: {speaker: lionel, topics: [moth], secret: true, say: "They get in everywhere. I should have to be shown it."}
    cupboard: {speaker: lionel, topics: [cupboard], secret: true, say: "I am sure that it's a very good one."}
  edie:
    herself: {speaker: edie, topics: [herself, edie], say: "There's nothing to tell. I like things to be in focus."}
    himself: {speaker: edie, topics: [me, lionel], say: "You lean left in the sad ones. I allow for it."}
    switchboard: {speaker: edie, topics: [the switchboard, circuit, lift, blower, power, wind], say: "One circuit at a time, and I'll do it, thank you."}
    spectacles: {speaker: edie, topics: [the spectacles, glasses, spotlight], say: "Glass shows up, if you put a spot on it."}
    pocock: {speaker: edie, topics: [Pocock, manager], say: "He calls me Stan."}
    padlock: {speaker: edie, topics: [the padlock, songs, song, slides, words, word], say: "{if has_learnt(edie, song_words)}Mabel's the boat, Norah's the railway and Elsie's the cows.{else}The slides are in the rewind room. I'd have to go and look.{end}"}
    fog: {speaker: edie, topics: [the fog, weather], say: "It's fog."}
    way_out: {speaker: edie, topics: [the way out, fire escape, door], say: "If there was one, I'd have said."}
    moth: {speaker: edie, topics: [moth, key], secret: true, say: "I'll show you some time."}
    cupboard: {speaker: edie, topics: [cupboard, coat], secret: true, say: "What about it?"}

messages:
  spoken:
    takes: [person, words, manner, hearer]
    say: "{The person} {say}, “{= words}”"
