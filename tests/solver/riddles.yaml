# Won only by answering one question of each kind.
story: {title: Riddles, start: gate}
variables: {password: "open sesame"}
rooms:
  gate:
    frames: [{match: jump, instead: 'ask_yes_no("Are you afraid?", "afraid")'}]
functions:
  afraid:
    takes: [answer]
    do: if not answer then ask_choice("Which door?", ["Left", "Right"], "door") end
  door:
    takes: [answer]
    do: if answer == 2 then ask_number("How many?", 1, 500, "many") end
  many:
    takes: [answer]
    do: if answer * 3 == 411 then ask_text("The password?", "word") end
  word:
    takes: [answer]
    do: if answer == password then finish("won") end
