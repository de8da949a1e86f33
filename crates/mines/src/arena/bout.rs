//! One game of an arena.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};

use parlor_core::{Budget, Grid, Pos, Rng};

use super::{Arena, ArenaError};
use crate::replay::Replay;
use crate::{
    Click, Count, Layout, NoGuess, Position, SolveError, Solver, Status, Strategy, StrategyError,
    Turn,
};

/// One game of an [`Arena`]. Its mines are laid by its first click.
#[derive(Debug)]
pub struct Bout {
    arena: Arena,
    number: u64,
    /// Tells this playing of it from every other.
    playing: u64,
    laid: Option<(Layout, Grid<u8>)>,
    position: Position,
    opened: Vec<Pos>,
    /// Each click that uncovered something, and how many cells were open before it.
    clicks: Vec<(Pos, usize)>,
    status: Status,
}

/// Why a [`Bout`] cannot go on. Its text has the game's number, the answer and the position.
#[derive(Debug)]
pub struct BoutError {
    pub(super) cause: ArenaError,
    number: u64,
    /// What the player was shown, and answered.
    exchange: Option<Box<(Position, Vec<Pos>)>>,
}

impl Bout {
    pub(super) fn new(arena: Arena, number: u64) -> Self {
        static BEGUN: AtomicU64 = AtomicU64::new(0);
        let (playing, position) =
            (BEGUN.fetch_add(1, Ordering::Relaxed), Position::covered(arena.level));
        let (opened, clicks, status) = (Vec::new(), Vec::new(), Status::Playing);
        Self { arena, number, playing, laid: None, position, opened, clicks, status }
    }

    /// Its number in the arena.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Whether it is won, lost or still being played.
    pub fn status(&self) -> Status {
        self.status
    }

    /// What the player sees. The mine that ends a game is not shown.
    pub fn turn(&self) -> Turn<'_> {
        Turn { position: &self.position, opened: &self.opened, game: self.playing }
    }

    /// Each click so far that uncovered something, in order. The last one of a lost game is a mine.
    pub fn clicks(&self) -> impl ExactSizeIterator<Item = Pos> {
        self.clicks.iter().map(|&(cell, _)| cell)
    }

    /// Uncovers `cells` in order, until the game is over. Any that are open by then are passed over.
    /// The `budget` is for finding a board that needs no guess.
    ///
    /// # Errors
    /// A cell is off the board, none is covered, or no board was found.
    pub fn uncover(&mut self, cells: &[Pos], budget: &mut Budget) -> Result<(), BoutError> {
        let size = self.position.size();
        let first = cells
            .iter()
            .copied()
            .find(|&at| self.position.cell(at).is_none_or(|cell| cell.is_covered()));
        let Some(first) = first else { return Err(self.refusal(ArenaError::NoProgress, cells)) };
        if !size.contains(first) {
            return Err(self.refusal(ArenaError::OffBoard(first), cells));
        }
        if self.laid.is_none() {
            let layout = self
                .layout(first, budget)
                .map_err(|error| self.failure(ArenaError::NoBoard(error)))?;
            let mut numbers = Grid::filled(size, 0);
            layout
                .mines()
                .flat_map(|mine| size.neighbours(mine))
                .for_each(|near| numbers[near] += 1);
            self.laid = Some((layout, numbers));
        }
        for &cell in cells {
            match self.position.cell(cell) {
                _ if self.status != Status::Playing => break,
                None => return Err(self.refusal(ArenaError::OffBoard(cell), cells)),
                Some(seen) if seen.is_covered() => self.open(cell),
                Some(_) => {}
            }
        }
        Ok(())
    }

    /// Lets `strategy` play to the end, and says whether it won.
    ///
    /// # Errors
    /// The strategy gave no answer, or one that is no move.
    pub fn play_out(
        &mut self,
        strategy: &mut (impl Strategy + ?Sized),
        budget: &mut Budget,
    ) -> Result<bool, BoutError> {
        while self.status == Status::Playing {
            let answer = match self.laid {
                None => {
                    strategy.first_click(self.arena.level, self.arena.rules).map(|cell| vec![cell])
                }
                Some(_) => strategy.choose(&self.turn(), budget),
            };
            self.uncover(&answer.map_err(|error| self.failure(error.into()))?, budget)?;
        }
        Ok(self.status == Status::Won)
    }

    /// How many clicks after the first were not certainly safe when they were made.
    ///
    /// # Errors
    /// The budget ran out.
    pub fn guesses(&self, budget: &mut Budget) -> Result<usize, SolveError> {
        let Some((_, numbers)) = &self.laid else { return Ok(0) };
        let (mut position, mut solver) = (Position::covered(self.arena.level), Solver::new());
        let (mut is_safe, mut shown, mut guesses) = (Grid::filled(position.size(), false), 0, 0);
        for &(cell, open) in self.clicks.iter().skip(1) {
            if !is_safe[cell] {
                self.opened[shown..open]
                    .iter()
                    .for_each(|&at| _ = position.uncover(at, Count(numbers[at])));
                solver.analyze(&position, budget)?.safe().for_each(|at| is_safe[at] = true);
                (shown, guesses) = (open, guesses + usize::from(!is_safe[cell]));
            }
        }
        Ok(guesses)
    }

    /// The game as a replay with even times. There is none until it is over, since it shows the mines.
    pub fn replay(&self, player: &str) -> Option<Replay> {
        let (layout, _) = self.laid.as_ref().filter(|_| self.status != Status::Playing)?;
        Some(Replay::record_untimed(layout.clone(), player, self.clicks().map(Click::Open)))
    }

    fn layout(&self, start: Pos, budget: &mut Budget) -> Result<Layout, StrategyError> {
        let (Arena { level, rules, seed, no_guess }, number) = (self.arena, self.number);
        let rng = &mut Rng::stream(seed, number);
        Ok(match no_guess {
            true => NoGuess::new(level, start)?.generate(rng, budget)?.into_layout(),
            false => Layout::random(level, rules, start, rng),
        })
    }

    fn open(&mut self, cell: Pos) {
        let Self { laid: Some((layout, numbers)), position, opened, .. } = self else { return };
        let (size, mut spread) = (position.size(), opened.len());
        self.clicks.push((cell, spread));
        if layout.is_mine(cell) {
            self.status = Status::Lost;
            return;
        }
        let mut open = |pos: Pos| position.uncover(pos, Count(numbers[pos])).then_some(pos);
        opened.extend(open(cell));
        while let Some(&pos) = opened.get(spread) {
            spread += 1;
            if numbers[pos] == 0 {
                opened.extend(size.neighbours(pos).filter_map(&mut open));
            }
        }
        if opened.len() == self.arena.level.safe_cells() {
            self.status = Status::Won;
        }
    }

    fn failure(&self, cause: ArenaError) -> BoutError {
        BoutError { cause, number: self.number, exchange: None }
    }

    fn refusal(&self, cause: ArenaError, answer: &[Pos]) -> BoutError {
        BoutError {
            exchange: Some((self.position.clone(), answer.to_vec()).into()),
            ..self.failure(cause)
        }
    }
}

impl BoutError {
    /// What kind of fault it is.
    pub fn cause(&self) -> &ArenaError {
        &self.cause
    }
}

impl fmt::Display for BoutError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}: {}", self.number, self.cause)?;
        let Some((position, answer)) = self.exchange.as_deref() else { return Ok(()) };
        match (&self.cause, &answer[..]) {
            (ArenaError::NoProgress, []) => write!(f, ": its answer was empty")?,
            (ArenaError::NoProgress, [cell]) => write!(f, ": {cell} is uncovered already")?,
            (ArenaError::NoProgress, [cell, ..]) => {
                write!(f, ": all {} from {cell} on are uncovered already", answer.len())?
            }
            _ => {}
        }
        write!(f, ". The position was:\n{}", position.to_string().trim_end())
    }
}

impl std::error::Error for BoutError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.cause.source()
    }
}
