//! How a game of Mines looks, and what a click means in it.

use parlor_core::{Grid, Pos};
use parlor_mines::{Cell, Click, Game, Rules, Status};
use parlor_session::mines::{LEVELS, MinesGame, Source};
use parlor_session::{Ending, GameResult, Kind, Move};
use parlor_text::{Argument, Date, Message, message};

use super::{offer, scoreboard_of};
use crate::board::{Board, Cells, Tile};
use crate::parts::{Figure, Offer, Title};
use crate::screens::game::actions::{Command, GameOffer};
use crate::screens::game::model::{Counters, Scoreboard};
use crate::settings::{Chording, Settings};
use crate::words::Worded;

pub fn title(mines: &MinesGame) -> Title {
    let level = mines.game().level().message();
    let rules = mines.game().rules().message();
    let details = match mines.options().source {
        Source::NoGuess { technique, grade, .. } => {
            match technique
                .map(|technique| technique.message())
                .or(grade.map(|grade| grade.message()))
            {
                Some(grade) => {
                    message!(
                        "game-mines-graded-no-guess",
                        level = level,
                        grade = grade,
                        rules = rules
                    )
                }
                None => message!("name-board-no-guess", level = level, rules = rules),
            }
        }
        Source::Daily { grade: Some(grade), .. } => {
            message!(
                "game-mines-graded-daily",
                level = level,
                grade = grade.message(),
                rules = rules
            )
        }
        Source::Daily { .. } => message!("name-board-daily", level = level, rules = rules),
        Source::Room(_) => message!("name-board-room", level = level),
        _ => message!("name-board-random", level = level, rules = rules),
    };
    Title { name: Kind::Mines.message(), details: Some(details) }
}

pub fn rules(mines: &MinesGame) -> Message {
    match mines.game().rules() {
        Rules::Strict => message!("game-mines-strict-rules"),
        _ => message!("game-mines-rules"),
    }
}

pub fn board(mines: &MinesGame) -> Board {
    Board::new(Cells::Buttons, Grid::from_fn(mines.size(), |cell| tile(mines, cell)))
}

pub fn tile(mines: &MinesGame, cell: Pos) -> Tile {
    match Tile::of_mines(mines.game(), cell) {
        Tile::Covered if mines.has_question_mark(cell) => Tile::Question,
        tile => tile,
    }
}

/// The number that was chorded, if a chord has lost the game.
pub fn fatal_chord(mines: &MinesGame) -> Option<Pos> {
    match mines.latest_click() {
        Some(Click::Chord(cell)) if mines.game().status() == Status::Lost => Some(cell),
        _ => None,
    }
}

/// The move that `command` stands for under the player's settings.
pub fn move_of(command: Command, mines: &MinesGame, settings: &Settings) -> Option<Move> {
    let is_number = |cell| matches!(mines.game().board().cell(cell), Some(Cell::Adjacent(_)));
    Some(match move_in_mines(command, is_number, settings)? {
        Move::Flag(cell) if mines.has_question_mark(cell) => Move::Unmark(cell),
        Move::Flag(cell) if settings.question_marks && mines.is_flagged(cell) => {
            Move::Question(cell)
        }
        played => played,
    })
}

/// The move that `command` stands for under the player's way of chording, on a board that has no
/// question marks.
pub fn move_in_mines(
    command: Command,
    is_number: impl Fn(Pos) -> bool,
    settings: &Settings,
) -> Option<Move> {
    let played = match command {
        Command::Click(cell) if settings.chording != Chording::Left => Move::Open(cell),
        Command::Tap(cell) | Command::Click(cell) if is_number(cell) => Move::Chord(cell),
        Command::Tap(cell) | Command::Click(cell) => Move::Open(cell),
        Command::Play(played) => played,
        _ => return None,
    };
    match played {
        Move::Chord(_) if settings.chording == Chording::Off => None,
        _ => Some(played),
    }
}

/// The mines minus the flags. A win flags every mine.
pub fn mines_left(game: &Game) -> isize {
    if game.status() == Status::Won { 0 } else { game.mines_left() }
}

pub fn scoreboard(mines: &MinesGame) -> Scoreboard {
    let mines_left = mines_left(mines.game());
    let figure = Figure::new(message!("game-mines-left"), mines_left);
    let level = LEVELS.iter().position(|&level| level == mines.game().level());
    scoreboard_of(Counters::Mines { mines_left, level }, vec![figure])
}

pub fn headline(mines: &MinesGame) -> Option<Message> {
    match mines.game().status() {
        Status::Playing => None,
        Status::Won => Some(message!("game-mines-won")),
        Status::Lost => Some(message!("game-mines-lost")),
    }
}

/// Says that the game counts with its `result`, and not with the ending on the board.
pub fn result_stays(result: Ending) -> Message {
    if result == Ending::Won {
        message!("game-mines-stays-won")
    } else {
        message!("game-mines-stays-lost")
    }
}

pub fn offers(mines: &MinesGame, has_ended: bool) -> Vec<Offer<GameOffer>> {
    let mut offers = Vec::new();
    for (index, level) in LEVELS.iter().enumerate() {
        offers.push(offer(Command::Level(index), message!("capitalized", words = level.message())));
    }
    let can_review = mines.game().status() != Status::Playing;
    offers.push(offer(GameOffer::Review, message!("game-offer-review")).when(can_review));

    // A board that the player brought is followed by the same board, so Again would add nothing.
    let repeats_board = mines.options().source.following().is_given();
    let new_game = if repeats_board {
        message!("game-offer-restart")
    } else {
        message!("game-offer-new-game")
    };
    offers.push(offer(Command::New, new_game).main(has_ended));
    let can_repeat = mines.game().is_laid() && !repeats_board;
    offers.push(offer(Command::Again, message!("game-offer-again")).when(can_repeat));
    offers
}

pub fn shared_line(mines: &MinesGame, result: GameResult, help: &str) -> Option<Message> {
    let Source::Daily { level, grade, day } = mines.options().source else { return None };
    let board = match grade {
        Some(grade) => {
            message!("game-mines-graded", level = level.message(), grade = grade.message())
        }
        None => level.message(),
    };
    let date = Date::of_day(day);
    let seconds = Argument::seconds(result.elapsed, 3);
    Some(if result.ending == Ending::Won {
        message!("game-mines-share-won", date = date, board = board, seconds = seconds, help = help)
    } else {
        message!(
            "game-mines-share-lost",
            date = date,
            board = board,
            seconds = seconds,
            help = help
        )
    })
}
