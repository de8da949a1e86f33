//! What the coach says of a cell that the player asks about.

use parlor_core::percent::{percent, percents};
use parlor_core::{Budget, Exhausted, Phrase, Pos, phrase};

use super::{Step, guess, hint, words};
use crate::bot::Assessment;
use crate::{Analysis, Bot, Position, SolveError, Solver};

/// A cell's risk, and why it is certain or how it compares with the best move.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    risk: f64,
    sentences: Vec<Phrase>,
    steps: Vec<Step>,
}

impl Answer {
    /// The chance that the cell is a mine.
    pub fn risk(&self) -> f64 {
        self.risk
    }

    /// The first gives the risk, and the rest compare. They name no safe cell but this one.
    pub fn sentences(&self) -> &[Phrase] {
        &self.sentences
    }

    /// Why the cell is safe or a mine, if it is certain.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The sentences and the steps, with cells named as `(row,col)`.
    pub fn text(&self) -> String {
        let pages = self.steps.iter().flat_map(Step::pages).map(|page| page.words());
        words::text(self.sentences.iter().chain(pages))
    }
}

/// The answer for `cell`, or `None` if it is uncovered or off the board.
///
/// ```
/// use parlor_core::{Budget, Pos};
/// use parlor_mines::coach::ask;
/// use parlor_mines::formats::read_position;
///
/// let position = read_position("OOO\n121", Some(2))?;
/// let answer = ask(&position, Pos::new(0, 0), &mut Budget::new())?.unwrap();
/// assert!(answer.risk() == 1.0 && answer.steps()[0].mines().contains(&Pos::new(0, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// No layout fits the position, or the budget ran out.
pub fn ask(
    position: &Position,
    cell: Pos,
    budget: &mut Budget,
) -> Result<Option<Answer>, SolveError> {
    let (mut solver, mut bot) = (Solver::new(), Bot::deep());
    let analysis = solver.analyze(position, budget)?;
    let assessment = match analysis.probabilities().get(cell) {
        Some(Some(0.0 | 1.0)) => None,
        Some(Some(_)) => bot.assess(position, budget)?,
        _ => return Ok(None),
    };
    answer(position, analysis, assessment, cell, budget).map(Some)
}

/// The answer for the covered `cell`. Without a assessment, it is not compared.
pub(super) fn answer(
    position: &Position,
    analysis: &Analysis,
    assessment: Option<Assessment>,
    cell: Pos,
    budget: &mut Budget,
) -> Result<Answer, SolveError> {
    let risk = analysis.probabilities()[cell].unwrap_or_default();
    if risk == 0.0 || risk == 1.0 {
        let sentences = vec![phrase![cell, if risk == 0.0 { " is safe." } else { " is a mine." }]];
        return Ok(Answer {
            risk,
            sentences,
            steps: hint::steps_to(position, analysis, cell, budget)?,
        });
    }
    let mut sentences = vec![phrase![cell, " has a risk of ", percent(risk), "."]];
    if let Some(mut assessment) = assessment {
        sentences.extend(compare(&mut assessment, cell, budget)?);
    }
    Ok(Answer { risk, sentences, steps: Vec::new() })
}

fn compare(
    assessment: &mut Assessment,
    cell: Pos,
    budget: &mut Budget,
) -> Result<Vec<Phrase>, Exhausted> {
    let best = assessment.advice;
    if cell == best.cell {
        return Ok([vec![phrase!["It is the best guess."]], guess::justify(assessment, budget)?.1]
            .concat());
    }
    if let Some(sealed) = guess::fifty_fifty(assessment, cell, budget)? {
        return Ok(vec![sealed]);
    }
    let other = match best.risk {
        0.0 => phrase!["Another cell is certainly safe."],
        risk => {
            phrase!["The coach would guess ", best.cell, ", with a risk of ", percent(risk), "."]
        }
    };
    if let Some((own, most)) = assessment.win_chance(&[cell], budget)?.zip(best.win_chance) {
        let [fewer, more] = percents([own, most]);
        let wins = match own < most {
            true => phrase![
                "With perfect play, that wins ",
                more,
                " of games, and ",
                cell,
                " only ",
                fewer,
                "."
            ],
            false => phrase![
                "But ",
                cell,
                " is as good: with perfect play, either wins ",
                more,
                " of games."
            ],
        };
        return Ok(vec![other, wins]);
    }
    if best.risk == 0.0 {
        return Ok(vec![other]);
    }
    let why = match (assessment.outlook(best.cell, budget)?, assessment.outlook(cell, budget)?) {
        (_, None) => vec![phrase![cell, " can show only one number, so it teaches nothing."]],
        (Some(best), Some(own)) if best.score >= own.score => guess::compare(best, own),
        _ => guess::justify(assessment, budget)?.1,
    };
    Ok([vec![other], why].concat())
}
