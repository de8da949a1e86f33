//! Simulated players, whose skill is known.

use parlor_mines::coach::Technique;

use super::*;
use crate::rooms::trainer::title;

/// Solves `count` puzzles, each with the chance that `knows` gives it.
fn train(count: usize, seed: u64, knows: impl Fn(&Puzzle) -> f64) -> Panel {
    let (mut visitor, mut rng) = (Visitor::seeded("train/puzzles", seed), Rng::new(seed));
    for _ in 0..count {
        let is_seen = (rng.below(1000) as f64) < 1000.0 * knows(&visitor.puzzle());
        assert_eq!(
            if is_seen { visitor.solve() } else { visitor.press('s') }.verdict,
            Some(is_seen)
        );
        visitor.press('n');
    }
    visitor.go("progress")
}

fn chance(skill: f64, puzzle: &Puzzle) -> f64 {
    1.0 / (1.0 + 10_f64.powf((f64::from(puzzle.difficulty()) - skill) / 400.0))
}

#[test]
fn the_rating_orders_players_by_their_skill() {
    let skills = [700.0, 1100.0, 1500.0, 1900.0];
    let ratings = skills.map(|skill| {
        figure(&train(100, 1, |it| chance(skill, it)), "Rating").parse::<f64>().unwrap()
    });
    assert!(ratings.is_sorted(), "{ratings:?}");
    assert!(
        ratings.iter().zip(skills).all(|(rating, skill)| (rating - skill).abs() < 200.0),
        "{ratings:?}"
    );
}

#[test]
fn the_advice_names_the_technique_that_a_player_lacks() {
    for (seed, &technique) in (0..).zip(Technique::FOR_SAFE_CELLS) {
        let lacked = Theme::Technique(technique);
        let panel =
            train(90, seed, |it| if it.theme() == lacked { 0.0 } else { chance(2100.0, it) });
        assert!(
            panel.headline.starts_with(&format!("Practise next: {}.", title(lacked))),
            "{technique}: {}",
            panel.headline
        );
        assert_eq!(panel.buttons[0].address, Some(format!("train/puzzles/{technique}")));
    }
}
