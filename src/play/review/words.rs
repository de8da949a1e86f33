//! The sentences of a review.

use parlor_mines::coach::{JudgedMove, Review, Verdict};
use parlor_mines::{Board, Cell, Click, Status};

use crate::play::Millis;
use crate::play::wording::percent;

/// Risks closer than this are not worth telling apart.
const SAME_RISK: f64 = 0.005;

pub fn seconds(millis: Millis) -> String {
    format!("{:.1} s", millis as f64 / 1000.0)
}

fn fatal(review: &Review) -> Option<&JudgedMove> {
    review.moves().last().filter(|_| review.end().status() == Status::Lost)
}

/// How the game ended, and whose fault that was.
pub fn outcome(review: &Review) -> String {
    let Some(last) = fatal(review) else {
        return match review.end().status() {
            Status::Won => "The board was cleared.",
            Status::Lost => "The board was lost before the first move.",
            Status::Playing => "The game was left unfinished.",
        }
        .to_owned();
    };
    let risk = percent(last.risk());
    match (last.verdict(), last.better().map(|better| better.risk())) {
        (Verdict::Blunder, _) => {
            "The loss was a mistake: the last move uncovered a cell that had to be a mine.".into()
        }
        (Verdict::NeedlessGuess, _) => {
            "The loss was a mistake: the last move was a guess, when a safe cell was there.".into()
        }
        (Verdict::ForcedGuess, Some(best)) if last.risk() > best + SAME_RISK => format!(
            "The loss was partly bad luck. No cell was safe, but the last guess had a risk of \
             {risk}, and the best had {}.",
            percent(best)
        ),
        (Verdict::ForcedGuess, _) => {
            format!("The loss was bad luck: no cell was safe, and a risk of {risk} was reasonable.")
        }
        _ => "The loss was bad luck: the first click hit a mine.".into(),
    }
}

/// How much was left to chance.
pub fn luck(review: &Review) -> String {
    let is_guess = |judged: &&JudgedMove| judged.risk() > 0.0 && judged.risk() < 1.0;
    let guesses: Vec<_> = review.moves().iter().filter(is_guess).collect();
    let needless = guesses.iter().filter(|guess| guess.verdict() == Verdict::NeedlessGuess).count();
    let is_bound = guesses.iter().any(|guess| guess.unsure_cells() > 1);
    let bound = if is_bound && review.survival() >= 0.01 { "at most " } else { "" };
    let chance = format!("{bound}{}", percent(review.survival()));
    match (guesses.len(), needless) {
        (0, _) => "No guess was taken.".to_owned(),
        (1, _) => format!("The chance of surviving the one guess was {chance}."),
        (count, _) => {
            let all = if count == 2 { "both".to_owned() } else { format!("all {count}") };
            let needless = match needless {
                0 => String::new(),
                _ if needless == count => " (none was needed)".to_owned(),
                _ => format!(" ({needless} needless)"),
            };
            format!("The chance of surviving {all} guesses{needless} was {chance}.")
        }
    }
}

/// A guess or a blunder, and what there was to do instead.
pub fn risky(review: &Review, judged: &JudgedMove) -> String {
    let cell = judged.riskiest();
    let subject = match judged.action().click() {
        Click::Chord(pos) => format!("The chord on ({pos}) uncovered ({cell}), which"),
        _ => format!("The cell at ({cell})"),
    };
    let risk = percent(judged.risk());
    let is_fatal = fatal(review).is_some_and(|last| last.step() == judged.step());
    let what = match (judged.verdict(), review.end().board().cells()[cell]) {
        (Verdict::Blunder, _) => "had to be a mine".to_owned(),
        (_, Cell::UncoveredMine) => format!("had a risk of {risk}, and was a mine"),
        _ if is_fatal => format!("had a risk of {risk}, and another of its cells was a mine"),
        _ => format!("had a risk of {risk}, and turned out safe"),
    };
    format!("{subject} {what}.{}", instead(judged))
}

fn instead(judged: &JudgedMove) -> String {
    let Some(better) = judged.better() else { return String::new() };
    let (cell, risk) = (better.cell(), better.risk());
    let shown = percent(risk);
    match judged.proof() {
        Some(proof) => format!(" A safe cell was there, at ({cell}). {}", proof.text()),
        None if risk == 0.0 => format!(" A safe cell was there, at ({cell})."),
        None if cell == judged.riskiest() => {
            " No cell was safe, and this was the best guess.".into()
        }
        None if risk + SAME_RISK < judged.risk() => {
            format!(" No cell was safe, but ({cell}) was a better guess, with a risk of {shown}.")
        }
        None if risk < judged.risk() + SAME_RISK => {
            format!(" No cell was safe, and the bot's choice, ({cell}), was as risky.")
        }
        None => format!(
            " No cell was safe. The bot would risk {shown} on ({cell}), which may reveal more."
        ),
    }
}

/// A step that is no moment. `board` is as it stood before.
pub fn routine(click: Click, judged: Option<&JudgedMove>, board: &Board) -> String {
    let pos = click.pos();
    match (click, judged.map(JudgedMove::verdict)) {
        (_, Some(Verdict::First)) => format!("The first click, on ({pos})."),
        (Click::Chord(_), _) => format!("The chord on ({pos}) was safe."),
        (_, Some(_)) => format!("The cell at ({pos}) was safe."),
        _ if board.cells()[pos].is_flagged() => format!("The flag comes off ({pos})."),
        _ if board.cells()[pos].is_mine() => format!("A flag goes on ({pos})."),
        _ => format!("A flag goes on ({pos}), where there is no mine."),
    }
}
