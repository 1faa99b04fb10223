-- Step 8 of a site's database: totals, so that a report reads only the rows that it shows.
--
-- From this step on, `digest` says how far `turn` has been listed in `report_backlog`.

-- Runs of one play's turns that are yet to be summarised in `outing` and `incident`. A game's report
-- summarises only its own. A row is removed when its turn is.
CREATE TABLE report_backlog (
    turn    INTEGER PRIMARY KEY, -- the latest of the run
    play    INTEGER NOT NULL,
    release INTEGER NOT NULL,
    turns   INTEGER NOT NULL     -- how many
);

-- Plays' keys are random. In this order, listing a batch of turns touches few pages of the index, and
-- summarising one touches few pages of `outing`.
CREATE INDEX report_backlog_in_order ON report_backlog (release, (turn / 65536), play, turn);

-- The counts of `outing` and `incident`, for each release and for each whole game. A row is removed
-- when its count falls to 0. Texts that do not apply are empty.
CREATE TABLE report_total (
    slug    TEXT NOT NULL,
    topic   INTEGER NOT NULL, -- 0, an ending; 1, a room in which unfinished plays stand;
                              -- 2, a failed command; 3, a fault; 4, all plays; 5, finished plays
    room    TEXT NOT NULL,
    text    TEXT NOT NULL,
    release INTEGER NOT NULL, -- or 0 for all of the game's
    plays   INTEGER NOT NULL,
    times   INTEGER NOT NULL,
    turn    INTEGER NOT NULL, -- the latest of them; 0 for topics 4 and 5
    PRIMARY KEY (slug, topic, room, text, release)
) WITHOUT ROWID;

-- How often each action followed a failed command, in all of a game's releases.
CREATE TABLE report_next_command (
    slug  TEXT NOT NULL,
    room  TEXT NOT NULL,
    text  TEXT NOT NULL,
    verb  TEXT NOT NULL,
    noun  TEXT NOT NULL, -- or empty
    times INTEGER NOT NULL,
    PRIMARY KEY (slug, room, text, verb, noun)
) WITHOUT ROWID;

DROP INDEX outing_by_release;
DROP INDEX incident_by_release;

-- Texts that are keys are kept short. A fault is counted as one in whichever room it happens.
UPDATE outing SET ending = substr(ending, 1, 200) WHERE length(ending) > 200;
UPDATE incident SET text = substr(text, 1, 200) WHERE kind = 0 AND length(text) > 200;
UPDATE incident SET text = substr(text, 1, 400), room = '' WHERE kind = 2;

-- These find the latest plays and notes, and the latest turn of a total.
CREATE INDEX outing_by_turn ON outing (release, turn);
CREATE INDEX outing_by_ending ON outing (release, ending, turn) WHERE ending <> '';
CREATE INDEX outing_by_room ON outing (release, room, turn) WHERE ending = '';
CREATE INDEX incident_by_text ON incident (release, kind, room, text, turn) WHERE kind <> 1;
CREATE INDEX incident_notes ON incident (release, turn) WHERE kind = 1;

INSERT INTO report_total (slug, topic, room, text, release, plays, times, turn)
SELECT slug, topic, room, text, counted.release, plays, times, turn FROM (
    SELECT release, 0 AS topic, '' AS room, ending AS text, count(*) AS plays, count(*) AS times,
        max(turn) AS turn FROM outing WHERE ending <> '' GROUP BY release, ending
    UNION ALL SELECT release, 1, room, '', count(*), count(*), max(turn)
        FROM outing WHERE ending = '' GROUP BY release, room
    UNION ALL SELECT release, 2 + kind / 2, room, text, count(DISTINCT play), count(*), max(turn)
        FROM incident WHERE kind <> 1 GROUP BY release, kind, room, text
    UNION ALL SELECT release, 4, '', '', count(*), count(*), 0 FROM outing GROUP BY release
    UNION ALL SELECT release, 5, '', '', count(*), count(*), 0
        FROM outing WHERE ending <> '' GROUP BY release
) AS counted JOIN release ON release.id = counted.release;

INSERT INTO report_total (slug, topic, room, text, release, plays, times, turn)
SELECT slug, topic, room, text, 0, sum(plays), sum(times), max(turn)
FROM report_total GROUP BY slug, topic, room, text;

INSERT INTO report_next_command (slug, room, text, verb, noun, times)
SELECT slug, room, text, verb, coalesce(noun, ''), count(*)
FROM incident JOIN release ON release.id = incident.release
WHERE kind = 0 AND verb IS NOT NULL GROUP BY slug, room, text, verb, coalesce(noun, '');

-- Every row meets the condition. It keeps PostgreSQL from using these to look up one row by its key.
CREATE INDEX report_total_by_rank ON report_total (slug, release, topic, plays, times, turn)
    WHERE times > 0;
CREATE INDEX report_next_command_by_rank ON report_next_command (slug, room, text, times, verb, noun)
    WHERE times > 0;
