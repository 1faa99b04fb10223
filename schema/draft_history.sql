-- Step 4 of a site's database: the history of each draft, from which a change can be shown or undone.
--
-- `draft` is a draft's slug. For a story that is served from its own files it is "/" and a hash of
-- the story's path, so that two folders of one name do not share a history.
--
-- A version is a hash of a file's bytes, as in `draft_file`. Every version that a change names is
-- in `draft_content`, or else is that of a file which is in `draft_file` now.

-- One row for each draft that has been changed since this step.
CREATE TABLE draft_history (
    draft   TEXT PRIMARY KEY,
    owner   INTEGER NOT NULL, -- as in the table `draft`
    latest  INTEGER NOT NULL, -- the number of its latest change
    dropped INTEGER NOT NULL, -- how many of its changes were removed to stay within the quota
    size    INTEGER NOT NULL  -- the sum of `size` over its rows in draft_change and draft_content
) WITHOUT ROWID;

CREATE INDEX draft_history_by_owner ON draft_history (owner);

-- One save, upload, rename, deletion or undo.
CREATE TABLE draft_change (
    id       INTEGER PRIMARY KEY, -- orders the changes of all drafts
    draft    TEXT NOT NULL,
    owner    INTEGER NOT NULL,
    number   INTEGER NOT NULL, -- counts the draft's changes from 1
    made     INTEGER NOT NULL, -- seconds since 1970
    kind     TEXT NOT NULL,    -- 'create', 'save', 'upload', 'rename', 'delete' or 'undo'
    summary  TEXT NOT NULL,    -- for the author, such as "Saved story.yaml"
    undoes   INTEGER NOT NULL, -- for an undo, the number of the change that it took back; or 0
    discards INTEGER NOT NULL, -- 1 for an upload or a deletion: an author's latest is always kept
    size     INTEGER NOT NULL  -- what this row and its rows in draft_change_file cost in quota
);

CREATE UNIQUE INDEX draft_change_by_number ON draft_change (draft, number);
CREATE INDEX draft_change_by_owner ON draft_change (owner, id);
CREATE INDEX draft_change_by_discards ON draft_change (owner, discards, id);

-- Each file that a change touched. An empty version means that there was no such file.
CREATE TABLE draft_change_file (
    draft       TEXT NOT NULL,
    number      INTEGER NOT NULL,
    path        TEXT NOT NULL,
    old_version TEXT NOT NULL,
    new_version TEXT NOT NULL,
    PRIMARY KEY (draft, number, path)
) WITHOUT ROWID;

CREATE INDEX draft_change_file_by_old ON draft_change_file (draft, old_version);
CREATE INDEX draft_change_file_by_new ON draft_change_file (draft, new_version);

-- The bytes of versions that changes name.
CREATE TABLE draft_content (
    draft   TEXT NOT NULL,
    version TEXT NOT NULL,
    size    INTEGER NOT NULL,
    bytes   BLOB NOT NULL,
    PRIMARY KEY (draft, version)
);

-- A file that was uploaded over a draft, and waits for its author to confirm that it is to replace
-- the draft. An author has at most one.
CREATE TABLE pending_upload (
    owner INTEGER PRIMARY KEY,
    slug  TEXT NOT NULL,
    token TEXT NOT NULL,    -- random: the confirmation names it
    made  INTEGER NOT NULL, -- seconds since 1970
    name  TEXT NOT NULL,
    bytes BLOB NOT NULL     -- emptied once it has been confirmed
);
