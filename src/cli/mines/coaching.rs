//! What the coach adds to an analysis: a hint or a guess, and the answer for one cell.

use anyhow::{Context, Result};
use parlor_core::Pos;
use parlor_mines::coach::{
    Answer, Guess, Proof, Reason, Step, Technique, ask, explain, explain_guess,
};
use parlor_mines::{Position, SolveError};
use serde::Serialize;

use super::findings::for_bot;
use crate::cli::exit::bad_argument;
use crate::cli::shared::TimeLimit;
use crate::io::warn;

/// The hint and the guess are `None` if their search gave up, and hold `None` if there is none.
pub struct Coaching {
    hint: Option<Option<Proof>>,
    guess: Option<Option<Guess>>,
    asked: Option<(Pos, Answer)>,
}

#[derive(Serialize)]
pub struct CoachingJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<Option<HintJson<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guess: Option<Option<GuessJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    asked: Option<AnswerJson<'a>>,
}

#[derive(Serialize)]
struct HintJson<'a> {
    cell: Pos,
    clues: &'a [Pos],
    uses_mine_count: bool,
    text: &'a str,
    technique: Technique,
    steps: Vec<StepJson<'a>>,
}

#[derive(Serialize)]
struct StepJson<'a> {
    technique: Technique,
    clues: &'a [Pos],
    mines: &'a [Pos],
    safe: &'a [Pos],
    text: String,
}

#[derive(Serialize)]
struct GuessJson {
    cell: Pos,
    risk: f64,
    reason: Reason,
    text: String,
}

#[derive(Serialize)]
struct AnswerJson<'a> {
    cell: Pos,
    risk: f64,
    text: String,
    steps: Vec<StepJson<'a>>,
}

impl Coaching {
    pub fn of(position: &Position, cell: Option<Pos>, limit: TimeLimit) -> Result<Self> {
        let answer = |cell| -> Result<_> {
            let answer = ask(position, cell, &mut for_bot(limit.budget())).context("--cell")?;
            Ok((
                cell,
                answer
                    .ok_or_else(|| bad_argument(format!("--cell: {cell} is not a covered cell")))?,
            ))
        };
        let asked = cell.map(answer).transpose()?;
        let hint = optional("hint", explain(position, None, &mut limit.budget()));
        let guess = match hint {
            Some(Some(_)) => Some(None),
            _ => optional(
                "reason for the guess",
                explain_guess(position, &mut for_bot(limit.budget())),
            ),
        };
        Ok(Self { hint, guess, asked })
    }

    pub fn json(&self) -> CoachingJson<'_> {
        let guess = |guess: &Guess| GuessJson {
            cell: guess.cell(),
            risk: guess.risk(),
            reason: guess.reason(),
            text: guess.text(),
        };
        CoachingJson {
            hint: self.hint.as_ref().map(|proof| proof.as_ref().map(HintJson::new)),
            guess: self.guess.as_ref().map(|it| it.as_ref().map(guess)),
            asked: self.asked.as_ref().map(|(cell, answer)| AnswerJson {
                cell: *cell,
                risk: answer.risk(),
                text: answer.text(),
                steps: answer.steps().iter().map(StepJson::new).collect(),
            }),
        }
    }

    /// A paragraph for each step of the hint, for the guess and for the answer.
    pub fn paragraphs(&self) -> Vec<String> {
        let steps = self.hint.iter().flatten().flat_map(Proof::steps);
        let label = |index| if index == 0 { "Hint" } else { "Then" };
        let steps = steps.enumerate().map(|(index, step)| {
            format!("{}: {} [{}]", label(index), step.text(), step.technique())
        });
        let guess = self.guess.iter().flatten().map(|guess| format!("Guess: {}", guess.text()));
        steps
            .chain(guess)
            .chain(self.asked.iter().map(|(_, answer)| format!("Asked: {}", answer.text())))
            .collect()
    }
}

impl<'a> HintJson<'a> {
    fn new(proof: &'a Proof) -> Self {
        Self {
            cell: proof.cell(),
            clues: proof.clues(),
            uses_mine_count: proof.uses_mine_count(),
            text: proof.text(),
            technique: proof.technique(),
            steps: proof.steps().iter().map(StepJson::new).collect(),
        }
    }
}

impl<'a> StepJson<'a> {
    fn new(step: &'a Step) -> Self {
        Self {
            technique: step.technique(),
            clues: step.clues(),
            mines: step.mines(),
            safe: step.safe(),
            text: step.text(),
        }
    }
}

/// Looking for a reason never turns an answer into an error.
fn optional<T>(what: &str, found: Result<T, SolveError>) -> Option<T> {
    let found = found.with_context(|| format!("there is no {what}"));
    found.inspect_err(|error| warn(format!("{error:#}"))).ok()
}
