//! What the player could have saved time on.

use parlor_review::{PauseTally, Saving, SavingCause};
use parlor_text::{Argument, Message, Paragraph, message};

use crate::screens::mines_review::TimeSaving;
use crate::words::Worded;

pub fn saving(saving: &Saving) -> TimeSaving {
    TimeSaving {
        millis: saving.millis,
        places: saving.places.clone(),
        heading: heading(saving),
        words: explanation(&saving.cause),
    }
}

fn heading(saving: &Saving) -> Message {
    let cause = match saving.cause {
        SavingCause::Hesitations { .. } => message!("mines-review-hesitations"),
        SavingCause::EmptyChords { .. } => message!("mines-review-empty-chords"),
        SavingCause::UnusedFlags { .. } => message!("mines-review-unused-flags"),
        SavingCause::Detours { .. } => message!("mines-review-detours"),
    };
    message!("mines-review-saving", cause = cause, seconds = Argument::seconds(saving.millis, 1))
}

fn explanation(cause: &SavingCause) -> Paragraph {
    match *cause {
        SavingCause::Hesitations { pauses, total_millis, usual_millis, ref tallies } => {
            let mut words = Paragraph::from(message!(
                "mines-review-hesitations-took",
                pauses = pauses,
                seconds = Argument::seconds(total_millis, 1),
                usual_seconds = Argument::seconds(usual_millis, 1),
            ));
            if !tallies.is_empty() {
                let techniques = Argument::list(tallies.iter().map(tally));
                words.push(message!("mines-review-to-be-seen", techniques = techniques));
            }
            words
        }
        SavingCause::EmptyChords { empty, chords } => Paragraph::from_iter([
            message!("mines-review-empty-chords-count", empty = empty, chords = chords),
            message!("mines-review-empty-chords-advice"),
        ]),
        SavingCause::UnusedFlags { clicks } => Paragraph::from_iter([
            message!("mines-review-unused-flags-count", clicks = clicks),
            message!("mines-review-unused-flags-advice"),
        ]),
        SavingCause::Detours { clicks, extra_cells } => {
            let cells = Argument::decimal(extra_cells.into(), 0);
            Paragraph::from_iter([
                message!("mines-review-detours-count", clicks = clicks, cells = cells),
                message!("mines-review-detours-advice"),
            ])
        }
    }
}

fn tally(tally: &PauseTally) -> Message {
    let technique = match tally.technique {
        Some(technique) => technique.message(),
        None => message!("mines-review-tally-guess"),
    };
    let seconds = Argument::seconds(tally.millis, 1);
    message!("mines-review-tally", technique = technique, pauses = tally.pauses, seconds = seconds)
}
