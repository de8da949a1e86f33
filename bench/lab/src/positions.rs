//! Positions like those of people's games, each with the worth of the bot's play-out from it.
//!
//! People start anywhere, click blindly, and guess where the bot would not, and the estimate must
//! know the positions that follow. So most games start with such careless play, and then the bot
//! takes over. Only the positions from there on are written, because their worth is the bot's.
//!
//! The estimate judges a guess by positions in which only the guessed cell is uncovered, even if it
//! shows a zero. Play never stops at such a position, so one is made for each guess that opens more.
//!
//! A row of 32-bit floats stands for a region of a position: the game's number, the region's place
//! in the position from 0, the position's worth, the chance of clearing its pockets, and the
//! region's features.

use std::io::{BufWriter, Write, stdout};

use anyhow::Result;
use parlor_core::{Budget, Pos, Rng, Size};
use parlor_mines::lab::{Plan, World, begin, describe, is_fitted_to, plan};
use parlor_mines::{Bot, Level, Position, Rules, Solver, Visible};

use crate::write_row;

/// Of the positions that have a safe cell and do not follow a guess, one in this many is written.
const QUIET_POSITIONS_APART: usize = 40;

pub fn write(seed: u64, games: u64) -> Result<()> {
    let mut out = BufWriter::new(stdout());
    // `best` is four times as fast as `deep`, and their win rates are within 0.3 points.
    let mut bot = Bot::best();
    let mut solver = Solver::new();
    for number in 0..games {
        let rng = &mut Rng::stream(seed, number);
        let mut game = TrainingGame::new(number, &mut bot, &mut solver, rng)?;
        game.play_carelessly()?;
        for (position, worth) in game.play_out()? {
            let description = describe(&mut bot, &position)?;
            for (place, features) in description.regions.into_iter().enumerate() {
                let start = [number as f64, place as f64, worth, description.pockets];
                write_row(&mut out, start.into_iter().chain(features))?;
            }
        }
    }
    Ok(out.flush()?)
}

/// A quarter of the games are on any board to which the estimate claims to be fitted, and the rest
/// are on the usual levels. A small board gives few positions, so it needs as many games as expert.
fn random_level(rng: &mut Rng) -> Result<Level> {
    match rng.below(20) {
        0..5 => return Ok(Level::EXPERT),
        5..8 => return Ok(Level::INTERMEDIATE),
        8..13 => return Ok(Level::BEGINNER),
        13..15 => return Ok(Level::BEGINNER_8X8),
        _ => {}
    }
    loop {
        let longest_side = [12, 24, 40, 112][rng.below(4)];
        let size = Size::new(1 + rng.below(longest_side), 1 + rng.below(longest_side))?;
        // The larger of two draws favours the dense boards, which are the harder ones to judge.
        let mines = rng.below(size.area() / 4 + 1).max(rng.below(size.area() / 4 + 1));
        let level = Level::new(size, mines)?;
        if is_fitted_to(level) {
            return Ok(level);
        }
    }
}

struct TrainingGame<'a> {
    number: u64,
    world: World,
    last_click: Pos,
    /// How many cells were uncovered before the last click.
    opened_before: usize,
    bot: &'a mut Bot,
    solver: &'a mut Solver,
    rng: &'a mut Rng,
}

impl<'a> TrainingGame<'a> {
    fn new(
        number: u64,
        bot: &'a mut Bot,
        solver: &'a mut Solver,
        rng: &'a mut Rng,
    ) -> Result<Self> {
        let level = random_level(rng)?;
        let size = level.size();
        let anywhere = Pos::new(rng.below(size.height()), rng.below(size.width()));
        let (rules, start) = match rng.below(5) {
            0 | 1 => (Rules::Classic, Pos::default()),
            2 | 3 => (Rules::Classic, anywhere),
            _ => (Rules::Modern, anywhere),
        };
        let world = begin(level, rules, start, rng);
        Ok(Self { number, world, last_click: start, opened_before: 0, bot, solver, rng })
    }

    /// Perhaps opens with blind clicks, perhaps plays on for a while with poor guesses, and perhaps
    /// ends with one more of those.
    fn play_carelessly(&mut self) -> Result<()> {
        if self.rng.below(4) == 0 {
            for _ in 0..=self.rng.below(5) {
                self.guess_at_random(false)?;
            }
        }
        if self.rng.below(3) == 0 {
            let stop_at = self.rng.below(self.world.position().level().safe_cells());
            while self.world.opened().len() < stop_at {
                match plan(self.bot, &self.world, self.number)? {
                    Plan::Uncover(cells) if self.rng.below(100) > 0 => self.open_nearest(&cells)?,
                    Plan::Guess(guess) if self.rng.below(2) > 0 => self.open(guess.cell())?,
                    _ => self.guess_at_random(true)?,
                }
            }
        }
        if self.rng.below(4) == 0 {
            self.guess_at_random(true)?;
        }
        Ok(())
    }

    /// Lets the bot finish the game, and returns some of its positions, each with its worth.
    fn play_out(&mut self) -> Result<Vec<(Position, f64)>> {
        // Each stretch has the positions that lead up to a guess, and then the guess.
        let mut stretches = Vec::new();
        let mut positions = Vec::new();
        positions.extend(self.before_spreading()?);
        let mut follows_guess = true;
        while !self.world.is_won() {
            let next = plan(self.bot, &self.world, self.number)?;
            let is_quiet = matches!(next, Plan::Uncover(_)) && !follows_guess;
            follows_guess = matches!(next, Plan::Guess(_));
            if !is_quiet || self.rng.below(QUIET_POSITIONS_APART) == 0 {
                positions.push(self.world.position().clone());
            }
            match next {
                Plan::Uncover(cells) => self.open_nearest(&cells)?,
                Plan::Guess(guess) => {
                    stretches.push((std::mem::take(&mut positions), guess));
                    self.open(guess.cell())?;
                    positions.extend(self.before_spreading()?);
                }
            }
        }
        let mut worth = 1.0;
        let mut samples: Vec<_> = positions.into_iter().map(|position| (position, worth)).collect();
        for (positions, guess) in stretches.into_iter().rev() {
            worth = guess.win_chance().unwrap_or((1.0 - guess.risk()) * worth);
            samples.extend(positions.into_iter().map(|position| (position, worth)));
        }
        Ok(samples)
    }

    /// The position in which the last click shows its zero and has uncovered nothing else. `None` if
    /// the click uncovered only its own cell.
    fn before_spreading(&self) -> Result<Option<Position>> {
        let spread = self.world.opened().get(self.opened_before + 1..).unwrap_or_default();
        if spread.is_empty() {
            return Ok(None);
        }
        let mut cells = self.world.position().cells().clone();
        for &cell in spread {
            cells[cell] = Visible::Covered;
        }
        Ok(Some(Position::new(cells, self.world.position().mines())?))
    }

    /// Opens the cell that is nearest to the last click, as a person would.
    fn open_nearest(&mut self, cells: &[Pos]) -> Result<()> {
        let Pos { row, col } = self.last_click;
        let nearest =
            cells.iter().min_by_key(|cell| cell.row.abs_diff(row) + cell.col.abs_diff(col));
        nearest.map_or(Ok(()), |&cell| self.open(cell))
    }

    /// Opens a covered cell that is not a certain mine, if there is one.
    fn guess_at_random(&mut self, prefers_frontier: bool) -> Result<()> {
        let position = self.world.position();
        let risks = self.solver.analyze(position, &mut Budget::new())?.probabilities();
        let size = position.size();
        let mut cells: Vec<Pos> =
            size.places().filter(|&cell| risks[cell].is_some_and(|risk| risk < 1.0)).collect();
        let is_on_frontier = |&cell: &Pos| size.neighbours(cell).any(|near| risks[near].is_none());
        if prefers_frontier && self.rng.below(3) > 0 && cells.iter().any(is_on_frontier) {
            cells.retain(is_on_frontier);
        }
        self.rng.choose(&cells).map_or(Ok(()), |&cell| self.open(cell))
    }

    fn open(&mut self, cell: Pos) -> Result<()> {
        self.last_click = cell;
        self.opened_before = self.world.opened().len();
        Ok(self.world.open_and_survive(cell, self.solver, &mut Budget::new())?)
    }
}
