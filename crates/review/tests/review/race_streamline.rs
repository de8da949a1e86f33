//! Made-up races of Streamline, in which the place that cost the time is known.

use parlor_core::{Budget, Pos};
use parlor_review::race::{Cause, Finish, Needed, Race};
use parlor_session::{Event, Millis, Move, Options, Seed, Session, Setup, streamline};
use parlor_streamline::Direction::{self, Down, Right, Up};
use parlor_streamline::Level;
use proptest::prelude::*;

/// The snake is at the bottom left, and the goal at the top right. Right and up is the shortest
/// way. Up is a dead end, since the trail is solid.
const DEAD_END: &str = "3 3\n2 0\n0 2\n X \n X \n   \n";
/// The same corners, with a trail that can be crossed.
const OPEN_TRAIL: &str = "3 3 open\n2 0\n0 2\nX  \n   \n   \n";

fn slide(direction: Direction) -> Event {
    Event::Play(Move::Slide(direction))
}

/// A game of `level`. Each event comes with the wait before it.
fn played(level: &str, events: &[(Millis, Event)]) -> Session {
    let options = streamline::Options::given(Level::parse(level).unwrap().state());
    let setup = Setup { options: Options::Streamline(options), seed: Seed::new(None, 0) };
    let mut session = Session::new(setup).unwrap();
    session.apply(Event::Start, 0).unwrap();
    for (wait, event) in events {
        let _ = session.apply(event.clone(), session.last_time() + wait);
    }
    session
}

/// The race of `events` against a rival who takes the shortest way, at a second a slide.
fn against_the_shortest_way(level: &str, events: &[(Millis, Event)]) -> Race {
    let rival = played(level, &[(1000, slide(Right)), (1000, slide(Up))]);
    Race::review([&played(level, events), &rival], &mut Budget::new()).unwrap()
}

#[test]
fn a_pause_is_placed_where_the_snake_stood() {
    let race = against_the_shortest_way(DEAD_END, &[(1000, slide(Right)), (6000, slide(Up))]);
    let [place] = &race.places[..] else { panic!("{:?}", race.places) };
    assert_eq!((place.loser, place.cell, place.loss()), (0, Pos::new(2, 2), 5000));
    assert_eq!((place.cause, &place.needed), (Cause::Pause, &Needed::Slide(Up)));
}

#[test]
fn a_wrong_turn_and_its_undo_are_charged_to_the_fork() {
    let events = [(1000, slide(Up)), (3000, Event::Undo), (1000, slide(Right)), (1000, slide(Up))];
    let race = against_the_shortest_way(DEAD_END, &events);
    let [place] = &race.places[..] else { panic!("{:?}", race.places) };
    assert_eq!((place.cell, place.loss()), (Pos::new(2, 0), 4000));
    assert_eq!(place.cause, Cause::WrongTurn { tried: Up, undos: 1 });
    assert_eq!(place.needed, Needed::Slide(Right));
    assert_eq!(race.runs[0].progress, [0.0, 0.0, 0.0, 0.5, 1.0]);
}

#[test]
fn a_longer_way_is_placed_where_the_ways_part() {
    let events = [Up, Down, Right, Up].map(|direction| (1000, slide(direction)));
    let race = against_the_shortest_way(OPEN_TRAIL, &events);
    let [place] = &race.places[..] else { panic!("{:?}", race.places) };
    assert_eq!((place.cell, place.loss()), (Pos::new(2, 0), 2000));
    assert_eq!(place.cause, Cause::LongerWay { extra_slides: 2 });
    assert_eq!(place.needed, Needed::Slide(Right));
}

#[test]
fn a_game_that_ended_in_a_dead_end_is_placed_at_the_last_fork_that_could_be_solved() {
    let race = against_the_shortest_way(DEAD_END, &[(1000, slide(Up)), (9000, Event::Pause)]);
    assert_eq!(
        (race.runs[0].finish, race.runs[0].progress.last()),
        (Finish::Unfinished, Some(&0.0))
    );
    let [place] = &race.places[..] else { panic!("{:?}", race.places) };
    assert_eq!((place.cell, place.loss()), (Pos::new(2, 0), 9000));
    assert_eq!(place.cause, Cause::WrongTurn { tried: Up, undos: 0 });
    assert_eq!(place.needed, Needed::Slide(Right));
}

#[test]
fn giving_up_at_once_gains_no_time() {
    let race = against_the_shortest_way(DEAD_END, &[(10, Event::Pause), (0, Event::GiveUp)]);
    assert_eq!(race.places, []);
}

fn any_events() -> impl Strategy<Value = Vec<(Millis, Event)>> {
    let mut events = Direction::ALL.map(slide).to_vec();
    events.extend([Event::Undo, Event::Redo]);
    prop::collection::vec((0..3000u64, prop::sample::select(events)), 0..20)
}

proptest! {
    #[test]
    fn no_time_is_charged_to_two_places(
        level in prop::sample::select(vec![DEAD_END, OPEN_TRAIL]),
        first in any_events(),
        second in any_events(),
    ) {
        let sessions = [&played(level, &first), &played(level, &second)];
        let race = Race::review(sessions, &mut Budget::new()).unwrap();
        for (player, run) in race.runs.iter().enumerate() {
            let spent: Millis = race.places.iter().map(|place| place.spent[player]).sum();
            prop_assert!(spent <= run.millis);
            prop_assert_eq!(run.progress.last() == Some(&1.0), run.finish == Finish::Finished);
        }
    }
}
