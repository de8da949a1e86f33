//! Any one of the games, and the questions that every game can answer.

mod following;

use parlor_core::{Budget, Pos, Rng, Size};

use crate::deal::Dealer;
use crate::line::Round;
use crate::mines::{MinesGame, game_id};
use crate::rules::GameRules;
use crate::streamline::StreamlineGame;
use crate::{Chance, Change, DrawError, Ending, InvalidOptions, Kind, Move, Options, Refusal};

/// The state of a session's game. Match on the variant to read the board.
#[derive(Clone, Debug)]
pub enum Game {
    Mines(MinesGame),
    Streamline(StreamlineGame),
    /// Tic-tac-toe or Mashup.
    Line(Round),
    Deal(Dealer),
}

impl Game {
    /// The game before any move or chance.
    pub(crate) fn new(options: Options) -> Result<Self, InvalidOptions> {
        Ok(match options {
            Options::Mines(options) => Self::Mines(MinesGame::new(options)?),
            Options::Streamline(options) => Self::Streamline(StreamlineGame::new(options)?),
            Options::Tictactoe(options) => Self::Line(Round::new(Kind::Tictactoe, options)?),
            Options::Mashup(options) => Self::Line(Round::new(Kind::Mashup, options)?),
            Options::Deal(options) => Self::Deal(Dealer::new(options)?),
        })
    }

    /// How the board stands now: ended, or `None` while the game goes on. An undo takes this
    /// ending back, but not the session's [result](crate::Session::result).
    pub fn ending(&self) -> Option<Ending> {
        self.rules().ending()
    }

    /// Whether a [`Chance`], such as the mines or the computer's move, must be drawn before `next`
    /// is played, or before any move if `next` is `None`.
    pub fn awaits_chance(&self, next: Option<Move>) -> bool {
        self.rules().awaits_chance(next)
    }

    /// Draws the chance that the game [awaits](Self::awaits_chance), for the caller to apply as an
    /// [`Event::Chance`](crate::Event::Chance). Drawing may take a long search, so a front end
    /// calls this method off its input thread.
    pub fn draw_chance(
        &self,
        next: Option<Move>,
        rng: Rng,
        budget: &mut Budget,
    ) -> Result<Chance, DrawError> {
        self.rules().draw_chance(next, rng, budget)
    }

    /// Whether every game of this kind is played against the clock.
    pub(crate) fn is_timed(&self) -> bool {
        matches!(self, Self::Mines(_))
    }

    /// Whether the game has a result that is stored and counted.
    pub fn is_scored(&self) -> bool {
        !matches!(self, Self::Deal(_))
    }

    /// Whether the board shows clues before any move, and so stays hidden until the clock starts.
    pub fn opens_by_itself(&self) -> bool {
        matches!(self, Self::Mines(mines) if mines.is_daily() || mines.is_from_room())
    }

    /// Where the mines are, as a game ID with no start. `None` until the mines are laid, and in
    /// the other games.
    pub fn layout(&self) -> Option<String> {
        match self {
            Self::Mines(mines) if mines.game().is_laid() => {
                Some(game_id(mines.game().board().layout(), None).to_string())
            }
            _ => None,
        }
    }

    /// The text of a campaign or daily Streamline level, before any move. `None` for every other
    /// game, and until a daily level is generated. Such a level is the same at every try, so help
    /// during one try also counts against later tries. The text identifies the level.
    pub fn repeatable_level(&self) -> Option<String> {
        match self {
            Self::Streamline(level) if level.is_dealt() && level.options().par().is_some() => {
                Some(level.start().to_level_text())
            }
            _ => None,
        }
    }

    /// Makes a move, unless the game has ended.
    pub(crate) fn play(&mut self, played: Move) -> Result<Change, Refusal> {
        if self.ending().is_none() {
            return self.rules_mut().play(played);
        }
        Err(match self {
            Self::Streamline(_) => {
                Refusal::LevelPassed { has_next_level: self.next_level().is_some() }
            }
            _ => Refusal::GameOver,
        })
    }

    /// The size of the board, or `None` in a game that is not played by choosing cells.
    pub(crate) fn size_to_choose_from(&self) -> Option<Size> {
        match self {
            Self::Mines(mines) => Some(mines.size()),
            Self::Line(round) => Some(round.size()),
            Self::Streamline(_) | Self::Deal(_) => None,
        }
    }

    /// The cell that `played` names, if the board has no such cell. Always `None` in a game that
    /// is not played by choosing cells, since such a game refuses every move that names a cell.
    pub(crate) fn cell_off_board(&self, played: Move) -> Option<Pos> {
        let size = self.size_to_choose_from()?;
        played.cell().filter(|&cell| !size.contains(cell))
    }

    /// Whether accepting `played` starts the clock, after which giving up is a loss. In Mines,
    /// flags and question marks do not.
    pub(crate) fn begins_with(&self, played: Move) -> bool {
        match self {
            Self::Mines(_) => matches!(played, Move::Open(_) | Move::Chord(_)),
            _ => true,
        }
    }

    /// Whether `played`, which was just refused, still counts as a wasted move.
    pub(crate) fn counts_refused(&self, played: Move) -> bool {
        matches!(self, Self::Mines(mines) if mines.is_wasted_click(played))
    }

    fn rules(&self) -> &dyn GameRules {
        match self {
            Self::Mines(mines) => mines,
            Self::Streamline(level) => level,
            Self::Line(round) => round,
            Self::Deal(dealer) => dealer,
        }
    }

    pub(crate) fn rules_mut(&mut self) -> &mut dyn GameRules {
        match self {
            Self::Mines(mines) => mines,
            Self::Streamline(level) => level,
            Self::Line(round) => round,
            Self::Deal(dealer) => dealer,
        }
    }
}
