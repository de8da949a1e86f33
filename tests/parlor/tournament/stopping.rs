//! However a tournament ends, nothing that a program started is left running.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;

use signal_hook::consts::SIGTERM;

use super::{TINY_MINES, class_of, program, table_of};
use crate::{Sandbox, json_lines};

/// Starts a child, and another that leaves the program's group. It notes their IDs and its own.
const START_CHILDREN: &str = "sleep 600 & echo $! >> ids; setsid sleep 600 & echo $! $$ >> ids";

#[track_caller]
fn assert_all_ended(sandbox: &Sandbox) {
    let ids = sandbox.read("ids");
    assert!(ids.split_whitespace().count() >= 3);
    for id in ids.split_whitespace() {
        assert!(!Path::new("/proc").join(id).exists(), "process {id} is still there");
    }
}

#[test]
fn the_children_of_a_program_end_with_it() {
    let script = format!("{START_CHILDREN}\n{}", program("[ $n = 9 ] && exit"));
    let class = class_of(&[("parent", script)]);
    assert!(table_of(&class, "--games 8")[0]["forfeits"].as_u64() > Some(0));
    assert_all_ended(&class);
}

/// Runs a tournament without end, whose program sends Parlor `signal` and then stalls.
fn signalled(signal: &str, options: &str) -> (Sandbox, std::process::Output) {
    let stall =
        format!("if [ $n = 50 ]; then kill -{signal} $PPID; kill -{signal} $PPID; sleep 600; fi");
    let class = class_of(&[("parent", format!("{START_CHILDREN}\n{}", program(&stall)))]);
    let run = "--entrants class --games 999999999999 --time-limit 600 --threads 1 --json";
    let output = class.attempt(&format!("{TINY_MINES} {run} {options}"), "");
    (class, output)
}

#[test]
fn ctrl_c_prints_the_table_so_far_and_writes_its_report() {
    let (class, output) = signalled("INT", "--report out");
    assert!(output.status.success());
    assert!(String::from_utf8(output.stderr).unwrap().starts_with("warning: Interrupted"));
    let table = json_lines(&String::from_utf8(output.stdout).unwrap());
    assert!(table[0]["interrupted"] == true && table[0]["forfeits"] == 0, "{}", table[0]);
    assert!((24..50).contains(&table[0]["games"].as_u64().unwrap()), "{}", table[0]);
    assert!(class.read("out/index.html").contains("Interrupted"));
    assert_all_ended(&class);
}

#[test]
fn a_plain_kill_stops_the_programs_first() {
    let (class, output) = signalled("TERM", "");
    assert_eq!(output.status.signal(), Some(SIGTERM));
    assert_eq!(json_lines(&String::from_utf8(output.stdout).unwrap())[0]["interrupted"], true);
    assert_all_ended(&class);
}

#[test]
fn a_single_bot_leaves_nothing_running_either() {
    let sandbox = Sandbox::new();
    sandbox.write("bot", format!("exec 2>/dev/null; {START_CHILDREN}\n{}", program("")));
    let mut command = sandbox.command("mines bot --size 3x1 --mines 1 --games 5");
    assert!(command.args(["--program", "sh bot"]).output().unwrap().status.success());
    assert_all_ended(&sandbox);
}
