#![no_main]

use parlor_fuzz::budget;
use parlor_mines::Solver;
use parlor_mines::coach::{explain, explain_wrong_flag};
use parlor_mines::formats::{load_position, read_position};

// The first byte is the number of mines, or 255 to leave that to the file.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&mines, file)) = bytes.split_first() else { return };
    let mines = (mines < u8::MAX).then_some(mines.into());
    let Ok(position) = load_position(file, None, mines) else { return };
    let text = position.to_string();
    if !text.contains('*') {
        assert_eq!(read_position(&text, Some(position.mines())).unwrap(), position);
    }

    let _ = explain_wrong_flag(&position, None, &mut budget());
    let proof = explain(&position, None, &mut budget());
    if let (Ok(analysis), Ok(proof)) = (Solver::new().analyze(&position, &mut budget()), proof) {
        match proof {
            Some(proof) => assert!(analysis.safe().any(|cell| cell == proof.cell())),
            None => assert_eq!(analysis.safe().next(), None),
        }
    }
});
