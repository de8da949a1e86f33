//! Entrants from arguments and from lists, and arguments that are refused.

use super::{TINY_MINES, program, table_of};
use crate::Sandbox;

#[test]
fn a_list_is_read_however_it_was_saved() {
    let list = "\u{feff}# Week 3\r\n\r\n  Zoë L. =  sh 'my bot' --depth=3 \r\nBest\r\n";
    let utf16: Vec<u8> = list.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [list.as_bytes(), &utf16] {
        let sandbox = Sandbox::new();
        sandbox.write("my bot", program("")).write("class", bytes);
        let table = table_of(&sandbox, "--games 50");
        let names: Vec<_> = table.iter().map(|row| row["name"].as_str().unwrap()).collect();
        assert_eq!(names, ["best", "Zoë L."]);
        assert_eq!(table[1]["forfeits"], 0);
    }
}

#[test]
fn a_fault_in_a_list_is_named_with_its_line() {
    for (list, complaint) in [
        ("a=x\nb,python3 b.py\n", "class, line 2: 'b,python3 b.py' is no entrant (expected NAME="),
        ("medium\n", "line 1: 'medium' is no entrant (expected NAME=COMMAND, deep, best or fast)"),
        ("a=x\n\na=y\n", "class, line 3: two entrants are called 'a'"),
        ("=x\n", "line 1: an entrant needs a name"),
        ("a=\n", "line 1: expected a program to run"),
        ("a=sh 'x\n", "line 1: a quote is not closed"),
        ("# nobody\n", "class: there is no entrant here"),
    ] {
        let run = format!("{TINY_MINES} --entrants class");
        Sandbox::new().write("class", list).assert_refuses(&run, 1, complaint);
    }
}

#[test]
fn bad_arguments_are_refused_before_any_game() {
    let line = "tictactoe tournament --strength easy";
    for (arguments, complaint) in [
        (TINY_MINES.to_owned(), "a tournament needs an entrant"),
        (format!("{TINY_MINES} --program ./bot"), "expected NAME=COMMAND"),
        (
            format!("{TINY_MINES} --program best=x --strategy best"),
            "two entrants are called 'best'",
        ),
        (
            format!("{TINY_MINES} --strategy best --report r --site javascript:x"),
            "begins with https",
        ),
        (line.to_owned(), "needs at least two entrants"),
        (format!("{line} --strength best --size 9x9"), "--size: a position can have at most 64"),
        (format!("{line} --strength best --in-a-row 4"), "--in-a-row: "),
        (format!("{line} --strength best --opening-moves 9"), "it has at most 8 moves"),
    ] {
        Sandbox::new().assert_refuses(&arguments, 2, complaint);
    }
}
