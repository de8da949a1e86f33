//! The lessons, in their order.

use parlor_mines::coach::{Technique, Theme};
use parlor_review::Sketch;
use serde::{Deserialize, Serialize};

use super::positions::positions;
use crate::practice::LessonPass;
use crate::problem::ALL_MINES;

/// A lesson of the course. In JSON, a lesson is its [`name`](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    /// A tiny game, played a step at a time. See [`FirstGame`](crate::FirstGame).
    FirstGame,
    AllMines,
    AllSafe,
    #[serde(rename = "1-1")]
    OneOne,
    #[serde(rename = "1-2")]
    OneTwo,
    /// Taking known mines off a number, which reveals a pattern.
    Reduction,
    #[serde(rename = "1-2-1")]
    OneTwoOne,
    #[serde(rename = "1-2-2-1")]
    OneTwoTwoOne,
    Hole,
    Triangle,
    /// Numbers that look like a pattern, but prove nothing.
    Lookalike,
    Corner,
    Chain,
    MineCount,
    BestGuess,
}

impl Lesson {
    /// Every lesson, in the order of the course.
    pub const ALL: [Self; 15] = [
        Self::FirstGame,
        Self::AllMines,
        Self::AllSafe,
        Self::OneOne,
        Self::OneTwo,
        Self::Reduction,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Hole,
        Self::Triangle,
        Self::Lookalike,
        Self::Corner,
        Self::Chain,
        Self::MineCount,
        Self::BestGuess,
    ];

    /// The name by which the practice log and addresses know the lesson. It must not change.
    pub fn name(self) -> &'static str {
        match self {
            Self::FirstGame => "first-game",
            Self::AllMines => "all-mines",
            Self::AllSafe => "all-safe",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::Reduction => "reduction",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Hole => "hole",
            Self::Triangle => "triangle",
            Self::Lookalike => "lookalike",
            Self::Corner => "corner",
            Self::Chain => "chain",
            Self::MineCount => "mine-count",
            Self::BestGuess => "best-guess",
        }
    }

    /// The lesson whose [`name`](Self::name) is `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lesson| lesson.name() == name)
    }

    /// The lesson that teaches `theme`.
    pub fn teaching(theme: Theme) -> Option<Self> {
        Self::ALL.into_iter().find(|lesson| lesson.theme() == Some(theme))
    }

    /// The lesson's place in the course, counted from 1.
    pub fn number(self) -> usize {
        1 + Self::ALL.into_iter().take_while(|&lesson| lesson != self).count()
    }

    /// The lesson that follows in the course, or `None` after the last lesson.
    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().skip_while(|&lesson| lesson != self).nth(1)
    }

    /// The theme that all the lesson's positions share, if they share a theme.
    pub fn theme(self) -> Option<Theme> {
        let technique = match self {
            Self::FirstGame | Self::Reduction => return None,
            Self::Lookalike => return Some(Theme::Lookalike),
            Self::BestGuess => return Some(Theme::BestGuess),
            Self::AllMines => Technique::AllMines,
            Self::AllSafe => Technique::AllSafe,
            Self::OneOne => Technique::OneOne,
            Self::OneTwo => Technique::OneTwo,
            Self::OneTwoOne => Technique::OneTwoOne,
            Self::OneTwoTwoOne => Technique::OneTwoTwoOne,
            Self::Hole => Technique::Hole,
            Self::Triangle => Technique::Triangle,
            Self::Corner => Technique::Corner,
            Self::Chain => Technique::Chain,
            Self::MineCount => Technique::MineCount,
        };
        Some(Theme::Technique(technique))
    }

    /// The theme of the rated puzzles that are like this lesson, if there are such puzzles.
    pub fn puzzle_theme(self) -> Option<Theme> {
        self.theme().filter(|&theme| theme != ALL_MINES)
    }

    /// The worked example, and then the positions to solve. The first game has no positions.
    pub fn positions(self) -> Vec<Sketch> {
        let parse = |text: &&str| text.parse().expect("a test parses every lesson's positions");
        positions(self).iter().map(parse).collect()
    }

    /// The entry that records a pass of this lesson.
    pub(super) fn pass(self) -> LessonPass {
        LessonPass { lesson: self.name().to_owned() }
    }
}
