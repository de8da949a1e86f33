//! Rated win-in-N puzzles, without end.

use parlor_core::{Pos, Rng};
use parlor_session::Millis;

use super::attempt::WinInAttempt;
use super::puzzle::{WinIn, WinInOrder};
use super::saved::SavedWinIn;
use crate::practice::WinInTry;
use crate::rating::{RATED_TRIES, Rating};

/// A puzzle's difficulty goes by its length alone, and was never calibrated on people.
fn difficulty(length: usize) -> u32 {
    100 + 350 * length as u32
}

/// The player's rating at win-in-N puzzles, which is kept apart from the ratings at Mines.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WinInSkill {
    rating: Rating,
}

impl WinInSkill {
    /// How many of the latest entries [`Self::from_log`] wants.
    pub const ENTRIES_WANTED: u32 = RATED_TRIES;

    /// Works out the skill from the tries in `log`, which must be sorted oldest first.
    pub fn from_log(log: &[(Millis, WinInTry)]) -> Self {
        let mut skill = Self::default();
        for &(date, entry) in log {
            skill.add(date, entry);
        }
        skill
    }

    /// The skill with its rating [as it stands on `date`](Rating::on).
    #[must_use]
    pub fn on(self, date: Millis) -> Self {
        Self { rating: self.rating.on(date) }
    }

    pub fn rating(self) -> Rating {
        self.rating
    }

    fn add(&mut self, date: Millis, entry: WinInTry) {
        self.rating = self.rating.after(entry.difficulty.into(), entry.right, date);
    }

    /// The length whose difficulty is nearest to the rating's target.
    fn suited_length(self) -> usize {
        let target = self.rating.target() as u32;
        let nearest = WinIn::LENGTHS.min_by_key(|&length| difficulty(length).abs_diff(target));
        nearest.expect("there is at least one length")
    }
}

/// A visit to the win-in-N puzzles. The search for a puzzle (its [`WinInOrder`]) starts only after
/// the previous puzzle has been rated, so that the new puzzle's length suits the new rating.
#[derive(Clone, Debug)]
pub struct WinInRun {
    chosen_length: Option<usize>,
    skill: WinInSkill,
    state: State,
    /// The try that comes on show once its puzzle has been found again.
    to_resume: Option<SavedWinIn>,
    rating_change: Option<i32>,
    number: u64,
}

#[derive(Clone, Debug)]
enum State {
    WantsPuzzle,
    AwaitsPuzzle(WinInOrder),
    /// The order failed. No other is given until the player goes on.
    Failed,
    Showing(WinInOrder, Box<WinInAttempt>),
}

impl WinInRun {
    /// Starts puzzles of one length. With no length, each puzzle's length is picked to suit
    /// `skill`. Returns `None` if the length is not among [`WinIn::LENGTHS`].
    pub fn new(skill: WinInSkill, chosen_length: Option<usize>) -> Option<Self> {
        if chosen_length.is_some_and(|length| !WinIn::LENGTHS.contains(&length)) {
            return None;
        }
        Some(Self {
            chosen_length,
            skill,
            state: State::WantsPuzzle,
            to_resume: None,
            rating_change: None,
            number: 0,
        })
    }

    pub fn chosen_length(&self) -> Option<usize> {
        self.chosen_length
    }

    /// The player's rating, with the puzzles of this run counted.
    pub fn rating(&self) -> Rating {
        self.skill.rating()
    }

    /// Goes on from `skill`, which may count puzzles that were rated outside this run.
    pub fn set_skill(&mut self, skill: WinInSkill) {
        self.skill = skill;
    }

    /// The points that the puzzle on show added to the rating, once the puzzle is over.
    pub fn rating_change(&self) -> Option<i32> {
        self.rating_change
    }

    /// A number that rises whenever a puzzle comes on show or leaves.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The attempt on show, or `None` while there is no puzzle to show.
    pub fn attempt(&self) -> Option<&WinInAttempt> {
        match &self.state {
            State::Showing(_, attempt) => Some(attempt),
            _ => None,
        }
    }

    /// Whether there is nothing to show because the latest order failed.
    pub fn has_failed(&self) -> bool {
        matches!(self.state, State::Failed)
    }

    /// Whether the player may move on: the attempt is over, or no puzzle could be made.
    pub fn can_go_on(&self) -> bool {
        self.attempt().is_some_and(WinInAttempt::is_over) || self.has_failed()
    }

    /// The try that is on show or is being resumed.
    pub fn save(&self) -> Option<SavedWinIn> {
        match &self.state {
            State::Showing(order, attempt) => {
                Some(SavedWinIn::of(*order, attempt, self.rating_change))
            }
            _ => self.to_resume.clone(),
        }
    }

    /// Puts the `saved` try in the place of the one on show, or else a new puzzle. A puzzle that is
    /// over is not rated again. The caller must drop the answer to any order that is out.
    pub fn resume(&mut self, saved: Option<SavedWinIn>) {
        self.to_resume = saved.filter(|saved| WinIn::LENGTHS.contains(&saved.order.length));
        self.want_puzzle();
    }

    /// The search to start now, if a puzzle is wanted.
    pub fn next_order(&mut self, rng: &mut Rng) -> Option<WinInOrder> {
        if !matches!(self.state, State::WantsPuzzle) {
            return None;
        }
        let order = match &self.to_resume {
            Some(saved) => saved.order,
            None => WinInOrder {
                length: self.chosen_length.unwrap_or_else(|| self.skill.suited_length()),
                seed: rng.next_u64(),
            },
        };
        self.state = State::AwaitsPuzzle(order);
        Some(order)
    }

    pub fn receive(&mut self, puzzle: WinIn) {
        let State::AwaitsPuzzle(order) = self.state else { return };
        let mut attempt = WinInAttempt::new(puzzle.clone());
        if let Some(saved) = self.to_resume.take()
            && let Some(resumed) = saved.resume(puzzle)
        {
            attempt = resumed;
            self.rating_change = saved.rating_change;
        }
        self.state = State::Showing(order, Box::new(attempt));
        self.number += 1;
    }

    pub fn order_failed(&mut self) {
        if matches!(self.state, State::AwaitsPuzzle(_)) {
            self.state = State::Failed;
            self.to_resume = None;
        }
    }

    /// Plays on `cell`. If the move decides the puzzle, the puzzle is rated.
    #[must_use = "the entry must be stored"]
    pub fn play(&mut self, cell: Pos, date: Millis) -> Option<WinInTry> {
        self.act(date, |attempt| attempt.play(cell))
    }

    /// Asks for the answer, which is rated as a miss.
    #[must_use = "the entry must be stored"]
    pub fn give_up(&mut self, date: Millis) -> Option<WinInTry> {
        self.act(date, WinInAttempt::give_up)
    }

    /// Asks for the next puzzle if [`Self::can_go_on`], and returns whether it did.
    pub fn go_on(&mut self) -> bool {
        if !self.can_go_on() {
            return false;
        }
        self.want_puzzle();
        true
    }

    fn want_puzzle(&mut self) {
        self.state = State::WantsPuzzle;
        self.rating_change = None;
        self.number += 1;
    }

    /// Applies `action` to the attempt on show, and rates the puzzle if the action gives a verdict.
    fn act(
        &mut self,
        date: Millis,
        action: impl FnOnce(&mut WinInAttempt) -> Option<bool>,
    ) -> Option<WinInTry> {
        let State::Showing(_, attempt) = &mut self.state else { return None };
        let right = action(attempt)?;
        let entry = WinInTry { difficulty: difficulty(attempt.puzzle().length()), right };
        let points_before = self.rating().points();
        self.skill.add(date, entry);
        self.rating_change = Some(self.rating().points() - points_before);
        Some(entry)
    }
}
