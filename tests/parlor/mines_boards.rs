//! Playing Mines on no-guess boards, daily boards, IDs and files.

use crate::Sandbox;

fn shown_id(output: &str) -> &str {
    output.lines().find_map(|line| line.strip_prefix("Game ID: ")).unwrap()
}

#[test]
fn a_no_guess_board_starts_at_the_first_click() {
    let sandbox = Sandbox::new();
    sandbox.run("mines --grade hard --seed 3", "2 7\nsave board\n");
    let made = sandbox.run("mines generate --grade hard --seed 3 --start 2,7", "");
    assert_eq!(sandbox.read("board"), made);
}

#[test]
fn a_first_click_with_no_room_for_a_zero_is_refused() {
    let out = Sandbox::new().run("mines --size 3 --mines 1 --no-guess", "1 1\nsave board\n");
    assert!(out.contains("corner.") && out.contains("no board to save yet"), "{out}");
}

#[test]
fn the_daily_board_begins_uncovered_and_is_followed_by_an_ordinary_one() {
    let sandbox = Sandbox::new();
    let daily = || sandbox.run("mines generate --daily --level expert", "");
    // Midnight may fall in between.
    let before = daily();
    let out = sandbox.run("mines --daily --level expert", "u\nsave board\nnew\nsave next\n");
    assert!([before, daily()].contains(&sandbox.read("board")));
    assert!(out.contains("nothing to undo"), "{out}");
    assert!(out.contains("expert, no-guess") && out.contains("no board to save yet"), "{out}");
}

#[test]
fn the_id_of_a_finished_game_plays_it_again() {
    let sandbox = Sandbox::new();
    sandbox.write("board", "OOO+O\nOOOOO\n");
    let out = sandbox.run("mines --board board", "f 1 4\nf 1 4\n1 0\nsave first\n0 3\n");
    assert!(shown_id(&out).starts_with("5x2:0,1,m"), "{out}");
    let again = sandbox.run(&format!("mines --id {}", shown_id(&out)), "save second\n0 3\n");
    assert_eq!(sandbox.read("first"), sandbox.read("second"));
    assert_eq!(shown_id(&again), shown_id(&out));
    assert!(shown_id(&sandbox.run("mines --board board", "0 3\n")).starts_with("5x2:m"));
}

#[test]
fn the_extension_picks_the_format_of_a_save() {
    let sandbox = Sandbox::new();
    sandbox.write("board", "1+O").run("mines --board board", "save b.mine\nsave b.ABF\n");
    assert_eq!(sandbox.read("b.mine"), "3x1x1\n1?H\n");
    assert_eq!(sandbox.read("b.ABF").as_bytes(), [3, 1, 0, 1, 1, 0]);
}

#[test]
fn options_that_cannot_go_together_are_exit_2() {
    let refusals = [
        ("--daily --rules strict", "--rules strict"),
        ("--grade easy --board file", "cannot be used with"),
        ("--no-guess --id 2x1:u4", "cannot be used with"),
        ("--id 2x1:1,0,u4", "on a mine"),
        ("--no-guess --size 3 --mines 6", "room"),
    ];
    for (arguments, complaint) in refusals {
        Sandbox::new().assert_refuses(&format!("mines {arguments}"), 2, complaint);
    }
}
