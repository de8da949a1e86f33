//! The board of a finished game, for somebody else to play.

use parlor_history::Archive;
use parlor_mines::{Cell, Status};
use parlor_review::race::Replay;
use parlor_session::mines::{self, Source};
use parlor_session::{Game, Now, Options, Session, streamline};

/// The options of a game on the board that `session` was played on. Such a game is on a given
/// board, and so never sets a record. `None` if the game cannot be raced.
///
/// In Mines, the clock starts with the first click, so the racer is given that click's opening.
pub fn board_to_race(session: &Session) -> Option<Options> {
    match (Replay::new(session).ok()?.game(), session.game()) {
        (Game::Mines(dealt), Game::Mines(played)) => {
            let (board, rules) = (dealt.game().board(), dealt.game().rules());
            let id = played.id();
            let was_covered = !board.cells().values().any(|cell| matches!(cell, Cell::Adjacent(_)));
            let options = if was_covered || id.game(rules).board() == board {
                mines::Options { rules, source: Source::Id(id.to_string()) }
            } else {
                mines::Options::given(rules, board)
            };
            // The first click may have cleared the whole board.
            (options.game().ok()?.status() == Status::Playing).then_some(Options::Mines(options))
        }
        (Game::Streamline(level), _) if !level.state().level_passed() => {
            Some(Options::Streamline(streamline::Options::given(level.state())))
        }
        _ => None,
    }
}

/// Notes that the user is being shown the board of `session`. For a day, their own try at the same
/// daily board or level of the campaign then counts as assisted.
pub fn note_board_seen(session: &Session, archive: &mut Archive, now: Now) {
    if let Some(board) = text_of_board(session) {
        archive.training().note_help(board, now);
    }
}

/// Whether the user was shown the board of `session` within the last day.
pub fn has_seen_board(session: &Session, archive: &mut Archive, now: Now) -> bool {
    text_of_board(session).is_some_and(|board| archive.training().was_helped(&board, now))
}

fn text_of_board(session: &Session) -> Option<String> {
    match session.game() {
        Game::Streamline(level) => Some(level.start().to_level_text()),
        other => other.layout(),
    }
}
