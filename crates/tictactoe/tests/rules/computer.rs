use std::collections::HashSet;

use parlor_core::{Budget, Cancel, Exhausted, Pos, Rng};
use parlor_tictactoe::{Position, Side, Strength, choose_move, hint};

use crate::solver::empty;

fn choice(position: &Position, strength: Strength, rng: &mut Rng) -> Option<Pos> {
    choose_move(position, strength, rng, &mut Budget::new()).unwrap()
}

/// How many sequences of the opponent's moves beat the computer.
fn defeats(position: &Position, computer: Side, strength: Strength, rng: &mut Rng) -> usize {
    if let Some(winner) = position.winner() {
        return usize::from(winner != computer);
    }
    let moves: Vec<Pos> = if position.to_move() == computer {
        choice(position, strength, rng).into_iter().collect()
    } else {
        position.moves().collect()
    };
    moves.iter().map(|&pos| defeats(&position.after(pos).unwrap(), computer, strength, rng)).sum()
}

#[test]
fn best_is_never_beaten_and_easy_more_often_than_medium() {
    let [easy, medium, best] = [Strength::Easy, Strength::Medium, Strength::Best].map(|strength| {
        let against = |seed| {
            Side::ALL.map(|side| defeats(&empty(3, 3, 3), side, strength, &mut Rng::new(seed)))
        };
        (0..5).flat_map(against).sum::<usize>()
    });
    assert!(best == 0 && medium > 0 && easy > medium, "{easy} {medium} {best}");
}

#[test]
fn best_opens_in_any_corner_since_seven_replies_lose() {
    let opening = |seed| choice(&empty(3, 3, 3), Strength::Best, &mut Rng::new(seed)).unwrap();
    let corners = [(0, 0), (0, 2), (2, 0), (2, 2)].map(|(row, col)| Pos::new(row, col));
    assert_eq!((0..40).map(opening).collect::<HashSet<_>>(), HashSet::from(corners));
}

#[test]
fn best_blocks_with_no_work_to_spend_but_heeds_a_cancel() {
    let position = Position::parse("XXX..\n.....\n..O..\n.....\n...O.", 4, None).unwrap();
    let choose = |mut budget| choose_move(&position, Strength::Best, &mut Rng::new(1), &mut budget);
    assert_eq!(choose(Budget::new().with_work(0)), Ok(Some(Pos::new(0, 3))));
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(choose(Budget::new().with_cancel(cancel)), Err(Exhausted::Cancelled));
}

#[test]
fn a_hint_says_why() {
    let advise = |rows| hint(&Position::parse(rows, 3, None).unwrap(), &mut Budget::new()).unwrap();
    for (rows, reason) in [
        ("X..\n...\n...", "Play 1,1: it holds the draw."),
        ("XX.\n.O.\n...", "Play 0,2: it blocks your opponent's line and holds the draw."),
        ("XO.\n.X.\n..O", "Play 1,0: it forks."),
        ("XO.\n...\n...", "wins by force in 3 of your moves."),
        ("XO.\n.X.\n...", "Play 2,2: it blocks your opponent's line and resists longest."),
    ] {
        let text = advise(rows).unwrap().to_string();
        assert!(text.contains(reason), "{rows}: {text}");
    }
    assert_eq!(advise("XXX\nOO.\n..."), None);
}
