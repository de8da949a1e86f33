//! What to practise next.

use parlor_mines::coach::{Technique, Theme};
use parlor_review::Sightings;
use parlor_session::Millis;

use crate::course::Course;
use crate::skill::Skill;
use crate::themes::themes;

/// The chance of a right answer from a player who lacks a technique.
const CHANCE_WITHOUT: f64 = 0.15;
/// The highest chance of a right answer from a player who has a technique.
const CHANCE_WITH: f64 = 0.93;
/// A [`Theme`] is *lacking* if the player's results at it are this many times likelier without the
/// skill than with it.
const CONVINCING_ODDS: f64 = 50.0;
/// A theme is *shaky* if it was missed more than once, and its rate of misses is at least this. The
/// rate is smoothed, as [`Record::is_shaky`] shows.
const SHAKY_MISS_RATE: f64 = 0.3;
/// The time that a technique takes means something once the player has found it this often.
const ENOUGH_SIGHTINGS: usize = 3;
/// A technique is slow if the player takes longer than this to see it, on average.
const SLOW: Millis = 1500;
/// Advice about speed needs this many tries, over all themes.
const ENOUGH_TRIES: usize = 10;

/// The one thing that the player should do next. The first variant that applies is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// The player has done nothing yet. Only [`Advice::with_course`] gives this advice.
    FirstLesson,
    /// The player often misses this theme. The counts cover recent puzzles and games.
    WeakTheme { theme: Theme, misses: usize, tries: usize },
    /// Mistakes from the player's own games are due to be drilled.
    DrillMistakes { due: usize },
    /// There are too few games and puzzles to tell, so the player should solve puzzles.
    TooFewTries,
    /// This technique costs the most time in all, and takes `seconds` to see on average.
    SlowTechnique { technique: Technique, seconds: f64 },
    /// No technique stands out as weak, so the player should play a [`Storm`](crate::Storm):
    /// puzzles against the clock.
    PractiseSpeed,
}

impl Advice {
    /// The advice for a player with this skill at puzzles. `sightings` say how quickly and how
    /// surely the player saw each technique in the latest games.
    pub fn of(skill: &Skill, sightings: &[Sightings], drills_due: usize) -> Self {
        let records: Vec<Record> =
            themes().into_iter().map(|theme| Record::of(theme, skill, sightings)).collect();
        if let Some(&Record { theme, misses, tries, .. }) = weakest(&records) {
            return Self::WeakTheme { theme, misses, tries };
        }
        if drills_due > 0 {
            return Self::DrillMistakes { due: drills_due };
        }
        if records.iter().map(|record| record.tries).sum::<usize>() < ENOUGH_TRIES {
            return Self::TooFewTries;
        }
        let costliest = sightings
            .iter()
            .filter(|seen| seen.found >= ENOUGH_SIGHTINGS)
            .max_by_key(|seen| seen.millis);
        match costliest {
            Some(seen) if seen.millis > SLOW * seen.found as Millis => {
                Self::SlowTechnique { technique: seen.technique, seconds: seen.seconds() }
            }
            _ => Self::PractiseSpeed,
        }
    }

    /// As [`Self::of`], but a player who has done nothing yet is sent to the first lesson.
    pub fn with_course(
        course: &Course,
        skill: &Skill,
        sightings: &[Sightings],
        drills_due: usize,
    ) -> Self {
        let is_newcomer = course.passed_count() == 0
            && skill.history().is_empty()
            && sightings.is_empty()
            && drills_due == 0;
        if is_newcomer { Self::FirstLesson } else { Self::of(skill, sightings, drills_due) }
    }
}

/// The theme to practise. It is the easiest lacking theme (see `CONVINCING_ODDS`), because harder
/// techniques build on easier techniques. If no theme is lacking, it is the shaky theme (see
/// `SHAKY_MISS_RATE`) with the most evidence. `records` must be sorted easiest first.
fn weakest(records: &[Record]) -> Option<&Record> {
    let lacking = records.iter().find(|record| record.evidence >= CONVINCING_ODDS.ln());
    lacking.or_else(|| {
        let shaky = records.iter().filter(|record| record.is_shaky());
        shaky.max_by(|first, second| first.evidence.total_cmp(&second.evidence))
    })
}

/// How a theme has gone lately, in puzzles and in games.
struct Record {
    theme: Theme,
    tries: usize,
    misses: usize,
    /// The logarithm of how many times likelier these results are if the player lacks the theme.
    evidence: f64,
}

impl Record {
    fn of(theme: Theme, skill: &Skill, sightings: &[Sightings]) -> Self {
        let mut record = Self { theme, tries: 0, misses: 0, evidence: 0.0 };
        for tried in skill.recent(theme) {
            record.add(tried.is_right, tried.expected);
        }
        for seen in sightings.iter().filter(|seen| Theme::Technique(seen.technique) == theme) {
            for _ in 0..seen.found {
                record.add(true, CHANCE_WITH);
            }
            for _ in 0..seen.missed {
                record.add(false, CHANCE_WITH);
            }
        }
        record
    }

    /// Counts one try. `expected` is the chance of a right answer if the player has the skill.
    fn add(&mut self, is_right: bool, expected: f64) {
        let expected = expected.clamp(CHANCE_WITHOUT, CHANCE_WITH);
        self.tries += 1;
        if is_right {
            self.evidence += (CHANCE_WITHOUT / expected).ln();
        } else {
            self.misses += 1;
            self.evidence += ((1.0 - CHANCE_WITHOUT) / (1.0 - expected)).ln();
        }
    }

    fn is_shaky(&self) -> bool {
        // Half a miss and two tries are added, so that a few real tries cannot give an extreme
        // rate.
        let miss_rate = (self.misses as f64 + 0.5) / (self.tries as f64 + 2.0);
        self.misses > 1 && miss_rate >= SHAKY_MISS_RATE
    }
}
