//! The searches that rooms need, as plain data for a [`Job`](crate::Job).

use anyhow::Result;
use parlor_core::{Budget, Pos, Rng};
use parlor_mines::coach::Theme;
use parlor_streamline::Level;
use serde::{Deserialize, Serialize};

use super::Sketch;
use super::analysis::findings;
use super::streamline::Finding;
use super::trainer::lines::WinIn;
use super::trainer::problem::{self, Problem};
use crate::games::line::values::{self, Verdict};
use crate::games::{HintStep, line};
use crate::review::Study;
use crate::storage::StoredGame;
use crate::{GameKey, Mark};

#[derive(Serialize, Deserialize)]
pub(crate) enum Task {
    /// A new problem of about this difficulty, from this seed.
    Find(Theme, u32, u64),
    /// A position as a problem, with a theme if it must have that one.
    Set(Sketch, Option<Theme>),
    /// Why a cell is not certainly a mine, or not certainly safe.
    Refute(Sketch, Pos, bool),
    Analyse(Sketch),
    /// A board that fits, from this seed.
    Draw(Sketch, u64),
    /// Games as the store has them.
    Study(Vec<(GameKey, StoredGame)>),
    /// The text of a level of Streamline.
    Solve(String),
    /// The same, and whether it has one shortest solution or more.
    SolveAndCount(String),
    /// Each move of a round's opening.
    Judge(line::Options),
    /// Each cell that is free after a round's opening.
    Value(line::Options),
    /// A win in this many moves, from this seed.
    FindWin(usize, u64),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Done {
    Problem(Problem),
    Refutation(HintStep),
    /// The odds, which only a position that can be has, and the advice.
    Findings(Option<Vec<(Pos, Mark)>>, Vec<HintStep>),
    /// The link of a game.
    Drawn(String),
    Studies(Vec<(GameKey, Study)>),
    Finding(Finding),
    Verdicts(Vec<Verdict>),
    Values(Vec<(Pos, Mark)>),
    WinIn(WinIn),
}

impl Task {
    pub fn run(self, budget: &mut Budget) -> Result<Done> {
        Ok(match self {
            Self::Find(theme, difficulty, seed) => {
                Done::Problem(Problem::find(theme, difficulty, &mut Rng::new(seed), budget)?)
            }
            Self::Set(sketch, theme) => Done::Problem(Problem::set(sketch, theme, budget)?),
            Self::Refute(sketch, cell, is_mine) => {
                Done::Refutation(problem::refute(&sketch.0, cell, is_mine, budget)?)
            }
            Self::Analyse(sketch) => findings::of(&sketch.0, budget)?,
            Self::Draw(sketch, seed) => {
                Done::Drawn(findings::game_link(&sketch.0, &mut Rng::new(seed), budget)?)
            }
            Self::Study(games) => {
                let mut studies = Vec::new();
                for (key, StoredGame { setup, events, .. }) in games {
                    studies.push((key, Study::of_stored(&setup, &events, budget)?));
                }
                Done::Studies(studies)
            }
            Self::Solve(text) => {
                Done::Finding(Finding::shortest(Level::parse(&text)?.state(), budget)?)
            }
            Self::SolveAndCount(text) => {
                Done::Finding(Finding::with_uniqueness(Level::parse(&text)?.state(), budget)?)
            }
            Self::Judge(round) => Done::Verdicts(values::verdicts(&round.positions(), budget)?),
            Self::Value(round) => Done::Values(values::cell_values(&round.position(), budget)?),
            Self::FindWin(moves, seed) => {
                Done::WinIn(WinIn::find(moves, &mut Rng::new(seed), budget)?)
            }
        })
    }
}
