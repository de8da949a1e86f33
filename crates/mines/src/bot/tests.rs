//! The look-ahead against a count of every layout, and the bots' guesses against perfect play.

use std::collections::BTreeMap;

use parlor_core::{Rng, Size};

use super::*;
use crate::solver::{Kind, Spot};
use crate::{Game, Level, Rules, Status};

/// The positions of these games at which no cell is safe, surveyed, as `fast` plays them.
fn each_guess(level: Level, games: u64, mut visit: impl FnMut(&Position, &mut Bot)) {
    let (mut bot, budget) = (Bot::fast(), &mut Budget::new());
    for seed in 0..games {
        let mut game = Game::new(level, Rules::Classic, Rng::new(seed)).unwrap();
        game.uncover(Pos::default());
        while game.status() == Status::Playing {
            let position = game.position();
            bot.known.load(&position);
            bot.guesser.survey(&mut bot.known, budget).unwrap();
            let mut cells = Vec::from_iter(bot.known.safe.iter().map(|&at| bot.known.pos(at)));
            if cells.is_empty() {
                cells.push(bot.guesser.guess(&bot.known, budget).unwrap().unwrap().cell);
                visit(&position, &mut bot);
            }
            cells.into_iter().for_each(|cell| drop(game.uncover(cell)));
        }
    }
}

/// A layout as a bit for each cell.
#[derive(Clone, Copy)]
struct Mines(Size, u32);

impl Mines {
    fn has(self, at: Pos) -> bool {
        self.1 >> (at.row * self.0.width() + at.col) & 1 == 1
    }

    fn around(self, at: Pos) -> usize {
        self.0.neighbours(at).filter(|&near| self.has(near)).count()
    }

    fn fits(self, position: &Position) -> bool {
        position.cells().iter().all(|(at, cell)| match cell {
            Visible::Number(count) => !self.has(at) && self.around(at) == usize::from(count.get()),
            _ => true,
        })
    }
}

fn safety(layouts: &[Mines], at: Pos) -> f64 {
    layouts.iter().filter(|mines| !mines.has(at)).count() as f64 / layouts.len() as f64
}

fn by_number(layouts: &[Mines], at: Pos) -> Vec<Vec<Mines>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    layouts
        .iter()
        .filter(|mines| !mines.has(at))
        .for_each(|&mines| parts.entry(mines.around(at)).or_default().push(mines));
    parts.into_values().collect()
}

#[test]
fn the_look_ahead_equals_a_count_of_every_layout() {
    let (size, effort, mut compared) = (Size::of::<5, 4>(), Effort::BEST, 0);
    let all = Vec::from_iter(
        (0..1_u32 << 20).filter(|bits| bits.count_ones() == 5).map(|bits| Mines(size, bits)),
    );
    each_guess(Level::new(size, 5).unwrap(), 40, |position, Bot { guesser, known, .. }| {
        let layouts = Vec::from_iter(all.iter().copied().filter(|mines| mines.fits(position)));
        let unknown = Vec::from_iter(known.all(Kind::Unknown));
        for &guess in unknown.iter().step_by(3) {
            let (cell, budget) = (known.pos(guess), &mut Budget::new());
            let (parts, mut probe) =
                (by_number(&layouts, cell), guesser.scratch.probe(known, &guesser.chances, budget));
            let others = || unknown.iter().filter(|&&at| at != guess).map(|&at| known.pos(at));
            let survivors = parts.concat();
            let mean = |of: &dyn Fn(&[Mines]) -> f64| {
                parts.iter().map(|part| of(part) * part.len() as f64).sum::<f64>()
                    / survivors.len() as f64
            };
            let mut checks = Vec::new();

            let is_far = |&at: &Pos| known.square(known.spot(at)).links == 0;
            let far_mines = others()
                .filter(is_far)
                .map(|at| safety(&layouts, at) - safety(&survivors, at))
                .sum();
            checks.push((probe.shift(guess).unwrap().far_mines, far_mines));
            let ahead = probe.prospects(guess, &unknown).unwrap();
            checks.push((ahead.sameness, mean(&|part| part.len() as f64 / survivors.len() as f64)));

            // The bot knows only some cells to be dead, so it is exact only where none is.
            let has_dead =
                parts.iter().any(|part| others().any(|at| by_number(part, at).len() == 1));
            if parts.len() > 1 && !has_dead {
                let two_safest = |part: &[Mines]| {
                    let mut safeties = Vec::from_iter(others().map(|at| safety(part, at)));
                    safeties.sort_by(|a, b| b.total_cmp(a));
                    (safeties[0], safeties[1])
                };
                let progress = mean(&|part| f64::from(two_safest(part).0 == 1.0));
                let next = mean(&|part| {
                    two_safest(part).0 * (1.0 - effort.runner_up_share)
                        + two_safest(part).1 * effort.runner_up_share
                });
                checks.push((
                    probe.next_safety(guess, 0.0, &effort).unwrap().unwrap(),
                    next + effort.progress_bonus * progress,
                ));
                checks.extend([
                    (probe.progress(guess).unwrap().unwrap(), progress),
                    (ahead.shows[0], progress),
                ]);
                checks.push((ahead.next_risk[0], mean(&|part| 1.0 - two_safest(part).0)));
                compared += 1;
            }
            assert!(
                checks.iter().all(|(fast, slow)| (fast - slow).abs() < 1e-9),
                "{position}{cell} {checks:?}"
            );
        }
    });
    assert!(compared > 50, "{compared}");
}

/// With its endgame switched off, each bot guesses in endgames whose exact values are known.
#[test]
fn each_bot_throws_away_less_than_the_one_below_it() {
    let blind = |effort| Bot::new(Effort { endgame_layouts: 0.0, ..effort });
    let (mut bots, mut regrets, mut count) =
        ([Effort::FAST, Effort::BEST, Effort::DEEP].map(blind), [0.0; 3], 0.0);
    each_guess(Level::EXPERT, 3000, |position, Bot { guesser, known, .. }| {
        let budget = &mut Budget::new();
        if !(100.0..2000.0).contains(&guesser.chances.layouts()) {
            return;
        }
        let (_, most) = guesser.solve(known, u64::MAX, budget).unwrap().unwrap();
        for (bot, regret) in bots.iter_mut().zip(&mut regrets) {
            bot.known.load(position);
            bot.guesser.survey(&mut bot.known, budget).unwrap();
            let cell: Spot =
                known.spot(bot.guesser.guess(&bot.known, budget).unwrap().unwrap().cell);
            *regret += 100.0 * (most - guesser.endgame.share_after(&[cell], budget).unwrap());
        }
        count += 1.0;
    });
    let [fast, best, deep] = regrets.map(|sum| sum / count);
    assert!(
        count > 200.0 && fast < 1.6 && best < 0.65 && deep < 0.56 && deep < best && best < fast,
        "{count}: {fast} {best} {deep}"
    );
}
