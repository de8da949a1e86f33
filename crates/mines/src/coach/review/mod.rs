//! Judges a game move by move, from what the player could see at the time.

mod chances;
mod cost;
mod judge;
mod opening;
mod proved;

use cost::Cost;
use judge::Judge;
use parlor_core::{Budget, Pos};

use super::{Answer, Proof};
use crate::replay::{Action, Replay};
use crate::{Advice, Estimate, Game, Rules, SolveError, Status};

/// On an unusual board each estimate takes play-outs. A game's guesses share this much work for
/// them, which is about a second, and its safe moves share as much again.
const PLAY_OUT_WORK: u64 = 30_000_000;

/// The risk and the verdict of every move of a game.
///
/// A *step* is an action that changed the board, flags included. Steps are counted from 0.
///
/// ```
/// use parlor_core::{Budget, Pos};
/// use parlor_mines::coach::{Review, Verdict};
/// use parlor_mines::replay::Action;
/// use parlor_mines::{Click, Game, Rules};
///
/// let game = Game::from_board("+O+\n121".parse()?, Rules::Classic);
/// let click = Action::new(0, Click::Open(Pos::new(0, 0)));
/// let review = Review::of_game(game, &[click], &mut Budget::new())?;
/// assert_eq!(review.moves()[0].verdict(), Verdict::Blunder);
/// assert_eq!(review.moves()[0].better().unwrap().cell(), Pos::new(0, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Review {
    start: Game,
    end: Game,
    steps: Vec<Action>,
    moves: Vec<JudgedMove>,
}

/// What kind of move a player made, given what could be seen. Flags are not taken as evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// Nothing was uncovered yet.
    First,
    /// The move could not have hit a mine.
    Safe,
    /// A guess, when no cell was safe.
    ForcedGuess,
    /// A guess, when some cell was safe.
    NeedlessGuess,
    /// The move uncovered a cell that was certainly a mine.
    Blunder,
}

/// The coach's judgement of one click or chord that uncovered something.
#[derive(Clone, Debug)]
pub struct JudgedMove {
    step: usize,
    action: Action,
    verdict: Verdict,
    riskiest: Pos,
    risk: f64,
    unsure_cells: usize,
    better: Option<Advice>,
    proof: Option<Proof>,
    /// The chance of winning just before a guess or a blunder. Safe moves are many, and theirs are
    /// worked out only for [`Review::win_estimates`].
    win_estimate: Option<Estimate>,
    cost: Option<Cost>,
    is_opening_click: bool,
    answer: Option<Answer>,
}

impl Review {
    /// No move later than this after the first click is [an opening
    /// click](JudgedMove::is_opening_click).
    pub const OPENING_MILLIS: u64 = 2000;

    /// Reviews a replay.
    ///
    /// # Errors
    /// The budget ran out.
    pub fn of(replay: &Replay, budget: &mut Budget) -> Result<Self, SolveError> {
        let game = Game::from_board(replay.start().clone(), Rules::Classic);
        Self::of_game(game, replay.actions(), budget)
    }

    /// Reviews `actions` played from `start`, a game that may have any rules and may already be
    /// under way.
    ///
    /// # Errors
    /// The budget ran out, or the numbers on the board contradict each other.
    pub fn of_game(
        start: Game,
        actions: &[Action],
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        let mut game = start.clone();
        let mut judge = Judge::new(&start);
        let mut steps = Vec::new();
        let mut moves = Vec::new();
        for &action in actions {
            if game.status() != Status::Playing {
                break;
            }
            if let Some(judged) = judge.judge(&game, steps.len(), action, budget)? {
                moves.push(judged);
            }
            let changed = game.click(action.click());
            judge.observe(&game, action, &changed);
            if !changed.is_empty() {
                steps.push(action);
            }
        }
        Ok(Self { start, end: game, steps, moves })
    }

    /// The actions that changed the board.
    pub fn steps(&self) -> &[Action] {
        &self.steps
    }

    /// The steps that uncovered something.
    pub fn moves(&self) -> &[JudgedMove] {
        &self.moves
    }

    /// The game as it was left, with its result and its 3BV.
    pub fn end(&self) -> &Game {
        &self.end
    }

    /// The game just before `step`, or as it was left if there is no such step.
    pub fn game_before(&self, step: usize) -> Game {
        let mut game = self.start.clone();
        for &action in self.steps.iter().take(step) {
            game.click(action.click());
        }
        game
    }

    /// The chance of surviving all the moves, leaving out blunders. The figure is an upper bound if
    /// a chord had several [unsure cells](JudgedMove::unsure_cells).
    pub fn survival(&self) -> f64 {
        let moves = self.moves.iter().filter(|judged| judged.verdict != Verdict::Blunder);
        moves.map(|judged| 1.0 - judged.risk).product()
    }
}

impl JudgedMove {
    /// The move's index among the [steps](Review::steps).
    pub fn step(&self) -> usize {
        self.step
    }

    /// The click.
    pub fn action(&self) -> Action {
        self.action
    }

    /// What kind of move this was.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The cell that was likeliest to be a mine, among the cells that the move uncovered directly.
    pub fn riskiest(&self) -> Pos {
        self.riskiest
    }

    /// The chance that the [riskiest](Self::riskiest) cell was a mine. A first click that hit no
    /// mine is taken to have had no risk, unless the rules are strict.
    pub fn risk(&self) -> f64 {
        self.risk
    }

    /// How many of the cells that the move uncovered directly were not certainly safe. Only a chord
    /// can have more than one.
    pub fn unsure_cells(&self) -> usize {
        self.unsure_cells
    }

    /// What to play instead of a guess or a blunder: a safe cell if there was one, and otherwise
    /// the bot's guess. The bot's guess may be the very cell that was played.
    pub fn better(&self) -> Option<Advice> {
        self.better
    }

    /// Why the [better](Self::better) cell was safe. `None` if that cell was a guess, or if the
    /// budget had too little work for a proof.
    pub fn proof(&self) -> Option<&Proof> {
        self.proof.as_ref()
    }

    /// How much of the chance of winning with perfect play the move threw away. The cost is known
    /// for a safe move, for any move with at most 1,000 layouts left, and wherever else the bot can
    /// prove it.
    pub fn cost(&self) -> Option<f64> {
        self.cost.filter(|cost| cost.is_proved).map(|cost| cost.amount)
    }

    /// The [cost](Self::cost) where that is known, and otherwise an estimate of it: how much lower
    /// the [`Estimator`](crate::Estimator) rates this move than the bot's. `None` for the first
    /// click, and where the chance of winning is not known.
    pub fn cost_estimate(&self) -> Option<f64> {
        self.cost.map(|cost| cost.amount)
    }

    /// Whether the move is a blunder, a needless guess, or a forced guess whose
    /// [estimated cost](Self::cost_estimate) is 0.05 or more, beyond the estimate's own error. A
    /// move that is proved not to have lowered the chance of winning is never a mistake, and
    /// neither is the bot's own choice.
    pub fn is_mistake(&self) -> bool {
        match self.verdict {
            Verdict::First | Verdict::Safe => false,
            Verdict::ForcedGuess => self.cost.is_some_and(Cost::is_high),
            Verdict::NeedlessGuess | Verdict::Blunder => self.cost() != Some(0.0),
        }
    }

    /// Whether the move is one of the blind clicks with which speed players open a game on purpose.
    /// It is a guess that is clearly worse than the bot's move, and touches no number that has
    /// shown for 0.4 seconds. It comes within [two seconds](Review::OPENING_MILLIS) of the first
    /// click, before any flag or chord, and before half of the board is open. Such a move is judged
    /// like any other, and may be [a mistake](Self::is_mistake) too.
    pub fn is_opening_click(&self) -> bool {
        self.is_opening_click
    }

    /// For a guess or a blunder, what the coach would have said about the
    /// [riskiest](Self::riskiest) cell. `None` if the budget had too little work for an answer.
    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }
}
