//! The standings as rows of text, for a terminal, Python and the report. The first row of a table
//! has the heads. Every name is safe to print.

use parlor_core::text::printable;

use crate::results::{Record, Results, SeatedGame};
use crate::standings::{Standing, Standings};
use crate::tournament::Contest;

/// Explains the last column of the [`ranking`].
pub const ABOUT_LEADS: &str = "A lead is how far an entrant is ahead of the next, in percentage \
    points. A star means that the two really differ, by a paired test at the 5% level. Without a \
    star, the lead may be luck.";

/// Explains the [`cross_table`].
pub const ABOUT_CROSS_TABLE: &str =
    "Each row has the points that its entrant took from the others.";

/// What was played, as a sentence.
pub fn title(standings: &Standings) -> String {
    let games = counted(standings.games, "game");
    let seed = standings.contest.seed();
    match &standings.contest {
        Contest::Mines(boards) => format!("Mines: {boards}, {games} each, seed {seed}."),
        Contest::InARow(openings) => format!("{openings}, {games} for each pair, seed {seed}."),
    }
}

/// A warning if the tournament did not run to its end.
pub fn interruption(standings: &Standings) -> Option<&'static str> {
    standings.is_partial.then_some(if standings.is_mines() {
        "Interrupted: only the games that had ended are counted."
    } else {
        "Interrupted: only the games that had ended are counted, so the entrants may have met \
         different opponents."
    })
}

pub fn ranking(standings: &Standings) -> Vec<Vec<String>> {
    let is_mines = standings.is_mines();
    let score_heads: &[&str] =
        if is_mines { &["Wins", "Win rate"] } else { &["W-D-L", "Points", "Score"] };
    let other_heads = ["95% interval", "Forfeits", "ms/answer", "Lead"];
    let heads = ["Entrant"].iter().chain(score_heads).chain(&other_heads);
    let mut rows = vec![heads.map(|&head| head.to_owned()).collect()];

    for standing in &standings.rows {
        let Record { wins, draws, losses } = standing.record;
        let mut row = vec![ranked_name(standings, standing.rank, standing)];
        if !is_mines {
            row.push(format!("{wins}-{draws}-{losses}"));
            row.push(standing.record.points().to_string());
        } else if standings.is_partial {
            row.push(format!("{wins} of {}", standing.games));
        } else {
            row.push(wins.to_string());
        }
        let [low, high] = standing.ci95.map(|end| 100.0 * end);
        if standing.games > 0 {
            row.extend([percentage(standing.record.score()), format!("{low:.1}-{high:.1}%")]);
        } else {
            row.extend(["-", "-"].map(str::to_owned));
        }
        row.push(standing.forfeits.to_string());
        row.push(standing.ms_per_answer.map_or("-".to_owned(), milliseconds));
        row.push(lead(standing));
        rows.push(row);
    }
    rows
}

/// The points that each entrant took from each other one. Mines has no such table. The entrants
/// are numbered in the order of the ranking, and the columns go by those numbers.
pub fn cross_table(standings: &Standings) -> Option<Vec<Vec<String>>> {
    if standings.is_mines() {
        return None;
    }
    let numbers = (1..=standings.rows.len()).map(|number| number.to_string());
    let mut rows = vec![["Entrant".to_owned()].into_iter().chain(numbers).collect()];
    for (number, standing) in (1..).zip(&standings.rows) {
        let mut row = vec![ranked_name(standings, number, standing)];
        for opponent in &standings.rows {
            let met = standing.against.iter().find(|met| met.opponent == opponent.entrant);
            row.push(met.map_or("-".to_owned(), |met| met.record.points().to_string()));
        }
        rows.push(row);
    }
    Some(rows)
}

/// A sentence for each entrant that has forfeited a game.
pub fn first_forfeits(standings: &Standings) -> Vec<String> {
    let sentence = |standing: &Standing| {
        let first = standing.first_forfeit.as_ref()?;
        let name = printable(&standing.name);
        let games = counted(standing.forfeits, "game");
        let game = game_name(first.game, first.opponent.as_deref());
        let withdrawn = if standing.withdrawn { " was withdrawn and" } else { "" };
        Some(format!("{name}{withdrawn} forfeited {games}, first in {game}: it {}", first.cause))
    };
    standings.rows.iter().filter_map(sentence).collect()
}

impl Results {
    pub(crate) fn game_name(&self, played: &SeatedGame) -> String {
        game_name(played.game.number, played.opponent().map(|opponent| self.name_of(opponent)))
    }
}

/// Such as "game 3", or "game 3 against Ada".
fn game_name(number: u64, opponent: Option<&str>) -> String {
    match opponent {
        Some(opponent) => format!("game {number} against {}", printable(opponent)),
        None => format!("game {number}"),
    }
}

pub(crate) fn counted(count: u64, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

pub(crate) fn percentage(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

fn ranked_name(standings: &Standings, number: usize, standing: &Standing) -> String {
    let width = standings.rows.len().to_string().len();
    format!("{number:>width$}. {}", printable(&standing.name))
}

fn milliseconds(time: f64) -> String {
    let decimals = match time {
        ..0.1 => 3,
        ..10.0 => 2,
        _ => 0,
    };
    format!("{time:.decimals$}")
}

fn lead(standing: &Standing) -> String {
    let Some(lead) = &standing.lead else { return String::new() };
    let star = if lead.significant { '*' } else { ' ' };
    format!("{:+.1}{star}", 100.0 * lead.difference)
}
