//! A position to solve, with its answer and the reason.

use anyhow::{Context, Result};
use parlor_core::{Budget, Pos, Rng, phrase};
use parlor_mines::coach::{Puzzle, Technique, Theme, ask, explain};
use parlor_mines::{Position, Solver, Visible};
use serde::{Deserialize, Serialize};

use crate::Mark;
use crate::games::HintStep;
use crate::games::mines::lesson;
use crate::rooms::{Sketch, pages};

/// To mark more cells than this would be a chore.
const MOST_MARKS: usize = 3;
/// Of this many puzzles the one nearest in difficulty is taken, unless they take this much work.
const CANDIDATES: usize = 4;
const ENOUGH_WORK: u64 = 200_000;

pub const ALL_MINES: Theme = Theme::Technique(Technique::AllMines);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Problem {
    pub sketch: Sketch,
    pub theme: Theme,
    pub difficulty: u32,
    /// The cells that may be tapped: the safe ones, or the good guesses.
    pub good: Vec<Pos>,
    pub mined: Vec<Pos>,
    /// How many cells are to be marked.
    pub marks: usize,
    pub solution: Vec<HintStep>,
}

impl Problem {
    pub fn find(theme: Theme, difficulty: u32, rng: &mut Rng, budget: &mut Budget) -> Result<Self> {
        let distance = |puzzle: &Puzzle| puzzle.difficulty().abs_diff(difficulty);
        let mut nearest = Puzzle::find(theme, rng, budget)?;
        for _ in 1..CANDIDATES {
            if budget.spent() < ENOUGH_WORK {
                nearest =
                    std::cmp::min_by_key(nearest, Puzzle::find(theme, rng, budget)?, distance);
            }
        }
        Self::of(&nearest, budget)
    }

    /// With the theme [`ALL_MINES`], the task is to flag.
    pub fn set(sketch: Sketch, theme: Option<Theme>, budget: &mut Budget) -> Result<Self> {
        let puzzle = Puzzle::of(sketch.0, theme.filter(|&theme| theme != ALL_MINES), budget)?;
        let puzzle = puzzle.context("the position has nothing to solve")?;
        let problem = Self::of(&puzzle, budget)?;
        let Some(&mine) = problem.mined.first().filter(|_| theme == Some(ALL_MINES)) else {
            return Ok(problem);
        };
        let answer = ask(puzzle.position(), mine, budget)?.context("the mine is not covered")?;
        let (marks, solution) =
            (problem.mined.len().min(MOST_MARKS), lesson::pages(answer.steps(), None));
        Ok(Self { theme: ALL_MINES, marks, solution, ..problem })
    }

    fn of(puzzle: &Puzzle, budget: &mut Budget) -> Result<Self> {
        let (position, theme) = (puzzle.position(), puzzle.theme());
        let proof = explain(position, None, budget)?;
        let steps = proof.iter().flat_map(|proof| proof.steps());
        let decided = steps.flat_map(|step| step.safe().iter().chain(step.mines()));
        let marks = decided.filter(|&&at| position.cells()[at] == Visible::Covered).count();
        Ok(Self {
            sketch: Sketch(position.clone()),
            theme,
            difficulty: puzzle.difficulty(),
            good: if theme == Theme::BestGuess { puzzle.focus() } else { puzzle.safe() }.to_vec(),
            mined: puzzle.mined().to_vec(),
            marks: marks.clamp(1, MOST_MARKS),
            solution: match theme {
                Theme::Lookalike => vec![false_pattern(puzzle.focus())],
                _ => pages::best_move(position, budget)?,
            },
        })
    }
}

fn false_pattern(numbers: &[Pos]) -> HintStep {
    let words = "The marked numbers look like a pattern, but it does not hold here: count the \
        covered cells and the flags that each touches. Nothing is proved, so any move is a guess.";
    HintStep {
        message: vec![words.into()],
        marks: numbers.iter().map(|&at| (at, Mark::Clue)).collect(),
    }
}

/// A layout that shows the player wrong to call `cell` a mine, or safe. Where no cell is safe, it
/// also says how the guess compares.
pub fn refute(
    position: &Position,
    cell: Pos,
    is_mine: bool,
    budget: &mut Budget,
) -> Result<HintStep> {
    let mut solver = Solver::new();
    let analysis = solver.analyze(position, budget)?;
    let (risk, is_guess) = (analysis.probabilities()[cell], analysis.safe().next().is_none());
    let verdict = match (is_mine, risk) {
        (false, Some(1.0)) => " is certainly a mine. This is one layout that fits every number.",
        (false, _) => " is not proved safe: this layout fits every number, and has a mine there.",
        (true, Some(0.0)) => " is certainly safe. This is one layout that fits every number.",
        (true, _) => " is not proved a mine: this layout fits every number, and has none there.",
    };
    let mut message = vec![phrase!["The cell ", cell, verdict]];
    if is_guess && !is_mine && risk != Some(1.0) {
        message.extend(
            ask(position, cell, budget)?.iter().flat_map(|answer| answer.sentences().to_vec()),
        );
    }
    let layout = solver.draw(position, Some((cell, !is_mine)), &mut Rng::new(0), budget)?;
    let marks = layout.mines().map(|at| (at, Mark::IfMine)).chain([(cell, Mark::Played)]).collect();
    Ok(HintStep { message, marks })
}
