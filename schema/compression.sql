-- Step 6 of a site's database: turns that take less room.

-- A turn's `patch` and `account`, compressed as src/store/site/turn_compression.h describes. Those two
-- are then empty. A short turn is not worth compressing, and this is null.
--
-- From this step on, a turn's `patch` may hold edits of rows in place of whole rows, and a play's own
-- row in `delta` may have "credit": see src/site/play/play_budget.h.
ALTER TABLE turn ADD COLUMN compressed BLOB;
