//! Who plays, and how the games are divided into heats.

use std::ops::Range;

use parlor_core::Budget;
use parlor_core::text::printable;
use parlor_tictactoe::Strength;

use crate::game::PlayedGame;
use crate::in_a_row::Openings;
use crate::mines::Boards;
use crate::own_bots::OwnBot;
use crate::player::Question;

/// The most characters in an entrant's name.
const LONGEST_NAME: usize = 100;

/// A heat is long enough that starting a program costs little, and short enough to keep every core
/// busy. Its length must not depend on the threads: a program that remembers earlier games, or that
/// seeds its own random numbers, would then play differently on another machine.
const MINES_GAMES_PER_HEAT: u64 = 100;
const IN_A_ROW_GAMES_PER_HEAT: u64 = 20;

/// What is played.
#[derive(Clone, Debug)]
pub enum Contest {
    /// Each entrant plays the same boards alone.
    Mines(Boards),
    /// Each pair of entrants plays the same openings.
    InARow(Openings),
}

#[derive(Clone, Debug)]
pub struct Entrant {
    pub name: String,
    /// `None` if the host brings the player.
    pub own_bot: Option<OwnBot>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntryError {
    #[error("a tournament needs an entrant")]
    NoEntrant,
    #[error("a tournament of k in a row needs at least two entrants")]
    NoPair,
    #[error("a tournament has at most {} entrants", Entrant::MOST)]
    TooMany,
    #[error("an entrant needs a name")]
    NoName,
    #[error("an entrant's name has at most {LONGEST_NAME} characters")]
    NameTooLong,
    #[error("two entrants are called '{}'", printable(.0))]
    SameName(String),
}

#[derive(Clone, Debug)]
pub struct Tournament {
    contest: Contest,
    entrants: Vec<Entrant>,
    games: Range<u64>,
    /// The entrants who play together: each one alone in Mines, and each pair in k in a row.
    lineups: Vec<Vec<usize>>,
}

/// A run of games for one lineup, played by players that are started for it.
#[derive(Clone, Debug)]
pub struct Heat {
    /// Indices among the tournament's entrants.
    pub entrants: Vec<usize>,
    pub games: Range<u64>,
}

impl Contest {
    pub fn seed(&self) -> u64 {
        match self {
            Self::Mines(boards) => boards.seed(),
            Self::InARow(openings) => openings.seed(),
        }
    }

    pub fn is_mines(&self) -> bool {
        matches!(self, Self::Mines(_))
    }

    /// The line that a program is sent once the first `moves_made` moves of `game` have been made.
    /// A bot's author can repeat a fault with that line. Returns `None` if the board was not found
    /// again.
    pub fn question_before(&self, game: &PlayedGame, moves_made: usize) -> Option<String> {
        let moves = &game.moves[..moves_made];
        Some(match self {
            Self::Mines(boards) => {
                let bout = boards.replay(game.number, moves, &mut Budget::new()).ok()?;
                Question::Mines { turn: bout.turn(), rules: boards.rules() }.to_json()
            }
            Self::InARow(openings) => {
                let position = &openings.positions(moves).pop()?;
                Question::InARow { game: game.number, position }.to_json()
            }
        })
    }

    /// Those of our bots that play this game.
    pub fn own_bots(&self) -> [OwnBot; 3] {
        match self {
            Self::Mines(_) => [OwnBot::MinesDeep, OwnBot::MinesBest, OwnBot::MinesFast],
            Self::InARow(_) => {
                [Strength::Easy, Strength::Medium, Strength::Best].map(OwnBot::InARow)
            }
        }
    }

    /// How many games one lineup plays from each *start*, which is a board or an opening.
    pub(crate) fn games_per_start(&self) -> u64 {
        if self.is_mines() { 1 } else { 2 }
    }
}

impl Entrant {
    /// The most entrants in one tournament.
    pub const MOST: usize = 1000;

    pub fn own(bot: OwnBot) -> Self {
        Self { name: bot.name(), own_bot: Some(bot) }
    }

    /// An entrant whose player the host brings.
    pub fn outside(name: &str) -> Result<Self, EntryError> {
        match name.chars().count() {
            _ if name.trim().is_empty() => Err(EntryError::NoName),
            length if length > LONGEST_NAME => Err(EntryError::NameTooLong),
            _ => Ok(Self { name: name.to_owned(), own_bot: None }),
        }
    }
}

impl Tournament {
    /// A tournament in which each lineup plays the games with these numbers.
    pub fn new(
        contest: Contest,
        entrants: Vec<Entrant>,
        games: Range<u64>,
    ) -> Result<Self, EntryError> {
        let count = entrants.len();
        if count > Entrant::MOST {
            return Err(EntryError::TooMany);
        }
        for (index, entrant) in entrants.iter().enumerate() {
            if entrants[..index].iter().any(|earlier| earlier.name == entrant.name) {
                return Err(EntryError::SameName(entrant.name.clone()));
            }
        }
        let lineups = match contest {
            Contest::Mines(_) if count < 1 => return Err(EntryError::NoEntrant),
            Contest::InARow(_) if count < 2 => return Err(EntryError::NoPair),
            Contest::Mines(_) => (0..count).map(|entrant| vec![entrant]).collect(),
            Contest::InARow(_) => pairs_among(count),
        };
        Ok(Self { contest, entrants, games, lineups })
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// The numbers of the games that each lineup plays.
    pub fn games(&self) -> Range<u64> {
        self.games.clone()
    }

    /// How many games are played in all.
    pub fn game_count(&self) -> u64 {
        (self.games.end - self.games.start).saturating_mul(self.lineups.len() as u64)
    }

    /// Every lineup has its first heat before any has its second, so that a tournament that is
    /// interrupted has treated all entrants much alike.
    pub fn heats(&self) -> impl Iterator<Item = Heat> {
        let length =
            if self.contest.is_mines() { MINES_GAMES_PER_HEAT } else { IN_A_ROW_GAMES_PER_HEAT };
        self.games().step_by(length as usize).flat_map(move |first| {
            let games = first..first.saturating_add(length).min(self.games.end);
            let heat =
                move |lineup: &Vec<_>| Heat { entrants: lineup.clone(), games: games.clone() };
            self.lineups.iter().map(heat)
        })
    }

    /// Whether `heat` is the first in which `entrant` plays.
    pub(crate) fn is_first_heat(&self, heat: &Heat, entrant: usize) -> bool {
        let first_lineup = self.lineups.iter().find(|lineup| lineup.contains(&entrant));
        heat.games.start == self.games.start && first_lineup == Some(&heat.entrants)
    }
}

/// Every pair among `count` entrants. Think of them as seated round a table: first each meets the
/// next one along, then the one after that, and so on. So they all begin about equally often, even
/// if a pair plays an odd number of games.
fn pairs_among(count: usize) -> Vec<Vec<usize>> {
    let mut pairs = Vec::new();
    for distance in 1..=count / 2 {
        // Two who sit straight across from each other must be paired only once.
        let beginners = if 2 * distance == count { distance } else { count };
        pairs.extend((0..beginners).map(|first| vec![first, (first + distance) % count]));
    }
    pairs
}
