-- Logs may have more kinds of `assist`, and an imported setup may say more of its replay.

-- The events of a finished game, packed. Any that follow them, after an undo, are rows of `events`.
CREATE TABLE logs (
    game   INTEGER PRIMARY KEY REFERENCES games,
    packed BLOB NOT NULL
) STRICT;

-- Each result, once for every subject that it counts towards. `totals` is the sum of these.
CREATE TABLE counts (
    subject  TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    ended    INTEGER NOT NULL,
    -- This is not a foreign key, because each deletion of a game would then read the whole table.
    game     INTEGER NOT NULL,
    ending   TEXT NOT NULL,
    score    INTEGER NOT NULL,
    PRIMARY KEY (subject, assisted, ended, game)
) STRICT, WITHOUT ROWID;

-- The time of the first event, and the last at which the board was on show with its clock running.
ALTER TABLE games ADD COLUMN began INTEGER;
ALTER TABLE games ADD COLUMN seen INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_by_start ON games (began);

ALTER TABLE games ADD COLUMN layout TEXT;
CREATE INDEX layouts_by_score ON games (score) WHERE layout IS NOT NULL;

-- What the user has said of the names in replays.
CREATE TABLE players (
    player TEXT PRIMARY KEY,
    own    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE imports (
    at     INTEGER PRIMARY KEY,
    source TEXT NOT NULL
) STRICT;

-- A game is the user's own if it was played in Parlor, or if they have said that its player is them.
ALTER TABLE games ADD COLUMN player TEXT;
ALTER TABLE games ADD COLUMN own INTEGER NOT NULL DEFAULT 1;
ALTER TABLE games ADD COLUMN import INTEGER REFERENCES imports;
CREATE INDEX games_by_player ON games (player) WHERE player IS NOT NULL;
CREATE INDEX games_by_import ON games (import) WHERE import IS NOT NULL;

-- Nobody was asked whose the replays so far are, so their studies go until somebody has been.
INSERT INTO imports VALUES (0, 'Replays');
UPDATE games SET own = 0, studied = 0, import = 0 WHERE variant ->> '$.imported';
DELETE FROM studies WHERE game IN (SELECT id FROM games WHERE NOT own);
-- The other studies lack the worth of the player's choices. Each serves until it is made again.
UPDATE games SET studied = 0 WHERE studied;
DROP INDEX unstudied;
CREATE INDEX unstudied ON games (ended)
WHERE kind = 'mines' AND result IS NOT NULL AND own AND NOT studied;

-- The wins that can hold a record, with the best first by each measure.
CREATE INDEX wins_by_time ON games (variant, score)
WHERE result = 'won' AND NOT assisted AND own;
CREATE INDEX wins_by_speed ON games (variant, speed DESC)
WHERE result = 'won' AND NOT assisted AND own;
CREATE INDEX wins_by_efficiency ON games (variant, efficiency DESC)
WHERE result = 'won' AND NOT assisted AND own;

-- The UTC day of a daily board or level, counted from 1970.
ALTER TABLE games ADD COLUMN day INTEGER;
CREATE INDEX games_by_day ON games (day) WHERE day IS NOT NULL;

-- The daily boards of deleted games. The player has still seen them.
CREATE TABLE deleted_dailies (daily TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- The last export, and the last game that it holds.
CREATE TABLE backup (
    at   INTEGER NOT NULL,
    game INTEGER NOT NULL
) STRICT;
