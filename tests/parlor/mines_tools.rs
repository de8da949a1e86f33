//! `parlor mines analyze` and `parlor mines generate`.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::{Sandbox, json_lines};

#[test]
fn the_map_needs_no_colour() {
    let map = Sandbox::new().run("mines analyze - --mines 3", "01OO\n01OO\n12OO\nOOOO\n");
    insta::assert_snapshot!("map", map);
}

#[test]
fn a_file_and_the_stream_give_the_same_json_but_for_the_hint_and_the_estimate() {
    let sandbox = Sandbox::new();
    let wanted = json!({
        "width": 3, "height": 1, "mines": 1, "probabilities": [[null, 1.0, 0.0]],
        "safe": [{"row": 0, "col": 2}], "mined": [{"row": 0, "col": 1}],
        "best": {"row": 0, "col": 2}, "win_chance": 1.0,
    });
    let from_file = sandbox.write("p.MINE", "3x1x1\n1HF").run("mines analyze p.MINE --json", "");
    let mut from_file = json_lines(&from_file).remove(0);
    let hint = from_file.as_object_mut().unwrap().remove("hint").unwrap();
    assert_eq!((&hint["cell"], &hint["uses_mine_count"]), (&wanted["best"], &json!(true)));
    assert_eq!(hint["technique"], "mine-count");
    assert_eq!(from_file.as_object_mut().unwrap().remove("guess"), Some(json!(null)));
    assert_eq!(from_file.as_object_mut().unwrap().remove("win_estimate"), Some(json!(1.0)));
    assert_eq!(from_file, wanted);
    let streamed = sandbox.run("mines analyze --stream", r#"{"mines":1,"rows":["1OO"]}"#);
    assert_eq!(json_lines(&streamed), [wanted]);
}

#[test]
fn a_file_and_the_stream_give_the_same_win_estimate() {
    let sandbox = Sandbox::new();
    let mut rows = vec!["O".repeat(16); 16];
    rows[0].replace_range(..1, "2");
    sandbox.write("corner", rows.join("\n"));
    let from_file =
        json_lines(&sandbox.run("mines analyze corner --mines 40 --json", "")).remove(0);
    let request = json!({"mines": 40, "rows": rows}).to_string();
    let streamed =
        json_lines(&sandbox.run("mines analyze --stream --fields win_estimate", &request));
    assert!(from_file["win_chance"].is_null() && from_file["win_estimate"].is_f64());
    assert_eq!(streamed[0]["win_estimate"], from_file["win_estimate"]);
    assert!(sandbox.run("mines analyze corner --mines 40", "").contains("would win about 6"));
}

#[test]
fn the_stream_goes_on_after_a_bad_line() {
    let ask = |mines: usize, rows: &[&str]| json!({"mines": mines, "rows": rows}).to_string();
    let lines = [
        ("not json".to_owned(), json!("invalid")),
        (ask(1, &["8O"]), json!("invalid")),
        (ask(2, &["O1O"]), json!("invalid")),
        (ask(1, &["", "1O"]), json!("invalid")),
        (ask(1, &["O"; 256]), json!("limit")),
        ("x".repeat((16 << 20) + 1), json!("limit")),
        (ask(1, &[" 1O", "01O"]), Value::Null),
    ];
    let (lines, kinds): (Vec<_>, Vec<_>) = lines.into_iter().unzip();
    let answers = json_lines(&Sandbox::new().run("mines analyze --stream", &lines.join("\n")));
    assert_eq!(Vec::from_iter(answers.iter().map(|answer| answer["kind"].clone())), kinds);
    assert_eq!(answers[6]["probabilities"], json!([[null, null, 0.5], [null, null, 0.5]]));
}

#[test]
fn boards_do_not_depend_on_the_threads_or_the_count() {
    let sandbox = Sandbox::new();
    for kind in ["", "--no-guess", "--grade medium"] {
        let run = |more| sandbox.run(&format!("mines generate --seed 5 --json {kind} {more}"), "");
        let boards = run("--count 200 --threads 1");
        assert_eq!(boards.lines().count(), 200);
        assert_eq!(run("--count 200 --threads 3"), boards);
        assert!(boards.starts_with(&run("--count 2")));
        assert_eq!(boards.matches("grade").count(), if kind.is_empty() { 0 } else { 200 });
    }
}

#[test]
fn a_no_guess_board_keeps_its_start_in_text_and_converts_to_any_format() {
    let sandbox = Sandbox::new();
    let request = "mines generate --no-guess --seed 1 --start 0,8";
    let (text, board) = (sandbox.run(request, ""), sandbox.run(&format!("{request} --json"), ""));
    let id = json_lines(&board)[0]["id"].as_str().unwrap().to_owned();
    assert!(id.starts_with("9x9:8,0,m"), "{id}");
    assert_eq!(sandbox.run(&format!("mines generate --id {id}"), ""), text);
    let mine = sandbox.run("mines generate --board - --format mine", &text);
    assert_eq!(sandbox.run("mines generate --board -", &mine), text);
    let mbf = sandbox.attempt("mines generate --board - --format mbf", &text).stdout;
    assert_eq!((&mbf[..4], mbf.len()), (&[9, 9, 0, 10][..], 24));
}

#[test]
fn each_fault_has_its_exit_code() {
    let sandbox = Sandbox::new();
    sandbox.write("odd", "O1O").write("short.mbf", [3, 2, 0, 1]);
    let refusals = [
        ("analyze odd --mines 2", 1, "error: odd: "),
        ("analyze short.mbf", 1, "error: short.mbf: byte 2"),
        ("analyze", 2, "FILE"),
        ("generate --start 9,0", 2, "off the 9x9 board"),
        ("generate --format mbf --count 2", 2, "one board"),
        ("generate --daily --count 2", 2, "one board"),
        ("generate --threads 0", 2, "1..=256"),
        ("generate --size 200 --mines 15000 --no-guess --time-limit 1e-9", 3, "time limit"),
    ];
    for (arguments, code, complaint) in refusals {
        sandbox.assert_refuses(&format!("mines {arguments}"), code, complaint);
    }
}

#[test]
fn a_closed_pipe_stops_an_endless_run() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("mines generate --count 18446744073709551615");
    let output = command.stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn the_fewest_clicks_are_found_for_a_board_or_a_replay() {
    let sandbox = Sandbox::new();
    let replay = "Width: 3\nHeight: 3\nBoard:\n000\n0*0\n000\nEvents:\n0.0 lc (8 8)\n";
    for file in ["OOO\nO+O\nOOO", replay] {
        let answer = json_lines(&sandbox.run("mines clicks - --prove --json", file)).remove(0);
        let figures = ["bbbv", "clicks", "proved"].map(|key| answer[key].clone());
        assert_eq!(figures, [json!(8), json!(5), json!(true)]);
        assert_eq!(answer["moves"][1], json!({"action": "flag", "row": 1, "col": 1}));
    }
}

#[test]
fn a_guess_has_its_reason_and_a_cell_its_answer() {
    let found = Sandbox::new().run("mines analyze - --mines 1 --cell 0,1 --json", "OO\n11");
    let found = json_lines(&found).remove(0);
    assert_eq!(
        (&found["guess"]["reason"], &found["asked"]["risk"]),
        (&json!("unavoidable"), &json!(0.5))
    );
}
