//! `parlor mines bot`.

use serde_json::Value;

use crate::Sandbox;

fn report(sandbox: &Sandbox, options: &str) -> Value {
    serde_json::from_str(&sandbox.run(&format!("mines bot --seed 7 --json {options}"), "")).unwrap()
}

#[test]
fn a_run_is_the_same_on_any_threads_and_in_parts() {
    let wins = |options| {
        report(&Sandbox::new(), &format!("--level expert --strategy fast {options}"))["wins"]
            .as_u64()
            .unwrap()
    };
    let whole = wins("--games 300 --threads 3");
    assert!((95..150).contains(&whole));
    assert_eq!(whole, wins("--games 300 --threads 1"));
    assert_eq!(whole, wins("--games 70") + wins("--games 230 --skip 70"));
}

#[test]
fn the_games_add_up_to_the_comparison_and_the_lost_ones_open_in_the_review() {
    let (sandbox, options) = (Sandbox::new(), "--level intermediate --games 60 --strategy fast");
    let run =
        format!("mines bot --seed 7 --json {options} --against best --per-game --save-lost lost");
    let mut games =
        Vec::from_iter(sandbox.run(&run, "").lines().map(|line| line.parse::<Value>().unwrap()));
    let summary = games.pop().unwrap();
    let wins = |key| games.iter().filter(|game| game[key] == true).count();
    assert!(summary["wins"] == wins("won") && summary["against"]["wins"] == wins("against_won"));
    assert_eq!(
        summary["against"]["wins"],
        report(&sandbox, "--level intermediate --games 60")["wins"]
    );
    for game in games.iter().filter(|game| game["won"] == false) {
        let file = format!("lost/seed-7-game-{}.rawvf", game["game"]);
        let review: Value =
            sandbox.run(&format!("mines review {file} --json"), "").parse().unwrap();
        let risky =
            review["moves"].as_array().unwrap()[1..].iter().filter(|click| click["risk"] != 0.0);
        assert!(review["result"] == "lost" && game["guesses"] == risky.count(), "{file}");
    }
    assert!(wins("won") < 60);
    assert_eq!(report(&sandbox, &format!("{options} --no-guess"))["wins"], 60);
}

#[test]
fn the_stream_echoes_ids_in_order_on_any_threads_and_warns_once() {
    let line = |id| {
        format!(
            "{{\"id\":{id}0000000000000000000001,\"mines\":{},\"rows\":[\"1OO\"],\"mine\":1}}\n",
            id % 3
        )
    };
    let (sandbox, input) = (Sandbox::new(), String::from_iter((1..100).map(line)));
    let output = sandbox.attempt("mines analyze --stream --fields safe,best --threads 3", &input);
    let (answers, warnings) =
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    assert_eq!(answers, sandbox.run("mines analyze --stream --fields safe,best", &input));
    let lines = Vec::from_iter(answers.lines());
    let safe = r#""safe":[{"row":0,"col":2}],"best":{"row":0,"col":2}}"#;
    assert_eq!(
        lines[0],
        format!(r#"{{"id":10000000000000000000001,"width":3,"height":1,"mines":1,{safe}"#)
    );
    assert!(lines[98].starts_with(r#"{"id":990000000000000000000001,"kind":"invalid""#));
    assert!(
        warnings.lines().count() == 1 && warnings.contains("\"mine\" is ignored"),
        "{warnings}"
    );
}

#[cfg(unix)]
mod unix {
    use super::*;

    /// Runs `parlor mines bot` with `script` as the program.
    fn arena(sandbox: &Sandbox, script: &str, options: &str) -> (Option<Value>, String) {
        let mut command =
            sandbox.write("bot", script).command(&format!("mines bot --seed 7 --json {options}"));
        let output = command.args(["--program", "sh bot"]).output().unwrap();
        assert_eq!(output.status.code(), Some(output.stdout.is_empty().into()));
        (serde_json::from_slice(&output.stdout).ok(), String::from_utf8(output.stderr).unwrap())
    }

    const LEFT_TO_RIGHT: &str = r#"[{"row":0,"col":0},{"row":0,"col":1},{"row":0,"col":2}]"#;

    #[test]
    fn a_program_is_sent_positions_and_its_clicks_are_played() {
        let script =
            format!("while read -r line; do echo \"$line\" >> asked; echo '{LEFT_TO_RIGHT}'; done");
        let sandbox = Sandbox::new();
        let report =
            arena(&sandbox, &script, "--size 3x1 --mines 1 --games 40 --threads 1").0.unwrap();
        // It wins when the mine is at the far end, and a zero shows it the way.
        assert!((10..30).contains(&report["wins"].as_u64().unwrap()), "{report}");
        let asked = sandbox.read("asked");
        assert!(asked.starts_with(r#"{"mines":1,"rows":["OOO"],"rules":"classic"}"#), "{asked}");
        assert!(asked.contains(r#"["1OO"]"#) && !asked.contains('+'));
    }

    #[test]
    fn a_program_that_dies_stalls_or_talks_nonsense_gets_a_clear_error() {
        let faults = [
            ("exit 4", "game 0: the strategy failed: sh bot ended before it read a position"),
            ("read -r _; exit 4", "sh bot ended without an answer (exit status: 4)"),
            ("exec sleep 60", "sh bot read no position within 500ms"),
            ("read -r _; exec sleep 60", "sh bot gave no answer in 500ms"),
            ("echo hello", "sh bot answered `hello` (expected"),
            (
                r#"exec yes '{"row":0,"col":0}'"#,
                "no covered cell: 0,0 is uncovered already. The position was:\n",
            ),
            (r#"exec yes '{"row":99,"col":0}'"#, "99,0, which is off the board"),
        ];
        for (script, complaint) in faults {
            let limit = if script.contains("sleep") { 0.5 } else { 30.0 };
            let (_, said) =
                arena(&Sandbox::new(), script, &format!("--level expert --time-limit {limit}"));
            assert!(said.contains(complaint), "{said}");
        }
        Sandbox::new().assert_refuses(
            "mines bot --program ./missing",
            1,
            "./missing cannot be started",
        );
    }

    #[test]
    fn ctrl_c_prints_the_totals_so_far() {
        let script = format!(
            "n=0; while read -r _; do n=$((n+1)); [ $n = 200 ] && kill -INT $PPID; echo '{LEFT_TO_RIGHT}'; done"
        );
        let options = "--size 3x1 --mines 1 --games 999999999 --threads 1";
        let report = arena(&Sandbox::new(), &script, options).0.unwrap();
        assert_eq!(report["interrupted"], true);
        assert!(report["games"].as_u64() >= Some(100), "{report}");
    }
}
