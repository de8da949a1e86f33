#![no_main]

use parlor_mines::Rules;
use parlor_mines::formats::GameId;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(id) = text.parse::<GameId>() else { return };
    assert_eq!(id.to_string().parse::<GameId>().unwrap(), id);
    assert!(!id.game(Rules::Modern).board().is_game_lost());
});
