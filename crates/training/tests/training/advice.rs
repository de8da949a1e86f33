use parlor_mines::coach::{Technique, Theme};
use parlor_review::{Loss, Sightings};
use parlor_training::{Advice, Course, Evidence, Skill};

fn holes(found: usize, millis: u64, missed: usize) -> Evidence {
    let sightings = vec![Sightings { technique: Technique::Hole, found, millis, missed }];
    Evidence { sightings, ..Evidence::default() }
}

fn advice(evidence: &Evidence, drills_due: usize) -> Advice {
    Advice::with_course(&Course::default(), &Skill::default(), evidence, drills_due, true)
}

#[test]
fn only_a_newcomer_is_sent_to_the_first_lesson() {
    let (course, skill, evidence) = (Course::default(), Skill::default(), Evidence::default());
    assert_eq!(Advice::with_course(&course, &skill, &evidence, 0, false), Advice::FirstLesson);
    assert_eq!(Advice::with_course(&course, &skill, &evidence, 0, true), Advice::TooFewTries);
}

#[test]
fn a_handful_of_cases_gives_no_advice() {
    assert_eq!(advice(&holes(1, 900, 3), 0), Advice::TooFewTries);
    assert_eq!(advice(&holes(4, 40_000, 0), 0), Advice::TooFewTries);
    let blunders = Evidence { losses: vec![Loss::Blunder; 5], ..holes(1, 900, 0) };
    assert_eq!(advice(&blunders, 0), Advice::TooFewTries);
}

#[test]
fn a_weak_theme_comes_first_then_drills_then_accuracy_and_then_speed() {
    assert_eq!(
        advice(&holes(4, 900, 6), 2),
        Advice::WeakTheme { theme: Theme::Technique(Technique::Hole), misses: 6, tries: 10 }
    );
    let slow = holes(50, 100_000, 0);
    let careless = Evidence { losses: vec![Loss::Blunder; 10], ..slow.clone() };
    assert_eq!(advice(&careless, 2), Advice::DrillMistakes { due: 2 });
    assert_eq!(advice(&careless, 0), Advice::AvoidMistakes { mistakes: 10, losses: 10 });
    assert_eq!(
        advice(&slow, 0),
        Advice::SlowTechnique { technique: Technique::Hole, seconds: 2.0 }
    );
    assert_eq!(advice(&holes(50, 75_000, 0), 0), Advice::PractiseSpeed);
}
