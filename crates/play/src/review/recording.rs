//! A game to review, from a file or from a table.

use anyhow::{Context, Result, bail, ensure};
use parlor_core::Budget;
use parlor_core::text::printable;
use parlor_mines::coach::Review;
use parlor_mines::replay::{Action, Pointer, Replay};
use parlor_mines::{Rules, Status};
use serde::{Deserialize, Serialize};

use super::course::Course;
use super::trail;
use crate::games::mines::{self, Imported, Mines, Source};
use crate::games::{Game as _, Seed, Setup};
use crate::log::{Event, Sample};
use crate::table::Table;
use crate::wording::{counted, sentence};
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
    pub(super) caveats: Vec<String>,
    /// Whether the program that it was played in moved mines, so that no guess was left to chance.
    pub(super) mines_move: bool,
    pub(super) pointer: Vec<Sample>,
    /// The length of its whole path, in cells, if it was recorded.
    pub(super) path: Option<f32>,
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

impl Clicks {
    pub(super) fn total(self) -> usize {
        self.left + self.right + self.double
    }
}

impl Recording {
    /// Each game of a replay file. There is at least one, or an error.
    pub fn all_in<'a>(
        bytes: &'a [u8],
        extension: Option<&str>,
    ) -> impl Iterator<Item = Result<Self>> + use<'a> {
        Replay::read_all(bytes, extension).map(|replay| Ok(Self::of_replay(replay?)))
    }

    /// The first game of a replay file. It says so if there are more.
    pub(crate) fn first_in(bytes: &[u8], extension: Option<&str>) -> Result<Self> {
        let mut games = Self::all_in(bytes, extension);
        let mut first = games.next().context("there is no game in it")??;
        if let more @ 1.. = games.count() {
            first.caveats.push(format!(
                "This is the first of {} games in the file. Import it to review the others.",
                more + 1
            ));
        }
        Ok(first)
    }

    fn of_replay(replay: Replay) -> Self {
        let (clicks, actions) = (replay.clicks(), replay.actions().iter());
        let pointer = Vec::from_iter(replay.pointer());
        Self {
            start: mines::Options::given(Rules::Classic, replay.start()),
            moves: actions.map(|action| (action.millis(), action.click().into())).collect(),
            millis: replay.millis(),
            clicks: Clicks { left: clicks.left(), right: clicks.right(), double: clicks.double() },
            player: printable(replay.player()),
            caveats: replay.warnings().iter().map(sentence).collect(),
            mines_move: replay.mines_move(),
            pointer: trail::thinned(pointer.iter().copied()),
            path: pointer.first().map(|_| trail::length(pointer.iter().map(Pointer::point))),
            replay: Some(replay),
        }
    }

    /// What was odd about the file, though it could be read.
    pub fn warnings(&self) -> &[String] {
        self.replay.as_ref().map_or(&[], Replay::warnings)
    }

    /// A table at which this game was played, to end at the time `end`. If it was left unfinished,
    /// it was given up.
    pub(crate) fn to_table(&self, end: Millis) -> Result<Table> {
        let game = self.start.game()?;
        ensure!(game.status() == Status::Playing, "it is over before its first click");
        let Self { millis, clicks, mines_move, path, .. } = *self;
        let imported = Imported {
            board: game.board().to_string(),
            player: self.player.clone(),
            millis,
            clicks,
            mines_move,
            path,
        };
        let options = Options::mines(Rules::Classic, Source::Imported(imported.into()));
        let is_open = game.position().cells().values().any(|cell| !cell.is_covered());
        let start = is_open.then_some((0, Event::Start));
        let pointer = (!self.pointer.is_empty()).then(|| (0, Event::Pointer(self.pointer.clone())));
        let moves = self.moves.iter().map(|&(at, played)| (at, Event::Play(played)));
        let mut table = Table::new(Setup { options, seed: Seed::new(None, 0) })?;
        let begin = end.saturating_sub(millis);
        for (at, event) in start.into_iter().chain(pointer).chain(moves) {
            // A wasted click is refused, and logged all the same.
            let _ = table.apply(event, begin + at);
        }
        table.pause(begin + millis);
        table.give_up(begin + millis);
        ensure!(table.result().is_some(), "no cell is uncovered in it");
        Ok(table)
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
        let (player, caveats) = (String::new(), Vec::from_iter(caveat));
        let (pointer, mines_move, replay) = (trace.pointer, false, None);
        let path =
            pointer.first().map(|_| trail::length(pointer.iter().map(|at| at.pointer().point())));
        let mut game = Self {
            start,
            moves,
            millis,
            clicks,
            player,
            caveats,
            mines_move,
            pointer,
            path,
            replay,
        };
        if let Source::Imported(imported) = &options.source {
            (game.clicks, game.mines_move, game.path) =
                (imported.clicks, imported.mines_move, imported.path);
            game.player.clone_from(&imported.player);
            let caveat = "Mines moved during play, so risks and luck do not apply.";
            game.caveats.extend(game.mines_move.then(|| caveat.to_owned()));
        }
        Ok(game)
    }

    pub fn to_rawvf(&self) -> Result<String> {
        if let Some(replay) = &self.replay {
            return Ok(replay.to_rawvf());
        }
        let start = self.start.game()?;
        ensure!(
            start.rules() != Rules::Strict,
            "a game under strict rules cannot be exported: in a RAWVF replay, zeros spread"
        );
        let replay = Replay::record_from(start.board(), &self.player, self.actions());
        Ok(replay.with_pointer(self.pointer.iter().map(|sample| sample.pointer())).to_rawvf())
    }

    pub(super) fn judge(&self, budget: &mut Budget) -> Result<Review> {
        Ok(Review::of_game(self.start.game()?, &self.actions(), budget)?)
    }

    pub(super) fn course(&self) -> Result<Course> {
        Ok(Course::of(self.start.game()?, &self.actions()))
    }

    fn actions(&self) -> Vec<Action> {
        let action = |&(at, played): &(Millis, Move)| Some(Action::new(at, played.click()?));
        self.moves.iter().filter_map(action).collect()
    }
}
