//! What a game's result counts towards, and the score by which results are compared.

use parlor_mines::{Level, Rules};
use parlor_session::mines::{self, Source};
use parlor_session::{Ending, GameResult, Kind, Millis, Options, Session, line, streamline};
use parlor_tictactoe::Side;
use serde::{Deserialize, Serialize};

use crate::json;

/// Something that has statistics of its own. One result counts towards several subjects.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Game(Kind),
    Mines(Variant),
    /// The unassisted wins in which no flag was placed. Each is also counted as a win of its
    /// variant.
    NoFlags(Variant),
    /// A level of the Streamline campaign, counted from 1.
    Campaign(usize),
    /// A named player of tic-tac-toe or Mashup.
    Player(Kind, String),
}

/// A class of games of Mines whose times can be compared: they have the same size, number of mines
/// and rules, and their boards come from the same kind of source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Variant {
    #[cfg_attr(feature = "typescript", ts(type = "{ size: string, mines: number }"))]
    pub level: Level,
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub rules: Rules,
    pub no_guess: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub daily: bool,
    /// Whether the games were played in another program, and came here as replays.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub imported: bool,
    /// Whether the games were raced in live rooms. Like a daily board, such a board starts from a
    /// given opening, so its times do not compare with those of other no-guess boards.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub room: bool,
}

/// What a finished game is ranked by. A lower score is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Score {
    /// The time on the clock, in a game of Mines.
    Time(Millis),
    /// The number of moves, in any other game.
    Moves(usize),
}

/// One subject that a result counts towards, and how the game ended for that subject.
pub(crate) struct Count {
    pub subject: Subject,
    pub ending: Ending,
}

impl Subject {
    /// The subject whose record a game with these options can set: its variant of Mines, or its
    /// level of the campaign. Other games have no record.
    pub fn with_record(options: &Options) -> Option<Self> {
        match options {
            Options::Mines(options) => Variant::of(options).map(Self::Mines),
            Options::Streamline(streamline::Options::Campaign { number, .. }) => {
                Some(Self::Campaign(*number))
            }
            _ => None,
        }
    }
}

impl Variant {
    /// The variant of a game with these options, or `None` if the options are invalid.
    pub fn of(options: &mines::Options) -> Option<Self> {
        let daily = matches!(options.source, Source::Daily { .. });
        let room = matches!(options.source, Source::Room(_));
        Some(Self {
            level: options.game().ok()?.level(),
            rules: options.rules,
            no_guess: daily || room || matches!(options.source, Source::NoGuess { .. }),
            daily,
            imported: matches!(options.source, Source::Imported(_)),
            room,
        })
    }

    /// The variant of the imported games whose times compare with this variant's. Only ordinary
    /// random boards have one. Every replay is imported under classic rules, which differ from
    /// modern rules only in the first click.
    pub fn imported_counterpart(self) -> Option<Self> {
        let is_ordinary = !self.no_guess && !self.imported && self.rules != Rules::Strict;
        is_ordinary.then_some(Self { rules: Rules::Classic, imported: true, ..self })
    }

    /// The JSON of this variant and of its imported counterpart. The user's games of both share
    /// their records and charts.
    pub(crate) fn with_counterpart(self) -> Vec<String> {
        [Some(self), self.imported_counterpart()].iter().flatten().map(json::write).collect()
    }

    /// The subjects that every game of this variant counts towards. An imported game does not count
    /// towards the totals of Mines as a whole, since it was played elsewhere.
    pub(crate) fn subjects(self) -> Vec<Subject> {
        if self.imported {
            vec![Subject::Mines(self)]
        } else {
            vec![Subject::Game(Kind::Mines), Subject::Mines(self)]
        }
    }
}

impl Score {
    /// The score of the session's result, or `None` if the game has not ended.
    pub fn of(session: &Session) -> Option<Self> {
        let result = session.result()?;
        Some(match session.setup().options.kind() {
            Kind::Mines => Self::Time(result.elapsed),
            _ => Self::Moves(result.moves),
        })
    }

    /// The score that the storage holds as `number`, for a game of this kind.
    pub(crate) fn from_stored(kind: Kind, number: i64) -> Self {
        let number = number.max(0).cast_unsigned();
        match kind {
            Kind::Mines => Self::Time(number),
            _ => Self::Moves(number as usize),
        }
    }

    pub(crate) fn to_stored(self) -> i64 {
        match self {
            Self::Time(millis) => millis.cast_signed(),
            Self::Moves(moves) => moves as i64,
        }
    }
}

/// Everything that `result` counts towards. The `variant` is given for a game of Mines.
pub(crate) fn counts(
    options: &Options,
    variant: Option<Variant>,
    result: GameResult,
) -> Vec<Count> {
    let ending = result.ending;
    if let Some(variant) = variant {
        let mut subjects = variant.subjects();
        if ending == Ending::Won && result.assist.is_none() && !result.has_flags {
            subjects.push(Subject::NoFlags(variant));
        }
        return subjects.into_iter().map(|subject| Count { subject, ending }).collect();
    }
    let kind = options.kind();
    let mut counts = vec![Count { subject: Subject::Game(kind), ending }];
    match options {
        Options::Streamline(streamline::Options::Campaign { number, .. }) => {
            counts.push(Count { subject: Subject::Campaign(*number), ending });
        }
        Options::Tictactoe(round) | Options::Mashup(round) => {
            counts.extend(counts_of_players(kind, round, result));
        }
        _ => {}
    }
    counts
}

/// A round's result is that of the first player, so the second player gets the opposite.
fn counts_of_players(kind: Kind, round: &line::Options, result: GameResult) -> Vec<Count> {
    // When two people give a round up, nobody can tell which of them lost.
    if result.given_up && round.opponent.is_none() {
        return Vec::new();
    }
    let opposite = match result.ending {
        Ending::Won => Ending::Lost,
        Ending::Lost => Ending::Won,
        Ending::Drawn => Ending::Drawn,
    };
    vec![
        Count { subject: Subject::Player(kind, round.name(Side::First)), ending: result.ending },
        Count { subject: Subject::Player(kind, round.name(Side::Second)), ending: opposite },
    ]
}
