//! A room on the full screen, with the board, the keys and the mouse of a game alone.

mod draw;
mod input;
mod offers;
mod panels;
#[cfg(test)]
mod tests;

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use parlor_app::Settings;
use parlor_core::Size;
use parlor_session::Millis;
use parlor_text::Message;

use self::offers::Question;
use super::bars::KeyBar;
use super::game::board_input::BoardInput;
use super::game::slide;
use super::terminal::{Input, Terminal};
use super::{Theme, with_control_keys};
use crate::clock::now;
use crate::join::{Phase, RoomModel, Visit};

/// How often the screen is drawn while a clock runs, and otherwise if nothing happens.
const TICK: Millis = 100;
const SLOW_TICK: Millis = 10_000;
/// A burst of input or of messages is drawn at its end, or after this many events.
const LONGEST_BURST: usize = 8;

/// What the screen keeps that the room has no need to know.
struct RoomView {
    /// The room's link, for the players to pass on.
    link: String,
    settings: Settings,
    theme: Theme,
    input: BoardInput,
    /// The round and the size of the board that the cursor is on.
    board_seen: Option<(u32, Size)>,
    key_bar: KeyBar,
    /// Whether the results are shown in place of the board, once the round is over.
    shows_results: bool,
    /// How many lines the lobby or the results are scrolled by.
    scroll: usize,
    /// How far the help is scrolled, or `None` while the help is closed.
    help_scroll: Option<u16>,
    question: Option<Question>,
    /// This stays on show until the next key or click, or the next round.
    warning: Option<Message>,
    has_left: bool,
}

/// Goes on until the player leaves, or the room sends the player away.
pub fn run(mut visit: Visit<Input>, settings: Settings, ascii: bool) -> Result<()> {
    let mut view = RoomView::new(visit.url.to_string(), settings, Theme::for_terminal(ascii));
    let (sender, inputs) = mpsc::channel();
    let deliver = visit.input_sender();
    thread::spawn(move || inputs.into_iter().for_each(deliver));
    let outcome = event_loop(&mut visit, &mut view, &mut Terminal::open(&sender)?);
    visit.leave();
    outcome
}

fn event_loop(
    visit: &mut Visit<Input>,
    view: &mut RoomView,
    terminal: &mut Terminal,
) -> Result<()> {
    loop {
        view.follow(&mut visit.room);
        terminal.draw(|frame| view.draw(frame, &visit.room, now().steady))?;
        let mut patience = Duration::from_millis(next_change(&visit.room, now().steady));
        for _ in 0..LONGEST_BURST {
            match visit.wait(patience)?.map(with_control_keys) {
                Some(Input::Event(event)) => view.handle(&event, &mut visit.room, now().steady),
                Some(Input::Suspend) => terminal.suspend()?,
                Some(Input::Quit) => view.has_left = true,
                None => {}
            }
            if view.has_left {
                return Ok(());
            }
            patience = Duration::ZERO;
        }
    }
}

/// How long the screen stays as it is if nothing happens.
fn next_change(room: &RoomModel, now: Millis) -> Millis {
    let slide = room.race.as_ref().and_then(|race| race.slide.as_ref());
    if slide.is_some_and(|(started_at, _)| now <= started_at + slide::LONGEST) {
        return slide::STEP / 2;
    }
    match room.phase(now) {
        Phase::Countdown { .. } | Phase::Racing | Phase::Frozen { .. } | Phase::Turn(_) => TICK,
        _ => SLOW_TICK,
    }
}

impl RoomView {
    fn new(link: String, settings: Settings, theme: Theme) -> Self {
        Self {
            link,
            settings,
            theme,
            input: BoardInput::default(),
            board_seen: None,
            key_bar: KeyBar::default(),
            shows_results: false,
            scroll: 0,
            help_scroll: None,
            question: None,
            warning: None,
            has_left: false,
        }
    }

    /// Takes the room's notice, and clears the screen for a board that has just come.
    fn follow(&mut self, room: &mut RoomModel) {
        let board = room.board().map(|board| (room.state.round, board.tiles.size()));
        if std::mem::replace(&mut self.board_seen, board) != board
            && let Some((_, size)) = board
        {
            self.input = BoardInput::new(size);
            (self.help_scroll, self.question, self.warning) = (None, None, None);
            self.scroll = 0;
        }
        self.shows_results &= room.state.result.is_some();
        self.warning = room.notice.take().or(self.warning.take());
    }
}
