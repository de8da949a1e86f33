#![no_main]

use parlor_mines::formats::{Format, load_board};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for format in [None, Some(Format::Text), Some(Format::Mine), Some(Format::Mbf)] {
        let Ok(board) = load_board(bytes, format) else { continue };
        let through = |format: Format| load_board(&format.write(&board), Some(format)).unwrap();
        assert_eq!(through(Format::Text), board);
        assert_eq!(through(Format::Mine).layout(), board.layout());
        assert_eq!(through(Format::Mbf).layout(), board.layout());
    }
});
