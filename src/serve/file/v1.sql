-- The rooms' file. Each JSON column holds a type of the `room` crate.

CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    room TEXT NOT NULL -- SavedRoom
) STRICT;

-- Each player's run in a round that is still open.
CREATE TABLE runs (
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    run TEXT NOT NULL, -- SavedRun
    PRIMARY KEY (room, seat)
) STRICT;

CREATE TABLE rounds (
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    winner TEXT,
    PRIMARY KEY (room, number)
) STRICT;

-- Each player's part in a round. The long column comes last, so that reading results skips it.
CREATE TABLE games (
    room INTEGER NOT NULL,
    round INTEGER NOT NULL,
    place INTEGER NOT NULL,
    name TEXT NOT NULL,
    result TEXT NOT NULL, -- PlayerResult
    game TEXT NOT NULL, -- PlayedGame
    PRIMARY KEY (room, round, name),
    FOREIGN KEY (room, round) REFERENCES rounds ON DELETE CASCADE
) STRICT;
