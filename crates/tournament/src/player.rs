//! What a referee asks a player, and how a player can fail to answer.

use std::time::Duration;

use parlor_core::Pos;
use parlor_core::text::printable;
use parlor_mines::{Rules, Turn};
use parlor_tictactoe::{Position, Side};
use serde::{Deserialize, Serialize};
use serde_json::json;

/// An entrant at play. Each heat gets new players, so nothing carries over between heats.
pub trait Player {
    fn answer(&mut self, question: &Question<'_>) -> Result<Answer, NoAnswer>;

    /// Called after each game, with the fault by which this player forfeited it, if it did. The
    /// player may add what it knows about the fault.
    fn end_game(&mut self, _fault: Option<&mut Fault>) {}
}

/// A position in which a player is to move.
#[derive(Clone, Copy)]
pub enum Question<'a> {
    Mines { turn: Turn<'a>, rules: Rules },
    InARow { game: u64, position: &'a Position },
}

pub struct Answer {
    /// The cells to uncover in order, or the one cell on which to play.
    pub cells: Vec<Pos>,
    /// How long the player thought.
    pub time: Duration,
}

#[derive(Debug, thiserror::Error)]
pub enum NoAnswer {
    #[error(transparent)]
    Fault(#[from] Fault),
    /// The tournament is being stopped, so the game does not count.
    #[error("interrupted")]
    Interrupted,
}

/// Why a player forfeits a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Fault {
    pub kind: FaultKind,
    /// What the player did, as the rest of a sentence that begins with its name, such as "gave no
    /// answer in 5s". It is one line that is safe to print.
    pub cause: String,
    /// The end of what the player wrote to standard error, such as a traceback.
    pub last_messages: String,
    /// Whether the player was not even asked, because it had been withdrawn for this fault.
    pub is_withdrawn: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FaultKind {
    CannotStart,
    /// A program ended, or a function raised an exception.
    Ended,
    Stalled,
    /// A line went on past the limit.
    Flooded,
    WrongAnswer,
}

impl Fault {
    pub fn new(kind: FaultKind, cause: impl Into<String>) -> Self {
        Self { kind, cause: cause.into(), last_messages: String::new(), is_withdrawn: false }
    }

    /// This fault with the player's last `messages`, which are made safe to print.
    #[must_use]
    pub fn with_messages(self, messages: &str) -> Self {
        let lines = messages.lines().map(|line| printable(&line.replace('\t', "    ")));
        Self { last_messages: lines.collect::<Vec<_>>().join("\n"), ..self }
    }
}

impl Question<'_> {
    /// The line of JSON that a program is sent, without its line ending.
    pub fn to_json(self) -> String {
        match self {
            Self::Mines { turn, rules } => mines_question(turn.position(), rules),
            Self::InARow { position, .. } => in_a_row_question(position),
        }
    }
}

/// The line of JSON that asks a program for its move in Mines.
pub fn mines_question(position: &parlor_mines::Position, rules: Rules) -> String {
    let text = position.to_string();
    let rows: Vec<&str> = text.lines().collect();
    json!({ "mines": position.mines(), "rows": rows, "rules": rules }).to_string()
}

fn in_a_row_question(position: &Position) -> String {
    let to_move = letter_of(position.to_move()).to_ascii_lowercase();
    json!({ "in_a_row": position.in_a_row(), "rows": rows_of(position), "to_move": to_move })
        .to_string()
}

pub(crate) fn letter_of(side: Side) -> char {
    match side {
        Side::First => 'X',
        Side::Second => 'O',
    }
}

fn rows_of(position: &Position) -> Vec<String> {
    let size = position.size();
    let letter_at = |row, col| position.owner(Pos::new(row, col)).map_or('.', letter_of);
    let row_text = |row| (0..size.width()).map(|col| letter_at(row, col)).collect();
    (0..size.height()).map(row_text).collect()
}
