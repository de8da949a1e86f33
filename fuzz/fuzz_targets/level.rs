#![no_main]

use parlor_core::text::decode;
use parlor_streamline::{Level, Trail, solve};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(level) = decode(bytes).and_then(|text| Level::parse(&text)) else { return };
    let start = level.into_state();
    assert_eq!(Level::parse(&start.to_level_text()).unwrap().state(), &start);

    for trail in [Trail::Solid, Trail::Open] {
        let mut state = start.clone().with_trail(trail);
        if let Ok(Some(moves)) = solve(&state, &mut parlor_fuzz::budget()) {
            for direction in moves {
                state.slide(direction).unwrap();
            }
            assert!(state.level_passed());
        }
    }
});
