#![no_main]
// The parser belongs to the binary, so its files are included whole.
#![allow(dead_code)]

#[path = "../../src/play/command.rs"]
mod command;
#[path = "../../src/plain/typed.rs"]
mod typed;

/// What the parser imports.
mod play {
    pub use crate::command::{Command, Move};

    #[derive(Clone, Copy)]
    pub enum Kind {
        Mines,
        Streamline,
        Tictactoe,
        Mashup,
    }
}

libfuzzer_sys::fuzz_target!(|line: &str| {
    use play::Kind::*;
    for kind in [Mines, Streamline, Tictactoe, Mashup] {
        if let Err(message) = typed::parse(line, kind) {
            assert!(!message.contains(char::is_control), "{message:?}");
        }
    }
});
