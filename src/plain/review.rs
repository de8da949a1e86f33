//! The review of a game of Mines, as plain text.

use std::io;

use anyhow::Result;
use parlor_app::screens::mines_review::MinesReviewModel;
use parlor_app::{Screen, Shown};

use super::{Console, Conversation, draw};
use crate::review_sections::sections;

/// Prints the review that is on show once it is complete, and returns to the screen that led there.
pub fn print_and_go_back(talk: &mut Conversation) -> Result<()> {
    talk.finish_jobs()?;
    let Some(Shown { screen: Screen::MinesReview(model), .. }) = talk.top() else { return Ok(()) };
    let model = model.clone();
    print_review(talk.console, &model)?;
    talk.console.say("")?;
    talk.back()
}

/// Prints the whole review, with the board of the model's scene.
pub fn print_review(console: &mut Console, model: &MinesReviewModel) -> io::Result<()> {
    let MinesReviewModel { summary, scene } = model;
    console.say(summary.title.message())?;
    console.say(draw::figures(&summary.figures))?;
    console.say_wrapped(&summary.conclusion)?;
    console.say("")?;
    console.say(draw::board(&scene.board, console.width()).trim_end())?;
    for section in sections(summary) {
        console.say("")?;
        console.say(section.heading)?;
        for paragraph in section.paragraphs {
            console.say_wrapped(paragraph)?;
        }
    }
    console.flush()
}
