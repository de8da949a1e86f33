//! What the targets share.

use parlor_core::Budget;
use parlor_mines::coach::Review;
use parlor_mines::formats::{Format, load_board};
use parlor_mines::replay::Replay;

/// Enough for a small board, and little enough to keep the fuzzer quick.
pub fn budget() -> Budget {
    Budget::new().with_work(20_000).with_memory(16 << 20)
}

/// Reads a board, and checks that every format gives back what it can hold of it.
pub fn check_board(bytes: &[u8], format: Option<Format>) {
    let Ok(board) = load_board(bytes, format) else { return };
    let through = |format: Format| load_board(&format.write(&board), Some(format)).unwrap();
    assert_eq!(through(Format::Text), board);
    assert_eq!(through(Format::Metasweeper), board);
    for format in [Format::Mine, Format::Mbf, Format::Link] {
        assert_eq!(through(format).layout(), board.layout());
    }
}

/// Reads each game of a replay, reviews it, and checks that its export is the same game.
pub fn check_replay(bytes: &[u8], extension: Option<&str>) {
    for replay in Replay::read_all(bytes, extension).flatten() {
        let _ = Review::of(&replay, &mut budget());

        let again = Replay::read(&replay.to_rawvf_bytes(), Some("rawvf")).unwrap();
        assert_eq!(again.start(), replay.start());
        assert_eq!(again.actions(), replay.actions());
        assert_eq!((again.clicks(), again.millis()), (replay.clicks(), replay.millis()));
        assert_eq!((again.name(), again.played_at()), (replay.name(), replay.played_at()));
        assert_eq!(again.advantage(), replay.advantage());
        assert_eq!((again.mines_move(), again.path()), (replay.mines_move(), replay.path()));
    }
}
