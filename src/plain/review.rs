//! A review as plain text.

use std::io;

use parlor_play::review::Report;
use parlor_play::wording::paragraph;

use super::{Console, draw};

pub fn review(console: &mut Console, report: &Report) -> io::Result<()> {
    let end = report.view(report.summary.last_step);
    console.say(format_args!("{}\n{}\n", report.title(), draw::status(&end)))?;
    console.say_wrapped(&report.summary.conclusion)?;
    console.say(format_args!("\n{}", draw::board(&end.board, console.width()).trim_end()))?;
    for moment in &report.summary.moments {
        console.say(format_args!("\n{}", moment.heading))?;
        console.say_wrapped(&paragraph(&moment.message))?;
    }
    console.flush()
}
