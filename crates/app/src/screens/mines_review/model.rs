//! What a front end draws of a review.
//!
//! A game's steps are counted from 0. Each step shows the board just before a click that changed the
//! board, and the last step shows how the game was left.

use parlor_core::Pos;
use parlor_review::{Figures, MomentKind, StepChance};
use parlor_session::mines::Pace;
use parlor_session::{Millis, Sample};
use parlor_text::{Message, Paragraph};
use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::explanation::ShownPage;
use crate::parts::{Figure, Title};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MinesReviewModel {
    pub summary: ReviewSummary,
    pub scene: ReviewScene,
}

/// What is known of the whole game. It changes only when a job ends.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewSummary {
    pub title: Title,
    pub result: ReviewedResult,
    /// The time, the clicks and the 3BV, as numbers.
    pub pace: Pace,
    /// The other figures that Minesweeper players compare, such as throughput and ZiNi, as numbers.
    pub measures: Figures,
    /// The result and the pace, to be listed beside the board.
    pub figures: Vec<Figure>,
    /// The measures that `figures` leaves out, to be listed further down.
    pub more_figures: Vec<Figure>,
    /// Whether a loss was a mistake or bad luck, the chance of surviving the guesses, and the limits
    /// of the review.
    pub conclusion: Paragraph,
    /// The key moments in the order of play. There are none until the moves have been judged.
    pub moments: Vec<KeyMoment>,
    /// How many of the game's positions can be drilled.
    pub drills: usize,
    /// What would have saved the most time, largest saving first.
    pub savings: Vec<TimeSaving>,
    /// How few clicks clear the board. The solution can be shown once this is known.
    pub fewest_clicks: Option<Message>,
    /// The step that shows how the game was left.
    pub last_step: usize,
    /// What the graph of the game shows. `None` until the moves have been judged.
    pub curve: Option<Curve>,
    /// Every step. The list goes on past the last step if the solution has more clicks than the game.
    pub steps: Vec<ReviewStep>,
    /// Where the pointer went. It is empty if the pointer was not recorded.
    pub pointer: Vec<Sample>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ReviewedResult {
    Won,
    Lost,
    /// The player gave up, or the replay stops early.
    Unfinished,
}

/// What the graph of a game shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Curve {
    /// Every step has a [`chance`](ReviewStep::chance).
    WinChance,
    /// The game has no chance of winning to follow, so the graph shows how much is uncovered.
    Uncovered,
}

/// What a playback or a graph of the game needs to know of every step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewStep {
    /// The time on the game's clock at the step's click. The last step ends with the game.
    pub ends_at: Millis,
    /// The percentage of the safe cells that is uncovered before the step's click.
    pub percent_uncovered: u8,
    pub chance: Option<StepChance>,
}

/// A step that is worth a second look: a guess, a blunder or a long pause.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeyMoment {
    pub step: usize,
    /// The time on the game's clock at the step's click.
    pub at: Millis,
    pub kind: MomentKind,
    pub is_mistake: bool,
    /// The chance of a mine in whole percent, where only a certainty is 100. It is `None` for a
    /// pause, or if the mines moved.
    pub risk: Option<u8>,
    /// Such as `Move 12, at 3.4 s: forced guess`.
    pub heading: Message,
    /// The words of all the moment's pages together.
    pub words: Paragraph,
}

/// Time that the player could have saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TimeSaving {
    pub millis: Millis,
    /// Where the time was lost, starting with the cell that lost the most.
    #[cfg_attr(test, ts(type = "Pos[]"))]
    pub places: Vec<Pos>,
    /// Such as `Empty chords: 12.5 s`.
    pub heading: Message,
    pub words: Paragraph,
}

/// What is on show at the player's place in the review.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewScene {
    pub step: usize,
    /// How far the player can step. With the solution on show, this may be past the game's last step.
    pub furthest_step: usize,
    /// Whether the player has chosen this place, or the review has only opened there.
    pub is_chosen: bool,
    /// Which of the summary's savings is on show in place of the step's click.
    pub saving: Option<usize>,
    /// Whether the scene is only the end of the game, so that its words are the conclusion.
    pub is_end: bool,
    /// If the scene has a click, the board's first mark is that click.
    pub board: Board,
    pub headline: Message,
    pub page: ShownPage,
    /// The graph's value at this step, such as `Chance of winning: 41%`.
    pub reading: Option<Message>,
    /// `None` unless the player has asked for the solution.
    pub solution: Option<SolutionScene>,
}

/// The solution with the fewest clicks, played for as many steps as the game on show.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SolutionScene {
    pub board: Board,
    /// Says how far the solution has come.
    pub caption: Message,
}
