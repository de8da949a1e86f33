//! The screen on which any game is played.

pub(super) mod board_input;
mod draw;
pub(super) mod help;
mod input;
pub(super) mod keys;
mod pages;
mod pointer;
mod race;
pub(super) mod slide;
#[cfg(test)]
mod tests;

use parlor_app::screens::game::GameModel;
use parlor_app::{Screen, Shown};
use parlor_core::Pos;
use parlor_session::{Millis, Now};
use parlor_text::Message;
use ratatui::Frame;
use ratatui::crossterm::event::Event;

use self::board_input::BoardInput;
use self::pages::Pages;
use self::slide::Slide;
use super::bars::KeyBar;
use super::view::{Surroundings, View};
use crate::navigator::Navigator;

#[derive(Default)]
struct GameView {
    input: BoardInput,
    /// The cell that the model last asked to have in sight.
    focus: Option<Pos>,
    key_bar: KeyBar,
    /// How far the help is scrolled, or `None` while the help is closed.
    help_scroll: Option<u16>,
    slide: Option<Slide>,
    pages: Pages,
    /// How the saving of a file went. This stays on show until the next command.
    notice: Option<Message>,
}

pub fn view(game: &GameModel) -> Box<dyn View> {
    Box::new(GameView::new(game))
}

impl GameView {
    fn new(game: &GameModel) -> Self {
        Self { input: BoardInput::new(game.board.tiles.size()), ..Self::default() }
    }

    /// Puts the cursor where a hint has just pointed. If the board has shrunk and left the cursor
    /// outside, the cursor goes to the centre.
    fn follow(&mut self, game: &GameModel) {
        if self.focus != game.board.focus {
            self.focus = game.board.focus;
            self.input.cursor = game.board.focus.unwrap_or(self.input.cursor);
        }
        let size = game.board.tiles.size();
        if !size.contains(self.input.cursor) {
            self.input.cursor = size.centre();
        }
    }
}

impl View for GameView {
    fn draw(&mut self, frame: &mut Frame, shown: &Shown, surroundings: &Surroundings) {
        let game = game_of(shown);
        self.follow(game);
        self.draw_game(frame, game, time_on_clock(shown, surroundings.now), surroundings);
    }

    fn handle(&mut self, event: &Event, navigator: &mut Navigator) -> Result<(), Message> {
        let Some(shown) = navigator.top() else { return Ok(()) };
        let game = game_of(shown);
        self.follow(game);
        match self.intent_of(event, game) {
            Some(intent) => self.carry_out(intent, navigator),
            None => Ok(()),
        }
    }

    fn next_change(&self, shown: &Shown, now: Now) -> Option<Millis> {
        if self.slide.is_some() {
            return Some(slide::STEP / 2);
        }
        let is_running = game_of(shown).clock?.is_running;
        let tick = if game_of(shown).ghost.is_some() { race::TICK } else { 1000 };
        time_on_clock(shown, now).filter(|_| is_running).map(|time| tick - time % tick)
    }

    fn shows_warning(&self) -> bool {
        true
    }
}

fn game_of(shown: &Shown) -> &GameModel {
    match &shown.screen {
        Screen::Game(game) => game,
        _ => unreachable!("a screen keeps its kind"),
    }
}

/// The time on the game's clock, which has run on since the model was made.
fn time_on_clock(shown: &Shown, now: Now) -> Option<Millis> {
    Some(game_of(shown).clock?.after(now.steady.saturating_sub(shown.status.now)))
}
