//! How each kind of game looks, and what a tap means in it. Each game has a file of its own, and the
//! functions here pass a question on to the game that is being played.

mod dealer;
pub(super) mod mines;
pub(super) mod mines_advice;
mod pace;
pub(super) mod round;
pub(super) mod streamline;

pub use mines::move_in_mines;
pub(crate) use pace::final_pace;
pub(super) use pace::{clicks_figure, live_pace};
use parlor_core::Pos;
use parlor_session::{Assist, Ending, Game, Move, Session};
use parlor_text::{Message, Paragraph, message};
pub use round::{keypad_move, name_question, pieces, welcome};
pub use streamline::slide_towards;

use super::actions::{Command, GameOffer};
use super::model::{Controls, Counters, Scoreboard};
use crate::board::{Board, Mark, Tile};
use crate::finished::Player;
use crate::parts::{Figure, Offer, Title};
use crate::settings::Settings;
use crate::words::Worded;

// What stays the same throughout a game.

/// The game's name, with its level and its rules.
pub(crate) fn title_of(session: &Session) -> Title {
    if let Some(rival) = session.rival() {
        let details = match Player::of_rival(rival) {
            Player::UsersGhost => message!("race-title-own"),
            other => message!("race-title", name = other.label()),
        };
        return Title { name: session.setup().options.kind().message(), details: Some(details) };
    }
    title_of_game(session.game())
}

/// As [`title_of`], but the same whether or not the game is a race.
pub(crate) fn title_of_game(game: &Game) -> Title {
    match game {
        Game::Mines(mines) => mines::title(mines),
        Game::Streamline(level) => streamline::title(level),
        Game::Line(round) => round::title(round),
        Game::Deal(_) => Title { name: message!("game-dealer-title"), details: None },
    }
}

pub(super) fn rules(game: &Game) -> Message {
    match game {
        Game::Mines(mines) => mines::rules(mines),
        Game::Streamline(level) => streamline::rules(level),
        Game::Line(round) => welcome(round.kind(), round.options()),
        Game::Deal(_) => message!("game-dealer-rules"),
    }
}

pub(super) fn controls(game: &Game) -> Controls {
    match game {
        Game::Mines(_) => Controls::OpenAndFlag,
        Game::Streamline(_) => Controls::Slide,
        Game::Line(_) => Controls::Pick,
        Game::Deal(_) => Controls::Step,
    }
}

pub(super) fn has_hints(game: &Game) -> bool {
    !matches!(game, Game::Deal(_))
}

// The board.

/// The whole board. Its tiles are those that [`tile`] gives.
pub(super) fn board(game: &Game) -> Board {
    match game {
        Game::Mines(mines) => mines::board(mines),
        Game::Streamline(level) => Board::of_level(level.state()),
        Game::Line(round) => Board::of_round(round),
        Game::Deal(dealer) => dealer::board(dealer),
    }
}

pub(super) fn tile(game: &Game, cell: Pos) -> Tile {
    match game {
        Game::Mines(mines) => mines::tile(mines, cell),
        Game::Streamline(level) => Tile::of_level(level.state(), cell),
        Game::Line(round) => Tile::of_round(round, cell),
        Game::Deal(dealer) => dealer::tile(dealer, cell),
    }
}

/// The marks that the game itself puts on its board, without any advice.
pub(super) fn marks(game: &Game) -> Vec<(Pos, Mark)> {
    match game {
        Game::Mines(mines) if let Some(cell) = mines::fatal_chord(mines) => {
            vec![(cell, Mark::FatalChord)]
        }
        Game::Line(round) => Mark::of_round(round),
        Game::Deal(dealer) if let Some(cell) = dealer.latest_cell() => vec![(cell, Mark::Latest)],
        _ => Vec::new(),
    }
}

/// The cell to keep in sight, in a game that is played without a cursor.
pub(super) fn focus(game: &Game) -> Option<Pos> {
    match game {
        Game::Streamline(level) => Some(level.state().player()),
        Game::Deal(dealer) => Some(dealer.latest_cell().unwrap_or_default()),
        Game::Mines(_) | Game::Line(_) => None,
    }
}

/// The move that `command` stands for, or `None` if the command is no move in this game.
pub(super) fn move_of(command: Command, game: &Game, settings: &Settings) -> Option<Move> {
    match (command, game) {
        (_, Game::Mines(mines)) => mines::move_of(command, mines, settings),
        (Command::Play(played), _) => Some(played),
        (Command::Tap(cell) | Command::Click(cell), Game::Streamline(level)) => {
            slide_towards(level.state().player(), cell)
        }
        (Command::Tap(cell) | Command::Click(cell), Game::Line(_)) => Some(Move::Place(cell)),
        (Command::Tap(_) | Command::Click(_), Game::Deal(_)) => Some(Move::Deal),
        (Command::Keypad(digit), Game::Line(round)) => keypad_move(round.options().size, digit),
        _ => None,
    }
}

// What stands around the board.

/// The game's counters. The figures of speed and efficiency are left empty.
pub(super) fn scoreboard(session: &Session) -> Scoreboard {
    match session.game() {
        Game::Mines(mines) => mines::scoreboard(mines),
        Game::Streamline(level) => streamline::scoreboard(level),
        Game::Line(round) => round::scoreboard(round, session.result().map(|result| result.ending)),
        Game::Deal(dealer) => dealer::scoreboard(dealer),
    }
}

pub(super) fn headline(session: &Session) -> Option<Message> {
    match session.game() {
        Game::Line(round) if let Some(result) = overruling_result(session) => {
            Some(round::headline_of_other_ending(round, result))
        }
        Game::Mines(mines) => mines::headline(mines),
        Game::Streamline(level) => streamline::headline(level),
        Game::Line(round) => Some(round::headline(round)),
        Game::Deal(dealer) => Some(dealer::headline(dealer)),
    }
}

/// The offers that only this kind of game has. `has_ended` includes a game that was given up.
pub(super) fn offers(game: &Game, has_ended: bool) -> Vec<Offer<GameOffer>> {
    match game {
        Game::Mines(mines) => mines::offers(mines, has_ended),
        Game::Streamline(level) => {
            streamline::offers(level, game.next_level().is_some(), has_ended)
        }
        Game::Line(round) => round::offers(round, has_ended),
        Game::Deal(dealer) => dealer::offers(dealer, has_ended),
    }
}

/// What there is to say about a game that has ended, beyond its headline.
pub(super) fn summary(session: &Session) -> Option<Message> {
    match session.game() {
        Game::Mines(_) if let Some(result) = overruling_result(session) => {
            Some(mines::result_stays(result))
        }
        Game::Mines(mines) => {
            mines::fatal_chord(mines).map(|cell| message!("game-mines-fatal-chord", cell = cell))
        }
        Game::Streamline(level) => streamline::comparison_with_par(level),
        Game::Line(_) | Game::Deal(_) => None,
    }
}

/// The game's result, if an undo has led the board to a different ending since.
fn overruling_result(session: &Session) -> Option<Ending> {
    let result = session.result()?.ending;
    (session.game().ending()? != result).then_some(result)
}

/// A line with which the player can share the result. Only a daily board or level has one.
pub(crate) fn daily_line(session: &Session) -> Option<Message> {
    let result = session.result()?;
    // The catalogues choose the end of the line by this word.
    let help = match result.assist {
        None => "none",
        Some(Assist::SecondAttempt) => "second-try",
        Some(_) => "help",
    };
    match session.game() {
        Game::Mines(mines) => mines::shared_line(mines, result, help),
        Game::Streamline(level) => streamline::shared_line(level, result, help),
        Game::Line(_) | Game::Deal(_) => None,
    }
}

/// How an unfinished game stood at its last move, for a list of games to continue. An example is
/// "Mines left: 7. Time: 12 s."
pub(crate) fn how_it_stands(session: &Session) -> Paragraph {
    // A round's counters are about the earlier rounds, so the line says whose turn it is instead.
    if let Game::Line(round) = session.game() {
        return round::headline(round).into();
    }
    let mut figures = scoreboard(session).counter_figures;
    if session.is_timed() {
        let seconds = session.elapsed(session.last_time()) / 1000;
        figures.push(Figure::new(message!("game-time"), message!("seconds", seconds = seconds)));
    }
    figures.iter().map(|figure| figure.message().sentence()).collect()
}

// Small functions that several games share.

pub(super) fn offer(action: impl Into<GameOffer>, label: Message) -> Offer<GameOffer> {
    Offer::new(action.into(), label)
}

fn scoreboard_of(counters: Counters, counter_figures: Vec<Figure>) -> Scoreboard {
    Scoreboard { counters, counter_figures, pace_figures: Vec::new(), race_progress: None }
}
