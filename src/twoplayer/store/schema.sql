-- Games played in the browser on one device. `record` is the text of a .game file.
CREATE TABLE saves (
    owner TEXT NOT NULL,
    id TEXT NOT NULL,
    record TEXT NOT NULL,
    opponent TEXT NOT NULL,
    side TEXT NOT NULL,
    finished INTEGER NOT NULL,
    updated REAL NOT NULL,
    PRIMARY KEY (owner, id)
);
