//! The order of the lessons, and which the player has passed.

use parlor_mines::coach::Theme;
use serde::{Deserialize, Serialize};

use super::lessons::LESSONS;
use crate::archive::{Archive, Practice};
use crate::rooms::{Block, Button, Desk, Item, Panel};

pub struct Lesson {
    /// In its address and in the store.
    pub name: &'static str,
    pub title: &'static str,
    /// What each of its positions needs, if that is one thing.
    pub theme: Option<Theme>,
    pub words: &'static str,
    /// The picture, and then those to solve.
    pub positions: &'static [&'static str],
}

pub static FIRST: Lesson =
    Lesson { name: "first-game", title: "Your first game", theme: None, words: "", positions: &[] };

#[derive(Serialize, Deserialize)]
struct Passed {
    lesson: String,
}

impl Practice for Passed {
    const KIND: &str = "lesson";
}

impl Lesson {
    pub fn address(&self) -> String {
        format!("train/learn/{}", self.name)
    }

    pub fn pass(&self, desk: &mut Desk) {
        desk.archive.practise(&Passed { lesson: self.name.to_owned() }, desk.now);
    }
}

pub fn all() -> impl Iterator<Item = &'static Lesson> {
    std::iter::once(&FIRST).chain(&LESSONS)
}

pub fn named(name: &str) -> Option<&'static Lesson> {
    LESSONS.iter().find(|lesson| lesson.name == name)
}

/// The names of the lessons that have been passed.
pub fn passed(archive: &mut Archive) -> Vec<&'static str> {
    let passes = archive.practice::<Passed>(u32::MAX);
    all()
        .map(|lesson| lesson.name)
        .filter(|name| passes.iter().any(|pass| pass.1.lesson == *name))
        .collect()
}

/// The button that follows `lesson`.
pub fn onward(lesson: &Lesson) -> Button {
    match all().skip_while(|other| other.name != lesson.name).nth(1) {
        Some(next) => Button::new('n', "Next lesson").to(next.address()),
        None => Button::new('n', "Puzzles").to("train/puzzles"),
    }
}

pub fn contents(desk: &mut Desk) -> Panel {
    let (mut panel, passed) = (Panel::new("Learn", "train/learn"), passed(desk.archive));
    let next = all().find(|lesson| !passed.contains(&lesson.name));
    panel.headline = next.map_or("You have passed every lesson.".to_owned(), |next| {
        format!("Next: {}.", next.title)
    });
    panel.buttons.extend(next.map(|next| Button::new('p', "Start").main(true).to(next.address())));
    let item = |(number, lesson): (usize, &Lesson)| {
        let detail = if passed.contains(&lesson.name) { "✓ Passed" } else { "" };
        Item::link(&format!("{number}. {}", lesson.title), detail, &lesson.address())
    };
    panel.blocks.push(Block::new("", "", (1..).zip(all()).map(item).collect()));
    panel
}
