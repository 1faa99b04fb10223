# The afternoon wears on with the player's deeds, or failing those with their turns. It stops at sunset
# and waits there, so that nobody is ever too late.

variables:
  hour: 0   # 0 early afternoon, 1 past three, 2 teatime, 3 evening, 4 sunset

every_turn:
  # Each change is saved up until the player is out of doors to see it.
  afternoon:
    if: hour < 4 and (score + 5 >= 20 * (hour + 1) or turns() >= 45 * (hour + 1)) and like(here, outdoors) and not conversant
    do: |
      hour = min(4, floor(max((score + 5) / 20, turns() / 45)))
      paragraph()
      say(@hour_turns)

messages:
  hour_turns: >-
    {if hour == 1}You catch yourself waiting for the church clock to strike three. The shadows have
    gone on without it.{elif hour == 2}It must be teatime. All over Underhay, no kettles are put on.
    Something has begun to shine in the low meadows.{elif hour == 3}The light has turned the colour of
    Gran's second-best honey. Rooks come home over the valley, and go round twice, looking for the
    chestnut.{else}The sun has got down to the rim of the hills. There it seems prepared to wait, like
    Mr Quill, until you have finished.{end}
  hour_of_the_sky: >-
    {if hour == 0}Blue, and tactless.{elif hour == 1}Still blue. The sun has moved along a place.{elif
    hour == 2}Paler now, with one cloud, leaving.{elif hour == 3}Yellow all down the west, and making
    the most of everything.{else}Red and gold. It has never taken such trouble over Underhay before.{end}

frames:
  - match: time
    say: >-
      The church clock went with the bells. By the light it is {if hour == 0}about two{elif hour ==
      1}past three{elif hour == 2}teatime{elif hour == 3}getting on for six{else}sunset{end}. The lorry
      will wait for you.
