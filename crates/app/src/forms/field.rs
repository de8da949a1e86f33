//! One value that a player can fill in.

use parlor_core::Size;
use parlor_text::{Argument, Message, message};
use serde::Serialize;

use crate::words::Worded;

/// The number of cells on the largest board.
const MOST_CELLS: usize = Size::MAX_SIDE * Size::MAX_SIDE;

/// An option of a game, or a setting.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Field {
    pub key: &'static str,
    pub label: Message,
    pub input: Input,
    /// The value as it was typed, so that a number may be unfinished.
    pub value: String,
    /// What the value means, if that needs saying.
    pub meaning: Option<Message>,
}

/// The values that a field takes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Input {
    Choice { choices: Vec<Choice> },
    Number { min: usize, max: usize },
    Text { longest: usize, placeholder: Message },
}

/// One of the values in a field's list.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    /// The identifier that links, typed answers and the store use.
    pub value: String,
    pub label: Message,
    /// The meaning that the field has while this choice is its value.
    #[serde(skip)]
    meaning: Option<Message>,
}

impl Choice {
    pub(crate) fn new(value: impl ToString, label: Message) -> Self {
        Self { value: value.to_string(), label, meaning: None }
    }

    /// The choice of a library's `value`, whose `Display` gives its identifier.
    pub(super) fn of(value: impl ToString + Worded) -> Self {
        Self::new(value.to_string(), value.message())
    }

    pub(crate) fn meaning(self, meaning: Message) -> Self {
        Self { meaning: Some(meaning), ..self }
    }
}

impl Field {
    pub(crate) fn choice(
        key: &'static str,
        label: Message,
        choices: impl IntoIterator<Item = Choice>,
        value: impl ToString,
    ) -> Self {
        let choices: Vec<_> = choices.into_iter().collect();
        let value = value.to_string();
        let chosen = choices.iter().find(|choice| choice.value == value);
        let meaning = chosen.and_then(|choice| choice.meaning.clone());
        Self { key, label, input: Input::Choice { choices }, value, meaning }
    }

    pub(crate) fn new(
        key: &'static str,
        label: Message,
        input: Input,
        value: impl ToString,
    ) -> Self {
        Self { key, label, input, value: value.to_string(), meaning: None }
    }

    pub(super) fn width(size: Size) -> Self {
        let input = Input::Number { min: 1, max: Size::MAX_SIDE };
        Self::new("width", message!("forms-width"), input, size.width())
    }

    pub(super) fn height(size: Size) -> Self {
        let input = Input::Number { min: 1, max: Size::MAX_SIDE };
        Self::new("height", message!("forms-height"), input, size.height())
    }

    /// A field for the number of cells that hold something, such as a mine.
    pub(super) fn cell_count(key: &'static str, label: Message, count: usize) -> Self {
        Self::new(key, label, Input::Number { min: 0, max: MOST_CELLS }, count)
    }

    pub(crate) fn with_meaning(self, meaning: Message) -> Self {
        Self { meaning: Some(meaning), ..self }
    }

    pub fn is_text(&self) -> bool {
        matches!(self.input, Input::Text { .. })
    }

    /// Whether the field holds the number of a level of Streamline's campaign.
    pub fn is_campaign_level(&self) -> bool {
        self.key == "number"
    }

    /// Whether this is the field for who starts a match, and is at its usual value: the player.
    pub fn is_usual_starter(&self) -> bool {
        self.key == "starter" && self.is_at_first_choice()
    }

    /// The value as the player reads it: a choice's label, or else what was typed.
    pub fn shown_value(&self) -> Message {
        if let Input::Choice { choices } = &self.input
            && let Some(choice) = choices.iter().find(|choice| choice.value == self.value)
        {
            return choice.label.clone();
        }
        Message::of(self.value.as_str())
    }

    pub fn is_at_first_choice(&self) -> bool {
        let Input::Choice { choices } = &self.input else { return false };
        choices.first().is_some_and(|first| first.value == self.value)
    }

    /// The value that lies `steps` further round the list of choices, or further within the range of
    /// numbers. A text has no such value.
    pub fn stepped(&self, steps: isize) -> Option<String> {
        match &self.input {
            Input::Choice { choices } => {
                let index = choices.iter().position(|choice| choice.value == self.value);
                let forward = steps.rem_euclid(choices.len() as isize) as usize;
                Some(choices[(index.unwrap_or(0) + forward) % choices.len()].value.clone())
            }
            Input::Number { min, max } => {
                let number = self.value.parse().unwrap_or(0_usize);
                Some(number.saturating_add_signed(steps).clamp(*min, *max).to_string())
            }
            Input::Text { .. } => None,
        }
    }

    /// Fills in the field. A choice must be in the list, but may be in upper or lower case. A
    /// number or a text may be half typed, so those fields accept any value.
    pub(crate) fn set(&mut self, value: &str) -> Result<(), Message> {
        match &self.input {
            Input::Choice { choices } => {
                let is_named = |choice: &&Choice| choice.value.eq_ignore_ascii_case(value.trim());
                let Some(choice) = choices.iter().find(is_named) else {
                    let values = Argument::list(choices.iter().map(|choice| choice.value.as_str()));
                    let label = self.label.clone();
                    return Err(message!("forms-not-a-choice", label = label, choices = values));
                };
                self.value = choice.value.clone();
                self.meaning = choice.meaning.clone();
            }
            Input::Number { .. } => self.value = value.trim().to_owned(),
            Input::Text { .. } => self.value = value.to_owned(),
        }
        Ok(())
    }
}
