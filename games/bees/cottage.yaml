# Gran's cottage, and the orchard behind it.

rooms:
  garden:
    name: Gran's Garden
    words: [cottage, house, home, grandmother's, grandma's, granny's]
    region: outdoors
    description: >-
      Lavender, all the way up the path, and silent. The front door is to the west{if
      location(cord)}, tied shut with the Board's red cord{end}. The path goes on south to the yard,
      and the green is northeast.
    exits:
      northeast: green
      south: yard
      west: {to: kitchen, door: front_door}
  kitchen:
    name: Kitchen
    has: {dilly_says: "She talked about you. It was quite boring.", points: 5, smell: "Wax and woodsmoke. You were not ready for that."}
    description: >-
      She had not packed so much as a spoon. Her chair is pushed back from the table, as if she had
      gone to see about something, and the range is laid for the morning. The pantry is south, the
      bedroom up, and the garden east.
    exits:
      east: {to: garden, door: front_door}
      south: pantry
      up: bedroom
  pantry:
    backdrops: [window]
    name: Pantry
    has: {dilly_says: "I had my finger in every one of those. She knew. She used to leave the lids loose."}
    words: [larder]
    mere_words: [household]
    description: >-
      Slate shelves, and on them the rings where the honey jars stood. She gave one to every household
      as it left. The kitchen is north, and a low window looks southeast into the yard.
    exits:
      north: kitchen
      southeast: {to: yard, if: window.broken, refuse: The window was painted shut before you were born.}
  bedroom:
    name: Bedroom
    has: {dilly_says: "I'll look out of the window for a bit. You can do what you like."}
    description: >-
      The bed has been stripped by somebody kind. There is a trunk at its foot, and beside it a
      nightstand with one drawer. The kitchen is below.
    exits: {down: kitchen}
  yard:
    backdrops: [window]
    name: Yard
    has: {dilly_says: "Stand up straight. He notices."}
    words: [back, backyard]
    region: outdoors
    description: >-
      Cobbles, a water butt, and an iron ring in the wall. The pantry window is to the northwest, and
      the garden north. A gap in the wall leads south to the orchard.
    exits:
      north: garden
      northwest: {to: pantry, if: window.broken, refuse: "The window is painted shut, though its glass is thin. Something heavy would break it."}
      south:
        to: orchard
        # A feeling as a lock: anything that calms the goat opens the way.
        if: actor != player or goat.temper < 0.5
        refuse: >-
          {The goat} lowers his head and fills the gap. He might be bribed, you think, or tied up; and he
          is standing well clear of the drips from the water butt.
  orchard:
    name: Orchard
    picture: orchard
    region: outdoors
    has: {dilly_says: "She let me hold a drone once. They can't sting. They just stand there, like Mr Quill.", points: 5, sound: "{if hived}An apple falls, and then nothing else does.{else}Very faintly, from the direction of the church, a hum.{end}"}
    description: >-
      Six apple trees lean together over a white hive. You have never before stood here and been able
      to hear your own breath. The bee house is east, and the yard north.
    exits: {north: yard, east: bee_house}
  bee_house:
    name: Bee House
    has: {dilly_says: "That top notch is you. She did it standing on a bucket."}
    words: [shed, beehouse]
    mere_words: [confessional]
    description: >-
      A shed the size of a confessional, and used as one. The doorpost is notched with your height,
      up to the age of fourteen. The orchard is west.
    exits: {west: orchard}

functions:
  unseal:
    about: Every answer to the cord ends here.
    takes: [words]
    do: |
      remove(cord)
      front_door.locked = false
      say(words)

  beat_goat:
    about: And every answer to the goat, here. Dilly is watching, and talk.yaml remembers how it went.
    takes: [method, opinion]
    do: |
      goat.temper = 0
      if method == "whistled" then
        remove(goat_rope)
        goat.appearance = nothing
      end
      if goat_beaten then return end
      goat_beaten = method
      dilly.regard = dilly.regard + opinion

verbs:
  tether:
    about: The library ties ropes only to things. This is for goats.
    grammar: [tether/leash/lasso NOUN, tether/leash/lasso NOUN with/using/to SECOND, tie up NOUN]
    phrasings: [rope NOUN, tether NOUN to THIRD with/using SECOND]
    report: "{The noun} {aren't} likely to stray."

things:
  # Gran's Garden
  lavender: {like: detail, location: garden, words: [flowers, flower, plants, bushes], is: [quantity], has: {smell: "Every clean sheet of your childhood."}, description: "In full flower, with no customers."}
  garden_path: {like: detail, name: path, location: garden, words: [bricks], has: {leads: "south"}, description: "Brick, and worn by one pair of feet. It goes round to the yard at the back."}
  cottage_windows: {like: details, name: front windows, location: garden, words: [window, curtains], description: "Too small for anything but geraniums. There is a bigger one round in the yard."}
  cottage: {like: detail, location: garden, words: [house, grandmother's, grandma's, granny's, thatch, roof, chimney, home], has: {leads: "west"}, description: "Item 17: one dwelling, thatched, of no special interest."}
  front_door:
    is: [door, openable, locked, scenery]
    words: [latch, blue, handle]
    description: "Blue, and never locked in its life.{if location(cord)} The Board has tied it shut with red cord.{end}"
    frames:
      - match: [open self, unlock self]
        if: self.locked
        before: |
          if second then put_to_use(second, self) end
          refuse("The Board's red cord holds it shut{if here == kitchen} from outside{end}. It would have to be cut, or burnt through.")
      - match: knock self
        instead: say("You have knocked before you can stop yourself. You even wait.")
  cord:
    like: detail
    name: red cord
    words: [seal, lead, tape, knot, string, rope, twine, ribbon, board's, tarred]
    location: garden
    is: [flammable]
    mere_words: [blade, flame]
    description: Tarred, knotted round the latch and sealed with lead. A blade would go through it, or a flame.
    frames:
      - match: cut self
        instead: |
          let tool = blade()
          if not tool.sharp then refuse("You need something with an edge.{if not smithy.visited} The smith may have left something.{end}") end
          unseal("You saw through the cord with {the tool}. That is a five-pound fine, and you feel better for it.")
      # The library has found a flame, or refused, before an `instead` runs.
      - match: burn self
        instead: unseal("You put {the second} to the cord. It fizzes, stinks, and drops off the latch.")
      - match: [untie self, pull self, attack self, take self, tear self, bite self, open self]
        before: |
          if second then put_to_use(second, self) end
          refuse("The Board buys very good cord. It would have to be cut with a blade, or burnt through.")

  # Kitchen
  chair: {like: detail, location: kitchen, words: [cushion, dent, seat, armchair], description: "The cushion still has her dent in it. You will stand, thank you."}
  table: {like: detail, name: kitchen table, location: kitchen, is: [supporter], words: [knots], description: "Scrubbed so often that the knots stand up like knuckles."}
  range: {like: detail, location: kitchen, words: [stove, oven, sticks, fire, fireplace, hearth, cooker], mere_words: [principle], description: "She laid it every night, on the principle that it obliged you to wake up."}
  kitchen_things: {like: details, name: spoons, location: kitchen, words: [spoon, dresser, cupboard, cupboards, kettle, crockery], mere_words: [water], description: "Everything is where it lives. She meant the water to find the place decent."}
  kitchen_stairs: {like: details, name: stairs, location: kitchen, words: [steps, staircase], has: {leads: "up"}, description: "You still know which ones to miss out."}
  bee_book:
    like: item
    words: [notebook, gran's, diary, journal, page, pages, entry, instructions, notes]
    location: table
    mere_words: [news]
    description: |
      Fifty years of weather and queens. It falls open at a page headed TO TAKE A SWARM.

      “1. Cover your face. Any net will do, they are not snobs.\n2. Smoke. Anything dry, put in the smoker and lit.\n3. Tell them the news, all of it, and call them by their name.\n4. Hold out the skep and look as if you had somewhere to go.”

      The last entry is in pencil. “{italic}Posted the name to the child. Had no stamp.{end}”
    frames:
      - match: examine self
        after: read_book = true
  smoker:
    like: item
    name: bee smoker
    words: [bellows, tin, spout, pot]
    words_if: [{words: [smoke], if: flames_in(self) or here == belfry}]
    location: kitchen
    # With `wick`, LIGHT SMOKER lights whatever is in it.
    is: [container, open, wick, leaky]
    description: >-
      A tin pot with a spout and bellows.{if flames_in(self)} Cool white smoke dribbles from it.{else}
      Something dry goes inside, and is lit.{end}
    frames:
      - match: put anything in self
        if: not like(noun, tinder)
        before: |
          if noun.igniter then put_to_use(noun, self) end
          refuse("The smoker takes only what will smoulder, such as paper, straw or sacking.")
      - match: [squeeze self, blow self, operate self, inflate self]
        instead: |
          if visible(swarm) then try("smoke swarm")
          elif flames_in(self) then say("You puff out a small cloud, and stand in it.")
          else say("It wheezes. There is nothing alight in it.")
          end
  bread_knife: {like: item, location: table, words: [blade], is: [sharp], mere_words: [leaf], description: "Sharpened on the back step until it is the shape of a willow leaf."}

  # Pantry
  slates: {like: details, name: slate shelves, words: [shelf, rings, jars, honey, jar, sticky], location: pantry, is: [supporter], description: "Forty sticky rings. She kept none back."}
  mead_bottle: {like: item, name: stone bottle, location: slates, is: [container, open, cheering], words: [label], description: "The label says FOR SHOCK, and under that, OR COMPANY."}
  mead: {location: mead_bottle, words: [drink, wine, alcohol], is: [liquid, drinkable, quantity], description: "Gran's own. It goes down like a hymn and comes back like the organ."}
  muslin: {like: netting, name: butter muslin, words: [cloth], words_if: [{words: [veil], if: not visible(wedding_veil)}], location: slates, is: [quantity], description: "Two yards of it, for straining honey. You can see through it quite well."}

  # Bedroom
  bed: {like: detail, location: bedroom, words: [mattress, bedstead], description: "It has been turned to face the orchard."}
  trunk: {like: detail, location: bedroom, is: [container, openable], words: [chest, box, lid], description: "Camphorwood. You were never allowed."}
  bedroom_window: {like: detail, name: window, location: bedroom, words: [view, orchard, apple trees, hive], description: "Six apple trees and a hive. It was all the wireless she wanted."}
  bedroom_stairs: {like: details, name: stairs, location: bedroom, words: [steps, staircase], has: {leads: "down"}, description: "You still know which ones to miss out."}
  wedding_veil: {like: netting, location: trunk, words: [lace], description: "Worn once to church, and then every summer to the hives. It has been darned with fuse wire."}
  drawer:
    like: detail
    words: [nightstand, knob, bedside, table, cabinet, drawers, night, stand]
    location: bedroom
    is: [container, openable]
    description: The knob is worn bright.
    frames:
      - match: open self
        if: not saw_drawer
        report: You open the drawer.
        after: |
          saw_drawer = true
          paragraph()
          say("Here is every postcard you ever sent her, which does not take much room. On top is the Board's notice, soft with handling. She has ringed the typist's initials, and written beside them, “{italic}Not one mistake.{end}”")
  postcards: {like: item, name: postcards, words: [cards, postcard, card], location: drawer, is: [plural], description: "Eleven, in six years. Most of them say that you hope to get down soon."}
  kept_notice: {like: item, name: ringed notice, words: [initials, board's, note], mere_words: [news], location: drawer, description: "Your initials, very small, at the foot of the worst news she ever had. “{italic}Not one mistake.{end}”"}

  # Yard
  cobbles: {like: details, location: yard, words: [cobblestones], description: "Everything green between them has been eaten, as far as the gap in the wall."}
  yard_wall: {like: detail, name: gap, location: yard, words: [wall, opening], has: {leads: "south"}, description: "The wall is high, and the gap is one goat wide. Beyond it is the orchard."}
  goat_rope: {like: detail, name: tether, words: [rope, line, knot], description: "He has got through about a foot of it."}
  iron_ring: {like: detail, location: yard, description: "For tethering things, given a rope."}
  butt: {like: detail, name: water butt, words: [drips, barrel], location: yard, is: [container, open], description: "Brim full, and dripping."}
  butt_water: {like: detail, name: soft water, location: butt, is: [liquid, quantity], description: "Very cold. You could fill something with it."}
  washing_line: {like: cordage, words: [rope, clothesline], location: yard, description: "Ten yards of good sash cord."}
  window:
    name: pantry window
    words: [glass, pane, low, paint, splinters]
    is: [scenery]
    description: "{if self.broken}There is room to climb through now.{else}Painted shut. It is one thin pane, and anything heavy would settle it.{end}"
    frames:
      - match: attack self
        if: not self.broken
        instead: |
          let tool = bludgeon()
          if not tool.heavy then refuse("You type with those hands. Find something heavy.") end
          self.broken = true
          say("You put {the tool} through the pane, knock out the splinters, and listen for her to shout.")
      - match: [open self, enter self, climb self, exit self]
        before: |
          if second then put_to_use(second, self) end
          if verb == "open" and self.broken then refuse("It is as open as it will ever be.") end
          if here == yard then try("go northwest") else try("go southeast") end
          done()
  flatiron: {like: item, name: flatiron, words: [flat, iron, doorstop], location: garden, is: [heavy], has: {appearance: "The flatiron that she used as a doorstop sits by the path."}, mere_words: [pounds], description: "Seven pounds, retired."}

  # Orchard and Bee House
  trees: {like: details, name: fruit trees, words: [tree, branches], words_if: [{words: [apple, apples], if: here == orchard and not visible(apple)}], location: orchard, description: "Each is named after a dead relation, and has the same faults."}
  hive:
    like: detail
    name: white hive
    words: [beehive, roof]
    words_if: [{words: [bees, bee, straggler], if: here == orchard and not hived}]
    location: orchard
    description: >-
      Empty. They waited a week for somebody to come and say something, and then they swarmed.{if not
      hived} A last straggler gets up from the roof and labours off towards the church tower.{end}
  bee_house_outside: {like: detail, name: shed, location: orchard, words: [house, hut], answers_to: "'bee'", has: {leads: "east"}, description: "Tarred, and leaning towards the hive to listen."}
  apple: {like: food, name: windfall apple, location: orchard, words: [apples, windfalls], description: "One of Great-Aunt Maud's. Sharp, but keeps."}
  doorpost: {like: detail, location: bee_house, words: [notches, shed, post, height, notch, marks, door, frame, doorframe], description: "There is one more notch, much higher and quite new. She guessed, and she is right to the half inch."}
  straw: {like: tinder, location: bee_house, is: [quantity], words: [hay], description: "Left over from mending the skep, and dry as a sermon."}
  skep:
    like: item
    words: [basket, dome]
    picture: skep
    location: bee_house
    mere_words: [ribs]
    description: >-
      A dome of plaited straw, for carrying bees.{if hived} It is heavy now, and warm, and hums against
      your ribs.{else} She mended it this summer, when she already knew.{end}

frames:
  - match: [knock hive, talk to hive, tell hive about anything, open hive]
    before: refuse("You rap three times, as one does, but nobody is at home.{if not belfry.visited} You will have to find them first.{end}")
  - match: examine hive
    after: swarm.familiar = true
  - match: burn range
    before: refuse("She laid that fire. You find that you want it left.")
  - match: [take lavender, cut lavender]
    before: refuse("You rub a head of it between your fingers, and take the smell. The rest can stay with the house.")
  - match: enter chair
    before: refuse("Not that chair.")
  - match: enter bed
    say: You sit on the very edge, as you did when she had a cold, and get up again.
  - match: take trees
    before: |
      if location(apple) then refuse("The rest are out of reach, and one is plenty.") end
      move(apple, player)
      done("You find another in the grass.")
  - match: climb trees
    refuse: You have fallen out of all six, and have nothing to prove.
  - match: search cottage_windows
    say: You can make out the back of her chair.
  - match: [open cottage_windows, attack cottage_windows, enter cottage_windows]
    refuse: You would never get through. The pantry window, in the yard, is bigger.
  - match: search window
    say: "{if here == yard}The pantry, and the way through to the kitchen.{else}The yard{if location(goat) == yard}, and {a goat} looking back{end}.{end}"
  - match: [take kitchen_things, open kitchen_things]
    refuse: She had not packed, and you will not do it for her.
  - match: [untie goat_rope, take goat_rope, cut goat_rope, untie goat]
    if: location(goat_rope)
    refuse: He is seeing to that himself, and you would rather he took his time.
  - match: [search skep, open skep, listen to skep]
    if: hived
    say: You put your eye to the little door. Several hundred eyes are put to yours.
  - match: [throw skep, shake skep, empty skep, flip skep, attack skep]
    if: hived
    refuse: You have only just promised to look after them.
  - match: [measure doorpost, lean on doorpost, measure player]
    if: here == bee_house
    say: You stand against it with your heels in, as you were taught. She is right to the half inch.
  - match: cry
    if: here == kitchen or here == bedroom
    say: "{one of}You do, for a little while. The house lets you get on with it.{or}There turns out to be some more.{or}That seems to be all of it, for now.{stopping}"
