//! The keys and the address that the analysis board and the level editor share in a terminal.

use parlor_app::screens::editing::{BrushChoice, PasteControl};
use parlor_app::{Action, Status};
use parlor_text::message;

use super::{Key, Part, Press};

/// The key that picks a brush. The brush in hand stands out.
pub fn brush_key<B>(letter: char, choice: &BrushChoice<B>, pick: Action) -> Key {
    Key::new(letter, choice.label.clone(), Press::Act(pick)).main(choice.is_in_hand)
}

/// The key that asks for a board's text or link, which `paste` makes into an action.
pub fn paste_key(control: &PasteControl, paste: fn(String) -> Action) -> Key {
    let ask = Press::ask(control.question.clone(), move |text| Ok(paste(text.to_owned())));
    Key::new('v', control.label.clone(), ask)
}

/// The address that holds the board. A terminal has no other way to keep or share the work.
pub fn address(status: &Status) -> Part {
    Part::Address(message!("editing-address", address = status.address.as_str()))
}
