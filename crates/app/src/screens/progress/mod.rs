//! What the player's games and puzzles show: their records, what to practise next, and charts.

mod charts;
mod choices;
mod levels;
mod model;
mod over_time;
mod state;
#[cfg(test)]
mod tests;

pub use charts::{BarChart, ChartBar, ChartPoint, ChartUnit, LineChart};
pub use levels::{Best, LevelRecords};
pub use model::{Invitation, ProgressModel};
pub use over_time::{BoardCharts, ChartedBoard};
pub use state::ProgressAction;
pub(super) use state::open;
