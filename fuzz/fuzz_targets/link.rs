#![no_main]

use parlor_mines::formats::{Format, load_position};

// The fuzzer would take long to find the keys, so it is given them.
libfuzzer_sys::fuzz_target!(|text: &str| {
    for start in ["?b=", "?b=1&m=", "?analysis=", "https://a/#"] {
        parlor_fuzz::check_board(format!("{start}{text}").as_bytes(), Some(Format::Link));
        let _ = load_position(format!("{start}{text}").as_bytes(), None, None);
    }
});
