#!/bin/sh
# TRANSCRIPT in `lamplight play`.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"
well=$source_dir/tests/cli/well.yaml

printf 'take pail\nundo\ntranscript\n' >in
run 0 lamplight play "$well" <in
has out "$(pwd -P)/transcript.txt"
same "$(head -n 1 transcript.txt)" 'A dry summer.'
same "$(grep '^> ' transcript.txt | tr '\n' ' ')" '> take pail > undo '
has transcript.txt 'You take the pail.'

# An existing file is never overwritten, even through a symbolic link.
cp transcript.txt first
ln -s elsewhere transcript-2.txt
printf 'down\nscript\nscript on\n' >in
run 0 lamplight play "$well" <in
cmp transcript.txt first
[ ! -e elsewhere ] || fail "a link was followed"
has out transcript-3.txt
has transcript-3.txt Drip.
has transcript-4.txt '> script'

# None of these writes a file.
rm transcript*.txt
printf 'script off\nwait. transcript\n' >in
run 0 lamplight play "$well" <in
has out 'nothing to stop'
has out 'a line of its own'
echo transcript >in
run 0 lamplight play "$well" --json <in
has out 'download the transcript'
[ ! -e transcript.txt ] || fail "a transcript was written"

# With nowhere to write, it says so and play goes on.
mkdir gone
printf 'transcript\ndown\n' >in
(cd gone && rmdir ../gone && lamplight play "$well") <in >out
has out 'could not be written'
has out Drip.
