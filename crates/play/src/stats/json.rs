//! The statistics as numbers. This is `parlor stats --json`: fields may be added, but never changed.

use parlor_mines::Rules;
use parlor_streamline::campaign;
use serde::Serialize;

use crate::Kind;
use crate::archive::Archive;
use crate::archive::rows::{Subject, Variant, parse};
use crate::storage::Total;

#[derive(Default, Serialize)]
pub struct Totals {
    pub games: Vec<GameTotals>,
    pub mines: Vec<MinesTotals>,
    pub daily: Vec<MinesTotals>,
    pub imported: Vec<MinesTotals>,
    pub campaign: Vec<LevelTotals>,
    pub players: Vec<GameTotals>,
}

/// Unassisted games, and the others apart.
#[derive(Clone, Copy, Serialize)]
pub struct Results {
    #[serde(flatten)]
    pub unassisted: Tally,
    pub streak: u32,
    pub best_streak: u32,
    pub assisted: Tally,
}

#[derive(Clone, Copy, Serialize)]
pub struct Tally {
    pub played: u64,
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

#[derive(Serialize)]
pub struct GameTotals {
    /// The player, if these are the results of one. A player's name is never empty.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub game: Kind,
    #[serde(flatten)]
    pub results: Results,
}

#[derive(Serialize)]
pub struct MinesTotals {
    #[serde(skip)]
    pub label: String,
    pub width: usize,
    pub height: usize,
    pub mines: usize,
    pub rules: Rules,
    pub no_guess: bool,
    pub best_ms: Option<i64>,
    pub best_no_flags_ms: Option<i64>,
    #[serde(flatten)]
    pub results: Results,
}

#[derive(Serialize)]
pub struct LevelTotals {
    pub level: usize,
    pub par: usize,
    pub passed: bool,
    pub best_moves: Option<i64>,
}

impl Totals {
    pub(crate) fn new(archive: &mut Archive) -> Self {
        let mut totals = Self::default();
        for (level, about) in (1..).zip(campaign()) {
            let par = about.par();
            totals.campaign.push(LevelTotals { level, par, passed: false, best_moves: None });
        }
        for rows in archive.read(|storage| storage.totals()).chunk_by(|a, b| a.subject == b.subject)
        {
            let [own, assisted] = [false, true].map(|assisted| {
                rows.iter().find(|row| row.assisted == assisted).cloned().unwrap_or_default()
            });
            if let Some(subject) = parse(&rows[0].subject) {
                totals.add(subject, &own, &assisted);
            }
        }
        totals.games.sort_by_cached_key(|row| row.game as u8);
        for boards in [&mut totals.mines, &mut totals.daily, &mut totals.imported] {
            boards.sort_by_cached_key(|row| (row.width * row.height, row.mines, row.no_guess));
        }
        totals.players.sort_by_cached_key(|row| (row.name.to_ascii_lowercase(), row.game as u8));
        totals
    }

    fn boards(&mut self, variant: Variant) -> &mut Vec<MinesTotals> {
        match variant {
            Variant { imported: true, .. } => &mut self.imported,
            Variant { daily: true, .. } => &mut self.daily,
            _ => &mut self.mines,
        }
    }

    fn add(&mut self, subject: Subject, own: &Total, assisted: &Total) {
        let results = Results {
            unassisted: Tally::of(own),
            streak: own.streak,
            best_streak: own.best_streak,
            assisted: Tally::of(assisted),
        };
        let row = |game, name| GameTotals { name, game, results };
        match subject {
            Subject::Game(game) => self.games.push(row(game, String::new())),
            Subject::Player(game, name) => self.players.push(row(game, name)),
            Subject::Mines(variant @ Variant { level, rules, no_guess, .. }) => {
                self.boards(variant).push(MinesTotals {
                    label: variant.label(),
                    width: level.size().width(),
                    height: level.size().height(),
                    mines: level.mines(),
                    rules,
                    no_guess,
                    best_ms: own.best_score,
                    best_no_flags_ms: None,
                    results,
                });
            }
            // Subjects come in the order of their JSON, so the variant's own row is there already.
            Subject::NoFlags(variant) => {
                let mut boards = self.boards(variant).iter_mut();
                if let Some(board) = boards.find(|board| board.label == variant.label()) {
                    board.best_no_flags_ms = own.best_score;
                }
            }
            Subject::Campaign(number) => {
                if let Some(level) = self.campaign.iter_mut().find(|level| level.level == number) {
                    level.passed = own.won > 0 || assisted.won > 0;
                    level.best_moves = own.best_score;
                }
            }
        }
    }
}

impl Tally {
    fn of(&Total { won, lost, drawn, .. }: &Total) -> Self {
        Self { played: [won, lost, drawn].map(u64::from).iter().sum(), won, lost, drawn }
    }
}
