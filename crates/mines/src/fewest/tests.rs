//! Each step of the search, against trying every set of chords.

use parlor_core::{Budget, Pos, Rng, Size};

use super::problem::Problem;
use super::windows::improve_window;
use super::{moves, needless, solve, sweep};
use crate::{Layout, Level, Rules};

const MOST_CHORDS: usize = 10;

/// The clicks that each set of a problem's chords takes. A set has a bit for each chord.
pub(super) struct Subsets(Vec<usize>);

impl Subsets {
    pub fn of(problem: &Problem) -> Self {
        let count = problem.chords.len();
        let chords = |set: usize| Vec::from_iter((0..count).filter(|chord| set >> chord & 1 == 1));
        Self((0..1 << count).map(|set| clicks(problem, &chords(set))).collect())
    }

    pub fn all(&self) -> std::ops::Range<usize> {
        0..self.0.len()
    }

    pub fn clicks(&self, set: usize) -> usize {
        self.0[set]
    }

    fn fewest(&self) -> usize {
        self.0.iter().copied().min().unwrap()
    }
}

/// The clicks that the chords `made` take, counted from a 3BV of 1,000.
fn clicks(problem: &Problem, made: &[usize]) -> usize {
    let chords = Vec::from_iter(made.iter().map(|&chord| &problem.chords[chord]));
    let count = |mut items: Vec<usize>| {
        items.sort_unstable();
        items.dedup();
        items.len()
    };
    let flags = count(chords.iter().flat_map(|chord| &chord.mines).copied().collect());
    let units = chords.iter().flat_map(|chord| chord.lone.iter().chain(&chord.openings));
    let mut groups = Vec::from_iter(0..chords.len());
    for one in 0..chords.len() {
        for other in (0..one).filter(|&other| chords[one].is_joined_to(chords[other])) {
            let (old, new) = (groups[one], groups[other]);
            for group in groups.iter_mut().filter(|group| **group == old) {
                *group = new;
            }
        }
    }
    1000 + chords.len() + flags + count(groups) - count(units.copied().collect())
}

/// A layout with sides up to `longest`, from nearly empty to a third full.
fn random_layout(longest: usize, rng: &mut Rng) -> Layout {
    let size = Size::new(3 + rng.below(longest - 2), 3 + rng.below(longest - 2)).unwrap();
    let level = Level::new(size, 1 + rng.below(size.area() / 3)).unwrap();
    Layout::random(level, Rules::Strict, Pos::default(), rng)
}

/// Problems that are left with a few of their chords, so that every set can be tried.
pub(super) fn small_problems(count: u64) -> impl Iterator<Item = Problem> {
    (0..count).map(|seed| {
        let mut rng = Rng::new(seed);
        let mut problem = Problem::of(&random_layout(7, &mut rng));
        let mut is_kept =
            Vec::from_iter((0..problem.chords.len()).map(|chord| chord < MOST_CHORDS));
        rng.shuffle(&mut is_kept);
        problem.retain(&is_kept);
        problem
    })
}

fn sweep_in_any_order(problem: &Problem, rng: &mut Rng) -> usize {
    let mut order = Vec::from_iter(0..problem.chords.len());
    rng.shuffle(&mut order);
    clicks(problem, &sweep::run(problem, &order, &mut Budget::new()).unwrap())
}

#[test]
fn a_sweep_in_any_order_finds_the_best_set() {
    let mut rng = Rng::new(1);
    for problem in small_problems(400) {
        let fewest = Subsets::of(&problem).fewest();
        assert_eq!(sweep_in_any_order(&problem, &mut rng), fewest, "{problem:?}");
    }
}

#[test]
fn dropping_needless_chords_keeps_the_minimum() {
    let mut rng = Rng::new(2);
    for _ in 0..300 {
        let layout = random_layout(9, &mut rng);
        let mut problem = Problem::of(&layout);
        let fewest = clicks(&problem, &solve(&problem, &mut Budget::new()).unwrap());
        needless::drop_from(&mut problem, &mut Budget::new()).unwrap();
        assert_eq!(sweep_in_any_order(&problem, &mut rng), fewest, "{layout:?}");
    }
}

#[test]
fn the_moves_are_as_many_as_the_best_set_promises() {
    let mut rng = Rng::new(3);
    for _ in 0..100 {
        let layout = random_layout(12, &mut rng);
        let problem = Problem::of(&layout);
        let best = solve(&problem, &mut Budget::new()).unwrap();
        let promised = clicks(&problem, &best) + layout.bbbv() - clicks(&problem, &[]);
        assert_eq!(moves::of(&layout, &problem.places(best)).len(), promised, "{layout:?}");
    }
}

fn made(is_made: &[bool]) -> impl Iterator<Item = usize> {
    (0..is_made.len()).filter(|&chord| is_made[chord])
}

#[test]
fn a_window_gets_the_best_chords_for_what_is_outside() {
    let mut rng = Rng::new(4);
    for _ in 0..60 {
        let problem = Problem::of(&random_layout(9, &mut rng));
        let mut is_made = vec![false; problem.chords.len()];
        let mut chords = Vec::from_iter(0..problem.chords.len());
        for _ in 0..12 {
            let mut inside = rng.sample(&mut chords, problem.chords.len().min(7)).to_vec();
            inside.sort_unstable();
            let outside = Vec::from_iter(made(&is_made).filter(|chord| !inside.contains(chord)));
            let with = |set: usize| {
                let chosen = (0..inside.len()).filter(|place| set >> place & 1 == 1);
                let all = chosen.map(|place| inside[place]).chain(outside.iter().copied());
                clicks(&problem, &Vec::from_iter(all))
            };
            let fewest = (0..1 << inside.len()).map(with).min();
            improve_window(&problem, &mut is_made, &inside, &mut Budget::new()).unwrap();
            assert_eq!(Some(clicks(&problem, &Vec::from_iter(made(&is_made)))), fewest);
        }
    }
}
