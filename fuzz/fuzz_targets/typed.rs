#![no_main]

use parlor_play::{Controls, typed};

libfuzzer_sys::fuzz_target!(|line: &str| {
    for controls in [Controls::OpenAndFlag, Controls::Pick, Controls::Slide] {
        if let Err(message) = typed::parse(line, controls) {
            assert!(!message.contains(char::is_control), "{message:?}");
        }
    }
});
