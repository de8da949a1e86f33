//! What each lesson of the course is called, and what it teaches.

use parlor_text::{Message, message};
use parlor_training::Lesson;

use super::Worded;

/// A lesson's title.
impl Worded for Lesson {
    fn message(&self) -> Message {
        match self {
            Self::FirstGame => message!("lesson-first-game-title"),
            Self::AllMines => message!("lesson-all-mines-title"),
            Self::AllSafe => message!("lesson-all-safe-title"),
            Self::OneOne => message!("lesson-1-1-title"),
            Self::OneTwo => message!("lesson-1-2-title"),
            Self::Reduction => message!("lesson-reduction-title"),
            Self::OneTwoOne => message!("lesson-1-2-1-title"),
            Self::OneTwoTwoOne => message!("lesson-1-2-2-1-title"),
            Self::Hole => message!("lesson-hole-title"),
            Self::Triangle => message!("lesson-triangle-title"),
            Self::Lookalike => message!("lesson-lookalike-title"),
            Self::Corner => message!("lesson-corner-title"),
            Self::Chain => message!("lesson-chain-title"),
            Self::MineCount => message!("lesson-mine-count-title"),
            Self::BestGuess => message!("lesson-best-guess-title"),
        }
    }
}

/// The idea of a lesson, in a sentence or two.
pub(crate) fn lesson_teaching(lesson: Lesson) -> Message {
    match lesson {
        Lesson::FirstGame => message!("first-game-start-why"),
        Lesson::AllMines => message!("lesson-all-mines-teaching"),
        Lesson::AllSafe => message!("lesson-all-safe-teaching"),
        Lesson::OneOne => message!("lesson-1-1-teaching"),
        Lesson::OneTwo => message!("lesson-1-2-teaching"),
        Lesson::Reduction => message!("lesson-reduction-teaching"),
        Lesson::OneTwoOne => message!("lesson-1-2-1-teaching"),
        Lesson::OneTwoTwoOne => message!("lesson-1-2-2-1-teaching"),
        Lesson::Hole => message!("lesson-hole-teaching"),
        Lesson::Triangle => message!("lesson-triangle-teaching"),
        Lesson::Lookalike => message!("lesson-lookalike-teaching"),
        Lesson::Corner => message!("lesson-corner-teaching"),
        Lesson::Chain => message!("lesson-chain-teaching"),
        Lesson::MineCount => message!("lesson-mine-count-teaching"),
        Lesson::BestGuess => message!("lesson-best-guess-teaching"),
    }
}
