-- What a site on PostgreSQL has besides the tables of plays.sql and the steps after it, which
-- src/store/sql/dialect.c translates. This is run when the site is made, before step 1.

-- One row: what `user_version` is in plays.db.
CREATE TABLE lamplight (
    version BIGINT NOT NULL
);
INSERT INTO lamplight (version) VALUES (0);

-- The game files, in parts of a megabyte. Each machine keeps copies of those that it has needed.
CREATE TABLE game_file (
    hash  TEXT COLLATE "C" NOT NULL,
    part  BIGINT NOT NULL, -- from 0
    bytes BYTEA NOT NULL,
    PRIMARY KEY (hash, part)
);

-- As in SQLite.
CREATE FUNCTION last_insert_rowid() RETURNS BIGINT LANGUAGE sql AS 'SELECT lastval()';

-- Every write begins with this. It takes the write's advisory locks, whose first key is "LmpP":
--
--     (1282240592, 1)  taken by a write that is not to one play, so those run one at a time
--     (1282240592, 2)  shared by every write to a play; taken exclusively to block them all
--     the play         taken by a write to that play
--
-- A worker whose machine has died cannot release them, so an idle transaction times out.
CREATE FUNCTION begin_write(known BIGINT, play BIGINT, durable BIGINT) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    actual BIGINT;
    unused TEXT;
BEGIN
    unused := set_config('lock_timeout', '5s', true);
    unused := set_config('idle_in_transaction_session_timeout', '20s', true);
    IF durable = 1 AND current_setting('synchronous_commit') = 'off' THEN
        unused := set_config('synchronous_commit', 'on', true);
    END IF;

    IF play = -1 THEN
        unused := pg_advisory_xact_lock(1282240592, 1);
    ELSE
        unused := pg_advisory_xact_lock_shared(1282240592, 2);
        unused := pg_advisory_xact_lock(play);
    END IF;

    SELECT version INTO actual FROM lamplight;
    IF actual > known THEN
        RAISE 'the database of plays is of version %, and this Lamplight knows only up to version %. '
            'The site needs a newer Lamplight', actual, known USING ERRCODE = 'LL001';
    END IF;
END
$$;
