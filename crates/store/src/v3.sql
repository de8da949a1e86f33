-- A no-guess setup may have `technique`.

-- What a finished game of Mines shows. It is worked out from the log, so no export has it.
CREATE TABLE studies (
    game       INTEGER PRIMARY KEY REFERENCES games,
    ended      INTEGER NOT NULL,
    has_drills INTEGER NOT NULL,
    study      TEXT NOT NULL
) STRICT;
CREATE INDEX studies_by_time ON studies (ended);
CREATE INDEX studies_with_drills ON studies (ended) WHERE has_drills;

ALTER TABLE games ADD COLUMN studied INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN speed REAL;
ALTER TABLE games ADD COLUMN efficiency REAL;
CREATE INDEX unstudied ON games (ended) WHERE kind = 'mines' AND result IS NOT NULL AND NOT studied;
CREATE INDEX results_by_variant ON games (variant, ended) WHERE result IS NOT NULL;

-- Each puzzle, drill, storm and lesson that the player has finished.
CREATE TABLE practice (
    kind  TEXT NOT NULL,
    at    INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (kind, at, entry)
) STRICT, WITHOUT ROWID;
