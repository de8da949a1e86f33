use parlor_mines::coach::{Technique, Theme};
use parlor_review::Sightings;
use parlor_training::{Advice, Course, Skill};

fn holes(found: usize, millis: u64, missed: usize) -> [Sightings; 1] {
    [Sightings { technique: Technique::Hole, found, millis, missed }]
}

#[test]
fn only_a_newcomer_is_sent_to_the_first_lesson() {
    let skill = Skill::default();
    let course = Course::default();
    assert_eq!(Advice::with_course(&course, &skill, &[], 0), Advice::FirstLesson);
    assert_eq!(Advice::with_course(&course, &skill, &holes(1, 900, 0), 0), Advice::TooFewTries);
    assert_eq!(Advice::of(&skill, &[], 0), Advice::TooFewTries);
}

#[test]
fn a_weak_theme_comes_before_drills_and_drills_before_speed() {
    let skill = Skill::default();
    assert_eq!(
        Advice::of(&skill, &holes(1, 900, 3), 2),
        Advice::WeakTheme { theme: Theme::Technique(Technique::Hole), misses: 3, tries: 4 }
    );
    assert_eq!(Advice::of(&skill, &holes(10, 20_000, 0), 2), Advice::DrillMistakes { due: 2 });
    assert_eq!(
        Advice::of(&skill, &holes(10, 20_000, 0), 0),
        Advice::SlowTechnique { technique: Technique::Hole, seconds: 2.0 }
    );
    assert_eq!(Advice::of(&skill, &holes(10, 15_000, 0), 0), Advice::PractiseSpeed);
}
