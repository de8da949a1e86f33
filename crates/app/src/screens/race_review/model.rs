//! What a front end draws of a race's review, and what the player can do there.

use parlor_core::Pos;
use parlor_session::Millis;
use parlor_text::Message;
use serde::{Deserialize, Serialize};

use crate::board::{Board, Mark, Tile};

/// The application's screen around a review.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RaceScreenModel {
    /// `None` while the games are being compared, or if they cannot be.
    pub review: Option<RaceReviewModel>,
    /// Why there is no review.
    pub notice: Option<Message>,
    pub viewpoint: Viewpoint,
}

/// The whole review. It needs no application to draw it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RaceReviewModel {
    /// How the race ended.
    pub headline: Message,
    pub racers: [ShownRacer; 2],
    /// The time of the longer game.
    pub length: Millis,
    /// The heading of the places, which says so if there are none.
    pub places_heading: Message,
    /// At most three places, from the costliest.
    pub places: Vec<ShownPlace>,
}

/// One player's game, from its first moment to its last.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownRacer {
    pub name: Message,
    /// The label of this player's side of the graph, such as "Ada ahead".
    pub lead_label: Message,
    /// How the game ended, in a few words.
    pub outcome: Message,
    /// When the game ended.
    pub millis: Millis,
    /// The board before the first frame.
    pub start: Board,
    /// The tiles that the frames name.
    pub palette: Vec<Tile>,
    /// In order of time. The first frame is at 0 and changes no cell.
    pub frames: Vec<Frame>,
}

/// One change to a board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    pub at: Millis,
    /// How much of the board is done after the change, in thousandths.
    pub progress: u16,
    /// Each cell that changed, as its index along the rows, with its tile's place in the palette.
    pub changes: Vec<(usize, usize)>,
    pub hits_mine: bool,
}

/// A place where time changed hands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownPlace {
    /// The racer who lost time here: 0 or 1.
    pub loser: usize,
    /// Who lost how much.
    pub heading: Message,
    /// What the place needed, in a word or two, such as "1-2-1 pattern".
    pub needed: Option<Message>,
    /// What happened, what was needed, and the time that each racer spent.
    pub sentences: Vec<Message>,
    /// The moment at which to show each board: when that racer faced the place.
    pub times: [Millis; 2],
    /// When the loser's delay began and ended.
    pub delay: [Millis; 2],
    /// The top left and the bottom right cell of the place.
    #[cfg_attr(test, ts(type = "[Pos, Pos]"))]
    pub corners: [Pos; 2],
    /// The marks for each board, with each cell as its index along the rows.
    pub marks: [Vec<(usize, Mark)>; 2],
}

/// What the boards show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Viewpoint {
    /// Both games at the same time on their clocks.
    Time(Millis),
    /// Each game at the moment when its player faced the place that has this index.
    Place(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum RaceReviewAction {
    Show(Viewpoint),
}

impl RaceReviewModel {
    /// The place that `viewpoint` is at, if there is such a place.
    pub fn place_at(&self, viewpoint: Viewpoint) -> Option<&ShownPlace> {
        match viewpoint {
            Viewpoint::Place(index) => self.places.get(index),
            Viewpoint::Time(_) => None,
        }
    }

    /// The time on each racer's clock at `viewpoint`.
    pub fn times_at(&self, viewpoint: Viewpoint) -> [Millis; 2] {
        match (viewpoint, self.place_at(viewpoint)) {
            (Viewpoint::Time(time), _) => [time.min(self.length); 2],
            (_, Some(place)) => place.times,
            (_, None) => [self.length; 2],
        }
    }

    /// Both boards at `viewpoint`, with the marks of its place.
    pub fn boards_at(&self, viewpoint: Viewpoint) -> [Board; 2] {
        let times = self.times_at(viewpoint);
        [0, 1].map(|index| {
            let racer = &self.racers[index];
            let mut board = racer.board_at(times[index]);
            if let Some(place) = self.place_at(viewpoint) {
                let marks = place.marks[index].iter();
                board.marks = marks.map(|&(cell, mark)| (racer.cell(cell), mark)).collect();
                board.focus = board.marks.first().map(|&(cell, _)| cell);
            }
            board
        })
    }
}

impl ShownRacer {
    /// How much of the board was done at `time`, in thousandths.
    pub fn progress_at(&self, time: Millis) -> u16 {
        self.frames_until(time).last().map_or(0, |frame| frame.progress)
    }

    fn board_at(&self, time: Millis) -> Board {
        let mut board = self.start.clone();
        for &(cell, tile) in self.frames_until(time).iter().flat_map(|frame| &frame.changes) {
            board.tiles[self.cell(cell)] = self.palette[tile];
        }
        board
    }

    fn frames_until(&self, time: Millis) -> &[Frame] {
        &self.frames[..self.frames.partition_point(|frame| frame.at <= time)]
    }

    fn cell(&self, index: usize) -> Pos {
        let width = self.start.tiles.size().width();
        Pos::new(index / width, index % width)
    }
}
