//! How the player likes to play. The store keeps each setting as its field's key and value.

use serde::Serialize;

use crate::menu::{Field, Form, Input};

/// The default is the plain game, with nothing added, which is what a script gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Settings {
    pub theme: &'static str,
    /// In pixels. With none, the board fits the window.
    pub cell_size: Option<u16>,
    pub question_marks: bool,
    pub chording: Chording,
    pub long_press_ms: u16,
    pub live_figures: bool,
    pub odds_after_loss: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Chording {
    /// In every way, a left click on a number too.
    #[default]
    Left,
    /// In every way but a left click.
    Both,
    Off,
}

/// The settings that mean nothing in a terminal.
const PAGE_ONLY: [&str; 3] = ["theme", "cell_size", "long_press"];
pub(crate) const ENCODING: &str = "encoding";
const ENCODINGS: &[&str] = &[
    "utf-8",
    "gbk",
    "big5",
    "shift_jis",
    "euc-kr",
    "windows-1250",
    "windows-1251",
    "windows-1252",
];
const SWITCH: &[&str] = &["off", "on"];

/// Each setting, at what a newcomer gets.
pub(crate) fn fields() -> Vec<Field> {
    let choice = |key, label, choices, value: &str| Field {
        key,
        label,
        input: Input::Choice { choices },
        value: value.into(),
        meaning: String::new(),
    };
    vec![
        choice("theme", "Theme", &["system", "light", "dark"][..], "system"),
        choice("cell_size", "Cell size", &["fit", "16", "20", "24", "28", "32", "40", "48"], "fit"),
        choice("chording", "Chording", &["left click", "both buttons", "off"], "left click"),
        choice("question_marks", "Question marks", SWITCH, "off"),
        choice("long_press", "Long press", &["150", "200", "250", "350", "500", "750"], "350"),
        choice("live_figures", "Live figures", SWITCH, "off"),
        choice("odds_after_loss", "Odds after a loss", SWITCH, "on"),
        choice(ENCODING, "Names in replays", ENCODINGS, "utf-8"),
    ]
}

pub(crate) fn meaning(key: &str, value: &str) -> Option<&'static str> {
    Some(match (key, value) {
        ("cell_size", "fit") => "A Mines board is as large as fits the window.",
        ("cell_size", _) => "In pixels. A Mines board that does not fit scrolls.",
        ("chording", "left click") => "A click on a number opens around it. So do both buttons.",
        ("chording", "both buttons") => "A left click alone does not chord. A key or a tap does.",
        ("chording", _) => "Nothing chords.",
        ("question_marks", "on") => "Flagging a flag turns it into a question mark.",
        ("long_press", _) => "The milliseconds for which a finger must rest to put a flag down.",
        ("live_figures", "on") => "Clicks, 3BV/s and efficiency so far are shown as you play.",
        ("odds_after_loss", "on") => "A lost board shows the odds before the last click.",
        (ENCODING, "utf-8") => "If a player's name looks wrong, choose its language's encoding.",
        (ENCODING, "gbk") => "Simplified Chinese.",
        (ENCODING, "big5") => "Traditional Chinese.",
        (ENCODING, "shift_jis") => "Japanese.",
        (ENCODING, "euc-kr") => "Korean.",
        (ENCODING, "windows-1250") => "Central European languages.",
        (ENCODING, "windows-1251") => "Russian and other languages in Cyrillic.",
        (ENCODING, _) => "Western European languages.",
        _ => return None,
    })
}

pub(crate) fn is_for_terminal(field: &Field) -> bool {
    !PAGE_ONLY.contains(&field.key)
}

impl Settings {
    pub(crate) fn of(form: &Form) -> Self {
        let is_on = |key| form.value(key) == "on";
        Self {
            theme: ["light", "dark"]
                .into_iter()
                .find(|&theme| theme == form.value("theme"))
                .unwrap_or("system"),
            cell_size: form.value("cell_size").parse().ok(),
            question_marks: is_on("question_marks"),
            chording: match form.value("chording") {
                "both buttons" => Chording::Both,
                "off" => Chording::Off,
                _ => Chording::Left,
            },
            long_press_ms: form.value("long_press").parse().unwrap_or_default(),
            live_figures: is_on("live_figures"),
            odds_after_loss: is_on("odds_after_loss"),
        }
    }
}
