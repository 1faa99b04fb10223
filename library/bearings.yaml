# Ways out for stories that are not laid out by the compass. Elsewhere they lead nowhere, and the
# player who tries one is told which ways there are.

directions:
  left: {opposite: right}
  right: {opposite: left}
  forward: {words: [forwards, ahead], opposite: backward}
  backward: {words: [backwards], opposite: forward}
  fore: {opposite: aft}
  aft: {opposite: fore}
  port: {opposite: starboard}
  starboard: {opposite: port}
