//! The line-by-line front end, for pipes and screen readers. It writes no escape codes.

mod console;
mod dealer;
mod draw;
mod game;
mod menu;
mod review;
mod stats;
mod typed;

pub use console::Console;
pub use dealer::deal;
pub use game::{play, resume};
pub use menu::menu;
pub use review::review;
pub use stats::stats;
