//! Answers the player's question about one cell.

use parlor_core::percent::{percent, percents};
use parlor_core::{Budget, Exhausted, Phrase, Pos, phrase};

use super::{Step, guess, hint, words};
use crate::bot::Assessment;
use crate::{Analysis, Bot, Position, SolveError, Solver};

/// A cell's risk, with the proof if the cell is certain, and otherwise with a comparison to the
/// best move.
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

    /// The first sentence gives the risk, and the others compare the cell with the best move. If
    /// another cell is safe, the sentences do not give away which one.
    pub fn sentences(&self) -> &[Phrase] {
        &self.sentences
    }

    /// Why the cell is safe, or why it is a mine. The list is empty if the cell is not certain.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The sentences and the steps, with cells named as `(row,col)`.
    pub fn text(&self) -> String {
        let pages = self.steps.iter().flat_map(Step::pages).map(|page| page.words());
        words::text(self.sentences.iter().chain(pages))
    }
}

/// The answer for `cell`, or `None` if the cell is uncovered or off the board.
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
    let mut solver = Solver::new();
    let mut bot = Bot::deep();
    let analysis = solver.analyze(position, budget)?;
    let Some(&Some(risk)) = analysis.probabilities().get(cell) else { return Ok(None) };
    let assessment = if is_certain(risk) { None } else { bot.assess(position, budget)? };
    answer(position, analysis, assessment, cell, budget).map(Some)
}

/// The answer for the covered `cell`. Without an `assessment`, the cell is not compared with the
/// best move.
pub(super) fn answer(
    position: &Position,
    analysis: &Analysis,
    assessment: Option<Assessment>,
    cell: Pos,
    budget: &mut Budget,
) -> Result<Answer, SolveError> {
    let risk = analysis.probabilities()[cell].unwrap_or_default();
    if is_certain(risk) {
        let sentences = vec![phrase![cell, if risk == 0.0 { " is safe." } else { " is a mine." }]];
        let steps = hint::steps_to(position, analysis, cell, budget)?;
        return Ok(Answer { risk, sentences, steps });
    }
    let mut sentences = vec![phrase![cell, " has a risk of ", percent(risk), "."]];
    if let Some(mut assessment) = assessment {
        sentences.extend(compare_with_best_move(&mut assessment, cell, budget)?);
    }
    Ok(Answer { risk, sentences, steps: Vec::new() })
}

fn is_certain(risk: f64) -> bool {
    risk == 0.0 || risk == 1.0
}

/// Sentences that compare guessing `cell` with the move that the bot advises.
fn compare_with_best_move(
    assessment: &mut Assessment,
    cell: Pos,
    budget: &mut Budget,
) -> Result<Vec<Phrase>, Exhausted> {
    let best = assessment.advice;
    if cell == best.cell {
        let mut sentences = vec![phrase!["It is the best guess."]];
        sentences.extend(guess::justify(assessment, budget)?.sentences);
        return Ok(sentences);
    }
    if let Some(sentence) = guess::describe_fifty_fifty(assessment, cell, budget)? {
        return Ok(vec![sentence]);
    }

    let mut sentences = vec![if best.risk == 0.0 {
        phrase!["Another cell is certainly safe."]
    } else {
        phrase!["The coach would guess ", best.cell, ", with a risk of ", percent(best.risk), "."]
    }];
    if let Some(best_chance) = best.win_chance
        && let Some(chance) = assessment.win_chance(&[cell], budget)?
    {
        sentences.push(compare_win_chances(cell, chance, best_chance));
    } else if best.risk > 0.0 {
        sentences.extend(why_best_guess_is_better(assessment, cell, budget)?);
    }
    Ok(sentences)
}

/// Compares the exact `chance` of winning from `cell` with the `best_chance` of any move.
fn compare_win_chances(cell: Pos, chance: f64, best_chance: f64) -> Phrase {
    let [cell_wins, best_wins] = percents([chance, best_chance]);
    if chance < best_chance {
        let worse = phrase![cell, " only ", cell_wins];
        phrase!["With perfect play, that wins ", best_wins, " of games, and ", worse, "."]
    } else {
        let either = phrase!["either wins ", best_wins, " of games"];
        phrase!["But ", cell, " is as good: with perfect play, ", either, "."]
    }
}

/// Says why the bot's guess is better than guessing `cell`, where there are no exact chances to
/// give.
fn why_best_guess_is_better(
    assessment: &mut Assessment,
    cell: Pos,
    budget: &mut Budget,
) -> Result<Vec<Phrase>, Exhausted> {
    let best = assessment.outlook(assessment.advice.cell, budget)?;
    let Some(asked) = assessment.outlook(cell, budget)? else {
        return Ok(vec![phrase![cell, " can show only one number, so it teaches nothing."]]);
    };
    match best {
        Some(best) if best.score >= asked.score => Ok(guess::compare_outlooks(best, asked)),
        // The scores do not favour the bot's guess, so give the bot's own reason for it.
        _ => Ok(guess::justify(assessment, budget)?.sentences),
    }
}
