//! The game on show as a link or as a file. Either can show what the player has yet to find out, and
//! the game is assisted from then on.

use parlor_mines::formats::Format;
use parlor_session::{Assist, Game, Options, Session, Setup, streamline};
use parlor_text::{Message, message};

use super::series::Series;
use crate::context::Context;
use crate::link;
use crate::screens::SavedFile;

/// The link that opens the board on show.
pub(super) fn link(series: &mut Series, context: &mut Context) -> Result<String, Message> {
    let saved = &mut series.game.saved;
    check_race_has_started(&saved.session)?;
    let setup = saved.session.setup();
    let game = saved.session.game();
    let options = options_of_board(game).unwrap_or_else(|| setup.options.clone());
    let is_board_unknown = !setup.options.is_practice() || saved.session.rival().is_some();
    let gives_mines_away = is_board_unknown && game.same_board().as_ref() == Some(&options);
    let link = link::write(&Setup { options, seed: setup.seed });
    if gives_mines_away {
        saved.session.add_assist(Assist::Link, saved.time(context.now.steady));
    }
    series.assist_game_with_same_board(Assist::Link, context);
    Ok(link)
}

/// Before its start, nothing records that the board of a race has been seen, so it must stay hidden.
fn check_race_has_started(session: &Session) -> Result<(), Message> {
    if session.rival().is_some() && session.is_hidden() && !session.is_paused() {
        return Err(message!("race-board-hidden"));
    }
    Ok(())
}

/// The options that open this very board, or `None` if a link is to use the game's own options.
fn options_of_board(game: &Game) -> Option<Options> {
    match game {
        // Everybody gets the same daily board, so its link need not hold its mines.
        Game::Mines(mines) if mines.is_daily() => None,
        Game::Mines(_) => game.same_board(),
        Game::Streamline(level) => {
            let is_random = matches!(level.options(), streamline::Options::Random { .. });
            (is_random && level.is_dealt())
                .then(|| Options::Streamline(streamline::Options::given(&level.start())))
        }
        Game::Line(round) => Some(Options::line(round.kind(), round.as_played())),
        Game::Deal(_) => None,
    }
}

/// The game as a file in the format that `extension` asks for, or why the game has no file.
pub(super) fn file(session: &Session, extension: &str) -> Result<SavedFile, Message> {
    check_race_has_started(session)?;
    let bytes = match session.game() {
        Game::Mines(mines) if !mines.game().is_laid() => {
            return Err(message!("game-no-board-to-save"));
        }
        Game::Mines(mines) => {
            Format::from_extension(extension).unwrap_or_default().write(mines.game().board())
        }
        Game::Streamline(level) => level.state().to_level_text().into_bytes(),
        Game::Line(_) | Game::Deal(_) => return Err(message!("game-has-no-file")),
    };
    Ok(SavedFile { bytes })
}

/// Notes that the game on show was written to a file, where anything can be looked up.
pub(super) fn note_saved(series: &mut Series, context: &mut Context) {
    let saved = &mut series.game.saved;
    saved.session.add_assist(Assist::Save, saved.time(context.now.steady));
    series.game.note_help_with_level(context);
}
