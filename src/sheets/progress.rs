//! Lays out the player's progress as a terminal [`Sheet`]: the records, the advice, and then the
//! charts.

use parlor_app::screens::progress::{
    BarChart, BoardCharts, ChartBar, ChartPoint, LevelRecords, LineChart, ProgressAction,
    ProgressModel,
};
use parlor_app::words::Worded;
use parlor_app::{Action, Figure};
use parlor_text::{Argument, Date, Message, message};

use super::{Item, Key, Part, Point, Press, Sheet};

pub fn sheet(model: &ProgressModel) -> Sheet {
    let mut keys = vec![
        Key::of_link('p', &model.advice.link).main(true),
        Key::of_link('v', &model.past_games),
    ];
    keys.extend(model.imports.as_ref().map(|imports| Key::of_link('m', imports)));
    keys.extend(model.over_time.as_ref().map(next_board_key));
    let headline = match &model.invitation {
        Some(invitation) => invitation.headline.clone(),
        None => message!("progress-best-times"),
    };
    Sheet {
        figures: model.figures.clone(),
        headline: Some(headline),
        parts: parts(model),
        keys,
        ..Sheet::default()
    }
}

fn parts(model: &ProgressModel) -> Vec<Part> {
    let mut parts = Vec::new();
    if let Some(invitation) = &model.invitation {
        parts.push(Part::Text(invitation.words.clone()));
    }
    parts.extend(model.levels.iter().flat_map(level));
    parts.extend(model.unanswered_note.clone().map(Part::Note));

    parts.push(Part::Heading(model.advice.headline.clone()));
    parts.extend(model.losses.iter().chain(&model.sightings).flat_map(bar_chart));
    parts.extend(model.backlog_note.clone().map(Part::Note));

    if let Some(over_time) = &model.over_time {
        let board = over_time.boards[over_time.chosen].name.clone();
        parts.push(Part::Heading(Figure::new(over_time.heading.clone(), board).message()));
        parts.push(Part::Note(over_time.note.clone()));
        parts.extend(over_time.win_rates.clone().map(Part::Text));
        parts.extend(over_time.charts.iter().flat_map(line_chart));
    }
    parts.extend(model.rating.iter().flat_map(line_chart));
    parts
}

/// A line with the best time, which leads to the level's wins, and then the other records and the
/// form.
fn level(level: &LevelRecords) -> [Part; 2] {
    let figures = level.bests.iter().map(|best| &best.figure).chain(&level.best_streak);
    let mut records = figures.map(Figure::message);
    let item = Item {
        label: level.variant.message(),
        detail: records.next(),
        press: Press::Open(level.link.route.clone()),
    };
    let form = level.form_words.clone();
    let note = if level.bests.is_empty() {
        form
    } else {
        message!("progress-level-line", records = Argument::list(records), form = form)
    };
    [Part::List(vec![item]), Part::Note(note)]
}

fn next_board_key(over_time: &BoardCharts) -> Key {
    let BoardCharts { boards, chosen, .. } = over_time;
    let label = Figure::new(message!("progress-charted-board"), boards[*chosen].name.clone());
    let next = boards[(chosen + 1) % boards.len()].variant;
    Key::new('b', label.message(), Press::Act(Action::Progress(ProgressAction::Chart(next))))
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
