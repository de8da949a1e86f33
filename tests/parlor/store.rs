//! Saving, resuming and statistics, through the binary.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Stdio};

use parlor_core::Rng;
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::Sandbox;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/parlor/fixtures/v1.db");
const ADA_AND_BO: &str = "tictactoe --resume --name Ada --name Bo";
const FIRST_WINS: &str = "0 0\n1 0\n0 1\n1 1\n0 2\n";

impl Sandbox {
    fn database(&self) -> PathBuf {
        self.0.path().join("home/parlor.db")
    }

    fn ask(&self, query: &str) -> String {
        Connection::open(self.database()).unwrap().query_row(query, [], |row| row.get(0)).unwrap()
    }

    fn figures(&self) -> Value {
        serde_json::from_str(&self.run("stats --json", "")).unwrap()
    }

    fn spawn(&self, arguments: &str) -> (Child, BufReader<ChildStdout>) {
        let mut command = self.command(arguments);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        (child, output)
    }
}

#[test]
fn a_piped_game_and_an_untouched_one_leave_no_file() {
    let sandbox = Sandbox::new();
    sandbox.run("mines", "4 4\n");
    sandbox.run("mashup --resume --name A --name B", "new\nundo\n");
    assert_eq!(sandbox.run("stats", ""), "No game has been finished yet.\n");
    assert!(!sandbox.0.path().join("home").exists());
}

#[test]
fn a_resumed_game_has_its_undo_history() {
    let sandbox = Sandbox::new();
    sandbox.run(ADA_AND_BO, "0 0\n1 0\n0 1\n1 1\n2 2\nu\nu\n");
    assert!(sandbox.run("--resume", "redo\n0 2\n").contains("Ada wins!"));
    let ada = &sandbox.figures()["players"][0];
    assert_eq!([&ada["won"], &ada["assisted"]["won"]], [0, 1]);
}

#[test]
fn the_campaign_goes_on_at_the_first_level_not_passed() {
    let sandbox = Sandbox::new();
    sandbox.run("streamline --resume", "sa\n");
    assert!(sandbox.run("streamline --resume", "").contains("level 2,"));
    assert!(sandbox.run("streamline --resume --level 1", "").contains("level 1,"));
    let level = json!({"level": 1, "par": 2, "passed": true, "best_moves": 2});
    assert_eq!(sandbox.figures()["campaign"][0], level);
}

#[test]
fn a_kill_loses_no_move_that_was_shown() {
    let (sandbox, mut rng) = (Sandbox::new(), Rng::stream(1, 0));
    let mut flags = 0;
    for _ in 0..20 {
        let (mut child, output) = sandbox.spawn("mines --resume --level expert");
        let typed: String = (flags..480).map(|n| format!("f {} {}\n", n / 30, n % 30)).collect();
        child.stdin.as_mut().unwrap().write_all(typed.as_bytes()).unwrap();
        let boards = output.lines().map(Result::unwrap);
        let mut boards = boards.filter(|line| line.starts_with("Mines left"));
        // The first board is the one that was resumed.
        let shown = (rng.next_u64() % 8) as usize;
        boards.nth(shown).unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        let kept = sandbox.run("mines --resume --level expert", "").matches('F').count();
        assert!(kept >= flags + shown, "{kept} flags of {flags} + {shown}");
        flags = kept;
        if flags > 470 {
            break;
        }
    }
    assert_eq!(sandbox.ask("PRAGMA integrity_check"), "ok");
}

#[test]
fn parlors_that_start_together_keep_every_result() {
    let sandbox = Sandbox::new();
    let games = [(ADA_AND_BO, FIRST_WINS), ("streamline --resume --level 1", "sa\n")];
    std::thread::scope(|scope| {
        for (arguments, typed) in games {
            let sandbox = &sandbox;
            scope.spawn(move || (0..10).for_each(|_| drop(sandbox.run(arguments, typed))));
        }
    });
    let games = &sandbox.figures()["games"];
    assert_eq!([&games[0]["streak"], &games[1]["streak"]], [10, 10]);
}

#[test]
fn a_file_that_cannot_be_used_is_reported_and_left_alone() {
    let altered = |sql| {
        let sandbox = Sandbox::new();
        sandbox.write("home/parlor.db", fs::read(FIXTURE).unwrap());
        Connection::open(sandbox.database()).unwrap().execute_batch(sql).unwrap();
        fs::read(sandbox.database()).unwrap()
    };
    let cases = [
        ("home/parlor.db", b"not a database at all".repeat(50), "is damaged. Restore"),
        ("home/parlor.db", fs::read(FIXTURE).unwrap()[..9000].to_vec(), "is damaged. Restore"),
        ("home/parlor.db", altered("PRAGMA user_version = 99"), "a newer Parlor"),
        ("home/parlor.db", altered("PRAGMA application_id = 7"), "other program"),
        ("home/parlor.db/inside", b"a folder is in the way".to_vec(), "cannot be opened. Check"),
    ];
    for (name, bytes, cause) in cases {
        let sandbox = Sandbox::new();
        let output = sandbox.write(name, &bytes).attempt(ADA_AND_BO, FIRST_WINS);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && said.contains(cause), "{cause}: {said}");
        assert_eq!(said.matches("not being saved").count(), 1);
        assert!(String::from_utf8_lossy(&output.stdout).contains("Ada wins!"));
        sandbox.assert_refuses("stats", 1, cause);
        sandbox.assert_refuses("stats", 1, "Saved games cannot be read");
        assert!(fs::read(sandbox.0.path().join(name)).unwrap() == bytes, "{cause}");
    }
}

#[test]
fn a_game_that_cannot_be_read_gives_way_to_a_new_one() {
    let sandbox = Sandbox::new();
    sandbox.run(ADA_AND_BO, "2 2\n");
    Connection::open(sandbox.database())
        .unwrap()
        .execute("UPDATE events SET event = '{'", [])
        .unwrap();
    let output = sandbox.attempt(ADA_AND_BO, FIRST_WINS);
    assert!(String::from_utf8_lossy(&output.stderr).contains("Saved game 1 cannot be read"));
    assert_eq!(sandbox.figures()["games"][0]["won"], 1);
    assert!(sandbox.attempt(ADA_AND_BO, "").stderr.is_empty());
}

#[test]
fn every_version_is_still_read() {
    for version in ["v1", "v2", "v3"] {
        let sandbox = Sandbox::new();
        sandbox.write(
            "home/parlor.db",
            fs::read(FIXTURE.replace("v1.db", &format!("{version}.db"))).unwrap(),
        );
        let logs = "SELECT group_concat(setup || at || event) FROM games JOIN events ON id = game";
        let (before, mut figures) = (sandbox.ask(logs), sandbox.figures());
        figures["campaign"].as_array_mut().unwrap().truncate(2);
        insta::assert_snapshot!(version, format!("{}\n{figures}", sandbox.run("stats", "")));
        assert_eq!(sandbox.ask(logs), before);
        for game in ["mines", "streamline", "tictactoe", "mashup"] {
            assert!(sandbox.run(&format!("{game} --resume"), "").starts_with("Going on"), "{game}");
        }
    }
}

#[test]
fn a_lock_held_by_another_program_stalls_no_move_and_loses_none() {
    let sandbox = Sandbox::new();
    sandbox.run(ADA_AND_BO, "0 0\n");
    let other = Connection::open(sandbox.database()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let (mut child, output) = sandbox.spawn(ADA_AND_BO);
    child.stdin.take().unwrap().write_all(b"1 0\n0 1\n1 1\n0 2\n").unwrap();
    let mut lines = output.lines();
    assert!(lines.any(|line| line.unwrap() == "Ada wins!"));
    drop(other);
    assert!(child.wait().unwrap().success());
    assert_eq!(sandbox.figures()["games"][0]["won"], 1);
}

#[test]
fn an_export_brings_every_game_and_total_once() {
    let (old, new) = (Sandbox::new(), Sandbox::new());
    old.write("home/parlor.db", fs::read(FIXTURE).unwrap()).run("export all.parlor", "");
    let file = fs::read(old.0.path().join("all.parlor")).unwrap();
    let count = old.ask("SELECT count(*) || ' games' FROM games");
    assert_eq!(
        new.write("all.parlor", &file).run("import all.parlor", ""),
        format!("Added {count}.\n")
    );
    assert_eq!(
        new.run("import all.parlor", ""),
        format!("Added 0 games. {count} were here already.\n")
    );
    assert_eq!(new.figures(), old.figures());
    new.write("cut", &file[..file.len() - 9]).assert_refuses("import cut", 1, "is damaged");
    new.write("text", "+O").assert_refuses("import text", 1, "text: this is not an export");
}

#[test]
fn an_import_finishes_a_game_and_counts_streaks_in_the_order_of_play() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    let bring = |from: &Sandbox, to: &Sandbox| {
        to.write("file", from.attempt("export -", "").stdout).run("import file", "")
    };
    here.run(ADA_AND_BO, FIRST_WINS);
    there.run(ADA_AND_BO, "2 2\n0 0\n1 0\n0 1\n1 1\n0 2\n");
    here.run(ADA_AND_BO, FIRST_WINS);
    here.run(ADA_AND_BO, "0 0\n");
    assert_eq!(bring(&here, &there), "Added 3 games.\n");
    there.run(ADA_AND_BO, "1 0\n0 1\n1 1\n0 2\n");
    assert_eq!(
        bring(&there, &here),
        "Added 1 game. 1 game was brought up to date. 2 games were here already.\n"
    );
    let game = &here.figures()["games"][0];
    assert_eq!([&game["won"], &game["streak"], &game["best_streak"]], [3, 2, 2]);
    assert_eq!(here.figures(), there.figures());
}

#[test]
fn a_win_without_flags_has_a_record_of_its_own() {
    let sandbox = Sandbox::new();
    let record = |typed| {
        sandbox.run("mines --resume --size 3x3 --mines 8 --rules classic", typed);
        sandbox.figures()["mines"][0]["best_no_flags_ms"].is_u64()
    };
    assert_eq!([record("f 0 0\n1 1\n"), record("1 1\n")], [false, true]);
}

/// Plays every kind of game and event into a new fixture. One that exists is never replaced.
#[test]
#[ignore = "writes the fixture of the present schema version"]
fn make_fixture() {
    let sandbox = Sandbox::new();
    sandbox.write("board", "+OOO\nOOOO\nO+OO\n").write("level", "1 3\n0 0\n0 2\n\n");
    let play = |arguments: &str, typed: &str| sandbox.run(&format!("{arguments} --resume"), typed);
    let lost = play("mines --board board", "0 3\nf 2 1\nc 1 2\n0 0\n");
    let id = lost.lines().find_map(|line| line.strip_prefix("Game ID: ")).unwrap();
    play(&format!("mines --id {id}"), "0 0\n");
    play("mines --size 3x3 --mines 8 --rules classic", "1 1\n");
    play("mines --rules strict", "odds\nf 0 0\nnew\n");
    play("mines --daily", "f 0 0\nsave copy\nnew\n");
    play("mines --daily", "f 0 0\nnew\n");
    play("mines --grade easy --level intermediate --seed 1", "8 8\n");
    play("mines --technique hole --seed 1", "4 4\n");
    play("mines train", "1\n1\n3 0\nf 0 3\n0 4\n1 4\n2 4\nq\nq\n2\ns\nq\n3\ns\nq\n4\nn\ne\n");
    play("mines", "u\nredo\nagain\nf 0 0\n");
    play("streamline --daily", "wasd\nrewind\nnew\nwasd\n");
    play("streamline", "sa\nhint\nskip\n");
    play("streamline level", "d\n");
    play("streamline --random --seed 1", "hint\n");
    play("tictactoe --name Ada --name Bo", FIRST_WINS);
    play("tictactoe --puzzles", "s\n");
    play("tictactoe --vs computer --name Ada", "1 1\nnew\nvalues\nhint\n");
    play("mashup --name Ada --name Bo", "0 0\n");
    // What only the page and the full-screen app can do.
    let more = r#"
        INSERT INTO settings VALUES ('question_marks', 'on');
        INSERT INTO events SELECT game.id, events + key, touched, value
        FROM (SELECT * FROM games WHERE kind = 'mines' AND open ORDER BY id DESC LIMIT 1) AS game, json_each('[
            {"play":{"question":{"row":0,"col":0}}}, {"play":{"unmark":{"row":0,"col":0}}}, {"assist":"link"}]');
        UPDATE games SET events = (SELECT count(*) FROM events WHERE game = games.id)"#;
    Connection::open(sandbox.database()).unwrap().execute_batch(more).unwrap();
    let database = Connection::open(sandbox.database()).unwrap();
    let version: i32 = database.query_row("PRAGMA user_version", [], |row| row.get(0)).unwrap();
    database
        .execute("VACUUM INTO ?", [FIXTURE.replace("v1.db", &format!("v{version}.db"))])
        .unwrap();
}
