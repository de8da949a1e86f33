//! The native part of the `parlor` package. Only the Python beside it calls this, and that checks
//! the ranges of numbers first.

mod advice;
mod arena;
mod arrays;
mod environment;
mod fault;
mod in_a_row;
mod mines;
mod mines_game;
mod streamline;
mod threads;
mod tournament;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::advice::{best_actions, win_estimate, win_estimates};
    #[pymodule_export]
    use crate::arena::{Arena, Bouts, paired_interval, win_interval};
    #[pymodule_export]
    use crate::environment::Environments;
    #[pymodule_export]
    use crate::in_a_row::LinePosition;
    #[pymodule_export]
    use crate::mines::{advise, generate, hint, probabilities, read_position, review};
    #[pymodule_export]
    use crate::mines_game::MinesGame;
    #[pymodule_export]
    use crate::streamline::StreamlineGame;
    #[pymodule_export]
    use crate::tournament::{Tournament, is_report};
}
