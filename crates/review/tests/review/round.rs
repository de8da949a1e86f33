use parlor_core::{Budget, Pos};
use parlor_review::round::{Judgement, MoveValue, Verdict, cell_values};
use parlor_session::{Kind, line};
use parlor_tictactoe::Strength;

/// X takes a corner, O answers beside X and so loses, and X wins down the first column.
const WON_BY_X: [[usize; 2]; 7] = [[0, 0], [0, 1], [1, 1], [2, 2], [1, 0], [1, 2], [2, 0]];

fn round(moves: &[[usize; 2]]) -> line::Options {
    let opening = moves.iter().map(|&[row, col]| Pos::new(row, col)).collect();
    line::Options { opening, ..line::Options::new(Kind::Tictactoe, None, None) }
}

fn judged(round: &line::Options, first_step: usize) -> Judgement {
    Judgement::of(round, first_step, &mut Budget::new()).unwrap()
}

#[test]
fn only_the_centre_holds_the_draw_against_a_corner() {
    let values = cell_values(&round(&[[0, 0]]).position(), &mut Budget::new()).unwrap();
    assert_eq!(values.len(), 8);
    for found in values {
        let expected = if found.cell == Pos::new(1, 1) { MoveValue::Draw } else { MoveValue::Loss };
        assert_eq!(found.value, expected);
    }
}

#[test]
fn each_move_gets_a_verdict() {
    let judgement = judged(&round(&WON_BY_X), 0);
    let mistake = judgement.mistakes().next().unwrap();
    assert_eq!(mistake.step, 1);
    assert_eq!(mistake.better, Pos::new(1, 1));
    assert!(mistake.loses && !mistake.had_win);

    let verdicts: Vec<Verdict> = (0..9).filter_map(|step| judgement.verdict(step)).collect();
    use Verdict::*;
    let expected =
        [KeepsDraw, Mistake(mistake), KeepsWin, AlreadyLost, KeepsWin, AlreadyLost, Wins];
    assert_eq!(verdicts, expected);
}

#[test]
fn the_moves_that_set_up_a_puzzle_are_not_judged() {
    let round = round(&WON_BY_X);
    let judgement = judged(&round, 2);
    assert_eq!(judgement.verdict(1), None);
    assert_eq!(judgement.verdict(2), Some(Verdict::KeepsWin));
    assert_eq!(judgement.decisive_mistake(&round), None);
    assert_eq!(judged(&round, 1).decisive_mistake(&round).unwrap().step, 1);
    assert_eq!(judged(&round, 99).verdict(99), None);
}

#[test]
fn a_persons_mistake_is_decisive_before_a_later_one_of_the_computer() {
    // O loses the draw, X gives up the win, and O loses the draw again.
    let mut round = round(&[[0, 0], [0, 1], [0, 2], [1, 0]]);
    let judgement = judged(&round, 0);
    assert_eq!(Vec::from_iter(judgement.mistakes().map(|mistake| mistake.step)), [1, 2, 3]);
    assert_eq!(judgement.decisive_mistake(&round).unwrap().step, 3);
    round.opponent = Some(Strength::default());
    assert_eq!(judgement.decisive_mistake(&round).unwrap().step, 2);
}

#[test]
fn a_failed_search_leaves_each_judged_move_unproved() {
    assert_eq!(Judgement::unproved(&round(&WON_BY_X), 2).unproved_moves(), 5);
}
