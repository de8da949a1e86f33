//! The coach's steps, as pages with marks.

use parlor_core::{Pos, phrase};
use parlor_mines::coach::{Page, Step, Technique};

use crate::Mark;
use crate::games::HintStep;

/// What a player calls `technique`.
pub fn title(technique: Technique) -> String {
    match technique {
        Technique::OneOne | Technique::OneTwo | Technique::OneTwoOne | Technique::OneTwoTwoOne => {
            format!("{technique} pattern")
        }
        _ => technique.to_string().replace('-', " "),
    }
}

/// The pages of `steps`. The last points at `goal`.
pub fn pages(steps: &[Step], goal: Option<Pos>) -> Vec<HintStep> {
    let mut pages = Vec::new();
    for (number, step) in (1..).zip(steps) {
        let title = title(step.technique());
        let mut heading = Some(match steps.len() {
            1 => phrase![title, ":"].capitalized(),
            count => phrase!["Step ", number, " of ", count, ", ", title, ":"],
        });
        pages.extend(step.pages().iter().map(|page| HintStep {
            message: heading.take().into_iter().chain([page.words().clone()]).collect(),
            marks: marks(page),
        }));
    }
    if let Some(last) = pages.last_mut() {
        last.marks.extend(goal.map(|goal| (goal, Mark::Hint)));
    }
    pages
}

fn marks(page: &Page) -> Vec<(Pos, Mark)> {
    let clues = page.clues().iter().map(|&at| (at, Mark::Clue));
    let either = |mine, safe| move |(at, is_mine)| (at, if is_mine { mine } else { safe });
    let certain = page.certain().map(either(Mark::Mine, Mark::Safe));
    clues.chain(certain).chain(page.supposed().map(either(Mark::IfMine, Mark::IfSafe))).collect()
}
