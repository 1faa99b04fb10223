#!/bin/sh
# `lamplight play`, from a pipe and at a terminal.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"
need node script
well=$source_dir/tests/cli/well.yaml

# field EXPRESSION: its value for each Turn, `t`, in ./out, with spaces between.
field() {
    node -e 'const lines = require("fs").readFileSync("out", "utf8").trimEnd().split("\n");
        console.log(lines.map((line) => JSON.parse(line)).map((t) => '"$1"').join(" "))'
}

# Piped, it prints the replies alone, unwrapped.
printf 'take pail\ndown\n' >in
run 0 lamplight play "$well" --seed 1 <in
has out 'until the whole of the yard is as soft underfoot as a carpet.'
has out Drip.
lacks out '> '
mv out plain

# Lines as Windows saves them, the last with no ending.
printf '\357\273\277take pail\r\ndown' >in
run 0 lamplight play "$well" --seed 1 <in
cmp out plain

# Every line has one Turn, even one that is empty, too long, or not text.
{
    printf 'take pail\n\n%0100000d\n' 0
    printf 'caf\351\nlo\000ok\n%01000d\r\ndown\n' 0
} >in
run 0 lamplight play "$well" --json <in
same "$(field t.step)" '0 1 2 2 2 2 3 4'
same "$(field t.room)" 'yard yard yard yard yard yard yard shaft'
same "$(field 'Boolean(t.text)')" 'true true true true true true true true'
has out 'up to 1000 bytes'
has out 'must be UTF-8'

# A choice that is made by its number is echoed in its words.
printf 'talk to tom\n2\n2\n' >in
run 0 lamplight play "$(dirname "$well")/../stories/people.yaml" --json <in
same "$(field t.echo)" ' talk to tom Good night. 2'

# A fault is reported with its place, and play goes on.
printf 'divide\ndown\n' >in
run 0 lamplight play "$well" --json <in
same "$(field t.outcome)" 'meta error done'
has err "well.yaml:$(grep -n 'score = 1' "$well" | cut -d: -f1):"

printf 'guess\nguess\n' >in
lamplight play "$well" --seed 7 <in >seven
lamplight play "$well" --seed 7 <in | cmp - seven
! lamplight play "$well" --seed 8 <in | cmp -s - seven || fail "the seed makes no difference"

echo gamble >in
run 0 lamplight play "$well" --roll 49 <in
has out Heads.
run 0 lamplight play "$well" --roll 50 <in
has out Tails.

echo '; move(player, shaft)' >in
run 0 lamplight play "$well" --json --debug <in
same "$(field t.room)" 'yard shaft'
run 0 lamplight play "$well" --json <in
same "$(field t.room)" 'yard yard'

# At a terminal there is a prompt, and prose fits the width.
cp "$well" well.yaml
echo look | script -qec 'stty cols 30 && lamplight play well.yaml' /dev/null | tr -d '\r' >out
has out '> '
has out 'Moss has crept over the old'
! grep '.\{30\}' out || fail "a line is too wide"

# Styles are escape codes at a terminal, and are left out of a pipe.
cp "$source_dir/tests/stories/styles.yaml" .
escape=$(printf '\033')
TERM=xterm script -qec 'stty cols 41 && echo x notice | lamplight play styles.yaml' /dev/null </dev/null |
    tr -d '\r' | sed "s/$escape/^/g" >out
has out 'It is ^[0;3mvery^[0m'
has out '    Nor is the coin.'
has out '^[7m Library, day                    Tick 1 ^[0m'
echo x notice | lamplight play styles.yaml >out
has out '[Library, day | Tick 1]'
! grep "$escape" out || fail "a pipe is sent escape codes"
