//! Hints and odds for Mines. They are given a [`Position`], so they cannot see a hidden mine.

use anyhow::Result;
use parlor_core::{Budget, Pos};
use parlor_mines::coach::{Proof, explain, explain_wrong_flag};
use parlor_mines::{Bot, Position, Rules, Solver, Visible};

use crate::play::view::{Mark, Tip};
use crate::play::wording::percent;

/// The lines and columns that a message has under an expert board, on a screen of 80 by 24.
const PAGE: (usize, usize) = (3, 78);
const MORE: &str = "Ask again for more.";

/// What the rules promise of the click that lays the mines.
pub fn opening(rules: Rules, no_guess: bool) -> Tip {
    let promise = match rules {
        _ if no_guess => {
            "Your first click opens an area, and the rest of the board needs no guess."
        }
        Rules::Classic => "Your first click is never a mine. A corner most often opens an area.",
        _ => "Your first click is never a mine, and opens an area if the mines leave room.",
    };
    Tip::new(format!("Start anywhere. {promise}"), [])
}

/// The steps of a hint, for a player whose last move was at `near`.
pub fn hint(position: &Position, near: Option<Pos>, budget: &mut Budget) -> Result<Vec<Tip>> {
    let (mut tips, proof) = if let Some(proof) = explain_wrong_flag(position, near, budget)? {
        let cell = proof.cell();
        let text = format!("The flag at ({cell}) is wrong: that cell is safe. Ask again for why.");
        (vec![Tip::new(text, [cell])], proof)
    } else if let Some(proof) = explain(position, near, budget)? {
        let text = "There is a safe cell, so you need not guess. Ask again for where to look.";
        (vec![Tip::new(text, []), where_to_look(position, &proof)], proof)
    } else {
        return guess(position, budget);
    };
    tips.extend(pages(proof.text()).into_iter().map(|text| {
        let mark = |pos| match position.cell(pos)? {
            Visible::Number(_) => Some((pos, Mark::Clue)),
            _ => (pos == proof.cell()).then_some((pos, Mark::Hint)),
        };
        let named = text.split(['(', ')']).filter_map(|name| name.parse().ok());
        Tip { marks: named.filter_map(mark).collect(), text }
    }));
    Ok(tips)
}

/// The chance of a mine on each covered cell.
pub fn odds(position: &Position, budget: &mut Budget) -> Result<Vec<(Pos, f64)>> {
    let mut solver = Solver::new();
    let chances = solver.analyze(position, budget)?.probabilities().iter();
    Ok(chances.filter_map(|(pos, chance)| Some((pos, (*chance)?))).collect())
}

fn where_to_look(position: &Position, proof: &Proof) -> Tip {
    let name = |&pos: &Pos| match position.cells()[pos] {
        Visible::Number(count) => format!("the {} at ({pos})", count.get()),
        _ => format!("({pos})"),
    };
    let place = match proof.focus() {
        [] => "how many mines are left".to_owned(),
        [one] => format!("{} and the cells around it", name(one)),
        [rest @ .., last] if rest.len() < 6 => {
            let rest = Vec::from_iter(rest.iter().map(name)).join(", ");
            format!("{rest} and {} together", name(last))
        }
        all => format!("{} numbers together, from {} on", all.len(), name(&all[0])),
    };
    let counts = proof.text().contains("Count the mines") && !proof.focus().is_empty();
    let count = if counts { ", and at how many mines are left" } else { "" };
    Tip {
        text: format!("Look at {place}{count}. Ask again for the answer."),
        marks: proof.focus().iter().map(|&pos| (pos, Mark::Clue)).collect(),
    }
}

fn guess(position: &Position, budget: &mut Budget) -> Result<Vec<Tip>> {
    let Some(advice) = Bot::best().advise(position, budget)? else {
        return Ok(vec![Tip::new("Every covered cell is a mine. Flag them all.", [])]);
    };
    let (cell, risk) = (advice.cell(), percent(advice.risk()));
    let mut text = format!("The bot would try ({cell}), where the chance of a mine is {risk}.");
    if let Some(chance) = advice.win_chance() {
        text += &format!(" With perfect play, your chance of winning is {}.", percent(chance));
    }
    let forced = "No cell is certainly safe, so you have to guess. Ask again for a good guess.";
    Ok(vec![Tip::new(forced, []), Tip::new(text, [cell])])
}

/// `text` in pieces that each fit the screen, cut between sentences.
fn pages(text: &str) -> Vec<String> {
    let fits = |page: &str| textwrap::wrap(page, PAGE.1).len() <= PAGE.0;
    let (mut pages, mut rest) = (Vec::new(), text);
    while !fits(rest) {
        let page = |end: usize| format!("{}{MORE}", &rest[..end]);
        let mut ends = rest.match_indices(". ").map(|(at, stop)| at + stop.len());
        let Some(first) = ends.next() else { break };
        let end = ends.take_while(|&end| fits(&page(end))).last().unwrap_or(first);
        pages.push(page(end));
        rest = &rest[end..];
    }
    pages.push(rest.to_owned());
    pages
}

#[cfg(test)]
mod tests {
    use parlor_mines::formats::read_position;

    use super::*;
    use crate::play::mines::{Options, Source};
    use crate::play::{self, Assist, Command, Move, Seed, Setup, Table, View};

    fn table(source: Source) -> Table {
        let options = play::Options::Mines(Options { rules: Rules::Modern, source });
        Table::new(Setup { options, seed: Seed::new(None) }).unwrap()
    }

    fn press(table: &mut Table, command: Command) -> View {
        table.apply(command, 0).unwrap();
        table.settle(Budget::new).unwrap();
        table.view(0)
    }

    fn tips(rows: &str, mines: usize) -> Vec<Tip> {
        hint(&read_position(rows, Some(mines)).unwrap(), None, &mut Budget::new()).unwrap()
    }

    #[test]
    fn a_hint_gives_away_a_little_more_with_each_step() {
        let tips = tips("OOO\n121", 2);
        assert!(tips[0].marks.is_empty() && !tips[0].text.contains('('));
        assert!(!tips[1].marks.is_empty() && tips[1].marks.iter().all(|mark| mark.1 == Mark::Clue));
        assert!(!tips[1].text.contains("(0,1)"));
        assert!(tips.last().unwrap().marks.contains(&(Pos::new(0, 1), Mark::Hint)));
    }

    #[test]
    fn a_wrong_flag_comes_first() {
        assert!(tips("OFO\n121", 2)[0].text.starts_with("The flag at (0,1) is wrong"));
    }

    #[test]
    fn a_forced_guess_comes_with_its_risk() {
        let tips = tips("OO\n11", 1);
        assert!(tips[0].text.contains("have to guess"));
        assert!(tips[1].text.contains("a mine is 50%") && tips[1].text.contains("winning is 50%"));
    }

    #[test]
    fn a_long_reason_is_cut_into_pages_that_fit() {
        let text = ["The 1 at (10,10) touches only one covered cell."; 20].join(" ");
        let pages = pages(&text);
        assert!(pages.iter().all(|page| textwrap::wrap(page, 78).len() <= 3));
        assert_eq!(pages.concat().replace(MORE, ""), text);
    }

    #[test]
    fn hints_and_odds_are_the_same_whatever_is_hidden() {
        let seen = ["1+O\nOOO\nOO+", "1OO\n+OO\n+OO", "1O+\nO+O\nOOO"].map(|board| {
            let mut table = table(Source::Board(board.to_owned()));
            [Command::Hint, Command::Hint, Command::Odds].map(|command| press(&mut table, command))
        });
        assert!(seen[0] == seen[1] && seen[1] == seen[2]);
    }

    #[test]
    fn the_odds_follow_each_move_until_they_are_switched_off() {
        let mut table = table(Source::Random(parlor_mines::Level::EXPERT));
        assert!(
            press(&mut table, Command::Odds).marks.iter().all(|mark| mark.1 == Mark::Risk(0.0))
        );
        let view = press(&mut table, Command::Play(Move::Open(Pos::new(8, 8))));
        let risk = |&(_, mark): &(Pos, Mark)| if let Mark::Risk(risk) = mark { risk } else { 0.0 };
        assert!((view.marks.iter().map(risk).sum::<f64>() - 99.0).abs() < 1e-6);
        assert_eq!(view.assist.unwrap().value, Assist::Odds.name());
        assert_eq!(press(&mut table, Command::Odds).marks, []);
    }
}
