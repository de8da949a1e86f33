//! The clock that plays a finished game back, at a speed that the player can change.

use parlor_session::Millis;

/// How often a playback is drawn.
pub const FRAME: Millis = 33;

/// The speed is a power of two, from a quarter of the real speed to eight times the real speed.
const FEWEST_DOUBLINGS: i32 = -2;
const MOST_DOUBLINGS: i32 = 3;

#[derive(Default)]
pub struct Playback {
    /// `None` while the playback is stopped.
    start: Option<Start>,
    doublings: i32,
}

/// The moment at which the playback began, or last changed its speed.
#[derive(Clone, Copy)]
struct Start {
    game_time: Millis,
    steady_time: Millis,
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        self.start.is_some()
    }

    pub fn play_from(&mut self, game_time: Millis, now: Millis) {
        self.start = Some(Start { game_time, steady_time: now });
    }

    pub fn stop(&mut self) {
        self.start = None;
    }

    pub fn speed(&self) -> f64 {
        2.0_f64.powi(self.doublings)
    }

    /// Doubles the speed this many times. A negative number halves the speed.
    pub fn change_speed(&mut self, doublings: i32, now: Millis) {
        if let Some(game_time) = self.game_time(now) {
            self.play_from(game_time, now);
        }
        self.doublings = (self.doublings + doublings).clamp(FEWEST_DOUBLINGS, MOST_DOUBLINGS);
    }

    /// The time on the game's clock, or `None` while the playback is stopped.
    pub fn game_time(&self, now: Millis) -> Option<Millis> {
        let start = self.start?;
        let passed = now.saturating_sub(start.steady_time) as f64 * self.speed();
        Some(start.game_time.saturating_add(passed as Millis))
    }
}
