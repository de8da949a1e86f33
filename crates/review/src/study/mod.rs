//! What the trainer and the statistics keep of a game, so that each game is judged only once.

mod choices;
mod sightings;

pub use choices::{Choices, WinRates};
use parlor_core::{Budget, Exhausted};
use parlor_mines::coach::Review;
use parlor_mines::{SolveError, Status};
use parlor_session::Session;
use serde::{Deserialize, Serialize};
pub use sightings::Sightings;

use crate::drill::Drill;
use crate::hesitation::Hesitation;
use crate::moment_kind::MomentKind;
use crate::recording::Recording;

/// The most work for studying one game. Only a huge board comes near this limit.
const WORK_PER_GAME: u64 = 100_000_000;

/// The saved analysis of one finished game of Mines, from which the charts, the advice and the
/// drills are made. Its JSON is stored, so no field may be renamed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Study {
    /// `None` if the game was won, or could not be judged.
    pub loss: Option<Loss>,
    /// How quickly and how surely the player saw each technique, from the easiest technique.
    pub sightings: Vec<Sightings>,
    pub drills: Vec<Drill>,
    /// `None` if the game's chances are not known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub choices: Option<Choices>,
}

/// Why a game was not won, in the few classes that the statistics count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Loss {
    Blunder,
    NeedlessGuess,
    PoorGuess,
    OpeningClick,
    BadLuck,
    GivenUp,
    /// A guess failed in a program that moves mines. There the program decides a guess, and luck
    /// does not.
    MovingMines,
}

impl Loss {
    /// Every class, in the order in which the classes are shown.
    pub const ALL: [Self; 7] = [
        Self::Blunder,
        Self::NeedlessGuess,
        Self::PoorGuess,
        Self::OpeningClick,
        Self::BadLuck,
        Self::MovingMines,
        Self::GivenUp,
    ];

    /// `None` if the game was won.
    pub(crate) fn of(review: &Review, mines_move: bool) -> Option<Self> {
        let last_move = review.moves().last();
        match review.end().status() {
            Status::Won => None,
            Status::Playing => Some(Self::GivenUp),
            Status::Lost => {
                match last_move.and_then(|last| MomentKind::of_move(last, mines_move)) {
                    Some(MomentKind::Blunder) => Some(Self::Blunder),
                    Some(MomentKind::NeedlessGuess) => Some(Self::NeedlessGuess),
                    Some(MomentKind::PoorGuess) => Some(Self::PoorGuess),
                    Some(MomentKind::OpeningClick) => Some(Self::OpeningClick),
                    _ if mines_move => Some(Self::MovingMines),
                    _ => Some(Self::BadLuck),
                }
            }
        }
    }
}

impl Study {
    /// Studies a finished game of Mines. A game that is too large to judge gives as much as was
    /// found. A session that gives no [`Recording`] gives an empty study.
    ///
    /// # Errors
    /// The whole `budget` ran out, such as its time, so the game should be studied again later.
    pub fn of(session: &Session, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mut study = Self::default();
        if let Ok(recording) = Recording::of_session(session) {
            // Reaching the cap is no failure: the study keeps the parts that were filled in.
            let _ = budget.capped(WORK_PER_GAME, |budget| study.fill_in(&recording, budget));
        }
        budget.spend(1)?;
        Ok(study)
    }

    fn fill_in(&mut self, recording: &Recording, budget: &mut Budget) -> Result<(), SolveError> {
        let review = recording.judge(budget)?;
        self.loss = Loss::of(&review, recording.mines_move);

        let playthrough = recording.play_through();
        let hesitations = Hesitation::find_all(recording.start.game(), &playthrough, budget)?;
        self.drills = Drill::find_all(&review, &hesitations, recording.mines_move, budget);

        // After a hint or an undo, or on a known board, the times say little about the player.
        if recording.caveats.is_empty() {
            self.sightings = Sightings::find_all(&review, budget)?;
        }
        self.choices = Choices::of(recording, &review, budget)?;
        Ok(())
    }
}
