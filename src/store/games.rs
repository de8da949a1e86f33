//! The games and their logs.

use rusqlite::{OptionalExtension, Params, TransactionBehavior, params};

use super::{Claim, Count, Result, Store, open, totals};

/// Each event with its time.
type Events = Vec<(i64, String)>;

/// What is known of a game before its first event.
pub struct Header {
    pub kind: String,
    pub setup: String,
    /// What tells this daily board from all others, if it is one.
    pub daily: Option<String>,
}

/// More of a game's log, and where that leaves the game.
pub struct Append {
    /// How many events the writer takes to be stored already.
    pub after: usize,
    pub events: Events,
    /// Whether the game can be continued.
    pub open: bool,
    /// Only a game's first is kept.
    pub outcome: Option<Outcome>,
}

pub struct Outcome {
    /// `won`, `lost` or `drawn`.
    pub result: String,
    pub assisted: bool,
    /// Games of one variant have scores that can be compared.
    pub variant: Option<String>,
    /// Less is better.
    pub score: i64,
    pub counts: Vec<Count>,
}

/// A game that has a result.
pub struct Row {
    pub id: i64,
    pub result: String,
    pub assisted: bool,
    pub variant: Option<String>,
    pub score: i64,
}

const ROWS: &str = "SELECT id, result, assisted, variant, score FROM games WHERE kind = ?1";
const CLEAN_WIN: &str = "result = 'won' AND NOT assisted";

impl Store {
    /// Stores a new game, which is claimed before anybody else can see it.
    pub fn insert(&mut self, header: &Header, log: &Append) -> Result<(i64, Option<Claim>)> {
        let transaction = begin(&mut self.connection)?;
        transaction
            .prepare_cached("INSERT INTO games (kind, setup, daily) VALUES (?, ?, ?)")?
            .execute(params![header.kind, header.setup, header.daily])?;
        let id = transaction.last_insert_rowid();
        extend(&transaction, id, log)?;
        let claim = Claim::take(&self.path, id);
        transaction.commit()?;
        Ok((id, claim))
    }

    /// False, with nothing written, if another writer has added to the game in the meantime.
    pub fn append(&mut self, id: i64, log: &Append) -> Result<bool> {
        let transaction = begin(&mut self.connection)?;
        let extended = extend(&transaction, id, log)?;
        transaction.commit()?;
        Ok(extended)
    }

    /// A game's setup, and its events with their times.
    pub fn load(&self, id: i64) -> Result<Option<(String, Events)>> {
        let Some(setup) = self.first("SELECT setup FROM games WHERE id = ?", [id])? else {
            return Ok(None);
        };
        let query = "SELECT at, event FROM events WHERE game = ? ORDER BY seq";
        Ok(Some((setup, self.all(query, [id], |row| row.try_into())?)))
    }

    /// The games that can be continued, from the one played last.
    pub fn open_games(&self, kind: Option<&str>) -> Result<Vec<i64>> {
        let query = "SELECT id FROM games WHERE open AND (?1 IS NULL OR kind = ?1)
                     ORDER BY touched DESC, id DESC";
        self.all(query, [kind], |row| row.get(0))
    }

    /// Stops offering a game, and keeps its log.
    pub fn close(&self, id: i64) -> Result<()> {
        self.connection.execute("UPDATE games SET open = 0 WHERE id = ?", [id])?;
        Ok(())
    }

    pub fn last_setup(&self, kind: &str) -> Result<Option<String>> {
        self.first("SELECT setup FROM games WHERE kind = ? ORDER BY id DESC LIMIT 1", [kind])
    }

    pub fn has_daily(&self, daily: &str) -> Result<bool> {
        Ok(self.first("SELECT kind FROM games WHERE daily = ? LIMIT 1", [daily])?.is_some())
    }

    /// The last results of a kind, from the latest.
    pub fn results(&self, kind: &str, most: u32) -> Result<Vec<Row>> {
        self.rows("result IS NOT NULL", kind, most)
    }

    /// The last unassisted wins of the variant that was last won unassisted, from the latest.
    pub fn latest_wins(&self, kind: &str, most: u32) -> Result<Vec<Row>> {
        let latest = format!(
            "SELECT variant FROM games WHERE kind = ?1 AND {CLEAN_WIN}
             ORDER BY ended DESC, id DESC LIMIT 1"
        );
        self.rows(&format!("{CLEAN_WIN} AND variant = ({latest})"), kind, most)
    }

    fn rows(&self, condition: &str, kind: &str, most: u32) -> Result<Vec<Row>> {
        let query = format!("{ROWS} AND {condition} ORDER BY ended DESC, id DESC LIMIT ?2");
        self.all(&query, params![kind, most], |row| {
            let (id, result, assisted, variant, score) = row.try_into()?;
            Ok(Row { id, result, assisted, variant, score })
        })
    }

    fn first(&self, query: &str, params: impl Params) -> Result<Option<String>> {
        Ok(self.connection.prepare_cached(query)?.query_row(params, |row| row.get(0)).optional()?)
    }

    pub(super) fn all<T>(
        &self,
        query: &str,
        params: impl Params,
        read: impl FnMut(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.connection.prepare_cached(query)?;
        Ok(statement.query_map(params, read)?.collect::<rusqlite::Result<_>>()?)
    }
}

/// Takes the write lock at once: a transaction that asks for it later fails without waiting.
fn begin(connection: &mut rusqlite::Connection) -> Result<rusqlite::Transaction<'_>> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // A newer Parlor may have migrated the file since we opened it.
    open::version(&transaction)?;
    Ok(transaction)
}

fn extend(transaction: &rusqlite::Transaction, id: i64, log: &Append) -> Result<bool> {
    let (after, added) = (log.after as i64, log.events.len() as i64);
    let at = log.events.last().map(|(at, _)| at);
    let in_step = transaction
        .prepare_cached(
            "UPDATE games SET events = events + ?, touched = coalesce(?, touched), open = ?
             WHERE id = ? AND events = ?",
        )?
        .execute(params![added, at, log.open, id, after])?;
    if in_step == 0 {
        return Ok(false);
    }
    let mut insert = transaction.prepare_cached("INSERT INTO events VALUES (?, ?, ?, ?)")?;
    for (seq, (at, event)) in (after..).zip(&log.events) {
        insert.execute(params![id, seq, at, event])?;
    }
    if let Some(Outcome { result, assisted, variant, score, counts }) = &log.outcome {
        let first = transaction
            .prepare_cached(
                "UPDATE games SET result = ?, assisted = ?, variant = ?, score = ?, ended = touched
                 WHERE id = ? AND result IS NULL",
            )?
            .execute(params![result, assisted, variant, score, id])?;
        if first == 1 {
            for count in counts {
                totals::add(transaction, count, *assisted, *score)?;
            }
        }
    }
    Ok(true)
}
