#![no_main]

use parlor_mines::formats::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for format in [None, Some(Format::Text), Some(Format::Mine), Some(Format::Mbf)] {
        parlor_fuzz::check_board(bytes, format);
    }
});
