# Things that answer to their values, and to other things.
story: {title: Borrowed, start: hall, allow: [undescribed, nouns]}
attributes:
  tag: {default: nothing}
rooms:
  hall: {name: Hall}
kinds:
  crate: {is: [container, open], words: [box], answers_to: "contents(self) + [self.tag]"}
things:
  red_crate: {like: crate, location: hall, description: Red., has: {tag: 7}}
  blue_crate: {like: crate, location: hall, description: Blue.}
  apple: {words: [pippin], location: red_crate, is: [portable], description: Ripe., answers_to: location(self)}
