//! A game to review, from a file or from a table.

use anyhow::{Context, Result, bail, ensure};
use parlor_core::Budget;
use parlor_core::text::printable;
use parlor_mines::coach::Review;
use parlor_mines::replay::{Action, Replay};
use parlor_mines::{Board, Rules};
use serde::{Deserialize, Serialize};

use crate::games::Game as _;
use crate::games::mines::{self, Mines};
use crate::table::Table;
use crate::wording::counted;
use crate::{Millis, Move, Options};

#[derive(Clone, Serialize, Deserialize)]
pub struct Recording {
    /// The game before its first move.
    pub(super) start: mines::Options,
    moves: Vec<(Millis, Move)>,
    pub(super) millis: Millis,
    pub(super) clicks: Clicks,
    pub(super) player: String,
    /// What a reader must know in order to trust the review.
    pub(super) caveat: Option<String>,
    /// The file's own replay, which has its mouse events. Only an export needs it.
    #[serde(skip)]
    replay: Option<Replay>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clicks {
    pub left: usize,
    pub right: usize,
    pub double: usize,
}

impl Recording {
    pub fn of_file(bytes: &[u8], extension: Option<&str>) -> Result<Self> {
        let replay = Replay::read(bytes, extension)?;
        let (clicks, actions) = (replay.clicks(), replay.actions().iter());
        Ok(Self {
            start: mines::Options::given(Rules::Classic, &replay.layout().into()),
            moves: actions.map(|action| (action.millis(), action.click().into())).collect(),
            millis: replay.millis(),
            clicks: Clicks { left: clicks.left(), right: clicks.right(), double: clicks.double() },
            player: printable(replay.player()),
            caveat: None,
            replay: Some(replay),
        })
    }

    /// The game up to its first ending. Before that, a review would give the mines away.
    pub(crate) fn of_table(table: &Table) -> Result<Self> {
        let Options::Mines(options) = &table.setup().options else {
            bail!("only Mines games can be reviewed")
        };
        let result = table.result().context("a game can be reviewed once it is over")?;
        let (trace, mut start) = (table.trace()?, Mines::new(options.clone())?);
        trace.first_chance.iter().try_for_each(|mines| start.accept(mines).map(drop))?;
        let mut clicks = Clicks::default();
        for played in trace.tried {
            match played {
                Move::Open(_) => clicks.left += 1,
                Move::Chord(_) => clicks.double += 1,
                _ => clicks.right += 1,
            }
        }
        let caveat = match trace.undone {
            0 => trace.assist.map(|assist| format!("The game was assisted ({assist}).")),
            undone => Some(format!(
                "This leaves out {} taken back, so the player may have known more than the board \
                 shows.",
                counted(undone, "move")
            )),
        };
        let start = mines::Options::given(options.rules, start.game.board());
        let (moves, millis) = (trace.line, result.elapsed);
        Ok(Self { start, moves, millis, clicks, player: String::new(), caveat, replay: None })
    }

    pub fn to_rawvf(&self) -> Result<String> {
        if let Some(replay) = &self.replay {
            return Ok(replay.to_rawvf());
        }
        let start = self.start.game()?;
        let layout = start.board().layout();
        ensure!(
            start.rules() != Rules::Strict,
            "a game under strict rules cannot be exported: in a RAWVF replay, zeros spread"
        );
        ensure!(
            *start.board() == Board::from(&layout),
            "a game that began with cells uncovered or flagged cannot be exported: a RAWVF replay \
             begins on a blank board"
        );
        Ok(Replay::record(layout, &self.player, self.actions()).to_rawvf())
    }

    pub(super) fn judge(&self, budget: &mut Budget) -> Result<Review> {
        Ok(Review::of_game(self.start.game()?, &self.actions(), budget)?)
    }

    fn actions(&self) -> Vec<Action> {
        let action = |&(at, played): &(Millis, Move)| Some(Action::new(at, played.click()?));
        self.moves.iter().filter_map(action).collect()
    }
}
