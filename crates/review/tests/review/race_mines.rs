//! Made-up races of Mines, in which the place that cost the time is known.

use parlor_core::{Budget, Exhausted, Pos};
use parlor_mines::coach::Technique;
use parlor_mines::{Board, Rules};
use parlor_review::race::{Cause, Finish, Needed, Place, Race, RaceError};
use parlor_session::mines::{Source, game_id};
use parlor_session::{Event, Millis, Session};
use proptest::prelude::*;

use crate::{chord, flag, new_session, open, played_under};

/// A click at the bottom left opens the two lower rows. The top row then begins with a 1-2-1.
const BOARD: &str = "\
+O+OO+OO+OO+OO+OO+
OOOOOOOOOOOOOOOOOO
OOOOOOOOOOOOOOOOOO";
/// The safe cells of the top row.
const COLUMNS: [usize; 11] = [1, 3, 4, 6, 7, 9, 10, 12, 13, 15, 16];
const USUAL_WAIT: Millis = 500;

/// A player in the middle of a made-up game.
#[derive(Debug)]
struct Racer {
    session: Session,
    time: Millis,
}

impl Racer {
    /// A player who makes the opening with a first click.
    fn alone() -> Self {
        Self { session: played_under(Rules::Modern, BOARD, &[(0, open(2, 0))]), time: 0 }
    }

    /// A player who is given the opening.
    fn in_room() -> Self {
        let layout = BOARD.parse::<Board>().unwrap().layout();
        let source = Source::Room(game_id(layout, Some(Pos::new(2, 0))).to_string());
        Self { session: new_session(Rules::Modern, source), time: 0 }.after(0, Event::Start)
    }

    fn after(mut self, wait: Millis, event: Event) -> Self {
        self.time += wait;
        let _ = self.session.apply(event, self.time);
        self
    }

    /// Opens these cells of the top row at the usual pace.
    fn opens<'a>(self, columns: impl IntoIterator<Item = &'a usize>) -> Self {
        columns.into_iter().fold(self, |racer, &col| racer.after(USUAL_WAIT, open(0, col)))
    }
}

fn review(first: &Racer, second: &Racer) -> Race {
    Race::review([&first.session, &second.session], &mut Budget::new()).unwrap()
}

fn technique(place: &Place) -> Technique {
    let Needed::Technique(proof) = &place.needed else { panic!("{:?}", place.needed) };
    proof.technique
}

#[test]
fn a_long_pause_is_placed_at_the_pattern_that_it_came_before() {
    let slow = Racer::alone().after(8500, open(0, 1)).opens(&COLUMNS[1..]);
    let race = review(&Racer::in_room().opens(&COLUMNS), &slow);
    let [place] = &race.places[..] else { panic!("{:?}", race.places) };
    assert_eq!((place.loser, place.cell, place.cause), (1, Pos::new(0, 1), Cause::Pause));
    assert_eq!((place.loss(), place.delay), (8000, [0, 8500]));
    assert_eq!(technique(place), Technique::OneTwoOne);
}

#[test]
fn a_given_opening_and_a_clicked_one_are_the_same_start() {
    let race = review(&Racer::in_room().opens(&COLUMNS), &Racer::alone().opens(&COLUMNS));
    let [given, clicked] = &race.runs;
    assert_eq!(race.places, []);
    assert_eq!((given.millis, clicked.millis), (5500, 5500));
    assert_eq!(given.progress, clicked.progress[1..]);
    assert_eq!(given.progress.last(), Some(&1.0));
}

#[test]
fn clearing_the_board_in_another_order_loses_no_time() {
    let backwards = Racer::alone().opens(COLUMNS.iter().rev());
    assert_eq!(review(&Racer::alone().opens(&COLUMNS), &backwards).places, []);
}

#[test]
fn a_pause_that_both_made_at_one_pattern_cancels_out_though_they_clicked_different_cells() {
    let first = Racer::alone().after(6000, open(0, 1)).opens(&COLUMNS[1..]);
    let second = Racer::alone().after(6000, open(0, 3)).opens(&[1]).opens(&COLUMNS[2..]);
    assert_eq!(review(&first, &second).places, []);
}

#[test]
fn the_three_costliest_places_are_named_whoever_lost_them() {
    let waits = |slow: [(usize, Millis); 2]| {
        COLUMNS.iter().fold(Racer::alone(), |racer, &col| {
            let extra = slow.iter().find(|(at, _)| *at == col).map_or(0, |(_, extra)| *extra);
            racer.after(USUAL_WAIT + extra, open(0, col))
        })
    };
    let race = review(&waits([(1, 2000), (16, 1000)]), &waits([(6, 3000), (12, 4000)]));
    let found = race.places.iter().map(|place| (place.loser, place.cell.col, place.loss()));
    assert_eq!(Vec::from_iter(found), [(1, 12, 4000), (1, 6, 3000), (0, 1, 2000)]);
}

#[test]
fn a_mine_in_a_room_costs_its_freeze_wherever_the_next_move_is() {
    let unlucky = Racer::in_room()
        .after(USUAL_WAIT, open(0, 0))
        .after(0, Event::Undo)
        .after(0, flag(0, 0))
        .after(5000, open(0, 16))
        .opens(&COLUMNS[..10]);
    let race = review(&unlucky, &Racer::in_room().opens(&COLUMNS));
    assert_eq!((race.runs[0].finish, race.runs[0].millis), (Finish::Finished, 10_500));
    let place = &race.places[0];
    assert_eq!((place.loser, place.cell, place.cause), (0, Pos::new(0, 0), Cause::Mine));
    assert_eq!((place.loss(), place.delay), (5000, [500, 5500]));
    assert_eq!(technique(place), Technique::OneTwoOne);
}

#[test]
fn a_solo_game_ends_at_its_loss_even_if_the_loss_was_undone() {
    let undone = Racer::alone()
        .opens(&[1])
        .after(100, open(0, 17))
        .after(0, Event::Undo)
        .after(0, flag(0, 17))
        .opens(&COLUMNS[1..]);
    let race = review(&undone, &Racer::alone().after(3000, open(0, 1)).opens(&COLUMNS[1..]));
    assert_eq!((race.runs[0].finish, race.runs[0].millis), (Finish::Lost, 600));
    let found = race.places.iter().map(|place| (place.loser, place.cause));
    assert_eq!(Vec::from_iter(found), [(0, Cause::FatalMine), (1, Cause::Pause)]);
}

#[test]
fn time_on_ground_that_the_rival_never_cleared_is_no_loss() {
    let stopped = Racer::in_room().opens(&COLUMNS[..2]).after(0, Event::Pause);
    let race = review(&stopped, &Racer::in_room().opens(&COLUMNS));
    assert_eq!(race.runs[0].finish, Finish::Unfinished);
    assert_eq!(race.places, []);
}

#[test]
fn a_player_who_got_no_further_was_stuck_at_the_easiest_safe_cell() {
    let stuck = Racer::in_room().opens(&COLUMNS[..10]).after(30_000, Event::Pause);
    let race = review(&stuck.after(0, Event::GiveUp), &Racer::in_room().opens(&COLUMNS));
    let place = &race.places[0];
    assert_eq!((place.cell, place.cause, place.loss()), (Pos::new(0, 16), Cause::Stuck, 29_500));
}

#[test]
fn games_on_different_boards_are_no_race() {
    let other = played_under(Rules::Modern, "+OO", &[]);
    let race = Race::review([&Racer::alone().session, &other], &mut Budget::new());
    assert_eq!(race, Err(RaceError::DifferentBoards));
}

#[test]
fn a_game_that_undoes_a_huge_opening_again_and_again_is_refused() {
    // The mines wall off a safe corner, so the opening does not win the game.
    let board =
        format!("O+{0}\n++{0}\n{1}", "O".repeat(98), format!("{}\n", "O".repeat(100)).repeat(98));
    let mut events = vec![(0, open(99, 99))];
    for _ in 0..20 {
        events.extend([(0, Event::Undo), (0, Event::Redo)]);
    }
    let session = played_under(Rules::Modern, &board, &events);
    assert_eq!(Race::review([&session, &session], &mut Budget::new()), Err(RaceError::TooLong));
}

#[test]
fn a_review_stops_when_its_budget_runs_out() {
    let session = Racer::alone().opens(&COLUMNS).session;
    let race = Race::review([&session, &session], &mut Budget::new().with_work(10));
    assert_eq!(race, Err(RaceError::Exhausted(Exhausted::Work)));
}

fn any_racer() -> impl Strategy<Value = Racer> {
    let event = (0..6, 0..2usize, 0..18usize).prop_map(|(kind, row, col)| match kind {
        0 => flag(0, col),
        1 => chord(1, col),
        2 => [Event::Undo, Event::Redo][row].clone(),
        _ => open(row, col),
    });
    (any::<bool>(), prop::collection::vec((0..3000u64, event), 0..30)).prop_map(
        |(alone, events)| {
            let start = if alone { Racer::alone() } else { Racer::in_room() };
            events.into_iter().fold(start, |racer, (wait, event)| racer.after(wait, event))
        },
    )
}

proptest! {
    #[test]
    fn no_time_is_charged_to_two_places(first in any_racer(), second in any_racer()) {
        let race = review(&first, &second);
        for (player, run) in race.runs.iter().enumerate() {
            let spent: Millis = race.places.iter().map(|place| place.spent[player]).sum();
            prop_assert!(spent <= run.millis);
        }
    }
}
