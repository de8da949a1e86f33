//! Compares two ways through a level of Streamline.
//!
//! The ways are cut into *legs* at the cells where both snakes stopped. Where the players took the
//! same way, a leg is one slide. Where they parted, a leg lasts until they met again.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};

use parlor_core::{Budget, Exhausted, Pos};
use parlor_session::Millis;

use super::findings::{Cause, Finish, Needed, Place, Race, Region};
use super::replay::Replay;
use super::ways::{Stop, Way};
use super::{LEAST_LOSS, MOST_PLACES};

/// Each player's stops from one shared cell up to the next.
struct Leg<'a> {
    stops: [&'a [Stop]; 2],
    /// Whether each player got to the end of the leg.
    is_passed: [bool; 2],
}

pub(super) fn review(replays: [Replay; 2], budget: &mut Budget) -> Result<Race, Exhausted> {
    let [first, second] = replays;
    let ways = [Way::of(first, budget)?, Way::of(second, budget)?];
    let mut places: Vec<Place> = legs(&ways).iter().filter_map(Leg::place).collect();
    places.sort_by_key(|place| Reverse(place.loss()));
    places.truncate(MOST_PLACES);
    Ok(Race { runs: ways.map(|way| way.run), places })
}

fn legs(ways: &[Way; 2]) -> Vec<Leg<'_>> {
    let meetings = meetings(&ways[0].stops, &ways[1].stops);
    let mut legs = Vec::new();
    for [from, to] in meetings.array_windows() {
        let stops = [0, 1].map(|player| &ways[player].stops[from[player]..to[player]]);
        legs.push(Leg { stops, is_passed: [true; 2] });
    }

    // What is left of an unfinished way is compared with as many stops of the rival's way.
    let last = meetings.last().copied().unwrap_or_default();
    let rests = [0, 1].map(|player| &ways[player].stops[last[player]..]);
    let length = rests[0].len().min(rests[1].len());
    let is_passed = [0, 1]
        .map(|player| rests[player].len() > length || ways[player].run.finish == Finish::Finished);
    let stops = [0, 1].map(|player| match is_passed[player] {
        true => &rests[player][..length],
        false => rests[player],
    });
    legs.push(Leg { stops, is_passed });
    legs
}

/// The pairs of stops, one of each way, that are on the same cell and in the same order. The first
/// pair is the start.
fn meetings(first: &[Stop], second: &[Stop]) -> Vec<[usize; 2]> {
    let mut visits: HashMap<Pos, VecDeque<usize>> = HashMap::new();
    for (index, stop) in second.iter().enumerate() {
        visits.entry(stop.cell).or_default().push_back(index);
    }
    let mut meetings = Vec::new();
    let mut earliest = 0;
    for (index, stop) in first.iter().enumerate() {
        let Some(later_visits) = visits.get_mut(&stop.cell) else { continue };
        while later_visits.pop_front_if(|visit| *visit < earliest).is_some() {}
        if let Some(&visit) = later_visits.front() {
            meetings.push([index, visit]);
            earliest = visit + 1;
        }
    }
    meetings
}

impl Leg<'_> {
    /// The place where the slower player lost the leg, if the rival passed it in clearly less time.
    fn place(&self) -> Option<Place> {
        let spent = self.stops.map(|stops| stops.iter().map(|stop| stop.millis).sum::<Millis>());
        let loser = usize::from(spent[1] > spent[0]);
        let loss = spent[loser] - spent[1 - loser];
        if loss < LEAST_LOSS || !self.is_passed[1 - loser] {
            return None;
        }

        let (own, rivals) = (self.stops[loser], self.stops[1 - loser]);
        let slowest = own.iter().max_by_key(|stop| stop.millis)?;
        let stands_out = 2 * slowest.millis >= spent[loser];
        let (stop, cause, slide) = match slowest.wrong_turn {
            Some(tried) => {
                (slowest, Cause::WrongTurn { tried, undos: slowest.undos }, slowest.onward)
            }
            None if !self.is_passed[loser] => (slowest, Cause::Stuck, slowest.onward),
            None if own.len() > rivals.len() => {
                let extra_slides = own.len() - rivals.len();
                (&own[0], Cause::LongerWay { extra_slides }, rivals[0].onward)
            }
            None if stands_out => (slowest, Cause::Pause, slowest.onward),
            None => (slowest, Cause::SlowerPace, slowest.onward),
        };

        let mut faced_at = [Some(rivals[0].reached_at); 2];
        faced_at[loser] = Some(stop.reached_at);
        let delayed_until = match cause {
            Cause::LongerWay { .. } => own.last()?.left_at,
            _ => stop.left_at,
        };
        Some(Place {
            loser,
            cell: stop.cell,
            region: Region::of_cell(stop.cell),
            spent,
            faced_at,
            delay: [stop.reached_at, delayed_until],
            cause,
            needed: slide.map_or(Needed::Unknown, Needed::Slide),
        })
    }
}
