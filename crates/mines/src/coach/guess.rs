//! Why the bot's guess is the best one.

use parlor_core::percent::{percent, percents};
use parlor_core::{Budget, Exhausted, Phrase, Pos, phrase};

use super::words::{self, list};
use crate::bot::{Assessment, Outlook};
use crate::{Bot, Position, SolveError};

/// A difference in chances that is worth a sentence.
const NOTABLE: f64 = 0.005;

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
    /// No later click can tell it from its partners, so waiting gains nothing.
    Unavoidable,
    /// It has the best exact chance of winning.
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

    /// The chance that it is a mine.
    pub fn risk(&self) -> f64 {
        self.risk
    }

    /// Why there.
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
    let assessment =
        bot.assess(position, budget)?.filter(|assessment| assessment.advice.risk > 0.0);
    let Some(mut assessment) = assessment else { return Ok(None) };
    let (cell, risk) = (assessment.advice.cell, assessment.advice.risk);
    let (reason, why) = justify(&mut assessment, budget)?;
    let choice = phrase!["The best guess is ", cell, ", with a risk of ", percent(risk), "."];
    Ok(Some(Guess { cell, risk, reason, sentences: [vec![choice], why].concat() }))
}

/// Why the assessment's advice, which is a guess, is the best.
pub(super) fn justify(
    assessment: &mut Assessment,
    budget: &mut Budget,
) -> Result<(Reason, Vec<Phrase>), Exhausted> {
    let cell = assessment.advice.cell;
    let safer = assessment.safer_than(cell);
    if let Some(sealed) = fifty_fifty(assessment, cell, budget)? {
        let chance = assessment.advice.win_chance.map(percent);
        let outlook = chance.map(|chance| phrase!["Your chance of winning is ", chance, "."]);
        return Ok((Reason::Unavoidable, [sealed].into_iter().chain(outlook).collect()));
    }
    if let Some(chance) = assessment.advice.win_chance {
        return Ok((Reason::Endgame, vec![endgame(assessment, chance, safer.first(), budget)?]));
    }
    if let Some(pocket) = assessment.pocket_chances(cell, budget)? {
        let why = phrase![
            "It lies in a pocket that no click outside can help with, so waiting gains nothing."
        ];
        let odds = phrase![
            "Starting here clears the pocket most often: ",
            percent(pocket.from_cell),
            " of the time."
        ];
        return Ok((Reason::Unavoidable, vec![why, odds]));
    }
    let mut outlooks = safer.iter().map(|&other| assessment.outlook(other, budget));
    let Some(rival) = outlooks.find_map(Result::transpose).transpose()? else {
        let why = match safer.first() {
            None => phrase!["No cell is safer."],
            Some(&dead) => {
                phrase![dead, " is safer, but can show only one number, so it would teach nothing."]
            }
        };
        let shows = |own: Outlook| {
            phrase!["If it is safe, it shows another safe cell ", often(own.progress), "."]
        };
        let progress =
            assessment.outlook(cell, budget)?.filter(|own| own.progress > 0.0).map(shows);
        return Ok((Reason::Safest, [why].into_iter().chain(progress).collect()));
    };
    let partners = assessment.partners(cell, budget)?;
    match assessment.outlook(cell, budget)? {
        Some(own) if partners.is_empty() => {
            let [riskier, safer] = percents([own.risk, rival.risk]);
            let but = phrase![rival.cell, " is safer, at ", safer, " against ", riskier, "."];
            Ok((Reason::Progress, [vec![but], compare(own, rival)].concat()))
        }
        _ => {
            let with = if partners.is_empty() {
                phrase![]
            } else {
                phrase![" with ", list(&partners, "and")]
            };
            let why = phrase![
                "If it is a mine at all, it is in a 50/50",
                with,
                " that no click can decide. Waiting gains nothing."
            ];
            Ok((Reason::Unavoidable, vec![why]))
        }
    }
}

/// What there is to say if `cell` is part of a 50/50 that nothing can decide.
pub(super) fn fifty_fifty(
    assessment: &mut Assessment,
    cell: Pos,
    budget: &mut Budget,
) -> Result<Option<Phrase>, Exhausted> {
    let partners = assessment.certain_partners(cell, budget)?;
    let with = list(&partners, "and");
    let why = phrase![
        "It is in a 50/50 with ",
        with,
        " that no click can ever decide, so guessing at once costs nothing."
    ];
    Ok((!partners.is_empty()).then_some(why))
}

fn endgame(
    assessment: &mut Assessment,
    chance: f64,
    safest: Option<&Pos>,
    budget: &mut Budget,
) -> Result<Phrase, Exhausted> {
    let wins = |chance| phrase!["With perfect play it wins ", chance, " of games"];
    let Some(&safest) = safest else {
        return Ok(phrase![wins(percent(chance)), ". No cell wins more, and none is safer."]);
    };
    let rival =
        phrase!["the safest cell, ", safest, ", whose risk is ", percent(assessment.risk(safest))];
    Ok(match assessment.win_chance(&[safest], budget)? {
        Some(other) if other < chance => {
            let [chance, other] = percents([chance, other]);
            phrase![wins(chance), ", against ", other, " for ", rival, "."]
        }
        Some(_) => phrase![wins(percent(chance)), ", as does ", rival, "."],
        None => phrase![wins(percent(chance)), ", and no cell wins more."],
    })
}

/// What `best` has over `other`, one move ahead.
pub(super) fn compare(best: Outlook, other: Outlook) -> Vec<Phrase> {
    let mut sentences = Vec::new();
    if best.progress > other.progress + NOTABLE {
        let [more, less] = percents([best.progress, other.progress]);
        sentences.push(phrase![
            best.cell,
            " is likelier to show a safe cell: ",
            more,
            " against ",
            less,
            "."
        ]);
    }
    if best.credit > other.credit + NOTABLE {
        sentences.push(phrase![
            best.cell,
            " heads off a 50/50, which leaves a true risk of ",
            percent(best.risk - best.credit),
            "."
        ]);
    }
    let [more, less] = percents([best.score, other.score]);
    sentences.push(match best.score > other.score && more != less {
        true => phrase![
            "Over two moves, ",
            best.cell,
            " survives ",
            more,
            " of the time, and ",
            other.cell,
            " ",
            less,
            "."
        ],
        false => phrase![
            "Over two moves there is little between them: ",
            more,
            " and ",
            less,
            " survive."
        ],
    });
    if let Some((own, rival)) = best.network_rating.zip(other.network_rating)
        && own > rival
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

fn often(chance: f64) -> Phrase {
    if chance == 1.0 { phrase!["for certain"] } else { phrase![percent(chance), " of the time"] }
}
