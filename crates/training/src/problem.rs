//! A *problem* is a position of Mines to solve, with its answer. Puzzles, lessons, drills and
//! storms all set problems.

use parlor_core::{Budget, Pos, Rng};
use parlor_mines::coach::{Puzzle, Technique, Theme, explain};
use parlor_mines::{Position, SolveError, Visible};
use parlor_review::Sketch;
use serde::{Deserialize, Serialize};

/// A problem asks for at most this many marks (cells to uncover or flag), because more would be a
/// chore.
const MOST_MARKS: usize = 3;
/// A search makes up to this many puzzles, and takes the one nearest to the wanted difficulty.
const CANDIDATES: usize = 4;
/// A search makes no further candidate once it has spent this much work.
const ENOUGH_WORK: u64 = 200_000;

/// The one theme that proves no cell safe, so that its problems ask for flags.
pub(crate) const ALL_MINES: Theme = Theme::Technique(Technique::AllMines);

/// A position to solve, with the cells that are right to mark.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    sketch: Sketch,
    theme: Theme,
    difficulty: u32,
    good_cells: Vec<Pos>,
    mines: Vec<Pos>,
    misleading_numbers: Vec<Pos>,
    marks_needed: usize,
}

/// What a problem asks of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Uncover a cell that is certainly safe, or say that no cell is.
    FindSafeCell,
    /// Flag cells that are certainly mines.
    FlagMines,
    /// Make the best guess, where no cell is safe.
    BestGuess,
}

/// Why no problem could be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemError {
    /// Every covered cell is a mine, or the position does not have the theme that was asked for.
    NothingToSolve,
    /// No layout of mines fits the position, or the budget ran out.
    Solve(SolveError),
}

impl From<SolveError> for ProblemError {
    fn from(error: SolveError) -> Self {
        Self::Solve(error)
    }
}

/// The search for a problem, as plain data that any thread can run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ProblemOrder {
    /// See [`Problem::find`].
    Find { theme: Theme, difficulty: u32, seed: u64 },
    /// See [`Problem::set`].
    Set { sketch: Sketch, theme: Option<Theme> },
}

impl ProblemOrder {
    pub fn run(self, budget: &mut Budget) -> Result<Problem, ProblemError> {
        match self {
            Self::Find { theme, difficulty, seed } => {
                Problem::find(theme, difficulty, &mut Rng::new(seed), budget)
            }
            Self::Set { sketch, theme } => Problem::set(&sketch, theme, budget),
        }
    }
}

impl Problem {
    /// Makes a new problem of `theme`, of about this difficulty.
    pub fn find(
        theme: Theme,
        difficulty: u32,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Self, ProblemError> {
        let distance = |puzzle: &Puzzle| puzzle.difficulty().abs_diff(difficulty);
        let mut nearest = Puzzle::find(theme, rng, budget)?;
        for _ in 1..CANDIDATES {
            if budget.spent() >= ENOUGH_WORK {
                break;
            }
            let candidate = Puzzle::find(theme, rng, budget)?;
            if distance(&candidate) < distance(&nearest) {
                nearest = candidate;
            }
        }
        Ok(Self::of_puzzle(&nearest, budget)?)
    }

    /// Sets a given position as a problem. If a theme is named, the position must have that theme.
    /// The exception is [`Technique::AllMines`], which asks for flags in any position that has a
    /// certain mine.
    pub fn set(
        sketch: &Sketch,
        theme: Option<Theme>,
        budget: &mut Budget,
    ) -> Result<Self, ProblemError> {
        let required_theme = theme.filter(|&theme| theme != ALL_MINES);
        let puzzle = Puzzle::of(sketch.position().clone(), required_theme, budget)?
            .ok_or(ProblemError::NothingToSolve)?;
        let mut problem = Self::of_puzzle(&puzzle, budget)?;
        if theme == Some(ALL_MINES) && !problem.mines.is_empty() {
            problem.theme = ALL_MINES;
            problem.marks_needed = problem.mines.len().min(MOST_MARKS);
        }
        Ok(problem)
    }

    fn of_puzzle(puzzle: &Puzzle, budget: &mut Budget) -> Result<Self, SolveError> {
        let theme = puzzle.theme();
        let good_cells = if theme == Theme::BestGuess { puzzle.focus() } else { puzzle.safe() };
        let misleading_numbers = if theme == Theme::Lookalike { puzzle.focus() } else { &[] };
        Ok(Self {
            sketch: Sketch::from(puzzle.position().clone()),
            theme,
            difficulty: puzzle.difficulty(),
            good_cells: good_cells.to_vec(),
            mines: puzzle.mined().to_vec(),
            misleading_numbers: misleading_numbers.to_vec(),
            marks_needed: count_decided_cells(puzzle.position(), budget)?.clamp(1, MOST_MARKS),
        })
    }

    /// The same problem, solved by its first safe cell.
    pub(crate) fn needing_one_mark(self) -> Self {
        Self { marks_needed: 1, ..self }
    }

    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    pub fn position(&self) -> &Position {
        self.sketch.position()
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// A rating that comes from the problem's proof, and was never calibrated on people.
    pub fn difficulty(&self) -> u32 {
        self.difficulty
    }

    pub fn goal(&self) -> Goal {
        match self.theme {
            ALL_MINES => Goal::FlagMines,
            Theme::BestGuess => Goal::BestGuess,
            _ => Goal::FindSafeCell,
        }
    }

    /// The cells that are right to uncover: the safe cells, or else the good guesses. A
    /// [`Theme::Lookalike`] has none.
    pub fn good_cells(&self) -> &[Pos] {
        &self.good_cells
    }

    /// The cells that are certainly mines, flagged or not, in reading order. There is at least one
    /// if the goal is [`Goal::FlagMines`].
    pub fn mines(&self) -> &[Pos] {
        &self.mines
    }

    /// The numbers that look like a pattern. Empty unless the theme is [`Theme::Lookalike`].
    pub fn misleading_numbers(&self) -> &[Pos] {
        &self.misleading_numbers
    }

    /// How many cells the player must mark.
    pub fn marks_needed(&self) -> usize {
        self.marks_needed
    }
}

/// Counts the covered cells that are decided by the proof of the easiest safe cell.
fn count_decided_cells(position: &Position, budget: &mut Budget) -> Result<usize, SolveError> {
    let Some(proof) = explain(position, None, budget)? else { return Ok(0) };
    let decided = proof.steps().iter().flat_map(|step| step.safe().iter().chain(step.mines()));
    Ok(decided.filter(|&&cell| position.cells()[cell] == Visible::Covered).count())
}

/// A position that the player has met before, in one of its seven other turns and mirror images, so
/// that the player must find the answer again and cannot just recall where it was.
pub(crate) fn disguised(sketch: &Sketch, rng: &mut Rng) -> Sketch {
    sketch.turned(1 + rng.below(7))
}
