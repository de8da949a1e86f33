//! Play-outs with little noise, for `bench/lab`. Nothing here is promised.
//!
//! A play-out never dies. Each guess multiplies its worth by that guess's safety, and if the cell is
//! a mine, the layout is drawn again from those in which it is not. The mean worth is the win rate.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};

use parlor_core::{Budget, Grid, Pos, Rng};

use super::effort::Effort;
pub use super::features::FEATURES;
use super::{Advice, Bot};
use crate::flood::flood;
use crate::{Count, Layout, Level, Position, Rules, Solver, Turn};

const SOLVABLE: &str = "the position comes from a real board, and the budget has no limit";

/// A position, and a layout that fits it.
#[derive(Clone)]
pub struct World {
    position: Position,
    mined: Grid<bool>,
    opened: Vec<Pos>,
    /// A hash of the position.
    key: u64,
    /// Worlds that share it draw alike, so that their luck is alike too.
    seed: u64,
}

/// A bot, and the guesses that it has made lately.
pub struct Player {
    bot: Bot,
    solver: Solver,
    guesses: HashMap<u64, Option<Advice>>,
}

/// The share of an uncovered cell in the hash of a position. The shares are added up, so the hash
/// does not depend on the order in which the cells were uncovered.
fn hash_of_cell(cell: Pos, number: usize) -> u64 {
    let packed = ((cell.row << 8 | cell.col) << 4 | number) as u64 + 1;
    let mixed = packed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(29)
}

impl World {
    /// A new game, with its first click made.
    pub fn new(level: Level, rules: Rules, start: Pos, rng: &mut Rng) -> Self {
        let layout = Layout::random(level, rules, start, rng);
        let (position, mined) =
            (Position::covered(level), Grid::from_fn(level.size(), |at| layout.is_mine(at)));
        let mut world = Self { position, mined, opened: Vec::new(), key: 0, seed: rng.next_u64() };
        world.open(start);
        world
    }

    /// How many cells are uncovered.
    pub fn opened(&self) -> usize {
        self.opened.len()
    }

    /// Uncovers `cell`, and says whether it was safe.
    pub fn open(&mut self, cell: Pos) -> bool {
        if self.mined[cell] {
            return false;
        }
        let size = self.position.size();
        flood(size, [cell], |at| {
            if !self.position.cells()[at].is_covered() {
                return false;
            }
            let number = size.neighbours(at).filter(|&near| self.mined[near]).count();
            self.position.uncover(at, Count(number as u8));
            self.opened.push(at);
            self.key = self.key.wrapping_add(hash_of_cell(at, number));
            number == 0
        });
        true
    }

    /// Draws a layout in which `cell` is safe. Away from the numbers it changes as little as it can,
    /// so that two play-outs of one world still meet the same troubles.
    fn make_safe(&mut self, cell: Pos, solver: &mut Solver) {
        let (size, cells) = (self.position.size(), self.position.cells());
        let rng = &mut Rng::stream(self.seed, (cell.row * size.width() + cell.col) as u64);
        let drawn = solver
            .draw(&self.position, Some((cell, false)), rng, &mut Budget::new())
            .expect(SOLVABLE);
        let mut is_far = Grid::filled(size, true);
        self.opened
            .iter()
            .flat_map(|&at| size.neighbours(at))
            .chain([cell])
            .for_each(|at| is_far[at] = false);
        let (mut far, mut surplus) = (Vec::new(), 0_isize);
        for at in size.places().filter(|&at| cells[at].is_covered()) {
            if is_far[at] {
                surplus += isize::from(self.mined[at]) - isize::from(drawn.is_mine(at));
                far.push(at);
            } else {
                self.mined[at] = drawn.is_mine(at);
            }
        }
        far.retain(|&at| self.mined[at] == (surplus > 0));
        rng.sample(&mut far, surplus.unsigned_abs()).iter().for_each(|&at| self.mined[at] ^= true);
    }
}

impl Player {
    /// `bot`, with nothing remembered.
    pub fn new(bot: Bot) -> Self {
        Self { bot, solver: Solver::new(), guesses: HashMap::new() }
    }

    /// `best` with less effort, which plays the play-outs that the network learns from.
    pub fn quick() -> Self {
        let effort = Effort {
            endgame_layouts: 150.0,
            endgame_work: 30_000,
            frontier_cutoff: 0.94,
            outside_cutoff: 0.94,
            frontier_candidates: 6,
            outside_candidates: 4,
            ..Effort::BEST
        };
        Self::new(Bot::new(effort))
    }

    /// Solves endgames of up to this many layouts, if this much work is enough.
    pub fn set_endgame(&mut self, layouts: f64, work: u64) {
        (self.bot.guesser.effort.endgame_layouts, self.bot.guesser.effort.endgame_work) =
            (layouts, work);
    }

    /// The same position, with another layout.
    pub fn redrawn(&mut self, world: &World, rng: &mut Rng) -> World {
        let layout =
            self.solver.draw(&world.position, None, rng, &mut Budget::new()).expect(SOLVABLE);
        World {
            mined: Grid::from_fn(layout.size(), |at| layout.is_mine(at)),
            seed: rng.next_u64(),
            ..world.clone()
        }
    }

    /// Uncovers every safe cell, and gives the guess that comes next, unless the game is won. With
    /// fewer cells open than `remembers_below`, a guess that was made before is not worked out again.
    pub fn next_guess(&mut self, world: &mut World, remembers_below: usize) -> Option<Advice> {
        static PLAYINGS: AtomicU64 = AtomicU64::new(1 << 63);
        let (game, budget) = (PLAYINGS.fetch_add(1, Ordering::Relaxed), &mut Budget::new());
        while world.opened.len() < world.position.level().safe_cells() {
            if let Some(&known) =
                self.guesses.get(&world.key).filter(|_| world.opened.len() < remembers_below)
            {
                return known;
            }
            let turn = Turn { position: &world.position, opened: &world.opened, game };
            let safe = self.bot.safe_cells(&turn, budget).expect(SOLVABLE);
            if safe.is_empty() {
                let advice = self.bot.guesser.guess(&self.bot.known, budget).expect(SOLVABLE);
                if self.guesses.len() > 1 << 20 {
                    self.guesses.clear();
                }
                self.guesses.insert(world.key, advice);
                return advice;
            }
            safe.into_iter().for_each(|cell| _ = world.open(cell));
        }
        None
    }

    /// The cell, the risk and the features of each contender of the guess that was last worked out.
    pub fn contenders(&self) -> Vec<(Pos, f64, [f64; FEATURES])> {
        let Bot { guesser, known, .. } = &self.bot;
        guesser
            .contenders
            .iter()
            .map(|it| (known.pos(it.at), guesser.chances.mine(it.at), it.features))
            .collect()
    }

    /// The worth of guessing `cell`, which has this risk, and playing on.
    pub fn worth_of(&mut self, mut world: World, cell: Pos, risk: f64) -> f64 {
        if !world.open(cell) {
            world.make_safe(cell, &mut self.solver);
            world.open(cell);
        }
        (1.0 - risk) * self.worth(world)
    }

    /// The worth of playing on. An endgame that is solved counts as its exact chance.
    pub fn worth(&mut self, mut world: World) -> f64 {
        match self.next_guess(&mut world, usize::MAX) {
            None => 1.0,
            Some(guess) => {
                guess.win_chance.unwrap_or_else(|| self.worth_of(world, guess.cell, guess.risk))
            }
        }
    }
}
