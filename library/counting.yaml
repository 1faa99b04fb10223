# Counting things.

verbs:
  count:
    afar: sight
    grammar: [count/tally/enumerate (up) NOUN]
    report: >-
      {if noun.container and listed(noun)}{The actor} {count} {= in_words(count(listed(noun)))} thing{if
      count(listed(noun)) != 1}s{end} {in noun}.{elif noun.plural or noun.quantity or noun.liquid}{The actor}
      {begin} on {the noun}, and soon {lose} count.{else}{The actor} {count} {the noun}, which {don't} take
      long.{end}
