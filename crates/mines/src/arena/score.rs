//! Counting wins, and how sure the counts are.

/// The standard errors on each side of a 95% interval.
const Z: f64 = 1.959_964;

/// Games and wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    games: u64,
    wins: u64,
}

impl Score {
    /// Counts one more game.
    pub fn record(&mut self, won: bool) {
        self.games += 1;
        self.wins += u64::from(won);
    }

    /// The games played.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The games won.
    pub fn wins(&self) -> u64 {
        self.wins
    }

    /// The share of games won, or 0 before the first.
    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// The 95% Wilson interval of the true win rate, which holds for few games and at 0% or 100% too.
    pub fn interval(&self) -> [f64; 2] {
        let (games, wins) = (self.games as f64, self.wins as f64);
        let reach = Z * (wins * (1.0 - self.win_rate()) + Z * Z / 4.0).sqrt();
        [-reach, reach].map(|side| ((wins + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
    }
}

/// Two strategies on the same boards. Only the games that one of them alone wins add doubt, so it
/// tells them apart in far fewer games than two [`Score`]s do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Comparison {
    games: u64,
    gained: u64,
    dropped: u64,
}

impl Comparison {
    /// Counts one more board, and whether each strategy won it.
    pub fn record(&mut self, first_won: bool, second_won: bool) {
        self.games += 1;
        self.gained += u64::from(first_won && !second_won);
        self.dropped += u64::from(second_won && !first_won);
    }

    /// The first's win rate less the second's.
    pub fn difference(&self) -> f64 {
        (self.gained as f64 - self.dropped as f64) / self.games.max(1) as f64
    }

    /// The 95% interval of the true difference. It is Agresti and Min's, which adds half a game of
    /// each kind, and so holds for few games too.
    pub fn interval(&self) -> [f64; 2] {
        let (games, gained, dropped) =
            (self.games as f64 + 2.0, self.gained as f64 + 0.5, self.dropped as f64 + 0.5);
        let reach = Z * (gained + dropped - (gained - dropped).powi(2) / games).sqrt();
        [-reach, reach].map(|side| ((gained - dropped + side) / games).clamp(-1.0, 1.0))
    }
}
