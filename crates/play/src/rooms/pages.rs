//! An explanation, and the page of it that is on show.

use anyhow::Result;
use parlor_core::Budget;
use parlor_mines::Position;
use parlor_mines::coach::{explain, explain_guess};

use super::{Act, Panel};
use crate::Mark;
use crate::games::HintStep;
use crate::games::mines::lesson;

#[derive(Default)]
pub struct Pages {
    pub steps: Vec<HintStep>,
    pub shown: usize,
}

impl Pages {
    pub fn new(steps: Vec<HintStep>) -> Self {
        Self { steps, shown: 0 }
    }

    pub fn turn(&mut self, act: &Act) {
        match act {
            Act::Press('i') if self.shown + 1 < self.steps.len() => self.shown += 1,
            Act::Press('I') => self.shown = self.shown.saturating_sub(1),
            _ => {}
        }
    }

    pub fn add_to(&self, panel: &mut Panel) {
        let Some(step) = self.steps.get(self.shown) else { return };
        panel.message.extend(step.message.iter().cloned());
        panel.page = (self.steps.len() > 1).then_some((self.shown + 1, self.steps.len()));
        panel.board.iter_mut().for_each(|board| board.marks.extend(&step.marks));
    }
}

/// The proof of the easiest safe cell, or else the best guess and why.
pub fn best_move(position: &Position, budget: &mut Budget) -> Result<Vec<HintStep>> {
    if let Some(proof) = explain(position, None, budget)? {
        return Ok(lesson::pages(proof.steps(), Some(proof.cell())));
    }
    Ok(vec![match explain_guess(position, budget)? {
        Some(guess) => HintStep {
            message: [&["No cell is certainly safe.".into()], guess.sentences()].concat(),
            marks: vec![(guess.cell(), Mark::Hint)],
        },
        None => HintStep::new("Every covered cell is a mine.", []),
    }])
}
