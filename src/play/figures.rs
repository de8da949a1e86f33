//! The statistics as numbers. This is `parlor stats --json`: fields may be added, but never changed.

use parlor_mines::Rules;
use parlor_streamline::campaign;
use serde::Serialize;

use super::Kind;
use super::record::{Subject, Variant, parse};
use crate::store::Total;

#[derive(Default, Serialize)]
pub struct Figures {
    pub games: Vec<GameFigures>,
    pub mines: Vec<MinesFigures>,
    pub campaign: Vec<LevelFigures>,
    pub players: Vec<PlayerFigures>,
}

/// Unassisted games, and the others apart.
#[derive(Serialize)]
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
pub struct GameFigures {
    pub game: Kind,
    #[serde(flatten)]
    pub results: Results,
}

#[derive(Serialize)]
pub struct MinesFigures {
    #[serde(skip)]
    pub label: String,
    pub width: usize,
    pub height: usize,
    pub mines: usize,
    pub rules: Rules,
    pub no_guess: bool,
    pub best_ms: Option<i64>,
    #[serde(flatten)]
    pub results: Results,
}

#[derive(Serialize)]
pub struct LevelFigures {
    pub level: usize,
    pub par: usize,
    pub passed: bool,
    pub best_moves: Option<i64>,
}

#[derive(Serialize)]
pub struct PlayerFigures {
    pub name: String,
    pub game: Kind,
    #[serde(flatten)]
    pub results: Results,
}

impl Figures {
    /// `totals` has the two rows of a subject side by side.
    pub(super) fn new(totals: &[Total]) -> Self {
        let mut figures = Self::default();
        for (level, about) in (1..).zip(campaign()) {
            let par = about.par();
            figures.campaign.push(LevelFigures { level, par, passed: false, best_moves: None });
        }
        for rows in totals.chunk_by(|a, b| a.subject == b.subject) {
            let [own, assisted] = [false, true].map(|assisted| {
                rows.iter().find(|row| row.assisted == assisted).cloned().unwrap_or_default()
            });
            if let Some(subject) = parse(&rows[0].subject) {
                figures.add(subject, &own, &assisted);
            }
        }
        figures.games.sort_by_key(|row| row.game as u8);
        figures.mines.sort_by_key(|row| (row.width * row.height, row.mines, row.no_guess));
        figures.players.sort_by_key(|row| (row.name.to_lowercase(), row.game as u8));
        figures
    }

    fn add(&mut self, subject: Subject, own: &Total, assisted: &Total) {
        let results = Results {
            unassisted: Tally::of(own),
            streak: own.streak,
            best_streak: own.best_streak,
            assisted: Tally::of(assisted),
        };
        match subject {
            Subject::Game(game) => self.games.push(GameFigures { game, results }),
            Subject::Player(game, name) => self.players.push(PlayerFigures { name, game, results }),
            Subject::Mines(variant @ Variant { level, rules, no_guess }) => {
                self.mines.push(MinesFigures {
                    label: variant.label(),
                    width: level.size().width(),
                    height: level.size().height(),
                    mines: level.mines(),
                    rules,
                    no_guess,
                    best_ms: own.best_score,
                    results,
                });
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
