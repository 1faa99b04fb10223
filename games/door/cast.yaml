# The two characters: what they feel, and how they behave when they feel it. Nothing here counts turns.

feelings:
  frustration: {rate: 0.1}
  fear: {rate: 0.1}
  empathy: {rate: 0.03}
  trust: {rate: 0.02}
  boredom: {rate: 0.1}
  curiosity: {rate: 0.1}
  extroversion: {rate: 0.2}

personalities:
  trusting:
    trust: {start: 0.7, equilibrium: 0.7}
    empathy: {start: 0.6, equilibrium: 0.6}
  wary:
    trust: {start: -0.4, equilibrium: -0.4}
    empathy: {start: -0.3, equilibrium: -0.3}
  lonely:
    empathy: {start: 0, equilibrium: 0, rate: 0.03}
    curiosity: {equilibrium: 0}
  vain:
    empathy: {start: -0.4, equilibrium: -0.4, rate: 0.4}
    fear: {rate: 0.5}
    curiosity: {equilibrium: 0.2, rate: 0.05, own: {lecture: 0.07, gaze: 0.15}}

people:
  player:
    description: "{if hero == player}Buttoned to the chin, and late.{else}You have a good seat.{end}"
    mere_words: [seat]
    has: {x: 10, y: 0}
  nell:
    name: Nell
    words: [young, woman, girl, lady]
    is: [proper]
    pronoun: she
    location: parlour
    description: A well-brought-up young woman, which is the whole of her difficulty.
    has: {x: 5, y: 0}
    personality: trusting
    goal: street_door
    success: not inside(self, parlour) or 0.9 * closeness(self, goal) * (1 - 0.3 * in_the_way(gault, self, goal))
    behaviours: [leave, admire, plead, storm]
    feelings:
      frustration: {rate: 0.06, stalled: 0.11, success: -0.1, own: {plead: 0.08, storm: 0.08}, others: {bar: 0.03}}
      curiosity: {own: {admire: 0.08, plead: -0.4, storm: -0.4}}
      trust: {own: {plead: -0.3, storm: -0.3}, others: {lecture: -0.02}}
      empathy: {others: {relent: 0.2, cower: 0.1}}
  gault:
    name: Mr Gault
    words: [old, tall, man, villain, host, sir, mister]
    is: [proper]
    pronoun: he
    location: parlour
    description: A tall old man in carpet slippers, and much quicker sideways than he looks.
    has: {x: 6, y: 6, stride: 2.5, bars: street_door}
    personality: lonely
    goal: street_door
    success: in_the_way(self, hero, goal) * (self.bars and 1 or 0.5)
    behaviours: [guard, lecture, relent, cower, gaze, doze]
    frames:
      - match: kiss self
        report: He stands quite still for it, like a man being measured. He smells of camphor.
      - match: [persuade self]
        if: actor == player
        before: try("point at painting") done()
    feelings:
      frustration: {success: -0.2, others: {approach: 0.1, step_aside: 0.15, storm: 0.05}}
      extroversion: {others: {admire: 0.12, leave: 0.06}}
      fear:
        others: {storm: 0.2, shout: 0.25}
        own: {cower: 0.02}
        done_to: {threaten: 0.35, attack: 0.5, push: 0.25, comfort: -0.3}
      empathy:
        others: {plead: 0.2, cry: 0.25, sorry: 0.1}
        own: {relent: 0.1}
        done_to: {comfort: 0.25, kiss: 0.3, thank: 0.1, insult: -0.3, threaten: -0.3, attack: -0.6}
      boredom: {others: {ignore: 0.2}, own: {doze: 0.05}, done_to: {threaten: -0.5, attack: -1}}
      curiosity: {own: {gaze: 0.03}, others: {praise: 0.2, point: 0.2}}

behaviours:
  leave:
    ideal: {frustration: 0, curiosity: 0}
    actions: [go north, approach goal, sidestep gault]
    lines:
      - {say: "Well, this has been lovely.", keywords: [goodbye], once: true}
      - {say: "No more tea, thank you. I should slosh.", answers: [tea]}
      - {say: "I have been rained on before, and it came off.", answers: [rain]}
      - {say: "I saw it when I came in. It's very wet-looking.", answers: [painting], keywords: [train], once: true}
      - {say: "It's the ten o'clock, you see, and then nothing but the milk.", keywords: [train]}
      - {say: "If I could just get by.", keywords: [door]}
      - {say: "I'm sure that it is a very good gull.", answers: [gull], once: true}
      - {say: "Yes. Grey. Excuse me.", answers: [sky], once: true}
      - {say: "I envy it. It is at liberty to sail.", answers: [corner], once: true}
      - {say: "I think we are both going the same way, Mr Gault.", keywords: [door]}
  admire:
    ideal: {frustration: 0, curiosity: 0.8}
    triggered_by: [lecture]
    responsive: self.trust > 0.4 and self.empathy > 0.3 and self.frustration < 0.45
    goals: [painting]
    success: closeness(self, goal)
    on_begin: say("Nell's hand stops at her top button.")
    actions: [wait, approach goal]
    lines:
      - {say: "Well, one minute. Which part am I to look at?", keywords: [sky], once: true}
      - {say: "Oh, there is green in it. I'd have sworn that was grey.", answers: [sky], keywords: [gull]}
      - {say: "That's a gull? I took it for a chip in the paint.", answers: [gull], keywords: [corner]}
      - {say: "But it's only pencil. Why was it never finished?", answers: [corner], keywords: [painter]}
      - {say: "I didn't know. You never said that it was hers.", answers: [painter]}
      - {say: "It's very fine. Is that clock right?", if: self.frustration > 0.35, keywords: [clock]}
      - {say: "One can almost smell the mud."}
      - {say: "It does draw one in."}
  plead:
    ideal: {frustration: 0.65, curiosity: 0.3, empathy: 0.6}
    on_begin: |
      if beside(self, painting) then say("A long way off, an engine whistles. Nell's head comes round.")
      else say("Nell clasps her hands.")
      end
    actions: [go north, approach goal]
    lines:
      - {say: "That's my train at the junction. Mr Gault, please.", keywords: [please], once: true}
      - {say: "It isn't the company. I have liked the company.", answers: [alone]}
      - {say: "I'll come on Sunday. I'll come on purpose.", answers: [sorry]}
      - {say: "My mother waits up. She sits in the hall with her hat on.", keywords: [mother]}
      - {say: "It will still be there another day. The train won't.", answers: [painting, sky, gull, corner], once: true}
      - {say: "You can't keep people, you know. It isn't how they keep.", keywords: [keep]}
      - {say: "Mr Gault? Are you listening at all?", answers: [rapt], once: true}
      - {say: "Good night, then. Don't let me disturb you.", answers: [rapt], once: true}
      - {say: "I am asking you as a friend.", keywords: [please]}
      - {say: "She wouldn't have wanted it used as a doorstop.", keywords: [keep], once: true}
  storm:
    ideal: {frustration: 0.55, curiosity: 0, empathy: -0.4}
    on_begin: say("Nell takes a fresh grip on the umbrella.")
    actions: [go north, approach goal]
    lines:
      - {say: "I have had nine cups of tea and I am not to be trifled with.", keywords: [threat], once: true}
      - {say: "One more word about that harbour and I shall put this duck through it.", answers: [painting, sky, gull, corner], keywords: [threat], once: true}
      - {say: "Stand away from that door.", direction: very quietly, keywords: [door]}
      - {say: "Then stay where you are, and nothing need be broken.", answers: [afraid], once: true}
      - {say: "I played hockey for the county, Mr Gault. I was sent off.", keywords: [threat]}
      - {say: "Good night. And I never liked the seed cake.", if: not gault.bars}
      - {say: "I shall count three, and I count quickly.", keywords: [threat]}

  guard:
    ideal: {frustration: 0, extroversion: 0, fear: 0, empathy: 0, curiosity: 0, boredom: 0}
    actions: [wait, block hero from goal]
    lines:
      - {say: "Now, now. We are both too well brought up.", if: self.fear > 0.2, once: true}
      - {say: "You are very kind. It makes it harder, rather.", if: self.empathy > 0.2, once: true}
      - {say: "You are not a great talker, are you?", direction: yawning, if: self.boredom > 0.25, once: true}
      - {say: "Going? But I have just warmed the pot.", keywords: [tea], once: true}
      - {say: "That clock is fast. I keep it so on purpose.", answers: [clock, train, time, late]}
      - {say: "The door? It sticks in wet weather. I should leave it till spring.", answers: [door, move, leave, out]}
      - {say: "Please is a very nice word. One so seldom hears it.", answers: [please]}
      - {say: "Listen to that rain. I wouldn't send a bill out in it.", keywords: [rain]}
      - {say: "Am I in your way? It's such a narrow room.", keywords: [door]}
      - {say: "There is half a seed cake somewhere. It was much admired at Easter.", keywords: [tea]}
      - {say: "I have not shown you my barometer."}
      - {say: "We might have a hand of something. I have most of a pack."}
  lecture:
    ideal: {frustration: 0.3, extroversion: 0.3, fear: 0, empathy: 0, curiosity: 0, boredom: 0}
    actions: [wait, block hero from goal]
    lines:
      - {say: "But you can't go without looking properly at the painting.", direction: flinging out an arm, keywords: [painting], once: true}
      - {say: "Begin with the sky. Everybody thinks that it's grey.", keywords: [sky]}
      - {say: "And there, over the customs house, a gull. One stroke!", keywords: [gull]}
      - {say: "Now the corner. The little boat. That is the best of it, to my mind.", keywords: [corner]}
      - {say: "Ada was waiting for better weather.", answers: [painter, ada, wife], keywords: [painter], once: true}
      - {say: "It gains. Never mind the clock; look at the mud.", answers: [clock]}
      - {say: "A man came from the museum once. He stayed until two.", keywords: [painting]}
      - {say: "Your mother would appreciate the brushwork.", answers: [mother]}
      - {say: "You are overwrought. Marine subjects are very calming.", answers: [threat], keywords: [painting], once: true}
      - {say: "The tide is going out, you know. Or coming in. We used to argue.", keywords: [painting]}
      - {say: "The frame alone is pear wood.", keywords: [painting]}
      - {say: "It is best by morning light. You could see it by morning light.", keywords: [painting]}
      - {say: "Those are real nets. I mean that they were, at the time.", keywords: [painting]}
      - {say: "Nobody in it is going anywhere. I find that restful.", keywords: [painting]}
  relent:
    ideal: {frustration: 0, extroversion: 0, fear: 0, empathy: 1, curiosity: 0, boredom: 0}
    success: (1 - in_the_way(self, hero, goal)) * (self.bars and 0.5 or 1) > 0.6
    on_begin: |
      end_talk()
      say("Mr Gault looks down at his slippers, and seems to notice where they are.")
    actions: [wait, step aside]
    lines:
      - {say: "I am doing it again. It's only that when the door shuts, it is so very shut.", keywords: [alone], once: true}
      - {say: "I beg your pardon. You'll want to run, and the third step is loose.", keywords: [sorry]}
      - {say: "Keep the umbrella. It's coming on hard."}
      - {say: "Go along. I have the washing-up to look forward to."}
  cower:
    ideal: {frustration: 0, extroversion: 0, fear: 1, empathy: 0, curiosity: 0, boredom: 0}
    success: (1 - closeness(self, hero) / 2) * (1 - in_the_way(self, hero, goal) / 2) * (self.bars and 0.5 or 1)
    on_begin: |
      end_talk()
      say("Mr Gault's smile goes out like a pilot light.")
    actions: [wait, step aside, back away from hero]
    lines:
      - {say: "There's no call for that. I only thought that you might like it.", keywords: [afraid], once: true}
      - {say: "Not the shepherdess! It was a present.", keywords: [afraid]}
      - {say: "I have a weak chest. It's well known.", keywords: [afraid]}
      - {say: "Take the spoons, if it's spoons you want.", keywords: [afraid]}
  gaze:
    ideal: {frustration: 0, extroversion: 0, fear: 0, empathy: 0, curiosity: 1, boredom: 0}
    triggered_by: [praise, point]
    responsive: self.curiosity > 0.3 and self.fear < 0.3
    goals: [painting]
    success: closeness(self, goal)
    on_begin: |
      end_talk()
      say("Mr Gault's eye strays to the painting, and sticks there.")
    actions: [wait, approach goal]
    lines:
      - {say: "Do you know, I don't believe I ever noticed that bollard.", keywords: [rapt], once: true}
      - {say: "Of course I chose the spot. I carried the stool.", keywords: [rapt]}
      - {say: "Mm? Yes, presently.", answers: [please, door, threat], keywords: [rapt]}
      - {say: "It takes an eye, to own a thing like this.", keywords: [rapt]}
      - {say: "Extraordinary.", direction: to himself, keywords: [rapt]}
  doze:
    ideal: {frustration: 0, extroversion: 0, fear: 0, empathy: 0, curiosity: 0, boredom: 1}
    on_begin: |
      end_talk()
      self.bars = nothing
      say("With nobody to talk against, Mr Gault runs down. He settles on the arm of a chair, and his chin sinks.")
    lines:
      - {say: "Just resting my eyes.", once: true}
      - {say: "Pear wood.", direction: asleep}
      - {say: "Put the boat in, Ada.", direction: indistinctly}
