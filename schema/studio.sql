-- Step 2 of a site's database, after plays.sql: the part that belongs to its authors.
-- Times are in seconds since 1970.

-- What the host has chosen: 'sign-up' is 'open', or else sign-up is by invitation.
CREATE TABLE setting (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE author (
    id       INTEGER PRIMARY KEY,
    key      TEXT NOT NULL UNIQUE, -- the name, folded
    name     TEXT NOT NULL,
    password TEXT NOT NULL,        -- as libsodium writes an Argon2id hash
    joined   INTEGER NOT NULL
);

-- Credentials: sessions, API tokens, invitations and reset passwords. Only their hashes are kept.
CREATE TABLE pass (
    hash    TEXT PRIMARY KEY,
    purpose TEXT NOT NULL,    -- 'session', 'token', 'invitation', or 'reset' for a password that the host made
    author  INTEGER NOT NULL, -- 0 for an invitation
    expires INTEGER NOT NULL
) WITHOUT ROWID;

-- Counters for rate limits. The key is a keyed hash, so it reveals no client's address.
CREATE TABLE tally (
    key     TEXT PRIMARY KEY,
    count   INTEGER NOT NULL,
    expires INTEGER NOT NULL
) WITHOUT ROWID;

CREATE INDEX tally_by_expiry ON tally (expires);

-- A game as its author is working on it. Releases are made from its build.
CREATE TABLE draft (
    slug    TEXT PRIMARY KEY,
    owner   INTEGER NOT NULL, -- 0 for a story that is served from its own files
    title   TEXT NOT NULL,
    hash    TEXT,             -- the game file of its last sound build
    source  TEXT NOT NULL,    -- a hash of all that was last built, sound or not
    verdict TEXT NOT NULL     -- that build's errors and warnings, as JSON
) WITHOUT ROWID;

CREATE TABLE draft_file (
    slug    TEXT NOT NULL,
    path    TEXT NOT NULL,
    version TEXT NOT NULL, -- a hash of the bytes
    size    INTEGER NOT NULL,
    bytes   BLOB NOT NULL,
    PRIMARY KEY (slug, path)
);
