# What players call a thing, when that is not what the story calls it.

functions:
  places_alike:
    about: Sets of names that players put for one another. One that the story never uses means the known place that has another.
    do: |
      return ["lobby foyer vestibule entrance", "hall hallway corridor passage", "cellar basement", "attic loft",
        "lounge parlour parlor", "toilet lavatory loo restroom bathroom", "pub inn tavern", "shop store", "shed hut shack",
        "house cottage", "church chapel", "graveyard churchyard cemetery", "yard courtyard", "cave cavern",
        "stream brook creek river", "woods wood forest", "road street lane", "beach shore", "quay dock pier jetty",
        "pantry larder", "smithy forge", "study office", "field meadow", "roof rooftop"]

  verbs_of_looking:
    about: The verbs that only look or feel. With these, a detail of a thing, such as THE FOLDS OF THE CLOAK, is the thing.
    do: return ["examine search read look_under look_behind touch smell listen"]
