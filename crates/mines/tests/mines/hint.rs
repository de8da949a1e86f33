use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use parlor_core::{Budget, Pos, Rng, Size};
use parlor_mines::coach::{Proof, Step, Technique, ask, explain, explain_wrong_flag};
use parlor_mines::formats::read_position;
use parlor_mines::{Board, Game, Level, Position, Rules, Status, Visible};
use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{at, layouts, orders};

type Cells = BTreeMap<Pos, bool>;

fn proof(rows: &str, mines: usize, near: Option<Pos>) -> Proof {
    explain(&read_position(rows, Some(mines)).unwrap(), near, &mut Budget::new()).unwrap().unwrap()
}

/// The cells that are the same in every filling that has the `given` ones and meets `clues`, and
/// the count if `counting`. Each is true if it is a mine.
fn certain(position: &Position, clues: &[Pos], counting: bool, given: &Cells) -> Cells {
    let size = position.size();
    let covered: Vec<Pos> = size.places().filter(|&at| position.cells()[at].is_covered()).collect();
    let bit = |pos| covered.iter().position(|&at| at == pos).map_or(0, |index| 1_u32 << index);
    let rule = |&clue: &Pos| match position.cells()[clue] {
        Visible::Number(count) => (size.neighbours(clue).map(bit).sum(), u32::from(count.get())),
        other => panic!("{other:?} is no clue"),
    };
    let count = counting.then_some((u32::MAX, position.mines() as u32));
    let given = given.iter().map(|(&pos, &is_mine)| (bit(pos), is_mine.into()));
    let rules: Vec<(u32, u32)> = clues.iter().map(rule).chain(count).chain(given).collect();
    let fits = |bits: &u32| rules.iter().all(|(mask, mines)| (bits & mask).count_ones() == *mines);
    let fillings = (0..1 << covered.len()).filter(fits);
    let (some, all) = fillings.fold((0, u32::MAX), |(some, all), bits| (some | bits, all & bits));
    let same = covered.iter().filter(|&&pos| (some ^ all) & bit(pos) == 0);
    same.map(|&pos| (pos, all & bit(pos) != 0)).collect()
}

fn safe_by(position: &Position, clues: &[Pos], counting: bool) -> Vec<Pos> {
    let cells = certain(position, clues, counting, &Cells::new());
    cells.into_iter().filter_map(|(pos, is_mine)| (!is_mine).then_some(pos)).collect()
}

/// Checks that each step decides just what it says, and that the last decides `cell`.
fn check_steps(position: &Position, all: &Cells, steps: &[Step], cell: Pos) {
    let is_right_flag =
        |pos: Pos| all[&pos] && position.cells()[pos] == Visible::Flag && pos != cell;
    let mut decided =
        Cells::from_iter(all.keys().filter(|&&pos| is_right_flag(pos)).map(|&pos| (pos, true)));
    for step in steps {
        assert!(!decided.contains_key(&cell), "{position}{steps:?}");
        let follows =
            certain(position, step.clues(), step.technique() == Technique::MineCount, &decided);
        let said = step
            .mines()
            .iter()
            .map(|&pos| (pos, true))
            .chain(step.safe().iter().map(|&pos| (pos, false)));
        said.for_each(|(pos, is_mine)| assert_eq!(decided.insert(pos, is_mine), None));
        assert_eq!(decided, follows, "{position}{step:?}");
        for page in step.pages() {
            assert!(page.certain().all(|(pos, is_mine)| decided[&pos] == is_mine), "{page:?}");
            let words = page.words().to_string();
            assert!(!words.starts_with(char::is_lowercase) && words.ends_with('.'), "{words}");
        }
    }
    assert!(decided.contains_key(&cell), "{position}{steps:?}");
}

#[test]
fn proofs_are_sufficient_and_minimal_on_random_positions() {
    let sizes = (3..=5_usize, 3..=4_usize).prop_map(|(w, h)| Size::new(w, h).unwrap());
    let games = sizes.prop_flat_map(|size| (layouts(size, 1..=6), orders(size)));
    // One for each covered cell: whether it has a flag.
    let flags = vec(weighted(1.0 / 3.0), 7..=12);
    let seen = RefCell::new(BTreeSet::new());
    proptest!(ProptestConfig::with_cases(1500), |((layout, mut places) in games, flags in flags)| {
        let mut board = Board::from(&layout);
        places.sort_by_key(|&pos| board.cells()[pos].is_mine());
        let (clues, covered) = places.split_at(places.len().saturating_sub(flags.len()));
        clues.iter().for_each(|&pos| board.uncover_cell(pos));
        let flagged = covered.iter().zip(flags).filter(|&(_, has_flag)| has_flag);
        flagged.for_each(|(&pos, _)| board.flag_cell(pos));
        let position = Position::from(&board);
        let (safe, all) = (safe_by(&position, clues, true), certain(&position, clues, true, &Cells::new()));
        for &cell in all.keys().take(2) {
            let answer = ask(&position, cell, &mut Budget::new()).unwrap().unwrap();
            check_steps(&position, &all, answer.steps(), cell);
        }
        let any = explain(&position, Some(places[0]), &mut Budget::new()).unwrap();
        let wrong = explain_wrong_flag(&position, None, &mut Budget::new()).unwrap();
        let is_flag = |&pos: &Pos| position.cells()[pos] == Visible::Flag;
        assert_eq!(any.is_some(), !safe.is_empty(), "{position}");
        assert_eq!(
            wrong.as_ref().map(|proof| is_flag(&proof.cell())),
            safe.iter().any(is_flag).then_some(true)
        );
        let needs_count = any.as_ref().map(|proof| proof.technique() == Technique::MineCount);
        // A flag that only the count proves is taken as understood, and may spare the count.
        assert!(needs_count != Some(true) || safe_by(&position, clues, false).is_empty(), "{position}");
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
            check_steps(&position, &all, proof.steps(), proof.cell());
            assert!(proof.steps().iter().flat_map(Step::clues).all(|clue| proof.focus().contains(clue)));
            seen.borrow_mut().insert(proof.technique());
        }
    });
    assert!(seen.borrow().len() >= 7, "{seen:?}");
}

#[test]
fn patterns_are_named() {
    for (rows, mines, name) in [
        ("OOOO\n11OO", 2, "1-1"),
        ("OOO\n222\n1F1", 2, "1-1"),
        ("OOOOO\nO122O", 2, "1-2"),
        ("OOOOO\nO121O", 2, "1-2-1"),
        ("OOOOOO\nO1221O", 2, "1-2-2-1"),
        ("001OO\n001OO\n1113O\nOO1OO", 5, "hole"),
        ("001OO\n002O2\n233O1\nOOO2O", 5, "triangle"),
        ("1OO\nOOO", 1, "mine-count"),
    ] {
        let proof = proof(rows, mines, None);
        assert_eq!(proof.technique().to_string(), name, "{rows}: {}", proof.text());
    }
}

#[test]
fn a_number_that_touches_known_mines_acts_as_a_smaller_one() {
    assert!(proof("OOO\n222\n1F1", 2, None).text().contains("acts as a 1"));
}

#[test]
fn a_chain_is_told_from_a_supposed_cell_to_what_breaks() {
    let mut chains = 0;
    for seed in 0..40 {
        let mut game = Game::new(Level::EXPERT, Rules::Modern, Rng::new(seed)).unwrap();
        game.uncover(at(8, 15));
        while let Some(proof) = explain(&game.position(), None, &mut Budget::new()).unwrap() {
            for step in proof.steps() {
                step.safe().iter().for_each(|&pos| drop(game.uncover(pos)));
                step.mines().iter().for_each(|&pos| drop(game.flag(pos)));
                if let (Technique::Chain, [first, .., last]) = (step.technique(), step.pages()) {
                    assert!(
                        first.words().to_string().starts_with("If ")
                            && first.supposed().count() > 0
                    );
                    assert_eq!(last.supposed().count(), 0);
                    chains += 1;
                }
            }
            assert_ne!(game.status(), Status::Lost);
        }
    }
    assert!(chains > 1, "{chains}");
}

#[test]
fn a_right_flag_is_understood_but_is_no_part_of_the_proof() {
    let (bare, flagged) = (proof("1O1O", 1, None), proof("1F1O", 1, None));
    let last = "The 1 at (0,2) already has its mine, so (0,3) is safe.";
    assert_eq!(flagged.text(), last);
    let first = "The 1 at (0,0) has only one place for its mine, so (0,1) is a mine.";
    assert_eq!(bare.text(), format!("{first} {last}"));
    assert_eq!([bare.clues(), flagged.clues()], [[at(0, 0), at(0, 2)]; 2]);
}

#[test]
fn of_equally_easy_cells_the_nearest_is_chosen() {
    for col in [0, 6] {
        assert_eq!(proof("O1F2F1O", 2, Some(at(0, col))).cell(), at(0, col));
    }
}
