use parlor_streamline::Level;
use proptest::prelude::*;

use crate::{level, states};

#[test]
fn level_text_round_trips() {
    proptest!(ProptestConfig::with_cases(1000), |(state in states())| {
        let read = Level::parse(&state.to_level_text()).unwrap();
        assert_eq!((read.state(), read.warnings()), (&state, &[][..]));
    });
}

#[test]
fn a_printed_board_reads_back() {
    proptest!(ProptestConfig::with_cases(300), |(state in states())| {
        let printed = format!("Streamline: a level, {} trail\n{state}Moves: 0", state.trail());
        match Level::parse(&printed) {
            Ok(read) => assert_eq!(read.state(), &state),
            Err(error) => assert!(state.level_passed() && error.cause().contains("no goal"), "{error}"),
        }
    });
    let solved = Level::parse("-------\n| 2-@ |\n| |   |\n| O X |\n-------").unwrap();
    assert_eq!(solved.state().to_level_text(), "3 2\n2 0\n0 1\n  \n  \n X\n");
    assert_eq!(solved.warnings().len(), 1);
}

#[test]
fn a_row_that_begins_with_an_arrow_is_no_quote() {
    assert_eq!(level("2 3|0 1|1 2|>  |> ").to_level_text(), "2 3\n0 1\n1 2\n>  \n>  \n");
}

#[test]
fn a_level_reads_the_same_however_it_was_typed() {
    for text in [
        "3 4\r\n2 0\r\n0 3\r\n    \r\n Xv \r\n .  ",
        "3 4\r2 0\r0 3\r\r Xv\r .\r",
        "| ||3 4|2 0|0 3|| Xv| .|||",
        "3,4|2\t0| 0, 3 |         | xV\t| .",
        "3 4 SOLID|2 0|0 3|   G| Ov |@+  ",
        "3 4|2 0|0 3|   @| Xv |o.  ",
        "My level||    3 4|    2 0|    0 3||     Xv|     .||Can it be solved?",
        "> 3 4|> 2 0|> 0 3|>|>  Xv|>  .",
        "```|3 4|2 0|0 3|| Xv| .|```",
        r#"["3 4", "2 0", "0 3", "", " Xv", " ."]"#,
        "level = [|  '   @',|  ' Xv ',|  'O.  ',|]",
        "[[None, '', ' ', '@'], ['', 'X', 'v', ''], ['O', '.', '', '']]",
        "┌─────────┐|│       @ │|│   X v   │|│ O ·     │|└─────────┘",
    ] {
        assert_eq!(level(text).to_level_text(), "3 4\n2 0\n0 3\n    \n Xv \n .  \n", "{text:?}");
    }
}

#[test]
fn a_faulty_or_ambiguous_level_is_refused_with_its_line_and_cause() {
    for (text, message) in [
        (" |", "the level is empty"),
        ("2x2|1 0|0 1", "line 1: expected the height and the width"),
        ("|256 2|1 0|0 1", "line 2: a side of a board is at most 255"),
        ("2 99999999999999999999999", "line 1: a side of a board is at most 255"),
        ("2 2 opne|1 0|0 1", "line 1: only 'open' or 'solid'"),
        ("2 2||1 0||0 1", "line 2: expected the player's row and column"),
        ("2 2|-1 0|0 1", "line 2: expected the player's row and column"),
        ("2 2|2 0|0 1", "line 2: the player is off the board"),
        ("2 2|1 0", "line 3: expected the goal's row and column"),
        ("2 2|1 0|0 1 X", "line 3: expected the goal's row and column"),
        ("2 2|1 0|0 1|| #", "line 5: '#' is not a cell"),
        ("2 2|1 0|0 1||\tX", "line 5: a tab"),
        ("2 2|1 0|0 1|  X", "line 4: this row is longer than the width, 2"),
        ("2 2|1 0|0 1| O", "line 4: 'O' is on the goal's cell"),
        ("2 2|1 0|0 1||X", "line 5: 'X' is on the player's cell"),
        ("2 2|1 0|0 1|G", "line 4: 'G' is at 0,0"),
        ("2 2|1 0|0 1|X|| X", "line 6: there are more rows than the height"),
        ("2 3|1 0|0 2|| X |   ", "line 6: there are more rows than the height, 2 (line 4 is blank"),
    ] {
        let error = Level::parse(&text.replace('|', "\n")).unwrap_err().to_string();
        assert!(error.starts_with(message), "{text:?} gave {error}");
    }
}
