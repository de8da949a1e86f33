//! Hints and odds for Mines. They are given a [`Position`], so they cannot see a hidden mine.

use anyhow::Result;
use parlor_core::{Budget, Phrase, Pos, phrase};
use parlor_mines::coach::{Proof, Technique, ask, explain, explain_guess, explain_wrong_flag};
use parlor_mines::{Position, Rules, Solver, Visible};

use super::lesson;
use crate::Mark;
use crate::games::HintStep;
use crate::wording::whole_percent;

/// What the rules promise of the click that lays the mines.
pub fn opening(rules: Rules, no_guess: bool) -> HintStep {
    let promise = match rules {
        _ if no_guess => {
            "Your first click opens an area, and the rest of the board needs no guess."
        }
        Rules::Classic => "Your first click is never a mine. A corner most often opens an area.",
        _ => "Your first click is never a mine, and opens an area if the mines leave room.",
    };
    HintStep::new(format!("Start anywhere. {promise}"), [])
}

/// The steps of a hint, for a player whose last move was at `near`.
pub fn hint(position: &Position, near: Option<Pos>, budget: &mut Budget) -> Result<Vec<HintStep>> {
    let (opening, proof) = if let Some(proof) = explain_wrong_flag(position, near, budget)? {
        let cell = proof.cell();
        let text =
            phrase!["The flag at ", cell, " is wrong: that cell is safe. Ask again for why."];
        (vec![HintStep::new(text, [cell])], proof)
    } else if let Some(proof) = explain(position, near, budget)? {
        let text = "There is a safe cell, so you need not guess. Ask again for where to look.";
        (vec![HintStep::new(text, []), where_to_look(position, &proof)], proof)
    } else {
        return guess(position, budget);
    };
    Ok([opening, lesson::pages(proof.steps(), Some(proof.cell()))].concat())
}

/// What there is to say of `cell`.
pub fn answer(position: &Position, cell: Pos, budget: &mut Budget) -> Result<Vec<HintStep>> {
    let Some(answer) = ask(position, cell, budget)? else {
        return Ok(vec![HintStep::new("Only a covered cell can be asked about.", [])]);
    };
    let mut first =
        HintStep { message: answer.sentences().to_vec(), marks: vec![(cell, Mark::Hint)] };
    first.message.extend((!answer.steps().is_empty()).then(|| "Ask for a hint to see why.".into()));
    Ok([vec![first], lesson::pages(answer.steps(), Some(cell))].concat())
}

/// The chance of a mine on each covered cell.
pub fn odds(position: &Position, budget: &mut Budget) -> Result<Vec<(Pos, Mark)>> {
    let mut solver = Solver::new();
    let chances = solver.analyze(position, budget)?.probabilities().iter();
    Ok(chances
        .filter_map(|(pos, chance)| Some((pos, Mark::Risk(whole_percent((*chance)?)))))
        .collect())
}

fn where_to_look(position: &Position, proof: &Proof) -> HintStep {
    let name = |&pos: &Pos| match position.cells()[pos] {
        Visible::Number(count) => phrase!["the ", usize::from(count.get()), " at ", pos],
        _ => phrase![pos],
    };
    let place = match proof.focus() {
        [] => phrase!["how many mines are left"],
        [one] => phrase![name(one), " and the cells around it"],
        [first, rest @ .., last] if rest.len() < 9 => {
            let rest = Phrase::from_iter(rest.iter().map(|pos| phrase![", ", name(pos)]));
            phrase![name(first), rest, " and ", name(last), " together"]
        }
        all => phrase!["the ", all.len(), " marked numbers, from ", name(&all[0]), " on"],
    };
    let counts = proof.technique() == Technique::MineCount && !proof.focus().is_empty();
    let count = if counts { ", and at how many mines are left" } else { "" };
    HintStep {
        message: vec![phrase!["Look at ", place, count, ". Ask again for the answer."]],
        marks: proof.focus().iter().map(|&pos| (pos, Mark::Clue)).collect(),
    }
}

fn guess(position: &Position, budget: &mut Budget) -> Result<Vec<HintStep>> {
    let Some(guess) = explain_guess(position, budget)? else {
        return Ok(vec![HintStep::new("Every covered cell is a mine. Flag them all.", [])]);
    };
    let choice =
        HintStep { message: guess.sentences().to_vec(), marks: vec![(guess.cell(), Mark::Hint)] };
    let forced = "No cell is certainly safe, so you have to guess. Ask again for a good guess.";
    Ok(vec![HintStep::new(forced, []), choice])
}

#[cfg(test)]
mod tests {
    use parlor_mines::formats::read_position;

    use super::*;
    use crate::wording::paragraph;

    fn steps(rows: &str, mines: usize) -> Vec<(String, Vec<(Pos, Mark)>)> {
        let steps = hint(&read_position(rows, Some(mines)).unwrap(), None, &mut Budget::new());
        steps.unwrap().into_iter().map(|step| (paragraph(&step.message), step.marks)).collect()
    }

    #[test]
    fn a_hint_gives_away_a_little_more_with_each_step() {
        let [first, second, last] = &steps("OOO\n121", 2)[..] else { panic!("three steps") };
        assert!(first.1.is_empty() && !first.0.contains('('));
        assert!(!second.1.is_empty() && second.1.iter().all(|mark| mark.1 == Mark::Clue));
        assert!(!second.0.contains("(0,1)") && last.1.contains(&(Pos::new(0, 1), Mark::Hint)));
    }

    #[test]
    fn a_wrong_flag_comes_first() {
        assert!(steps("OFO\n121", 2)[0].0.starts_with("The flag at (0,1) is wrong"));
    }

    #[test]
    fn a_forced_guess_comes_with_its_risk() {
        let steps = steps("OO\n11", 1);
        assert!(steps[0].0.contains("have to guess"));
        assert!(steps[1].0.contains("a risk of 50%") && steps[1].0.contains("winning is 50%"));
    }
}
