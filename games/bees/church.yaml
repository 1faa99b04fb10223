# The churchyard, the tower, and what is at the top of it.

rooms:
  churchyard:
    name: Churchyard
    words: [graveyard, cemetery]
    region: outdoors
    has: {sound: "{if hived}The tower has stopped humming.{else}A hum, from the top of the tower.{end}"}
    description: >-
      The Board has moved the dead to higher ground, and left the graves neatly turfed.{if
      location(rose)} At the head of one grows a white rose.{end}{if not hived} High up, the church tower seems to
      be smoking.{end} The nave is east, and the green northwest.
    exits: {northwest: green, east: nave}
  nave:
    name: Nave
    words: [church]
    description: >-
      With the pews out it is all light and echo. The hymn board still shows the last service. The
      tower door is to the south, the vestry north, and the churchyard west.
    exits:
      west: churchyard
      north: vestry
      south: {to: ringing_chamber, door: tower_door}
    frames:
      - match: go up
        before: |
          if tower_door.locked and not inside(tower_key, actor) then refuse("The way up is through the tower door, to the south.") end
          try("go south")
          done()
  vestry:
    name: Vestry
    has: {dilly_says: "This is where he turned into the vicar."}
    mere_words: [cupboard]
    description: >-
      A cupboard with a vocation. The parish register has been left open on the sill, for the last
      entry to dry. The nave is south.
    exits: {south: nave}
  ringing_chamber:
    name: Ringing Chamber
    words: [tower]
    has: {dilly_says: "I'll stop down here. It has to be family. Also I've been stung.", points: 5, sound: "{if hived}Nothing overhead now.{elif swarm.temper > 0}One long, cross chord.{else}One long, mild chord.{end}"}
    mere_words: [bells]
    description: >-
      {if not hived}The ceiling hums. {end}When the bells were lowered they took most of the ladder with them, and only
      its top rung is left, just under the open trapdoor. The nave is north.
    exits:
      north: {to: nave, door: tower_door}
      up:
        to: belfry
        if: actor == player and rope_on(rung) and (veiled() or told)
        refuse: >-
          {if not rope_on(rung)}The rung is out of reach, though you could get a rope round it.{else}You
          climb until a bee arrives on your eyelid and waits there. You climb down. You will need
          something over your face that you can see through.{end}
    frames:
      - match: throw anything
        if: noun.rope and not second and not direction or noun.rope and direction == "up"
        before: put_to_use(noun, rung)
  belfry:
    backdrops: [valley]
    name: Belfry
    has: {points: 10}
    mere_words: [slices, tenor]
    description: >-
      Sun comes through the louvres in {if hour >= 3}long red {end}slices. The great oak beam has carried bells for four hundred
      years{if hived}, and now has nothing to do but drip a little wax{else}, and from the middle of
      it, just the shape of the tenor, hang your grandmother's bees{end}. The way out is down.
    exits: {down: ringing_chamber}
    frames:
      - match: take off anything
        if: noun.gauzy and not told
        before: refuse("Thirty thousand bees hope that you will.")

functions:
  open_tower:
    do: |
      remove(padlock)
      tower_door.locked = false

verbs:
  hive:
    grammar: [hive NOUN, hive NOUN in/with SECOND]
    report: Only bees would put up with that.

things:
  # Churchyard
  graves: {like: details, location: churchyard, words: [grave, turf, dead, gravestones, gravestone, headstones, headstone, graveyard, grass, stones], mere_words: [pick], description: "Empty, and the stones gone with them. Gran's grave is not here: she was the first to be buried in the new place, and so has the pick of the view."}
  tower:
    like: detail
    name: church tower
    words: [steeple]
    words_if: [{words: [smoke], if: not hived and not flames_in(smoker)}]
    description: >-
      Square, and too short to stay dry.{if not hived} Something like smoke hangs about the top of it, but
      it is going in as well as coming out.{end}
    frames:
      - match: [enter self, climb self]
        before: |
          if here == churchyard then try("go east") else reword("go to the nave") end
          done()
  clay:
    like: detail
    words: [earth, soil, ground, roots, dirt, mud]
    location: churchyard
    is: [quantity]
    description: "{if location(rose)}Baked hard. It would take a soaking to loosen it.{else}Dark and soft, where the rose was.{end}"
    frames:
      - match: water self
        if: location(rose)
        instead: try("water rose")
  rose:
    like: detail
    name: white rose
    words: [bush, roses, rosebush, stem, plant, flower, flowers, bloom, branch, bud, twig, sprig, shoot, piece]
    words_if: [{words: [slip, cutting], if: not location(slip)}]
    location: churchyard
    mere_words: [gardener, slip]
    description: >-
      {if abel_asked}Annie's rose is an{else}An{end} old, sweet, untidy sort, rooted in hard clay. A
      gardener would cut a slip from it, or soak the ground and lift it whole.
    has: {smell: "Like cold cream and pepper."}
    frames:
      - match: cut self
        instead: |
          let tool = blade()
          if not tool.sharp then refuse("It wants a clean cut, from something sharp.") end
          if location(slip) then refuse("One slip is enough.") end
          move(slip, player)
          refer_to(slip)
          say("With {the tool} you take a slip, slantwise below a bud, as you did not know you had been taught.")
      - match: water self
        instead: |
          let drink = something_wet()
          if not drink then refuse("You are carrying nothing wet. There is water on the green, if you have something to fill.") end
          try("pour drink on rose")
      - match: [take self, pull self, dig self, lift self, push self, rescue self]
        before: |
          if second and verb != "dig" then put_to_use(second, self) end
          refuse("The clay has it fast. {if location(slip)}The slip will do as well.{else}You could soak the ground, or cut a slip.{end}")
  # Both answers give something of one kind, which is what Abel looks for.
  slip: {like: keepsake, name: rose slip, words: [cutting, stick, sprig], description: "Six inches of green stick, with a whole bush inside it."}
  rootball: {like: keepsake, name: uprooted rose, words: [bush, white, plant, roots, rosebush], description: "Roots and all, and dripping on your shoes."}

  # Nave and Vestry
  hymn_board: {like: detail, location: nave, words: [hymns, service, numbers, hymn, number], mere_words: [vicar, sea], description: "The vicar chose “For those in peril on the sea”, and has since been moved."}
  plank: {like: item, name: long plank, words: [pew, pews, wood, oak, timber], location: nave, is: [long], has: {appearance: "One long plank is all that is left of the pews."}, description: "Ten feet of oak, polished by fidgeting."}
  tower_door:
    is: [door, openable, locked, scenery]
    words: [oak, black]
    mere_words: [child]
    description: >-
      Black oak, with a gap at the top that a thin child could get through.{if location(padlock)} It is
      fastened with a rusty padlock.{end}
    frames:
      - match: [open self, unlock self]
        if: self.locked
        before: |
          if second and second != tower_key then put_to_use(second, padlock) end
          if not inside(tower_key, actor) then refuse("It is padlocked. The sexton always had the key.") end
          try("unlock padlock with tower_key")
          if verb == "unlock" then done() end
      - match: attack self
        if: self.locked
        instead: try("attack padlock with second")
  tower_foot: {like: detail, name: tower, location: nave, has: {leads: "south"}, description: "From in here it is only a door, to the south."}
  door_gap: {like: detail, name: gap, location: nave, mere_words: [child], description: "Seven inches or so. You know of only one person left who is the right size."}
  padlock:
    like: detail
    name: rusty padlock
    words: [lock, hasp, rust, keyhole]
    location: nave
    is: [lockable, locked]
    key: tower_key
    mere_words: [key]
    description: More rust than lock. Failing the key, one blow from something heavy would do it.
    frames:
      - match: unlock self
        instead: |
          open_tower()
          say("The key goes round with a shriek, and the padlock comes away in flakes.")
      - match: attack self
        instead: |
          let tool = bludgeon()
          if not tool.heavy then refuse("It is rusty, but not as rusty as that. You need something heavy.") end
          open_tower()
          self.broken = true
          abel.regard = abel.regard - 0.3
          say("You swing {the tool}, and the padlock bursts. The noise goes round the nave twice and out into the churchyard.")
  tower_key: {like: item, words: [keys], location: abel, mere_words: [pocket], description: "As long as a spoon, and warm from his pocket."}
  register: {like: detail, name: parish register, words: [entry, sill, book, entries, windowsill, page, ledger], location: vestry, mere_words: [sexton], description: "“Hester Lovibond, beekeeper, 84.” Under Mourners Present, the sexton has put “All”, and then, being truthful, “but one”."}
  matches: {like: item, name: box of matches, words: [match, matchbox], location: vestry, is: [igniter], mere_words: [vicar], description: "Nearly full. The vicar believed in providing."}
  sermon: {like: tinder, location: vestry, words: [paper, pages, papers, notes], description: "Nineteen pages on Noah, extremely dry."}
  collection: {like: item, name: sixpence, words: [coin, money, pence, change], location: vestry, is: [money], mere_words: [plate], description: "It missed the plate, years ago, perhaps on purpose."}

  # The tower
  rung:
    like: detail
    name: top rung
    words: [ladder, iron, rungs]
    location: ringing_chamber
    has: {leads: "up"}
    mere_words: [rope]
    description: Iron, and well bedded. {if rope_on(self)}{The rope_on(self)} hangs from it, ready to climb.{else}With a rope tied to it, you could climb.{end}
    frames:
      - match: tie anything to self
        if: noun.rope
        after: say("It takes three throws to get the end over, but it holds your weight.")
  trapdoor: {like: detail, location: ringing_chamber, words: [trap, hatch, opening, hole, specks, sunlight], has: {leads: "up"}, description: "A square of sunlight{if not hived}, with specks going to and fro in it{end}."}
  overhead:
    like: detail
    name: ceiling
    mere_words: [fillings]
    location: ringing_chamber
    words_if: [{words: [bees, swarm, hum, humming], if: here == ringing_chamber and not hived}]
    description: "{if hived}Bare boards, and quiet.{else}The bees are just the other side of it. You can feel them in your fillings.{end}"
  louvres: {like: details, location: belfry, words: [louvre, slats, sun, louvers, window, windows, sunlight], description: "From here you can see the water, lying in the low meadows like something that has been told to wait."}
  meadows: {like: details, name: low meadows, words: [water, meadow, gate], location: belfry, description: "A gate is standing out in the middle, shut."}
  beam: {like: detail, name: oak beam, words: [wax], location: belfry, description: "By Christmas there will be perch going under it."}
  belfry_trapdoor: {like: detail, name: trapdoor, location: belfry, words: [trap, hatch, rung, rope, drop], has: {leads: "down"}, description: "The drop has grown since you came up."}

kinds:
  keepsake: {is: [portable]}

frames:
  # Any liquid at all: water, tea, mead.
  - match: [pour anything on rose, pour anything on clay, pour anything on graves]
    if: noun.liquid and location(rose)
    instead: |
      say("The clay drinks {the noun}, darkens, and lets go. You work your fingers under the rose, and it comes up whole.")
      destroy(noun)
      remove(rose)
      move(rootball, player)
      refer_to(rootball)
  - match: pray
    if: here == nave or here == churchyard
    say: You begin “Dear Sir”, and have to start again.
  - match: [sign register, write anything on register]
    refuse: It is too late to be present. There are others to tell.
  - match: take register
    refuse: The last entry is still drying.
  - match: search louvres
    before: |
      try("examine louvres")
      done()
  - match: [talk to overhead, tell overhead about anything, smoke overhead]
    if: not hived
    refuse: They will not be dealt with through a ceiling. You will have to go up.
