//! The weights and limits that set the three bots apart.

/// How large an endgame may be, for an attempt to solve it exactly.
#[derive(Clone, Copy, Debug)]
pub(super) struct EndgameLimit {
    pub layouts: f64,
    /// The attempt is given up after this much work.
    pub work: u64,
}

impl EndgameLimit {
    /// No endgame is tried.
    pub const NONE: Self = Self { layouts: 0.0, work: 0 };
}

/// How hard a bot thinks about a guess.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// Beyond this limit, the bot looks ahead instead of solving the game exactly.
    pub endgame: EndgameLimit,
    /// A frontier cell is a candidate if its safety is at least this share of the highest safety.
    pub frontier_cutoff: f64,
    /// Outside cells are candidates if their safety is at least this share of the highest safety.
    pub outside_cutoff: f64,
    /// The most frontier cells to consider.
    pub frontier_candidates: usize,
    /// The most outside cells to consider.
    pub outside_candidates: usize,
    /// A cell's *stake* is the part of its risk that a 50/50 would take later anyway. This share of
    /// the stake is added to the cell's safety. With 0, the bot does not look for 50/50s that have
    /// yet to form.
    pub fifty_fifty_credit: f64,
    /// The safety of the next move is a blend of the two safest cells. This is the weight of the
    /// second safest.
    pub runner_up_share: f64,
    /// What is added to the safety of the next move when a guess reveals a safe cell.
    pub progress_bonus: f64,
    /// How many of the best-scoring guesses the network decides between. With 1, the network is not
    /// used.
    pub contenders: usize,
}

impl Effort {
    /// `frontier_cutoff`, `fifty_fifty_credit`, `runner_up_share` and `progress_bonus` come from
    /// David Hill's solver, and other values did no better. Raising the other limits costs time and
    /// wins no more games.
    pub const BEST: Self = Self {
        endgame: EndgameLimit { layouts: 2000.0, work: 1_000_000 },
        frontier_cutoff: 0.9,
        outside_cutoff: 0.9,
        frontier_candidates: 32,
        outside_candidates: 20,
        fifty_fifty_credit: 0.9,
        runner_up_share: 0.2,
        progress_bonus: 0.001,
        contenders: 1,
    };

    /// The network in `weights.rs` was trained on the contenders that these settings produce.
    pub const DEEP: Self = Self { contenders: 8, ..Self::BEST };

    /// For play-outs, of which many are needed.
    pub const QUICK: Self = Self {
        endgame: EndgameLimit { layouts: 150.0, work: 30_000 },
        frontier_cutoff: 0.94,
        outside_cutoff: 0.94,
        frontier_candidates: 6,
        outside_candidates: 4,
        ..Self::BEST
    };

    /// Compares only two guesses: the safest frontier cell and the most promising outside cell.
    pub const FAST: Self = Self {
        endgame: EndgameLimit { layouts: 30.0, work: 10_000 },
        frontier_cutoff: 0.99,
        outside_cutoff: 0.99,
        frontier_candidates: 1,
        outside_candidates: 1,
        fifty_fifty_credit: 0.0,
        ..Self::BEST
    };
}
