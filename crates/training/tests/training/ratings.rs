use parlor_mines::coach::{Technique, Theme};
use parlor_session::{DAY, Millis};
use parlor_training::{PuzzleTry, Rating, Skill, WinInSkill, WinInTry};

const THEME: Theme = Theme::Technique(Technique::Hole);

/// The overall rating, the theme's rating and the win-in-N rating on `today`, after `tries`. Each
/// try is its date, its difficulty and whether it was right.
fn ratings(tries: &[(Millis, u32, bool)], today: Millis) -> [Rating; 3] {
    let mut puzzles = Vec::new();
    let mut win_ins = Vec::new();
    for &(date, difficulty, right) in tries {
        puzzles.push((date, PuzzleTry { theme: THEME, difficulty, theme_known: false, right }));
        win_ins.push((date, WinInTry { difficulty, right }));
    }
    let skill = Skill::from_log(&puzzles).on(today);
    let win_in_skill = WinInSkill::from_log(&win_ins).on(today);
    [skill.overall(), skill.rating(THEME).unwrap(), win_in_skill.rating()]
}

/// Tries on the first day, of which every second is right.
fn even_tries(count: usize) -> Vec<(Millis, u32, bool)> {
    (0..count).map(|number| (0, 1200, number % 2 == 0)).collect()
}

#[test]
fn one_puzzle_moves_a_rating_by_at_most_fifty_points_either_way() {
    assert_eq!(ratings(&[(0, 900, false)], 0).map(Rating::points), [1150; 3]);
    assert_eq!(ratings(&[(0, 2000, true)], 0).map(Rating::points), [1250; 3]);
}

#[test]
fn a_rating_keeps_its_points_but_is_unsure_again_after_months_away() {
    let tries = even_tries(100);
    let settled = ratings(&tries, 30 * DAY);
    assert_eq!(settled.map(Rating::is_provisional), [false; 3]);
    let later = ratings(&tries, 100 * DAY);
    assert_eq!(later.map(Rating::is_provisional), [true; 3]);
    assert_eq!(later.map(Rating::points), settled.map(Rating::points));
}

#[test]
fn a_rating_moves_faster_after_an_absence() {
    let after_win_on = |date| {
        let tries = [even_tries(100), vec![(date, 1200, true)]].concat();
        ratings(&tries, date).map(Rating::points)
    };
    for (at_once, after_a_year) in after_win_on(0).into_iter().zip(after_win_on(365 * DAY)) {
        assert!(after_a_year > at_once + 20, "{at_once}, {after_a_year}");
    }
}

#[test]
fn giving_up_every_hard_puzzle_does_not_raise_a_rating() {
    let tries = [(0, 800, true), (0, 1300, false)].repeat(100);
    for count in (2..=tries.len()).step_by(2) {
        let points = ratings(&tries[..count], 0).map(Rating::points);
        assert!(points.iter().all(|&points| points <= 1200), "after {count}: {points:?}");
    }
    // A player who solves half of these puzzles is as strong as their average.
    let settled = ratings(&tries, 0).map(Rating::points);
    assert!(settled.iter().all(|points| points.abs_diff(1050) < 25), "{settled:?}");
}
