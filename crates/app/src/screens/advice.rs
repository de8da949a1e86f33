//! What to practise next, in words. The trainer's first screen and the progress screen both show it.

use parlor_mines::coach::Theme;
use parlor_text::{Argument, Message, message};
use parlor_training::{Advice, Lesson};
use serde::Serialize;

use crate::parts::Link;
use crate::route::Route;
use crate::words::theme_title;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AdviceModel {
    pub headline: Message,
    /// The screen on which the player can follow the advice.
    pub link: Link,
}

impl AdviceModel {
    pub(super) fn of(advice: Advice) -> Self {
        Self { headline: headline(advice), link: link(advice) }
    }
}

fn headline(advice: Advice) -> Message {
    match advice {
        Advice::FirstLesson => message!("advice-first-lesson"),
        Advice::WeakTheme { theme, misses, tries } => {
            message!(
                "advice-weak-theme",
                theme = theme_title(theme),
                misses = misses,
                tries = tries
            )
        }
        Advice::DrillMistakes { due } => message!("advice-drill-mistakes", count = due),
        Advice::AvoidMistakes { mistakes, losses } => {
            message!("advice-avoid-mistakes", mistakes = mistakes, losses = losses)
        }
        Advice::TooFewTries => message!("advice-too-few-tries"),
        Advice::SlowTechnique { technique, seconds } => message!(
            "advice-slow-technique",
            theme = theme_title(Theme::Technique(technique)),
            seconds = Argument::decimal(seconds, 1),
        ),
        Advice::PractiseSpeed => message!("advice-practise-speed"),
    }
}

fn link(advice: Advice) -> Link {
    let puzzles_of = |theme| Link::new(message!("advice-link-theme"), Route::Puzzles(Some(theme)));
    match advice {
        Advice::FirstLesson => {
            Link::new(message!("advice-link-lesson"), Route::Lesson(Lesson::FirstGame))
        }
        Advice::WeakTheme { theme, .. } => puzzles_of(theme),
        Advice::DrillMistakes { .. } => {
            Link::new(message!("advice-link-mistakes"), Route::Mistakes(Vec::new()))
        }
        Advice::AvoidMistakes { .. } | Advice::TooFewTries => {
            Link::new(message!("advice-link-puzzles"), Route::Puzzles(None))
        }
        Advice::SlowTechnique { technique, .. } => puzzles_of(Theme::Technique(technique)),
        Advice::PractiseSpeed => Link::new(message!("advice-link-storm"), Route::Storm),
    }
}
