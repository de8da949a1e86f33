//! A program that misbehaves forfeits the game, and nothing more.

use super::{TINY_MINES, class_of, program, row, table_of};
use crate::json_lines;

#[test]
fn each_fault_costs_one_game_and_is_named() {
    let faults = [
        ("echo 'Oh no' >&2; echo '  at line 3' >&2; exit 3", "ended", "(exit status: 3): Oh no"),
        ("sleep 60 & exit 3", "ended", "(exit status: 3)"),
        ("exec >&-; sleep 60", "ended", "closed its output without an answer"),
        ("sleep 60", "stalled", "gave no answer in 2s"),
        ("yes thinking >&2", "stalled", "gave no answer in 2s"),
        ("yes thinking", "wrong-answer", "answered `thinking` (expected JSON with"),
        (r"printf '\033[2J\n'", "wrong-answer", r"answered `\u{1b}[2J` (expected"),
        (r#"echo '{"row":0,"col":3}'"#, "wrong-answer", "chose (0,3), which is off the board"),
    ];
    let names: Vec<String> = (0..faults.len()).map(|index| format!("faulty{index}")).collect();
    let mut scripts = vec![("sound", program(""))];
    for (name, (fault, ..)) in names.iter().zip(faults) {
        scripts.push((name, program(&format!("if [ $n = 30 ]; then {fault}; fi"))));
    }
    let table = table_of(&class_of(&scripts), "--games 25 --time-limit 2 --threads 4");

    let sound_wins = row(&table, "sound")["wins"].as_u64().unwrap();
    for (name, (_, kind, cause)) in names.iter().zip(faults) {
        let row = row(&table, name);
        assert!(row["games"] == 25 && row["forfeits"] == 1, "{row}");
        assert!(sound_wins - row["wins"].as_u64().unwrap() <= 1, "{row}");
        assert_eq!(row["first_forfeit"]["kind"], kind, "{row}");
        assert!(row["first_forfeit"]["cause"].as_str().unwrap().contains(cause), "{row}");
    }
}

#[test]
fn a_line_without_end_is_a_flood() {
    let class = class_of(&[("floods", program(r"yes | tr -d '\n'"))]);
    let table = table_of(&class, "--games 1 --time-limit 100");
    assert_eq!(table[0]["first_forfeit"]["kind"], "flooded");
}

#[test]
fn a_program_that_cannot_start_is_reported_and_the_rest_go_on() {
    let class = class_of(&[("sound", program(""))]);
    let run = format!("{TINY_MINES} --entrants class --program gone=./missing --games 300 --json");
    let output = class.attempt(&run, "");
    let warnings = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && warnings.lines().count() == 2, "{warnings}");
    assert!(warnings.contains("gone cannot be started: ./missing"));
    assert!(warnings.contains("gone is withdrawn"));
    let table = json_lines(&String::from_utf8(output.stdout).unwrap());
    assert!(table[0]["name"] == "sound" && table[0]["forfeits"] == 0);
    assert!(table[1]["forfeits"] == 300 && table[1]["ms_per_answer"].is_null());
}

#[test]
fn a_program_that_never_answers_is_not_waited_for_in_every_game() {
    let class = class_of(&[("silent", "echo >> starts; cat > /dev/null".to_owned())]);
    let table = table_of(&class, "--games 5000 --time-limit 0.01 --threads 4");
    assert_eq!(table[0]["forfeits"], 5000);
    assert!(table[0]["first_forfeit"]["cause"].as_str().unwrap().contains("does it flush"));
    assert_eq!(class.read("starts").lines().count(), 20);
}

#[test]
fn a_program_that_does_not_compile_cannot_start_and_is_tried_only_twice() {
    let script = "echo >> starts; echo 'SyntaxError: oops' >&2; exit 1".to_owned();
    let class = class_of(&[("broken", script)]);
    let row = &table_of(&class, "--games 5000 --threads 4")[0];
    assert!(row["forfeits"] == 5000 && row["withdrawn"] == true, "{row}");
    assert_eq!(row["first_forfeit"]["kind"], "cannot-start");
    let cause = "ended before it read a position (exit status: 1): SyntaxError: oops";
    assert_eq!(row["first_forfeit"]["cause"], cause);
    assert_eq!(class.read("starts").lines().count(), 2);
}

#[test]
fn the_time_to_start_is_not_taken_from_the_first_answer() {
    let class = class_of(&[("slow", format!("sleep 2\n{}", program("")))]);
    let table = table_of(&class, "--games 1 --time-limit 1");
    assert!(table[0]["forfeits"] == 0 && table[0]["ms_per_answer"].as_f64() < Some(1000.0));
}

#[test]
fn a_program_that_remembers_earlier_games_gets_the_same_table_on_any_threads() {
    let class = class_of(&[("tires", program("[ $n = 77 ] && exit")), ("sound", program(""))]);
    let table_on = |threads: usize| {
        let mut table =
            table_of(&class, &format!("--games 350 --strategy best --threads {threads}"));
        for row in &mut table {
            row["ms_per_answer"].take();
        }
        table
    };
    let table = table_on(1);
    assert!(row(&table, "tires")["forfeits"].as_u64() > Some(3));
    assert_eq!(table, table_on(5));
}

#[test]
fn k_in_a_row_sends_the_board_and_the_side_to_move() {
    let script = r#"while read -r line; do echo "$line" >> asked; echo '{"row":0,"col":1}'; done"#;
    let class = class_of(&[("stuck", script.to_owned())]);
    let run = "tictactoe tournament --entrants class --strength best --size 4x3 --opening-moves 0";
    let table = json_lines(&class.run(&format!("{run} --games 2 --json"), ""));
    assert!(table[1]["name"] == "stuck" && table[1]["forfeits"] == 2 && table[1]["losses"] == 2);
    assert!(table[0]["points"] == 2.0 && table[0]["against"][0]["name"] == "stuck");
    let asked = class.read("asked");
    assert!(asked.starts_with(r#"{"in_a_row":3,"rows":["....","....","...."],"to_move":"x"}"#));
    assert!(asked.ends_with("\"to_move\":\"o\"}\n"), "{asked}");
}
