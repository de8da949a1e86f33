use std::cell::Cell;

use parlor_core::{Budget, Pos, Size};
use parlor_mines::coach::{Proof, explain, explain_wrong_flag};
use parlor_mines::formats::read_position;
use parlor_mines::{Board, Position, Visible};
use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{at, layouts, orders};

fn proof(rows: &str, mines: usize, near: Option<Pos>) -> Proof {
    explain(&read_position(rows, Some(mines)).unwrap(), near, &mut Budget::new()).unwrap().unwrap()
}

/// The cells that are safe in every filling that meets `clues`, and the count if `counting`.
fn safe_by(position: &Position, clues: &[Pos], counting: bool) -> Vec<Pos> {
    let size = position.size();
    let covered: Vec<Pos> = size.places().filter(|&at| position.cells()[at].is_covered()).collect();
    let bit = |pos| covered.iter().position(|&at| at == pos).map_or(0, |index| 1_u32 << index);
    let rule = |&clue: &Pos| match position.cells()[clue] {
        Visible::Number(count) => (size.neighbours(clue).map(bit).sum(), u32::from(count.get())),
        other => panic!("{other:?} is no clue"),
    };
    let count = counting.then_some((u32::MAX, position.mines() as u32));
    let rules: Vec<(u32, u32)> = clues.iter().map(rule).chain(count).collect();
    let fits = |bits: &u32| rules.iter().all(|(mask, mines)| (bits & mask).count_ones() == *mines);
    let possible = (0..1 << covered.len()).filter(fits).fold(0, |all, bits| all | bits);
    covered.iter().copied().filter(|&pos| possible & bit(pos) == 0).collect()
}

#[test]
fn proofs_are_sufficient_and_minimal_on_random_positions() {
    let sizes = (3..=5_usize, 3..=4_usize).prop_map(|(w, h)| Size::new(w, h).unwrap());
    let games = sizes.prop_flat_map(|size| (layouts(size, 1..=6), orders(size)));
    // One for each covered cell: whether it has a flag.
    let flags = vec(weighted(1.0 / 3.0), 7..=12);
    let (counted, supposed) = (Cell::new(0), Cell::new(0));
    proptest!(ProptestConfig::with_cases(1500), |((layout, mut places) in games, flags in flags)| {
        let mut board = Board::from(&layout);
        places.sort_by_key(|&pos| board.cells()[pos].is_mine());
        let (clues, covered) = places.split_at(places.len().saturating_sub(flags.len()));
        clues.iter().for_each(|&pos| board.uncover_cell(pos));
        let flagged = covered.iter().zip(flags).filter(|&(_, has_flag)| has_flag);
        flagged.for_each(|(&pos, _)| board.flag_cell(pos));
        let position = Position::from(&board);
        let safe = safe_by(&position, clues, true);
        let any = explain(&position, Some(places[0]), &mut Budget::new()).unwrap();
        let wrong = explain_wrong_flag(&position, None, &mut Budget::new()).unwrap();
        let is_flag = |&pos: &Pos| position.cells()[pos] == Visible::Flag;
        assert_eq!(any.is_some(), !safe.is_empty(), "{position}");
        assert_eq!(
            wrong.as_ref().map(|proof| is_flag(&proof.cell())),
            safe.iter().any(is_flag).then_some(true)
        );
        for proof in any.into_iter().chain(wrong) {
            let (cited, counting) = (proof.clues(), proof.uses_mine_count());
            let proves =
                |clues: &[Pos], count| safe_by(&position, clues, count).contains(&proof.cell());
            assert!(proves(cited, counting), "{position}{proof:?}");
            assert!(!counting || !proves(cited, false), "{position}{proof:?}");
            for dropped in 0..cited.len() {
                let fewer = [&cited[..dropped], &cited[dropped + 1..]].concat();
                assert!(!proves(&fewer, counting), "{position}{proof:?}");
            }
            assert!(proof.text().contains(&format!("({})", proof.cell())));
            counted.update(|count| count + usize::from(counting));
            supposed.update(|count| count + usize::from(proof.text().contains("Suppose")));
        }
    });
    let (counted, supposed) = (counted.get(), supposed.get());
    assert!(counted > 50 && supposed > 5, "{counted} by the count, {supposed} by supposing");
}

#[test]
fn patterns_are_named() {
    for (rows, mines, name) in [
        ("OOOO\n11OO", 2, "the 1-1 pattern."),
        ("OOO\n222\n1F1", 2, "the 1-1 pattern, once known mines are taken off"),
        ("OOOOO\nO122O", 2, "the 1-2 pattern."),
        ("OOOOO\nO121O", 2, "the 1-2-1 pattern."),
        ("OOOOOO\nO1221O", 2, "the 1-2-2-1 pattern."),
    ] {
        let text = proof(rows, mines, None).text().to_owned();
        assert!(text.contains(name), "{rows}: {text}");
    }
}

#[test]
fn a_right_flag_is_understood_but_is_no_part_of_the_proof() {
    let (bare, flagged) = (proof("1O1O", 1, None), proof("1F1O", 1, None));
    let last = "The 1 at (0,2) already touches its one mine, at (0,1), so (0,3) is safe.";
    assert_eq!(flagged.text(), last);
    let first = "The 1 at (0,0) touches only one covered cell, so (0,1) is a mine.";
    assert_eq!(bare.text(), format!("{first} {last}"));
    assert_eq!([bare.clues(), flagged.clues()], [[at(0, 0), at(0, 2)]; 2]);
}

#[test]
fn of_equally_easy_cells_the_nearest_is_chosen() {
    for col in [0, 6] {
        assert_eq!(proof("O1F2F1O", 2, Some(at(0, col))).cell(), at(0, col));
    }
}
