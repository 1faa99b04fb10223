story: {title: The Causeway, start: shore, allow: nouns}
rooms:
  shore:
    name: Shore
    description: A causeway runs north.
    exits:
      north: {to: island, if: "has_learnt(actor, tide)", refuse: Not without knowing the tide.}
  island: {name: Island, description: Gulls., exits: {south: shore}}
things:
  tide: {like: fact, name: the tide, description: It turns at six.}
  almanac:
    location: shore
    description: Salt-stained.
    frames: [{match: read self, instead: 'say("Tide tables.") learn(tide)'}]
people:
  ferryman: {location: shore, description: Idle., pronoun: he}
