//! The rooms under `train`.

pub(super) mod advice;
mod attempt;
pub(super) mod course;
pub(super) mod drills;
mod first_game;
mod lesson;
mod lessons;
pub(super) mod lines;
mod mistakes;
pub(super) mod problem;
mod puzzles;
mod series;
pub(super) mod skill;
pub(super) mod storm;

use anyhow::Result;
use drills::Deck;
pub(crate) use mistakes::Mistakes;
use parlor_core::phrase;
use parlor_mines::coach::Theme;
use skill::Skill;

use super::overview::Overview;
use super::{Block, Desk, Item, Panel, Room, no_such_place};
use crate::games::mines;
use crate::review::Sightings;

pub(super) const UNCALIBRATED: &str =
    "Difficulty comes from each puzzle's proof, and has not been calibrated on people.";

pub(super) fn open(address: &[&str], desk: &mut Desk) -> Result<Box<dyn Room>> {
    let theme = |name: &str| skill::themes().into_iter().find(|theme| theme.to_string() == name);
    Ok(match *address {
        [] => Overview::open(hall),
        ["learn"] => Overview::open(course::contents),
        ["learn", name] if name == course::FIRST.name => Box::new(first_game::FirstGame::new()),
        ["learn", name] if let Some(lesson) = course::named(name) => {
            Box::new(lesson::Class::new(lesson))
        }
        ["puzzles"] => Box::new(puzzles::Puzzles::new(None, desk)),
        ["puzzles", name] if let theme @ Some(_) = theme(name) => {
            Box::new(puzzles::Puzzles::new(theme, desk))
        }
        ["lines"] => Box::new(lines::LinePuzzles::new(None, desk)),
        ["lines", length]
            if let Ok(length) = length.parse()
                && lines::LENGTHS.contains(&length) =>
        {
            Box::new(lines::LinePuzzles::new(Some(length), desk))
        }
        ["mistakes"] => Box::new(Mistakes::new(Vec::new(), desk)),
        ["storm"] => Box::new(storm::Storm::new(desk)),
        ["themes"] => Overview::open(themes),
        ["games"] => Overview::open(|_: &mut Desk| games()),
        _ => return no_such_place(),
    })
}

/// What a player calls `theme`.
pub(super) fn title(theme: Theme) -> String {
    match theme {
        Theme::Technique(technique) => {
            phrase![mines::lesson::title(technique)].capitalized().to_string()
        }
        Theme::Lookalike => "False patterns".to_owned(),
        _ => "Best guess".to_owned(),
    }
}

fn hall(desk: &mut Desk) -> Panel {
    let (mut panel, skill) = (Panel::new("Train", "train"), Skill::load(desk.archive));
    let [due, later, known] = Deck::load(desk.archive).counts(desk.now.date);
    let (passed, lessons) = (course::passed(desk.archive).len(), course::all().count());
    let sightings = Sightings::total(&desk.archive.latest_studies());
    if passed + skill.history.len() + sightings.len() + due == 0 {
        panel.headline = "New to Mines? The first lesson takes a minute.".to_owned();
        panel.buttons.push(super::Button::new('p', "Start").main(true).to(course::FIRST.address()));
    } else {
        advice::add_to(&mut panel, &skill, &sightings, due);
    }
    let best =
        storm::best(desk.archive).map(|best| format!(" Your best is {best}.")).unwrap_or_default();
    let items = vec![
        Item::link(
            "Learn",
            &format!("From the first click on. {passed} of {lessons} lessons done."),
            "train/learn",
        ),
        Item::link(
            "Puzzles",
            &format!("Picked to suit you. Rating: {}", skill.overall),
            "train/puzzles",
        ),
        Item::link(
            "Your mistakes",
            &format!("{due} due now, {later} later, and {known} known."),
            "train/mistakes",
        ),
        Item::link("Storm", &format!("As many as you can in three minutes.{best}"), "train/storm"),
        Item::link("Puzzles by technique", "Each has a rating of its own.", "train/themes"),
        Item::link("Games by technique", "A whole no-guess board that needs it.", "train/games"),
        Item::link(
            "Win in N",
            &format!("Tic-tac-toe and Mashup. Rating: {}", lines::rating(desk.archive)),
            "train/lines",
        ),
    ];
    panel.blocks.push(Block::new("", "", items));
    panel
}

fn themes(desk: &mut Desk) -> Panel {
    let (mut panel, skill) =
        (Panel::new("Puzzles by technique", "train/themes"), Skill::load(desk.archive));
    let item = |theme| {
        let rating = skill
            .rating(theme)
            .map_or("Not tried yet".to_owned(), |rating| format!("Rating {rating}"));
        Item::link(&title(theme), &rating, &format!("train/puzzles/{theme}"))
    };
    let text = format!("A question mark means that a rating is still settling. {UNCALIBRATED}");
    panel.blocks.push(Block::new("", &text, skill::themes().into_iter().map(item).collect()));
    panel
}

fn games() -> Panel {
    let mut panel = Panel::new("Games by technique", "train/games");
    let item = |theme| {
        let address =
            format!("play/game=mines&level=intermediate&board=no-guess&technique={theme}");
        matches!(theme, Theme::Technique(_)).then(|| Item::link(&title(theme), "", &address))
    };
    let text = "Each is an intermediate board that needs no guess, and at some point needs the \
        technique. In the game, 1, 2 and 3 change the level.";
    panel.blocks.push(Block::new("", text, skill::themes().into_iter().filter_map(item).collect()));
    panel
}
