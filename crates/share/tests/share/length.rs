//! How long a link is.

use parlor_core::{Pos, Rng};
use parlor_mines::{Cell, Level, Rules};
use parlor_session::mines::Source;
use parlor_session::{Ending, Event, Game, Move, Options, Sample, Session};
use parlor_share::{SHORT_TEXT, read, write};

use crate::common::*;

/// An expert win of a quarter of an hour, by a player who flags every mine, wastes a chord after
/// every other move, and now and then jumps across the board. The pointer is tracked throughout.
fn slow_expert_win(seed: u64) -> Session {
    let mut rng = Rng::new(seed);
    let mut below = |limit: u64| rng.next_u64() % limit;
    let mut session = start(Options::mines(Rules::Modern, Source::Random(Level::EXPERT)), seed);
    let (mut cell, mut at) = (Pos::new(8, 15), TODAY);
    play(&mut session, Move::Open(cell), at);
    while let Game::Mines(mines) = session.game()
        && session.result().is_none()
    {
        let board = mines.game().board();
        let is_covered = |&pos: &Pos| matches!(board.cell(pos), Some(Cell::Covered | Cell::Mine));
        let jump = Pos::new(below(16) as usize, below(30) as usize);
        let aim = if below(10) == 0 { jump } else { cell };
        let distance = |pos: &Pos| pos.row.abs_diff(aim.row) + pos.col.abs_diff(aim.col);
        cell = board.size().places().filter(is_covered).min_by_key(distance).unwrap();
        let is_mine = board.cell(cell) == Some(Cell::Mine);

        at += 300 + if below(6) == 0 { below(20_000) } else { below(2000) };
        let sample = Sample { time: at - TODAY, x: below(480) as u16, y: below(256) as u16 };
        session.track(vec![sample], at);
        play(&mut session, if is_mine { Move::Flag(cell) } else { Move::Open(cell) }, at);
        if below(2) == 0 {
            at += 100 + below(900);
            let beside = Pos::new(cell.row, cell.col.saturating_sub(1));
            play(&mut session, Move::Chord(beside), at);
        }
    }
    session
}

fn has_pointer(session: &Session) -> bool {
    session.log().iter().any(|entry| matches!(entry.event, Event::Pointer(_)))
}

#[test]
fn a_slow_expert_game_with_every_flag_fits_without_its_pointer() {
    for seed in 0..20 {
        let session = slow_expert_win(seed);
        let result = session.result().unwrap();
        assert_eq!(result.ending, Ending::Won);
        let text = write("Ada Lovelace", &session).unwrap();
        let clicks = result.pace.unwrap().clicks;
        println!("{clicks} clicks in {} s take {} characters", result.elapsed / 1000, text.len());
        assert!(text.len() <= SHORT_TEXT, "{clicks} clicks take {} characters", text.len());

        let shared = read(&text).unwrap().first.session;
        assert_eq!(shared.result(), Some(result));
        assert!(has_pointer(&session) && !has_pointer(&shared));
    }
}
