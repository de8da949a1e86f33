//! `parlor streamline solve` and `generate`.

use crate::Sandbox;

const BRAKE: &str = "3 4\n2 0\n0 2\n    \nX   \n   X\n";

#[test]
fn a_solution_is_drawn_on_the_board() {
    let drawn = "\
-----------
|     @   |
| X   |   |
| O---2 X |
-----------
Solved in 2 moves: dw
";
    assert_eq!(Sandbox::new().run("streamline solve -", BRAKE), drawn);
}

#[test]
fn the_trail_rule_can_decide_whether_there_is_a_solution() {
    let (sandbox, level) = (Sandbox::new(), "1 3\n0 0\n0 2\n . \n");
    assert_eq!(sandbox.run("streamline solve - --json", level), "{\"status\":\"unsolvable\"}\n");
    assert!(sandbox.run("streamline solve -", level).ends_with("There is no solution.\n"));
    let open = sandbox.run("streamline solve - --json --trail open", level);
    assert_eq!(open, "{\"status\":\"solved\",\"moves\":\"d\"}\n");
}

#[test]
fn a_search_that_runs_out_of_time_says_unknown() {
    let output = Sandbox::new().attempt("streamline solve - --json --time-limit 1e-9", BRAKE);
    assert_eq!(output.status.code(), Some(3));
    assert_eq!(output.stdout, b"{\"status\":\"unknown\"}\n");
}

#[test]
fn a_generated_level_repeats_with_its_seed_and_takes_the_moves_asked() {
    let sandbox = Sandbox::new();
    let request = "streamline generate --size 9x7 --moves 8 --arrows 2 --trail open --seed 5";
    let level = sandbox.run(request, "");
    assert!(level.starts_with("7 9 open\n"), "{level}");
    assert_eq!(sandbox.run(request, ""), level);
    assert!(sandbox.run("streamline solve -", &level).contains("Solved in 8 moves"));
}

#[test]
fn impossible_levels_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.assert_refuses("streamline generate --size 3 --moves 50", 2, "no room");
    sandbox.assert_refuses("streamline generate --size 3 --moves 0", 2, "at least 1 move");
    let hopeless = "streamline generate --size 9x1 --moves 5 --time-limit 0.05";
    sandbox.assert_refuses(hopeless, 3, "no such level was found");
}
