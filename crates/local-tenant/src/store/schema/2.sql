-- From format 1 to format 2. A new file takes the same step, so both end with one schema.
-- Each name has an underscore, which the table of a list never has unless it starts with `list_`.

CREATE TABLE site_collections (
    number INTEGER PRIMARY KEY,
    path TEXT NOT NULL UNIQUE COLLATE NOCASE,
    title TEXT NOT NULL,
    language INTEGER NOT NULL
);

-- `list` is 0 for the site itself, and `item` is 0 for a site or a list.
ALTER TABLE role_assignments RENAME TO former_assignments;
CREATE TABLE role_assignments (
    site TEXT NOT NULL,
    list INTEGER NOT NULL,
    item INTEGER NOT NULL,
    principal INTEGER NOT NULL,
    role INTEGER NOT NULL,
    PRIMARY KEY (site, list, item, principal, role)
);
INSERT INTO role_assignments SELECT site, list, 0, principal, role FROM former_assignments;
DROP TABLE former_assignments;

-- The items that have stopped inheriting.
CREATE TABLE item_scopes (
    list INTEGER NOT NULL,
    item INTEGER NOT NULL,
    PRIMARY KEY (list, item)
);

-- What an item held before each change, as a JSON object of its fields. Numbers start at 1.
CREATE TABLE item_versions (
    list INTEGER NOT NULL,
    item INTEGER NOT NULL,
    number INTEGER NOT NULL,
    fields TEXT NOT NULL,
    PRIMARY KEY (list, item, number)
);

ALTER TABLE tenant_properties ADD COLUMN description TEXT;
ALTER TABLE tenant_properties ADD COLUMN comment TEXT;
