//! How long a hint and a review take on expert. They have no peer.

use std::time::Duration;

use anyhow::Result;
use parlor_core::{Budget, Rng};
use parlor_mines::coach::{Review, explain, explain_guess};
use parlor_mines::replay::Action;
use parlor_mines::{Click, Game, Level, Rules, Status};

use crate::measure::{median, once};

const GAMES: u64 = 200;

/// Each game follows the hints, with no flags, which makes them longest.
pub fn race() -> Result<()> {
    let (mut hints, mut guesses, mut reviews) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 0..GAMES {
        let mut game = Game::new(Level::EXPERT, Rules::Modern, Rng::new(seed))?;
        let mut last = Level::EXPERT.size().centre();
        game.uncover(last);
        let (start, mut actions) = (game.clone(), Vec::new());
        while game.status() == Status::Playing {
            let (position, budget) = (game.position(), &mut Budget::new());
            let (proof, time, _) = once(|| explain(&position, Some(last), budget));
            last = if let Some(proof) = proof? {
                hints.push(time);
                proof.cell()
            } else {
                let (guess, more, _) = once(|| explain_guess(&position, budget));
                guesses.push(time + more);
                guess?.map_or(last, |guess| guess.cell())
            };
            game.uncover(last);
            actions.push(Action::new(0, Click::Open(last)));
        }
        let (review, time, _) = once(|| {
            let budget = &mut Budget::new();
            Review::of_game(start, &actions, budget)?.win_estimates(budget)
        });
        reviews.push(review.map(|_| time)?);
    }
    for (name, times) in [("hints", hints), ("guesses", guesses), ("reviews", reviews)] {
        let (count, longest) = (times.len(), times.iter().copied().max().unwrap_or(Duration::ZERO));
        println!("Coach, {count} {name}: median {:.2?}, longest {longest:.1?}", median(times));
    }
    Ok(())
}
