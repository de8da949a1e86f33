//! What a player can ask of a game.

use parlor_core::Pos;
use parlor_session::{Millis, Move, Sample};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum GameAction {
    /// Carries out a command that the front end has seen just now.
    Command(Command),
    /// Carries out commands in order, each at the time when the front end saw the command.
    Commands(Vec<TimedCommand>),
    /// Goes on with the game that was begun on a [`FirstBoard`](super::FirstBoard) with this seed.
    TakeOver { seed: u32, commands: Vec<TimedCommand> },
    /// Goes to the game's review. In a level of Streamline that is not passed yet, this reviews the
    /// level that was passed last on this screen.
    Review,
    /// Goes to the review of the race that the game was.
    ReviewRace,
    /// Goes to the screen that shares the finished game, or the finished race. Like
    /// [`Review`](Self::Review), this may mean the level of Streamline that was passed last.
    Share,
    /// Starts a race against the player's best game at this level.
    RaceBest,
    /// Goes to the list of the campaign's levels.
    Levels,
    /// Asks for the link to this board. A link that gives hidden mines away makes the game assisted.
    Link,
    /// Asks for the game as a file, in the format that suits this extension. A front end that has
    /// written the file must then send [`NoteSaved`](Self::NoteSaved), so no page may ask.
    #[serde(skip)]
    MakeFile { extension: String },
    /// Says that the game's file was written, which makes the game assisted.
    #[serde(skip)]
    NoteSaved,
}

/// Something that the player does in the game. A command that cannot be carried out changes nothing,
/// and the game answers with the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Play(Move),
    /// The natural move on a cell: uncover or chord the cell, take it, or slide towards it. On the
    /// dealer's table, any tap deals.
    Tap(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    /// A tap with the left button, which chords only if the player's settings say so.
    Click(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    /// Takes the cell of a 3x3 board that lies where this digit does on a numeric keypad.
    Keypad(u8),
    Undo,
    Redo,
    /// Gives a hint, or turns to the next page of the hint on show.
    Hint,
    /// Turns to the previous page of the hint on show.
    HintBack,
    /// Gives a cell's risk, and how the risk compares with that of other cells.
    Ask(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    /// Shows or hides the chance of a mine on every covered cell, or the value of every move.
    Odds,
    /// In Streamline, undoes the fewest moves after which the goal can be reached.
    Rewind,
    /// Stops a running clock and hides the board. Leaving a game pauses the game too.
    Pause,
    /// Shows the board, and runs the clock.
    Resume,
    /// Starts another board or round, or the same level from its start.
    New,
    /// Goes on to the next level.
    Next,
    /// Goes to the game at this standard level of Mines, counted from 0.
    Level(usize),
    /// Plays the same board from its start, as a game that does not count.
    Again,
    /// Returns to the unfinished game that was just left for the game on show.
    Back,
    /// Stops the search that the game is waiting for.
    Cancel,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TimedCommand {
    pub command: Command,
    /// When the front end saw the command, on the host's steady clock, which never jumps.
    pub at: Millis,
    /// Where the pointer went since the previous command, timed by the same clock.
    #[serde(default)]
    pub trail: Vec<Sample>,
}

/// What one of a game's buttons or keys stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum GameOffer {
    Command(Command),
    /// The front end lets the player pick a cell, and sends [`Command::Ask`] for the cell.
    Ask,
    /// The front end sends [`GameAction::Review`].
    Review,
    /// The front end sends [`GameAction::ReviewRace`].
    ReviewRace,
    /// The front end sends [`GameAction::Share`].
    Share,
    /// The front end sends [`GameAction::RaceBest`].
    RaceBest,
    /// The front end sends [`GameAction::Levels`].
    Levels,
}

impl From<Command> for GameOffer {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl From<Command> for crate::Action {
    fn from(command: Command) -> Self {
        Self::Game(GameAction::Command(command))
    }
}
