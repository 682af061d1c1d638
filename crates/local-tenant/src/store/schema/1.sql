CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    object_id TEXT NOT NULL UNIQUE COLLATE NOCASE,
    upn TEXT NOT NULL UNIQUE COLLATE NOCASE,
    name TEXT NOT NULL COLLATE NOCASE,
    mail TEXT NOT NULL COLLATE NOCASE,
    alias TEXT COLLATE NOCASE,
    department TEXT,
    job_title TEXT,
    standing TEXT NOT NULL CHECK (standing IN ('staff', 'guest', 'leaver')),
    has_photo INTEGER NOT NULL,
    -- The name's searchable words, each after a space.
    words TEXT NOT NULL
);

-- Users, security groups and SharePoint groups share one run of ids on each site.
CREATE TABLE site_users (
    site TEXT NOT NULL,
    id INTEGER NOT NULL,
    login TEXT NOT NULL COLLATE NOCASE,
    title TEXT NOT NULL,
    email TEXT NOT NULL,
    kind INTEGER NOT NULL,
    PRIMARY KEY (site, id),
    UNIQUE (site, login)
) WITHOUT ROWID;

CREATE TABLE group_members (
    site TEXT NOT NULL,
    group_id INTEGER NOT NULL,
    member INTEGER NOT NULL,
    PRIMARY KEY (site, group_id, member)
);

CREATE TABLE role_definitions (
    site TEXT NOT NULL,
    id INTEGER NOT NULL,
    name TEXT NOT NULL COLLATE NOCASE,
    description TEXT NOT NULL,
    kind INTEGER NOT NULL,
    position INTEGER NOT NULL,
    rights INTEGER NOT NULL,
    PRIMARY KEY (site, id)
);

-- `list` is 0 for the site itself.
CREATE TABLE role_assignments (
    site TEXT NOT NULL,
    list INTEGER NOT NULL,
    principal INTEGER NOT NULL,
    role INTEGER NOT NULL,
    PRIMARY KEY (site, list, principal, role)
);

CREATE TABLE list_definitions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    site TEXT NOT NULL,
    definition TEXT NOT NULL
);

-- The latest change to each item, for delta queries.
CREATE TABLE item_changes (
    sequence INTEGER PRIMARY KEY AUTOINCREMENT,
    list INTEGER NOT NULL,
    item INTEGER NOT NULL,
    UNIQUE (list, item)
);

CREATE TABLE recycle_bin (
    id TEXT PRIMARY KEY,
    list TEXT NOT NULL,
    item INTEGER NOT NULL,
    deleted_by INTEGER NOT NULL
);

CREATE TABLE tenant_properties (
    key TEXT PRIMARY KEY COLLATE NOCASE,
    value TEXT NOT NULL
);
