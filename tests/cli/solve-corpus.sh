#!/bin/sh
# The solver on the smaller Scott Adams games from outside the project.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

[ -d "$corpus/scott" ] || skip "there is no $corpus/scott"
for game in t3 t4 t5 t6 t7 dan-and-matt; do
    run 0 lamplight solve "$corpus/scott/$game.dat" --roll 96 --seconds 600
    lamplight play --json --roll 96 "$corpus/scott/$game.dat" <out 2>err | tail -n 1 >last
    has last '"ended":"won"'
done

# An imported game is no obstacle to a proof.
run 0 lamplight check --deep "$corpus/scott/t3.dat" --roll 96 --seconds 600
has out 'never reached (proved): the room "room_0"'
