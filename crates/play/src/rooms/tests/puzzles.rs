use super::*;
use crate::review::{Drill, MomentKind};
use crate::rooms::trainer::drills::Deck;

const DAY: Millis = 24 * 60 * 60 * 1000;

#[test]
fn a_click_that_is_not_proved_is_answered_with_a_layout_that_fits() {
    let mut visitor = Visitor::new("train/puzzles/triangle");
    for round in 0..10 {
        let (puzzle, flags) = (visitor.puzzle(), round % 2 == 1);
        let (position, proved) =
            (puzzle.position(), if flags { puzzle.mined() } else { puzzle.safe() });
        let is_wrong = |at: &Pos| position.cells()[*at] == Visible::Covered && !proved.contains(at);
        let cell = position.size().places().find(is_wrong).unwrap();
        let panel = visitor.act(if flags { Act::Flag(cell) } else { Act::Tap(cell) });
        let mines = panel.board.unwrap().tiles.map(|tile| matches!(tile, Tile::Mine | Tile::Flag));
        assert!(panel.verdict == Some(false) && mines[cell] != flags);
        assert_eq!(mines.values().filter(|&&mine| mine).count(), position.mines());
        for (at, seen) in position.cells().iter() {
            let around = position.size().neighbours(at).filter(|&near| mines[near]).count();
            assert!(!matches!(seen, Visible::Number(count) if usize::from(count.get()) != around));
        }
        assert!(!visitor.press('i').board.unwrap().tiles.values().any(|&tile| tile == Tile::Mine));
        visitor.press('n');
    }
}

#[test]
fn only_the_first_answer_is_rated_and_the_next_puzzle_is_ready() {
    let mut visitor = Visitor::new("train/puzzles");
    let safe = visitor.puzzle().safe().to_vec();
    let rating = figure(&visitor.press('s'), "Rating");
    assert!(rating.ends_with('?') && rating != "1200?");
    assert!(safe.into_iter().all(|at| figure(&visitor.act(Act::Tap(at)), "Rating") == rating));
    visitor.app.act(visitor.id, Act::Press('n'), Now::default()).unwrap();
    assert_eq!(visitor.app.panel(visitor.id, Now::default()).unwrap().taps, Taps::Answer);
    assert_eq!(figure(&visitor.go("progress"), "Rating"), rating);
}

#[test]
fn a_storm_pays_for_runs_charges_for_errors_and_keeps_the_best() {
    let mut visitor = Visitor::new("train/storm");
    visitor.at = 5000;
    assert_eq!(visitor.press('n').countdown, Some(180_000));
    let difficulties =
        Vec::from_iter((0..25).map(|_| (visitor.puzzle().difficulty(), visitor.solve()).0));
    assert!(difficulties[0] < 900 && difficulties[24] > 1300, "{difficulties:?}");
    assert_eq!(visitor.panel().countdown, Some(195_000));
    assert_eq!(visitor.press('s').countdown, Some(185_000));
    visitor.at += 185_000;
    let end = visitor.press('x');
    assert_eq!(
        (end.headline.as_str(), end.links().count()),
        ("Time. You solved 25 puzzles. That is your best.", 1)
    );
    visitor.press('n');
    assert_eq!(visitor.press('e').headline, "Time. You solved 0 puzzles.");
    assert_eq!(figure(&visitor.go("progress"), "Best storm"), "25");
}

#[test]
fn a_drill_comes_back_ever_later_until_it_is_known() {
    let mut deck = Deck::default();
    let card = deck.card(Drill { position: "1/1OO".parse().unwrap(), cause: MomentKind::Blunder });
    let mut answer = |right, day| {
        card.answer(right, day * DAY);
        card.wait(day * DAY)
    };
    let days =
        [(true, 0), (true, 1), (false, 4), (true, 5), (true, 5), (true, 6), (true, 9), (true, 16)];
    let waits = days.map(|(right, day)| answer(right, day).unwrap());
    assert_eq!(
        waits,
        ["1 day", "3 days", "10 minutes", "1 day", "1 day", "3 days", "7 days", "21 days"]
    );
    assert_eq!(answer(true, 37), None);
}
