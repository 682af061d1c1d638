-- From format 2 to format 3.

-- Every change to an item, for `GetChanges`. `kind` is SharePoint's `ChangeType`, and `time` is in Unix milliseconds.
-- A row whose `list` is 0 marks where the log began, or where it was expired.
CREATE TABLE change_log (
    number INTEGER PRIMARY KEY,
    list INTEGER NOT NULL,
    item INTEGER NOT NULL,
    kind INTEGER NOT NULL,
    time INTEGER NOT NULL DEFAULT (CAST(unixepoch('subsec') * 1000 AS INTEGER))
);
CREATE INDEX change_log_by_list ON change_log (list);

-- Lists get the same GUIDs after a reseed. Numbering from the clock lets a token from before it be recognised.
INSERT INTO change_log (number, list, item, kind) VALUES (CAST(unixepoch('subsec') * 1000000 AS INTEGER), 0, 0, 0);

-- What a recycled item held, as a JSON object of its columns. Both are null in an entry from an older format.
ALTER TABLE recycle_bin ADD COLUMN list_id INTEGER;
ALTER TABLE recycle_bin ADD COLUMN cells TEXT;
