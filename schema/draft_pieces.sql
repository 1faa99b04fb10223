-- A step of a site's database: the bytes of drafts, kept apart from the rows that name them.
--
-- A large file is stored a few pieces at a time, before anything names it, and removed in the same
-- way afterwards. So the write that changes a draft is short, however large the draft is.
--
-- From this step on, `bytes` is left empty in draft_file, draft_content and pending_upload. A row
-- whose `bytes` is not empty has no need of pieces.
CREATE TABLE draft_piece (
    draft   TEXT NOT NULL,    -- as in draft_history
    version TEXT NOT NULL,    -- the file's, or the token of a pending upload
    start   INTEGER NOT NULL, -- where in the file these bytes go
    owner   INTEGER NOT NULL,
    bytes   BLOB NOT NULL,
    PRIMARY KEY (draft, version, start)
);

CREATE INDEX draft_piece_by_owner ON draft_piece (owner, draft, version);
CREATE INDEX draft_file_by_version ON draft_file (slug, version);

-- Of the upload's pieces; 0 once it has been confirmed.
ALTER TABLE pending_upload ADD COLUMN size INTEGER NOT NULL DEFAULT 0;
