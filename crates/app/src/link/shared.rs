//! The addresses of links that hold finished games.

use parlor_session::Session;
use parlor_text::Message;

use crate::words::Worded;

/// The address, which follows the `#` of a link, that holds the finished game that `name` played.
///
/// # Errors
/// The clause that says why the game cannot be shared.
pub fn address_of_game(name: &str, session: &Session) -> Result<String, Message> {
    let text = parlor_share::write(name, session).map_err(|error| error.message())?;
    Ok(format!("/shared/{text}"))
}

/// As [`address_of_game`], for two finished games on one board. The link opens the review of their
/// race.
///
/// # Errors
/// The clause that says why one of the games cannot be shared.
pub fn address_of_race(
    first: (&str, &Session),
    second: (&str, &Session),
) -> Result<String, Message> {
    let text = parlor_share::write_pair(first, second).map_err(|error| error.message())?;
    Ok(format!("/shared/{text}"))
}
