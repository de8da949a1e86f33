//! What the player's games and puzzles show: what to practise next, and charts.

mod charts;
mod model;
mod state;
#[cfg(test)]
mod tests;

pub use charts::{BarChart, ChartBar, ChartPoint, ChartUnit, LineChart};
pub use model::{BoardCharts, ProgressModel};
pub(super) use state::open;
