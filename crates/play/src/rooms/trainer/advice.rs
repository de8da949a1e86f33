//! What to practise next.

use parlor_mines::coach::Theme;

use super::skill::{self, Skill};
use super::title;
use crate::review::Sightings;
use crate::rooms::{Button, Panel};
use crate::wording::counted;

/// A theme is lacking if the player is likely to miss it at least this often.
const LACKING: f64 = 0.55;
/// Failing that, the worst is named if it is missed this often.
const SHAKY: f64 = 0.3;
/// A time means something after this many sightings, and advice after this many tries in all.
const ENOUGH_SIGHTINGS: usize = 3;
const ENOUGH_TRIES: usize = 10;

/// Adds a sentence of advice, and the button that follows it.
pub fn add_to(panel: &mut Panel, skill: &Skill, sightings: &[Sightings], drills_due: usize) {
    let record = |theme| {
        let in_games = sightings.iter().filter(|it| Theme::Technique(it.technique) == theme);
        let (tries, misses) = in_games.fold(skill.record(theme), |(tries, misses), it| {
            (tries + it.found + it.missed, misses + it.missed)
        });
        (theme, tries, misses, (misses as f64 + 0.5) / (tries as f64 + 2.0))
    };
    let records = Vec::from_iter(skill::themes().into_iter().map(record));
    // The easier techniques are the steps of the harder, so they come first.
    let lacking = records.iter().find(|record| record.3 >= LACKING);
    let shaky =
        records.iter().filter(|it| it.2 > 1 && it.3 >= SHAKY).max_by(|a, b| a.3.total_cmp(&b.3));
    let timed = sightings.iter().filter(|it| it.found >= ENOUGH_SIGHTINGS);
    let practise = |theme| ("Practise it", format!("train/puzzles/{theme}"));
    let (advice, (label, address)) = if let Some(&(theme, tries, misses, _)) = lacking.or(shaky) {
        (
            format!("Practise next: {}. You missed it {misses} times in {tries}.", title(theme)),
            practise(theme),
        )
    } else if drills_due > 0 {
        (
            format!("Practise next: {} from your own games.", counted(drills_due, "mistake")),
            ("Drill", "train/mistakes".to_owned()),
        )
    } else if records.iter().map(|record| record.1).sum::<usize>() < ENOUGH_TRIES {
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
