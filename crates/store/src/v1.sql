CREATE TABLE games (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    kind     TEXT NOT NULL,
    setup    TEXT NOT NULL,
    daily    TEXT,
    events   INTEGER NOT NULL DEFAULT 0,
    touched  INTEGER NOT NULL DEFAULT 0,
    open     INTEGER NOT NULL DEFAULT 1,
    -- The rest is set once, at the first ending.
    result   TEXT,
    assisted INTEGER,
    variant  TEXT,
    score    INTEGER,
    ended    INTEGER
) STRICT;
CREATE INDEX games_by_kind ON games (kind);
CREATE INDEX open_games ON games (touched) WHERE open;
CREATE INDEX dailies ON games (daily) WHERE daily IS NOT NULL;
CREATE INDEX results ON games (kind, ended) WHERE result IS NOT NULL;
CREATE INDEX wins ON games (kind, ended) WHERE result = 'won' AND NOT assisted;
CREATE INDEX wins_by_variant ON games (kind, variant, ended) WHERE result = 'won' AND NOT assisted;

CREATE TABLE events (
    game  INTEGER NOT NULL REFERENCES games,
    seq   INTEGER NOT NULL,
    at    INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE totals (
    subject     TEXT NOT NULL,
    assisted    INTEGER NOT NULL,
    won         INTEGER NOT NULL,
    lost        INTEGER NOT NULL,
    drawn       INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    best_score  INTEGER,
    PRIMARY KEY (subject, assisted)
) STRICT, WITHOUT ROWID;
