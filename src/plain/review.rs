//! A review as plain text.

use std::io;

use super::{Console, draw};
use crate::play::review::Report;

pub fn review(console: &mut Console, report: &Report) -> io::Result<()> {
    let end = report.view(report.last_step());
    console.say(format_args!("{}\n{}\n", report.title, draw::status(&end)))?;
    console.say_wrapped(&report.verdict)?;
    console.say(format_args!("\n{}", draw::board(&end, console.width()).trim_end()))?;
    for moment in &report.moments {
        console.say(format_args!("\n{}", moment.heading()))?;
        console.say_wrapped(&moment.sentence)?;
    }
    console.flush()
}
