//! Putting messages into words.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use parlor_core::text::printable;
use parlor_core::{Phrase, Pos};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Argument, Message, Paragraph, message};

static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../locales/en");

/// Fluent deals in strings, so a cell is passed to Fluent as its coordinates, with this character
/// on each side. No other text can hold the character, since control characters in arguments are
/// escaped.
const CELL_FENCE: char = '\u{1f}';

/// The catalogues of one language.
pub struct Language {
    bundle: FluentBundle<FluentResource>,
}

impl Language {
    /// The language that the player reads.
    pub fn current() -> &'static Self {
        static CURRENT: LazyLock<Language> = LazyLock::new(|| Language::load("en", &ENGLISH));
        &CURRENT
    }

    fn load(code: &str, catalogues: &Dir) -> Self {
        let code = code.parse().expect("the language's code is fixed");
        let mut bundle = FluentBundle::new_concurrent(vec![code]);
        // Fluent would put invisible marks around each argument, which terminals print as junk.
        bundle.set_use_isolating(false);
        bundle.add_function("CAPITALIZED", capitalized).expect("the function is added only once");
        bundle.add_function("SENTENCE", as_sentence).expect("the function is added only once");
        for file in catalogues.files() {
            let source = file.contents_utf8().expect("a test reads every catalogue").to_owned();
            let catalogue = FluentResource::try_new(source).expect("a test parses every catalogue");
            bundle.add_resource(catalogue).expect("a test checks that no ID is used twice");
        }
        Self { bundle }
    }

    /// The words of `message`, and the cells that they point at.
    pub fn phrase(&self, message: &Message) -> Phrase {
        let words = self.format(message);
        let piece = |(index, piece): (usize, &str)| match piece.parse::<Pos>() {
            // Every second piece lies between two fences.
            Ok(cell) if index % 2 == 1 => Phrase::from(cell),
            _ => Phrase::from(piece),
        };
        words.split(CELL_FENCE).enumerate().map(piece).collect()
    }

    /// The JSON of `value` as the page gets it, with every message and paragraph in words.
    pub fn to_json(&self, value: &impl Serialize) -> serde_json::Result<String> {
        let mut json = serde_json::to_value(value)?;
        self.put_into_words(&mut json)?;
        serde_json::to_string(&json)
    }

    fn put_into_words(&self, json: &mut Value) -> serde_json::Result<()> {
        match json {
            Value::Object(fields) if fields.contains_key("$message") => {
                let message = Message::deserialize(&*json)?;
                *json = self.phrase(&message).to_string().into();
            }
            Value::Object(fields) if fields.contains_key("$paragraph") => {
                let paragraph = Paragraph::deserialize(&*json)?;
                let phrases = paragraph.sentences.iter().map(|sentence| self.phrase(sentence));
                *json = serde_json::to_value(phrases.collect::<Vec<_>>())?;
            }
            Value::Object(fields) => {
                fields.values_mut().try_for_each(|field| self.put_into_words(field))?;
            }
            Value::Array(items) => {
                items.iter_mut().try_for_each(|item| self.put_into_words(item))?;
            }
            _ => {}
        }
        Ok(())
    }

    /// The words of `message`, with a `CELL_FENCE` on each side of every cell.
    fn format(&self, message: &Message) -> String {
        // A test checks every ID and argument. Should one slip through, a player sees its name.
        let Some(pattern) = self.bundle.get_message(&message.id).and_then(|entry| entry.value())
        else {
            return message.id.to_string();
        };
        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            arguments.set(name.as_ref(), self.value_of(argument));
        }
        self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    fn value_of(&self, argument: &Argument) -> FluentValue<'static> {
        match argument {
            Argument::Whole(number) => number.into(),
            Argument::Decimal(digits) => FluentValue::try_number(digits).into_owned(),
            _ => self.text_of(argument).into(),
        }
    }

    fn text_of(&self, argument: &Argument) -> String {
        match argument {
            Argument::Whole(number) => number.to_string(),
            Argument::Decimal(digits) => digits.clone(),
            Argument::Text(text) => printable(text),
            Argument::Cell(cell) => fenced(*cell),
            Argument::Date(date) => date.to_string(),
            Argument::Message(message) => self.format(message),
            Argument::List(items) => {
                let items: Vec<_> = items.iter().map(|item| self.text_of(item)).collect();
                items.join(&self.format(&message!("list-separator")))
            }
            Argument::Library(phrase) => phrase.to_string_with(printable, fenced),
        }
    }
}

fn fenced(cell: Pos) -> String {
    format!("{CELL_FENCE}{cell}{CELL_FENCE}")
}

/// The catalogues' `CAPITALIZED` function, which begins its words with a capital.
fn capitalized<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(words)] = arguments else { return FluentValue::Error };
    with_capital(words).into()
}

/// The catalogues' `SENTENCE` function, which gives a clause a capital and one full stop.
fn as_sentence<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(clause)] = arguments else { return FluentValue::Error };
    (with_capital(clause.strip_suffix('.').unwrap_or(clause)) + ".").into()
}

fn with_capital(words: &str) -> String {
    let mut letters = words.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Language::current().phrase(self).to_string())
    }
}

impl std::error::Error for Message {}

impl fmt::Display for Paragraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentences: Vec<_> = self.sentences.iter().map(Message::to_string).collect();
        f.pad(&sentences.join(" "))
    }
}

#[cfg(test)]
mod tests {
    use parlor_core::phrase;

    use super::*;

    #[test]
    fn a_decimal_keeps_its_zeros() {
        assert_eq!(
            message!("seconds", seconds = Argument::seconds(1500, 3)).to_string(),
            "1.500 s"
        );
        assert_eq!(Message::of(Argument::decimal(2.0, 1)).to_string(), "2.0");
        assert_eq!(Message::of(Argument::decimal(41.6, 0)).to_string(), "42");
    }

    #[test]
    fn an_error_can_follow_its_place_or_stand_alone() {
        let error = Message::library("it is full").at("a.txt");
        assert_eq!(error.to_string(), "a.txt: it is full");
        assert_eq!(Message::library("it is full").sentence().sentence().to_string(), "It is full.");
    }

    #[test]
    fn a_name_stays_text() {
        let name = Message::of("\x1b[2J { $value } \u{1f}1,2\u{1f}");
        assert_eq!(name.to_string(), r"\u{1b}[2J { $value } \u{1f}1,2\u{1f}");
        assert_eq!(Language::current().phrase(&name).places().count(), 0);
    }

    #[test]
    fn the_page_gets_words_and_the_cells_of_a_paragraph() {
        let step = Message::library(phrase!["The 1 at ", Pos::new(0, 2), " is full."]);
        let cells = Message::of(Argument::list([Pos::new(1, 2), Pos::new(3, 4)]));
        let json = Language::current().to_json(&(&step, Paragraph::from(cells))).unwrap();
        assert_eq!(
            json,
            r#"["The 1 at (0,2) is full.",[[{"col":2,"row":1},", ",{"col":4,"row":3}]]]"#
        );
    }
}
