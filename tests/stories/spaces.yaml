# Runs of spaces, in texts that code keeps and in fixed width.
story: {title: Spaces, start: hall, allow: [nouns, undescribed]}
variables: {row: "", gap: "   "}
rooms:
  hall: {name: Hall}
things:
  chart:
    location: hall
    description: |
      {style fixed}top
         middle
       end{end}
  cloth: {location: hall, printed_name: "{if gap}wet{end} {if row}red{end} cloth"}
