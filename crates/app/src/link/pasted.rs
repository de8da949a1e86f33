//! Finding the address in a text that a player has pasted.

use parlor_text::{Message, message};

use super::cannot_be_opened;
use super::pairs::{Pairs, is_foreign};

/// The address for a link or a game ID that was pasted, perhaps after a shared result. The address
/// is what follows the `#` on Parlor's own page: a link to a game, or a path that starts with `/`.
///
/// The caller parses the address. Only a link with nothing after its `#` is refused here, because
/// the empty address would lead to the menu.
pub fn address_in(pasted: &str) -> Result<String, Message> {
    let mut words = pasted.split_whitespace().map(|word| word.trim_matches(['<', '>', '"']));
    let link = words.find(|word| word.contains("://") || word.starts_with('#'));
    let address = address_of(link.unwrap_or(pasted.trim()));
    if address.is_empty() {
        return Err(cannot_be_opened(message!("links-no-board")));
    }
    Ok(address)
}

fn address_of(link: &str) -> String {
    // Other programs' links may have their query after a `#`.
    if is_foreign(link) {
        return as_game_id(link);
    }
    if let Some((page, address)) = link.split_once('#') {
        // The IDs of Simon Tatham's Mines have a `#` too, but no page comes before it.
        let follows_a_page = page.is_empty() || page.contains('/');
        if follows_a_page || address.starts_with('/') {
            return address.to_owned();
        }
    }
    if link.contains('=') && !link.contains('?') {
        return link.to_owned();
    }
    match link.split_once("?id=") {
        Some((_, escaped_id)) => format!("id={escaped_id}"),
        None => as_game_id(link),
    }
}

/// The link that has all of `text` as its game ID.
fn as_game_id(text: &str) -> String {
    let mut pairs = Pairs::default();
    pairs.push("id", text);
    pairs.to_string()
}
