//! What to practise next.

use parlor_mines::coach::{Technique, Theme};
use parlor_review::{Loss, Sightings, Study};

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
/// A theme is *shaky* if at least this share of its tries were missed.
const SHAKY_MISS_RATE: f64 = 0.35;
/// No advice rests on fewer tries, sightings or losses than this.
pub const FEWEST_CASES: usize = 10;
/// A technique is slow if the player takes more seconds than this to see it, on average.
const SLOW_SECONDS: f64 = 1.5;
/// Saying that nothing is weak needs this many tries, over all themes.
const ENOUGH_TRIES: usize = 50;

/// The one thing that the player should do next. The first variant that applies is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// The player has done nothing yet. Only [`Advice::with_course`] gives this advice.
    FirstLesson,
    /// The player often misses this theme. The counts cover recent puzzles and games.
    WeakTheme { theme: Theme, misses: usize, tries: usize },
    /// Mistakes from the player's own games are due to be drilled.
    DrillMistakes { due: usize },
    /// Most of the latest lost games ended on a mistake, so the player should solve puzzles.
    AvoidMistakes { mistakes: usize, losses: usize },
    /// Of the [timed techniques](Evidence::timed_techniques), this one takes longest to see.
    SlowTechnique { technique: Technique, seconds: f64 },
    /// There are too few games and puzzles to tell, so the player should solve puzzles.
    TooFewTries,
    /// No technique stands out as weak, so the player should play a [`Storm`](crate::Storm):
    /// puzzles against the clock.
    PractiseSpeed,
}

/// What the player's latest games show. The advice and the charts are both made from this, so that
/// they agree.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Evidence {
    pub games: usize,
    /// How quickly and how surely the player saw each technique.
    pub sightings: Vec<Sightings>,
    /// Why each game that was not won was lost.
    pub losses: Vec<Loss>,
}

impl Evidence {
    pub fn of(studies: &[Study]) -> Self {
        Self {
            games: studies.len(),
            sightings: Sightings::total(studies),
            losses: studies.iter().filter_map(|study| study.loss).collect(),
        }
    }

    /// The techniques that were found often enough for their mean time to say something.
    pub fn timed_techniques(&self) -> impl Iterator<Item = &Sightings> {
        self.sightings.iter().filter(|seen| seen.found >= FEWEST_CASES)
    }

    /// How many games were lost through the player's own mistake.
    fn mistakes(&self) -> usize {
        let is_mistake =
            |loss: &&Loss| matches!(loss, Loss::Blunder | Loss::NeedlessGuess | Loss::PoorGuess);
        self.losses.iter().filter(is_mistake).count()
    }
}

impl Advice {
    /// The advice for a player with this skill at puzzles, whose latest games show this `evidence`.
    pub fn of(skill: &Skill, evidence: &Evidence, drills_due: usize) -> Self {
        let record_of = |theme| Record::of(theme, skill, &evidence.sightings);
        let records: Vec<Record> = themes().into_iter().map(record_of).collect();
        if let Some(&Record { theme, misses, tries, .. }) = weakest(&records) {
            return Self::WeakTheme { theme, misses, tries };
        }
        if drills_due > 0 {
            return Self::DrillMistakes { due: drills_due };
        }
        let mistakes = evidence.mistakes();
        // A player who opens with blind clicks means to lose some games that way.
        let losses = evidence.losses.iter().filter(|&&loss| loss != Loss::OpeningClick).count();
        if losses >= FEWEST_CASES && 2 * mistakes > losses {
            return Self::AvoidMistakes { mistakes, losses };
        }
        let by_time =
            |first: &&Sightings, second: &&Sightings| first.seconds().total_cmp(&second.seconds());
        if let Some(slowest) = evidence.timed_techniques().max_by(by_time)
            && slowest.seconds() > SLOW_SECONDS
        {
            return Self::SlowTechnique {
                technique: slowest.technique,
                seconds: slowest.seconds(),
            };
        }
        if records.iter().map(|record| record.tries).sum::<usize>() < ENOUGH_TRIES {
            return Self::TooFewTries;
        }
        Self::PractiseSpeed
    }

    /// As [`Self::of`], but a player who has done nothing yet is sent to the first lesson.
    /// `has_results` is whether the player has finished a game of Mines. The `evidence` cannot tell
    /// that, since it knows only the games that have been studied.
    pub fn with_course(
        course: &Course,
        skill: &Skill,
        evidence: &Evidence,
        drills_due: usize,
        has_results: bool,
    ) -> Self {
        let is_newcomer = !has_results
            && course.passed_count() == 0
            && skill.history().is_empty()
            && drills_due == 0;
        if is_newcomer { Self::FirstLesson } else { Self::of(skill, evidence, drills_due) }
    }
}

/// The theme to practise. It is the easiest lacking theme (see `CONVINCING_ODDS`), because harder
/// techniques build on easier techniques. If no theme is lacking, it is the shaky theme (see
/// `SHAKY_MISS_RATE`) that is likeliest to be lacking. `records` must be sorted easiest first.
fn weakest(records: &[Record]) -> Option<&Record> {
    let well_tried = || records.iter().filter(|record| record.tries >= FEWEST_CASES);
    let lacking = well_tried().find(|record| record.log_odds >= CONVINCING_ODDS.ln());
    lacking.or_else(|| {
        let shaky = well_tried().filter(|record| record.is_shaky());
        shaky.max_by(|first, second| first.log_odds.total_cmp(&second.log_odds))
    })
}

/// How a theme has gone lately, in puzzles and in games.
struct Record {
    theme: Theme,
    tries: usize,
    misses: usize,
    /// The logarithm of how many times likelier these results are if the player lacks the theme.
    log_odds: f64,
}

impl Record {
    fn of(theme: Theme, skill: &Skill, sightings: &[Sightings]) -> Self {
        let mut record = Self { theme, tries: 0, misses: 0, log_odds: 0.0 };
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
            self.log_odds += (CHANCE_WITHOUT / expected).ln();
        } else {
            self.misses += 1;
            self.log_odds += ((1.0 - CHANCE_WITHOUT) / (1.0 - expected)).ln();
        }
    }

    fn is_shaky(&self) -> bool {
        self.misses as f64 >= SHAKY_MISS_RATE * self.tries as f64
    }
}
