//! What follows the conclusion of a review of Mines, as text for both terminal front ends.

use parlor_app::Figure;
use parlor_app::screens::mines_review::{KeyMoment, ReviewSummary, TimeSaving};
use parlor_app::words::Worded;
use parlor_text::{Argument, Message, Paragraph, message};

/// How many cells are named for each way in which time could have been saved.
const MOST_PLACES: usize = 5;
/// The length of the bar for a certain mine.
const FULL_BAR: usize = 25;

pub struct Section {
    pub heading: Message,
    /// Each paragraph starts a new line.
    pub paragraphs: Vec<Paragraph>,
}

/// The sections that follow a review's conclusion, in order: the figures that the top of the review
/// leaves out, a bar for each risk that was taken, each way to save time, and each key moment.
pub fn sections(summary: &ReviewSummary) -> Vec<Section> {
    let mut sections = vec![figures(summary)];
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

/// A line with a bar for the chance of a mine at `moment`, or `None` if the moment has no risk.
fn risk_bar(moment: &KeyMoment) -> Option<Paragraph> {
    let percent = usize::from(moment.risk?);
    let sign = if moment.is_mistake { "!" } else { "#" };
    let bar = sign.repeat((percent * FULL_BAR).div_ceil(100));
    let line = message!(
        "mines-review-risk-bar",
        number = format!("{:>4}", moment.step + 1),
        bar = format!("{bar:.<FULL_BAR$}"),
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
