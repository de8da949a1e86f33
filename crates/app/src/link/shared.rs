//! The addresses of links that hold finished games.

use parlor_session::Session;
use parlor_text::Message;
use percent_encoding::percent_decode_str;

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

/// What follows `/shared/` in a link or an address, if `message` has such a link anywhere in it.
///
/// Mail breaks a long link into lines, and may quote each line with `>`, so the link is taken to go
/// on to the end of the message. Its own length says where it really ends.
pub fn shared_text_in(message: &str) -> Option<String> {
    let mut joined = percent_decode_str(message).decode_utf8_lossy().into_owned();
    joined.retain(|letter| !letter.is_whitespace() && letter != '>');
    let text = match joined.split_once("#/shared/") {
        Some((_, text)) => text,
        None => joined.trim_start_matches('/').strip_prefix("shared/")?,
    };
    Some(text.to_owned())
}
