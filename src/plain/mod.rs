//! The line-by-line front end, for pipes and screen readers. It writes no escape codes.

mod console;
mod conversation;
mod dealer;
mod draw;
mod game;
mod menu;
mod review;
#[cfg(feature = "web")]
pub mod room;
mod sheet;
mod stats;
mod typed;

use anyhow::Result;
pub use console::Console;
use conversation::Conversation;
pub use dealer::deal;
use parlor_app::{Route, Screen, Shown};
pub use review::print_review;
pub use stats::print_statistics;

use crate::host::Host;
use crate::sheets::sheet_of;

/// Opens `route`, and goes on until the player leaves it or the input ends.
pub fn run(console: &mut Console, host: &Host, route: Route) -> Result<()> {
    let mut talk = Conversation::new(console, host);
    let outcome = converse(&mut talk, route);
    // A game's clock stops however the conversation ends.
    talk.navigate(|navigator| navigator.quit());
    talk.print_warnings();
    outcome?;
    Ok(console.flush()?)
}

fn converse(talk: &mut Conversation, route: Route) -> Result<()> {
    match route {
        Route::Play { options, seed } => game::introduce_and_open(talk, options, seed)?,
        Route::StoredGame(key) => game::resume(talk, key)?,
        other => talk.navigate(|navigator| navigator.open(other))?,
    }
    follow_screens_to_menu(talk)?;
    while !talk.console.has_ended() && menu::take_turn(talk)?.is_continue() {
        follow_screens_to_menu(talk)?;
        talk.console.say("")?;
    }
    Ok(())
}

/// Goes on until the menu is on show, the player has left the last screen, or the input ends.
fn follow_screens_to_menu(talk: &mut Conversation) -> Result<()> {
    let mut printed_of_game = game::Printed::default();
    while !talk.console.has_ended() {
        talk.settle()?;
        talk.print_warnings();
        let Some(Shown { status, screen }) = talk.top() else { break };
        match screen {
            Screen::Home(_) => break,
            Screen::Game(_) => game::take_turn(talk, &mut printed_of_game)?,
            Screen::MinesReview(_) => review::print_and_go_back(talk)?,
            Screen::Statistics(_) => stats::print_and_go_back(talk)?,
            other => match sheet_of(other, status) {
                Some(sheet) => sheet::take_turn(talk, &status.clone(), &sheet)?,
                None => talk.back()?,
            },
        }
    }
    Ok(())
}
