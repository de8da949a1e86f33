//! The sentences of a review.

use parlor_core::{Phrase, phrase};
use parlor_mines::coach::{JudgedMove, Review, Verdict};
use parlor_mines::{Board, Cell, Click, Status};

use crate::Millis;
use crate::log::Assist;
use crate::wording::{counted, percent, whole_percent};

/// A guess that is riskier than the coach's by more than this is not put down to luck alone.
const FAR_RISKIER: f64 = 0.1;

pub const MINES_MOVED: &str = "Mines moved during play, so risks and luck do not apply.";

pub fn assisted(assist: Assist) -> String {
    format!("The game was assisted ({assist}).")
}

pub fn taken_back(moves: usize) -> String {
    format!(
        "This leaves out {} taken back, so the player may have known more than the board shows.",
        counted(moves, "move")
    )
}

pub fn seconds(millis: Millis) -> String {
    format!("{:.1} s", millis as f64 / 1000.0)
}

pub fn result(status: Status) -> &'static str {
    match status {
        Status::Won => "won",
        Status::Lost => "lost",
        Status::Playing => "unfinished",
    }
}

fn fatal(review: &Review) -> Option<&JudgedMove> {
    review.moves().last().filter(|_| review.end().status() == Status::Lost)
}

pub fn bare_outcome(status: Status) -> &'static str {
    match status {
        Status::Won => "The board was cleared.",
        Status::Lost => "The game was lost.",
        Status::Playing => "The game was left unfinished.",
    }
}

/// How the game ended, and whose fault that was.
pub fn outcome(review: &Review) -> String {
    let Some(last) = fatal(review) else { return bare_outcome(review.end().status()).to_owned() };
    let risk = risk_of_whole_move(last);
    let best = last.better().map_or(1.0, |better| better.risk());
    match (last.verdict(), last.is_mistake(), last.cost()) {
        (Verdict::Blunder, ..) => {
            "The loss was a mistake: the last move uncovered a cell that had to be a mine.".into()
        }
        (Verdict::NeedlessGuess, true, _) => {
            "The loss was a mistake: the last move was a guess, when a safe cell was there.".into()
        }
        (Verdict::NeedlessGuess, false, _) => {
            "The loss was bad luck: a safe cell was there, but guessing first cost nothing.".into()
        }
        (Verdict::ForcedGuess, true, Some(cost)) => format!(
            "The loss was partly a mistake. No cell was safe, but the last guess threw away {}.",
            points(cost)
        ),
        (Verdict::ForcedGuess, _, None) if last.risk() > best + FAR_RISKIER => format!(
            "The loss was partly bad luck. No cell was safe, but the last guess had a risk of \
             {risk}, and the coach's had {}.",
            percent(best)
        ),
        (Verdict::ForcedGuess, _, None) if last.unsure_cells() > 1 => format!(
            "No cell was safe, but the last chord took {} guesses at once, with a risk of {risk}.",
            last.unsure_cells()
        ),
        (Verdict::ForcedGuess, ..) => {
            format!(
                "The loss was bad luck: no cell was safe, and the last guess had a risk of {risk}."
            )
        }
        _ => "The loss was bad luck: the first click hit a mine.".into(),
    }
}

/// A chord is at least as risky as the riskiest of its cells.
fn risk_of_whole_move(judged: &JudgedMove) -> String {
    let is_bound = judged.unsure_cells() > 1 && (0.01..=0.99).contains(&judged.risk());
    format!("{}{}", if is_bound { "at least " } else { "" }, percent(judged.risk()))
}

/// A part of the chance of winning.
fn points(cost: f64) -> String {
    match cost {
        ..0.01 => "less than a point of the chance of winning".to_owned(),
        _ => format!("{} of the chance of winning", counted(whole_percent(cost).into(), "point")),
    }
}

/// How much was left to chance.
pub fn luck(review: &Review) -> String {
    let is_guess = |judged: &&JudgedMove| judged.risk() > 0.0 && judged.risk() < 1.0;
    let guesses: Vec<_> = review.moves().iter().filter(is_guess).collect();
    // A safe cell may only put a guess off, so this does not say that the guess could be avoided.
    let with_safe_cell =
        guesses.iter().filter(|guess| guess.verdict() == Verdict::NeedlessGuess).count();
    let is_bound = guesses.iter().any(|guess| guess.unsure_cells() > 1);
    let bound =
        if is_bound && (0.01..=0.99).contains(&review.survival()) { "at most " } else { "" };
    let chance = format!("{bound}{}", percent(review.survival()));
    match guesses.len() {
        0 => "No guess was taken.".to_owned(),
        1 => format!("The chance of surviving the one guess was {chance}."),
        count => {
            let all = if count == 2 { "both".to_owned() } else { format!("all {count}") };
            let safe_cells = match with_safe_cell {
                0 => String::new(),
                some if some == count => " A safe cell was there at each of them.".to_owned(),
                some => format!(" A safe cell was there at {some} of them."),
            };
            format!("The chance of surviving {all} guesses was {chance}.{safe_cells}")
        }
    }
}

/// A guess or a blunder, and what there was to do instead.
pub fn risky(review: &Review, judged: &JudgedMove, mines_move: bool) -> Vec<Phrase> {
    let cell = judged.riskiest();
    let subject = match judged.action().click() {
        Click::Chord(pos) => phrase!["The chord on ", pos, " uncovered ", cell, ", which"],
        _ => phrase!["The cell at ", cell],
    };
    let risk = percent(judged.risk());
    let is_fatal = fatal(review).is_some_and(|last| last.step() == judged.step());
    let what = match (judged.verdict(), review.end().board().cells()[cell]) {
        (Verdict::Blunder, _) => "had to be a mine".to_owned(),
        _ if mines_move => "was a guess".to_owned(),
        (_, Cell::UncoveredMine) => format!("had a risk of {risk}, and was a mine"),
        _ if is_fatal => format!("had a risk of {risk}, and another of its cells was a mine"),
        _ => format!("had a risk of {risk}, and turned out safe"),
    };
    let mut sentences = vec![phrase![subject, " ", what, "."]];
    let safe = judged.better().filter(|better| better.risk() == 0.0);
    match (safe, judged.cost()) {
        (Some(_), Some(0.0)) if !mines_move => {
            sentences.push(phrase![
                "A safe cell was there, but guessing first did not lower the chance of winning."
            ]);
        }
        (Some(safe), _) => sentences.push(phrase!["A safe cell was there, at ", safe.cell(), "."]),
        (None, _) if mines_move || judged.verdict() == Verdict::Blunder => {}
        (None, _) => {
            sentences.push(phrase!["No cell was safe."]);
            let comparison = judged.answer().map_or(&[][..], |answer| &answer.sentences()[1..]);
            sentences.extend_from_slice(comparison);
        }
    }
    let cost = judged.cost().filter(|&cost| cost > 0.0 && !mines_move && judged.risk() < 1.0);
    sentences.extend(cost.map(|cost| phrase!["This threw away ", points(cost), "."]));
    sentences
}

/// A step that is no moment. `board` is as it stood before, but with the mines where they ended.
pub fn routine(click: Click, board: &Board, is_judged: bool, mines_move: bool) -> Phrase {
    let is_first = !board.cells().values().any(|cell| matches!(cell, Cell::Adjacent(_)));
    match click {
        Click::Flag(pos) if board.cells()[pos].is_flagged() => {
            phrase!["The flag comes off ", pos, "."]
        }
        Click::Flag(pos) if mines_move || board.cells()[pos].is_mine() => {
            phrase!["A flag goes on ", pos, "."]
        }
        Click::Flag(pos) => phrase!["A flag goes on ", pos, ", where there is no mine."],
        Click::Chord(pos) if is_judged => phrase!["The chord on ", pos, " was safe."],
        Click::Chord(pos) => phrase!["A chord on ", pos, "."],
        _ if is_first => phrase!["The first click, on ", click.pos(), "."],
        _ if is_judged => phrase!["The cell at ", click.pos(), " was safe."],
        _ => phrase!["A click on ", click.pos(), "."],
    }
}
