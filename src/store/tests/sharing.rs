//! Two Parlors on one game.

use super::parlor::Losses;
use super::*;

fn flag(col: usize) -> Command {
    Command::Play(Move::Flag(Pos::new(0, col)))
}

/// Two Parlors with the same game open. Its top row is forty covered mines.
fn pair(folder: &TempDir) -> [Parlor; 2] {
    let mut first = Parlor::new(folder);
    first.start(Source::Board(format!("{}\n{}", "+".repeat(40), "O".repeat(40))));
    first.press(Command::Tap(Pos::new(1, 0)));
    let mut second = Parlor::new(folder);
    second.resume();
    second.press(Command::Resume);
    [first, second]
}

#[test]
fn two_parlors_that_alternate_have_every_move_taken_on_one_clock() {
    let folder = TempDir::new().unwrap();
    let mut parlors = pair(&folder);
    for col in 0..40 {
        let parlor = &mut parlors[col % 2];
        parlor.time = 100 * col as Millis;
        let game = parlor.press(flag(col));
        assert_eq!(mines_left(&game), 39 - col as isize);
        assert_eq!(clock(&game), parlor.time);
    }
}

#[test]
fn a_pause_in_one_parlor_is_no_free_time_in_the_other() {
    let folder = TempDir::new().unwrap();
    let [first, mut second] = pair(&folder);
    second.leave();
    let game = first.at(60_000).press(flag(0));
    assert_eq!(mines_left(&game), 39);
    assert_eq!(clock(&game), 60_000);
}

#[test]
fn moves_that_waited_for_a_lock_follow_the_others_even_after_leaving() {
    let folder = TempDir::new().unwrap();
    let [mut first, mut second] = pair(&folder);
    let other_program = lock(&folder);
    first.press(flag(0));
    first.leave();
    drop(other_program);
    second.press(flag(1));
    assert_eq!(first.app.retry(Now::default()), Saving::Done);
    assert_eq!(mines_left(&first.resume()), 38);
}

#[test]
fn a_round_played_from_two_parlors_is_counted_once() {
    let folder = TempDir::new().unwrap();
    let mut parlors = [Parlor::new(&folder), Parlor::new(&folder)];
    for (turn, (row, col)) in [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)].into_iter().enumerate() {
        let parlor = &mut parlors[turn % 2];
        if parlor.screen.is_none() {
            parlor.open(tictactoe());
        }
        parlor.press(Command::Tap(Pos::new(row, col)));
    }
    assert_eq!(parlors[0].game().ending(), Some(Ending::Won));
    assert_eq!(parlors[1].totals().games[0].results.unassisted.played, 1);
}

#[test]
fn a_restart_does_not_lose_a_game_that_has_gone_on_elsewhere() {
    let folder = TempDir::new().unwrap();
    let [mut first, mut second] = pair(&folder);
    first.press(Command::New);
    second.press(flag(0));
    first.press(flag(1));
    assert_eq!(second.press(flag(2)).ending(), None);
    assert_eq!(second.losses(), Losses::default());
}

#[test]
fn a_pause_elsewhere_takes_no_time_off_a_parlor_that_leaves_later() {
    let folder = TempDir::new().unwrap();
    let [mut first, second] = pair(&folder);
    second.at(1000).leave();
    first.time = 60_000;
    first.leave();
    assert_eq!(clock(&first.resume()), 60_000);
}

#[test]
fn a_board_that_stays_on_show_in_one_parlor_is_not_paused_by_another() {
    for is_opened_afresh in [true, false] {
        let folder = TempDir::new().unwrap();
        let [mut first, mut second] = pair(&folder);
        second.press(Command::Pause);
        first.app.beat(Now::at(60_000));
        if is_opened_afresh {
            second = Parlor::new(&folder).at(90_000);
            second.resume();
        }
        assert_eq!(clock(&second.at(90_000).press(Command::Resume)), 61_000);
    }
}
