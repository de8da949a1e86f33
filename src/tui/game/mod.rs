//! The screen on which any game is played.

mod draw;
mod help;
mod input;
mod pointer;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::path::Path;

use anyhow::Result;
use parlor_core::Pos;

pub use self::draw::{Remarks, SPIN_STEP};
use self::pointer::Pointer;
use super::bars::KeyBar;
use super::board::Geometry;
use crate::io::write_file;
use crate::play::review::Recording;
use crate::play::{
    Change, Command, Finished, Kind, Mark, Millis, Options, Session, Task, Tile, View, streamline,
};

/// How long the snake takes to cross a cell, and the most that a whole slide takes.
const SLIDE_STEP: Millis = 25;
const LONGEST_SLIDE: Millis = 300;
const LEVEL_FILE: &str = "saved_streamline_game";

pub struct GameScreen {
    session: Session,
    cursor: Pos,
    pointer: Pointer,
    /// Where the board was last drawn.
    geometry: Geometry,
    keys: KeyBar,
    /// How far the help is scrolled, while it is open.
    help: Option<u16>,
    slide: Option<Slide>,
    /// Commands that came while the mines were being laid.
    waiting: VecDeque<Command>,
    last_command: Option<Command>,
    /// Something to say that is not the table's, until the next command.
    notice: String,
}

/// Where a player goes from a game.
pub enum Exit {
    Leave,
    /// To the picker, from this level of the campaign.
    Levels(usize),
    Review,
}

/// The snake on its way. The game itself is already at the end of the path.
struct Slide {
    path: Vec<Pos>,
    /// The board that it set out on.
    before: View,
    since: Millis,
}

impl Slide {
    /// The part of the path that lies ahead of the snake, from its head.
    fn ahead(&self, at: Millis) -> Option<&[Pos]> {
        let cells = self.path.len() as Millis;
        let time = (cells * SLIDE_STEP).clamp(1, LONGEST_SLIDE);
        let head = 1 + at.saturating_sub(self.since) * cells / time;
        self.path.get(head as usize..).filter(|ahead| ahead.len() > 1)
    }
}

impl GameScreen {
    pub fn new(session: Session) -> Self {
        Self {
            cursor: session.table().view(0).tiles.size().centre(),
            session,
            pointer: Pointer::default(),
            geometry: Geometry::default(),
            keys: KeyBar::default(),
            help: None,
            slide: None,
            waiting: VecDeque::new(),
            last_command: None,
            notice: String::new(),
        }
    }

    pub fn recording(&self) -> Result<Recording> {
        Recording::of_table(self.session.table())
    }

    fn has_review(&self) -> bool {
        self.kind() == Kind::Mines && self.session.table().ending().is_some()
    }

    pub fn task(&self) -> Option<Task> {
        self.session.table().task()
    }

    pub fn deliver(&mut self, finished: Finished, at: Millis) -> Result<()> {
        // A search that failed has left its reason in the view.
        if self.session.deliver(finished, at).is_err() {
            self.waiting.clear();
        }
        self.follow_hint(at);
        std::mem::take(&mut self.waiting).into_iter().try_for_each(|command| self.send(command, at))
    }

    pub fn pause(&mut self, at: Millis) -> Result<()> {
        self.pointer = Pointer::default();
        self.send(Command::Pause, at)
    }

    /// How long the screen stays as it is if nothing happens. `None` is for ever.
    pub fn next_change(&self, at: Millis) -> Option<Millis> {
        if self.slide.is_some() {
            return Some(SLIDE_STEP / 2);
        }
        let view = self.session.table().view(at);
        view.clock.filter(|_| view.clock_running).map(|clock| 1000 - clock % 1000)
    }

    fn kind(&self) -> Kind {
        self.session.table().setup().options.kind()
    }

    fn campaign_level(&self) -> Option<usize> {
        match self.session.table().setup().options {
            Options::Streamline(streamline::Options::Campaign { number, .. }) => Some(number),
            _ => None,
        }
    }

    fn has_cursor(&self) -> bool {
        !matches!(self.kind(), Kind::Streamline | Kind::Deal)
    }

    fn is_laying_mines(&self) -> bool {
        self.kind() == Kind::Mines && self.task().is_some_and(|task| !task.ticket.is_advice())
    }

    fn send(&mut self, command: Command, at: Millis) -> Result<()> {
        let is_order = matches!(command, Command::Tap(_) | Command::Play(_) | Command::Undo);
        let is_pause = matches!(command, Command::Pause | Command::Resume);
        if (is_order || is_pause) && self.is_laying_mines() {
            self.waiting.push_back(command);
            return Ok(());
        }
        self.waiting.clear();
        if !is_pause {
            self.last_command = Some(command);
            self.notice.clear();
        }
        let before = self.session.table().view(at);
        let Change { cells: path } = self.session.apply(command, at)?;
        let slides = self.kind() == Kind::Streamline && command != Command::Undo;
        self.slide = slides.then_some(Slide { path, before, since: at });
        self.follow_hint(at);
        Ok(())
    }

    /// Puts the cursor where a hint has just pointed, which also scrolls a large board there.
    fn follow_hint(&mut self, at: Millis) {
        if self.last_command == Some(Command::Hint) {
            let marks = self.session.table().view(at).marks;
            let first = |wanted| marks.iter().find(|mark| mark.1 == wanted).map(|mark| mark.0);
            self.cursor = first(Mark::Hint).or(first(Mark::Clue)).unwrap_or(self.cursor);
        }
    }

    /// The table's view, with the snake as far as it has got.
    fn view(&self, at: Millis) -> View {
        let mut view = self.session.table().view(at);
        if let Some(slide) = &self.slide
            && let Some(ahead) = slide.ahead(at)
        {
            ahead.iter().for_each(|&pos| view.tiles[pos] = slide.before.tiles[pos]);
            view.tiles[ahead[0]] = Tile::Snake;
        }
        view
    }

    fn save_level(&mut self) {
        let written = self.session.table().file("").map_err(anyhow::Error::msg);
        self.notice = match written.and_then(|bytes| write_file(Path::new(LEVEL_FILE), &bytes)) {
            Ok(()) => {
                self.session.note_saved();
                format!("Saved to {LEVEL_FILE}.")
            }
            Err(error) => format!("Not saved: {error:#}."),
        };
    }
}
