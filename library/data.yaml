# Functions on numbers, lists, tables and texts, made from the built-ins.

functions:
  abs:
    about: A number without its sign.
    takes: [n]
    do: return max(n, -n)
  ceiling:
    about: The whole number at or above a number.
    takes: [n]
    do: return -floor(-n)
  round:
    about: The nearest whole number. A half goes up.
    takes: [n]
    do: return floor(n + 0.5)
  sum:
    about: The total of a list of numbers.
    takes: [list]
    do: |
      let total = 0
      for n in list do total = total + n end
      return total

  reversed:
    about: A list, back to front.
    takes: [list]
    do: return [for i in range(count(list), 1, -1) give list[i]]
  shuffled:
    about: A list in a random order.
    takes: [list]
    do: return sorted(list, [for x in list give random(1, 1000000000)])
  pick:
    about: An item of a list, at random; or nothing, if it is empty.
    takes: [list]
    do: if list then return item(list, random(1, count(list))) end
  without:
    about: A list, less every item that equals a value.
    takes: [list, value]
    do: return [for x in list if x != value]
  distinct:
    about: A list, less the items that repeat an earlier one.
    takes: [list]
    do: return [for i in range(1, count(list)) if position(list, list[i]) == i give list[i]]
  values:
    about: A list of a map's values, in the order of their keys.
    takes: [map]
    do: return [for key in keys(map) give map[key]]

  row_number:
    about: The place of a table's first row that has this value in this column; or 0.
    takes: [table, column, value]
    do: |
      let place = 0
      for row in table do
        place = place + 1
        if row[column] == value then return place end
      end
      return 0
  row_with:
    about: A table's first row that has this value in this column; or nothing.
    takes: [table, column, value]
    do: return item(table, row_number(table, column, value))
  sorted_by:
    about: A table's rows, in the order of a column.
    takes: [table, column]
    do: return sorted(table, [for row in table give row[column]])

  capitalised:
    about: A text with its first character in capitals.
    takes: [whole]
    do: return upper(slice(whole, 1, 1)) + slice(whole, 2)
  title_case:
    about: A text with a capital at the start of each word, and small letters elsewhere.
    takes: [whole]
    do: return join([for word in split(lower(whole), " ") give capitalised(word)], " ")
  padded:
    about: A text or a number, with spaces before it to make up a width; or after it, if the width is negative.
    takes: [whole, width]
    do: |
      let shown = "" + whole
      let gap = join([for i in range(length(shown) + 1, abs(width)) give " "], "")
      if width < 0 then return shown + gap end
      return gap + shown
  starts_with:
    about: Whether a text begins with another.
    takes: [whole, part]
    do: return position(whole, part) == 1
  ends_with:
    about: Whether a text ends with another.
    takes: [whole, part]
    do: return slice(whole, length(whole) - length(part) + 1) == slice(part, 1)
  replaced:
    about: A text with each occurrence of a part replaced by another.
    takes: [whole, old, new]
    do: return join(split(whole, old), new)
