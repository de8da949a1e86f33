//! Each game's fields, and the way from its options to them and back.

use anyhow::{Context, Error, Result};
use parlor_core::Size;
use parlor_mines::{Grade, Level, Rules};
use parlor_streamline::{Trail, campaign};
use parlor_tictactoe::Side;

use super::{Field, Form, Input};
use crate::games::mines::{self, LEVELS, Source};
use crate::games::{deal, line, streamline};
use crate::{Kind, Options, settings};

const RULES: [Rules; 3] = [Rules::Modern, Rules::Classic, Rules::Strict];
const GRADES: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];
const STARTERS: &[&str] = &["you", "opponent"];
const MOST_CELLS: usize = Size::MAX_SIDE * Size::MAX_SIDE;

/// A key, a label or a choice.
type Name = &'static str;

fn field(key: Name, label: Name, input: Input, value: impl ToString) -> Field {
    Field { key, label, input, value: value.to_string(), meaning: String::new() }
}

fn choice(key: Name, label: Name, choices: &'static [Name], value: impl ToString) -> Field {
    field(key, label, Input::Choice { choices }, value)
}

fn side(key: Name, label: Name, value: usize) -> Field {
    field(key, label, Input::Number { min: 1, max: Size::MAX_SIDE }, value)
}

fn name_or(value: Option<impl ToString>, otherwise: &str) -> String {
    value.map_or_else(|| otherwise.to_owned(), |value| value.to_string())
}

fn named<T: ToString>(values: [T; 3], name: &str) -> Option<T> {
    values.into_iter().find(|value| value.to_string() == name)
}

pub fn fields(options: &Options) -> Vec<Field> {
    match options {
        Options::Mines(options) => mines_fields(options),
        Options::Streamline(options) => streamline_fields(options),
        Options::Tictactoe(round) => line_fields(round, 8, ["X", "O"]),
        Options::Mashup(round) => line_fields(round, 5, ["Spades", "Hearts"]),
        Options::Deal(options) => {
            let suits = &["all", "spades", "hearts", "diamonds", "clubs"];
            let look = if options.as_text { "text" } else { "pictures" };
            vec![
                choice("suit", "Suit", suits, name_or(options.suit, "all")),
                choice("cards", "Cards", &["pictures", "text"], look),
            ]
        }
    }
}

fn mines_fields(options: &mines::Options) -> Vec<Field> {
    let (board, level, grade) = match options.source {
        Source::Again { ref of, .. } => {
            return mines_fields(&mines::Options { source: (**of).clone(), ..*options });
        }
        Source::Random(level) => ("random", level, None),
        Source::NoGuess { level, grade, .. } => ("no-guess", level, grade),
        Source::Daily { level, grade, .. } => ("daily", level, grade),
        Source::Board(_) | Source::Id(_) | Source::Imported(_) => ("random", Level::BEGINNER, None),
    };
    let name = name_or(LEVELS.contains(&level).then_some(level), "custom");
    vec![
        choice("level", "Level", &["beginner", "intermediate", "expert", "custom"], name),
        side("width", "Width", level.size().width()),
        side("height", "Height", level.size().height()),
        field("mines", "Mines", Input::Number { min: 0, max: MOST_CELLS }, level.mines()),
        choice("rules", "Rules", &["modern", "classic", "strict"], options.rules),
        choice("board", "Board", &["random", "no-guess", "daily"], board),
        choice("grade", "Grade", &["any", "easy", "medium", "hard"], name_or(grade, "any")),
    ]
}

fn streamline_fields(options: &streamline::Options) -> Vec<Field> {
    use streamline::Options::{Campaign, Daily, Random};
    let usual = streamline::Options::random(None, None, Trail::Solid);
    let (mode, random) = match options {
        Random { .. } => ("random", options),
        Daily { .. } => ("daily", &usual),
        _ => ("campaign", &usual),
    };
    let Random { size, obstacles, trail } = random else { unreachable!("both are random") };
    let number = if let Campaign { number, .. } = options { *number } else { 1 };
    vec![
        choice("mode", "Mode", &["campaign", "random", "daily"], mode),
        field("number", "Level", Input::Number { min: 1, max: campaign().len() }, number),
        side("width", "Width", size.width()),
        side("height", "Height", size.height()),
        field("obstacles", "Obstacles", Input::Number { min: 0, max: MOST_CELLS }, obstacles),
        choice("trail", "Trail", &["solid", "open"], trail),
    ]
}

fn line_fields(round: &line::Options, largest: usize, pieces: [Name; 2]) -> Vec<Field> {
    let length = Input::Number { min: 3, max: largest };
    let name = |placeholder| Input::Text { longest: line::LONGEST_NAME, placeholder };
    let opponent = if round.opponent.is_some() { "computer" } else { "friend" };
    let strength = round.opponent.unwrap_or_default();
    vec![
        choice("opponent", "Opponent", &["computer", "friend"], opponent),
        choice("strength", "Strength", &["easy", "medium", "best"], strength),
        choice("starter", "Starter", STARTERS, STARTERS[round.starter.index()]),
        field("size", "Size", length, round.size),
        field("line", "In a row", length, round.in_a_row),
        field("name1", pieces[0], name("Player 1"), &round.names[0]),
        field("name2", pieces[1], name("Player 2"), &round.names[1]),
    ]
}

pub fn shows(form: &Form, key: &str) -> bool {
    let is = |key, value| form.value(key) == value;
    match (form.kind, key) {
        (Some(Kind::Mines), "width" | "height" | "mines") => is("level", "custom"),
        // A no-guess board starts on a zero, which the strict rules do not promise.
        (_, "board") => !is("rules", "strict"),
        (_, "grade") => shows(form, "board") && !is("board", "random"),
        (_, "number") => is("mode", "campaign"),
        (_, "width" | "height" | "obstacles" | "trail") => is("mode", "random"),
        (_, "strength") => is("opponent", "computer"),
        (_, "name2") => is("opponent", "friend"),
        _ => true,
    }
}

/// A value that must change now that `key` has: a line cannot outgrow its board.
pub fn follows(form: &Form, key: &str) -> Option<(Name, String)> {
    let (size, line) = (form.number("size").ok()?, form.number("line").ok()?);
    (line > size).then(|| match key {
        "line" => ("size", line.to_string()),
        _ => ("line", size.to_string()),
    })
}

pub fn meaning(form: &Form, key: &str) -> String {
    let meaning = match (key, form.value(key)) {
        ("level", name) => match named(LEVELS, name) {
            Some(level) => &format!("{} with {} mines.", level.size(), level.mines()),
            None => "Choose the size and the mines yourself.",
        },
        ("number", _) => match form.number(key).map(|number| &campaign()[number - 1]) {
            Ok(level) => &format!("{}, par {}.", level.name(), level.par()),
            Err(_) => "",
        },
        ("rules", "modern") => "The first click opens an area.",
        ("rules", "classic") => "The first click is safe, but may be a lone number.",
        ("rules", _) => "No click is safe, zeros do not spread, and every mine needs its flag.",
        ("board", "random") => "Any layout, so you may have to guess.",
        ("board", "no-guess") => "Logic alone clears it from the first click.",
        ("board", _) => "Today's no-guess board, the same for everyone.",
        ("grade", "any") => "However hard it turns out.",
        ("grade", "easy") => "One number at a time is enough.",
        ("grade", "medium") => "It takes two numbers together.",
        ("grade", _) => "It takes more than two numbers, or the count of mines.",
        ("mode", "campaign") => &format!("{} levels that teach as they go.", campaign().len()),
        ("mode", "daily") => {
            "Today's level, the same for everyone. It grows harder through the week."
        }
        ("mode", _) => "A new level each time, which can always be solved.",
        ("trail", "solid") => "The snake's own trail stops it.",
        ("trail", _) => "The snake slides over its trail.",
        ("opponent", "friend") => "Two people take turns here.",
        ("strength", "easy") => "It overlooks threats, and plans nothing.",
        ("strength", "medium") => "It always blocks, but can be forked.",
        ("strength", _) => "It plays perfectly wherever it finds a proof.",
        ("cards", "text") => "As the exercise writes them: face, colon, suit, and t for ten.",
        ("starter", _) => "Who moves first in the first round.",
        ("size", _) => "The side of the square board.",
        ("line", _) => "The length of a winning line.",
        (key, value) => settings::meaning(key, value).unwrap_or_default(),
    };
    meaning.to_owned()
}

pub fn options(form: &Form) -> Result<Options> {
    Ok(match form.kind.context("the settings are no game")? {
        Kind::Mines => Options::Mines(mines_options(form)?),
        Kind::Streamline => Options::Streamline(streamline_options(form)?),
        kind @ (Kind::Tictactoe | Kind::Mashup) => Options::line(kind, line_options(kind, form)?),
        Kind::Deal => Options::Deal(deal::Options {
            suit: form.value("suit").parse().ok(),
            as_text: form.value("cards") == "text",
        }),
    })
}

fn size(form: &Form) -> Result<Size> {
    Ok(Size::new(form.number("width")?, form.number("height")?)?)
}

fn mines_options(form: &Form) -> Result<mines::Options> {
    let level = match named(LEVELS, form.value("level")) {
        Some(level) => level,
        None => Level::new(size(form)?, form.number("mines")?)?,
    };
    let grade = named(GRADES, form.value("grade"));
    let source = match form.value("board") {
        "no-guess" if shows(form, "board") => Source::NoGuess { level, grade, technique: None },
        // It gets its day when it is opened.
        "daily" if shows(form, "board") => Source::Daily { level, grade, day: 0 },
        _ => Source::Random(level),
    };
    Ok(mines::Options { rules: named(RULES, form.value("rules")).unwrap_or_default(), source })
}

fn streamline_options(form: &Form) -> Result<streamline::Options> {
    if shows(form, "number") {
        return streamline::Options::campaign(form.number("number")?).context("no such level");
    }
    if form.value("mode") == "daily" {
        return Ok(streamline::Options::daily(0));
    }
    let (size, obstacles) = (size(form)?, form.number("obstacles")?);
    Ok(streamline::Options::Random { size, obstacles, trail: form.value("trail").parse()? })
}

fn line_options(kind: Kind, form: &Form) -> Result<line::Options> {
    let (size, line) = (form.number("size")?, form.number("line")?);
    let mut round = line::Options::new(kind, Some(size), Some(line));
    if shows(form, "strength") {
        round.opponent = Some(form.value("strength").parse()?);
    }
    round.starter = if form.value("starter") == "you" { Side::First } else { Side::Second };
    for (side, key) in [(Side::First, "name1"), (Side::Second, "name2")] {
        round.set_name(side, form.value(key)).map_err(Error::msg)?;
    }
    Ok(round)
}
