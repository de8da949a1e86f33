//! The options as a host asks for them, and their check.

use std::ops::RangeInclusive;

use parlor_mines::Grade;
use parlor_session::{InvalidOptions, Kind, line};
use serde::Deserialize;
use serde::de::value::{self, StrDeserializer};

use super::{DuelOptions, GameOptions, Goal, Options, RaceTiming};
use crate::Seconds;

const TWO_HOURS: u32 = 2 * 60 * 60;
const TWO_WEEKS: u32 = 14 * 24 * 60 * 60;

/// The body of `POST /api/rooms`. Times are in seconds.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct RoomRequest {
    game: RoomGame,
    wins: Option<u32>,
    countdown: Option<f64>,
    level: Option<String>,
    #[cfg_attr(test, ts(optional, type = r#""easy" | "medium" | "hard""#))]
    grade: Option<Grade>,
    penalty: Option<f64>,
    goal: Option<Goal>,
    time_limit: Option<f64>,
    open_for: Option<f64>,
    size: Option<usize>,
    in_a_row: Option<usize>,
    clock: Option<f64>,
    increment: Option<f64>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum RoomGame {
    Mines,
    Streamline,
    Tictactoe,
    Mashup,
}

/// Why no room can have some options.
#[derive(Clone, Debug, PartialEq)]
pub enum InvalidRequest {
    OutOfRange {
        option: &'static str,
        allowed: RangeInclusive<u32>,
        given: f64,
    },
    /// The game has no such level. The text is serde's, and lists the levels.
    UnknownLevel(String),
    /// The option belongs to another game than this one.
    ForeignOption {
        option: &'static str,
        game: Kind,
    },
    /// Tic-tac-toe or Mashup cannot be played on such a board.
    Board(InvalidOptions),
}

impl RoomRequest {
    /// The options that are asked for, with defaults for those that are left out.
    pub fn check(mut self) -> Result<Options, InvalidRequest> {
        // Each game takes its own options out of the request, so any that are left are foreign.
        let game = match self.game {
            RoomGame::Mines => GameOptions::Mines {
                level: self.take_level()?,
                grade: self.grade.take(),
                penalty: seconds("penalty", self.penalty.take().unwrap_or(5.0), 0..=300)?,
                timing: self.take_timing()?,
            },
            RoomGame::Streamline => GameOptions::Streamline {
                level: self.take_level()?,
                goal: self.goal.take().unwrap_or_default(),
                timing: self.take_timing()?,
            },
            RoomGame::Tictactoe => GameOptions::Tictactoe(self.take_duel(Kind::Tictactoe)?),
            RoomGame::Mashup => GameOptions::Mashup(self.take_duel(Kind::Mashup)?),
        };
        if let Some(option) = self.option_left() {
            return Err(InvalidRequest::ForeignOption { option, game: game.kind() });
        }
        let wins = self.wins.unwrap_or(2);
        check_range("wins", wins.into(), 1..=99)?;
        let countdown = seconds("countdown", self.countdown.unwrap_or(3.0), 0..=60)?;
        Ok(Options { game, wins, countdown })
    }

    fn take_level<L: Default + for<'a> Deserialize<'a>>(&mut self) -> Result<L, InvalidRequest> {
        let Some(name) = self.level.take() else { return Ok(L::default()) };
        L::deserialize(StrDeserializer::<value::Error>::new(&name))
            .map_err(|error| InvalidRequest::UnknownLevel(error.to_string()))
    }

    fn take_timing(&mut self) -> Result<RaceTiming, InvalidRequest> {
        let time_limit = self.time_limit.take().unwrap_or(900.0);
        let open_for = self.open_for.take().map(|time| seconds("open_for", time, 1..=TWO_WEEKS));
        Ok(RaceTiming {
            time_limit: seconds("time_limit", time_limit, 1..=TWO_HOURS)?,
            open_for: open_for.transpose()?,
        })
    }

    fn take_duel(&mut self, kind: Kind) -> Result<DuelOptions, InvalidRequest> {
        let round = line::Options::new(kind, self.size.take(), self.in_a_row.take());
        let (size, in_a_row) = (round.size, round.in_a_row);
        parlor_session::Options::line(kind, round).check().map_err(InvalidRequest::Board)?;
        Ok(DuelOptions {
            size,
            in_a_row,
            clock: seconds("clock", self.clock.take().unwrap_or(120.0), 1..=TWO_HOURS)?,
            increment: seconds("increment", self.increment.take().unwrap_or(2.0), 0..=300)?,
        })
    }

    /// The name of an option that only some games have, and that is still in the request.
    fn option_left(&self) -> Option<&'static str> {
        let options = [
            ("level", self.level.is_some()),
            ("grade", self.grade.is_some()),
            ("penalty", self.penalty.is_some()),
            ("goal", self.goal.is_some()),
            ("time_limit", self.time_limit.is_some()),
            ("open_for", self.open_for.is_some()),
            ("size", self.size.is_some()),
            ("in_a_row", self.in_a_row.is_some()),
            ("clock", self.clock.is_some()),
            ("increment", self.increment.is_some()),
        ];
        options.into_iter().find(|&(_, is_left)| is_left).map(|(name, _)| name)
    }
}

fn seconds(
    option: &'static str,
    given: f64,
    allowed: RangeInclusive<u32>,
) -> Result<Seconds, InvalidRequest> {
    check_range(option, given, allowed)?;
    Ok(given.into())
}

fn check_range(
    option: &'static str,
    given: f64,
    allowed: RangeInclusive<u32>,
) -> Result<(), InvalidRequest> {
    if (f64::from(*allowed.start())..=f64::from(*allowed.end())).contains(&given) {
        Ok(())
    } else {
        Err(InvalidRequest::OutOfRange { option, allowed, given })
    }
}
