use parlor_core::Budget;
use parlor_review::streamline::{Comparison, Finding, ImpossibleMove, Way};
use parlor_streamline::Direction::{Right, Up};
use parlor_streamline::{GameState, Level};

const ONE_WAY: &str = "2 3\n1 0\n0 2\nX  \n   \n";
const TWO_WAYS: &str = "2 2\n1 0\n0 1\n  \n  \n";
const WALLED_OFF: &str = "1 3\n0 0\n0 2\n X \n";

fn level(text: &str) -> GameState {
    Level::parse(text).unwrap().into_state()
}

fn finding(text: &str) -> Finding {
    Finding::with_uniqueness(&level(text), &mut Budget::new()).unwrap()
}

#[test]
fn the_solver_says_whether_a_shortest_way_is_the_only_one() {
    assert_eq!(finding(ONE_WAY), Finding::Solved { moves: vec![Right, Up], is_unique: Some(true) });
    assert!(matches!(finding(TWO_WAYS), Finding::Solved { is_unique: Some(false), .. }));
    assert_eq!(finding(WALLED_OFF), Finding::Unsolvable);
}

#[test]
fn a_search_without_enough_work_is_undecided() {
    let found = Finding::shortest(&level(ONE_WAY), &mut Budget::new().with_work(0));
    assert_eq!(found, Ok(Finding::Undecided));
}

#[test]
fn any_shortest_way_counts_as_the_shortest() {
    let finding = finding(TWO_WAYS);
    for moves in [[Up, Right], [Right, Up]] {
        let way = Way::new(&level(TWO_WAYS), &moves).unwrap();
        assert_eq!(way.compare(&finding), Comparison::Shortest);
        assert_eq!(way.shortest(&finding), moves);
    }
}

#[test]
fn an_unfinished_way_parts_from_the_shortest_where_it_stops() {
    let way = Way::from_letters(&level(ONE_WAY), "d").unwrap();
    assert_eq!(way.compare(&finding(ONE_WAY)), Comparison::PartsAt { number: 2 });
    assert_eq!(way.shortest(&finding(ONE_WAY)), [Right, Up]);
}

#[test]
fn a_move_that_cannot_be_made_is_named() {
    assert_eq!(Way::from_letters(&level(ONE_WAY), "w"), Err(ImpossibleMove { number: 1 }));
    assert_eq!(Way::from_letters(&level(ONE_WAY), "d?"), Err(ImpossibleMove { number: 2 }));
}
