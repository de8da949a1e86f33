//! Explains why the bot's guess is the best one. The `bot` module defines the terms used here.

use parlor_core::percent::{percent, percents};
use parlor_core::{Budget, Exhausted, Phrase, Pos, phrase};

use super::words::{self, list};
use crate::bot::{Assessment, Outlook};
use crate::{Advice, Bot, Position, SolveError};

/// A difference between two chances gets a sentence only if it is larger than this.
const NOTABLE_DIFFERENCE: f64 = 0.005;

/// The best guess, and the bot's reason for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Guess {
    cell: Pos,
    risk: f64,
    reason: Reason,
    sentences: Vec<Phrase>,
}

/// What makes a [`Guess`] the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// The cell is in a 50/50 or a closed-off group of cells that no other click can help with, so
    /// waiting gains nothing.
    Unavoidable,
    /// The cell has the best exact chance of winning.
    Endgame,
    /// No cell that can teach anything has less risk.
    Safest,
    /// There is a safer cell, but this one does better over the moves that follow.
    Progress,
}

impl Guess {
    /// Where to click.
    pub fn cell(&self) -> Pos {
        self.cell
    }

    /// The chance that the cell is a mine.
    pub fn risk(&self) -> f64 {
        self.risk
    }

    /// Why the cell is the best guess.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// The reason in words, with its figures.
    pub fn sentences(&self) -> &[Phrase] {
        &self.sentences
    }

    /// The [`sentences`](Self::sentences) joined by spaces, with cells named as `(row,col)`.
    pub fn text(&self) -> String {
        words::text(&self.sentences)
    }
}

/// The guess that [`Bot::deep`] would make, or `None` if a cell is safe or only mines are covered.
///
/// ```
/// use parlor_core::Budget;
/// use parlor_mines::coach::{Reason, explain_guess};
/// use parlor_mines::formats::read_position;
///
/// let guess = explain_guess(&read_position("OO\n11", Some(1))?, &mut Budget::new())?.unwrap();
/// assert_eq!((guess.risk(), guess.reason()), (0.5, Reason::Unavoidable));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// No layout fits the position, or the budget ran out.
pub fn explain_guess(
    position: &Position,
    budget: &mut Budget,
) -> Result<Option<Guess>, SolveError> {
    let mut bot = Bot::deep();
    let Some(mut assessment) = bot.assess(position, budget)? else { return Ok(None) };
    let Advice { cell, risk, .. } = assessment.advice;
    if risk == 0.0 {
        return Ok(None);
    }
    let Justification { reason, mut sentences } = justify(&mut assessment, budget)?;
    sentences
        .insert(0, phrase!["The best guess is ", cell, ", with a risk of ", percent(risk), "."]);
    Ok(Some(Guess { cell, risk, reason, sentences }))
}

/// Why a guess is the best one, as a reason and in words.
pub(super) struct Justification {
    reason: Reason,
    pub sentences: Vec<Phrase>,
}

/// Justifies the advice of `assessment`, which must be a guess. The reasons are tried from the most
/// conclusive.
pub(super) fn justify(
    assessment: &mut Assessment,
    budget: &mut Budget,
) -> Result<Justification, Exhausted> {
    let Advice { cell, win_chance, .. } = assessment.advice;
    let safer_cells = assessment.safer_than(cell);
    let safest = safer_cells.first().copied();

    if let Some(sentence) = describe_fifty_fifty(assessment, cell, budget)? {
        let mut sentences = vec![sentence];
        if let Some(chance) = win_chance {
            sentences.push(phrase!["Your chance of winning is ", percent(chance), "."]);
        }
        return Ok(Justification { reason: Reason::Unavoidable, sentences });
    }
    if let Some(chance) = win_chance {
        let sentences = vec![describe_endgame(assessment, chance, safest, budget)?];
        return Ok(Justification { reason: Reason::Endgame, sentences });
    }
    if let Some(pocket) = assessment.pocket_chances(cell, budget)? {
        let chance = percent(pocket.from_cell);
        let sentences = vec![
            phrase![
                "It lies in a pocket that no click outside can help with, so waiting gains nothing."
            ],
            phrase!["Starting here clears the pocket most often: ", chance, " of the time."],
        ];
        return Ok(Justification { reason: Reason::Unavoidable, sentences });
    }
    // A dead cell has no outlook, so the first outlook belongs to the safest live cell.
    for other in safer_cells {
        if let Some(rival) = assessment.outlook(other, budget)? {
            return justify_against(assessment, rival, budget);
        }
    }
    justify_as_safest(assessment, safest, budget)
}

/// Justifies the advice when no live cell is safer. `safer_dead_cell` is a dead cell with less
/// risk, if there is one.
fn justify_as_safest(
    assessment: &mut Assessment,
    safer_dead_cell: Option<Pos>,
    budget: &mut Budget,
) -> Result<Justification, Exhausted> {
    let mut sentences = vec![match safer_dead_cell {
        None => phrase!["No cell is safer."],
        Some(dead) => {
            phrase![dead, " is safer, but can show only one number, so it would teach nothing."]
        }
    }];
    if let Some(outlook) = assessment.outlook(assessment.advice.cell, budget)?
        && outlook.progress > 0.0
    {
        let frequency = how_often(outlook.progress);
        sentences.push(phrase!["If it is safe, it shows another safe cell ", frequency, "."]);
    }
    Ok(Justification { reason: Reason::Safest, sentences })
}

/// Justifies the advice when the live cell `rival` has less risk.
fn justify_against(
    assessment: &mut Assessment,
    rival: Outlook,
    budget: &mut Budget,
) -> Result<Justification, Exhausted> {
    let cell = assessment.advice.cell;
    let partners = assessment.partners(cell, budget)?;
    if let Some(outlook) = assessment.outlook(cell, budget)?
        && partners.is_empty()
    {
        let [risk, rival_risk] = percents([outlook.risk, rival.risk]);
        let mut sentences =
            vec![phrase![rival.cell, " is safer, at ", rival_risk, " against ", risk, "."]];
        sentences.extend(compare_outlooks(outlook, rival));
        return Ok(Justification { reason: Reason::Progress, sentences });
    }
    // The cell has partners, or else it is dead. The bot picks a dead cell over a safer live one
    // only to get a 50/50 over with.
    let mut sentence = phrase!["If it is a mine at all, it is in a 50/50"];
    if !partners.is_empty() {
        sentence = phrase![sentence, " with ", list(&partners, "and")];
    }
    let sentences = vec![phrase![sentence, " that no click can decide. Waiting gains nothing."]];
    Ok(Justification { reason: Reason::Unavoidable, sentences })
}

/// A sentence that says that `cell` is in a 50/50, or `None` if the cell is not certainly in one.
pub(super) fn describe_fifty_fifty(
    assessment: &mut Assessment,
    cell: Pos,
    budget: &mut Budget,
) -> Result<Option<Phrase>, Exhausted> {
    let partners = assessment.certain_partners(cell, budget)?;
    if partners.is_empty() {
        return Ok(None);
    }
    Ok(Some(phrase![
        "It is in a 50/50 with ",
        list(&partners, "and"),
        " that no click can ever decide, so guessing at once costs nothing."
    ]))
}

/// Gives the advice's exact `win_chance`, and compares it with the chance of the `safest` cell.
/// `safest` is `None` if no cell is safer than the advice.
fn describe_endgame(
    assessment: &mut Assessment,
    win_chance: f64,
    safest: Option<Pos>,
    budget: &mut Budget,
) -> Result<Phrase, Exhausted> {
    let wins = |chance| phrase!["With perfect play it wins ", chance, " of games"];
    let Some(safest) = safest else {
        return Ok(phrase![wins(percent(win_chance)), ". No cell wins more, and none is safer."]);
    };
    let rival_risk = percent(assessment.risk(safest));
    let rival = phrase!["the safest cell, ", safest, ", whose risk is ", rival_risk];
    Ok(match assessment.win_chance(&[safest], budget)? {
        Some(rival_chance) if rival_chance < win_chance => {
            let [win_chance, rival_chance] = percents([win_chance, rival_chance]);
            phrase![wins(win_chance), ", against ", rival_chance, " for ", rival, "."]
        }
        Some(_) => phrase![wins(percent(win_chance)), ", as does ", rival, "."],
        None => phrase![wins(percent(win_chance)), ", and no cell wins more."],
    })
}

/// Sentences that say in what ways the guess `best` is better than the guess `other`.
pub(super) fn compare_outlooks(best: Outlook, other: Outlook) -> Vec<Phrase> {
    let mut sentences = Vec::new();
    if best.progress > other.progress + NOTABLE_DIFFERENCE {
        let [more, less] = percents([best.progress, other.progress]);
        let figures = phrase![more, " against ", less];
        sentences.push(phrase![best.cell, " is likelier to show a safe cell: ", figures, "."]);
    }
    if best.credit > other.credit + NOTABLE_DIFFERENCE {
        let true_risk = phrase!["a true risk of ", percent(best.risk - best.credit)];
        sentences.push(phrase![best.cell, " heads off a 50/50, which leaves ", true_risk, "."]);
    }

    let [best_score, other_score] = percents([best.score, other.score]);
    if best.score > other.score && best_score != other_score {
        let survival = phrase![best.cell, " survives ", best_score, " of the time"];
        let other_survival = phrase![other.cell, " ", other_score];
        sentences.push(phrase!["Over two moves, ", survival, ", and ", other_survival, "."]);
    } else {
        let figures = phrase![best_score, " and ", other_score, " survive"];
        sentences.push(phrase!["Over two moves there is little between them: ", figures, "."]);
    }

    // The network is mentioned only where it overruled the scores.
    if let Some(best_rating) = best.network_rating
        && let Some(other_rating) = other.network_rating
        && best_rating > other_rating
        && best.score <= other.score
    {
        sentences.push(phrase![
            "What tips it is the play after those: a network that learned from many games expects ",
            best.cell,
            " to win more often."
        ]);
    }
    sentences
}

fn how_often(chance: f64) -> Phrase {
    if chance == 1.0 { phrase!["for certain"] } else { phrase![percent(chance), " of the time"] }
}
