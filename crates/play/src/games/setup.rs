//! All that is settled before a game begins.

use anyhow::Result;
use parlor_cards::Card;
use parlor_core::Rng;
use parlor_mines::Rules;
use parlor_tictactoe::XoPiece;
use serde::{Deserialize, Serialize};

use super::{Game, deal, line, mines, streamline};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub options: Options,
    pub seed: Seed,
}

impl Setup {
    /// Whether `other` is the same game at the same level. Each level keeps one unfinished game.
    pub(crate) fn is_same_level(&self, other: &Self) -> bool {
        let chosen_seed = |seed: Seed| seed.chosen.then_some(seed.value);
        chosen_seed(self.seed) == chosen_seed(other.seed)
            && self.options.is_same_level(&other.options)
    }
}

/// Which game is played, and how. This is the list that a new game joins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Options {
    Mines(mines::Options),
    Streamline(streamline::Options),
    Tictactoe(line::Options),
    Mashup(line::Options),
    Deal(deal::Options),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Mines,
    Streamline,
    #[strum(to_string = "Tic-tac-toe")]
    Tictactoe,
    Mashup,
    #[strum(to_string = "Dealer")]
    Deal,
}

impl Kind {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Options {
    pub fn mines(rules: Rules, source: mines::Source) -> Self {
        Self::Mines(mines::Options { rules, source })
    }

    /// Mashup if that is the `kind`, and else tic-tac-toe.
    pub fn line(kind: Kind, options: line::Options) -> Self {
        if kind == Kind::Mashup { Self::Mashup(options) } else { Self::Tictactoe(options) }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Mines(_) => Kind::Mines,
            Self::Streamline(_) => Kind::Streamline,
            Self::Tictactoe(_) => Kind::Tictactoe,
            Self::Mashup(_) => Kind::Mashup,
            Self::Deal(_) => Kind::Deal,
        }
    }

    /// Whether the board is one that the player brought, and so may know.
    pub(crate) fn is_practice(&self) -> bool {
        match self {
            Self::Mines(options) => options.source.is_given(),
            Self::Tictactoe(round) | Self::Mashup(round) => !round.opening.is_empty(),
            other => matches!(other, Self::Streamline(streamline::Options::Files(_))),
        }
    }

    /// Whether a command line with these options means the game with the `other` ones. It may have
    /// left the names out, or have named several level files.
    pub(crate) fn describes(&self, other: &Self) -> bool {
        use streamline::Options::Files;
        if let (Self::Streamline(Files(named)), Self::Streamline(Files(rest))) = (self, other) {
            return rest.first().is_some_and(|level| named.iter().any(|it| it.text == level.text));
        }
        let (mut own, mut other) = (self.clone(), other.clone());
        if let (Some(own), Some(other)) = (own.players(), other.players()) {
            for side in own.unnamed() {
                own.names[side.index()].clone_from(&other.names[side.index()]);
            }
        }
        own.is_same_level(&other)
    }

    fn is_same_level(&self, other: &Self) -> bool {
        use streamline::Options::Files;
        match (self, other) {
            (Self::Tictactoe(own), Self::Tictactoe(other))
            | (Self::Mashup(own), Self::Mashup(other)) => own.is_same_match(other),
            // The levels that follow are no part of this one.
            (Self::Streamline(Files(own)), Self::Streamline(Files(other))) => {
                own.first().map(|file| &file.text) == other.first().map(|file| &file.text)
            }
            _ => self == other,
        }
    }

    /// Makes a daily board that of `today`.
    pub(crate) fn move_daily_to(&mut self, today: u64) {
        match self {
            Self::Mines(mines::Options { source: mines::Source::Daily { day, .. }, .. }) => {
                *day = today
            }
            Self::Streamline(daily @ streamline::Options::Daily { .. }) => {
                *daily = streamline::Options::daily(today)
            }
            _ => {}
        }
    }

    /// Refuses options that no game can have.
    pub fn check(&self) -> Result<()> {
        self.start().map(drop)
    }

    /// The two players' side of the options, in a game that has two.
    pub fn players(&mut self) -> Option<&mut line::Options> {
        match self {
            Self::Tictactoe(round) | Self::Mashup(round) => Some(round),
            _ => None,
        }
    }

    pub(crate) fn start(&self) -> Result<Box<dyn Game>> {
        Ok(match self.clone() {
            Self::Mines(options) => Box::new(mines::Mines::new(options)?),
            Self::Streamline(options) => Box::new(streamline::Streamline::new(options)?),
            Self::Tictactoe(options) => Box::new(line::Round::<XoPiece>::new(options)?),
            Self::Deal(options) => Box::new(deal::Dealer::new(options)?),
            Self::Mashup(options) => Box::new(line::Round::<Card>::new(options)?),
        })
    }
}

/// Where a series of games gets its chance from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed {
    pub value: u64,
    /// How many games of the series came before this one.
    pub round: u64,
    /// Whether the player chose it, and so may know the game.
    pub chosen: bool,
}

impl Seed {
    /// The seed of a first game: the one that the player chose, or else `fresh`.
    pub fn new(chosen: Option<u64>, fresh: u64) -> Self {
        Self { value: chosen.unwrap_or(fresh), round: 0, chosen: chosen.is_some() }
    }

    pub fn rng(self) -> Rng {
        Rng::stream(self.value, self.round)
    }

    /// The seed of the next game. A chosen seed goes on to its next round. Any other is replaced by
    /// `fresh`, or else going back to a game and restarting it again would repeat a known board.
    pub(crate) fn next(self, fresh: u64) -> Self {
        match self.chosen {
            true => Self { round: self.round.wrapping_add(1), ..self },
            false => Self::new(None, fresh),
        }
    }
}
