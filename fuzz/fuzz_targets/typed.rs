#![no_main]

use parlor_app::screens::game::Controls;

// The binary is no library, so its parser is compiled into this target.
#[allow(dead_code)]
#[path = "../../src/plain/typed.rs"]
mod typed;

libfuzzer_sys::fuzz_target!(|line: &str| {
    for controls in [Controls::OpenAndFlag, Controls::Pick, Controls::Slide] {
        if let Err(message) = typed::parse(line, controls) {
            let words = message.to_string();
            assert!(!words.contains(char::is_control), "{words:?}");
        }
    }
});
