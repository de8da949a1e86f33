//! All that is settled before a game begins. Setups are stored, so their serialized form is fixed.

use parlor_core::Rng;
use parlor_mines::Rules;
use serde::{Deserialize, Serialize};

use crate::streamline::Options::Files;
use crate::{InvalidOptions, Kind, deal, line, mines, streamline};

/// What a session starts from: the game's options, and the seed of its random choices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub options: Options,
    pub seed: Seed,
}

impl Setup {
    /// Whether `other` is the same game at the same level, with the same chosen seed or with none.
    /// One unfinished game is kept for each level.
    pub fn is_same_level(&self, other: &Self) -> bool {
        self.seed.chosen_value() == other.seed.chosen_value()
            && self.options.is_same_level(&other.options)
    }
}

/// Which game is played, and how.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Options {
    Mines(mines::Options),
    Streamline(streamline::Options),
    Tictactoe(line::Options),
    Mashup(line::Options),
    Deal(deal::Options),
}

impl Options {
    /// The options of a game of Mines.
    pub fn mines(rules: Rules, source: mines::Source) -> Self {
        Self::Mines(mines::Options { rules, source })
    }

    /// The options of Mashup if `kind` is Mashup, and of tic-tac-toe otherwise.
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

    /// Checks that a game can be started with these options.
    pub fn check(&self) -> Result<(), InvalidOptions> {
        match self.clone() {
            Self::Mines(options) => mines::MinesGame::new(options).map(drop),
            Self::Streamline(options) => streamline::StreamlineGame::new(options).map(drop),
            Self::Tictactoe(options) | Self::Mashup(options) => {
                line::Round::new(self.kind(), options).map(drop)
            }
            Self::Deal(options) => deal::Dealer::new(options).map(drop),
        }
    }

    /// The options of a round of tic-tac-toe or Mashup, or `None` for the other games.
    pub fn round(&self) -> Option<&line::Options> {
        match self {
            Self::Tictactoe(round) | Self::Mashup(round) => Some(round),
            _ => None,
        }
    }

    /// As [`round`](Self::round), but mutable, so that the caller can name the players.
    pub fn round_mut(&mut self) -> Option<&mut line::Options> {
        match self {
            Self::Tictactoe(round) | Self::Mashup(round) => Some(round),
            _ => None,
        }
    }

    /// Whether the player brought the board, and so may know it.
    pub fn is_practice(&self) -> bool {
        match self {
            Self::Mines(options) => options.source.is_given(),
            Self::Streamline(options) => matches!(options, Files(_)),
            Self::Tictactoe(round) | Self::Mashup(round) => !round.opening.is_empty(),
            Self::Deal(_) => false,
        }
    }

    /// Whether these options, which come from a command line, ask for the game whose options are
    /// `stored`. The command line may leave the players' names out, or name several level files.
    pub fn describes(&self, stored: &Self) -> bool {
        if let Self::Streamline(Files(named)) = self
            && let Self::Streamline(Files(remaining)) = stored
        {
            let Some(current) = remaining.first() else { return false };
            return named.iter().any(|file| file.text == current.text);
        }
        let mut completed = self.clone();
        if let Some(round) = completed.round_mut()
            && let Some(stored_round) = stored.round()
        {
            for side in round.unnamed() {
                round.names[side.index()].clone_from(&stored_round.names[side.index()]);
            }
        }
        completed.is_same_level(stored)
    }

    /// Changes the day of a daily board or level to `today`. Other options stay the same.
    pub fn move_daily_to(&mut self, today: u64) {
        match self {
            Self::Mines(mines::Options { source: mines::Source::Daily { day, .. }, .. }) => {
                *day = today;
            }
            Self::Streamline(daily @ streamline::Options::Daily { .. }) => {
                *daily = streamline::Options::daily(today);
            }
            _ => {}
        }
    }

    /// The UTC day of a daily board or level, counted from 1970. `None` for any other game.
    pub fn day(&self) -> Option<u64> {
        match *self {
            Self::Mines(mines::Options { source: mines::Source::Daily { day, .. }, .. })
            | Self::Streamline(streamline::Options::Daily { day, .. }) => Some(day),
            _ => None,
        }
    }

    fn is_same_level(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Tictactoe(own), Self::Tictactoe(other))
            | (Self::Mashup(own), Self::Mashup(other)) => own.is_same_match(other),
            // Only the first file is being played. The files after it are later levels.
            (Self::Streamline(Files(own)), Self::Streamline(Files(other))) => {
                own.first().map(|file| &file.text) == other.first().map(|file| &file.text)
            }
            _ => self == other,
        }
    }
}

/// Where a series of games gets its random choices from, such as its mines and its shuffles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed {
    pub value: u64,
    /// How many games of the series came before this game.
    pub round: u64,
    /// Whether the player chose the value, and so may know the game.
    pub chosen: bool,
}

impl Seed {
    /// The seed of a first game: the value that the player chose, or else `fresh`.
    pub fn new(chosen: Option<u64>, fresh: u64) -> Self {
        Self { value: chosen.unwrap_or(fresh), round: 0, chosen: chosen.is_some() }
    }

    /// The generator that this game's chance is drawn from.
    pub fn rng(self) -> Rng {
        Rng::stream(self.value, self.round)
    }

    /// The seed of the next game. A chosen seed goes on to its next round. Any other seed is
    /// replaced by `fresh`: otherwise a player who went back to a game and restarted again would
    /// get a board that they already know.
    pub fn next(self, fresh: u64) -> Self {
        if self.chosen {
            Self { round: self.round.wrapping_add(1), ..self }
        } else {
            Self::new(None, fresh)
        }
    }

    fn chosen_value(self) -> Option<u64> {
        self.chosen.then_some(self.value)
    }
}
