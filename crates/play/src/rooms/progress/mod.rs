//! The rooms under `progress`: what the player's games and puzzles show.

mod charts;
mod deletion;
mod imports;
mod past;

use anyhow::Result;
use charts::{Measure, bars};
use parlor_mines::coach::Theme;

use super::overview::Overview;
use super::trainer::drills::Deck;
use super::trainer::skill::Skill;
use super::trainer::{advice, storm, title};
use super::{Block, Button, Desk, Item, Panel, Room, no_such_place};
use crate::Figure;
use crate::archive::rows::{self, Subject, Variant};
use crate::review::{Loss, Sightings, Study};
use crate::storage::{PastGame, Search};
use crate::wording::counted;

/// The charts of a kind of board go back this many games.
const CHARTED: u32 = 2000;

const TIME: Measure =
    Measure { heading: "Time", of: "wins", run: 1, words: |seconds| format!("{seconds:.1} s") };
const SPEED: Measure = Measure { heading: "3BV/s", words: |speed| format!("{speed:.2}"), ..TIME };
const EFFICIENCY: Measure =
    Measure { heading: "Efficiency", words: |share| format!("{:.0}%", 100.0 * share), ..TIME };
const WIN_RATE: Measure = Measure { heading: "Win rate", of: "games", run: 5, ..EFFICIENCY };
const RATING: Measure = Measure {
    heading: "Puzzle rating",
    of: "puzzles",
    run: 1,
    words: |rating| format!("{rating:.0}"),
};

pub(super) fn open(address: &[&str], desk: &mut Desk) -> Result<Box<dyn Room>> {
    let chosen = match *address {
        [] => None,
        ["games", ref rest @ ..] => return Ok(Box::new(past::PastGames::new(rest, desk)?)),
        ["imports", ref rest @ ..] => return Ok(Box::new(imports::Imports::new(rest, desk)?)),
        ["delete", ref rest @ ..] => return Ok(Box::new(deletion::Deletion::new(rest, desk)?)),
        [number] if let Ok(number) = number.parse() => Some(number),
        _ => return no_such_place(),
    };
    Ok(Overview::open(move |desk: &mut Desk| insights(chosen, desk)))
}

/// The kinds of board that have been played, and how many unassisted games each has. Imported
/// games are counted here even if they are somebody else's.
fn variants(desk: &mut Desk) -> Vec<(Variant, usize)> {
    let mut variants = Vec::<(Variant, usize)>::new();
    for total in desk.archive.read(|storage| storage.totals()) {
        let Some(Subject::Mines(variant)) = rows::parse(&total.subject) else { continue };
        let own = if total.assisted { 0 } else { (total.won + total.lost) as usize };
        match variants.last_mut().filter(|last| last.0 == variant) {
            Some(last) => last.1 += own,
            None => variants.push((variant, own)),
        }
    }
    variants
}

/// The charts are of the `chosen` kind of board, or else of the one played last.
fn insights(chosen: Option<usize>, desk: &mut Desk) -> Panel {
    let mut panel =
        Panel::new("Progress", chosen.map_or("progress".to_owned(), |it| format!("progress/{it}")));
    let (skill, studies) = (Skill::load(desk.archive), desk.archive.latest_studies());
    let (sightings, [due, later, known]) =
        (Sightings::total(&studies), Deck::load(desk.archive).counts(desk.now.date));
    advice::add_to(&mut panel, &skill, &sightings, due);
    panel.buttons.push(Button::new('v', "Past games").to("progress/games"));
    imports::add_to_progress(&mut panel, desk);
    panel.figures = vec![
        Figure::new("Rating", skill.overall),
        Figure::new("Best storm", storm::best(desk.archive).unwrap_or(0)),
        Figure::new("Mistakes known", format!("{known} of {}", due + later + known)),
    ];
    panel.blocks = vec![losses(&studies), seeing(&sightings), RATING.line(&skill.history)];
    let (variants, search) =
        (variants(desk), Search { unassisted: true, own: true, most: 1, ..Search::default() });
    let latest =
        desk.archive.read(|storage| storage.past(&search)).pop().and_then(|game| game.variant);
    let shown =
        chosen.and_then(|it| variants.get(it)).map(|it| it.0).or_else(|| rows::parse(&latest?));
    let Some(shown) = shown else {
        panel.blocks.push(Block::new(
            "Over time",
            "There are too few games for charts. Only those played without help count.",
            Vec::new(),
        ));
        return panel;
    };
    let mut others = Vec::new();
    for (number, &(variant, games)) in variants.iter().enumerate() {
        let own = if variant.imported { charted(variant, desk).len() } else { games };
        if own > 0 && variant != shown {
            let address = format!("progress/{number}");
            others.push(Item::link(&variant.label(), &counted(own, "game"), &address));
        }
    }
    let games = charted(shown, desk);
    let text = format!("The latest {} played without help.", counted(games.len(), "game"));
    panel.blocks.push(Block::new(&format!("Over time: {}", shown.label()), &text, others));
    let values = |value: fn(&PastGame) -> Option<f64>| {
        Vec::from_iter(games.iter().rev().filter_map(|game| Some((game.ended, value(game)?))))
    };
    panel.blocks.extend([
        TIME.line(&values(|game| game.won.then_some(game.millis as f64 / 1000.0))),
        SPEED.line(&values(|game| game.speed.filter(|_| game.won))),
        EFFICIENCY.line(&values(|game| game.efficiency.filter(|_| game.won))),
        WIN_RATE.line(&values(|game| Some(game.won.into()))),
    ]);
    panel
}

/// The player's own latest unassisted games on one kind of board.
fn charted(variant: Variant, desk: &mut Desk) -> Vec<PastGame> {
    let variant = Some(rows::json(&variant));
    let search =
        Search { variant, unassisted: true, own: true, most: CHARTED, ..Search::default() };
    desk.archive.read(|storage| storage.past(&search))
}

fn losses(studies: &[Study]) -> Block {
    let count = |loss| studies.iter().filter(|study| study.loss == Some(loss)).count();
    let rows = Loss::ALL.into_iter().map(|loss| (loss, count(loss))).filter(|row| row.1 > 0);
    let rows = Vec::from_iter(
        rows.map(|(loss, count)| (loss.to_string(), count as f64, counted(count, "game"))),
    );
    let text = format!("In your latest {}.", counted(studies.len(), "game"));
    match rows.is_empty() && !studies.is_empty() {
        true => Block::new("Why games are lost", "None was lost lately.", Vec::new()),
        false => bars("Why games are lost", &text, rows),
    }
}

fn seeing(sightings: &[Sightings]) -> Block {
    let row = |it: &Sightings| {
        let words = format!("{:.1} s, {}", it.seconds(), counted(it.found, "time"));
        (title(Theme::Technique(it.technique)), it.seconds(), words)
    };
    let rows = sightings.iter().filter(|it| it.found > 0).map(row).collect();
    bars("Seconds to see each technique", "Counted where nothing easier was on the board.", rows)
}
