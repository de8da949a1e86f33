//! Two bots in the same worlds. Their play-outs are the same up to the first guess where they differ.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use parlor_core::{Budget, Rng};
use parlor_mines::Bot;
use parlor_mines::lab::Player;

use crate::{Board, USAGE};

fn player(name: &str) -> Result<Player> {
    let parts = Vec::from_iter(name.split(':'));
    let mut player = Player::new(match parts[0] {
        "fast" => Bot::fast(),
        "best" => Bot::best(),
        "deep" => Bot::deep(),
        _ => bail!(USAGE),
    });
    if let [_, layouts, work] = parts[..] {
        player.set_endgame(layouts.parse()?, work.parse()?);
    }
    Ok(player)
}

pub fn run(names: [&str; 2], board: Board, seed: u64, games: u64) -> Result<()> {
    let mut players = [player(names[0])?, player(names[1])?];
    let (mut sums, mut times, mut squares) = ([0.0; 2], [Duration::ZERO; 2], 0.0);
    for game in 0..games {
        let world = board.begin(&mut Rng::stream(seed, game));
        let mut worths = [0.0; 2];
        for (side, player) in players.iter_mut().enumerate() {
            let began = Instant::now();
            worths[side] = player.worth(world.clone(), &mut Budget::new())?;
            times[side] += began.elapsed();
            sums[side] += worths[side];
        }
        squares += (worths[0] - worths[1]).powi(2);
    }
    let [first, second] = sums.map(|sum| sum / games as f64);
    let error = ((squares / games as f64 - (first - second).powi(2)) / games as f64).sqrt();
    for (name, (rate, time)) in names.iter().zip([first, second].into_iter().zip(times)) {
        println!(
            "{name}: {:.2}%, at {:.2} ms a play-out",
            100.0 * rate,
            1000.0 * time.as_secs_f64() / games as f64
        );
    }
    println!(
        "The first gains {:+.3} points, with a standard error of {:.3}.",
        100.0 * (first - second),
        100.0 * error
    );
    Ok(())
}
