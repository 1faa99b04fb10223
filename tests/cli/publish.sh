#!/bin/sh
# `lamplight publish`, and game databases as other people write them.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"
need sqlite3
well=$source_dir/tests/cli/well.yaml
schema=$source_dir/schema/game.sql

run 0 lamplight publish "$well" --data new/site --slug well
has out 'The Well'
ours=$(echo new/site/games/*)

# A game gives the same file whether it comes as source or as a database, under any name.
cp "$ours" well.yaml
run 0 lamplight publish well.yaml --data other --slug well
cmp "$ours" other/games/"$(basename "$ours")"

# A database's built rows are ignored, and made again from its definitions.
cp "$ours" forged.db
sqlite3 forged.db "UPDATE thing SET body = replace(body, 'Moss', 'Gold')"
run 0 lamplight play forged.db </dev/null
has out Moss

# The example in the schema's own comments is a game.
cp "$schema" game.sql
sed -n 's/^--     //p' game.sql >example.sh
echo 'take pail' | sh -e example.sh >out
has out 'Moss and old stone.'
has out 'take the pail'
run 0 lamplight publish well.db --data new/site --slug well
same "$(sqlite3 new/site/plays.db 'SELECT count(*) FROM release')" 2

# changed SQL: makes bad.db, which is that example after some SQL.
changed() {
    cp well.db bad.db
    sqlite3 bad.db "$1" >/dev/null
}

# Harmless differences from the schema are accepted.
changed "DROP TABLE file; DROP TABLE thing; DROP TABLE built;
    CREATE INDEX by_name ON definition (name); ANALYZE;
    UPDATE definition SET body = CAST(body AS BLOB)"
run 0 lamplight play bad.db </dev/null
has out Moss

refused() {
    run 1 lamplight publish bad.db --data new/site --slug well
    has err bad.db
    has err "$1"
}

# refused_after SQL MESSAGE
refused_after() {
    changed "$1"
    refused "$2"
}

refused_after 'PRAGMA journal_mode = WAL' 'VACUUM INTO'
[ ! -e bad.db-shm ] || fail "reading left a file behind"
refused_after 'PRAGMA user_version = 2' 'newer Lamplight'
refused_after 'PRAGMA application_id = 0' 'schema/game.sql'
refused_after 'DROP TABLE definition' 'no table "definition"'
refused_after 'CREATE TABLE notes (text)' 'table "notes"'
refused_after 'ALTER TABLE definition RENAME COLUMN body TO json' 'exactly these columns'
refused_after 'CREATE TRIGGER t AFTER INSERT ON file BEGIN SELECT 1; END' 'trigger "t"'
refused_after 'DROP TABLE definition; CREATE VIEW definition (section, name, body, library) AS
    WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i, i, i, 0 FROM n' \
    'view "definition"'
refused_after 'DROP TABLE definition;
    CREATE VIRTUAL TABLE definition USING fts5 (section, name, body, library)' 'virtual table'
refused_after 'DROP TABLE file;
    CREATE TABLE file (path, library, bytes AS (hex(zeroblob(400000000))))' 'none generated'
refused_after "UPDATE definition SET library = 'no'" 'must be 0 or 1'
refused_after "UPDATE definition SET body = x'22e922' WHERE rowid = 2" 'row 2'
refused_after "UPDATE definition SET name = 'a' || char(0) || 'b'" 'no NUL'
refused_after "UPDATE definition SET name = hex(zeroblob(51))" 'at most 100 bytes'
refused_after "INSERT INTO file (path, bytes) VALUES ('a/../../b.yaml', '')" 'within the story'
refused_after "INSERT INTO file (path, bytes) VALUES ('a.yaml', 7)" 'must be text'
refused_after "UPDATE definition SET body = '{' WHERE name = 'pail'" 'JSON'
refused_after "UPDATE definition SET body = replace(body, 'yard', 'yrad') WHERE name = 'pail'" yrad

head -c 50 well.db >bad.db
refused 'cut short'
head -c 6000 well.db >bad.db
refused damaged

# None of those changed the site.
same "$(sqlite3 new/site/plays.db 'SELECT count(*) FROM release')" 2
same "$(find new/site/games -type f | wc -l)" 2

: >occupied
run 1 lamplight publish "$well" --data occupied --slug well
has err 'occupied: error: '
