# The player's map. The engine asks for these messages by name.

messages:
  known_map.heading: "The places that you know the way to, nearest first:"
  known_map.room:
    takes: [name, first, ways]
    say: "\n{if name}{= name}{else}Darkness{end}{if first} (you are here){end}{if ways}:{else}.{end}"
  known_map.way:
    takes: [heading, explored, name, last]
    say: >-
      {= heading}{if name} to {= name}{elif not explored}, unexplored{end}{if last}.{else};{end}
  known_map.partial: "\nThere are more, further off."
  known_map.none: There is no map to follow from here, since you know of no way to anywhere else.
  known_map.offered: {takes: [link], say: "You can [[open the map|link]] to see it drawn."}

verbs:
  map:
    about: Shows the player's map, unless the story has a map of its own in view.
    meta: true
    grammar: [show (the) map, show me the map, show me (a/my) map]
    phrasings:
      - map
      - where have/haven't/havent i/we (not) been (yet/already)
      - show/display/open/view/see/check/read/consult/use/examine/x/study (the/a/my) map
      - look/l (at) (the/a/my) map
    do: |
      let own = [for x in in_view() if match("map", x) == 100]
      if own and held(own[1]) and typed("show") and not typed("me") and [for x in in_view() if is_person(x) and x != actor] then
        reword("show {the own[1]}")
      end
      if own then reword("examine map") else request("map") end
