//! The part of a review that needs no search, and so is there at once.

use parlor_mines::{Cell, Click, Game, Layout, Level, Rules, Status};
use parlor_session::{Millis, Options, Sample, mines};
use serde::{Deserialize, Serialize};

use crate::caveat::Caveat;
use crate::figures::Figures;
use crate::playthrough::Playthrough;
use crate::recording::Recording;
use crate::recording::TimedMove;
use crate::sketch::Sketch;
use crate::solution::Solution;
use crate::start::Start;

/// How long each click of a solution takes in a playback, once the player's clicks are over.
const TIME_PER_SOLUTION_CLICK: Millis = 300;

/// A game's figures, and its board at each step.
///
/// Each step shows the board just before a click that changed the board. One more step, the
/// [last](Self::last_step), has no click and shows how the game was left.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outline {
    start: Start,
    steps: Vec<TimedMove>,
    /// The player's name, which is safe to print. It is empty if the game has no name.
    pub player: String,
    /// The time, the clicks and the 3BV, as the game's end screen has them.
    pub pace: mines::Pace,
    pub figures: Figures,
    pub caveats: Vec<Caveat>,
    /// Whether the program that the game was played in moved mines.
    pub mines_move: bool,
    /// Where the pointer went. It is empty if the pointer was not recorded.
    pub pointer: Vec<Sample>,
}

/// What the click of a step did. This says nothing of whether the click was safe: a step is known
/// to be safe only once a [`Report`](crate::Report) has no moment for the step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum StepKind {
    /// The click opened a cell while no number was showing.
    FirstClick,
    Open,
    Chord,
    Flag,
    /// The click put a flag on a cell with no mine. No flag is called wrong if the mines moved,
    /// since only their last places are known.
    WrongFlag,
    /// The click took a flag off.
    Unflag,
}

impl Recording {
    /// The part of the review that needs no search.
    pub fn outline(&self) -> Outline {
        Outline::of(self, &self.play_through())
    }
}

impl Outline {
    pub(crate) fn of(recording: &Recording, playthrough: &Playthrough) -> Self {
        let steps =
            playthrough.steps().map(|step| TimedMove { at: step.at, played: step.click.into() });
        Self {
            start: recording.start.clone(),
            steps: steps.collect(),
            player: recording.player.clone(),
            pace: recording.pace(playthrough),
            figures: Figures::of(recording, playthrough),
            caveats: recording.caveats.clone(),
            mines_move: recording.mines_move,
            pointer: recording.pointer.clone(),
        }
    }

    pub fn level(&self) -> Level {
        self.start.board.layout().level()
    }

    /// Whether some cell was uncovered before the player's first click.
    pub fn is_partly_open(&self) -> bool {
        self.start.is_partly_open()
    }

    /// The step that shows how the game was left. It equals the number of steps with a click.
    pub fn last_step(&self) -> usize {
        self.steps.len()
    }

    /// The click of `step`, or `None` from the last step on.
    pub fn click(&self, step: usize) -> Option<Click> {
        self.steps.get(step)?.played.click()
    }

    /// What the click of `step` did, or `None` from the last step on.
    pub fn step_kind(&self, step: usize) -> Option<StepKind> {
        let click = self.click(step)?;
        let game = self.game_before(step);
        let cells = game.board().cells();
        let shows_a_number = cells.values().any(|cell| matches!(cell, Cell::Adjacent(_)));
        Some(match click {
            Click::Flag(pos) if cells[pos].is_flagged() => StepKind::Unflag,
            Click::Flag(pos) if self.mines_move || cells[pos].is_mine() => StepKind::Flag,
            Click::Flag(_) => StepKind::WrongFlag,
            Click::Chord(_) => StepKind::Chord,
            Click::Open(_) if shows_a_number => StepKind::Open,
            Click::Open(_) => StepKind::FirstClick,
        })
    }

    /// The time on the game's clock at which `step` ends. The last step ends with the game.
    pub fn time_of(&self, step: usize) -> Millis {
        self.steps.get(step).map_or(self.pace.elapsed, |step| step.at)
    }

    /// The time at which each step of a playback ends. If a `solution` is played beside the game
    /// and has more clicks than the game, there are times past the last step.
    pub fn times(&self, solution: Option<&Solution>) -> Vec<Millis> {
        let mut times: Vec<Millis> = self.steps.iter().map(|step| step.at).collect();
        let mut time = self.pace.elapsed;
        times.push(time);
        for _ in self.last_step()..solution.map_or(0, Solution::click_count) {
            time = time.saturating_add(TIME_PER_SOLUTION_CLICK);
            times.push(time);
        }
        times
    }

    /// The percentage of the safe cells that is uncovered before each step, up to the last step.
    pub fn percents_uncovered(&self) -> Vec<u8> {
        let mut game = self.start.game();
        let level = self.level();
        let safe_cells = level.size().width() * level.size().height() - level.mines();
        let is_number = |game: &Game, cell| matches!(game.board().cells()[cell], Cell::Adjacent(_));
        let mut uncovered = level.size().places().filter(|&cell| is_number(&game, cell)).count();
        let mut counts = vec![uncovered];
        for click in self.steps.iter().filter_map(|step| step.played.click()) {
            let changed = game.click(click);
            uncovered += changed.into_iter().filter(|&cell| is_number(&game, cell)).count();
            counts.push(uncovered);
        }
        counts.into_iter().map(|count| (100 * count / safe_cells.max(1)) as u8).collect()
    }

    /// The game just before the click of `step`. From the last step on, it is the [end](Self::end).
    pub fn game_before(&self, step: usize) -> Game {
        let mut game = self.start.game();
        for click in self.steps.iter().take(step).filter_map(|step| step.played.click()) {
            game.click(click);
        }
        game
    }

    /// The game as it was left. Its status is still `Playing` if the player gave up.
    pub fn end(&self) -> Game {
        self.game_before(self.last_step())
    }

    /// The mines to find a [`Solution`] for. Strict rules have no chords, and so give `None`.
    pub fn to_solve(&self) -> Option<Layout> {
        (self.start.rules != Rules::Strict).then(|| self.start.board.layout())
    }

    /// The options of a game that goes on from `step`, or from just before the last click if the
    /// game is over at `step`. Such a game counts as assisted, since its board is known.
    pub fn play_on(&self, step: usize) -> Options {
        let game = self.unfinished_game_at(step);
        Options::Mines(mines::Options::given(game.rules(), game.board()))
    }

    /// What the player sees of the game that [`play_on`](Self::play_on) gives.
    pub fn sketch(&self, step: usize) -> Sketch {
        self.unfinished_game_at(step).position().into()
    }

    fn unfinished_game_at(&self, step: usize) -> Game {
        let mut game = self.game_before(step);
        if game.status() != Status::Playing {
            game.undo();
        }
        game
    }
}
