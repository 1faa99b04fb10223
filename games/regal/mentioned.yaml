# Players ask after whatever the tellers mention. These are all off-stage: a teller senses them by name, once
# they have come up, so each can be examined or looked for and nothing else can be done to it.

kinds:
  recollection:
    is: [scenery, unlinked]
    allow: nouns
    frames:
      - match: [examine self, think about self, approach self, search self, listen to self]
        afar: true
        say: "{= self.description}"

functions:
  mentioned_so_far:
    do: |
      let known = [pocock, regal, stan, cleaners]
      let in_sight = player == lionel and here == stalls and not pool.hidden or here == box and circuit == 2
      if not location(spectacles) and (player == lionel or raised) and not in_sight then known = known + [spectacles] end
      if player == lionel and pit_telephone.hidden then known = known + [buried_telephone] end
      if player == edie or raised then known = known + [blower] end
      if padlock.studied and here != rewind_room then known = known + [favourite_tune] end
      if reel > 2 then known = known + [sandwich] end
      if reel == 4 and moth.hidden then known = known + [pocketed_moth] end
      return known

things:
  pocock:
    like: recollection
    name: Mr Pocock
    words: [manager]
    is: [proper]
    description: >-
      {if player == edie}The manager. He had a moustache and a bus to catch, and he'd gone.{else}Our manager: a man with the
      soul of a turnstile, who hummed. He was by then in Thornton Heath.{end}
  stan:
    like: recollection
    name: Stan
    is: [proper]
    description: >-
      {if player == edie}He had the box before me, and did the wiring. He went to Canada with switches seven to twelve in
      his head.{else}Before my time. I gather that he took some secrets to Canada.{end}
  regal:
    like: recollection
    name: Regal
    words: [cinema, building]
    description: >-
      Eleven hundred seats, with the organ at one end and the foyer at the other. The projection box was over the foyer, up
      an iron stair, behind the pass door.
  cleaners:
    like: recollection
    is: [plural]
    words: [cleaner]
    description: There {tense are} three of them, and they {tense come} at seven.
  blower:
    like: recollection
    words: [wind]
    words_if: [{words: [organ], if: here == box or here == pit}]
    description: >-
      It gave the organ its wind, and was number five on the switchboard in the box. It was {if circuit == 5}running{else}off{end}.
  buried_telephone:
    like: recollection
    name: house telephone
    words: [phone, receiver]
    description: "{@no_telephone}"
    frames:
      - match: anything
        if: noun == self
        afar: true
        refuse: "{@no_telephone}"
  favourite_tune:
    like: recollection
    name: Pocock's tune
    words: [song, songs, sing-song, girl, girl's, name, train, whistle]
    description: >-
      It was the one with the train whistle, and it would have a girl's name in it. {if has_learnt(player, song_words)}Mabel
      had a boat, Norah had the nine-fifteen, and Elsie had cows.{else}The words were on Edie's slides, in the rewind room.{end}
  sandwich:
    like: recollection
    description: Fish paste. We'd had half each, and that was the end of it.
    frames:
      - match: [eat self, take self]
        refuse: We'd eaten it.
  pocketed_moth:
    like: recollection
    name: moth
    words: [key]
    description: "{@his_moth}"
    frames:
      - match: anything
        if: noun == self
        afar: true
        refuse: "{@his_moth}"
