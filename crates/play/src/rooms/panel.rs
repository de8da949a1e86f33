//! What a front end draws of a room, and what the player can do in it.

use parlor_core::{Phrase, Pos};
use serde::{Deserialize, Serialize};

use crate::{Board, Figure, Millis};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Panel {
    pub title: String,
    /// What opens this room again, as it stands.
    pub address: String,
    pub figures: Vec<Figure>,
    /// The time left, while a clock runs down.
    pub countdown: Option<Millis>,
    /// The time until the room moves on by itself, and is to be looked at again.
    pub changes_in: Option<Millis>,
    /// A room has one always, or never.
    #[cfg_attr(test, ts(as = "Option<crate::picture::Picture>"))]
    pub board: Option<Board>,
    pub beside: Option<Beside>,
    pub taps: Taps,
    pub headline: String,
    /// Whether an answer was right.
    pub verdict: Option<bool>,
    #[cfg_attr(test, ts(type = "Phrase[]"))]
    pub message: Vec<Phrase>,
    /// If the message is one page of several, its number from 1, and how many there are.
    pub page: Option<(usize, usize)>,
    pub buttons: Vec<Button>,
    pub blocks: Vec<Block>,
    /// Whether what matters here is still being worked out.
    pub is_waiting: bool,
    /// An address that the player has asked to go on to.
    pub onward: Option<String>,
    /// The link to share, where that is a game's and not this room's.
    pub link: Option<String>,
    /// What is on the board, as the text of a file.
    pub file: Option<String>,
}

/// A second board, and what the first and it are called.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Beside {
    #[cfg_attr(test, ts(as = "crate::picture::Picture"))]
    pub board: Board,
    pub captions: [String; 2],
}

/// What the board does with a tap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Taps {
    /// Nothing, so Enter and Space press the main button.
    #[default]
    Ignored,
    Answer,
    Paint,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Button {
    pub key: char,
    pub label: String,
    pub enabled: bool,
    /// Whether it is the thing to do next, or the brush in hand.
    pub is_main: bool,
    pub is_brush: bool,
    /// Where it leads. With none, it is [pressed](Act::Press).
    pub address: Option<String>,
    /// What to ask first. The reply is [typed](Act::Type).
    pub question: Option<&'static str>,
}

/// A heading, a paragraph, and a list or a chart. Any may be empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Block {
    pub heading: String,
    pub text: String,
    pub shape: Shape,
    pub items: Vec<Item>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    #[default]
    Links,
    Line,
    Bars,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Item {
    pub label: String,
    /// In a chart, its value.
    pub detail: String,
    /// In a chart, its height or length, from 0 to 1.
    pub share: f64,
    pub address: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Act {
    /// A button's key, or `i` and `I` for the next page and the one before.
    Press(char),
    Type(char, String),
    /// A file that the player has picked.
    File(Vec<u8>),
    Tap(#[cfg_attr(test, ts(type = "Pos"))] Pos),
    Flag(#[cfg_attr(test, ts(type = "Pos"))] Pos),
}

impl Panel {
    pub(crate) fn new(title: impl ToString, address: impl ToString) -> Self {
        Self { title: title.to_string(), address: address.to_string(), ..Self::default() }
    }

    pub(crate) fn say(&mut self, sentence: impl Into<Phrase>) {
        self.message.push(sentence.into());
    }

    /// The items that lead somewhere.
    pub fn links(&self) -> impl Iterator<Item = &str> {
        self.blocks.iter().flat_map(|block| &block.items).filter_map(|item| item.address.as_deref())
    }
}

impl Button {
    pub(crate) fn new(key: char, label: &str) -> Self {
        let (label, address, question) = (label.to_owned(), None, None);
        Self { key, label, enabled: true, is_main: false, is_brush: false, address, question }
    }

    pub(crate) fn when(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn main(self, is_main: bool) -> Self {
        Self { is_main, ..self }
    }

    pub(crate) fn to(self, address: impl ToString) -> Self {
        Self { address: Some(address.to_string()), ..self }
    }

    pub(crate) fn asking(self, question: &'static str) -> Self {
        Self { question: Some(question), ..self }
    }
}

impl Block {
    pub(crate) fn new(heading: &str, text: &str, items: Vec<Item>) -> Self {
        Self { heading: heading.to_owned(), text: text.to_owned(), shape: Shape::Links, items }
    }
}

impl Item {
    pub(crate) fn link(label: &str, detail: &str, address: &str) -> Self {
        let address = Some(address.to_owned());
        Self { label: label.to_owned(), detail: detail.to_owned(), share: 0.0, address }
    }
}
