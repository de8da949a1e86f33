//! When a game was played, in the many ways that programs write it.

use std::fmt;
use std::ops::Range;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use time::{Date, OffsetDateTime};

/// The years 1990 to 2099, in seconds from 1970. Minesweeper is no older, so a time outside them
/// is a field that was left empty or is damaged.
const POSSIBLE: Range<i64> = 631_152_000..4_102_444_800;

/// A date and a time of day, to the second, in UTC or on the player's own clock.
///
/// It is displayed and serialized as RFC 3339, with no offset if it is local.
///
/// ```
/// use parlor_mines::replay::Timestamp;
///
/// let time = Timestamp::from_unix(1_700_000_000).unwrap();
/// assert_eq!(time.to_string(), "2023-11-14T22:13:20Z");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Timestamp {
    seconds: i64,
    is_local: bool,
}

impl Timestamp {
    /// The time `seconds` after the start of 1970 in UTC, if it is in the years 1990 to 2099.
    pub fn from_unix(seconds: u64) -> Option<Self> {
        Self::new(seconds.try_into().ok()?, false)
    }

    /// The seconds since the start of 1970. A local time is taken as UTC, since no file has its zone.
    pub fn unix(self) -> u64 {
        self.seconds.unsigned_abs()
    }

    fn new(seconds: i64, is_local: bool) -> Option<Self> {
        POSSIBLE.contains(&seconds).then_some(Self { seconds, is_local })
    }

    /// The local time with this year, month and day, and this hour, minute and second.
    pub(super) fn local(date: [u32; 3], clock: [u32; 3]) -> Option<Self> {
        let [year, month, day] = date;
        let [month, day, hour, minute, second] =
            [month, day, clock[0], clock[1], clock[2]].map(|field| u8::try_from(field).ok());
        let date = Date::from_calendar_date(year.try_into().ok()?, month?.try_into().ok()?, day?);
        let time = date.ok()?.with_hms(hour?, minute?, second?).ok()?;
        Self::new(time.assume_utc().unix_timestamp(), true)
    }

    /// Reads a count since 1970, a date that starts with its year (`2021-10-16T16:06:24+02:00`) or
    /// Arbiter's form (`17.4.2018.19:45:57:5503`). A date such as `01/02/2024` could be either of
    /// two, and so is none.
    pub(super) fn read(text: &str) -> Option<Self> {
        let text = text.trim();
        if let Ok(count) = text.parse::<u64>() {
            // Seconds, milliseconds or microseconds: at most one of them gives a possible year.
            let mut units = [1, 1000, 1_000_000].into_iter();
            return units.find_map(|per_second| Self::from_unix(count / per_second));
        }
        match text.split_at(zone_start(text)) {
            (local, "") => Self::read_local(local),
            (local, zone) => Self::new(Self::read_local(local)?.seconds - offset(zone)?, false),
        }
    }

    fn read_local(text: &str) -> Option<Self> {
        let fields = text.trim().split(['-', '/', '.', ',', ':', ' ', '\t', 'T', 't']);
        let fields: Vec<u32> = fields.map(|field| field.parse().ok()).collect::<Option<_>>()?;
        let (date, clock) = match fields[..] {
            [year, month, day, ref clock @ ..] if year >= 1000 => ([year, month, day], clock),
            [day, month, year, ref clock @ ..] if !text.contains(['-', '/']) => {
                ([year, month, day], clock)
            }
            _ => return None,
        };
        // The seconds or the whole time of day may be missing. A fraction of a second is dropped.
        Self::local(date, std::array::from_fn(|index| clock.get(index).copied().unwrap_or(0)))
    }
}

/// Where the zone begins that follows the time of day, or the end of `text` if it has none.
fn zone_start(text: &str) -> usize {
    let clock = text.find(':').unwrap_or(text.len());
    text[clock..].find(['Z', 'z', 'U', '+', '-']).map_or(text.len(), |distance| clock + distance)
}

/// The seconds by which a zone such as `Z`, `+02:00` or `-0530` is ahead of UTC.
fn offset(zone: &str) -> Option<i64> {
    if matches!(zone, "Z" | "z" | "UTC") {
        return Some(0);
    }
    let digits = zone.replace(':', "");
    let number = digits.parse::<i64>().ok().filter(|_| digits.len() == "+0000".len())?;
    let (hours, minutes) = (number / 100, number % 100);
    (hours.abs() < 24 && minutes.abs() < 60).then_some(3600 * hours + 60 * minutes)
}

impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let time = OffsetDateTime::from_unix_timestamp(self.seconds).map_err(|_| fmt::Error)?;
        let (hour, minute, second) = time.to_hms();
        let zone = if self.is_local { "" } else { "Z" };
        write!(f, "{}T{hour:02}:{minute:02}:{second:02}{zone}", time.date())
    }
}

impl Serialize for Timestamp {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Timestamp {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(&String::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("expected a time such as 2023-11-14T22:13:20Z"))
    }
}
