//! A review's summary, for a terminal.

use super::Summary;
use crate::Figure;
use crate::wording::paragraph;

/// How many of a saving's places are named.
const PLACES: usize = 5;
/// The length of a bar for a certain mine.
const BAR: usize = 25;

pub struct Section {
    pub heading: String,
    /// Each starts a new line.
    pub paragraphs: Vec<String>,
}

impl Summary {
    /// All that follows the conclusion.
    pub fn sections(&self) -> Vec<Section> {
        let section =
            |heading: &str, paragraphs| Section { heading: heading.to_owned(), paragraphs };
        let figures = Vec::from_iter(self.more_figures.iter().map(Figure::to_string)).join(", ");
        let bars = self.moments.iter().filter_map(|moment| {
            let risk = usize::from(moment.risk?);
            let bar = if moment.is_mistake { "!" } else { "#" }.repeat((risk * BAR).div_ceil(100));
            Some(format!("Move {:>4} {bar:.<BAR$} {risk:>3}% {}", moment.step + 1, moment.kind))
        });
        let mut sections = vec![
            section("Figures", [figures].into_iter().chain(self.fewest.clone()).collect()),
            section("Risks taken (! marks a mistake)", bars.collect()),
        ];
        sections.extend(self.savings.iter().map(|saving| {
            let places =
                Vec::from_iter(saving.places.iter().take(PLACES).map(|pos| format!("({pos})")));
            let most = if saving.places.len() > PLACES { "Mostly at" } else { "At" };
            let text = format!("{} {most} {}.", saving.text, places.join(", "));
            section(&format!("Time to save. {}", saving.heading), vec![text])
        }));
        sections.extend(
            self.moments.iter().map(|it| section(&it.heading, vec![paragraph(&it.sentences())])),
        );
        sections.retain(|section| !section.paragraphs.is_empty());
        sections
    }
}
