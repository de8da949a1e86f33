//! Small pieces that the models of many screens are made of.

use parlor_text::{Argument, Message, message};
use serde::{Deserialize, Serialize};

use crate::route::Route;

/// Something that the player can do on a screen. Each front end picks its key and its place.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer<A> {
    pub action: A,
    pub label: Message,
    /// A screen lists an offer even while it cannot be taken, so that no button changes place.
    pub enabled: bool,
    /// Whether this is the natural thing to do next.
    pub is_main: bool,
}

impl<A> Offer<A> {
    pub(crate) fn new(action: A, label: Message) -> Self {
        Self { action, label, enabled: true, is_main: false }
    }

    pub(crate) fn when(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn main(self, is_main: bool) -> Self {
        Self { is_main, ..self }
    }
}

/// A labelled link to another screen. A front end follows it by opening the route, with no action.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Link {
    pub label: Message,
    pub detail: Option<Message>,
    /// The page gets the route's address.
    #[cfg_attr(test, ts(type = "string"))]
    pub route: Route,
}

impl Link {
    pub(crate) fn new(label: Message, route: Route) -> Self {
        Self { label, detail: None, route }
    }

    pub(crate) fn with_detail(self, detail: Message) -> Self {
        Self { detail: Some(detail), ..self }
    }
}

/// A value with its label, such as the mines that are left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Figure {
    pub label: Message,
    pub value: Message,
}

impl Figure {
    pub fn new(label: Message, value: impl Into<Argument>) -> Self {
        Self { label, value: Message::of(value) }
    }

    /// The label and the value together, as in `Mines left: 3`.
    pub fn message(&self) -> Message {
        message!("figure", label = self.label.clone(), value = self.value.clone())
    }
}

/// The heading of a game or a review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Title {
    pub name: Message,
    /// What follows the name, such as the level and the rules.
    pub details: Option<Message>,
}

impl Title {
    /// The name and the details together, as in `Mines: expert, modern rules`.
    pub fn message(&self) -> Message {
        match self.details.clone() {
            Some(details) => message!("title", name = self.name.clone(), details = details),
            None => self.name.clone(),
        }
    }
}
