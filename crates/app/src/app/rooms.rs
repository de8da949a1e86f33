//! Takes the player's own games from live rooms into their history.

use parlor_history::{Archive, Intake};
use parlor_session::mines::Source;
use parlor_session::{Now, Options, streamline};
use parlor_share::ReadError;
use parlor_text::{Message, message};

use crate::link;
use crate::protocol::HandOver;
use crate::words::Worded;

/// Stores the game that a room's page has left for the site, as the `address` of its link.
pub fn keep_race(address: &str, archive: &mut Archive, now: Now) -> HandOver {
    let refused = |cause: Message| HandOver::Refused(message!("race-not-kept", cause = cause));
    let mut session = match parlor_share::read(&link::shared_text_in(address).unwrap_or_default()) {
        Ok(shared)
            if shared.second.is_none() && is_from_room(&shared.first.session.setup().options) =>
        {
            shared.first.session
        }
        Ok(_) => return refused(message!("race-not-from-room")),
        // The site keeps its version until all its tabs have closed, so the room's may be newer.
        Err(ReadError::Newer) => return HandOver::Later,
        Err(error) => return refused(error.message()),
    };
    // A round that ended after a mine, with the board unfinished, must not be offered to continue.
    session.give_up(session.last_time());
    match Intake::keep_own(&session, archive, now.date) {
        Ok(()) => HandOver::Kept,
        Err(_) => HandOver::Later,
    }
}

/// Whether a room could have made these options. No game with them sets an ordinary record.
fn is_from_room(options: &Options) -> bool {
    match options {
        Options::Mines(mines) => matches!(mines.source, Source::Room(_)),
        Options::Streamline(level) => {
            matches!(level, streamline::Options::Random { .. } | streamline::Options::Files(_))
        }
        _ => false,
    }
}
