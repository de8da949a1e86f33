#![no_main]

use parlor_core::text::decode;
use parlor_tictactoe::{Position, Solver};

// The first byte is how many in a row win.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&in_a_row, file)) = bytes.split_first() else { return };
    let parse = |text: String| Position::parse(&text, in_a_row.into(), None);
    let Ok(position) = decode(file).and_then(parse) else { return };

    if let Ok(solution) = Solver::new(&position).solve(&mut parlor_fuzz::budget()) {
        assert!(solution.best().is_none_or(|best| position.after(best).is_some()));
    }
});
