//! `parlor mines train` and `parlor mines puzzle`.

use std::collections::HashSet;

use serde_json::Value;

use crate::{Sandbox, json_lines};

#[test]
fn a_lesson_and_the_analysis_board_work_line_by_line() {
    let sandbox = Sandbox::new();
    insta::assert_snapshot!(
        "lesson",
        sandbox.run("mines train learn/1-1", "n\nnonsense\n1 2\ni\n")
    );
    let said =
        sandbox.run("mines train https://a.example/#/analyse/1/OOO", "0 0\nv\n1O\nOO\n\np\n");
    assert!(
        said.contains("#/analyse/1/1OO")
            && said.contains("#/analyse/1/1O/OO")
            && said.contains("2x2"),
        "{said}"
    );
    sandbox.assert_refuses("mines train nowhere", 2, "names no place");
}

#[test]
fn a_puzzle_has_the_answer_that_analyze_gives() {
    let sandbox = Sandbox::new();
    let line = sandbox.run("mines puzzle --technique corner --seed 1 --json", "");
    let puzzle: Value = serde_json::from_str(&line).unwrap();
    let question = serde_json::json!({ "rows": puzzle["rows"], "mines": puzzle["mines"] });
    let answer: Value =
        serde_json::from_str(&sandbox.run("mines analyze --stream", &question.to_string()))
            .unwrap();
    assert_eq!([&puzzle["safe"], &puzzle["mined"]], [&answer["safe"], &answer["mined"]]);
    sandbox.assert_refuses("mines --technique hole --daily", 2, "--daily");
}

#[test]
fn a_run_of_puzzles_repeats_none() {
    let lines = Sandbox::new().run("mines puzzle --technique 1-1 --count 300 --seed 3 --json", "");
    let pictures: HashSet<_> =
        json_lines(&lines).iter().map(|puzzle| puzzle["rows"].to_string()).collect();
    assert_eq!(pictures.len(), 300);
}

#[test]
fn the_editor_the_reviews_and_the_line_puzzles_work_line_by_line() {
    let sandbox = Sandbox::new();
    sandbox.write("level", "2 3\n1 0\n0 2\n");
    let edited = sandbox.run("streamline --edit level", "0 0\np\nd\nw\nq\n");
    for said in ["in more than one way", "in one way only", "Level Passed!"] {
        assert!(edited.contains(said), "{said}: {edited}");
    }
    let compared = sandbox.run("streamline", "review\nsa\nreview\n");
    assert!(
        compared.contains("nothing to review yet") && compared.contains("Yours is a shortest way")
    );
    let reviewed = sandbox.run("tictactoe --name A --name B", "7\n8\n4\n5\n1\nreview\n");
    assert!(
        reviewed.contains("0  . L L\n1  L D L\n")
            && reviewed.contains("O played 0,1, which threw away the draw")
    );
    assert!(sandbox.run("mashup --puzzles", "s\n").contains("Not this time."));
    sandbox.assert_refuses("streamline --daily --random", 2, "--random");
}

#[test]
fn a_look_at_a_levels_solution_makes_the_next_try_assisted() {
    let level = "game=streamline&number=1";
    let is_assisted_after = |place: &str, typed: &str| {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("mines train --resume {place}"), typed);
        sandbox.run("streamline --resume", "sa\n").contains("help on an earlier try")
    };
    assert!(!is_assisted_after("edit", ""));
    assert!(is_assisted_after(&format!("edit/{level}"), ""));
    assert!(is_assisted_after(&format!("compare/s/{level}"), ""));
    assert!(is_assisted_after("edit", &format!("v\n#{level}\n\n")));
}
