//! Checks the look-ahead against a count of every layout, and the guesses against perfect play.

use std::collections::BTreeMap;

use parlor_core::{Rng, Size};

use super::effort::EndgameLimit;
use super::*;
use crate::solver::{Kind, Spot};
use crate::{Game, Level, Rules, Status};

/// Lets the fast bot play some games, and calls `visit` at each position that has no safe cell. The
/// bot that `visit` receives has surveyed the position.
fn each_guess(level: Level, games: u64, mut visit: impl FnMut(&Position, &mut Bot)) {
    let mut bot = Bot::fast();
    let budget = &mut Budget::new();
    for seed in 0..games {
        let mut game = Game::new(level, Rules::Classic, Rng::new(seed)).unwrap();
        game.uncover(Pos::default());
        while game.status() == Status::Playing {
            let position = game.position();
            bot.known.load(&position);
            bot.guesser.survey(&mut bot.known, budget).unwrap();
            let mut cells: Vec<Pos> = bot.known.safe.iter().map(|&at| bot.known.pos(at)).collect();
            if cells.is_empty() {
                cells.push(bot.guesser.guess(&bot.known, budget).unwrap().unwrap().cell);
                visit(&position, &mut bot);
            }
            for cell in cells {
                game.uncover(cell);
            }
        }
    }
}

/// A layout of a board that has at most 32 cells.
#[derive(Clone, Copy)]
struct SmallLayout {
    size: Size,
    /// A bit for each cell in reading order, which is set if the cell is a mine.
    mines: u32,
}

impl SmallLayout {
    fn is_mine(self, at: Pos) -> bool {
        self.mines >> (at.row * self.size.width() + at.col) & 1 == 1
    }

    fn number(self, at: Pos) -> usize {
        self.size.neighbours(at).filter(|&near| self.is_mine(near)).count()
    }

    fn fits(self, position: &Position) -> bool {
        position.cells().iter().all(|(at, cell)| match cell {
            Visible::Number(count) => !self.is_mine(at) && self.number(at) == count.get().into(),
            _ => true,
        })
    }
}

/// The share of `layouts` in which `at` is safe.
fn safety(layouts: &[SmallLayout], at: Pos) -> f64 {
    layouts.iter().filter(|layout| !layout.is_mine(at)).count() as f64 / layouts.len() as f64
}

/// The safeties of the two safest of `cells`, from the safest.
fn two_safest(layouts: &[SmallLayout], cells: &[Pos]) -> [f64; 2] {
    let mut safeties: Vec<f64> = cells.iter().map(|&at| safety(layouts, at)).collect();
    safeties.sort_by(|a, b| b.total_cmp(a));
    [safeties[0], safeties[1]]
}

/// The layouts in which `at` is safe, in one part for each number that the cell shows.
fn split_by_number(layouts: &[SmallLayout], at: Pos) -> Vec<Vec<SmallLayout>> {
    let mut parts: BTreeMap<usize, Vec<SmallLayout>> = BTreeMap::new();
    for &layout in layouts.iter().filter(|layout| !layout.is_mine(at)) {
        parts.entry(layout.number(at)).or_default().push(layout);
    }
    parts.into_values().collect()
}

/// The mean of `figure` over `parts`, with each part weighted by its number of layouts.
fn mean(parts: &[Vec<SmallLayout>], figure: impl Fn(&[SmallLayout]) -> f64) -> f64 {
    let layouts: usize = parts.iter().map(Vec::len).sum();
    parts.iter().map(|part| figure(part) * part.len() as f64).sum::<f64>() / layouts as f64
}

/// Asserts that the bot's figures for `guess` equal the figures counted from `layouts`, which are
/// all the layouts of `position`. Returns whether the figures of the next move could be compared
/// too.
fn check_guess(position: &Position, bot: &mut Bot, layouts: &[SmallLayout], guess: Spot) -> bool {
    let Bot { guesser, known, .. } = bot;
    let cell = known.pos(guess);
    let check = |name: &str, computed: f64, counted: f64| {
        let is_close = (computed - counted).abs() < 1e-9;
        assert!(is_close, "{name} of {cell} is {computed}, not {counted}, in\n{position}");
    };
    let unknown: Vec<Spot> = known.all(Kind::Unknown).collect();
    let others: Vec<Pos> =
        unknown.iter().filter(|&&at| at != guess).map(|&at| known.pos(at)).collect();
    let parts = split_by_number(layouts, cell);
    let survivors = parts.concat();
    let budget = &mut Budget::new();
    let mut probe = guesser.scratch.probe(known, &guesser.chances, budget);

    let outside = others.iter().filter(|&&at| known.square(known.spot(at)).links == 0);
    let outside_mines = outside.map(|&at| safety(layouts, at) - safety(&survivors, at)).sum();
    check("outside_mines", probe.shift(guess).unwrap().outside_mines, outside_mines);

    let prospects = probe.prospects(guess, &unknown).unwrap();
    let predictability = mean(&parts, |part| part.len() as f64 / survivors.len() as f64);
    check("predictability", prospects.predictability, predictability);

    // The bot's quick test misses some dead cells, so its figures for the next move are exact only
    // where no cell is dead.
    let has_dead_cell =
        |part: &Vec<SmallLayout>| others.iter().any(|&at| split_by_number(part, at).len() == 1);
    if parts.len() <= 1 || parts.iter().any(has_dead_cell) {
        return false;
    }

    let progress = mean(&parts, |part| f64::from(two_safest(part, &others)[0] == 1.0));
    check("progress", probe.progress(guess).unwrap().unwrap(), progress);
    check("reveals_safe", prospects.reveals_safe[0], progress);

    let effort = Effort::BEST;
    let blended_safety = mean(&parts, |part| {
        let [first, second] = two_safest(part, &others);
        first * (1.0 - effort.runner_up_share) + second * effort.runner_up_share
    });
    let next_safety = probe.next_safety(guess, 0.0, &effort).unwrap().unwrap();
    check("next_safety", next_safety, blended_safety + effort.progress_bonus * progress);

    let next_risk = mean(&parts, |part| 1.0 - two_safest(part, &others)[0]);
    check("next_risk", prospects.next_risk[0], next_risk);
    true
}

#[test]
fn the_look_ahead_equals_a_count_of_every_layout() {
    let size = Size::of::<5, 4>();
    let all_layouts: Vec<SmallLayout> = (0..1_u32 << size.area())
        .filter(|mines| mines.count_ones() == 5)
        .map(|mines| SmallLayout { size, mines })
        .collect();
    let mut fully_compared = 0;
    each_guess(Level::new(size, 5).unwrap(), 40, |position, bot| {
        let layouts: Vec<SmallLayout> =
            all_layouts.iter().copied().filter(|layout| layout.fits(position)).collect();
        let guesses: Vec<Spot> = bot.known.all(Kind::Unknown).step_by(3).collect();
        for guess in guesses {
            if check_guess(position, bot, &layouts, guess) {
                fully_compared += 1;
            }
        }
    });
    assert!(fully_compared > 50, "only {fully_compared} guesses were fully compared");
}

/// Each bot guesses in endgames with its own endgame solver switched off. The exact solution then
/// tells how many percentage points of the chance of winning the guess threw away.
#[test]
fn each_bot_throws_away_less_than_the_one_below_it() {
    let without_endgame = |effort: Effort| {
        Bot::new(Effort { endgame: EndgameLimit { layouts: 0.0, ..effort.endgame }, ..effort })
    };
    let mut bots = [Effort::FAST, Effort::BEST, Effort::DEEP].map(without_endgame);
    let mut points_lost = [0.0; 3];
    let mut endgames = 0;
    each_guess(Level::EXPERT, 3000, |position, Bot { guesser: judge, known, .. }| {
        if !(100.0..2000.0).contains(&judge.chances.layouts()) {
            return;
        }
        let budget = &mut Budget::new();
        let best_chance = judge.solve(known, u64::MAX, budget).unwrap().unwrap().win_chance;
        for (bot, lost) in bots.iter_mut().zip(&mut points_lost) {
            bot.known.load(position);
            bot.guesser.survey(&mut bot.known, budget).unwrap();
            let guess = bot.guesser.guess(&bot.known, budget).unwrap().unwrap();
            let chance = judge.endgame.win_chance_after(&[known.spot(guess.cell)], budget).unwrap();
            *lost += 100.0 * (best_chance - chance);
        }
        endgames += 1;
    });
    assert!(endgames > 200, "only {endgames} endgames were met");
    let [fast, best, deep] = points_lost.map(|total| total / f64::from(endgames));
    assert!(fast < 1.6 && best < 0.65 && deep < 0.56, "{fast} {best} {deep}");
    assert!(deep < best && best < fast, "{fast} {best} {deep}");
}
