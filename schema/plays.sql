-- A site's database, plays.db: which games are published, and every play of them.
--
-- It runs in WAL mode. Every write and checkpoint is made under an flock() on plays.lock, beside
-- it. The games themselves are files in games/, each named by the hash of its content.
-- A site on PostgreSQL has the same tables, and those of postgres.sql.
--
-- This is step 1. src/store/site/migrations.c lists the steps, and keeps their count in `user_version`.

PRAGMA application_id = 1282240592; -- "LmpP"

-- One row.
CREATE TABLE site (
    secret BLOB NOT NULL -- 32 random bytes, for signing tokens
);

-- One build of a game, as given to one audience: the public, or those who have one testers' link.
-- Rows are never removed, and only `standing` changes.
CREATE TABLE release (
    id        INTEGER PRIMARY KEY,
    slug      TEXT NOT NULL,
    number    INTEGER NOT NULL, -- counts the game's builds from 1, whoever was given them
    link      TEXT,             -- the secret of the testers' link; null for the public
    standing  INTEGER NOT NULL, -- a copy of its game's, which spares each turn a lookup
    hash      TEXT NOT NULL,    -- BLAKE2b-256 of the game file, in hexadecimal
    size      INTEGER NOT NULL, -- of that file
    published INTEGER NOT NULL, -- seconds since 1970
    title     TEXT NOT NULL,
    author    TEXT,
    headline  TEXT,
    blurb     TEXT,
    ifid      TEXT NOT NULL,
    cover     TEXT, -- the id of a picture in the game
    accent    TEXT  -- a colour, as #rrggbb
);

CREATE INDEX release_by_slug ON release (slug, number);
CREATE INDEX release_by_hash ON release (hash);
CREATE INDEX release_by_ifid ON release (ifid);

-- A game that has been released or taken down. A deleted one keeps its row, and so its slug.
CREATE TABLE game (
    slug         TEXT PRIMARY KEY,
    release      INTEGER NOT NULL, -- the one that new plays get; 0 unless the game is public
    trial        INTEGER NOT NULL, -- the one that testers get, or 0
    link         TEXT UNIQUE,      -- the secret of the testers' link, while there is a trial
    ifid         TEXT,             -- of its latest release, for the next one that names none
    downloadable INTEGER NOT NULL, -- 1 if anyone may have the public release's file
    standing     INTEGER NOT NULL  -- 0; or 1 if the host has taken it down; or 2 if deleted
) WITHOUT ROWID;

-- Each play's state, as its differences from the game's beginning: one row for each thing that has
-- changed. There is no other index, so a zone loads in one range scan and a turn dirties few pages.
--
-- A play's own row has an empty zone and thing, and a body that does not grow:
--     {"secret": its id's private half, "release": id, "step": N, "first": turn, "last": turn}
-- A copy that was made from a shared link also has "guest": 1.
CREATE TABLE delta (
    play  INTEGER NOT NULL, -- random: the public half of its id
    zone  TEXT NOT NULL,
    thing TEXT NOT NULL,
    body  TEXT NOT NULL,
    PRIMARY KEY (play, zone, thing)
) WITHOUT ROWID;

-- Every line that was sent, and each play's opening. Rows are never changed, and are found only by
-- id. A deleted play's ids may be given out again, so an id from outside is checked against `play`.
--
-- `previous` links a play's turns in the order sent, which is its transcript. `parent` links them
-- in a tree: the state after a turn is the state after its parent, with its patch applied. So the
-- turn of an UNDO, a RESTORE or a RESTART is simply a child of the turn that it went back to, and no
-- branch is ever lost.
CREATE TABLE turn (
    id       INTEGER PRIMARY KEY, -- always greater than its parent's
    play     INTEGER NOT NULL,
    step     INTEGER NOT NULL,
    parent   INTEGER NOT NULL, -- 0 for an opening
    previous INTEGER NOT NULL, -- 0 for an opening
    moved    INTEGER NOT NULL, -- for UNDO: 1 if it is a move, 2 if it starts over, or else 0
    patch    BLOB NOT NULL,    -- deltas before and after: see src/store/site/turn_patch.h
    played   INTEGER NOT NULL, -- seconds since 1970
    command  TEXT,             -- as sent; null for an opening
    outcome  TEXT NOT NULL,
    room     TEXT,             -- where it left the player
    fault    TEXT,             -- for the author: "file:line: what went wrong"
    account  TEXT NOT NULL     -- the reply and the rest, as JSON: see src/site/play/turn_record.h
);

-- Saves. A save is only a name for a turn.
CREATE TABLE save (
    play INTEGER NOT NULL,
    key  TEXT NOT NULL,    -- the name, folded
    name TEXT NOT NULL,
    turn INTEGER NOT NULL,
    PRIMARY KEY (play, key)
) WITHOUT ROWID;

-- Deleted plays whose turns and deltas are still being removed, a few at a time. Nearly always empty.
CREATE TABLE remains (
    play INTEGER PRIMARY KEY,
    turn INTEGER NOT NULL -- the latest that is left, or 0
);
