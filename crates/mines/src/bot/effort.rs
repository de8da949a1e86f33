//! Every weight and limit of the bot.

/// How hard a bot thinks about a guess.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// With at most this many layouts, it tries to solve the game exactly.
    pub endgame_layouts: f64,
    /// The work that it gives that before it falls back on look-ahead.
    pub endgame_work: u64,
    /// A frontier cell is considered if it is at least this safe, relative to the safest.
    pub frontier_cutoff: f64,
    /// The same for cells off the frontier.
    pub outside_cutoff: f64,
    /// The most frontier cells to consider.
    pub frontier_candidates: usize,
    /// The most cells off the frontier to consider.
    pub outside_candidates: usize,
    /// The credit for a layout in which a cell would otherwise end in a 50/50.
    pub fifty_fifty_credit: f64,
    /// The share of the next move's safety that comes from the second safest cell.
    pub runner_up_share: f64,
    /// The bonus for finding a safe cell.
    pub progress_bonus: f64,
    /// How many of the best guesses the network decides between. With 1 it is not asked.
    pub contenders: usize,
}

impl Effort {
    /// The frontier cutoff, the credit, the share and the bonus are those of David Hill's solver,
    /// and other values did no better. The rest are ours, and larger ones cost time and win no more.
    pub const BEST: Self = Self {
        endgame_layouts: 2000.0,
        endgame_work: 1_000_000,
        frontier_cutoff: 0.9,
        outside_cutoff: 0.9,
        frontier_candidates: 32,
        outside_candidates: 20,
        fifty_fifty_credit: 0.9,
        runner_up_share: 0.2,
        progress_bonus: 0.001,
        contenders: 1,
    };

    /// `weights.rs` was fitted to the contenders that this gives.
    pub const DEEP: Self = Self { contenders: 8, ..Self::BEST };

    /// Only weighs the safest frontier cell against the most promising one off it.
    pub const FAST: Self = Self {
        endgame_layouts: 30.0,
        endgame_work: 10_000,
        frontier_cutoff: 0.99,
        outside_cutoff: 0.99,
        frontier_candidates: 1,
        outside_candidates: 1,
        fifty_fifty_credit: 0.0,
        ..Self::BEST
    };
}
