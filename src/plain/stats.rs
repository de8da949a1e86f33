//! The statistics as plain text.

use std::io;

use parlor_play::stats::{Section, Stats};

use super::Console;
use crate::columns;

/// How many times the chart shows, and the length of the longest bar.
const BARS: usize = 10;
const LONGEST_BAR: f64 = 40.0;

pub fn stats(console: &mut Console, stats: &Stats) -> io::Result<()> {
    let mut parts: Vec<_> = stats.sections.iter().map(table).collect();
    if let Some(chart) = &stats.chart {
        let times = &chart.seconds[chart.seconds.len().saturating_sub(BARS)..];
        let longest = times.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let bar = |time: &f64| {
            let length = (time / longest * LONGEST_BAR).ceil().max(1.0);
            format!("{time:>10.3} s  {}\n", "#".repeat(length as usize))
        };
        parts.push(format!("{}\n{}", chart.title, times.iter().map(bar).collect::<String>()));
    }
    if parts.is_empty() {
        parts.push("No game has been finished yet.".to_owned());
    }
    console.say(parts.join("\n"))?;
    console.flush()
}

fn table(section: &Section) -> String {
    let lines = columns::lines(section, usize::MAX).into_iter().map(|line| format!("  {line}\n"));
    format!("{}\n{}", section.title, lines.collect::<String>())
}
