//! A *storm* is a run of ever harder puzzles against the clock. The clock starts at three minutes.
//! A miss takes time off, and a streak of right answers adds some.

use parlor_core::Rng;
use parlor_mines::coach::Theme;
use parlor_review::Sketch;
use parlor_session::{Millis, Now};
use serde::{Deserialize, Serialize};

use crate::attempt::{Attempt, Response, SavedAttempt};
use crate::practice::StormScore;
use crate::problem::{Problem, ProblemOrder};
use crate::saved::SavedExercise;
use crate::series::Series;
use crate::themes::themes;

const FIRST_DIFFICULTY: u32 = 550;
/// The difficulty that is asked for rises by this many points from one puzzle to the next.
const DIFFICULTY_STEP: u32 = 45;
/// A puzzle's theme is drawn from this many of the hardest themes that its difficulty allows.
const THEMES_IN_DRAW: usize = 4;
/// A running storm is saved with at most this many of its latest misses, to keep it small.
const MOST_MISSES_SAVED: usize = 10;

/// One visit to the storm's screen, during which the player may play several storms in a row.
///
/// The storm has no clock of its own. Each method that can find the time to be up returns the score
/// to store, and a score is returned only once.
#[derive(Clone, Debug)]
pub struct Storm {
    /// The best score before the latest storm.
    earlier_best: Option<usize>,
    series: Series<()>,
    /// How many puzzles have been ordered for the latest storm.
    ordered: u32,
    /// How many of those have been answered.
    answered: u16,
    /// When the storm ends, or `None` if no storm is running. The storm goes by the
    /// [steady time](Now::steady). Only the date outlasts the program, and so the date is saved.
    deadline: Option<Now>,
    tally: Option<StormTally>,
    /// How often a storm has started or ended during the visit.
    starts_and_ends: u64,
}

/// How one storm has gone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StormTally {
    pub solved: usize,
    /// The right answers since the latest miss.
    pub streak: usize,
    /// The position and the theme of each puzzle that was missed.
    pub missed: Vec<(Sketch, Theme)>,
    /// Whether the latest answer was right, or `None` before the first answer.
    pub latest_verdict: Option<bool>,
}

/// A storm that is running or has ended, as [`Storm::resume`] takes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedStorm {
    /// The date at which the time is up, or `None` once the score has been stored.
    ends_at: Option<Millis>,
    earlier_best: Option<usize>,
    tally: StormTally,
    /// How many puzzles have been answered.
    answered: u16,
    on_show: Option<SavedAttempt>,
}

impl SavedExercise for SavedStorm {
    fn is_over(&self) -> bool {
        self.ends_at.is_none()
    }

    /// A storm shows no answers.
    fn gives_away(&self, _open: &Self) -> bool {
        false
    }
}

impl SavedStorm {
    pub fn solved(&self) -> usize {
        self.tally.solved
    }
}

impl Storm {
    /// How many of the latest entries [`Self::from_log`] wants.
    pub const ENTRIES_WANTED: u32 = u32::MAX;
    /// The time on the clock at the start.
    pub const LENGTH: Millis = 180_000;
    /// The time that a miss costs.
    pub const PENALTY: Millis = 10_000;
    /// The time that is added after every [`Self::BONUS_STREAK`] right answers in a row.
    pub const BONUS: Millis = 3000;
    pub const BONUS_STREAK: usize = 5;

    /// A storm that has yet to start, for a player with these earlier scores.
    pub fn from_log(log: &[(Millis, StormScore)]) -> Self {
        Self {
            earlier_best: log.iter().map(|(_, score)| score.solved).max(),
            series: Series::new(),
            ordered: 0,
            answered: 0,
            deadline: None,
            tally: None,
            starts_and_ends: 0,
        }
    }

    /// The best score, the latest storm's included. `None` if the player has never played a storm.
    pub fn best(&self) -> Option<usize> {
        self.earlier_best.max(self.tally.as_ref().map(|tally| tally.solved))
    }

    /// Takes in a best score that was made outside this visit.
    pub fn count_best(&mut self, best: Option<usize>) {
        self.earlier_best = self.earlier_best.max(best);
    }

    /// A number that rises whenever the puzzle on show changes, and when a storm starts or ends.
    pub fn number(&self) -> u64 {
        self.series.number() + self.starts_and_ends
    }

    /// Whether the latest storm has solved more puzzles than any storm before it.
    pub fn is_new_best(&self) -> bool {
        self.tally.as_ref().is_some_and(|tally| tally.solved > self.earlier_best.unwrap_or(0))
    }

    /// The tally of the storm that is running or has just ended. `None` before the first start.
    pub fn tally(&self) -> Option<&StormTally> {
        self.tally.as_ref()
    }

    /// Whether a storm is running, as of the latest [`Self::watch_clock`].
    pub fn is_running(&self) -> bool {
        self.deadline.is_some()
    }

    /// The time on the clock, or `None` if no storm is running.
    pub fn time_left(&self, now: Now) -> Option<Millis> {
        self.deadline.map(|deadline| deadline.steady.saturating_sub(now.steady))
    }

    /// The attempt on show. The first puzzle is made before the start, but is hidden until then.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.series.attempt().filter(|_| self.is_running())
    }

    /// Whether there is no puzzle to show because the latest [`ProblemOrder`] failed.
    pub fn has_failed(&self) -> bool {
        self.series.has_failed()
    }

    /// The storm that is running or has just ended. `None` before the first start.
    pub fn save(&self) -> Option<SavedStorm> {
        let mut tally = self.tally.clone()?;
        if self.is_running() {
            tally.missed.drain(..tally.missed.len().saturating_sub(MOST_MISSES_SAVED));
        }
        Some(SavedStorm {
            ends_at: self.deadline.map(|deadline| deadline.date),
            earlier_best: self.earlier_best,
            tally,
            answered: self.answered,
            on_show: self.series.save().filter(|_| self.is_running()),
        })
    }

    /// Goes on with the `saved` storm, whose clock has run on in the meantime. With no storm, or one
    /// that cannot have been played, the visit is as before its first start.
    pub fn resume(&mut self, saved: Option<SavedStorm>, now: Now) {
        let is_possible = |saved: &SavedStorm| {
            saved.tally.streak <= saved.tally.solved
                && saved.tally.solved <= saved.answered.into()
                && !saved.on_show.as_ref().is_some_and(SavedAttempt::is_over)
        };
        self.starts_and_ends += 1;
        let Some(saved) = saved.filter(is_possible) else {
            self.series.restart(None);
            (self.ordered, self.answered) = (0, 0);
            (self.deadline, self.tally) = (None, None);
            return;
        };
        // Setting the system's clock back gives no more time than the storm could ever have had.
        let bonuses = (saved.tally.solved / Self::BONUS_STREAK) as Millis;
        let most_time = Self::LENGTH + bonuses * Self::BONUS;
        self.deadline = saved.ends_at.map(|ends_at| {
            let time_left = ends_at.saturating_sub(now.date).min(most_time);
            moved(now, |time| time + time_left)
        });
        self.earlier_best = saved.earlier_best;
        self.answered = saved.answered;
        self.ordered = u32::from(saved.answered) + u32::from(saved.on_show.is_some());
        self.tally = Some(saved.tally);
        self.series.restart(saved.on_show);
    }

    /// The search to start now, if a problem is wanted.
    pub fn next_order(&mut self, rng: &mut Rng) -> Option<ProblemOrder> {
        self.series.order(|| {
            let difficulty = FIRST_DIFFICULTY + DIFFICULTY_STEP * self.ordered;
            self.ordered += 1;
            let mut allowed = themes();
            allowed.retain(|&theme| theme != Theme::BestGuess && theme.difficulty() <= difficulty);
            let hardest = &allowed[allowed.len().saturating_sub(THEMES_IN_DRAW)..];
            let theme = *rng.choose(hardest)?;
            Some(ProblemOrder::Find { theme, difficulty, seed: rng.next_u64() })
        })
    }

    /// Takes the problem that was ordered. A storm explains nothing, and asks for one safe cell.
    pub fn receive(&mut self, problem: Problem) {
        self.series.receive(problem.needing_one_mark(), ());
    }

    pub fn order_failed(&mut self) {
        self.series.order_failed();
    }

    /// Asks for another puzzle after a failed order, and returns whether an order had failed. After
    /// an answer, the storm goes on by itself.
    pub fn go_on(&mut self) -> bool {
        self.series.go_on()
    }

    /// Starts a storm, unless a storm is still running. Any score returned is that of the storm
    /// before, whose time ran out unnoticed.
    #[must_use = "the entry must be stored"]
    pub fn start(&mut self, now: Now) -> Option<StormScore> {
        let earlier_score = self.watch_clock(now);
        if self.is_running() {
            return None;
        }
        if self.tally.is_some() {
            self.earlier_best = self.best();
            self.series.restart(None);
            self.ordered = 0;
            self.answered = 0;
        }
        self.tally = Some(StormTally::default());
        self.deadline = Some(moved(now, |time| time + Self::LENGTH));
        self.starts_and_ends += 1;
        earlier_score
    }

    /// Takes the player's response. A response that comes after the time is up does not count.
    #[must_use = "the entry must be stored"]
    pub fn respond(&mut self, response: Response, now: Now) -> Option<StormScore> {
        if let Some(score) = self.watch_clock(now) {
            return Some(score);
        }
        let deadline = self.deadline.as_mut()?;
        let tally = self.tally.as_mut()?;
        let is_right = self.series.respond(response)?;
        self.answered = self.answered.saturating_add(1);
        tally.latest_verdict = Some(is_right);
        if is_right {
            tally.solved += 1;
            tally.streak += 1;
            if tally.streak.is_multiple_of(Self::BONUS_STREAK) {
                *deadline = moved(*deadline, |time| time + Self::BONUS);
            }
        } else {
            tally.streak = 0;
            let problem = self.series.attempt()?.problem();
            tally.missed.push((problem.sketch().clone(), problem.theme()));
            *deadline = moved(*deadline, |time| time.saturating_sub(Self::PENALTY));
        }
        self.series.go_on();
        // The penalty may have used up the time that was left.
        self.watch_clock(now)
    }

    /// Ends the storm if its time is up. Call this method before showing the storm.
    #[must_use = "the entry must be stored"]
    pub fn watch_clock(&mut self, now: Now) -> Option<StormScore> {
        if self.deadline?.steady <= now.steady { self.end() } else { None }
    }

    /// Ends the running storm at once. Its score counts.
    #[must_use = "the entry must be stored"]
    pub fn end(&mut self) -> Option<StormScore> {
        self.deadline.take()?;
        self.starts_and_ends += 1;
        self.tally.as_ref().map(|tally| StormScore { solved: tally.solved })
    }
}

/// The moment that `change` makes of `moment`, on both of its clocks.
fn moved(moment: Now, change: impl Fn(Millis) -> Millis) -> Now {
    Now { steady: change(moment.steady), date: change(moment.date) }
}
