-- Step 5 of a site's database: shared links that can be withdrawn.

-- A play has a row once its player has stopped sharing it. src/site/play/open_play.c signs the salt into the
-- play's shared link, so a new salt makes a new link.
CREATE TABLE share (
    play INTEGER PRIMARY KEY,
    salt TEXT -- random; or null while the play is not shared
);

-- The automatic save of the place that a play last left moves to the key 'PREVIOUS'. Names are
-- folded to small letters, so none can collide with it, and a player may call a save "previous". A
-- save that a player gave that name keeps its key.
UPDATE save SET key = 'PREVIOUS' WHERE key = 'previous' AND NOT EXISTS
    (SELECT 1 FROM turn WHERE turn.id = save.turn AND lower(command) LIKE '%save%previous%');
