//! The endgame search, against a plain one that tries every click and prunes nothing.

use std::collections::{BTreeMap, HashMap};

use parlor_core::{Budget, Pos, Rng, Size};
use parlor_mines::formats::read_position;
use parlor_mines::{Bot, Estimator, Game, Level, Rules, Status};

use crate::solver::all_layouts;

struct PlainSearch {
    size: Size,
    layouts: Vec<Vec<Pos>>,
    wins_of_sets: HashMap<Vec<usize>, usize>,
}

impl PlainSearch {
    /// The layouts of `set` in which `cell` is safe, in a part for each number that it shows.
    fn parts(&self, set: &[usize], cell: Pos) -> Vec<Vec<usize>> {
        let mut parts = BTreeMap::<usize, Vec<usize>>::new();
        for &layout in set.iter().filter(|&&layout| !self.layouts[layout].contains(&cell)) {
            let is_mine = |near: &Pos| self.layouts[layout].contains(near);
            let number = self.size.neighbours(cell).filter(is_mine).count();
            parts.entry(number).or_default().push(layout);
        }
        parts.into_values().collect()
    }

    fn wins(&mut self, set: &[usize]) -> usize {
        if let Some(&wins) = self.wins_of_sets.get(set) {
            return wins;
        }
        let mut most = 1;
        for cell in self.size.places() {
            let parts = self.parts(set, cell);
            // A click that leaves the set as it is would be searched for ever.
            if parts.iter().all(|part| part.len() < set.len()) {
                most = most.max(parts.iter().map(|part| self.wins(part)).sum());
            }
        }
        self.wins_of_sets.insert(set.to_vec(), most);
        most
    }
}

#[test]
fn every_click_of_an_endgame_wins_as_many_layouts_as_in_a_plain_search() {
    let level = Level::new(Size::of::<5, 4>(), 6).unwrap();
    let (mut estimator, budget) = (Estimator::new(), &mut Budget::new());
    let mut compared = 0;
    for seed in 0..30 {
        let rng = &mut Rng::new(seed);
        let mut game = Game::new(level, Rules::Classic, rng.clone()).unwrap();
        let mut cells: Vec<Pos> = level.size().places().collect();
        rng.shuffle(&mut cells);
        game.uncover(cells[0]);
        let layout = game.board().layout();
        for &cell in cells.iter().filter(|&&cell| !layout.is_mine(cell)).take(4) {
            game.uncover(cell);
        }
        let position = game.position();
        if game.status() != Status::Playing {
            continue;
        }
        let layouts = all_layouts(&position);
        let all: Vec<usize> = (0..layouts.len()).collect();
        if all.len() > 120 {
            continue;
        }
        let mut plain = PlainSearch { size: level.size(), layouts, wins_of_sets: HashMap::new() };
        for cell in cells.into_iter().filter(|&cell| position.cells()[cell].is_covered()) {
            let wins: usize = plain.parts(&all, cell).iter().map(|part| plain.wins(part)).sum();
            let found = estimator.estimate_after(&position, cell, budget).unwrap().unwrap();
            assert_eq!(found.chance(), wins as f64 / all.len() as f64, "{cell} of\n{position}");
        }
        let best = estimator.estimate(&position, budget).unwrap().unwrap();
        assert_eq!(best.chance(), plain.wins(&all) as f64 / all.len() as f64, "{position}");
        compared += usize::from(all.len() > 20);
    }
    assert!(compared >= 5, "only {compared} positions had more than 20 layouts");
}

#[test]
fn a_covered_4x4_with_four_mines_is_best_begun_on_an_edge() {
    let position = read_position("OOOO\nOOOO\nOOOO\nOOOO", Some(4)).unwrap();
    let budget = &mut Budget::new();
    let advice = Bot::deep().advise(&position, budget).unwrap().unwrap();
    assert_eq!(advice.win_chance(), Some(961.0 / 1820.0));
    let corner = Estimator::new().estimate_after(&position, Pos::new(0, 0), budget).unwrap();
    assert_eq!(corner.unwrap().chance(), 949.0 / 1820.0);
}
