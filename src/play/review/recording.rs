//! A game to review, from a file or from a table.

use anyhow::{Context, Result, bail, ensure};
use parlor_core::text::printable;
use parlor_mines::coach::Review;
use parlor_mines::formats::GameId;
use parlor_mines::replay::{Action, Replay};
use parlor_mines::{Board, Click, Game, Rules};
use serde::Serialize;

use super::Report;
use crate::play::mines::Source;
use crate::play::wording::counted;
use crate::play::{Archive, GameKey, Millis, Move, Options, Search, Table};

pub struct Recording {
    pub(super) start: Game,
    pub(super) actions: Vec<Action>,
    pub(super) millis: Millis,
    pub(super) clicks: Clicks,
    pub(super) player: String,
    /// What a reader must know in order to trust the review.
    pub(super) caveats: Vec<String>,
    /// The file's own replay, which has its mouse events.
    replay: Option<Replay>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Clicks {
    pub left: usize,
    pub right: usize,
    pub double: usize,
}

impl Recording {
    pub fn of_file(bytes: &[u8], extension: Option<&str>) -> Result<Self> {
        let replay = Replay::read(bytes, extension)?;
        let clicks = replay.clicks();
        Ok(Self {
            start: Game::from_board(replay.layout().into(), Rules::Classic),
            actions: replay.actions().to_vec(),
            millis: replay.millis(),
            clicks: Clicks { left: clicks.left(), right: clicks.right(), double: clicks.double() },
            player: printable(replay.player()),
            caveats: Vec::new(),
            replay: Some(replay),
        })
    }

    pub fn of_stored(archive: &Archive, key: GameKey) -> Result<Self> {
        Self::of_table(&archive.load(key)?)
    }

    /// The game up to its first ending. Before that, a review would give the mines away.
    pub fn of_table(table: &Table) -> Result<Self> {
        let Options::Mines(options) = &table.setup().options else {
            bail!("only Mines games can be reviewed")
        };
        let verdict = table.verdict().context("a game can be reviewed once it is over")?;
        let trace = table.trace()?;
        let mut start = match &options.source {
            Source::Id(id) => id.parse::<GameId>()?.game(options.rules),
            Source::Board(text) => Game::from_board(text.parse()?, options.rules),
            _ => {
                let layout = trace.mines.as_ref().context("the game has no mines yet")?;
                Game::from_board(layout.into(), options.rules)
            }
        };
        let size = start.level().size();
        if matches!(options.source, Source::Daily { .. }) {
            start.uncover(size.centre());
        }
        let on_board = |played: Move| played.click().filter(|click| size.contains(click.pos()));
        let mut clicks = Clicks::default();
        for click in trace.tried.iter().copied().filter_map(on_board) {
            match click {
                Click::Open(_) => clicks.left += 1,
                Click::Flag(_) => clicks.right += 1,
                Click::Chord(_) => clicks.double += 1,
            }
        }
        let action = |&(at, played): &(Millis, Move)| Some(Action::new(at, on_board(played)?));
        let mut caveats = Vec::new();
        if trace.undone > 0 {
            caveats.push(format!(
                "This leaves out {} taken back, so the player may have known more than the board \
                 shows.",
                counted(trace.undone, "move")
            ));
        } else if let Some(assist) = trace.assist {
            caveats.push(format!("The game was assisted ({}).", assist.name()));
        }
        Ok(Self {
            start,
            actions: trace.line.iter().filter_map(action).collect(),
            millis: verdict.elapsed,
            clicks,
            player: String::new(),
            caveats,
            replay: None,
        })
    }

    pub fn to_rawvf(&self) -> Result<String> {
        if let Some(replay) = &self.replay {
            return Ok(replay.to_rawvf());
        }
        let layout = self.start.board().layout();
        ensure!(
            self.start.rules() != Rules::Strict,
            "a game under strict rules cannot be exported: in a RAWVF replay, zeros spread"
        );
        ensure!(
            *self.start.board() == Board::from(&layout),
            "a game that began with cells uncovered or flagged cannot be exported: a RAWVF replay \
             begins on a blank board"
        );
        Ok(Replay::record(layout, &self.player, self.actions.iter().copied()).to_rawvf())
    }

    pub fn review(self) -> Search<Report> {
        Search::new(move |budget| {
            let review = Review::of_game(self.start.clone(), &self.actions, budget)?;
            Ok(Report::new(self, review))
        })
    }
}
