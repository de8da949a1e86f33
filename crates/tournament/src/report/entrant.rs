//! One entrant's part of the report.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use parlor_core::Pos;
use parlor_core::text::printable;
use parlor_mines::Rules;

use super::examples::Example;
use super::saved_games::Saver;
use super::words;
use crate::findings::{Cause, Direction, Finding, Slip, Thrown, Weakness};
use crate::player::{Fault, FaultKind};
use crate::results::{Results, Tally};
use crate::standings::Standing;
use crate::tournament::Contest;

/// A weakness is worth fixing first only if at least one bad move in this many shows it.
const RAREST_TO_FIX_FIRST: usize = 10;
/// No advice is given if the judged games have fewer bad moves than one in this many games.
const RAREST_TO_ADVISE_ON: usize = 20;

pub struct EntrantReport<'a> {
    pub standing: &'a Standing,
    pub name: String,
    /// How the entrant's games ended. Together these are all of its games.
    pub endings: Vec<Ending>,
    /// What the entrant's author should do, the most urgent first.
    pub advice: Vec<&'static str>,
    /// The commonest comes first.
    pub weaknesses: Vec<WeaknessRow>,
    /// A remark on where the entrant opens a game of Mines.
    pub first_click: Option<String>,
    /// How many games were judged.
    pub judged: u64,
    /// How many games the entrant played to the end and did not win.
    pub not_won: u64,
    pub forfeits: Vec<ForfeitRow<'a>>,
    pub examples: Vec<Example>,
}

pub struct Ending {
    pub kind: EndingKind,
    /// Where only some games were judged, this is scaled up from those.
    pub games: f64,
    pub share: f64,
}

impl Ending {
    pub fn label(&self) -> &'static str {
        match self.kind {
            EndingKind::Won => "Won",
            EndingKind::NotWon(cause) => words::cause(cause),
            EndingKind::Forfeited => "Forfeited",
        }
    }

    /// The class that gives this ending its colour.
    pub fn class(&self) -> &'static str {
        match self.kind {
            EndingKind::Won => "won",
            EndingKind::NotWon(cause) => words::cause_class(cause),
            EndingKind::Forfeited => "forfeited",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum EndingKind {
    Won,
    NotWon(Cause),
    Forfeited,
}

pub struct WeaknessRow {
    pub weakness: Weakness,
    pub moves: usize,
    pub wins_thrown: usize,
    pub draws_thrown: usize,
    /// The direction of each line that was overlooked.
    pub directions: Vec<Direction>,
}

/// The forfeits of one kind, with the fault in the first of them.
pub struct ForfeitRow<'a> {
    pub kind: FaultKind,
    pub count: u64,
    pub game: String,
    pub fault: &'a Fault,
    /// The first few games, unless the program could not be started.
    pub examples: Vec<Example>,
}

impl<'a> EntrantReport<'a> {
    pub fn new(
        results: &'a Results,
        standing: &'a Standing,
        all_findings: &[Finding<'_>],
        saver: &Saver<'_>,
    ) -> Self {
        let contest = results.tournament().contest();
        let tally = &results.tallies[standing.entrant];
        let mut findings: Vec<&Finding<'_>> = all_findings
            .iter()
            .filter(|finding| finding.case.played.entrant() == standing.entrant)
            .collect();
        findings.sort_by_key(|finding| finding.case.played.key());

        let weaknesses = weakness_rows(&findings);
        let forfeits = forfeit_rows(results, tally);
        let in_order = weakness_to_fix_first(&weaknesses)
            .into_iter()
            .chain(weaknesses.iter().map(|row| row.weakness));
        let examples = Example::worst(results, &findings, &in_order.collect::<Vec<_>>(), saver);

        let not_won = standing.games - standing.record.wins - standing.forfeits;
        Self {
            standing,
            name: printable(&standing.name),
            endings: endings(standing, &findings, not_won),
            advice: advice(&forfeits, &weaknesses, findings.len()),
            weaknesses,
            first_click: first_click_remark(contest, tally),
            judged: findings.len() as u64,
            not_won,
            forfeits,
            examples,
        }
    }
}

fn endings(standing: &Standing, findings: &[&Finding<'_>], not_won: u64) -> Vec<Ending> {
    let mut games_by_cause: BTreeMap<Cause, f64> = BTreeMap::new();
    for finding in findings {
        *games_by_cause.entry(finding.cause).or_default() += not_won as f64 / findings.len() as f64;
    }
    if findings.is_empty() {
        games_by_cause.insert(Cause::Unproved, not_won as f64);
    }
    let ending = |kind, games: f64| Ending { kind, games, share: games / standing.games as f64 };
    let mut endings = vec![ending(EndingKind::Won, standing.record.wins as f64)];
    for (cause, games) in games_by_cause {
        endings.push(ending(EndingKind::NotWon(cause), games));
    }
    endings.push(ending(EndingKind::Forfeited, standing.forfeits as f64));
    endings.retain(|ending| ending.games > 0.0);
    endings
}

fn weakness_rows(findings: &[&Finding<'_>]) -> Vec<WeaknessRow> {
    let mut rows = BTreeMap::new();
    for &Slip { weakness, thrown, direction, .. } in
        findings.iter().flat_map(|finding| &finding.slips)
    {
        let none_yet = WeaknessRow {
            weakness,
            moves: 0,
            wins_thrown: 0,
            draws_thrown: 0,
            directions: Vec::new(),
        };
        let row = rows.entry(weakness).or_insert(none_yet);
        row.moves += 1;
        row.directions.extend(direction);
        row.wins_thrown += usize::from(thrown == Some(Thrown::Win));
        row.draws_thrown += usize::from(thrown == Some(Thrown::Draw));
    }
    let mut rows: Vec<WeaknessRow> = rows.into_values().collect();
    rows.sort_by_key(|row| Reverse(row.moves));
    rows
}

/// The easiest of the common weaknesses. Mending an easy one often cures harder ones too.
fn weakness_to_fix_first(rows: &[WeaknessRow]) -> Option<Weakness> {
    let all_moves: usize = rows.iter().map(|row| row.moves).sum();
    let common = rows.iter().filter(|row| row.moves * RAREST_TO_FIX_FIRST >= all_moves);
    common.map(|row| row.weakness).min_by_key(|weakness| weakness.difficulty())
}

/// Forfeits come first, since any forfeit is a bug, whereas a weakness is only something missing.
fn advice(
    forfeits: &[ForfeitRow<'_>],
    weaknesses: &[WeaknessRow],
    judged_games: usize,
) -> Vec<&'static str> {
    let bad_moves: usize = weaknesses.iter().map(|row| row.moves).sum();
    let matters = bad_moves * RAREST_TO_ADVISE_ON >= judged_games;
    let on_forfeits = forfeits.first().map(|row| words::fault_advice(row.kind));
    let on_play = weakness_to_fix_first(weaknesses).filter(|_| matters).map(words::weakness_advice);
    on_forfeits.into_iter().chain(on_play).collect()
}

/// The commonest kind comes first.
fn forfeit_rows<'a>(results: &Results, tally: &'a Tally) -> Vec<ForfeitRow<'a>> {
    let mut rows = Vec::new();
    for (&kind, forfeits) in &tally.forfeits {
        let Some(first) = forfeits.first.values().next() else { continue };
        let Some(forfeit) = &first.game.forfeit else { continue };
        let shown = forfeits.first.values().filter(|_| kind != FaultKind::CannotStart);
        rows.push(ForfeitRow {
            kind,
            count: forfeits.count,
            game: results.game_name(first),
            fault: &forfeit.fault,
            examples: shown.map(|played| Example::of_forfeit(results, played)).collect(),
        });
    }
    rows.sort_by_key(|row| Reverse(row.count));
    rows
}

/// No single game shows that a first click was a poor one, so it gets a remark of its own.
fn first_click_remark(contest: &Contest, tally: &Tally) -> Option<String> {
    let Contest::Mines(boards) = contest else { return None };
    let size = boards.level().size();
    let is_corner = |cell: Pos| {
        [0, size.height() - 1].contains(&cell.row) && [0, size.width() - 1].contains(&cell.col)
    };
    let first_clicks = tally.kept.values().filter_map(|played| played.game.moves.first().copied());
    let elsewhere: Vec<Pos> = first_clicks.filter(|&cell| !is_corner(cell)).collect();
    let is_habit = boards.rules() == Rules::Classic && 2 * elsewhere.len() > tally.kept.len();
    is_habit.then(|| words::open_in_a_corner(elsewhere[0]))
}
