//! The clock of a playback.

use parlor_play::Millis;

/// How often a playback is drawn.
pub const FRAME: Millis = 33;
const MOST_DOUBLINGS: i32 = 3;

#[derive(Default)]
pub struct Player {
    /// The game's time at some steady time, while it plays.
    since: Option<(Millis, Millis)>,
    /// The speed, as a power of two.
    doublings: i32,
}

impl Player {
    pub fn is_playing(&self) -> bool {
        self.since.is_some()
    }

    pub fn play(&mut self, from: Millis, now: Millis) {
        self.since = Some((from, now));
    }

    pub fn stop(&mut self) {
        self.since = None;
    }

    pub fn speed(&self) -> f64 {
        2.0_f64.powi(self.doublings)
    }

    pub fn change_speed(&mut self, doublings: i32, now: Millis) {
        self.since = self.time(now).map(|time| (time, now));
        self.doublings = (self.doublings + doublings).clamp(-2, MOST_DOUBLINGS);
    }

    /// The game's time, while it plays.
    pub fn time(&self, now: Millis) -> Option<Millis> {
        self.since
            .map(|(time, then)| time + (now.saturating_sub(then) as f64 * self.speed()) as Millis)
    }
}
