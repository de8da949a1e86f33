//! Recorded games: reading RAWVF, EVF, EVFS, AVF, RMV and MVF files, and writing RAWVF.
//!
//! ```
//! use parlor_core::Pos;
//! use parlor_mines::Click;
//! use parlor_mines::replay::Replay;
//!
//! let file = "Width: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\nEvents:\n\
//!             0.0 lc (8 8)\n0.1 lr (8 8)\n1.5 lc (40 8)\n1.6 lr (40 8)\n";
//! let replay = Replay::read(file.as_bytes(), None)?;
//! assert_eq!((replay.millis(), replay.clicks().left()), (1500, 2));
//! assert_eq!(replay.actions()[1].click(), Click::Open(Pos::new(0, 2)));
//! # Ok::<(), parlor_mines::replay::ReplayError>(())
//! ```

mod action;
mod avf;
mod binary;
mod error;
mod evf;
mod evfs;
mod export;
mod format;
mod mvf;
mod name;
mod playback;
mod pointer;
mod rawvf;
mod rmv;

pub use action::Action;
pub use error::ReplayError;
use format::Format;
use playback::{CLASSIC_SIDE, Input, Playback, Step};
pub use pointer::Pointer;

pub use crate::click::Clicks;
use crate::{Board, Click, Layout, MouseEvent};

/// One game, as a layout and timed clicks.
#[derive(Clone, Debug)]
pub struct Replay {
    layout: Layout,
    start: Board,
    player: String,
    actions: Vec<Action>,
    clicks: Clicks,
    millis: u64,
    /// What the mouse did. The actions alone would not give back the click counts.
    steps: Vec<Step>,
    /// A flag was put down with no press while a button was held. RAWVF can only spell it with
    /// the right button, which would make it a chord.
    has_flag_in_mid_press: bool,
    /// A left click on a number was a chord.
    left_chords: bool,
    mines_move: bool,
    warnings: Vec<String>,
}

impl Replay {
    /// Reads a replay file, or the first game of a file with several. A known `extension` (`rawvf`,
    /// `evf`, `evfs`, `avf`, `rmv` or `mvf`, in either case) decides the format; otherwise the
    /// content does.
    ///
    /// # Errors
    /// The file is cut or damaged, is in another format, or was played under a variant of the rules.
    pub fn read(bytes: &[u8], extension: Option<&str>) -> Result<Self, ReplayError> {
        let first = Self::read_all(bytes, extension).next();
        first.unwrap_or_else(|| Err(ReplayError::at_byte(0, "there is no game in it")))
    }

    /// Each game of a file, [read](Self::read) as it is asked for. A damaged game is an error, and
    /// the rest follow if they can be found. There is always at least one item.
    pub fn read_all<'a>(
        bytes: &'a [u8],
        extension: Option<&str>,
    ) -> impl Iterator<Item = Result<Self, ReplayError>> + use<'a> {
        Format::of(bytes, extension).games(bytes)
    }

    /// The replay of `actions` on `layout`, each counted as one click.
    ///
    /// They are played as a file's would be, so times are shifted to start at the first opening
    /// and never run backwards, and whatever follows the end of the game is dropped.
    ///
    /// ```
    /// use parlor_core::{Pos, Size};
    /// use parlor_mines::replay::{Action, Replay};
    /// use parlor_mines::{Click, Layout};
    ///
    /// let layout = Layout::from_fn(Size::of::<3, 1>(), |pos| pos.col == 1);
    /// let open = |millis, col| Action::new(millis, Click::Open(Pos::new(0, col)));
    /// let replay = Replay::record(layout, "Ada", [open(200, 0), open(900, 2)]);
    /// assert_eq!(replay.millis(), 700);
    /// assert!(replay.to_rawvf().contains("Player: Ada\n"));
    /// ```
    pub fn record(layout: Layout, player: &str, actions: impl IntoIterator<Item = Action>) -> Self {
        Self::record_from(&Board::from(&layout), player, actions)
    }

    /// As [`record`](Self::record), for a game that began with some cells uncovered or flagged. If
    /// any was uncovered, its time runs from 0.
    pub fn record_from(
        start: &Board,
        player: &str,
        actions: impl IntoIterator<Item = Action>,
    ) -> Self {
        use MouseEvent::*;
        let mut playback = Playback::new(start.layout(), CLASSIC_SIDE, false);
        for (pos, &cell) in start.cells().iter() {
            playback.give(pos, cell.into());
        }
        playback.start_clock(0);
        for action in actions {
            let events: &[MouseEvent] = match action.click() {
                Click::Open(_) => &[LeftDown, LeftUp],
                Click::Flag(_) => &[RightDown, RightUp],
                Click::Chord(_) => &[LeftDown, RightDown, LeftUp, RightUp],
            };
            let millis = action.millis().try_into().unwrap_or(i64::MAX);
            for &event in events {
                playback.feed_cell(millis, Input::Button(event), Some(action.click().pos()));
            }
        }
        playback.finish(player)
    }

    /// The board before the first click, which may have cells uncovered or flagged.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// Whether mines moved during play. The [layout](Self::layout) is then the last one, and a
    /// guess was not left to chance.
    pub fn mines_move(&self) -> bool {
        self.mines_move
    }

    /// What a reader should know of the file, though it did not stop the reading.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Where the mines are.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The player's name, which may be empty. It has at most 64 characters and is safe to print.
    pub fn player(&self) -> &str {
        &self.player
    }

    /// The actions that reproduce the game from its [start](Self::start) under [`Rules::Classic`](crate::Rules::Classic), up to
    /// its end. Some may achieve nothing. A question mark counts as no flag.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// How many clicks the player made.
    pub fn clicks(&self) -> Clicks {
        self.clicks
    }

    /// The milliseconds from the first opening to the end of the game, or to the last event of an
    /// unfinished one. It is 0 when one click wins.
    pub fn millis(&self) -> u64 {
        self.millis
    }

    /// The game as the text of a RAWVF file.
    pub fn to_rawvf(&self) -> String {
        if self.has_flag_in_mid_press {
            return Self::record_from(&self.start, &self.player, self.actions.clone()).to_rawvf();
        }
        export::Rawvf(self).to_string()
    }
}
