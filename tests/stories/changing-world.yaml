# Exits, words and pronouns that change in play; the order of ALL; and wants that find their goals.
story: {title: Changing World, start: hall}
variables: {tidying: false, walking: false}
attributes:
  cracked: {}
directions:
  widdershins: {name: against the sun, opposite: sunwise}
  sunwise: {opposite: widdershins}
rooms:
  hall: {description: A hall., exits: {north: gallery, widdershins: tower}}
  gallery: {description: Long., exits: {south: hall, north: attic}}
  attic: {description: Dusty., exits: {south: gallery, north: roof}}
  roof: {description: Windy., exits: {south: attic}}
  tower: {description: Round., exits: {sunwise: hall}}
  vault: {description: Cold.}
kinds:
  pot: {is: [portable], words_if: [{words: [broken, shards], if: self.cracked}]}
things:
  panel: {is: [door, openable]}
  jug: {like: pot, location: hall, description: A jug., has: {weight: 3}}
  vase: {like: pot, location: hall, description: A vase., has: {weight: 1}}
  mug: {like: pot, location: hall, description: A mug., has: {weight: 2}}
  echo: {location: hall, is: [scenery], words_if: [{words: loud, if: 'match("loud", self) == 0'}]}
  lever:
    location: hall
    is: [scenery]
    frames:
      - {match: pull self, instead: 'refer_to(mug)'}
      - {match: push self, instead: 'refer_to([jug, vase])'}
      - {match: turn self, instead: 'set_exit(hall, "down", vault)'}
  sock: {location: attic, is: [portable]}
  statue: {location: gallery}
people:
  dog: {location: hall, description: A good dog.}
  maid:
    location: gallery
    wants:
      - {if: tidying, goal: "[for x in [statue, sock, mug] if x.portable and not inside(x, self)]", do: take goal}
  walker:
    location: hall
    wants:
      - {if: walking, goal: roof, do: look at goal}
verbs:
  take: {extend: true, all_order: noun.weight}
  christen:
    grammar: [christen NOUN as TEXT]
    do: |
      remove_words(noun)
      add_words(noun, text)
