//! The full-screen app. It draws a [`View`](parlor_play::View), sends commands, and decides no rule.

mod bars;
mod board;
mod game;
mod layers;
mod menu;
mod review;
mod room;
mod screens;
mod terminal;
mod theme;

use std::io::{IsTerminal, stdin, stdout};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::Result;
use parlor_play::{JobId, Millis, Saving};
use ratatui::crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};
use screens::Screens;
use terminal::{Input, Terminal};
use theme::Theme;

use crate::clock::now;
use crate::host::{Host, Start};

/// How long a search may take and still seem instant. Input waits for it that long.
const INSTANT: Millis = 30;
/// How often the screen looks for news while moves are waiting to be stored.
const SAVING_POLL: Millis = 500;

/// Whether there is a terminal that can show the app.
pub fn is_possible() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    stdin().is_terminal() && stdout().is_terminal() && !is_dumb
}

pub fn run(host: &Host, start: Start, ascii: bool) -> Result<()> {
    let mut screens =
        host.with(|app, now| Screens::new(start, Theme::for_terminal(ascii), app, now))?;
    let (sender, inputs) = mpsc::channel();
    let outcome = event_loop(host, &mut screens, &mut Terminal::open(&sender)?, &inputs);
    host.with(|app, now| screens.leave_game(app, now));
    outcome
}

/// It sleeps until there is an input, or the screen is due to change.
fn event_loop(
    host: &Host,
    screens: &mut Screens,
    terminal: &mut Terminal,
    inputs: &Receiver<Input>,
) -> Result<()> {
    let (mut job, mut was_asking) = (None, false);
    loop {
        let busy_for = await_quick_jobs(host, screens, &mut job);
        host.with(|app, now| screens.catch_up(app, now))?;
        if std::mem::replace(&mut was_asking, screens.is_asking()) != was_asking {
            terminal::take_pastes_whole(was_asking);
        }
        let mut input = inputs.try_recv().ok();
        // A burst of input is drawn once, at its end.
        if input.is_none() {
            let next_change = host.with(|app, now| -> Result<_> {
                terminal.draw(|frame| screens.draw(frame, busy_for, app, now))?;
                let saving = (app.saving() != Saving::Done).then_some(SAVING_POLL);
                Ok([screens.next_change(app, now), busy_for.map(|_| INSTANT), saving]
                    .into_iter()
                    .flatten()
                    .min())
            })?;
            input = match next_change {
                Some(time) => inputs.recv_timeout(Duration::from_millis(time)).ok(),
                None => inputs.recv().ok(),
            };
        }
        match input.map(with_control_keys) {
            Some(Input::Event(event)) => {
                match host.with(|app, now| screens.handle(&event, app, now))? {
                    ControlFlow::Break(()) => return Ok(()),
                    ControlFlow::Continue(()) => {}
                }
            }
            Some(Input::Suspend) => {
                host.with(|app, now| screens.pause(app, now))?;
                terminal.suspend()?;
            }
            Some(Input::Quit) => return Ok(()),
            None => {}
        }
    }
}

/// Sees the screen's searches through if they are quick, and says how long a slow one has taken.
fn await_quick_jobs(
    host: &Host,
    screens: &Screens,
    seen: &mut Option<(JobId, Millis)>,
) -> Option<Millis> {
    loop {
        let job = host.with(|app, _| screens.job(app))?;
        let (_, since) =
            *seen.insert(seen.filter(|seen| seen.0 == job).unwrap_or((job, now().steady)));
        match now().steady - since {
            time @ INSTANT.. => return Some(time),
            time => host.wait(job, Duration::from_millis(INSTANT - time)),
        }
    }
}

/// In raw mode, Ctrl-C and Ctrl-Z arrive as keys.
fn with_control_keys(input: Input) -> Input {
    let Input::Event(Event::Key(key)) = input else { return input };
    match (key.kind, key.modifiers, key.code) {
        (KeyEventKind::Press, KeyModifiers::CONTROL, KeyCode::Char('c')) => Input::Quit,
        (KeyEventKind::Press, KeyModifiers::CONTROL, KeyCode::Char('z')) => Input::Suspend,
        _ => input,
    }
}
