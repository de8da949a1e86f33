//! The full-screen app. It draws a [`View`](crate::play::View), sends commands, and decides no rule.

mod app;
mod bars;
mod board;
mod game;
mod menu;
mod review;
mod terminal;
mod theme;
mod worker;

use std::io::{IsTerminal, stdin, stdout};
use std::time::Duration;

pub use app::run;
pub use theme::Theme;

use crate::play::{Options, Session};

/// The screen that the app opens on.
pub enum Start {
    Menu,
    Welcome(Options),
    Game(Box<Session>),
}

pub struct Settings {
    pub ascii: bool,
    /// The seed that the player chose for every game.
    pub seed: Option<u64>,
    pub time_limit: Duration,
}

/// Whether there is a terminal that can show the app.
pub fn is_possible() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    stdin().is_terminal() && stdout().is_terminal() && !is_dumb
}
