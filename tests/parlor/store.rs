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

fn fixture(name: &str) -> Vec<u8> {
    fs::read(FIXTURE.replace("v1.db", name)).unwrap()
}

/// Sends `signal`, and lets go of the lock only after a Parlor that did not wait would have ended.
#[cfg(unix)]
pub fn end_while_locked(parlor: &mut Child, signal: &str, lock: Connection) {
    let kill = format!("kill -{signal} {}", parlor.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    std::thread::sleep(std::time::Duration::from_millis(200));
    drop(lock);
    assert!(!parlor.wait().unwrap().success());
}

impl Sandbox {
    fn database(&self) -> PathBuf {
        self.0.path().join("home/parlor.db")
    }

    fn ask(&self, query: &str) -> String {
        Connection::open(self.database()).unwrap().query_row(query, [], |row| row.get(0)).unwrap()
    }

    pub fn stored_events(&self) -> usize {
        self.ask("SELECT sum(events) || '' FROM games").parse().unwrap()
    }

    /// Keeps every other writer out until it is dropped.
    pub fn lock_store(&self) -> Connection {
        let other = Connection::open(self.database()).unwrap();
        other.execute_batch("BEGIN IMMEDIATE").unwrap();
        other
    }

    /// Each game of an export, as its setup and its events.
    fn exported_games(&self) -> Vec<Value> {
        let file = self.attempt("export -", "").stdout;
        let lines = BufReader::new(flate2::read::GzDecoder::new(&file[..])).lines().skip(1);
        lines.map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
    }

    fn with_fixture(name: &str) -> Self {
        let sandbox = Self::new();
        sandbox.write("home/parlor.db", fixture(name));
        sandbox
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
fn the_past_games_are_printed_as_csv() {
    let sandbox = Sandbox::new();
    sandbox.run(ADA_AND_BO, FIRST_WINS);
    sandbox.run("streamline --resume", "sa\n");
    let games = |arguments| -> Vec<String> {
        let without_date = |line: &str| line.split_once(',').unwrap().1.to_owned();
        sandbox.run(arguments, "").lines().skip(1).map(without_date).collect()
    };
    let round = "tictactoe,,,,won,false,,5,,,Ada,Bo,true";
    assert_eq!(games("stats --csv"), ["streamline,1,,,won,false,,2,,,,,true", round]);
    assert_eq!(games("stats --csv game=tictactoe"), [round]);
    sandbox.assert_refuses("stats --csv won", 2, "expected a filter such as");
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
fn resume_goes_on_with_the_game_that_the_options_describe() {
    let sandbox = Sandbox::new();
    sandbox.write("levels/1", "1 3\n0 0\n0 2\n\n").write("levels/2", "2 3\n0 0\n1 2\n\n\n");
    let games = [
        ("mines --level expert", "f 0 0\n"),
        ("mines --level intermediate", "f 0 0\n"),
        ("tictactoe --size 4", "Ada\nBo\n0 0\n"),
        ("streamline levels", "d\nd\n"),
    ];
    let goes_on = |arguments, typed| {
        sandbox.run(&format!("{arguments} --resume"), typed).starts_with("Going on")
    };
    assert_eq!(games.map(|(arguments, typed)| goes_on(arguments, typed)), [false; 4]);
    assert_eq!(games.map(|(arguments, _)| goes_on(arguments, "")), [true; 4]);
}

#[test]
fn an_export_never_takes_the_place_of_the_store() {
    let sandbox = Sandbox::new();
    sandbox.run(ADA_AND_BO, FIRST_WINS);
    sandbox.assert_refuses("export home/parlor.db", 1, "is a database");
    assert_eq!(sandbox.figures()["games"][0]["won"], 1);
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
    for version in ["v1", "v2", "v3", "v4"] {
        let sandbox = Sandbox::with_fixture(&format!("{version}.db"));
        let logs = "SELECT json_group_array(json_object('setup', setup, 'events', json((
                        SELECT json_group_array(json_array(at, event)) FROM events WHERE game = id
                    )))) FROM games";
        let before: Vec<Value> = serde_json::from_str(&sandbox.ask(logs)).unwrap();
        let mut figures = sandbox.figures();
        figures["campaign"].as_array_mut().unwrap().truncate(2);
        insta::assert_snapshot!(version, format!("{}\n{figures}", sandbox.run("stats", "")));
        match version {
            // Its finished games are packed, so only Parlor can tell what they hold.
            "v4" => insta::assert_snapshot!("v4_games", json!(sandbox.exported_games())),
            _ => assert_eq!(sandbox.exported_games(), before),
        }
        for game in ["mines", "streamline", "tictactoe", "mashup"] {
            assert!(sandbox.run(&format!("{game} --resume"), "").starts_with("Going on"), "{game}");
        }
    }
}

#[test]
fn the_export_of_version_3_gives_what_its_store_gives() {
    let (stored, imported) = (Sandbox::with_fixture("v3.db"), Sandbox::new());
    imported.write("old", fixture("v3.parlor")).run("import old", "");
    assert_eq!(imported.figures(), stored.figures());
    assert_eq!(imported.exported_games(), stored.exported_games());
    let again = stored.write("old", fixture("v3.parlor")).run("import old", "");
    assert!(again.starts_with("Added 0 games.") && again.ends_with("here already.\n"), "{again}");
}

#[test]
fn the_games_of_an_old_store_get_their_figures_and_their_days() {
    for name in ["v1.db", "v3.db", "v3-replays.db"] {
        let sandbox = Sandbox::with_fixture(name);
        sandbox.figures();
        let count = |games| sandbox.ask(&format!("SELECT count(*) || '' FROM games WHERE {games}"));
        let wins = "kind = 'mines' AND result = 'won'";
        assert_ne!(count(wins.to_owned()), "0", "{name}");
        assert_eq!(count(format!("{wins} AND efficiency IS NULL")), "0", "{name}");
        assert_eq!(count(format!("{wins} AND score > 0 AND speed IS NULL")), "0", "{name}");
        assert_eq!(count("day IS NOT NULL".into()), count("setup LIKE '%\"daily\"%'".into()));
    }
}

#[test]
fn a_slip_off_the_board_in_an_old_store_costs_no_record_in_its_export() {
    let (old, new) = (Sandbox::with_fixture("v3-replays.db"), Sandbox::new());
    new.write("file", old.attempt("export -", "").stdout).run("import file", "");
    assert_eq!(new.figures(), old.figures());
    assert_eq!(new.figures()["mines"][0]["won"], 1);
}

#[test]
fn importing_a_file_again_mends_what_an_old_store_made_of_it() {
    let sandbox = Sandbox::with_fixture("v3-replays.db");
    sandbox.write("all/unfair", fixture("unfair_mode.rawvf"));
    sandbox.write("all/named", fixture("legacy_name.rawvf"));
    let bests = || json!([0, 1].map(|row| sandbox.figures()["imported"][row]["best_ms"].clone()));
    assert_eq!(bests(), json!([1000, 14_000]));
    let import = || sandbox.run("mines import all --encoding gbk --me 测试玩家", "");
    assert_eq!(import(), "Added 0 games. 2 games were brought up to date.\n");
    assert_eq!(import(), "Added 0 games. 2 games were here already.\n");
    assert_eq!(bests(), json!([1000, null]));
    let players = sandbox.run("mines train progress/imports --resume", "");
    assert!(players.contains("测试玩家: 1 game, you"), "{players}");
}

#[test]
fn a_damaged_export_stores_nothing_and_impossible_times_set_no_record() {
    let sandbox = Sandbox::new();
    for name in ["damaged", "impossible_times", "whole"] {
        sandbox.write(name, fixture(&format!("{name}.parlor")));
    }
    sandbox.assert_refuses("import damaged", 1, "is damaged");
    assert!(!sandbox.database().exists());
    assert!(sandbox.run("import impossible_times", "").contains("1 game was counted as assisted"));
    assert_eq!(sandbox.figures()["mines"][0]["best_ms"], Value::Null);
    assert_eq!(sandbox.run("import whole", ""), "Added 46 games.\n");
}

#[test]
fn a_game_that_is_exported_as_a_replay_is_known_again() {
    let sandbox = Sandbox::new();
    sandbox.write("board", "O+O+O\n").run("mines --board board --resume", "0 0\n0 2\n0 4\n");
    sandbox.run("mines review --export own.rawvf", "");
    let said = sandbox.run("mines import own.rawvf", "");
    assert_eq!(said, "Added 0 games. 1 game was here already.\n");
}

#[cfg(unix)]
#[test]
fn a_signal_loses_no_move_that_waits_for_a_lock() {
    for signal in ["INT", "TERM", "HUP"] {
        let sandbox = Sandbox::new();
        sandbox.run(ADA_AND_BO, "0 0\n");
        let lock = sandbox.lock_store();
        let (mut child, output) = sandbox.spawn(ADA_AND_BO);
        let (mut input, mut lines) = (child.stdin.take().unwrap(), output.lines());
        input.write_all(b"1 1\n").unwrap();
        assert!(lines.any(|line| line.unwrap() == "Ada (X) to move."));
        end_while_locked(&mut child, signal, lock);
        assert_eq!(sandbox.stored_events(), 2, "{signal}");
    }
}

#[test]
fn the_menu_lists_every_unfinished_game_and_asks_before_giving_one_up() {
    let menu =
        Sandbox::new().run("--resume", "mines\nf 0 0\nq\ntic-tac-toe\nA\n1 1\nq\nx 1\nn\nx 1\ny\n");
    let menus = Vec::from_iter(menu.split("Parlor\n 1. ").map(|it| it.matches("Continue").count()));
    assert_eq!(menus, [0, 0, 1, 2, 2, 1]);
    assert!(menu.contains("Give up your unfinished game (Tic-tac-toe: 3 in a row)?"), "{menu}");
}

#[test]
fn a_lock_held_by_another_program_stalls_no_move_and_loses_none() {
    let sandbox = Sandbox::new();
    sandbox.run(ADA_AND_BO, "0 0\n");
    let other = sandbox.lock_store();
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
    sandbox
        .write("replay", fixture("legacy_name.rawvf"))
        .write("unfair", fixture("unfair_mode.rawvf"));
    sandbox.run("mines import replay unfair --encoding gbk --me 测试玩家", "");
    sandbox.write("export", fixture("impossible_times.parlor")).run("import export", "");
    let shared = sandbox.run("mines --board board", "0 3\n0 0\nshare\nn\nAda\n\n");
    play(&format!("open {}", crate::sharing::link_in(&shared)), "1\n0 0\n");
    sandbox.write("room", fixture("room.parlor")).run("import room", "");
    play("mines --daily", "f 0 0\nsave copy\n");
    play("mines --level expert", "odds\n4 4\nnew\nf 0 0\n");
    play("mines --technique hole --seed 1", "4 4\n");
    play("mines --grade easy --level intermediate --seed 1", "8 8\n");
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
