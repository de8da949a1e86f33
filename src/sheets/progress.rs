//! Lays out the player's progress as a terminal [`Sheet`]: the advice, and then the charts.

use parlor_app::screens::progress::{BarChart, ChartBar, ChartPoint, LineChart, ProgressModel};
use parlor_text::{Date, Message};

use super::{Key, Part, Point, Sheet};

pub fn sheet(model: &ProgressModel) -> Sheet {
    let mut keys = vec![
        Key::of_link('p', &model.advice.link).main(true),
        Key::of_link('v', &model.past_games),
    ];
    if let Some(imports) = &model.imports {
        keys.push(Key::of_link('m', imports));
    }
    Sheet {
        figures: model.figures.clone(),
        headline: Some(model.advice.headline.clone()),
        parts: parts(model),
        keys,
        ..Sheet::default()
    }
}

fn parts(model: &ProgressModel) -> Vec<Part> {
    let mut parts = Vec::new();
    if let Some(note) = &model.unanswered_note {
        parts.push(Part::Text(note.clone()));
    }
    parts.extend(bar_chart(&model.losses));
    parts.extend(bar_chart(&model.sightings));
    parts.extend(line_chart(&model.rating));

    let over_time = &model.over_time;
    parts.push(Part::Heading(over_time.heading.clone()));
    parts.push(Part::Note(over_time.note.clone()));
    parts.push(Part::links(&over_time.other_boards));
    parts.extend(over_time.charts.iter().flat_map(line_chart));

    if let Some(note) = &model.backlog_note {
        parts.push(Part::Note(note.clone()));
    }
    parts
}

fn bar_chart(chart: &BarChart) -> [Part; 3] {
    let point = |bar: &ChartBar| Point {
        label: bar.label.clone(),
        value: bar.value,
        words: bar.words.clone(),
    };
    [
        Part::Heading(chart.heading.clone()),
        Part::Note(chart.note.clone()),
        Part::Bars(chart.bars.iter().map(point).collect()),
    ]
}

fn line_chart(chart: &LineChart) -> [Part; 3] {
    let point = |point: &ChartPoint| Point {
        label: Message::of(Date::of_moment(point.at)),
        value: point.value,
        words: point.words.clone(),
    };
    [
        Part::Heading(chart.heading.clone()),
        Part::Note(chart.note.clone()),
        Part::Line(chart.points.iter().map(point).collect()),
    ]
}
