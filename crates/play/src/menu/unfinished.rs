//! A game that can be continued, as the menu lists it.

use serde::Serialize;

use crate::games::mines::{LEVELS, Source};
use crate::games::streamline;
use crate::table::Table;
use crate::wording::date;
use crate::{GameKey, Options, Series};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Unfinished {
    pub key: GameKey,
    /// The game and its level in a few characters, for a narrow list.
    pub label: String,
    /// How it stands, and when it was played.
    pub detail: String,
    /// What the player must agree to before it is given up.
    pub question: String,
}

impl Unfinished {
    pub(crate) fn new(key: GameKey, table: &Table) -> Self {
        let view = table.view(table.last_time());
        let mut detail = match view.series {
            // Its figures are of the rounds before, so it says whose turn it is.
            Series::Rounds => vec![view.headline],
            _ => Vec::from_iter(view.status.iter().map(|figure| format!("{figure}."))),
        };
        detail.extend(view.clock.map(|millis| format!("Time: {} s.", millis / 1000)));
        detail.push(format!("Last played on {}.", date(table.last_time())));
        let cost = if table.is_begun() { " It counts as lost." } else { "" };
        Self {
            key,
            label: label(&table.setup().options),
            detail: detail.join(" "),
            question: format!("Give up your unfinished game ({})?{cost}", view.title),
        }
    }
}

fn label(options: &Options) -> String {
    let level = match options {
        Options::Mines(mines) => match mines.source {
            Source::Random(level) | Source::NoGuess { level, .. } => {
                match LEVELS.contains(&level) {
                    true => level.to_string(),
                    false => level.size().to_string(),
                }
            }
            Source::Daily { .. } => "daily".to_owned(),
            _ => "practice".to_owned(),
        },
        Options::Streamline(streamline::Options::Campaign { number, .. }) => number.to_string(),
        Options::Streamline(streamline::Options::Daily { .. }) => "daily".to_owned(),
        Options::Tictactoe(round) | Options::Mashup(round) => format!("{0}x{0}", round.size),
        _ => return options.kind().name().to_owned(),
    };
    format!("{} {level}", options.kind().name())
}
