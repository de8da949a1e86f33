//! Lays out the sharing of a finished game as a terminal [`Sheet`]. A terminal has no picture.

use parlor_app::Action;
use parlor_app::screens::share::{ShareAction, ShareModel};
use parlor_text::{Message, message};

use super::{Key, Part, Press, Sheet};

pub fn sheet(model: &ShareModel) -> Sheet {
    let mut sheet = Sheet { headline: Some(model.line.clone()), ..Sheet::default() };
    let lacks_name = model.name.as_ref().is_some_and(|name| name.value.trim().is_empty());
    if lacks_name {
        sheet.parts.push(Part::Text(message!("share-terminal-no-name")));
    }
    sheet.parts.push(Part::Text(model.about.clone()));
    if model.name.is_some() {
        let set_name = |reply: &str| Ok(Action::Share(ShareAction::SetName(reply.trim().into())));
        let ask = Press::ask(message!("share-terminal-ask-name"), set_name);
        sheet.keys.push(Key::new('n', message!("settings-name"), ask).main(lacks_name));
    }
    if let Some(address) = &model.address {
        let link = format!("#{address}");
        sheet.parts.push(Part::Text(message!("share-terminal-how-to-open")));
        sheet.parts.push(Part::Address(Message::of(link.as_str())));
        let copy = Key::new('c', model.words.copy.clone(), Press::Copy(link));
        sheet.keys.push(copy.main(!lacks_name));
    }
    if let Some(extension) = model.replay_extension {
        let save = Press::Save {
            action: Action::Share(ShareAction::MakeReplay),
            stem: model.file_stem.clone(),
            extension,
        };
        sheet.keys.push(Key::new('s', model.words.save_replay.clone(), save));
    }
    sheet
}
