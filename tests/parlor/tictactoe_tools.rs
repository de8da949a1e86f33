//! `parlor tictactoe solve`.

use crate::Sandbox;

#[test]
fn every_move_is_rated_on_the_board() {
    let shown = Sandbox::new().run("tictactoe solve - --in-a-row 3 --all-moves", "X..\n...\n...\n");
    let board = "     0     1     2
 0 [-X-] [L6 ] [L6 ]
 1 [L6 ] [ = ] [L6 ]
 2 [L6 ] [L6 ] [L6 ]

O is to move, and draws with perfect play. Best: 1,1.
";
    assert!(shown.starts_with(board), "{shown}");
}

#[test]
fn json_gives_the_value_for_the_side_to_move() {
    let solve = |more: &str, rows| {
        Sandbox::new().run(&format!("tictactoe solve - --in-a-row 3 --json {more}"), rows)
    };
    assert_eq!(solve("", "XX.\nOO.\n..."), "{\"value\":\"win\",\"best\":{\"row\":0,\"col\":2}}\n");
    assert!(solve("--to-move o", "XX.\nOO.\n...").contains(r#""best":{"row":1,"col":2}"#));
    assert_eq!(solve("", "XXX\nOO.\n..."), "{\"value\":\"loss\",\"best\":null}\n");
}

#[test]
fn an_unproved_value_is_unknown() {
    let arguments = "tictactoe solve --size 8 --in-a-row 5 --time-limit 0.05 --json";
    let output = Sandbox::new().attempt(arguments, "");
    assert_eq!(output.status.code(), Some(3));
    assert_eq!(output.stdout, b"{\"value\":\"unknown\",\"best\":null}\n");
}

#[test]
fn bad_boards_are_refused_with_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("odd", "X..\n.#.\n...\n");
    sandbox.assert_refuses("tictactoe solve odd --in-a-row 3", 1, "odd, line 2: '#' is not a cell");
    sandbox.assert_refuses("tictactoe solve --size 9x8 --in-a-row 3", 2, "at most 64 cells");
    sandbox.assert_refuses("tictactoe solve --size 3 --in-a-row 4", 2, "--in-a-row");
}
