//! Which past games the history lists, and how its address says so.
//!
//! The address has a `key=value` part for each choice that is not the default, as in
//! `/progress/games/result=won/board=9x9,10,modern/until=2026-01-31+01:00/sort=time-up/page=2`.

use std::fmt;

use parlor_history::{Column, Sort, SortDirection, Variant};
use parlor_mines::Level;
use parlor_session::{Kind, Millis};
use parlor_text::Date;
use serde::{Deserialize, Serialize};

use crate::link;

const MILLIS_PER_MINUTE: i64 = 60 * 1000;

/// The length of a date that is written as `2026-01-31`.
const DATE_LENGTH: usize = 10;

const RESULT_NAMES: [(ResultChoice, &str); 5] = [
    (ResultChoice::All, "all"),
    (ResultChoice::Won, "won"),
    (ResultChoice::Lost, "lost"),
    (ResultChoice::UnassistedWins, "won-unassisted"),
    (ResultChoice::Drawn, "drawn"),
];

const COLUMN_NAMES: [(Column, &str); 4] = [
    (Column::Date, "date"),
    (Column::Time, "time"),
    (Column::Speed, "speed"),
    (Column::Efficiency, "efficiency"),
];

const DIRECTION_NAMES: [(SortDirection, &str); 2] =
    [(SortDirection::Ascending, "up"), (SortDirection::Descending, "down")];

/// One page of the past games. The default is the latest games of every kind.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HistoryFilter {
    pub results: ResultChoice,
    pub boards: BoardChoice,
    /// Whether to leave out other people's replays.
    pub only_own: bool,
    /// The first day whose games are listed.
    pub from: Option<LocalDay>,
    /// The last day whose games are listed.
    pub until: Option<LocalDay>,
    pub sort: Sort,
    /// Counted from 0.
    pub page: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ResultChoice {
    #[default]
    All,
    Won,
    Lost,
    /// The wins that can set a record.
    UnassistedWins,
    Drawn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum BoardChoice {
    #[default]
    All,
    /// Every board of one game.
    Game(Kind),
    Mines(Variant),
    /// A board of Mines by its place among the boards that have been played, counted from 1. Only
    /// the store knows which board that is, so the history looks the board up as it opens.
    #[serde(skip)]
    Numbered(usize),
}

/// A day in the player's time zone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LocalDay {
    pub date: Date,
    /// How far the player's clocks are ahead of UTC. Clocks may change during a day, so this is the
    /// offset at the midnight that matters: the start of a first day, or the end of a last day.
    pub offset_minutes: i16,
}

impl HistoryFilter {
    /// The order that puts the shortest times first.
    pub const FASTEST_FIRST: Sort =
        Sort { column: Column::Time, direction: SortDirection::Ascending };

    /// The wins that can hold the user's record at a variant of Mines, with the best time on top.
    pub fn best_times(variant: Variant) -> Self {
        Self {
            results: ResultChoice::UnassistedWins,
            boards: BoardChoice::Mines(variant),
            // Only a list of imported games can hold other people's games.
            only_own: variant.imported,
            sort: Self::FASTEST_FIRST,
            ..Self::default()
        }
    }

    /// Reads the parts of an address that follow `progress/games`.
    pub(super) fn read(parts: &[&str]) -> Option<Self> {
        if let [results, board, until, page] = *parts
            && !results.contains('=')
        {
            return Self::read_positional(results, board, until, page);
        }
        let mut filter = Self::default();
        for part in parts {
            match part.split_once('=')? {
                ("result", name) => filter.results = named(&RESULT_NAMES, name)?,
                ("game", name) => filter.boards = BoardChoice::Game(link::named(name)?),
                ("board", board) => filter.boards = read_board(board)?,
                ("player", "me") => filter.only_own = true,
                ("from", day) => filter.from = Some(LocalDay::read(day)?),
                ("until", day) => filter.until = Some(LocalDay::read(day)?),
                ("sort", sort) => filter.sort = read_sort(sort)?,
                ("page", number) => filter.page = number.parse::<u32>().ok()?.checked_sub(1)?,
                _ => return None,
            }
        }
        Some(filter)
    }

    /// Reads an address such as `won/2/2026-01-31/0`, which players may have bookmarked. Such an
    /// address lists only Mines. Board 0 is every board, `today` sets no last day, and pages are
    /// counted from 0.
    fn read_positional(results: &str, board: &str, until: &str, page: &str) -> Option<Self> {
        let mut filter = Self {
            boards: match board.parse().ok()? {
                0 => BoardChoice::Game(Kind::Mines),
                number => BoardChoice::Numbered(number),
            },
            until: Date::parse(until).map(LocalDay::utc),
            page: page.parse().ok()?,
            ..Self::default()
        };
        if results == "fastest" {
            filter.results = ResultChoice::UnassistedWins;
            filter.sort = Self::FASTEST_FIRST;
        } else {
            filter.results = named(&RESULT_NAMES, results)?;
        }
        Some(filter)
    }

    /// The parts of the address that follow `progress/games`, each after a slash.
    pub fn parts(&self) -> String {
        let mut parts = String::new();
        if self.results != ResultChoice::All {
            parts += &format!("/result={}", name_of(&RESULT_NAMES, self.results));
        }
        match self.boards {
            BoardChoice::All => {}
            BoardChoice::Game(kind) => parts += &format!("/game={}", link::game_name(kind)),
            BoardChoice::Mines(variant) => parts += &format!("/board={}", write_variant(variant)),
            BoardChoice::Numbered(number) => parts += &format!("/board={number}"),
        }
        if self.only_own {
            parts += "/player=me";
        }
        if let Some(day) = self.from {
            parts += &format!("/from={day}");
        }
        if let Some(day) = self.until {
            parts += &format!("/until={day}");
        }
        if self.sort != Sort::default() {
            let column = name_of(&COLUMN_NAMES, self.sort.column);
            let direction = name_of(&DIRECTION_NAMES, self.sort.direction);
            parts += &format!("/sort={column}-{direction}");
        }
        if self.page > 0 {
            parts += &format!("/page={}", self.page.saturating_add(1));
        }
        parts
    }
}

fn named<T: Copy>(names: &[(T, &str)], wanted: &str) -> Option<T> {
    names.iter().find(|(_, name)| *name == wanted).map(|&(value, _)| value)
}

fn name_of<T: PartialEq>(names: &[(T, &'static str)], wanted: T) -> &'static str {
    let (_, name) = names.iter().find(|(value, _)| *value == wanted).expect("every value is named");
    name
}

fn read_sort(text: &str) -> Option<Sort> {
    let (column, direction) = text.split_once('-')?;
    Some(Sort {
        column: named(&COLUMN_NAMES, column)?,
        direction: named(&DIRECTION_NAMES, direction)?,
    })
}

fn read_board(text: &str) -> Option<BoardChoice> {
    if let Ok(number) = text.parse() {
        return Some(BoardChoice::Numbered(number));
    }
    let mut words = text.split(',');
    let size = words.next()?.parse().ok()?;
    let mines = words.next()?.parse().ok()?;
    let mut variant = Variant {
        level: Level::new(size, mines).ok()?,
        rules: link::named(words.next()?)?,
        no_guess: false,
        daily: false,
        imported: false,
        room: false,
    };
    for word in words {
        match word {
            "no-guess" => variant.no_guess = true,
            "daily" => variant.daily = true,
            "imported" => variant.imported = true,
            "room" => variant.room = true,
            _ => return None,
        }
    }
    Some(BoardChoice::Mines(variant))
}

fn write_variant(variant: Variant) -> String {
    let Variant { level, rules, no_guess, daily, imported, room } = variant;
    let mut text = format!("{},{},{rules}", level.size(), level.mines());
    let words =
        [(no_guess, ",no-guess"), (daily, ",daily"), (imported, ",imported"), (room, ",room")];
    for (applies, word) in words {
        if applies {
            text += word;
        }
    }
    text
}

impl LocalDay {
    pub fn utc(date: Date) -> Self {
        Self { date, offset_minutes: 0 }
    }

    /// The first moment of the day.
    pub(crate) fn start(self) -> Millis {
        self.date.start().saturating_add_signed(-self.offset_millis())
    }

    /// The first moment of the next day.
    pub(crate) fn end(self) -> Millis {
        self.date.end().saturating_add_signed(-self.offset_millis())
    }

    fn offset_millis(self) -> i64 {
        i64::from(self.offset_minutes) * MILLIS_PER_MINUTE
    }

    /// Reads `2026-01-31`, which is a UTC day, or a day with its offset, as in `2026-01-31-05:00`.
    fn read(text: &str) -> Option<Self> {
        let (date, offset) = text.split_at_checked(DATE_LENGTH)?;
        let date = Date::parse(date)?;
        if offset.is_empty() {
            return Some(Self::utc(date));
        }
        let (hours, minutes) = offset.strip_prefix(['+', '-'])?.split_once(':')?;
        let hours = i16::from(hours.parse::<u8>().ok()?);
        let minutes = i16::from(minutes.parse::<u8>().ok()?);
        let sign = if offset.starts_with('-') { -1 } else { 1 };
        Some(Self { date, offset_minutes: sign * (60 * hours + minutes) })
    }
}

impl fmt::Display for LocalDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.offset_minutes == 0 {
            return self.date.fmt(f);
        }
        let sign = if self.offset_minutes < 0 { '-' } else { '+' };
        let minutes = self.offset_minutes.unsigned_abs();
        write!(f, "{}{sign}{:02}:{:02}", self.date, minutes / 60, minutes % 60)
    }
}
