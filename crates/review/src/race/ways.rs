//! One player's way through a level of Streamline, with all of the game's time charged to the stops
//! on that way.
//!
//! The *way* is the slides that stood at the end. A *stop* is a position on the way. The time on a
//! branch that was later undone is charged to the stop where the branch left the way.

use parlor_core::{Budget, Exhausted, Pos};
use parlor_session::streamline::StreamlineGame;
use parlor_session::{Game, Millis};
use parlor_streamline::{Direction, GameState, solve};

use super::findings::{Finish, Run};
use super::replay::Replay;

/// The most work for all the searches about one unfinished game.
const WORK_PER_GAME: u64 = 50_000_000;

pub(super) struct Way {
    pub run: Run,
    /// From the start. The last stop is the goal, if the player reached it.
    pub stops: Vec<Stop>,
}

#[derive(Clone, Copy)]
pub(super) struct Stop {
    /// Where the snake stands.
    pub cell: Pos,
    /// The slide that leads on. At the end of an unfinished way, this is the solver's slide.
    pub onward: Option<Direction>,
    pub millis: Millis,
    /// When the player first stood here.
    pub reached_at: Millis,
    /// The end of the last moment that was charged to the stop.
    pub left_at: Millis,
    /// The first slide from here that left the way.
    pub wrong_turn: Option<Direction>,
    /// How many slides were taken back on the branches from here.
    pub undos: usize,
}

impl Way {
    pub fn of(start: Replay, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mut end = start.clone();
        for _ in end.by_ref() {
            budget.spend(1)?;
        }
        let (slides, rest) = match end.finish() {
            Finish::Finished => (level(&end).directions().to_vec(), Vec::new()),
            _ => sound_part(level(&end), budget)?,
        };
        let mut stops = stops_along(level(&start).state(), &slides, rest.first().copied());
        let depths = charge(&mut stops, &slides, start);

        // An unfinished way is at least one slide short of the goal, even if the solver gave up.
        let missing = rest.len().max(usize::from(end.finish() != Finish::Finished));
        let whole = (slides.len() + missing).max(1) as f64;
        let progress = depths.iter().map(|&depth| depth as f64 / whole).collect();
        Ok(Self { run: Run { finish: end.finish(), millis: end.clock(), progress }, stops })
    }
}

/// The slides of an unfinished game up to the last position that can still be solved, and a
/// shortest solution from there. Where the solver cannot tell, the slides count as sound.
fn sound_part(
    game: &StreamlineGame,
    budget: &mut Budget,
) -> Result<(Vec<Direction>, Vec<Direction>), Exhausted> {
    let mut state = game.state().clone();
    let mut slides = game.directions().to_vec();
    let rest = budget.attempt(WORK_PER_GAME, |budget| {
        loop {
            if let Some(rest) = solve(&state, budget)? {
                return Ok(rest);
            }
            if slides.pop().is_none() {
                return Ok(Vec::new());
            }
            state.undo(&game.slides()[slides.len()]);
        }
    })?;
    Ok((slides, rest.unwrap_or_default()))
}

fn stops_along(start: &GameState, slides: &[Direction], last: Option<Direction>) -> Vec<Stop> {
    let mut state = start.clone();
    let mut stops = Vec::new();
    for onward in slides.iter().copied().map(Some).chain([last]) {
        stops.push(Stop {
            cell: state.player(),
            onward,
            millis: 0,
            reached_at: 0,
            left_at: 0,
            wrong_turn: None,
            undos: 0,
        });
        if let Some(direction) = onward {
            state.slide(direction);
        }
    }
    stops
}

/// Plays the game again, and charges its time to `stops`. Returns how many of the way's `slides`
/// stood at the start, and after each step.
fn charge(stops: &mut [Stop], slides: &[Direction], mut replay: Replay) -> Vec<usize> {
    let mut depths = vec![0];
    let (mut depth, mut deepest, mut slid, mut from) = (0, 0, 0, 0);
    while let Some(step) = replay.next() {
        let stop = &mut stops[depth];
        stop.spend(from, step.at);
        let standing = level(&replay).directions();
        let was_on_way = slid == depth;
        if standing.len() < slid && was_on_way {
            depth -= 1;
        } else if standing.len() < slid {
            stop.undos += 1;
        } else if was_on_way && standing.last() == slides.get(depth) {
            depth += 1;
        } else if was_on_way {
            stop.wrong_turn = stop.wrong_turn.or(standing.last().copied());
        }
        if depth > deepest {
            deepest = depth;
            stops[depth].reached_at = step.at;
        }
        depths.push(depth);
        (slid, from) = (standing.len(), step.at);
    }
    stops[depth].spend(from, replay.clock());
    depths
}

impl Stop {
    fn spend(&mut self, from: Millis, to: Millis) {
        self.millis += to.saturating_sub(from);
        self.left_at = to;
    }
}

fn level<'a>(replay: &'a Replay) -> &'a StreamlineGame {
    match replay.game() {
        Game::Streamline(level) => level,
        _ => unreachable!("only games of Streamline are brought to this module"),
    }
}
