-- From format 3 to format 4.

-- Whom each person reports to. Those at the top, and guests, have no row.
CREATE TABLE reporting_lines (
    person INTEGER PRIMARY KEY,
    manager INTEGER NOT NULL
);
CREATE INDEX reporting_lines_by_manager ON reporting_lines (manager);

-- Teams chats between two people.
CREATE TABLE teams_chats (
    id TEXT PRIMARY KEY,
    first_member INTEGER NOT NULL,
    second_member INTEGER NOT NULL,
    created TEXT NOT NULL
);

-- `cards` is a JSON array of the message's Adaptive Cards.
CREATE TABLE chat_messages (
    id INTEGER PRIMARY KEY,
    chat TEXT NOT NULL,
    sender INTEGER NOT NULL,
    created TEXT NOT NULL,
    content_type TEXT NOT NULL,
    content TEXT NOT NULL,
    cards TEXT NOT NULL
);
