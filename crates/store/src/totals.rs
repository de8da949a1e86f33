//! Running totals, so that statistics never read the games one by one.

use parlor_play::storage::{StoredResult, Streaks, Total};
use rusqlite::{Connection, Result, params};

pub fn all(connection: &Connection) -> Result<Vec<Total>> {
    let query = "SELECT subject, assisted, won, lost, drawn, streak, best_streak, best_score
                 FROM totals ORDER BY subject";
    let total = |row: &rusqlite::Row| {
        let (subject, assisted, won, lost, drawn, streak, best_streak, best_score) =
            row.try_into()?;
        Ok(Total { subject, assisted, won, lost, drawn, streak, best_streak, best_score })
    };
    connection.prepare_cached(query)?.query_map([], total)?.collect()
}

pub fn set_streaks(connection: &Connection, streaks: &Streaks) -> Result<()> {
    let query = "UPDATE totals SET streak = ?, best_streak = ? WHERE subject = ? AND assisted = ?";
    streaks.iter().try_for_each(|((subject, assisted), (streak, best))| {
        connection
            .prepare_cached(query)?
            .execute(params![streak, best, subject, assisted])
            .map(drop)
    })
}

/// Counts a game with `result` as this `ending` for `subject`.
pub fn add(
    connection: &Connection,
    subject: &str,
    ending: &str,
    result: &StoredResult,
) -> Result<()> {
    let [won, lost, drawn] = ["won", "lost", "drawn"].map(|word| ending == word);
    connection
        .prepare_cached(
            "INSERT INTO totals VALUES (?1, ?2, ?3, ?4, ?5, ?3, ?3, ?6)
             ON CONFLICT DO UPDATE SET
                 won = won + ?3, lost = lost + ?4, drawn = drawn + ?5,
                 streak = (streak + 1) * ?3,
                 best_streak = max(best_streak, (streak + 1) * ?3),
                 best_score = coalesce(min(best_score, ?6), best_score, ?6)",
        )?
        .execute(params![
            subject,
            result.assisted,
            won,
            lost,
            drawn,
            won.then_some(result.score)
        ])?;
    Ok(())
}
