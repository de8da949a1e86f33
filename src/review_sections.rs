//! What follows the conclusion of a review of Mines, as text for both terminal front ends.

use parlor_app::Figure;
use parlor_app::screens::mines_review::{KeyMoment, ReviewSummary, TimeSaving};
use parlor_app::words::Worded;
use parlor_text::{Argument, Message, Paragraph, message};

use crate::chance_graph::{Cell, columns};
use crate::marks::percent_bar;

/// How many cells are named for each way in which time could have been saved.
const MOST_PLACES: usize = 5;
/// The length of the bar for a certain mine.
const FULL_BAR: usize = 25;
/// The size of the graph of the chance of winning, without its labels.
const GRAPH_WIDTH: usize = 66;
const GRAPH_HEIGHT: usize = 10;

pub struct Section {
    pub heading: Message,
    /// Each paragraph starts a new line.
    pub paragraphs: Vec<Paragraph>,
}

/// The sections that follow a review's conclusion, in order: the figures that the top of the review
/// leaves out, the graph of the chance of winning, a bar for each risk that was taken, each way to
/// save time, and each key moment.
pub fn sections(summary: &ReviewSummary) -> Vec<Section> {
    let mut sections = vec![figures(summary)];
    sections.extend(chance_graph(summary));
    let bars: Vec<Paragraph> = summary.moments.iter().filter_map(risk_bar).collect();
    if !bars.is_empty() {
        sections
            .push(Section { heading: message!("mines-review-section-risks"), paragraphs: bars });
    }
    sections.extend(summary.savings.iter().map(time_to_save));
    for moment in &summary.moments {
        let paragraphs = vec![moment.words.clone()];
        sections.push(Section { heading: moment.heading.clone(), paragraphs });
    }
    sections
}

fn figures(summary: &ReviewSummary) -> Section {
    let figures = Argument::list(summary.more_figures.iter().map(Figure::message));
    let mut paragraphs = vec![Message::of(figures).into()];
    if let Some(fewest_clicks) = &summary.fewest_clicks {
        paragraphs.push(fewest_clicks.clone().into());
    }
    Section { heading: message!("mines-review-section-figures"), paragraphs }
}

/// `None` if the review does not follow the chance of winning, or the game had only one move.
fn chance_graph(summary: &ReviewSummary) -> Option<Section> {
    let columns = columns(summary, GRAPH_WIDTH);
    if columns.is_empty() || summary.last_step < 2 {
        return None;
    }
    let mut paragraphs = Vec::new();
    for rows_below in (0..GRAPH_HEIGHT).rev() {
        let signs = columns.iter().map(|column| match column.cell(rows_below, GRAPH_HEIGHT) {
            Cell::Bar(0) => ' ',
            Cell::Bar(1..=4) => '.',
            Cell::Bar(_) => '#',
            Cell::Choice(sign) | Cell::Luck(sign) => sign,
        });
        let percent = format!("{:>3}", 100 * (rows_below + 1) / GRAPH_HEIGHT);
        let signs = signs.collect::<String>().trim_end().to_owned();
        paragraphs
            .push(message!("mines-review-graph-row", percent = percent, signs = signs).into());
    }
    paragraphs.push(message!("mines-review-graph-axis", moves = summary.last_step).into());
    Some(Section { heading: message!("mines-review-section-chances"), paragraphs })
}

/// A line with a bar for the chance of a mine at `moment`, or `None` if the moment has no risk.
fn risk_bar(moment: &KeyMoment) -> Option<Paragraph> {
    let percent = moment.risk?;
    let sign = if moment.is_mistake { '!' } else { '#' };
    let line = message!(
        "mines-review-risk-bar",
        number = format!("{:>4}", moment.step + 1),
        bar = percent_bar(sign, percent, FULL_BAR),
        percent = format!("{percent:>3}"),
        kind = moment.kind.message(),
    );
    Some(line.into())
}

fn time_to_save(saving: &TimeSaving) -> Section {
    let cells = Argument::list(saving.places.iter().copied().take(MOST_PLACES));
    let mut words = saving.words.clone();
    words.push(if saving.places.len() > MOST_PLACES {
        message!("mines-review-saving-mostly-at", cells = cells)
    } else {
        message!("mines-review-saving-at", cells = cells)
    });
    let heading = message!("mines-review-section-saving", saving = saving.heading.clone());
    Section { heading, paragraphs: vec![words] }
}
