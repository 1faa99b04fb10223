story: {title: The Locked Shed, start: garden, allow: nouns}
rooms:
  garden: {name: Garden, description: Long grass.}
things:
  shed:
    location: garden
    description: Padlocked.
    frames: [{match: examine self, after: shed_hint.menu_hidden = false}]
  main_menu: {extend: true, has: {menu_entries: [how_to_play, hint_menu]}}
  hint_menu:
    like: menu_page
    name: Hints
    description: These give things away.
    has: {menu_entries: [shed_hint, grass_hint]}
  shed_hint: {like: menu_page, name: The shed, is: [menu_hidden], description: It stays shut.}
  grass_hint: {like: menu_page, name: The grass, description: It hides nothing.}
messages:
  menu_close: Enough
