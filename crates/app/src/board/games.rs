//! Makes the board of each kind of game, for the screens of games, reviews, puzzles and editors.

use parlor_core::{Grid, Pos};
use parlor_mines::{Position, Status, Visible};
use parlor_session::line::{Piece, Round};
use parlor_session::{Kind, Setup};
use parlor_streamline::GameState;
use parlor_tictactoe::Outcome;

use super::{Board, Cells, Mark, Tile};

impl Board {
    /// A game of Mines. The mines stay hidden until the game is over.
    pub(crate) fn of_mines(game: &parlor_mines::Game) -> Self {
        let tiles = Grid::from_fn(game.level().size(), |cell| Tile::of_mines(game, cell));
        Self::new(Cells::Buttons, tiles)
    }

    /// A position of Mines, which holds only what a player can see and has no hidden mines.
    pub(crate) fn of_position(position: &Position) -> Self {
        let tiles = position.cells().map(|cell| match cell {
            Visible::Covered => Tile::Covered,
            Visible::Flag => Tile::Flag,
            Visible::Number(count) => Tile::Number(count.get()),
            Visible::Mine => Tile::Exploded,
        });
        Self::new(Cells::Buttons, tiles)
    }

    /// A level of Streamline, with the focus on the snake.
    pub(crate) fn of_level(level: &GameState) -> Self {
        let tiles = Grid::from_fn(level.size(), |cell| Tile::of_level(level, cell));
        Self {
            focus: Some(level.player()),
            text: Some(level.to_string()),
            ..Self::new(Cells::Floor, tiles)
        }
    }

    /// A round of tic-tac-toe or Mashup after its *opening*, the moves that the setup starts it
    /// with. In Mashup, the cards are those that the setup's seed deals.
    ///
    /// # Panics
    /// `setup` is not of a round, or its options were not checked.
    pub(crate) fn of_opening(setup: &Setup) -> Self {
        let options = setup.options.round().expect("the setup is of a round").clone();
        let round = Round::dealt(setup.options.kind(), options, setup.seed.rng());
        Self::of_round(&round.expect("the options were checked"))
    }

    /// A round of tic-tac-toe or Mashup, with its winning line or else its latest move marked.
    pub(crate) fn of_round(round: &Round) -> Self {
        let tiles = Grid::from_fn(round.size(), |cell| Tile::of_round(round, cell));
        let cells = if round.kind() == Kind::Mashup { Cells::Cards } else { Cells::Squares };
        Self {
            marks: Mark::of_round(round),
            numbered: true,
            text: Some(round.board_text()),
            ..Self::new(cells, tiles)
        }
    }
}

/// The tile on a single cell of each game, so that a screen can report only the cells that changed.
impl Tile {
    pub(crate) fn of_mines(game: &parlor_mines::Game, cell: Pos) -> Self {
        use parlor_mines::Cell;
        match (game.board().cells()[cell], game.status()) {
            (Cell::Mine, Status::Lost) => Self::Mine,
            (Cell::Mine, Status::Won) => Self::FoundMine,
            (Cell::Flag, Status::Lost) => Self::WrongFlag,
            (Cell::Covered | Cell::Mine, _) => Self::Covered,
            (Cell::Flag | Cell::FlaggedMine, _) => Self::Flag,
            (Cell::UncoveredMine, _) => Self::Exploded,
            (Cell::Adjacent(count), _) => Self::Number(count.get()),
        }
    }

    pub(crate) fn of_level(level: &GameState, cell: Pos) -> Self {
        use parlor_streamline::Cell;
        match level.cell(cell) {
            _ if cell == level.player() => Self::Snake,
            _ if cell == level.goal() => Self::Goal,
            Some(Cell::Obstacle) => Self::Obstacle,
            Some(Cell::Trail) => Self::Trail,
            Some(Cell::Arrow(direction)) => Self::Arrow(direction),
            _ => Self::Empty,
        }
    }

    pub(crate) fn of_round(round: &Round, cell: Pos) -> Self {
        match round.piece(cell) {
            Some(Piece::Cross) => Self::Cross,
            Some(Piece::Nought) => Self::Nought,
            Some(Piece::Card(card)) => Self::Card(card),
            None => Self::Empty,
        }
    }
}

impl Mark {
    /// The marks on a round's winning line, or else the mark on its latest move.
    pub(crate) fn of_round(round: &Round) -> Vec<(Pos, Self)> {
        match (round.outcome(), round.moves().last()) {
            (Some(Outcome::Won { line, .. }), _) => {
                line.iter().map(|&cell| (cell, Self::Winning)).collect()
            }
            (_, Some(&latest)) => vec![(latest, Self::Latest)],
            (_, None) => Vec::new(),
        }
    }
}
