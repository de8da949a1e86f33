-- Logs may have `start`, `question`, `unmark`, `link` and `pointer`, and setups `again`, `opening` and `imported`.
CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Daily boards get records of their own, so the totals of no-guess boards are counted afresh.
UPDATE games SET variant = json_set(variant, '$.daily', json('true'))
WHERE daily IS NOT NULL AND variant IS NOT NULL;

DELETE FROM totals WHERE subject ->> '$.mines.no_guess';

INSERT INTO totals
WITH results AS (
    -- A run is a loss and the wins that follow it.
    SELECT variant, assisted, result = 'won' AS won, score,
           sum(result <> 'won') OVER (PARTITION BY variant, assisted ORDER BY ended, id) AS run
    FROM games WHERE variant ->> '$.no_guess'
), runs AS (
    SELECT variant, assisted, sum(won) AS won, sum(NOT won) AS lost,
           min(score) FILTER (WHERE won) AS best,
           run = max(run) OVER (PARTITION BY variant, assisted) AS is_last
    FROM results GROUP BY variant, assisted, run
)
SELECT '{"mines":' || variant || '}', assisted, sum(won), sum(lost), 0,
       sum(won * is_last), max(won), min(best)
FROM runs GROUP BY variant, assisted;

-- So do wins without a flag.
INSERT INTO totals
SELECT '{"no_flags":' || variant || '}', 0, count(*), 0, 0, count(*), count(*), min(score)
FROM games
WHERE kind = 'mines' AND result = 'won' AND NOT assisted AND variant IS NOT NULL
  AND NOT EXISTS (SELECT 1 FROM events WHERE game = id AND event LIKE '{"play":{"flag"%')
GROUP BY variant;
