//! Running totals, so that statistics never read the games one by one.

use rusqlite::{Connection, params};

use super::{Result, Store};

/// One result, to be counted towards a subject.
pub struct Count {
    pub subject: String,
    pub result: String,
}

#[derive(Clone, Default)]
pub struct Total {
    pub subject: String,
    pub assisted: bool,
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// The least score of a win.
    pub best_score: Option<i64>,
}

impl Store {
    pub fn totals(&self) -> Result<Vec<Total>> {
        let query = "SELECT subject, assisted, won, lost, drawn, streak, best_streak, best_score
                     FROM totals ORDER BY subject";
        self.all(query, [], |row| {
            let (subject, assisted, won, lost, drawn, streak, best_streak, best_score) =
                row.try_into()?;
            Ok(Total { subject, assisted, won, lost, drawn, streak, best_streak, best_score })
        })
    }
}

pub(super) fn add(
    connection: &Connection,
    count: &Count,
    assisted: bool,
    score: i64,
) -> Result<()> {
    let [won, lost, drawn] = ["won", "lost", "drawn"].map(|result| count.result == result);
    connection
        .prepare_cached(
            "INSERT INTO totals VALUES (?1, ?2, ?3, ?4, ?5, ?3, ?3, ?6)
             ON CONFLICT DO UPDATE SET
                 won = won + ?3, lost = lost + ?4, drawn = drawn + ?5,
                 streak = (streak + 1) * ?3,
                 best_streak = max(best_streak, (streak + 1) * ?3),
                 best_score = coalesce(min(best_score, ?6), best_score, ?6)",
        )?
        .execute(params![count.subject, assisted, won, lost, drawn, won.then_some(score)])?;
    Ok(())
}
