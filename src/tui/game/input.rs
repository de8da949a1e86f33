//! From keys and clicks to the game's actions.

use std::path::Path;

use parlor_app::screens::game::{Command, Controls, GameAction, GameModel, GameOffer};
use parlor_app::{Action, Tile};
use parlor_core::Pos;
use parlor_mines::Click;
use parlor_session::{Kind, Move};
use parlor_streamline::Direction;
use parlor_text::{Message, message};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::keys::key_of;
use super::pages::Pages;
use super::pointer::Pointer;
use super::slide::Slide;
use super::{GameView, game_of};
use crate::game_file::{self, LEVEL_FILE_NAME};
use crate::navigator::Navigator;

/// A capital `HJKL` or a notch of the wheel moves the cursor by this many cells.
const LEAP: usize = 4;

/// What a key or a click asks of the application.
pub enum Intent {
    /// A command of the player's, which clears what the previous command has left on the screen.
    Play(Command),
    /// Pauses the game because the player cannot see or reach the board.
    Pause,
    Act(GameAction),
    SaveLevel,
    Leave,
}

impl GameView {
    /// What `event` asks of the application. An event that only concerns this view, such as a move
    /// of the cursor, takes effect here.
    pub(super) fn intent_of(&mut self, event: &Event, game: &GameModel) -> Option<Intent> {
        let key = match *event {
            Event::Key(key) if key.modifiers.difference(KeyModifiers::SHIFT).is_empty() => key.code,
            Event::Mouse(mouse) => match self.key_clicked(mouse, game.controls) {
                Some(key) => key,
                None if self.help_scroll.is_some() => return None,
                None => return self.command_of_mouse(mouse, game).map(Intent::Play),
            },
            Event::FocusLost => return Some(Intent::Pause),
            _ => return None,
        };
        if let Some(scroll) = self.help_scroll {
            self.help_scroll = match direction_of(key, game.controls) {
                Some(Direction::Up) => Some(scroll.saturating_sub(1)),
                Some(Direction::Down) => Some(scroll.saturating_add(1)),
                _ => None,
            };
            return None;
        }
        self.intent_of_key(key, game)
    }

    pub(super) fn carry_out(
        &mut self,
        intent: Intent,
        navigator: &mut Navigator,
    ) -> Result<(), Message> {
        match intent {
            Intent::Play(command) => self.play(command, navigator)?,
            Intent::Pause => {
                self.pointer = Pointer::default();
                navigator.act(Command::Pause.into())?;
            }
            Intent::Act(action) => {
                navigator.act(Action::Game(action))?;
            }
            Intent::SaveLevel => {
                self.notice = Some(match game_file::save(navigator, Path::new(LEVEL_FILE_NAME)) {
                    Ok(()) => message!("game-terminal-saved", file = LEVEL_FILE_NAME),
                    Err(error) => error.sentence(),
                });
            }
            Intent::Leave => navigator.back()?,
        }
        Ok(())
    }

    fn play(&mut self, command: Command, navigator: &mut Navigator) -> Result<(), Message> {
        let Some(game) = navigator.top().map(game_of) else { return Ok(()) };
        // A page of a hint that is too long for the screen is shown to its end before the next page.
        if command == Command::Hint && !game.board.hidden && self.pages.turn() {
            return Ok(());
        }
        let tiles_before = (game.controls == Controls::Slide).then(|| game.board.tiles.clone());
        self.notice = None;
        self.pages = Pages::default();
        self.slide = None;
        navigator.act(command.into())?;
        if let Some(tiles_before) = tiles_before
            && let Some(game) = navigator.top().map(game_of)
            && !game.board.path.is_empty()
        {
            self.slide =
                Some(Slide::new(game.board.path.clone(), tiles_before, navigator.now.steady));
        }
        Ok(())
    }

    fn intent_of_key(&mut self, key: KeyCode, game: &GameModel) -> Option<Intent> {
        if let Some(offer) = offer_of_key(key, game) {
            return Some(match offer {
                GameOffer::Command(command) => Intent::Play(command),
                GameOffer::Ask => Intent::Play(Command::Ask(self.cursor)),
                GameOffer::Review => Intent::Act(GameAction::Review),
                GameOffer::Levels => Intent::Act(GameAction::Levels),
            });
        }
        if let Some(command) = self.command_of_key(key, game) {
            return Some(Intent::Play(command));
        }
        match key {
            KeyCode::Char('q') => Some(Intent::Leave),
            KeyCode::Char('?') | KeyCode::F(1) => {
                self.help_scroll = Some(0);
                Some(Intent::Pause)
            }
            KeyCode::Char('o') if game.kind == Kind::Streamline => Some(Intent::SaveLevel),
            KeyCode::Esc => Some(Intent::Act(GameAction::Command(Command::Cancel))),
            _ => {
                self.move_cursor(key, game);
                None
            }
        }
    }

    /// The command of a key that belongs to the board, and to none of the offers.
    fn command_of_key(&self, key: KeyCode, game: &GameModel) -> Option<Command> {
        let has_ended = game.end.is_some();
        Some(match (key, game.controls) {
            (KeyCode::Char(' ') | KeyCode::Enter, Controls::Slide) => {
                return (has_ended && game.allows(Command::Next)).then_some(Command::Next);
            }
            (KeyCode::F(2), _) => Command::New,
            (KeyCode::Char(' '), Controls::OpenAndFlag) if has_ended => Command::New,
            (KeyCode::Char(' ') | KeyCode::Enter, _) => Command::Tap(self.cursor),
            (KeyCode::Char('f'), Controls::OpenAndFlag) => Command::Play(Move::Flag(self.cursor)),
            (KeyCode::Char(digit @ '1'..='9'), Controls::Pick) => {
                Command::Keypad(digit as u8 - b'0')
            }
            (_, Controls::Slide) => Command::Play(Move::Slide(direction_of(key, game.controls)?)),
            _ => return None,
        })
    }

    fn move_cursor(&mut self, key: KeyCode, game: &GameModel) {
        let cells = if matches!(key, KeyCode::Char('A'..='Z')) { LEAP } else { 1 };
        let size = game.board.tiles.size();
        let Pos { row, col } = self.cursor;
        self.cursor = match direction_of(key, game.controls) {
            Some(Direction::Up) => Pos::new(row.saturating_sub(cells), col),
            Some(Direction::Down) => Pos::new((row + cells).min(size.height() - 1), col),
            Some(Direction::Left) => Pos::new(row, col.saturating_sub(cells)),
            Some(Direction::Right) => Pos::new(row, (col + cells).min(size.width() - 1)),
            None => self.cursor,
        };
    }

    /// The key press that `mouse` stands for. Any button closes the open help, as Esc does.
    /// Otherwise a left click on the bar presses the key under it. The wheel stands for a capital
    /// `HJKL`, which moves the cursor by [`LEAP`] cells, and it goes sideways while a modifier key
    /// is held.
    fn key_clicked(&self, mouse: MouseEvent, controls: Controls) -> Option<KeyCode> {
        let is_help_open = self.help_scroll.is_some();
        let is_sideways = !mouse.modifiers.is_empty();
        let key = match mouse.kind {
            MouseEventKind::Down(_) if is_help_open => return Some(KeyCode::Esc),
            MouseEventKind::Down(MouseButton::Left) => return self.key_bar.key_under(mouse),
            // The wheel must not slide the snake.
            _ if controls == Controls::Slide && !is_help_open => return None,
            MouseEventKind::ScrollUp if !is_sideways => 'K',
            MouseEventKind::ScrollDown if !is_sideways => 'J',
            MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => 'H',
            MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => 'L',
            _ => return None,
        };
        Some(KeyCode::Char(key))
    }

    /// Moves the cursor under the pointer, and returns the command that `mouse` completes, if any.
    fn command_of_mouse(&mut self, mouse: MouseEvent, game: &GameModel) -> Option<Command> {
        let tiles = &game.board.tiles;
        // The board may have become smaller since it was last drawn.
        let cell = self
            .geometry
            .cell_at(mouse.column, mouse.row)
            .filter(|&cell| tiles.size().contains(cell));
        self.cursor = cell.unwrap_or(self.cursor);
        let is_on_number = cell.is_some_and(|cell| matches!(tiles[cell], Tile::Number(_)));
        match (self.pointer.feed(mouse.kind, cell, is_on_number)?, game.controls) {
            (Click::Open(cell), _) => Some(Command::Click(cell)),
            (click, Controls::OpenAndFlag) => Some(Command::Play(click.into())),
            _ => None,
        }
    }
}

/// The offer that `key` takes. A command is sent even while it is disabled, since the game then
/// answers with the reason.
fn offer_of_key(key: KeyCode, game: &GameModel) -> Option<GameOffer> {
    let offer = game
        .offers
        .iter()
        .find(|offer| key_of(offer.action, game.kind).map(KeyCode::Char) == Some(key))?;
    (offer.enabled || matches!(offer.action, GameOffer::Command(_))).then_some(offer.action)
}

fn direction_of(key: KeyCode, controls: Controls) -> Option<Direction> {
    match key {
        KeyCode::Up | KeyCode::Char('k' | 'K') => Some(Direction::Up),
        KeyCode::Down | KeyCode::Char('j' | 'J') => Some(Direction::Down),
        KeyCode::Left | KeyCode::Char('h' | 'H') => Some(Direction::Left),
        KeyCode::Right | KeyCode::Char('l' | 'L') => Some(Direction::Right),
        KeyCode::Char(letter) if controls == Controls::Slide => Direction::from_letter(letter),
        _ => None,
    }
}
