//! A game of k in a row, with a remark on each bad move of one player.

use parlor_core::Grid;

use super::{Drawing, Frame, Symbol};
use crate::findings::{Slip, Thrown};
use crate::in_a_row::Openings;
use crate::player::letter_of;
use crate::report::words;
use crate::results::SeatedGame;

pub(super) fn draw(openings: &Openings, played: &SeatedGame, slips: &[Slip]) -> Drawing {
    let game = &played.game;
    let positions = openings.positions(&game.moves);
    let opening_length = openings.opening_of(game.number).len();

    let mut symbols = Grid::filled(openings.empty_board().size(), None);
    let mut frames = Vec::new();
    for (step, &cell) in game.moves.iter().enumerate() {
        let side = positions[step].to_move();
        let letter = letter_of(side);
        symbols[cell] = Some(Symbol(letter, step + 1));
        let text = if step < opening_length {
            format!("The opening puts {letter} on ({cell}).")
        } else if side.index() == played.seat {
            format!("The bot, as {letter}, plays ({cell}).")
        } else {
            format!("Its opponent, as {letter}, plays ({cell}).")
        };
        let mut frame = Frame::of_move(cell, text);
        if let Some(slip) = slips.iter().find(|slip| slip.step == step) {
            mark_slip(&mut frame, slip);
        }
        frames.push(frame);
    }

    frames.push(match (&game.forfeit, positions[game.moves.len()].winner()) {
        (Some(forfeit), _) => Frame::of_forfeit(forfeit),
        (None, Some(side)) => Frame::of_end(format!("{} wins.", letter_of(side))),
        (None, None) => Frame::of_end("The game is a draw."),
    });
    Drawing { symbols, frames }
}

fn mark_slip(frame: &mut Frame, slip: &Slip) {
    frame.is_mistake = true;
    frame.better = slip.better;
    frame.text += &format!(" {}.", words::weakness(slip.weakness));
    let Some(better) = slip.better else { return };
    frame.text += &match slip.thrown {
        Some(Thrown::Win) => format!(" This throws away a win, which ({better}) keeps."),
        Some(Thrown::Draw) => format!(" This throws away a draw, which ({better}) keeps."),
        None => format!(" ({better}) is better."),
    };
}
