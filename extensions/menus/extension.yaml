# Nested menus, for instructions, notes and hints. Reading them takes no time.
#
# A page is an off-stage thing that is `like: menu_page`. Its `name` is its label, and its
# `description` is its text. One that has `menu_entries` is a menu of those pages. A page is left out
# while it is `menu_hidden`, which code may change.
#
# MENU opens `main_menu`, so extend that with your pages:
#
#   things:
#     main_menu: {extend: true, has: {menu_entries: [how_to_play, thanks]}}
#     thanks: {like: menu_page, name: Thanks, description: To all my testers.}
#
# show_menu(page) opens any other menu.

extensions:
  menus: {name: Menus, version: "1", author: the Lamplight project}

attributes:
  menu_entries: {default: [], about: The pages that this menu offers.}
  menu_hidden: {about: The page is not offered.}
  menu_parent: {default: nothing, about: The menu from which this one was opened.}

variables:
  open_menu: nothing

kinds:
  menu_page: {is: [abstract, proper, unlinked]}

things:
  main_menu: {like: menu_page, name: Menu, has: {menu_entries: [how_to_play]}, allow: undescribed}
  how_to_play:
    like: menu_page
    name: How to play
    allow: nouns
    description: >-
      Type what you want to do, in a few plain words: EXAMINE something, TAKE it, or go NORTH. LOOK
      describes where you are, INVENTORY lists what you have, and UNDO takes a move back.

messages:
  menu_question: {takes: [page], say: "{= page.name}:"}
  menu_back: Back
  menu_close: Return to the story

functions:
  menu_offers:
    takes: [page]
    do: return [for it in page.menu_entries if not it.menu_hidden]
  show_menu:
    takes: [page]
    do: page.menu_parent = nothing menu_ask(page)
  menu_ask:
    takes: [page]
    do: |
      let labels = menu_offers(page)
      if page.menu_parent then labels = labels + [@menu_back] end
      open_menu = page
      ask_choice(@menu_question(page), labels + [@menu_close], "menu_chosen")
  menu_chosen:
    takes: [place]
    do: |
      let menu = open_menu
      let offers = menu_offers(menu)
      let page = item(offers, place)
      open_menu = nothing
      if page then
        say(page.description)
        if page.menu_entries then
          page.menu_parent = menu
          menu = page
        end
        menu_ask(menu)
      elif menu.menu_parent and place == count(offers) + 1 then
        menu_ask(menu.menu_parent)
      else
        look_around()
      end

verbs:
  menu:
    meta: true
    grammar: [menu]
    offer: true
    do: show_menu(main_menu)
