//! A review as plain text.

use std::io;

use parlor_play::review::{Report, Scene};

use super::{Console, draw};

pub fn review(console: &mut Console, report: &Report) -> io::Result<()> {
    let end = report.view(Scene::at(report.summary.last_step));
    console.say(format_args!("{}\n{}\n", report.title(), draw::status(&end)))?;
    console.say_wrapped(&report.summary.conclusion)?;
    console.say(format_args!("\n{}", draw::board(&end.board, console.width()).trim_end()))?;
    for section in report.summary.sections() {
        console.say(format_args!("\n{}", section.heading))?;
        section.paragraphs.iter().try_for_each(|text| console.say_wrapped(text))?;
    }
    console.flush()
}
