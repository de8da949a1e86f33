//! One adapter for each game, between its library's rules and the table.

pub mod deal;
pub mod line;
pub mod mines;
mod setup;
pub mod streamline;

use anyhow::Result;
use parlor_core::{Budget, Phrase, Pos, Rng};
use serde::{Deserialize, Serialize};
pub use setup::{Kind, Options, Seed, Setup};

use crate::log::Chance;
use crate::settings::Settings;
use crate::table::GameResult;
use crate::{Command, Ending, Figure, Mark, Millis, Move, View};

/// The cells that a move changed. For a slide they are its path, in order.
pub(crate) type Change = Vec<Pos>;

/// The refusal of a move that belongs to another game.
const FOREIGN_MOVE: &str = "That is not a move in this game.";
/// The refusal of chance that a game was not waiting for.
const FOREIGN_CHANCE: &str = "expected no chance";

/// What a table needs of a game. The methods that take a budget may be slow, and only jobs call them.
pub(crate) trait Game: Send {
    /// Makes a move, or tells the player why it changes nothing.
    fn play(&mut self, played: Move) -> Result<Change, String>;

    /// Takes back the last move that was accepted, and any reply to it.
    fn undo(&mut self);

    /// Whether `pos` is on the board. Games that are not played by choosing a cell keep this default,
    /// since their rules refuse every move that names one.
    fn has_cell(&self, _: Pos) -> bool {
        true
    }

    /// The move that a plain click on `pos` stands for.
    fn tap(&self, pos: Pos) -> Option<Move>;

    /// The move that a digit of the numeric keypad stands for.
    fn keypad(&self, _digit: u8) -> Option<Move> {
        None
    }

    /// The move that `command` stands for, if it is one.
    fn move_of(&self, command: Command, _: Settings) -> Option<Move> {
        match command {
            Command::Play(played) => Some(played),
            Command::Tap(pos) | Command::Click(pos) => self.tap(pos),
            Command::Keypad(digit) => self.keypad(digit),
            _ => None,
        }
    }

    fn ending(&self) -> Option<Ending>;

    /// What the player may see, with the offers that are this game's own.
    fn view(&self, standing: Standing) -> View;

    fn features(&self) -> Features {
        Features { scored: true, hints: true, ..Features::default() }
    }

    /// How the player is doing, in a game under way.
    fn live_figures(&self, _: Standing) -> Vec<Figure> {
        Vec::new()
    }

    /// A line that shares the result, if everybody plays the same board.
    fn shared_line(&self, _: GameResult) -> Option<String> {
        None
    }

    /// Why no move can be made once the game has ended.
    fn why_over(&self) -> &'static str {
        "The game is over. You can undo, or start a new one."
    }

    /// Whether `played` starts the clock, and makes giving up a loss.
    fn begins_with(&self, _played: Move) -> bool {
        true
    }

    /// Whether `played`, which was just refused, still counts as a wasted move.
    fn counts_refused(&self, _played: Move) -> bool {
        false
    }

    /// Whether chance must fall before `next` can be played, or before any move for `None`.
    fn awaits_chance(&self, next: Option<Move>) -> bool;

    /// Lets the awaited chance fall.
    fn draw_chance(&self, next: Option<Move>, rng: Rng, budget: &mut Budget) -> Result<Chance>;

    /// Takes in what was drawn. Only a damaged log can bring something that does not fit.
    fn accept(&mut self, chance: &Chance) -> Result<Change>;

    /// The steps of a hint, from the one that gives least away.
    fn hint(&self, _: &mut Budget) -> Result<Vec<HintStep>> {
        Ok(Vec::new())
    }

    /// What there is to say of one cell, in steps like a hint's.
    fn ask(&self, _cell: Pos, _: &mut Budget) -> Result<Vec<HintStep>> {
        Ok(Vec::new())
    }

    /// The risk or the value of each cell that can be played.
    fn odds(&self, _: &mut Budget) -> Result<Vec<(Pos, Mark)>> {
        Ok(Vec::new())
    }

    /// The fewest undos after which the goal can be reached, if any are enough.
    fn undos_to_goal(&self, _: &mut Budget) -> Result<Option<usize>> {
        Ok(None)
    }

    /// The address of the room that reviews this game, unless it has a review of its own kind.
    fn review_room(&self, _: Seed) -> Option<String> {
        None
    }

    /// The game that a player who asks for a new one gets.
    fn new_game(&self, standing: Standing) -> Options;

    /// The next level, in a game that has levels and some left.
    fn next_level(&self) -> Option<Options> {
        None
    }

    /// A new game at a standard level, in a game that has those.
    fn at_level(&self, _index: usize) -> Option<Options> {
        None
    }

    /// What a link to this board opens, unless that is the game's own setup.
    fn linked(&self) -> Option<Options> {
        None
    }

    /// This board from its start, in a game whose boards are hidden and once it has one.
    fn same_board(&self) -> Option<Options> {
        None
    }

    /// Where the mines are, in a game that has them.
    fn layout(&self) -> Option<String> {
        None
    }

    /// The level at its start, if it has a par and is the same at every try. Help with such a level
    /// outlasts the try in which it was given.
    fn repeatable_level(&self) -> Option<String> {
        None
    }

    /// The game as a file of the kind that `extension` asks for, or why there is none.
    fn file(&self, _extension: &str) -> Result<Vec<u8>, String> {
        Err("This game has no file of its own.".to_owned())
    }
}

/// What a game has besides its moves.
#[derive(Clone, Copy, Default)]
pub(crate) struct Features {
    /// It has a result, and so is stored and counted.
    pub scored: bool,
    pub hints: bool,
    pub odds: bool,
    /// In place of odds, it can show the value of each move.
    pub values: bool,
    pub rewinds: bool,
    /// It is played against the clock, so a pause hides it.
    pub timed: bool,
    /// It shows clues before any move, so it is hidden until its clock starts.
    pub opens_by_itself: bool,
}

/// What the table knows of a game and the game does not.
#[derive(Clone, Copy)]
pub(crate) struct Standing {
    /// The first ending, which no undo changes.
    pub result: Option<Ending>,
    pub elapsed: Millis,
}

/// One step of a hint. Its message is enough without its marks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HintStep {
    pub message: Vec<Phrase>,
    pub marks: Vec<(Pos, Mark)>,
}

impl HintStep {
    /// A step that points at `cells`.
    pub fn new(message: impl Into<Phrase>, cells: impl IntoIterator<Item = Pos>) -> Self {
        let marks = cells.into_iter().map(|pos| (pos, Mark::Hint)).collect();
        Self { message: vec![message.into()], marks }
    }
}
