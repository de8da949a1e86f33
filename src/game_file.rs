//! Writes the game on show to a file, for both terminal front ends.

use std::path::Path;

use parlor_app::Action;
use parlor_app::screens::game::GameAction;
use parlor_text::{Message, message};

use crate::io::{extension_of, write_file};
use crate::navigator::Navigator;

/// The file name that the original course exercise gives a saved level of Streamline.
pub const LEVEL_FILE_NAME: &str = "saved_streamline_game";

/// Writes the game in the format that suits `path`. The game is assisted only if the write succeeds.
pub fn save(navigator: &mut Navigator, path: &Path) -> Result<(), Message> {
    let extension = extension_of(path).to_owned();
    if let Some(file) = navigator.act(Action::Game(GameAction::MakeFile { extension }))? {
        write_file(path, &file.bytes).map_err(|error| {
            message!("game-terminal-not-saved", cause = Message::library(format!("{error:#}")))
        })?;
        navigator.act(Action::Game(GameAction::NoteSaved))?;
    }
    Ok(())
}
