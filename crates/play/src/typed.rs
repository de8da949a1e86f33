//! What a typed line means.

use parlor_core::Pos;
use parlor_core::text::printable;
use parlor_streamline::Direction;

use crate::games::streamline::FILE_NAME;
use crate::{Command, Controls, Move};

/// More than the longest solution of a solid trail, and few enough for their undos to fit in memory.
const MOST_MOVES: usize = 100_000;

#[derive(Debug, PartialEq, Eq)]
pub enum Typed {
    /// None for a blank line, and several for a run of Streamline letters.
    Commands(Vec<Command>),
    /// The name of a file, without its quotes.
    Save(String),
    Review,
    Help,
    Quit,
}

/// Reads a line typed in a game with these `controls`, or says what is wrong with it.
pub fn parse(line: &str, controls: Controls) -> Result<Typed, String> {
    let line = line.trim();
    let (verb, rest) = line.split_at(line.find(|c: char| !c.is_alphabetic()).unwrap_or(line.len()));
    let one = |command| Ok(Typed::Commands(vec![command]));
    let at = |command: fn(Pos) -> Command| match rest.parse() {
        Ok(pos) => one(command(pos)),
        Err(_) => Err(not_understood(line, controls)),
    };
    match (verb.to_lowercase().as_str(), rest.trim(), controls) {
        ("", "", _) => Ok(Typed::Commands(Vec::new())),
        ("q" | "quit" | "exit", "", _) => Ok(Typed::Quit),
        ("help", "", _) | ("", "?", _) => Ok(Typed::Help),
        ("u" | "undo", "", _) => one(Command::Undo),
        ("hint" | "h", "", _) => one(Command::Hint),
        ("hint" | "h", "back", _) => one(Command::HintBack),
        ("a" | "ask", _, Controls::OpenAndFlag) => at(Command::Ask),
        ("odds", "", Controls::OpenAndFlag) => one(Command::Odds),
        ("values", "", Controls::Pick) => one(Command::Odds),
        ("rewind", "", Controls::Slide) => one(Command::Rewind),
        ("redo", "", _) => one(Command::Redo),
        ("new" | "restart", "", _) => one(Command::New),
        ("back", "", _) => one(Command::Back),
        ("again", "", Controls::OpenAndFlag) => one(Command::Again),
        ("review" | "v", "", _) => Ok(Typed::Review),
        ("save", "", _) => Err("Name the file: save FILE.".to_owned()),
        ("save", name, _) if rest.starts_with(char::is_whitespace) => {
            Ok(Typed::Save(unquoted(name)))
        }
        ("" | "o" | "open", _, Controls::OpenAndFlag) => at(|pos| Command::Play(Move::Open(pos))),
        ("f" | "flag", _, Controls::OpenAndFlag) => at(|pos| Command::Play(Move::Flag(pos))),
        ("c" | "chord", _, Controls::OpenAndFlag) => at(|pos| Command::Play(Move::Chord(pos))),
        ("o", "", Controls::Slide) => Ok(Typed::Save(FILE_NAME.into())),
        ("skip", "", Controls::Slide) => one(Command::Next),
        (_, _, Controls::Slide) => match slides(line) {
            Some(moves) if moves.len() > MOST_MOVES => {
                Err(format!("A line holds at most {MOST_MOVES} moves."))
            }
            Some(moves) => {
                let slide = |direction| Command::Play(Move::Slide(direction));
                Ok(Typed::Commands(moves.into_iter().map(slide).collect()))
            }
            None => Err(not_understood(line, controls)),
        },
        ("", digit, Controls::Pick) if let &[digit @ b'0'..=b'9'] = digit.as_bytes() => {
            one(Command::Keypad(digit - b'0'))
        }
        ("", _, Controls::Pick) => at(|pos| Command::Play(Move::Place(pos))),
        (letter, number, Controls::Pick) if let Some(pos) = lettered(letter, number) => {
            one(Command::Play(Move::Place(pos)))
        }
        _ => Err(not_understood(line, controls)),
    }
}

/// The commands of a game with these `controls`.
pub fn help(controls: Controls) -> String {
    let own = match controls {
        Controls::OpenAndFlag => {
            "Uncover every cell that is not a mine. A number counts the mines around it.\n\
             On the board, # is covered, . is a zero and F is a flag.\n\
             A hint marks mines * and safe cells o, or + and - if it only supposes so.\n\
             ROW COL      uncover a cell, such as 2 5\n\
             f ROW COL    set or remove a flag\n\
             c ROW COL    uncover all around a number that has its flags\n\
             review       go over a game that has ended\n\
             again        play this board again, in a game that does not count\n\
             ask ROW COL  give a cell's risk, and how it compares\n\
             odds         show or hide the chance of a mine on every cell\n\
             save FILE    write the board, mines included"
        }
        Controls::Slide => {
            "Slide the snake O to the goal @. It stops at an obstacle X, at the edge, and at\n\
             its own trail if that is solid. An arrow turns it.\n\
             w a s d      slide up, left, down, right; or type the word, or several letters\n\
             save FILE    write the level as it stands; o writes saved_streamline_game\n\
             rewind       undo up to the last place from which the goal can be reached\n\
             review       compare the level that you passed last with its shortest way\n\
             skip         go to the next level"
        }
        _ => {
            "ROW COL      take a cell, such as 1 2\n\
              b2           the same, by its column's letter and its row from 1; a1 is top left\n\
              1 to 9       on 3x3, as on a numeric keypad; 7 is top left\n\
              values       show or hide what a move on each cell leads to\n\
              review       go over a round that has ended"
        }
    };
    format!(
        "{own}\n\
         u, redo      take a move back, or make it again\n\
         hint         ask for advice, a step at a time; hint back goes a step back\n\
         new, back    start again, or return to the game that this left unfinished\n\
         q            leave"
    )
}

/// A short reminder of what to type in a game with these `controls`.
pub fn reminder(controls: Controls) -> &'static str {
    match controls {
        Controls::OpenAndFlag => "Type ROW COL to uncover, f ROW COL to flag, or help.",
        Controls::Slide => "Type w, a, s or d to slide, or help.",
        _ => "Type ROW COL, or help.",
    }
}

fn not_understood(line: &str, controls: Controls) -> String {
    let mut shown: String = line.chars().take(30).collect();
    if shown.len() < line.len() {
        shown += "...";
    }
    format!("\"{}\" is not a command. {}", printable(&shown), reminder(controls))
}

/// A cell as a spreadsheet names it.
fn lettered(letter: &str, number: &str) -> Option<Pos> {
    let &[letter @ b'a'..=b'z'] = letter.as_bytes() else { return None };
    Some(Pos::new(number.parse::<usize>().ok()?.checked_sub(1)?, (letter - b'a').into()))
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

/// People put quotes around a name, as they would in a shell.
fn unquoted(name: &str) -> String {
    let within = |quote| name.strip_prefix(quote)?.strip_suffix(quote);
    ['"', '\''].into_iter().find_map(within).unwrap_or(name).to_owned()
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
            assert_eq!(
                parse(line, Controls::OpenAndFlag),
                moves(&[Move::Flag(Pos::new(2, 5))]),
                "{line}"
            );
        }
    }

    #[test]
    fn a_cell_is_taken_by_letter_and_number_or_by_one_digit() {
        for line in ["c2", "C 2", "1 2"] {
            assert_eq!(
                parse(line, Controls::Pick),
                moves(&[Move::Place(Pos::new(1, 2))]),
                "{line}"
            );
        }
        assert_eq!(parse("7", Controls::Pick), Ok(Typed::Commands(vec![Command::Keypad(7)])));
        assert!(parse("a0", Controls::Pick).is_err() && parse("12", Controls::Pick).is_err());
    }

    #[test]
    fn slides_are_letters_or_words() {
        let wanted = [Direction::Up, Direction::Right, Direction::Down].map(Move::Slide);
        for line in ["wds", "W D S", "up right down", "up, d, s"] {
            assert_eq!(parse(line, Controls::Slide), moves(&wanted), "{line}");
        }
    }

    #[test]
    fn one_bad_letter_refuses_the_whole_line() {
        assert!(parse("wdx", Controls::Slide).unwrap_err().starts_with("\"wdx\" is not"));
    }

    #[test]
    fn a_line_of_too_many_moves_is_refused() {
        let run = |moves| parse(&"d".repeat(moves), Controls::Slide);
        assert!(run(MOST_MOVES).is_ok());
        assert_eq!(run(MOST_MOVES + 1).unwrap_err(), "A line holds at most 100000 moves.");
    }

    #[test]
    fn a_file_name_keeps_its_case_and_spaces() {
        for line in ["save My Board", "SAVE \"My Board\""] {
            assert_eq!(parse(line, Controls::OpenAndFlag), Ok(Typed::Save("My Board".into())));
        }
    }

    #[test]
    fn a_bad_line_is_echoed_as_text() {
        assert!(parse("\x1b[2J", Controls::OpenAndFlag).unwrap_err().starts_with(r#""\u{1b}[2J""#));
    }
}
