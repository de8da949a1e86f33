//! The screen on which any game is played.

mod draw;
mod help;
mod input;
mod pages;
mod pointer;
mod slide;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::Result;
use parlor_core::Pos;
use parlor_play::wording::sentence;
use parlor_play::{App, Command, Millis, Now, OpenId, View};

pub use self::draw::Notices;
use self::pages::Pages;
use self::pointer::Pointer;
use self::slide::Slide;
use super::bars::KeyBar;
use super::board::Geometry;
use crate::io::write_file;

pub struct GameScreen {
    pub id: OpenId,
    cursor: Pos,
    /// The cell that the view last asked to have in sight.
    focus: Option<Pos>,
    pointer: Pointer,
    /// Where the board was last drawn.
    geometry: Geometry,
    keys: KeyBar,
    /// How far the help is scrolled, while it is open.
    help: Option<u16>,
    slide: Option<Slide>,
    pages: Pages,
    /// Something to say that is not the game's, until the next command.
    notice: String,
}

/// Where a player goes from a game.
pub enum Exit {
    Leave,
    /// To the picker, from this level of the campaign.
    Levels(usize),
    Review,
}

impl GameScreen {
    pub fn new(id: OpenId, app: &App, now: Now) -> Result<Self> {
        let cursor = app.view(id, now)?.board.tiles.size().centre();
        let (focus, pointer, geometry, keys, help, slide, pages, notice) = Default::default();
        Ok(Self { id, cursor, focus, pointer, geometry, keys, help, slide, pages, notice })
    }

    pub fn pause(&mut self, app: &mut App, now: Now) -> Result<()> {
        self.pointer = Pointer::default();
        app.play(self.id, Command::Pause, now.steady, now)
    }

    /// How long the screen stays as it is if nothing happens. `None` is for ever.
    pub fn next_change(&self, app: &App, now: Now) -> Option<Millis> {
        if self.slide.is_some() {
            return Some(slide::STEP / 2);
        }
        let view = app.view(self.id, now).ok()?;
        view.clock.filter(|_| view.clock_running).map(|clock| 1000 - clock % 1000)
    }

    /// The game's view. The cursor goes where a hint has just pointed.
    fn view(&mut self, app: &App, now: Now) -> Result<View> {
        let view = app.view(self.id, now)?;
        if std::mem::replace(&mut self.focus, view.board.focus) != view.board.focus {
            self.cursor = view.board.focus.unwrap_or(self.cursor);
        }
        Ok(view)
    }

    fn send(&mut self, command: Command, before: View, app: &mut App, now: Now) -> Result<()> {
        if command == Command::Hint && !before.board.hidden && self.pages.turn() {
            return Ok(());
        }
        (self.notice, self.pages) = Default::default();
        app.play(self.id, command, now.steady, now)?;
        let path = app.view(self.id, now)?.board.path;
        self.slide = (!path.is_empty()).then(|| Slide::new(path, before.board.tiles, now.steady));
        Ok(())
    }

    fn save(&mut self, name: &str, app: &mut App, now: Now) {
        self.notice =
            match app.save_file(self.id, "", now, |bytes| write_file(Path::new(name), bytes)) {
                Ok(()) => format!("Saved to {name}."),
                Err(error) => sentence(&error),
            };
    }
}
