//! What a typed line means.

use std::path::PathBuf;

use parlor_core::Pos;
use parlor_core::text::printable;
use parlor_streamline::Direction;

use crate::play::{Command, Kind, Move};

/// More than the longest solution of a solid trail, and few enough for their undos to fit in memory.
const MOST_MOVES: usize = 100_000;

#[derive(Debug, PartialEq, Eq)]
pub enum Typed {
    /// None for a blank line, and several for a run of Streamline letters.
    Commands(Vec<Command>),
    Save(PathBuf),
    Review,
    Help,
    Quit,
}

/// Reads a line typed in a game of `kind`, or says what is wrong with it.
pub fn parse(line: &str, kind: Kind) -> Result<Typed, String> {
    let line = line.trim();
    let (verb, rest) = line.split_at(line.find(|c: char| !c.is_alphabetic()).unwrap_or(line.len()));
    let one = |command| Ok(Typed::Commands(vec![command]));
    let at = |play: fn(Pos) -> Move| match rest.parse() {
        Ok(pos) => one(Command::Play(play(pos))),
        Err(_) => Err(not_understood(line, kind)),
    };
    match (verb.to_lowercase().as_str(), rest.trim(), kind) {
        ("", "", _) => Ok(Typed::Commands(Vec::new())),
        ("q" | "quit" | "exit", "", _) => Ok(Typed::Quit),
        ("help", "", _) | ("", "?", _) => Ok(Typed::Help),
        ("u" | "undo", "", _) => one(Command::Undo),
        ("hint" | "h", "", _) => one(Command::Hint),
        ("odds", "", Kind::Mines) => one(Command::Odds),
        ("redo", "", _) => one(Command::Redo),
        ("new" | "restart", "", _) => one(Command::New),
        ("review" | "v", "", Kind::Mines) => Ok(Typed::Review),
        ("save", "", _) => Err("Name the file: save FILE.".to_owned()),
        ("save", name, _) if rest.starts_with(char::is_whitespace) => Ok(Typed::Save(path(name))),
        ("" | "o" | "open", _, Kind::Mines) => at(Move::Open),
        ("f" | "flag", _, Kind::Mines) => at(Move::Flag),
        ("c" | "chord", _, Kind::Mines) => at(Move::Chord),
        ("o", "", Kind::Streamline) => Ok(Typed::Save("saved_streamline_game".into())),
        ("skip", "", Kind::Streamline) => one(Command::Next),
        (_, _, Kind::Streamline) => match slides(line) {
            Some(moves) if moves.len() > MOST_MOVES => {
                Err(format!("A line holds at most {MOST_MOVES} moves."))
            }
            Some(moves) => {
                let slide = |direction| Command::Play(Move::Slide(direction));
                Ok(Typed::Commands(moves.into_iter().map(slide).collect()))
            }
            None => Err(not_understood(line, kind)),
        },
        ("", _, Kind::Tictactoe | Kind::Mashup) => at(Move::Place),
        _ => Err(not_understood(line, kind)),
    }
}

/// The commands of a game of `kind`.
pub fn help(kind: Kind) -> String {
    let own = match kind {
        Kind::Mines => {
            "Uncover every cell that is not a mine. A number counts the mines around it.\n\
             On the board, # is covered, . is a zero and F is a flag.\n\
             ROW COL      uncover a cell, such as 2 5\n\
             f ROW COL    set or remove a flag\n\
             c ROW COL    uncover all around a number that has its flags\n\
             review       go over a game that has ended\n\
             odds         show or hide the chance of a mine on every cell\n\
             save FILE    write the board, mines included"
        }
        Kind::Streamline => {
            "Slide the snake O to the goal @. It stops at an obstacle X, at the edge, and at\n\
             its own trail if that is solid. An arrow turns it.\n\
             w a s d      slide up, left, down, right; or type the word, or several letters\n\
             save FILE    write the level as it stands; o writes saved_streamline_game\n\
             skip         go to the next level"
        }
        _ => "ROW COL      take a cell, such as 1 2",
    };
    format!(
        "{own}\n\
         u, redo      take a move back, or make it again\n\
         hint         ask for advice\n\
         new          start again\n\
         q            leave"
    )
}

/// A short reminder of what to type in a game of `kind`.
pub fn reminder(kind: Kind) -> &'static str {
    match kind {
        Kind::Mines => "Type ROW COL to uncover, f ROW COL to flag, or help.",
        Kind::Streamline => "Type w, a, s or d to slide, or help.",
        _ => "Type ROW COL, or help.",
    }
}

fn not_understood(line: &str, kind: Kind) -> String {
    let mut shown: String = line.chars().take(30).collect();
    if shown.len() < line.len() {
        shown += "...";
    }
    format!("\"{}\" is not a command. {}", printable(&shown), reminder(kind))
}

fn slides(line: &str) -> Option<Vec<Direction>> {
    let mut moves = Vec::new();
    for word in line.to_lowercase().split([' ', '\t', ',']).filter(|word| !word.is_empty()) {
        if let Some(named) = Direction::ALL.into_iter().find(|named| named.to_string() == word) {
            moves.push(named);
        } else {
            for letter in word.chars() {
                moves.push(Direction::from_letter(letter)?);
            }
        }
    }
    Some(moves)
}

/// A path as people type it where no shell helps: perhaps in quotes, or under `~`.
fn path(typed: &str) -> PathBuf {
    let unquoted =
        ['"', '\''].iter().find_map(|&quote| typed.strip_prefix(quote)?.strip_suffix(quote));
    let typed = unquoted.unwrap_or(typed);
    match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(below), Some(home)) => home.join(below),
        _ => typed.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moves(moves: &[Move]) -> Result<Typed, String> {
        Ok(Typed::Commands(moves.iter().copied().map(Command::Play).collect()))
    }

    #[test]
    fn a_flag_is_read_however_it_is_typed() {
        for line in ["f 2 5", "F 2,5", "f2 5", " flag [2, 5] "] {
            assert_eq!(parse(line, Kind::Mines), moves(&[Move::Flag(Pos::new(2, 5))]), "{line}");
        }
    }

    #[test]
    fn slides_are_letters_or_words() {
        let wanted = [Direction::Up, Direction::Right, Direction::Down].map(Move::Slide);
        for line in ["wds", "W D S", "up right down", "up, d, s"] {
            assert_eq!(parse(line, Kind::Streamline), moves(&wanted), "{line}");
        }
    }

    #[test]
    fn one_bad_letter_refuses_the_whole_line() {
        assert!(parse("wdx", Kind::Streamline).unwrap_err().starts_with("\"wdx\" is not"));
    }

    #[test]
    fn a_line_of_too_many_moves_is_refused() {
        let run = |moves| parse(&"d".repeat(moves), Kind::Streamline);
        assert!(run(MOST_MOVES).is_ok());
        assert_eq!(run(MOST_MOVES + 1).unwrap_err(), "A line holds at most 100000 moves.");
    }

    #[test]
    fn a_file_name_keeps_its_case_and_spaces() {
        for line in ["save My Board", "SAVE \"My Board\""] {
            assert_eq!(parse(line, Kind::Mines), Ok(Typed::Save("My Board".into())));
        }
    }

    #[test]
    fn a_bad_line_is_echoed_as_text() {
        assert!(parse("\x1b[2J", Kind::Mines).unwrap_err().starts_with(r#""\u{1b}[2J""#));
    }
}
