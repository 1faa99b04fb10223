#!/bin/sh
# `lamplight export`.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"
need sqlite3

# round_trip NAME: from NAME.db to the folder NAME.out, and from that to NAME.again.
round_trip() {
    run 0 lamplight export "$1.db" -o "$1.out"
    lamplight build "$1.out" -o "$1.again"
}

# Prints a game's built rows, without their source positions.
game_in() {
    sqlite3 "$1" 'SELECT * FROM thing; SELECT * FROM built' |
        sed 's/,"file":"[^"]*","line":[0-9]*//g; s/"order":[0-9]*//'
}

# Source comes back as it was saved, in its folders.
mkdir -p well/deep/er
cp "$source_dir/tests/cli/well.yaml" well/
printf '\357\273\277# Mine.\r\nthings: {pebble: {}}\r\n' >well/deep/er/more.yml
lamplight build well -o well.db
round_trip well
cmp well.db well.again
diff -r -x .schema.json well well.out
run 1 lamplight export well.db -o well.out
has err 'has files in it'
run 1 lamplight export well -o other
has err 'not a game database'

# A story in one file may have had any name.
lamplight build /dev/stdin -o piped.db <well/well.yaml
round_trip piped
cmp well/well.yaml piped.out/story.yaml

# A library that differs from the current one is exported too, and is used until it is deleted.
cp well.db edited.db
sqlite3 edited.db "
    UPDATE definition SET body = replace(body, 'yourself', 'thyself') WHERE name = 'player' AND library;
    UPDATE file SET bytes = replace(bytes, 'player: {name: yourself', 'player: {name: thyself') WHERE library"
lamplight build edited.db -o old.db
round_trip old
has out 'old.out/.library'
cmp old.db old.again
has old.out/.library/attributes.yaml thyself
echo 'thngs: {}' >old.out/.library/slip.yaml
run 1 lamplight check old.out
has err 'old.out/.library/slip.yaml:1:1: error:'
rm -r old.out/.library
lamplight build old.out -o new.db
cmp new.db well.db

# Without its files, a game is written from its definitions, library and all.
for story in "$source_dir/games/cloak" "$source_dir/tests/stories/timers-and-scenes.yaml"; do
    lamplight build "$story" -o bare.db
    sqlite3 bare.db 'DELETE FROM file'
    round_trip bare
    game_in bare.db >wanted
    game_in bare.again | diff wanted -
    [ -f bare.out/.library/library.yaml ] || fail "no library was written"
    rm -r bare.out
done

# A game made in SQL, whose rows of things and of people are interleaved.
sqlite3 sql.db <"$source_dir/schema/game.sql"
sqlite3 sql.db "INSERT INTO definition (section, name, body) VALUES
    ('things', 'anvil', json_object('location', 'forge')),
    ('story', '', json_object('title', 'No: really', 'start', 'forge')),
    ('people', 'smith', json_object('location', 'forge')),
    ('rooms', 'forge', json_object('description', 'Hot #1.')),
    ('things', 'bellows', json_object('location', 'forge'))"
round_trip sql
has sql.out/story.yaml 'title: "No: really"'
[ ! -e sql.out/.library ] || fail "today's library was written out"
same "$(sqlite3 sql.again "SELECT group_concat(name) FROM definition
    WHERE section IN ('things', 'people') AND NOT library")" anvil,smith,bellows
same "$(lamplight play sql.again --seed 1 </dev/null)" "$(lamplight play sql.db --seed 1 </dev/null)"

# No path leads out of the folder, or to a hidden file in it.
mkdir safe
for path in ../escape.yaml a/../../escape.yaml "$scratch/safe/escape.yaml" .git/escape.yaml; do
    cp well.db sly.db
    sqlite3 sly.db "UPDATE file SET path = '$path' WHERE path = 'well.yaml'"
    lamplight export sly.db -o safe/sly >out 2>err || has err 'a path within the story'
    same "$(find . -name escape.yaml)" ''
    rm -rf safe/sly
done

# A failure halfway takes back all that was written, and the folders made for it.
cp well.db clash.db
sqlite3 clash.db "UPDATE file SET path = 'deep/er/more.yml/well.yaml' WHERE path = 'well.yaml'"
run 1 lamplight export clash.db -o safe/new/clash
same "$(ls -A safe)" ''
