//! `parlor mines tournament` and `parlor tictactoe tournament`, with shell scripts as the programs.

mod entering;
mod faults;
mod output;
#[cfg(target_os = "linux")]
mod stopping;

use serde_json::Value;

use crate::{Sandbox, json_lines};

/// Boards of three cells with one mine. Opening them from left to right wins about half.
const TINY_MINES: &str = "mines tournament --size 3x1 --mines 1 --seed 7";
const LEFT_TO_RIGHT: &str = r#"echo '[{"row":0,"col":0},{"row":0,"col":1},{"row":0,"col":2}]'"#;

/// A program for [`TINY_MINES`] that runs `before_answer` for each `$line`, counted by `$n` from 1.
fn program(before_answer: &str) -> String {
    format!("n=0\nwhile read -r line; do\nn=$((n+1))\n{before_answer}\n{LEFT_TO_RIGHT}\ndone\n")
}

/// A folder with each script, and a list called `class` that enters them under their names.
fn class_of(scripts: &[(&str, String)]) -> Sandbox {
    let sandbox = Sandbox::new();
    let mut list = String::new();
    for (name, script) in scripts {
        sandbox.write(name, script);
        list += &format!("{name} = sh {name}\n");
    }
    sandbox.write("class", list);
    sandbox
}

fn table_of(sandbox: &Sandbox, options: &str) -> Vec<Value> {
    json_lines(&sandbox.run(&format!("{TINY_MINES} --entrants class --json {options}"), ""))
}

fn row<'a>(table: &'a [Value], name: &str) -> &'a Value {
    table.iter().find(|row| row["name"] == name).unwrap()
}
