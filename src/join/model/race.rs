//! The player's own board in a race of Mines or Streamline, with its clock.

use parlor_app::{Board, Tile};
use parlor_core::{Grid, Pos};
use parlor_room::Seconds;
use parlor_room::protocol::{ChangedCell, Moved, PlayerState, RoundBoard, Standing};
use parlor_session::{Kind, Millis};
use parlor_text::Message;

use super::{Phase, after, tiles};

pub struct Race {
    pub board: Board,
    /// The fewest moves that pass a level of Streamline, and the moves made so far.
    pub par: Option<usize>,
    pub moves: Option<usize>,
    /// When the snake last set out on [`Board::path`], and the tiles as they were before.
    pub slide: Option<(Millis, Grid<Tile>)>,
    mines: Option<usize>,
    state: PlayerState,
    frozen_until: Millis,
    /// The clock showed `elapsed` at the time `read_at`.
    elapsed: Millis,
    read_at: Millis,
    time_limit: Millis,
}

impl Race {
    pub fn new(kind: Kind, round: &RoundBoard, now: Millis) -> Result<Self, Message> {
        Ok(Self {
            board: tiles::board_of(kind, &round.rows)?,
            par: round.par,
            moves: round.moves,
            slide: None,
            mines: round.mines,
            state: round.state,
            frozen_until: after(now, round.frozen_for.unwrap_or_default()),
            elapsed: round.elapsed.millis(),
            read_at: now,
            time_limit: after(round.elapsed.millis(), round.time_left),
        })
    }

    pub fn apply(&mut self, kind: Kind, moved: &Moved, now: Millis) -> Result<(), Message> {
        let path = moved.path.iter().flatten().map(|&cell| tiles::on_board(&self.board, cell));
        self.board.path = path.collect::<Result<_, _>>()?;
        self.slide = (!self.board.path.is_empty()).then(|| (now, self.board.tiles.clone()));
        for &ChangedCell { row, col, shows } in &moved.cells {
            let cell = tiles::on_board(&self.board, Pos::new(row, col))?;
            self.board.tiles[cell] = tiles::tile_of(kind, shows)?;
        }
        self.board.focus = tiles::snake_in(&self.board.tiles);
        self.moves = moved.moves;
        self.frozen_until = after(now, moved.frozen_for.unwrap_or_default());
        self.enter(moved.state, now);
        Ok(())
    }

    /// Takes in the player's own line of the standings. Only that line says that the player has
    /// run out of time or has given up, and it has the time of a finish by the server's clock.
    pub fn follow(&mut self, standing: &Standing, now: Millis) {
        if matches!(standing.state, PlayerState::Out | PlayerState::Finished) {
            self.stop(standing.seconds, now);
        }
    }

    /// Stops the clock, at the time of the player's finish if there is one.
    pub fn stop(&mut self, finish: Option<Seconds>, now: Millis) {
        self.enter(if finish.is_some() { PlayerState::Finished } else { PlayerState::Out }, now);
        self.elapsed = finish.map_or(self.elapsed, Seconds::millis);
    }

    pub fn phase(&self, now: Millis) -> Phase {
        match self.state {
            PlayerState::Finished => Phase::Finished,
            PlayerState::Out => Phase::Out,
            _ if now < self.frozen_until => Phase::Frozen { until: self.frozen_until },
            _ => Phase::Racing,
        }
    }

    pub fn elapsed(&self, now: Millis) -> Millis {
        if matches!(self.state, PlayerState::Finished | PlayerState::Out) {
            return self.elapsed;
        }
        self.elapsed.saturating_add(now.saturating_sub(self.read_at)).min(self.time_limit)
    }

    pub fn time_left(&self, now: Millis) -> Millis {
        self.time_limit.saturating_sub(self.elapsed(now))
    }

    /// The mines minus the flags and the mines that were hit. `None` in Streamline.
    pub fn mines_left(&self) -> Option<isize> {
        let mines = self.mines?.min(self.board.tiles.size().area());
        let is_found = |tile: &&Tile| matches!(tile, Tile::Flag | Tile::Exploded);
        let found = self.board.tiles.values().filter(is_found).count();
        Some(if self.state == PlayerState::Finished { 0 } else { mines as isize - found as isize })
    }

    fn enter(&mut self, state: PlayerState, now: Millis) {
        (self.elapsed, self.read_at) = (self.elapsed(now), now);
        self.state = state;
    }
}
