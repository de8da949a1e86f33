//! A race against an earlier game on the same board: its ghost, and who won.

use std::cmp::Ordering;

use parlor_history::{Archive, SavedSession};
use parlor_session::{Assist, Ending, Event, Game, Millis, Now, Rival, Session, Setup};
use parlor_text::{Argument, Message, message};
use serde::Serialize;

use crate::finished::{Finish, FinishedGame, Player, Run, Track, has_seen_board, note_board_seen};
use crate::parts::Figure;
use crate::words::{Worded, two_sentences};

/// The rival's game as a progress bar. It names no cell.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ghost {
    pub name: Message,
    /// The label of the player's own bar, whose progress is on the scoreboard.
    pub own_name: Message,
    /// Each time on the game's clock at which the ghost moves, with its progress in thousandths
    /// from then on.
    pub progress: Vec<(Millis, u16)>,
    /// When the ghost's game ends.
    pub millis: Millis,
    /// How the ghost's game ends, in a few words.
    pub outcome: Message,
}

/// Who won a race.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RaceResult {
    /// The ending of the race for the player, which may differ from the ending of the board.
    pub ending: Ending,
    pub headline: Message,
    /// What decided the race, and who had help.
    pub remarks: Vec<Message>,
    /// The player's own outcome, and then the rival's.
    pub outcomes: [Figure; 2],
}

impl Ghost {
    pub fn progress_at(&self, time: Millis) -> u16 {
        let passed = self.progress.iter().take_while(|&&(at, _)| at <= time);
        passed.last().map_or(0, |&(_, progress)| progress)
    }
}

impl RaceResult {
    /// The whole result, for a front end that shows it as text.
    pub fn summary(&self) -> Message {
        let outcomes = self.outcomes.iter().map(|outcome| outcome.message().sentence());
        outcomes.chain(self.remarks.clone()).fold(self.headline.clone(), two_sentences)
    }
}

/// What the game on show knows of its rival.
pub(super) struct Race {
    player: Player,
    pub track: Track,
    run: Run,
}

impl Race {
    /// `None` unless `session` is a race whose rival can be read.
    pub fn of(session: &Session) -> Option<Self> {
        let FinishedGame { player, session } = FinishedGame::of_rival(session.rival()?).ok()?;
        let track = Track::of(&session);
        Some(Self { player, track, run: track.run(&session)? })
    }

    pub fn ghost(&self) -> Ghost {
        Ghost {
            name: self.player.label(),
            own_name: Player::User.label(),
            progress: self.run.progress.clone(),
            millis: self.run.millis,
            outcome: self.run.outcome(),
        }
    }

    /// What the player is told before the start.
    pub fn invitation(&self) -> Message {
        two_sentences(self.run.sentence(self.player.label()), message!("race-not-started"))
    }

    /// The result of the race that `session` has run. Only its first ending counts.
    pub fn result(&self, session: &Session) -> Option<RaceResult> {
        let own = self.track.run(session)?;
        let name = self.player.label();
        let (ending, headline) = match own.compare(&self.run) {
            Ordering::Greater => (Ending::Won, message!("race-you-won")),
            Ordering::Less => (Ending::Lost, message!("race-rival-won", name = name.clone())),
            Ordering::Equal => (Ending::Drawn, message!("race-drawn")),
        };
        let mut remarks = Vec::from_iter(margin(&own, &self.run));
        // A player who races their own game needs no telling that they know the board.
        if own.had_help && session.rival().is_some_and(|rival| !rival.is_own) {
            remarks.push(message!("race-you-had-help"));
        }
        if self.run.had_help {
            remarks.push(message!("race-had-help", name = name.clone()));
        }
        let outcomes = [
            Figure::new(Player::User.label(), own.outcome()),
            Figure::new(name, self.run.outcome()),
        ];
        Some(RaceResult { ending, headline, remarks, outcomes })
    }
}

/// What decided a race, unless one finish beside a failure says it all.
fn margin(own: &Run, rival: &Run) -> Option<Message> {
    let gap = own.millis.abs_diff(rival.millis);
    let seconds = Argument::seconds(gap, if gap < 10 { 3 } else { 2 });
    match (own.finish, rival.finish) {
        (Finish::Passed { moves }, Finish::Passed { moves: rivals })
            if moves == rivals && !own.is_timed_like(rival) =>
        {
            Some(message!("race-margin-untimed"))
        }
        _ if own.compare(rival).is_eq() => None,
        (Finish::Cleared, Finish::Cleared) => Some(message!("race-margin-time", seconds = seconds)),
        (Finish::Passed { moves }, Finish::Passed { moves: rivals }) if moves == rivals => {
            Some(message!("race-margin-same-moves", seconds = seconds))
        }
        (Finish::Passed { moves }, Finish::Passed { moves: rivals }) => {
            Some(message!("race-margin-moves", moves = moves.abs_diff(rivals)))
        }
        (
            Finish::HitMine { .. } | Finish::Stopped { .. },
            Finish::HitMine { .. } | Finish::Stopped { .. },
        ) => Some(message!("race-margin-further")),
        _ => None,
    }
}

/// A new game, which races `rival` if there is one.
pub(super) fn new_game(
    setup: Setup,
    rival: Option<Rival>,
    archive: &mut Archive,
    now: Now,
) -> Result<SavedSession, Message> {
    let mut saved = SavedSession::new(setup, archive).map_err(|error| error.message())?;
    if let Some(rival) = rival {
        // A session never refuses this event, which changes no cell.
        let _ = saved.session.apply(Event::Rival(rival.into()), now.date);
    }
    Ok(saved)
}

/// Call this just before a hidden board is shown. If that starts a race, it notes that the player
/// has seen the board, and logs whether they had seen it before.
pub(super) fn note_start(session: &mut Session, at: Millis, archive: &mut Archive, now: Now) {
    let Some(is_own) = session.rival().map(|rival| rival.is_own) else { return };
    if session.is_paused() {
        return;
    }
    if is_own || has_seen_board(session, archive, now) {
        let _ = session.apply(Event::Assist(Assist::SecondAttempt), at);
    }
    // Playing one's own level again teaches nothing that a second try would not. A board of Mines
    // is always noted, since the address of one's own ghost can be passed on to a friend.
    if !is_own || matches!(session.game(), Game::Mines(_)) {
        note_board_seen(session, archive, now);
    }
}
