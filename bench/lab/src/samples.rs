//! The close calls of real games, with each contender played out.
//!
//! A row of 32-bit floats stands for a contender: its place among them from 0, the games begun since
//! the row before, its mean worth on the even layouts and on the odd ones, and its features.

use std::io::{BufWriter, Write, stdout};

use anyhow::Result;
use parlor_core::Rng;
use parlor_mines::Bot;
use parlor_mines::lab::Player;

use crate::Board;

/// Over half of all guesses are openings, and the same few recur, so most are left out.
const OPENINGS_APART: u64 = 6;

pub fn write(board: Board, seed: u64, games: u64, layouts: usize) -> Result<()> {
    let (mut out, mut begun) = (BufWriter::new(stdout()), 0.0);
    let (mut player, mut judge) = (Player::new(Bot::deep()), Player::quick());
    // An endgame that is solved is no close call, and ends the game's use.
    for game in 0..games {
        let rng = &mut Rng::stream(seed, game);
        let mut world = board.begin(rng);
        begun += 1.0;
        let left_out = if game % OPENINGS_APART == 0 { 0 } else { board.0.size().area() / 20 };
        while let Some(guess) =
            player.next_guess(&mut world, left_out).filter(|it| it.win_chance().is_none())
        {
            let contenders = player.contenders();
            if contenders.len() > 1 && world.opened() >= left_out {
                let worlds = Vec::from_iter((0..layouts).map(|_| judge.redrawn(&world, rng)));
                for (place, (cell, risk, features)) in contenders.into_iter().enumerate() {
                    let mut halves = [0.0; 2];
                    for (number, world) in worlds.iter().enumerate() {
                        halves[number % 2] +=
                            judge.worth_of(world.clone(), cell, risk) * 2.0 / layouts as f64;
                    }
                    let row = [place as f64, std::mem::take(&mut begun)]
                        .into_iter()
                        .chain(halves)
                        .chain(features);
                    row.into_iter()
                        .try_for_each(|number| out.write_all(&(number as f32).to_le_bytes()))?;
                }
            }
            if !world.open(guess.cell()) {
                break;
            }
        }
    }
    Ok(out.flush()?)
}
