//! What to practise next.

use std::iter::repeat_n;

use parlor_mines::coach::Theme;

use super::skill::{self, Skill};
use super::title;
use crate::review::Sightings;
use crate::rooms::{Button, Panel};
use crate::wording::counted;

/// The chance of a right answer from a player who lacks a technique, and the most from one who has it.
const WITHOUT: f64 = 0.15;
const WITH: f64 = 0.93;
/// A technique is lacking if the record is this many times likelier without it than with it.
const CONVINCING: f64 = 50.0;
/// Failing that, the likeliest is named, of those that are missed this often.
const SHAKY: f64 = 0.3;
/// A time means something after this many sightings, and advice after this many tries in all.
const ENOUGH_SIGHTINGS: usize = 3;
const ENOUGH_TRIES: usize = 10;

/// How a theme has gone lately, in puzzles and in games.
struct Record {
    theme: Theme,
    tries: usize,
    misses: usize,
    /// The logarithm of how many times likelier that is if the player lacks it.
    evidence: f64,
}

impl Record {
    fn of(theme: Theme, skill: &Skill, sightings: &[Sightings]) -> Self {
        let in_games = sightings.iter().filter(|it| Theme::Technique(it.technique) == theme);
        let in_games = in_games.flat_map(|it| {
            repeat_n((true, WITH), it.found).chain(repeat_n((false, WITH), it.missed))
        });
        let mut record = Self { theme, tries: 0, misses: 0, evidence: 0.0 };
        for (right, expected) in skill.recent(theme).chain(in_games) {
            let expected = expected.clamp(WITHOUT, WITH);
            record.evidence +=
                if right { WITHOUT / expected } else { (1.0 - WITHOUT) / (1.0 - expected) }.ln();
            (record.tries, record.misses) = (record.tries + 1, record.misses + usize::from(!right));
        }
        record
    }

    /// The share missed, which a few tries do not take far from a quarter.
    fn miss_rate(&self) -> f64 {
        (self.misses as f64 + 0.5) / (self.tries as f64 + 2.0)
    }
}

/// Adds a sentence of advice, and the button that follows it.
pub fn add_to(panel: &mut Panel, skill: &Skill, sightings: &[Sightings], drills_due: usize) {
    let records = Vec::from_iter(
        skill::themes().into_iter().map(|theme| Record::of(theme, skill, sightings)),
    );
    // The easier techniques are the steps of the harder, so they come first.
    let lacking = records.iter().find(|it| it.evidence >= CONVINCING.ln());
    let shaky = records.iter().filter(|it| it.misses > 1 && it.miss_rate() >= SHAKY);
    let shaky = shaky.max_by(|a, b| a.evidence.total_cmp(&b.evidence));
    let timed = sightings.iter().filter(|it| it.found >= ENOUGH_SIGHTINGS);
    let practise = |theme| ("Practise it", format!("train/puzzles/{theme}"));
    let (advice, (label, address)) = if let Some(&Record { theme, tries, misses, .. }) =
        lacking.or(shaky)
    {
        (
            format!("Practise next: {}. You missed it {misses} times in {tries}.", title(theme)),
            practise(theme),
        )
    } else if drills_due > 0 {
        (
            format!("Practise next: {} from your own games.", counted(drills_due, "mistake")),
            ("Drill", "train/mistakes".to_owned()),
        )
    } else if records.iter().map(|record| record.tries).sum::<usize>() < ENOUGH_TRIES {
        (
            "There are too few games and puzzles yet to say what to practise.".to_owned(),
            ("Solve puzzles", "train/puzzles".to_owned()),
        )
    } else if let Some(slowest) =
        timed.max_by_key(|it| it.millis).filter(|it| it.millis > 1500 * it.found as u64)
    {
        let (theme, seconds) = (Theme::Technique(slowest.technique), slowest.seconds());
        (
            format!(
                "Practise next: {}. It costs you most time, at {seconds:.1} s each.",
                title(theme)
            ),
            practise(theme),
        )
    } else {
        (
            "No technique stands out as weak, so practise speed.".to_owned(),
            ("Play Storm", "train/storm".to_owned()),
        )
    };
    panel.headline = advice;
    panel.buttons.push(Button::new('p', label).main(true).to(address));
}
