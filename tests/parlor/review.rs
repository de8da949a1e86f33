use crate::Sandbox;

#[test]
fn the_last_game_is_reviewed_and_exported() {
    let sandbox = Sandbox::new();
    sandbox.assert_refuses("mines review", 1, "no Mines game has been finished");
    sandbox.write("board", "O+O\nOOO\nOOO\n");
    let said = sandbox.run("mines --board board --resume", "review\n2 0\n0 1\nreview\n");
    assert!(said.contains("can be reviewed once it is over"), "{said}");
    assert!(said.contains("The loss was a mistake"), "{said}");
    let stored = sandbox.run("mines review --json --export last.rawvf", "");
    assert!(stored.contains(r#""row":0,"col":1,"risk":1.0,"verdict":"blunder""#), "{stored}");
    assert_eq!(sandbox.run("mines review last.rawvf --json", ""), stored);
}

/// A game on `0*0` that opens the left cell, and a second later the one at pixel `x`.
fn replay(x: u32) -> String {
    format!(
        "Description:\nWidth: 3\nHeight: 1\nBoard:\n0*0\n0 lc (8 8)\n0 lr (8 8)\n1 lc ({x} 8)\n1 lr ({x} 8)\n"
    )
}

#[test]
fn many_replays_are_reviewed_past_a_bad_one_and_end_in_a_table() {
    let sandbox = Sandbox::new();
    sandbox
        .write("all/1.rawvf", replay(40))
        .write("all/2.avf", "junk")
        .write("all/notes.txt", "hello");
    sandbox.write("all/10.rawvf", replay(24) + &replay(40));
    let output = sandbox.attempt("mines review all", "");
    let [said, errors] = [output.stdout, output.stderr]
        .map(|text| String::from_utf8(text).unwrap().replace('\\', "/"));
    let (table, tally) = said.split_once("\n\n").unwrap();
    let table = Vec::from_iter(table.lines());
    assert_eq!((output.status.code(), table.len()), (Some(1), 4), "{said}");
    assert_eq!(
        tally,
        "Won: 2 of 3.\nWhy games were lost  Games  Share\nA blunder                1   100%\n"
    );
    assert!(table[2].starts_with("all/10.rawvf, game 1") && table[2].contains("lost"), "{said}");
    assert!(
        errors.starts_with("error: all/2.avf: byte offset") && errors.contains("skipped 1 file"),
        "{errors}"
    );

    let in_full = sandbox.run("mines review all/10.rawvf --full", "");
    assert_eq!(in_full.matches("can be cleared in 2 clicks").count(), 2, "{in_full}");
    assert!(in_full.contains("Won: 1 of 2."), "{in_full}");

    assert_eq!(sandbox.run("mines review all/10.rawvf --json", "").lines().count(), 2);
    sandbox.assert_refuses("mines review all/10.rawvf --export out.rawvf", 2, "--game");
    sandbox.assert_refuses("mines review all/10.rawvf --game 3", 1, "has only 2 games");
    assert!(
        sandbox.run("mines review all/10.rawvf --game 2 --json", "").contains(r#""result":"won""#)
    );
}

#[test]
fn a_replay_is_imported_once_and_counts_apart() {
    let sandbox = Sandbox::new();
    sandbox.write("won.rawvf", replay(40)).write("copy.txt", replay(40).to_uppercase());
    assert_eq!(
        sandbox.run("mines import won.rawvf copy.txt", ""),
        "Added 1 game. 1 game was here already.\n"
    );
    assert_eq!(
        sandbox.run("mines review --json", ""),
        sandbox.run("mines review won.rawvf --json", "")
    );
    let stats: serde_json::Value = serde_json::from_str(&sandbox.run("stats --json", "")).unwrap();
    assert_eq!(
        (&stats["imported"][0]["best_ms"], &stats["games"]),
        (&1000.into(), &serde_json::json!([]))
    );
    assert!(sandbox.run("stats", "").contains("3x1 with 1 mine, imported"));

    // The same replay, imported elsewhere at another time, is still the same game.
    sandbox.run("export all.parlor", "");
    let other = Sandbox::new();
    other.write("won.rawvf", replay(40)).run("mines import won.rawvf", "");
    let export = sandbox.0.path().join("all.parlor");
    assert!(other.run(&format!("import {}", export.display()), "").starts_with("Added 0 games."));
    other.write("left.rawvf", replay(99).replace("1 l", "2 l"));
    assert_eq!(other.run("mines import left.rawvf", ""), "Added 1 game.\n");
}

#[test]
fn a_game_whose_mines_moved_has_no_risks_or_luck() {
    let sandbox = Sandbox::new();
    let game = "Width: 2\nHeight: 2\nBoard:\n0*\n00\n0 lc (8 8)\n0 lr (8 8)\nBoard:\n00\n*0\n1 lc (24 8)\n1 lr (24 8)\n";
    let output = sandbox.write("game.rawvf", game).attempt("mines review game.rawvf", "");
    let [said, warned] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert!(warned.contains("line 8 moves mines") && !said.contains("33%"), "{warned}{said}");
}

fn reviewed(sandbox: &Sandbox, arguments: &str) -> serde_json::Value {
    serde_json::from_str(&sandbox.run(&format!("mines review --json {arguments}"), "")).unwrap()
}

#[test]
fn an_import_keeps_the_date_the_mode_and_the_bytes_of_the_name() {
    let sandbox = Sandbox::new();
    let name = b"Player: \xb2\xe2\xca\xd4";
    let header = b"\nMode: Cheat\nTimestamp: 17.7.2012.12:08:03:3338\n";
    sandbox.write("game.rawvf", [name, &header[..], replay(40).as_bytes()].concat());
    sandbox.run("mines import game.rawvf --encoding gbk", "");
    let stats: serde_json::Value = serde_json::from_str(&sandbox.run("stats --json", "")).unwrap();
    assert!(stats["imported"][0]["best_ms"].is_null(), "{stats}");
    assert_eq!(stats["imported"][0]["assisted"]["won"], 1);

    for source in ["game.rawvf", "--export out.rawvf", "out.rawvf"] {
        let review = reviewed(&sandbox, &format!("{source} --encoding gbk"));
        assert_eq!(review["player"], "测试");
        assert_eq!(review["played_at"], "2012-07-17T12:08:03");
        assert_eq!(review["fair"], false);
    }
    let export = std::fs::read(sandbox.0.path().join("out.rawvf")).unwrap();
    assert!(export.split(|&byte| byte == b'\n').any(|line| line == name));
    sandbox.assert_refuses("mines review game.rawvf --encoding klingon", 2, "not an encoding");
}

#[test]
fn subfolders_are_entered_once_and_other_files_are_counted() {
    let sandbox = Sandbox::new();
    sandbox
        .write("all/2024/may/won.dat", replay(40))
        .write("all/lost.rawvf", replay(24).replace("1 l", "2 l"));
    sandbox.write("all/notes.txt", "hello").write("all/2024/game.mvr", b"\x02\x88\x0b\xd9");
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", sandbox.0.path().join("all/2024/up")).unwrap();
    let output = sandbox.attempt("mines review all --json", "");
    let [said, warned] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert_eq!((output.status.code(), said.lines().count()), (Some(0), 2), "{said}{warned}");
    assert!(warned.contains("all: skipped 2 files that are not replays"), "{warned}");
    assert!(sandbox.run("mines import all", "").starts_with("Added 2 games."));
}
