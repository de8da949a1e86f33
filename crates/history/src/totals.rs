//! The statistics as numbers. Their JSON is the output of `parlor stats --json`, so a field may be
//! added, but never changed.

use parlor_mines::Rules;
use parlor_session::Kind;
use parlor_streamline::campaign;
use serde::{Deserialize, Serialize};

use crate::json;
use crate::storage::TotalRow;
use crate::subject::{Subject, Variant};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Totals {
    /// One entry for each kind of game that has a result.
    pub games: Vec<GameTotals>,
    /// One entry for each variant of Mines, apart from daily boards, rooms and imported replays.
    pub mines: Vec<MinesTotals>,
    pub daily: Vec<MinesTotals>,
    pub rooms: Vec<MinesTotals>,
    pub imported: Vec<MinesTotals>,
    /// One entry for each level of the campaign, played or not.
    pub campaign: Vec<LevelTotals>,
    /// One entry for each name and kind of game, in tic-tac-toe and Mashup.
    pub players: Vec<GameTotals>,
}

/// The results of one [`Subject`]. Assisted games are counted apart, and have no streaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct SubjectTotals {
    #[serde(flatten)]
    pub unassisted: EndingCounts,
    pub streak: u32,
    pub best_streak: u32,
    pub assisted: EndingCounts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct EndingCounts {
    pub played: u64,
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GameTotals {
    /// The player's name in [`Totals::players`], and empty in [`Totals::games`].
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub game: Kind,
    #[serde(flatten)]
    pub results: SubjectTotals,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MinesTotals {
    /// The JSON has the parts of the variant as the next five fields.
    #[serde(skip)]
    pub variant: Variant,
    pub width: usize,
    pub height: usize,
    pub mines: usize,
    pub rules: Rules,
    pub no_guess: bool,
    /// The best unassisted time.
    pub best_ms: Option<i64>,
    /// The best unassisted time of a game in which no flag was placed.
    pub best_no_flags_ms: Option<i64>,
    #[serde(flatten)]
    pub results: SubjectTotals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct LevelTotals {
    /// Counted from 1.
    pub level: usize,
    /// The fewest moves in which the level can be passed.
    pub par: usize,
    /// Whether the level has been won, with help or without.
    pub passed: bool,
    /// The fewest moves of an unassisted win.
    pub best_moves: Option<i64>,
}

/// How far the player has got with one level of the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum LevelProgress {
    Open,
    Passed,
    /// Passed in the fewest moves, unassisted.
    AtPar,
}

impl Totals {
    /// The entries of every variant of Mines: ordinary boards, daily boards, rooms, and then replays.
    pub fn boards(&self) -> impl Iterator<Item = &MinesTotals> {
        self.mines.iter().chain(&self.daily).chain(&self.rooms).chain(&self.imported)
    }

    /// The `rows` must be sorted by subject.
    pub(crate) fn from_rows(rows: &[TotalRow]) -> Self {
        let mut totals = Self::default();
        for (number, level) in (1..).zip(campaign()) {
            let par = level.par();
            totals.campaign.push(LevelTotals {
                level: number,
                par,
                passed: false,
                best_moves: None,
            });
        }
        let no_games = TotalRow::default();
        for of_subject in rows.chunk_by(|row, next| row.subject == next.subject) {
            let unassisted = of_subject.iter().find(|row| !row.assisted).unwrap_or(&no_games);
            let assisted = of_subject.iter().find(|row| row.assisted).unwrap_or(&no_games);
            if let Some(subject) = json::read(&of_subject[0].subject) {
                totals.add(subject, unassisted, assisted);
            }
        }
        totals.games.sort_by_key(|entry| entry.game as u8);
        for boards in
            [&mut totals.mines, &mut totals.daily, &mut totals.rooms, &mut totals.imported]
        {
            boards.sort_by_key(|board| (board.width * board.height, board.mines, board.no_guess));
        }
        totals
            .players
            .sort_by_cached_key(|entry| (entry.name.to_ascii_lowercase(), entry.game as u8));
        totals
    }

    fn add(&mut self, subject: Subject, unassisted: &TotalRow, assisted: &TotalRow) {
        let results = SubjectTotals {
            unassisted: EndingCounts::of(unassisted),
            streak: unassisted.streak,
            best_streak: unassisted.best_streak,
            assisted: EndingCounts::of(assisted),
        };
        match subject {
            Subject::Game(game) => {
                self.games.push(GameTotals { name: String::new(), game, results })
            }
            Subject::Player(game, name) => self.players.push(GameTotals { name, game, results }),
            Subject::Mines(variant) => self.list_for(variant).push(MinesTotals {
                variant,
                width: variant.level.size().width(),
                height: variant.level.size().height(),
                mines: variant.level.mines(),
                rules: variant.rules,
                no_guess: variant.no_guess,
                best_ms: unassisted.best_score,
                best_no_flags_ms: None,
                results,
            }),
            // Subjects come in the order of their JSON, so the variant already has its entry.
            Subject::NoFlags(variant) => {
                let boards = self.list_for(variant);
                if let Some(board) = boards.iter_mut().find(|board| board.variant == variant) {
                    board.best_no_flags_ms = unassisted.best_score;
                }
            }
            Subject::Campaign(number) => {
                if let Some(level) = self.campaign.iter_mut().find(|level| level.level == number) {
                    level.passed = unassisted.won > 0 || assisted.won > 0;
                    level.best_moves = unassisted.best_score;
                }
            }
        }
    }

    fn list_for(&mut self, variant: Variant) -> &mut Vec<MinesTotals> {
        if variant.imported {
            &mut self.imported
        } else if variant.daily {
            &mut self.daily
        } else if variant.room {
            &mut self.rooms
        } else {
            &mut self.mines
        }
    }
}

impl EndingCounts {
    fn of(&TotalRow { won, lost, drawn, .. }: &TotalRow) -> Self {
        Self { played: u64::from(won) + u64::from(lost) + u64::from(drawn), won, lost, drawn }
    }
}

impl LevelTotals {
    pub fn progress(&self) -> LevelProgress {
        match self.best_moves {
            Some(moves) if moves <= self.par as i64 => LevelProgress::AtPar,
            _ if self.passed => LevelProgress::Passed,
            _ => LevelProgress::Open,
        }
    }
}
