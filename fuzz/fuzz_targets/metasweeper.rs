#![no_main]

use parlor_mines::formats::load_position;

// The fuzzer would take long to find the header, so it is given one that it may override.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let header = "# MINESWEEPER-BOARD v0.1\n";
    let keys = "rows: 2\ncolumns: 2\nmines: 1\n";
    for file in
        [format!("{header}{text}\n{keys}"), format!("{header}{keys}[real]\n*1\n11\n[view]\n{text}")]
    {
        parlor_fuzz::check_board(file.as_bytes(), None);
        let _ = load_position(file.as_bytes(), None, None);
    }
});
