//! The close calls of real games, with each contender played out.
//!
//! A row of 32-bit floats stands for a contender: its place among them from 0, the games begun since
//! the row before, its mean worth on the even layouts and on the odd ones, and its features.

use std::io::{BufWriter, Write, stdout};

use anyhow::Result;
use parlor_core::{Budget, Rng};
use parlor_mines::Bot;
use parlor_mines::lab::Player;

use crate::{Board, write_row};

/// Over half of all guesses are openings, and the same few recur, so most are left out.
const OPENINGS_APART: u64 = 6;

pub fn write(board: Board, seed: u64, games: u64, layouts: usize) -> Result<()> {
    let mut out = BufWriter::new(stdout());
    let budget = &mut Budget::new();
    let mut begun = 0.0;
    let mut player = Player::new(Bot::deep());
    let mut judge = Player::quick();
    for game in 0..games {
        let rng = &mut Rng::stream(seed, game);
        let mut world = board.begin(rng);
        begun += 1.0;
        let left_out = if game % OPENINGS_APART == 0 { 0 } else { board.level.size().area() / 20 };
        // An endgame that is solved is no close call, and ends the game's use.
        while let Some(guess) = player.next_guess(&mut world, left_out, budget)?
            && guess.win_chance().is_none()
        {
            let contenders = player.contenders();
            if contenders.len() > 1 && world.opened().len() >= left_out {
                let worlds = (0..layouts).map(|_| judge.draw_world(world.position(), rng, budget));
                let worlds = worlds.collect::<Result<Vec<_>, _>>()?;
                for (place, (cell, features)) in contenders.into_iter().enumerate() {
                    let mut halves = [0.0; 2];
                    for (number, world) in worlds.iter().enumerate() {
                        let worth = judge.worth_after(world.clone(), &[cell], budget)?;
                        halves[number % 2] += worth * 2.0 / layouts as f64;
                    }
                    let start = [place as f64, std::mem::take(&mut begun)];
                    write_row(&mut out, start.into_iter().chain(halves).chain(features))?;
                }
            }
            if !world.open(guess.cell()) {
                break;
            }
        }
    }
    Ok(out.flush()?)
}
