use parlor_core::Rng;
use parlor_mines::coach::{Technique, Theme};
use parlor_training::{Advice, Problem, PuzzleRun, Response, Skill, themes};

use crate::{make, problem, right_responses};

fn fill(run: &mut PuzzleRun<()>, rng: &mut Rng) {
    while let Some(order) = run.next_order(rng) {
        run.receive(make(order), ());
    }
}

/// The skill of a simulated player after `count` puzzles, each solved with the chance that `knows` gives.
fn train(count: usize, seed: u64, knows: impl Fn(&Problem) -> f64) -> Skill {
    let mut run = PuzzleRun::new(Skill::default(), None);
    let mut order_rng = Rng::new(seed);
    let mut player_rng = Rng::stream(seed, 1);
    let mut log = Vec::new();
    for _ in 0..count {
        fill(&mut run, &mut order_rng);
        let problem = run.series().attempt().unwrap().problem();
        let is_seen = (player_rng.below(1000) as f64) < 1000.0 * knows(problem);
        let responses = if is_seen { right_responses(problem) } else { vec![Response::GiveUp] };
        let entry = responses.into_iter().find_map(|response| run.respond(response, 0)).unwrap();
        assert_eq!(entry.right, is_seen);
        log.push((0, entry));
        run.go_on();
    }
    let skill = Skill::from_log(&log);
    assert_eq!(skill.history(), run.skill().history());
    skill
}

fn chance(strength: f64, problem: &Problem) -> f64 {
    1.0 / (1.0 + 10_f64.powf((f64::from(problem.difficulty()) - strength) / 400.0))
}

#[test]
fn only_the_first_answer_is_rated_and_the_next_puzzle_is_ready() {
    let mut run = PuzzleRun::new(Skill::default(), None);
    fill(&mut run, &mut Rng::new(1));
    assert!(!run.go_on());
    assert!(!run.respond(Response::GiveUp, 0).unwrap().theme_known);
    let rating = run.skill().overall();
    assert!(rating.is_provisional() && rating.points() < 1200);
    assert_eq!(run.rating_change(), Some(rating.points() - 1200));
    for response in right_responses(run.series().attempt().unwrap().problem()) {
        assert_eq!(run.respond(response, 0), None);
    }
    assert!(run.go_on());
    assert_eq!(run.rating_change(), None);
    assert!(!run.series().attempt().unwrap().is_over());
}

#[test]
fn each_problem_keeps_its_own_explanation() {
    let mut rng = Rng::new(1);
    let mut run = PuzzleRun::new(Skill::default(), Some(Theme::BestGuess));
    for explanation in ["first", "second"] {
        assert!(run.next_order(&mut rng).is_some());
        assert_eq!(run.next_order(&mut rng), None);
        run.receive(problem("1/1OO", None), explanation);
    }
    assert_eq!(run.series().explanation(), Some(&"first"));
    assert!(run.respond(Response::GiveUp, 0).unwrap().theme_known);
    run.go_on();
    assert_eq!(run.series().explanation(), Some(&"second"));
}

#[test]
fn a_failed_order_is_not_repeated_until_the_player_goes_on() {
    let mut rng = Rng::new(1);
    let mut run = PuzzleRun::<()>::new(Skill::default(), None);
    run.next_order(&mut rng);
    run.order_failed();
    assert!(run.series().has_failed());
    assert_eq!(run.next_order(&mut rng), None);
    assert!(run.go_on());
    assert!(run.next_order(&mut rng).is_some());
}

#[test]
fn the_rating_orders_players_by_their_strength() {
    let strengths = [700.0, 1100.0, 1500.0, 1900.0];
    let ratings = strengths
        .map(|strength| train(100, 1, |problem| chance(strength, problem)).overall().value());
    assert!(ratings.is_sorted(), "{ratings:?}");
    for (rating, strength) in ratings.iter().zip(strengths) {
        assert!((rating - strength).abs() < 200.0, "{ratings:?}");
    }
}

#[test]
fn the_advice_names_the_technique_that_a_player_lacks() {
    for (seed, &technique) in (0..).zip(Technique::FOR_SAFE_CELLS) {
        let lacked = Theme::Technique(technique);
        let knows = |problem: &Problem| {
            if problem.theme() == lacked { 0.0 } else { chance(2100.0, problem) }
        };
        let advice = Advice::of(&train(90, seed, knows), &parlor_training::Evidence::default(), 0);
        assert!(
            matches!(advice, Advice::WeakTheme { theme, .. } if theme == lacked),
            "{technique}: {advice:?}"
        );
    }
}

#[test]
fn a_resumed_puzzle_is_the_same_problem_at_the_same_difficulty() {
    let mut rng = Rng::new(1);
    for theme in themes().repeat(5) {
        let mut run = PuzzleRun::new(Skill::default(), Some(theme));
        fill(&mut run, &mut rng);
        let mut resumed = PuzzleRun::new(Skill::default(), Some(theme));
        resumed.resume(run.save());
        fill(&mut resumed, &mut rng);
        assert_eq!(resumed.series().attempt(), run.series().attempt());
    }
}
