//! A recorded game of each program.

use crate::Sandbox;

fn assert_recorded(name: &str, sandbox: &Sandbox, arguments: &str, typed: &str) {
    // A game that takes under a millisecond has no 3BV/s.
    insta::with_settings!({ filters => vec![(r"   3BV/s: \S+", ""), (r"\d+\.\d+", "#.###")] }, {
        insta::assert_snapshot!(name, sandbox.run(arguments, typed), typed);
    });
}

#[test]
fn mines_is_lost_undone_and_won() {
    let typed = "help\n0 3\nf 0 0\n0 0\nc 0 2\n9 9\n2 1\n1 0\nu\n1 0\nf 2 1\nc 1 0\nc 1 2\nq\n";
    let sandbox = Sandbox::new();
    assert_recorded(
        "mines",
        sandbox.write("board", "+OOO\nOOOO\nO+OO\n"),
        "mines --board board",
        typed,
    );
}

#[test]
fn streamline_plays_a_folder_in_natural_order() {
    let sandbox = Sandbox::new();
    sandbox.write("levels/level10", "1 3\n0 0\n0 2\n\n").write("levels/.hidden", "junk");
    sandbox.write("levels/level2", "3 3\n2 0\n0 2\nX\n\n  ^\n");
    assert_recorded("streamline", &sandbox, "streamline levels", "w\ns\nu\nredo\ndwa\nright\n");
}

#[test]
fn tictactoe_plays_two_rounds() {
    let typed = "Ada\nBo\n0 0\n0 0\n1 0\n0 1\n1 1\n0 2\ny\n1 1\n0 0\n0 1\n2 1\n1 0\n1 2\n0 2\n2 0\n2 2\nn\n";
    assert_recorded("tictactoe", &Sandbox::new(), "tictactoe", typed);
}

#[test]
fn mashup_is_won_by_a_suit() {
    let typed = "0 0\n0 1\n1 1\n0 2\n2 2\n0 3\n3 3\nn\n";
    assert_recorded("mashup", &Sandbox::new(), "mashup --seed 1 --name Ada --name Bo", typed);
}

#[test]
fn the_dealer_deals_a_suit() {
    assert_recorded("deal", &Sandbox::new(), "deal --seed 1 --suit clubs", "");
}

#[test]
fn the_menu_leads_to_a_game_and_back() {
    assert_recorded("menu", &Sandbox::new(), "--seed 1", "0\n1\n4 4\nq\nq\n");
}

#[test]
fn the_menu_asks_for_options_until_they_can_be_played() {
    let input = "o 1\nhuge\ncustom\n4\n3\n99\n\n\n\n\n\n2\n\n\nq\nstatistics\nq\n";
    assert_recorded("menu_options", &Sandbox::new(), "--seed 1", input);
}

#[test]
fn ascii_means_ascii() {
    assert!(Sandbox::new().run("deal --ascii", "").is_ascii());
}

#[test]
fn the_computer_answers_and_is_undone_with_the_move() {
    let arguments = "tictactoe --vs computer --strength best --computer-first --seed 3 --name Ada";
    assert_recorded("computer", &Sandbox::new(), arguments, "hint\n0 1\nu\nredo\nhint\nq\n");
}

#[test]
fn the_campaign_teaches_and_counts_against_par() {
    assert_recorded("campaign", &Sandbox::new(), "streamline", "hint\nwd\ndw\nskip\nq\n");
}
