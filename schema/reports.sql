-- Step 3 of a site's database, after studio.sql: the analytics behind authors' reports.
--
-- Playing a turn writes nothing here. `outing` and `incident` summarise the table `turn`, which has
-- no index to query by. They are brought up to date when a report is asked for.

-- Plays that their players have chosen to keep from the author. They have no rows in `outing` or
-- `incident`.
CREATE TABLE withheld (
    play INTEGER PRIMARY KEY
);

-- One row: how far `turn` has been summarised. Deleting the latest turns frees their ids for reuse,
-- so that lowers it.
CREATE TABLE digest (
    turn INTEGER NOT NULL -- the latest that has been read
);
INSERT INTO digest (turn) VALUES (0);

-- A summary of one play, as of the latest of its turns that has been read.
CREATE TABLE outing (
    play      INTEGER PRIMARY KEY,
    release   INTEGER NOT NULL,
    turn      INTEGER NOT NULL,
    step      INTEGER NOT NULL,
    room      TEXT NOT NULL,
    ending    TEXT NOT NULL,    -- the last that it reached, even if that was undone; or empty
    incidents INTEGER NOT NULL  -- how many it has
);
CREATE INDEX outing_by_release ON outing (release, ending, room, turn);

-- An event to report to the author: a command that was not understood, a note or a fault.
CREATE TABLE incident (
    turn    INTEGER PRIMARY KEY,
    play    INTEGER NOT NULL,
    release INTEGER NOT NULL,
    kind    INTEGER NOT NULL, -- 0, a command that was not understood; 1, a note; 2, a fault
    room    TEXT NOT NULL,
    text    TEXT NOT NULL,    -- the command, folded; the note; or the fault
    verb    TEXT,             -- what the player did next, after a command that was not understood
    noun    TEXT
);
CREATE INDEX incident_by_release ON incident (release, kind, room, text, play, verb, noun);
CREATE INDEX incident_by_play ON incident (play);
