//! Measures the bot with little noise, for `bench/lab`. This module is no part of the promised API.
//!
//! A *play-out* plays a game to its end, and never loses. Its *worth* starts at 1, and each guess
//! multiplies the worth by the safety of that guess. If a guess hits a mine, the layout is replaced
//! with one in which the cell is safe, and play goes on. The mean worth of many play-outs is the
//! bot's win rate, and it varies far less than a count of wins.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};

use parlor_core::{Budget, Grid, Pos, Rng};

use super::effort::Effort;
use super::features::Contender;
pub use super::features::FEATURES;
use super::{Advice, Bot};
use crate::flood::flood;
use crate::{Count, Layout, Level, Position, Rules, Solver, Turn};

const SOLVABLE: &str = "the position comes from a real board, and the budget has no limit";

/// A player forgets all its remembered guesses once it has more than this many.
const MOST_REMEMBERED: usize = 1 << 20;

/// The state of a play-out: the position that the bot sees, and the hidden mines behind it.
#[derive(Clone)]
pub struct World {
    position: Position,
    mined: Grid<bool>,
    /// The uncovered cells, in the order in which they were uncovered.
    opened: Vec<Pos>,
    position_hash: u64,
    /// The seed for replacing the layout. Clones of a world share the seed, so that two bots that
    /// play the same world have the same luck.
    seed: u64,
}

/// A bot that remembers its guesses, because play-outs meet the same positions again and again.
pub struct Player {
    bot: Bot,
    solver: Solver,
    /// The bot's guess for each position that it has met, by the hash of the position.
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
        let mut world = Self {
            position: Position::covered(level),
            mined: Grid::from_fn(level.size(), |at| layout.is_mine(at)),
            opened: Vec::new(),
            position_hash: 0,
            seed: rng.next_u64(),
        };
        world.open(start);
        world
    }

    /// How many cells are uncovered.
    pub fn opened(&self) -> usize {
        self.opened.len()
    }

    /// Uncovers `cell` and any opening that starts there. Returns false, and changes nothing, if
    /// the cell is a mine.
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
            self.position_hash = self.position_hash.wrapping_add(hash_of_cell(at, number));
            number == 0
        });
        true
    }

    /// Replaces the layout with a random one in which `cell` is safe. The outside cells change as
    /// little as possible, so that two play-outs of one world still meet the same difficulties.
    fn make_safe(&mut self, cell: Pos, solver: &mut Solver) {
        let size = self.position.size();
        let rng = &mut Rng::stream(self.seed, (cell.row * size.width() + cell.col) as u64);
        let drawn = solver
            .draw(&self.position, Some((cell, false)), rng, &mut Budget::new())
            .expect(SOLVABLE);

        // The frontier cells and `cell` itself take their mines from the drawn layout.
        let mut is_redrawn = Grid::filled(size, false);
        is_redrawn[cell] = true;
        for near in self.opened.iter().flat_map(|&at| size.neighbours(at)) {
            is_redrawn[near] = true;
        }
        let mut outside = Vec::new();
        // How many more mines the outside cells have now than they have in the drawn layout.
        let mut surplus = 0_isize;
        for at in size.places().filter(|&at| self.position.cells()[at].is_covered()) {
            if is_redrawn[at] {
                self.mined[at] = drawn.is_mine(at);
            } else {
                surplus += isize::from(self.mined[at]) - isize::from(drawn.is_mine(at));
                outside.push(at);
            }
        }

        // The outside cells lose or gain just enough mines to keep the total right.
        let removes_mines = surplus > 0;
        outside.retain(|&at| self.mined[at] == removes_mines);
        for &at in rng.sample(&mut outside, surplus.unsigned_abs()).iter() {
            self.mined[at] = !removes_mines;
        }
    }
}

impl Player {
    /// A player that uses `bot`, and remembers no guess yet.
    pub fn new(bot: Bot) -> Self {
        Self { bot, solver: Solver::new(), guesses: HashMap::new() }
    }

    /// A quicker version of [`Bot::best`]. This player makes the play-outs that train the network.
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

    /// Makes the bot solve endgames of up to this many `layouts`, with at most this much `work`.
    pub fn set_endgame(&mut self, layouts: f64, work: u64) {
        let effort = &mut self.bot.guesser.effort;
        effort.endgame_layouts = layouts;
        effort.endgame_work = work;
    }

    /// A world with the same position as `world`, and a new random layout.
    pub fn redrawn(&mut self, world: &World, rng: &mut Rng) -> World {
        let layout =
            self.solver.draw(&world.position, None, rng, &mut Budget::new()).expect(SOLVABLE);
        World {
            mined: Grid::from_fn(layout.size(), |at| layout.is_mine(at)),
            seed: rng.next_u64(),
            ..world.clone()
        }
    }

    /// Uncovers every safe cell, and returns the guess that comes next, or `None` if the game is
    /// won.
    ///
    /// While fewer than `remembers_below` cells are open, a remembered guess is returned without
    /// being worked out again. [`contenders`](Self::contenders) then describes an earlier guess.
    pub fn next_guess(&mut self, world: &mut World, remembers_below: usize) -> Option<Advice> {
        // Each call counts as a new game, so that the bot carries nothing over from another world.
        static NEXT_GAME: AtomicU64 = AtomicU64::new(1 << 63);
        let game = NEXT_GAME.fetch_add(1, Ordering::Relaxed);
        let budget = &mut Budget::new();
        while world.opened.len() < world.position.level().safe_cells() {
            if world.opened.len() < remembers_below
                && let Some(&remembered) = self.guesses.get(&world.position_hash)
            {
                return remembered;
            }
            let turn = Turn { position: &world.position, opened: &world.opened, game };
            let safe_cells = self.bot.safe_cells(&turn, budget).expect(SOLVABLE);
            if safe_cells.is_empty() {
                let advice = self.bot.guesser.guess(&self.bot.known, budget).expect(SOLVABLE);
                if self.guesses.len() > MOST_REMEMBERED {
                    self.guesses.clear();
                }
                self.guesses.insert(world.position_hash, advice);
                return advice;
            }
            for cell in safe_cells {
                world.open(cell);
            }
        }
        None
    }

    /// The cell, the risk and the features of each contender for the guess that was last worked
    /// out.
    pub fn contenders(&self) -> Vec<(Pos, f64, [f64; FEATURES])> {
        let Bot { guesser, known, .. } = &self.bot;
        let describe = |&Contender { at, features, .. }: &Contender| {
            (known.pos(at), guesser.chances.mine(at), features)
        };
        guesser.contenders.iter().map(describe).collect()
    }

    /// The worth of a play-out that starts by guessing `cell`, which has this `risk`.
    pub fn worth_of(&mut self, mut world: World, cell: Pos, risk: f64) -> f64 {
        if !world.open(cell) {
            world.make_safe(cell, &mut self.solver);
            world.open(cell);
        }
        (1.0 - risk) * self.worth(world)
    }

    /// The worth of a play-out from `world`. A solved endgame is not played, because its exact
    /// chance of winning is its worth.
    pub fn worth(&mut self, mut world: World) -> f64 {
        let Some(guess) = self.next_guess(&mut world, usize::MAX) else { return 1.0 };
        match guess.win_chance {
            Some(chance) => chance,
            None => self.worth_of(world, guess.cell, guess.risk),
        }
    }
}
