//! The boards that several screens show: of a game, a review, a puzzle or an editor.

use parlor_core::Grid;
use parlor_mines::{Position, Status, Visible};
use parlor_session::Kind;
use parlor_session::line::{Piece, Round};
use parlor_streamline::GameState;
use parlor_tictactoe::Outcome;

use super::{Board, Cells, Mark, Tile};

impl Board {
    /// A game of Mines. The mines stay hidden until the game is over.
    pub(crate) fn of_mines(game: &parlor_mines::Game) -> Self {
        use parlor_mines::Cell;
        let status = game.status();
        let tiles = game.board().cells().map(|&cell| match (cell, status) {
            (Cell::Mine, Status::Lost | Status::Won) => Tile::Mine,
            (Cell::Flag, Status::Lost) => Tile::WrongFlag,
            (Cell::Covered | Cell::Mine, _) => Tile::Covered,
            (Cell::Flag | Cell::FlaggedMine, _) => Tile::Flag,
            (Cell::UncoveredMine, _) => Tile::Exploded,
            (Cell::Adjacent(count), _) => Tile::Number(count.get()),
        });
        Self::new(Cells::Buttons, tiles)
    }

    /// What a player of Mines can see, where nobody knows the mines.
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
        use parlor_streamline::Cell;
        let tiles = Grid::from_fn(level.size(), |pos| match level.cell(pos) {
            _ if pos == level.player() => Tile::Snake,
            _ if pos == level.goal() => Tile::Goal,
            Some(Cell::Obstacle) => Tile::Obstacle,
            Some(Cell::Trail) => Tile::Trail,
            Some(Cell::Arrow(direction)) => Tile::Arrow(direction),
            _ => Tile::Empty,
        });
        Self {
            focus: Some(level.player()),
            text: Some(level.to_string()),
            ..Self::new(Cells::Floor, tiles)
        }
    }

    /// A round of tic-tac-toe or Mashup, with its winning line or else its latest move marked.
    pub(crate) fn of_round(round: &Round) -> Self {
        let tiles = Grid::from_fn(round.size(), |pos| match round.piece(pos) {
            Some(Piece::Cross) => Tile::Cross,
            Some(Piece::Nought) => Tile::Nought,
            Some(Piece::Card(card)) => Tile::Card(card),
            None => Tile::Empty,
        });
        let cells = if round.kind() == Kind::Mashup { Cells::Cards } else { Cells::Squares };
        let mut board =
            Self { numbered: true, text: Some(round.board_text()), ..Self::new(cells, tiles) };
        match round.outcome() {
            Some(Outcome::Won { line, .. }) => board.mark(line.iter().copied(), Mark::Winning),
            _ => board.mark(round.moves().last().copied(), Mark::Latest),
        }
        board
    }
}
