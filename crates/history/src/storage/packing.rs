//! A finished game's events in a few bytes.
//!
//! Nearly all of a log is times and pointer samples, and each number is close to the number before.
//! So the numbers are kept as differences, in one column for each kind of number, which deflate
//! packs well. Every other event keeps its JSON. A new kind of event therefore changes nothing
//! here, and an event that cannot be parsed is not lost.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use parlor_session::{Event, Sample};
use serde::{Deserialize, Serialize};

use super::EventRow;
use crate::json;

/// Stores hold this struct in postcard's format, so the struct can change only with a migration.
#[derive(Default, Serialize, Deserialize)]
struct Columns {
    times: Differences,
    /// Each event's JSON, or `None` for a pointer event.
    texts: Vec<Option<String>>,
    /// How many samples each pointer event has.
    trail_lengths: Vec<usize>,
    sample_times: Differences,
    sample_xs: Differences,
    sample_ys: Differences,
}

/// A list of numbers, each written as its difference from the number before.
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

/// The events as bytes, from which [`unpack`] gives back the very same text.
pub fn pack(events: &[EventRow]) -> Vec<u8> {
    let mut columns = Columns::default();
    for event in events {
        columns.times.push(event.at);
        let Some(trail) = trail_in(&event.json) else {
            columns.texts.push(Some(event.json.clone()));
            continue;
        };
        columns.texts.push(None);
        columns.trail_lengths.push(trail.len());
        for Sample { time, x, y } in trail {
            columns.sample_times.push(time.cast_signed());
            columns.sample_xs.push(x.into());
            columns.sample_ys.push(y.into());
        }
    }
    let plain = postcard::to_allocvec(&columns).expect("lists of known length can be written");
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
    packer.write_all(&plain).and_then(|()| packer.finish()).expect("writing to memory cannot fail")
}

/// The events that were packed, or `None` if the bytes are damaged.
pub fn unpack(packed: &[u8]) -> Option<Vec<EventRow>> {
    let mut plain = Vec::new();
    ZlibDecoder::new(packed).read_to_end(&mut plain).ok()?;
    let columns: Columns = postcard::from_bytes(&plain).ok()?;

    let points = columns.sample_xs.numbers().zip(columns.sample_ys.numbers());
    let timed_points = columns.sample_times.numbers().zip(points);
    let mut samples = timed_points.map(|(time, (x, y))| Sample {
        time: time.cast_unsigned(),
        x: x as u16,
        y: y as u16,
    });
    let mut trail_lengths = columns.trail_lengths.into_iter();

    let mut events = Vec::with_capacity(columns.texts.len());
    for (at, text) in columns.times.numbers().zip(columns.texts) {
        let json = match text {
            Some(text) => text,
            None => {
                let trail = samples.by_ref().take(trail_lengths.next()?).collect();
                json::write(&Event::Pointer(trail))
            }
        };
        events.push(EventRow { at, json });
    }
    Some(events)
}

/// The samples in `text`, if the text is a pointer event and would be written back exactly as it
/// is.
fn trail_in(text: &str) -> Option<Vec<Sample>> {
    match json::read(text)? {
        event @ Event::Pointer(_) if json::write(&event) != text => None,
        Event::Pointer(trail) => Some(trail),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn any_event() -> impl Strategy<Value = EventRow> {
        let sample = any::<(u64, u16, u16)>().prop_map(|(time, x, y)| Sample { time, x, y });
        let trail = prop::collection::vec(sample, 0..9);
        let text = prop_oneof![
            trail.prop_map(|trail| json::write(&Event::Pointer(trail))),
            Just(json::write(&Event::Undo)),
            Just(r#"{"pointer": [[1, 2, 3]]}"#.to_owned()),
            any::<String>(),
        ];
        (any::<i64>(), text).prop_map(EventRow::from)
    }

    proptest! {
        #[test]
        fn any_events_come_back_to_the_letter(events in prop::collection::vec(any_event(), 0..20)) {
            assert_eq!(unpack(&pack(&events)), Some(events));
        }
    }

    #[test]
    fn damage_is_noticed() {
        let packed = pack(&[
            EventRow { at: 5, json: json::write(&Event::Undo) },
            EventRow { at: 9, json: json::write(&Event::Redo) },
        ]);
        for place in 0..packed.len() {
            let mut damaged = packed.clone();
            damaged[place] ^= 1;
            assert_eq!(unpack(&damaged), None, "byte {place}");
        }
    }
}
