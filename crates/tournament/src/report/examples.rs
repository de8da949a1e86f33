//! The games that the report shows of an entrant.

use super::saved_games::{SavedGame, Saver};
use super::walkthrough::Walkthrough;
use super::words;
use crate::findings::{Cause, Finding, Slip, Weakness};
use crate::results::{Results, SeatedGame};

const MOST_EXAMPLES: usize = 3;

/// A game, opened at the move that went wrong.
pub struct Example {
    pub title: String,
    /// `None` if the board is too large to draw.
    pub walkthrough: Option<Walkthrough>,
    /// The line that the entrant was sent before that move.
    pub question: Option<String>,
    pub saved: Option<SavedGame>,
}

/// A game that was judged, and the slip for which it is shown, if it has any.
type Choice<'f, 'c> = (&'f Finding<'c>, Option<&'f Slip>);

impl Example {
    /// An entrant's worst games. First comes the costliest example of each of its `weaknesses`, in
    /// their order. Other games fill any places that are left.
    pub fn worst(
        results: &Results,
        findings: &[&Finding<'_>],
        weaknesses: &[Weakness],
        saver: &Saver<'_>,
    ) -> Vec<Self> {
        let contest = results.tournament().contest();
        let example = |(finding, slip): Choice<'_, '_>| {
            let played = finding.case.played;
            let (fault, step) = match slip {
                Some(slip) => (words::weakness(slip.weakness), slip.step),
                None => (words::cause(finding.cause), played.game.moves.len() - 1),
            };
            Self {
                title: format!("{fault}: {}", results.game_name(played)),
                walkthrough: Walkthrough::of(contest, played, &finding.slips, step),
                question: slip.and_then(|_| contest.question_before(&played.game, step)),
                saved: saver.save(played),
            }
        };
        choose(findings, weaknesses).into_iter().map(example).collect()
    }

    /// A game that was forfeited. It has no end, so Parlor's review cannot open it.
    pub fn of_forfeit(results: &Results, played: &SeatedGame) -> Self {
        let contest = results.tournament().contest();
        let end = played.game.moves.len();
        Self {
            title: format!("The position in {}", results.game_name(played)),
            walkthrough: Walkthrough::of(contest, played, &[], end),
            question: contest.question_before(&played.game, end),
            saved: None,
        }
    }
}

fn choose<'f, 'c>(findings: &[&'f Finding<'c>], weaknesses: &[Weakness]) -> Vec<Choice<'f, 'c>> {
    let mut slips: Vec<(&Finding<'_>, &Slip)> = Vec::new();
    for &finding in findings {
        slips.extend(finding.slips.iter().map(|slip| (finding, slip)));
    }
    slips.sort_by(|(_, one), (_, other)| other.cost.total_cmp(&one.cost));

    let costliest = |&weakness: &Weakness| slips.iter().find(|(_, slip)| slip.weakness == weakness);
    let with_slip = weaknesses.iter().filter_map(costliest).chain(&slips);
    let with_slip = with_slip.map(|&(finding, slip)| (finding, Some(slip)));
    let others = findings.iter().filter(|finding| finding.cause != Cause::EvenDraw);

    let mut chosen: Vec<Choice<'_, '_>> = Vec::new();
    for (finding, slip) in with_slip.chain(others.map(|&finding| (finding, None))) {
        let is_new = chosen.iter().all(|&(other, _)| !std::ptr::eq(other, finding));
        if is_new && chosen.len() < MOST_EXAMPLES {
            chosen.push((finding, slip));
        }
    }
    chosen
}
