//! What is said and asked before a game is opened.

use anyhow::Result;
use parlor_app::Route;
use parlor_app::screens::game::{name_question, welcome};
use parlor_history::GameKey;
use parlor_session::line::{self, LONGEST_NAME};
use parlor_session::{Kind, Options, Seed};
use parlor_text::message;
use parlor_tictactoe::{SquareBoard, XoPiece};

use crate::plain::{Console, Conversation};

/// Asks for the names that `options` lack, and opens the game, unless the input ends first.
pub fn introduce_and_open(
    talk: &mut Conversation,
    mut options: Options,
    seed: Option<Seed>,
) -> Result<()> {
    let kind = options.kind();
    if let Some(round) = options.round_mut()
        && !introduce(talk.console, kind, round)?
    {
        return Ok(());
    }
    Ok(talk.navigate(|navigator| navigator.open(Route::Play { options, seed }))?)
}

/// Opens a stored game, and says that the game is not new.
pub fn resume(talk: &mut Conversation, key: GameKey) -> Result<()> {
    talk.navigate(|navigator| navigator.open(Route::StoredGame(key)))?;
    Ok(talk.console.say(message!("game-typed-going-on"))?)
}

/// Explains a game of two players, and asks for the missing names. Returns false if the input ends
/// before every player has a name.
fn introduce(console: &mut Console, kind: Kind, round: &mut line::Options) -> Result<bool> {
    console.say_wrapped(welcome(kind, round))?;
    for side in round.unnamed() {
        loop {
            let Some(name) = console.ask(&name_question(kind, side).to_string())? else {
                return Ok(false);
            };
            if round.set_name(side, &name).is_ok() {
                break;
            }
            console.say(message!("error-name-too-long", most = LONGEST_NAME).sentence())?;
        }
    }
    console.say(message!("game-typed-cells"))?;
    console.say(SquareBoard::new(round.size, XoPiece::Empty)?.coordinates())?;
    Ok(true)
}
