# The directions that an exit can have. A player who tries one that the room lacks is told which
# exits there are.

directions:
  # For stories that are not laid out by the compass.
  left: {opposite: right}
  right: {opposite: left}
  forward: {words: [forwards, ahead], opposite: backward}
  backward: {words: [backwards], opposite: forward}
  fore: {opposite: aft}
  aft: {opposite: fore}
  port: {opposite: starboard}
  starboard: {opposite: port}

  # The compass, and up, down, in and out.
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
  in: {words: [inside, indoors], opposite: out}
  out: {words: [outside, outdoors], opposite: in}
