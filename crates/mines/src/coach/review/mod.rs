//! A game, judged move by move from what the player could see.

mod judge;
mod proved;

use judge::Judge;
use parlor_core::{Budget, Pos};

use super::{Answer, Proof};
use crate::replay::{Action, Replay};
use crate::{Advice, Game, Rules, SolveError, Status};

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

/// What a move was, given what could be seen. Flags are not taken as evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// Nothing was uncovered yet.
    First,
    /// It could not have hit a mine.
    Safe,
    /// A guess, when no cell was safe.
    ForcedGuess,
    /// A guess, when some cell was safe.
    NeedlessGuess,
    /// It uncovered a certain mine.
    Blunder,
}

/// An open or a chord that uncovered something.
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
    cost: Option<f64>,
    is_mistake: bool,
    answer: Option<Answer>,
}

impl Review {
    /// Reviews a replay.
    ///
    /// # Errors
    /// The budget ran out.
    pub fn of(replay: &Replay, budget: &mut Budget) -> Result<Self, SolveError> {
        let game = Game::from_board(replay.start().clone(), Rules::Classic);
        Self::of_game(game, replay.actions(), budget)
    }

    /// Reviews `actions` played from `start`, which may have any rules and be under way.
    ///
    /// # Errors
    /// The budget ran out, or the numbers on the board contradict each other.
    pub fn of_game(
        start: Game,
        actions: &[Action],
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        let (mut game, mut judge) = (start.clone(), Judge::new(&start));
        let (mut steps, mut moves) = (Vec::new(), Vec::new());
        for &action in actions {
            if game.status() != Status::Playing {
                break;
            }
            moves.extend(judge.weigh(&game, steps.len(), action, budget)?);
            let changed = game.click(action.click());
            judge.learn(&game, &changed);
            steps.extend((!changed.is_empty()).then_some(action));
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

    /// The chance of surviving every move but a blunder. It is an upper bound if a chord had
    /// several [unsure cells](JudgedMove::unsure_cells).
    pub fn survival(&self) -> f64 {
        let chances = self.moves.iter().filter(|judged| judged.verdict != Verdict::Blunder);
        chances.map(|judged| 1.0 - judged.risk).product()
    }
}

impl JudgedMove {
    /// Its place among the [steps](Review::steps).
    pub fn step(&self) -> usize {
        self.step
    }

    /// The click.
    pub fn action(&self) -> Action {
        self.action
    }

    /// What kind of move it was.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Of the cells that it uncovered directly, the likeliest to be a mine.
    pub fn riskiest(&self) -> Pos {
        self.riskiest
    }

    /// The chance that the [riskiest](Self::riskiest) cell was a mine. A first click that found
    /// none is taken to have been protected, unless the rules are strict.
    pub fn risk(&self) -> f64 {
        self.risk
    }

    /// How many of those cells were not certainly safe. Only a chord can have several.
    pub fn unsure_cells(&self) -> usize {
        self.unsure_cells
    }

    /// For a guess or a blunder, a safe cell or else the bot's choice. It is the cell
    /// that was played if the bot agrees.
    pub fn better(&self) -> Option<Advice> {
        self.better
    }

    /// Why the [better](Self::better) cell was safe, if it was and the budget had the work for it.
    pub fn proof(&self) -> Option<&Proof> {
        self.proof.as_ref()
    }

    /// The chance of winning with perfect play that it threw away. It is known for a safe move,
    /// with at most 1,000 layouts left, and wherever else it is proved.
    pub fn cost(&self) -> Option<f64> {
        self.cost
    }

    /// Whether it is a blunder, a needless guess, or a forced guess that cost 0.05 or more. A move
    /// that cost nothing never is, and nor is the bot's own choice.
    pub fn is_mistake(&self) -> bool {
        self.is_mistake
    }

    /// For a guess or a blunder, what the coach would have said of its [riskiest](Self::riskiest)
    /// cell, if the budget had the work for it.
    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }
}
