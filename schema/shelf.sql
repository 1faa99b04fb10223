-- Step 7 of a site's database: the shelf's order, and the limits on what it shows.

-- The games that are public and have not been taken down, so that a page of the shelf is a range of an
-- index. src/store/site/releases.c keeps it in step with `game`.
CREATE TABLE shelf (
    slug    TEXT PRIMARY KEY,
    release INTEGER NOT NULL, -- the public's
    place   TEXT NOT NULL     -- its title in small letters
) WITHOUT ROWID;

CREATE INDEX shelf_by_place ON shelf (place, slug);

-- These are copies, for showing. The games' files keep the whole of each.
UPDATE release SET title = substr(title, 1, 239) || '…' WHERE length(title) > 240;
UPDATE release SET author = substr(author, 1, 239) || '…' WHERE length(author) > 240;
UPDATE release SET headline = substr(headline, 1, 239) || '…' WHERE length(headline) > 240;
UPDATE release SET blurb = substr(blurb, 1, 2399) || '…' WHERE length(blurb) > 2400;
UPDATE draft SET title = substr(title, 1, 239) || '…' WHERE length(title) > 240;

INSERT INTO shelf (slug, release, place)
SELECT game.slug, id, lower(title) FROM game JOIN release ON id = game.release WHERE game.standing = 0;
