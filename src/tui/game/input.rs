//! From keys and clicks to the game's actions.

use std::path::Path;

use parlor_app::Action;
use parlor_app::screens::game::{Command, Controls, GameAction, GameModel, GameOffer};
use parlor_session::Kind;
use parlor_text::{Message, message};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::board_input::{direction_of, key_of_wheel};
use super::help::scrolled_help;
use super::keys::key_of;
use super::pages::Pages;
use super::slide::Slide;
use super::{GameView, game_of};
use crate::game_file::{self, LEVEL_FILE_NAME};
use crate::navigator::Navigator;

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
                None => {
                    let command = self.input.command_of_mouse(mouse, &game.board, game.controls);
                    return command.map(Intent::Play);
                }
            },
            Event::FocusLost => return Some(Intent::Pause),
            _ => return None,
        };
        if let Some(scroll) = self.help_scroll {
            self.help_scroll = scrolled_help(scroll, direction_of(key, game.controls));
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
                self.input.let_go();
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
                GameOffer::Ask => Intent::Play(Command::Ask(self.input.cursor)),
                GameOffer::Review => Intent::Act(GameAction::Review),
                GameOffer::ReviewRace => Intent::Act(GameAction::ReviewRace),
                GameOffer::Share => Intent::Act(GameAction::Share),
                GameOffer::RaceBest => Intent::Act(GameAction::RaceBest),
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
                self.input.move_cursor(key, game.board.tiles.size(), game.controls);
                None
            }
        }
    }

    /// The command of a key that belongs to the board, and to none of the offers.
    fn command_of_key(&self, key: KeyCode, game: &GameModel) -> Option<Command> {
        let has_ended = game.end.is_some();
        match (key, game.controls) {
            (KeyCode::Char(' ') | KeyCode::Enter, Controls::Slide) => {
                (has_ended && game.allows(Command::Next)).then_some(Command::Next)
            }
            (KeyCode::F(2), _) => Some(Command::New),
            (KeyCode::Char(' '), Controls::OpenAndFlag) if has_ended => Some(Command::New),
            _ => self.input.command_of_key(key, game.controls),
        }
    }

    /// The key press that `mouse` stands for. Any button closes the open help, as Esc does.
    /// Otherwise a left click on the bar presses the key under it. The wheel moves the cursor.
    fn key_clicked(&self, mouse: MouseEvent, controls: Controls) -> Option<KeyCode> {
        let is_help_open = self.help_scroll.is_some();
        match mouse.kind {
            MouseEventKind::Down(_) if is_help_open => Some(KeyCode::Esc),
            MouseEventKind::Down(MouseButton::Left) => self.key_bar.key_under(mouse),
            // The wheel must not slide the snake.
            _ if controls == Controls::Slide && !is_help_open => None,
            _ => key_of_wheel(mouse),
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
