//! The fields of tic-tac-toe and Mashup, and the welcome that comes before the players' names.

use parlor_session::Kind;
use parlor_session::line::{LONGEST_NAME, Options};
use parlor_text::{Message, message};
use parlor_tictactoe::{Side, Strength};

use super::{Choice, Field, Form, Input};
use crate::words::Worded;

/// The keys of the fields for the names of the first side and the second side.
pub const NAME_KEYS: [&str; 2] = ["name1", "name2"];

const SHORTEST_LINE: usize = 3;

/// What a game of two players says before it asks for their names.
#[derive(Clone, Debug, PartialEq)]
pub struct Welcome {
    pub text: Message,
    /// `None` when two people play.
    pub computer: Option<Computer>,
}

/// The computer as a player. A front end shows it in place of the field for the second name.
#[derive(Clone, Debug, PartialEq)]
pub struct Computer {
    pub side: Message,
    pub name: Message,
}

impl Welcome {
    /// The welcome to a game with these options, or `None` unless the game has two players.
    pub fn of(options: &parlor_session::Options) -> Option<Self> {
        let round = options.round()?;
        let text = match options.kind() {
            Kind::Mashup => message!("forms-welcome-mashup", line = round.in_a_row),
            _ => message!("forms-welcome-tictactoe", line = round.in_a_row),
        };
        let computer = round.opponent.map(|strength| Computer {
            side: side_label(options.kind(), Side::Second),
            name: message!("forms-computer-name", strength = strength.message()),
        });
        Some(Self { text, computer })
    }
}

pub fn usual(kind: Kind) -> Options {
    Options { opponent: Some(Strength::default()), ..Options::new(kind, None, None) }
}

pub fn fields(kind: Kind, round: &Options) -> Vec<Field> {
    let longest_side = if kind == Kind::Mashup { 5 } else { 8 };
    let length = Input::Number { min: SHORTEST_LINE, max: longest_side };
    vec![
        opponent_field(round),
        strength_field(round.opponent.unwrap_or_default()),
        starter_field(round.starter),
        Field::new("size", message!("forms-size"), length.clone(), round.size)
            .with_meaning(message!("forms-size-meaning")),
        Field::new("line", message!("forms-line"), length, round.in_a_row)
            .with_meaning(message!("forms-line-meaning")),
        name_field(kind, round, Side::First),
        name_field(kind, round, Side::Second),
    ]
}

fn opponent_field(round: &Options) -> Field {
    let choices = [
        Choice::new("computer", message!("forms-opponent-computer")),
        Choice::new("friend", message!("forms-opponent-friend"))
            .meaning(message!("forms-opponent-friend-meaning")),
    ];
    let value = if round.opponent.is_some() { "computer" } else { "friend" };
    Field::choice("opponent", message!("forms-opponent"), choices, value)
}

fn strength_field(strength: Strength) -> Field {
    let choices = [
        Choice::of(Strength::Easy).meaning(message!("forms-strength-easy-meaning")),
        Choice::of(Strength::Medium).meaning(message!("forms-strength-medium-meaning")),
        Choice::of(Strength::Best).meaning(message!("forms-strength-best-meaning")),
    ];
    Field::choice("strength", message!("forms-strength"), choices, strength)
}

fn starter_field(starter: Side) -> Field {
    let choices = [
        Choice::new("you", message!("forms-starter-you")),
        Choice::new("opponent", message!("forms-starter-opponent")),
    ];
    let choices = choices.map(|choice| choice.meaning(message!("forms-starter-meaning")));
    let value = if starter == Side::First { "you" } else { "opponent" };
    Field::choice("starter", message!("forms-starter"), choices, value)
}

fn name_field(kind: Kind, round: &Options, side: Side) -> Field {
    let index = side.index();
    let placeholder = message!("forms-name-placeholder", number = index + 1);
    let input = Input::Text { longest: LONGEST_NAME, placeholder };
    Field::new(NAME_KEYS[index], side_label(kind, side), input, &round.names[index])
}

/// What the player on `side` plays with.
fn side_label(kind: Kind, side: Side) -> Message {
    match (kind, side) {
        (Kind::Mashup, Side::First) => message!("forms-side-spades"),
        (Kind::Mashup, Side::Second) => message!("forms-side-hearts"),
        (_, Side::First) => message!("forms-side-x"),
        (_, Side::Second) => message!("forms-side-o"),
    }
}

pub fn shows(form: &Form, key: &str) -> bool {
    match key {
        "strength" => form.value("opponent") == "computer",
        "name2" => form.value("opponent") == "friend",
        _ => true,
    }
}

/// Keeps the winning line no longer than the board's side. The field that the player has just
/// changed keeps its value, and the other field gives way.
pub fn fit_line_to_board(form: &mut Form, changed_key: &str) {
    let Ok(size) = form.number("size") else { return };
    let Ok(line) = form.number("line") else { return };
    if line <= size {
        return;
    }
    let (key, value) = if changed_key == "line" { ("size", line) } else { ("line", size) };
    if let Some(field) = form.field_mut(key) {
        field.value = value.to_string();
    }
}

pub fn options(form: &Form) -> Result<Options, Message> {
    let size = form.number("size")?;
    let line = form.number("line")?;
    let mut round = Options::new(form.kind(), Some(size), Some(line));
    if shows(form, "strength") {
        let strength = form.value("strength").parse().expect("every choice names a strength");
        round.opponent = Some(strength);
    }
    round.starter = if form.value("starter") == "you" { Side::First } else { Side::Second };
    for side in [Side::First, Side::Second] {
        let name = form.value(NAME_KEYS[side.index()]);
        if round.set_name(side, name).is_err() {
            return Err(message!("error-name-too-long", most = LONGEST_NAME));
        }
    }
    Ok(round)
}
