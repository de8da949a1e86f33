//! A finished game's events in a few bytes.
//!
//! Nearly all of a log is times and pointer samples, each close to the one before. They are kept as
//! differences, with like beside like, which deflate then packs well. Every other event keeps its
//! JSON, so a new kind of event changes nothing here, and one that cannot be read is not lost.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::{Deserialize, Serialize};

use super::Events;
use crate::archive::rows::{json, parse};
use crate::log::{Event, Sample};

/// Stores hold this in postcard's format, so it can change only with a migration.
#[derive(Default, Serialize, Deserialize)]
struct Columns {
    times: Differences,
    /// Each event's JSON, or `None` for the pointer's.
    texts: Vec<Option<String>>,
    /// How many samples each of the pointer's events has.
    trail_lengths: Vec<usize>,
    sample_times: Differences,
    sample_xs: Differences,
    sample_ys: Differences,
}

/// Numbers, each written as its difference from the one before.
#[derive(Default, Serialize, Deserialize)]
struct Differences {
    steps: Vec<i64>,
    #[serde(skip)]
    last: i64,
}

impl Differences {
    fn push(&mut self, number: i64) {
        self.steps.push(number.wrapping_sub(self.last));
        self.last = number;
    }

    fn numbers(self) -> impl Iterator<Item = i64> {
        self.steps.into_iter().scan(0_i64, |number, step| {
            *number = number.wrapping_add(step);
            Some(*number)
        })
    }
}

pub fn pack(events: &Events) -> Vec<u8> {
    let mut columns = Columns::default();
    for (at, text) in events {
        columns.times.push(*at);
        let Some(trail) = trail_in(text) else {
            columns.texts.push(Some(text.clone()));
            continue;
        };
        columns.texts.push(None);
        columns.trail_lengths.push(trail.len());
        for Sample(time, x, y) in trail {
            columns.sample_times.push(time.cast_signed());
            columns.sample_xs.push(x.into());
            columns.sample_ys.push(y.into());
        }
    }
    let plain = postcard::to_allocvec(&columns).expect("lists of known length can be written");
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
    packer.write_all(&plain).and_then(|()| packer.finish()).expect("it writes to memory")
}

/// The events that were packed, or `None` if the bytes are damaged.
pub fn unpack(packed: &[u8]) -> Option<Events> {
    let mut plain = Vec::new();
    ZlibDecoder::new(packed).read_to_end(&mut plain).ok()?;
    let columns: Columns = postcard::from_bytes(&plain).ok()?;

    let places = columns.sample_xs.numbers().zip(columns.sample_ys.numbers());
    let mut samples = (columns.sample_times.numbers().zip(places))
        .map(|(time, (x, y))| Sample(time.cast_unsigned(), x as u16, y as u16));
    let mut trail_lengths = columns.trail_lengths.into_iter();
    let mut next_trail = || {
        let trail = samples.by_ref().take(trail_lengths.next()?).collect();
        Some(json(&Event::Pointer(trail)))
    };
    (columns.times.numbers().zip(columns.texts))
        .map(|(at, text)| Some((at, text.or_else(&mut next_trail)?)))
        .collect()
}

/// The samples of a pointer's event, if they would be written back as this very text.
fn trail_in(text: &str) -> Option<Vec<Sample>> {
    match parse(text)? {
        event @ Event::Pointer(_) if json(&event) != text => None,
        Event::Pointer(trail) => Some(trail),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn any_text() -> impl Strategy<Value = String> {
        let sample = any::<(u64, u16, u16)>().prop_map(|(time, x, y)| Sample(time, x, y));
        prop_oneof![
            prop::collection::vec(sample, 0..9).prop_map(|trail| json(&Event::Pointer(trail))),
            Just(json(&Event::Undo)),
            Just(r#"{"pointer": [[1, 2, 3]]}"#.to_owned()),
            any::<String>(),
        ]
    }

    proptest! {
        #[test]
        fn any_events_come_back_to_the_letter(
            events in prop::collection::vec((any::<i64>(), any_text()), 0..20)
        ) {
            assert_eq!(unpack(&pack(&events)), Some(events));
        }
    }

    #[test]
    fn damage_is_noticed() {
        let packed = pack(&vec![(5, json(&Event::Undo)), (9, json(&Event::Redo))]);
        for place in 0..packed.len() {
            let mut damaged = packed.clone();
            damaged[place] ^= 1;
            assert_eq!(unpack(&damaged), None, "byte {place}");
        }
    }
}
