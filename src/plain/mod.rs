//! The line-by-line front end, for pipes and screen readers. It writes no escape codes.

mod console;
mod dealer;
mod draw;
mod game;
mod menu;
mod review;
mod room;
mod stats;

use anyhow::{Result, bail};
pub use console::Console;
pub use dealer::deal;
pub use review::review;
pub use stats::stats;

use crate::host::{Host, Start};

pub fn run(console: &mut Console, host: &Host, start: Start) -> Result<()> {
    match start {
        Start::Menu => menu::run(console, host),
        Start::New(options) => game::play(console, host, options),
        Start::Resume(key) => game::resume(console, host, key),
        Start::Address(address) => room::visit(console, host, &address),
        Start::Review(_) => bail!("a game can be watched only in a terminal"),
    }
}
