//! The keys and the mouse on a board, which work alike in a game alone and in a room.

use parlor_app::screens::game::{Command, Controls};
use parlor_app::{Board, Tile};
use parlor_core::{Pos, Size};
use parlor_mines::Click;
use parlor_session::Move;
use parlor_streamline::Direction;
use ratatui::crossterm::event::{KeyCode, MouseEvent, MouseEventKind};
use ratatui::layout::Rect;

use super::pointer::Pointer;
use crate::tui::board::Geometry;

/// A capital `HJKL` or a notch of the wheel moves the cursor by this many cells.
const LEAP: usize = 4;

#[derive(Default)]
pub struct BoardInput {
    pub cursor: Pos,
    /// Where the board was last drawn.
    pub geometry: Geometry,
    pointer: Pointer,
}

impl BoardInput {
    /// Starts with the cursor in the centre of a board of this `size`.
    pub fn new(size: Size) -> Self {
        Self { cursor: size.centre(), ..Self::default() }
    }

    /// Fits `board` into `room`, with the cursor or else the board's focus in sight.
    pub fn fit(&mut self, board: &Board, room: Rect, controls: Controls) {
        let in_sight = board.focus.filter(|_| !has_cursor(controls)).unwrap_or(self.cursor);
        self.geometry = Geometry::fit(board, room, self.geometry.first, in_sight);
    }

    /// Forgets which buttons are down, since their release may never be reported.
    pub fn let_go(&mut self) {
        self.pointer = Pointer::default();
    }

    /// The move that `key` makes on the board, if any.
    pub fn command_of_key(&self, key: KeyCode, controls: Controls) -> Option<Command> {
        Some(match (key, controls) {
            (_, Controls::Slide) => Command::Play(Move::Slide(direction_of(key, controls)?)),
            (KeyCode::Char(' ') | KeyCode::Enter, _) => Command::Tap(self.cursor),
            (KeyCode::Char('f'), Controls::OpenAndFlag) => Command::Play(Move::Flag(self.cursor)),
            (KeyCode::Char(digit @ '1'..='9'), Controls::Pick) => {
                Command::Keypad(digit as u8 - b'0')
            }
            _ => return None,
        })
    }

    pub fn move_cursor(&mut self, key: KeyCode, size: Size, controls: Controls) {
        let cells = if matches!(key, KeyCode::Char('A'..='Z')) { LEAP } else { 1 };
        let Pos { row, col } = self.cursor;
        self.cursor = match direction_of(key, controls) {
            Some(Direction::Up) => Pos::new(row.saturating_sub(cells), col),
            Some(Direction::Down) => Pos::new((row + cells).min(size.height() - 1), col),
            Some(Direction::Left) => Pos::new(row, col.saturating_sub(cells)),
            Some(Direction::Right) => Pos::new(row, (col + cells).min(size.width() - 1)),
            None => self.cursor,
        };
    }

    /// Moves the cursor under the pointer, and returns the command that `mouse` completes, if any.
    pub fn command_of_mouse(
        &mut self,
        mouse: MouseEvent,
        board: &Board,
        controls: Controls,
    ) -> Option<Command> {
        let tiles = &board.tiles;
        // The board may have become smaller since it was last drawn.
        let cell = self
            .geometry
            .cell_at(mouse.column, mouse.row)
            .filter(|&cell| tiles.size().contains(cell));
        self.cursor = cell.unwrap_or(self.cursor);
        let is_on_number = cell.is_some_and(|cell| matches!(tiles[cell], Tile::Number(_)));
        match (self.pointer.feed(mouse.kind, cell, is_on_number)?, controls) {
            (Click::Open(cell), _) => Some(Command::Click(cell)),
            (click, Controls::OpenAndFlag) => Some(Command::Play(click.into())),
            _ => None,
        }
    }
}

/// The capital `HJKL` that a notch of the wheel stands for. The wheel goes sideways while a
/// modifier key is held.
pub fn key_of_wheel(mouse: MouseEvent) -> Option<KeyCode> {
    let is_sideways = !mouse.modifiers.is_empty();
    Some(KeyCode::Char(match mouse.kind {
        MouseEventKind::ScrollUp if !is_sideways => 'K',
        MouseEventKind::ScrollDown if !is_sideways => 'J',
        MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => 'H',
        MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => 'L',
        _ => return None,
    }))
}

pub fn direction_of(key: KeyCode, controls: Controls) -> Option<Direction> {
    match key {
        KeyCode::Up | KeyCode::Char('k' | 'K') => Some(Direction::Up),
        KeyCode::Down | KeyCode::Char('j' | 'J') => Some(Direction::Down),
        KeyCode::Left | KeyCode::Char('h' | 'H') => Some(Direction::Left),
        KeyCode::Right | KeyCode::Char('l' | 'L') => Some(Direction::Right),
        KeyCode::Char(letter) if controls == Controls::Slide => Direction::from_letter(letter),
        _ => None,
    }
}

pub fn has_cursor(controls: Controls) -> bool {
    matches!(controls, Controls::OpenAndFlag | Controls::Pick)
}
