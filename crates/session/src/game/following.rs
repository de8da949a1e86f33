//! Which game follows the game that is being played.

use super::Game;
use crate::mines::{LEVELS, Source};
use crate::{Ending, Options, line, streamline};

impl Game {
    /// The game that a player gets by asking for a new game: another board of Mines, the same
    /// Streamline options, the next round, or a new deck.
    ///
    /// `result` is this game's first ending, which the next round adds to its tally.
    pub fn new_game(&self, result: Option<Ending>) -> Options {
        match self {
            Self::Mines(mines) => {
                Options::mines(mines.options().rules, mines.options().source.following())
            }
            Self::Streamline(level) => Options::Streamline(level.options().clone()),
            Self::Line(round) => {
                let next = line::Options {
                    starter: round.options().starter.other(),
                    opening: Vec::new(),
                    ..round.options().after(result)
                };
                Options::line(round.kind(), next)
            }
            Self::Deal(dealer) => Options::Deal(dealer.options().clone()),
        }
    }

    /// The next Streamline level. `None` after the last level, and in the other games.
    pub fn next_level(&self) -> Option<Options> {
        use streamline::Options::{Campaign, Daily, Files, Random};

        let Self::Streamline(level) = self else { return None };
        let next = match level.options() {
            Campaign { number, .. } => streamline::Options::campaign(number.checked_add(1)?)?,
            Files(files) if files.len() > 1 => Files(files[1..].to_vec()),
            Files(_) | Daily { .. } => return None,
            random @ Random { .. } => random.clone(),
        };
        Some(Options::Streamline(next))
    }

    /// A new game of Mines at the level that has this `index` in [`LEVELS`]. A no-guess game is
    /// followed by another no-guess game. `None` if there is no such level, and in the other games.
    pub fn at_level(&self, index: usize) -> Option<Options> {
        let Self::Mines(mines) = self else { return None };
        let level = *LEVELS.get(index)?;
        let source = match mines.options().source.following() {
            Source::NoGuess { grade, technique, .. } => Source::NoGuess { level, grade, technique },
            _ => Source::Random(level),
        };
        Some(Options::mines(mines.options().rules, source))
    }

    /// This board of Mines from its start. `None` until the mines are laid, and in the other games.
    pub fn same_board(&self) -> Option<Options> {
        let Self::Mines(mines) = self else { return None };
        if !mines.game().is_laid() {
            return None;
        }
        let source = match &mines.options().source {
            source if source.is_given() => source.clone(),
            source @ Source::Imported(_) => source.following(),
            source => Source::Again { id: mines.id().to_string(), of: Box::new(source.clone()) },
        };
        Some(Options::mines(mines.options().rules, source))
    }
}
