# The ways out of a room.

directions:
  north: {words: [n], opposite: south}
  south: {words: [s], opposite: north}
  east: {words: [e], opposite: west}
  west: {words: [w], opposite: east}
  northeast: {words: [ne, north east], opposite: southwest}
  northwest: {words: [nw, north west], opposite: southeast}
  southeast: {words: [se, south east], opposite: northwest}
  southwest: {words: [sw, south west], opposite: northeast}
  up: {words: [u, upstairs, upward, upwards], opposite: down}
  down: {words: [d, downstairs, downward, downwards], opposite: up}
  in: {words: [inside], opposite: out}
  out: {words: [outside], opposite: in}
