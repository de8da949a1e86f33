//! The tables, the CSV, and the files that a tournament writes.

use super::{TINY_MINES, class_of, program};
use crate::{Sandbox, json_lines};

#[test]
fn the_tables_of_k_in_a_row() {
    let sandbox = Sandbox::new();
    let bots = "--strength easy --strength medium --strength best --program nobody=./missing";
    let output = sandbox.run(&format!("tictactoe tournament {bots} --seed 1"), "");
    // The time for an answer differs from run to run.
    insta::with_settings!({ filters => vec![(r" +\d+\.\d{2,3}\b", "     [time]")] }, {
        insta::assert_snapshot!(output);
    });
}

#[test]
fn a_name_stays_text_in_the_table_and_in_the_csv() {
    let sandbox = class_of(&[("bot", program(""))]);
    let output_with = |format: &[&str]| {
        let mut command = sandbox.command(&format!("{TINY_MINES} --games 10"));
        let output =
            command.args(["--program", "+1,\x1b[2J=sh bot"]).args(format).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert!(output_with(&[]).contains(r"1. +1,\u{1b}[2J "));
    let csv = output_with(&["--csv"]);
    let heads = "\u{feff}rank,name,games,wins,win_rate,ci95_low,ci95_high,forfeits,first_forfeit,";
    assert!(csv.starts_with(heads) && csv.contains(r#"1,"'+1,\u{1b}[2J",10,"#), "{csv}");
}

#[test]
fn each_game_and_each_lost_replay_is_that_of_a_single_bot() {
    let sandbox = Sandbox::new();
    let options =
        "--level intermediate --seed 3 --skip 50 --games 120 --per-game --json --save-lost";
    let alone = json_lines(&sandbox.run(&format!("mines bot --strategy fast {options} alone"), ""));
    let run = format!("mines tournament --strategy fast --against best {options} all");
    let lines = json_lines(&sandbox.run(&run, ""));
    assert_eq!(lines.len(), 2 * 120 + 2);

    let fast_games = lines[..240].iter().filter(|line| line["name"] == "fast");
    let mut lost = 0;
    for (game, alone) in fast_games.zip(&alone) {
        assert!(
            ["game", "won", "guesses"].iter().all(|field| game[field] == alone[field]),
            "{game}"
        );
        if game["won"] == false {
            let file = format!("seed-3-game-{}.rawvf", game["game"]);
            let expected = sandbox.read(&format!("alone/{file}")).replace("A bot", "fast");
            assert_eq!(sandbox.read(&format!("all/fast-{file}")), expected);
            lost += 1;
        }
    }
    assert!(lost > 5);
}

#[test]
fn the_commands_in_a_report_open_its_games_in_the_review() {
    for (tournament, verdict) in [
        ("mines tournament --strategy fast --games 50", "Result: lost"),
        ("tictactoe tournament --strength easy --strength best", "threw away"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("{tournament} --seed 1 --report ."), "");
        let page = sandbox.read("index.html");
        let command = page.split("<code>parlor ").nth(1).unwrap().split('<').next().unwrap();
        let review = sandbox.run(command, "");
        assert!(review.contains(verdict), "{review}");
    }
}

#[test]
fn a_report_replaces_an_earlier_report_but_no_other_page() {
    let sandbox = Sandbox::new();
    let run = format!("{TINY_MINES} --strategy fast --report site");
    sandbox.run(&format!("{run} --games 5"), "");
    sandbox.run(&format!("{run} --games 6"), "");
    assert!(sandbox.read("site/index.html").contains("6 games each"));

    sandbox.write("site/index.html", "My home page");
    sandbox.assert_refuses(&run, 2, "site/index.html is no report");
    assert_eq!(sandbox.read("site/index.html"), "My home page");
    sandbox.assert_refuses(&format!("{run}/index.html"), 1, "cannot write a report into");
}
