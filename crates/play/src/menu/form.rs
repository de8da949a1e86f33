//! A game's options or the settings, as fields that any front end can draw and fill in.

use serde::{Serialize, Serializer};

use super::games;
use crate::stats::LevelProgress;
use crate::wording::sentence;
use crate::{Figure, Kind, Options, settings};

#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    /// `None` for the settings.
    pub(super) kind: Option<Kind>,
    /// Hidden fields too, which keep their values until they show again.
    fields: Vec<Field>,
}

/// A form as the page gets it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ShownForm {
    fields: Vec<Field>,
    problem: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Field {
    pub key: &'static str,
    pub label: &'static str,
    pub input: Input,
    /// As it was typed, so that a number may be unfinished.
    pub value: String,
    /// What the value means, if that needs saying.
    pub meaning: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Input {
    Choice { choices: &'static [&'static str] },
    Number { min: usize, max: usize },
    Text { longest: usize, placeholder: &'static str },
}

/// What a game of two players says before it asks for their names.
#[derive(Default)]
pub struct Welcome {
    pub text: String,
    /// The computer's side and its name, if it plays.
    pub computer: Option<Figure>,
}

impl Form {
    /// The form that shows `options`. It has no place for a tally, a given board or a level file.
    pub fn new(options: &Options) -> Self {
        Self { kind: Some(options.kind()), fields: games::fields(options) }
    }

    /// The settings, as a newcomer has them.
    pub(crate) fn settings() -> Self {
        Self { kind: None, fields: settings::fields() }
    }

    pub(super) fn for_terminal(mut self) -> Self {
        self.fields.retain(settings::is_for_terminal);
        self
    }

    /// Why the form cannot be used as it stands.
    pub fn problem(&self) -> Option<String> {
        self.kind.and_then(|_| self.options().err())
    }

    /// The fields that matter, given the values of the others.
    pub fn fields(&self) -> Vec<Field> {
        let shown = self.fields.iter().filter(|field| games::shows(self, field.key));
        shown
            .map(|field| Field { meaning: games::meaning(self, field.key), ..field.clone() })
            .collect()
    }

    /// Fills in a field, shown or not. Numbers and texts are judged later, by [`Self::options`].
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let field = self.fields.iter_mut().find(|field| field.key == key);
        let field = field.ok_or("This game has no such option.")?;
        field.value = match field.input {
            Input::Choice { choices } => {
                let choice =
                    choices.iter().find(|choice| choice.eq_ignore_ascii_case(value.trim()));
                let refusal = || format!("{} must be one of: {}.", field.label, choices.join(", "));
                (*choice.ok_or_else(refusal)?).to_owned()
            }
            Input::Number { .. } => value.trim().to_owned(),
            Input::Text { .. } => value.to_owned(),
        };
        if let Some((key, value)) = games::follows(self, key) {
            self.set(key, &value)?;
        }
        Ok(())
    }

    /// Moves a choice round its list, or a number within its range.
    pub fn step(&mut self, key: &str, by: isize) {
        let Some(field) = self.field(key) else { return };
        let value = match field.input {
            Input::Choice { choices } => {
                let index = choices.iter().position(|&choice| choice == field.value).unwrap_or(0);
                choices[(index as isize + by).rem_euclid(choices.len() as isize) as usize].into()
            }
            Input::Number { min, max } => {
                let number = field.value.parse().unwrap_or(0_usize);
                number.saturating_add_signed(by).clamp(min, max).to_string()
            }
            Input::Text { .. } => return,
        };
        self.set(key, &value).expect("a step stays among the field's values");
    }

    /// The game that the form describes, or a sentence on why it cannot be played.
    pub fn options(&self) -> Result<Options, String> {
        let options = games::options(self).and_then(|options| options.check().map(|()| options));
        options.map_err(|reason| sentence(&reason))
    }

    pub fn welcome(&self) -> Result<Welcome, String> {
        let mut options = self.options()?;
        let Some((kind, round)) = self.kind.zip(options.players()) else {
            return Ok(Default::default());
        };
        let label = self.field("name2").map_or("", |field| field.label);
        let computer = |strength| Figure::new(label, format!("Computer ({strength})"));
        Ok(Welcome { text: round.welcome(kind), computer: round.opponent.map(computer) })
    }

    /// The options in a phrase, without the names. That you start goes without saying.
    pub fn summary(&self) -> String {
        let shown =
            self.fields().into_iter().filter(|field| !field.is_text() && field.value != "you");
        let phrase = |field: Field| format!("{} {}", field.label.to_ascii_lowercase(), field.value);
        shown.map(phrase).collect::<Vec<_>>().join(", ")
    }

    /// The level that is chosen, in a game that has a campaign.
    pub fn level(&self) -> Option<usize> {
        self.field("number").map(|field| field.value.parse().unwrap_or(1))
    }

    /// Moves the chosen level on to the next that is yet to be passed, if there is one.
    pub(super) fn skip_passed_levels(&mut self, progress: &[LevelProgress]) {
        let Ok(number) = self.number("number") else { return };
        let open = progress.iter().skip(number - 1).position(|&level| level == LevelProgress::Open);
        self.step("number", open.unwrap_or(0) as isize);
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.field(key).is_some()
    }

    /// Empty if there is no such field.
    pub(crate) fn value(&self, key: &str) -> &str {
        self.field(key).map_or("", |field| &field.value)
    }

    pub(super) fn number(&self, key: &str) -> anyhow::Result<usize> {
        let Some(Field { label, value, input: Input::Number { min, max }, .. }) = self.field(key)
        else {
            anyhow::bail!("this game has no number called {key}");
        };
        let number = value.parse().ok().filter(|number| (min..=max).contains(&number));
        number.ok_or_else(|| anyhow::anyhow!("{label} must be a number from {min} to {max}"))
    }

    fn field(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key)
    }
}

impl Field {
    pub fn is_at_first_choice(&self) -> bool {
        matches!(self.input, Input::Choice { choices: [first, ..] } if *first == self.value)
    }

    pub fn is_text(&self) -> bool {
        matches!(self.input, Input::Text { .. })
    }
}

impl Serialize for Form {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ShownForm { fields: self.fields(), problem: self.problem() }.serialize(serializer)
    }
}
