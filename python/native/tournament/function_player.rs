//! A function in Python as a player. `_functions.py` calls the function, and times it.

use std::sync::Mutex;
use std::time::Duration;

use parlor_core::Pos;
use parlor_core::text::printable;
use parlor_tournament::{Answer, Fault, FaultKind, NoAnswer, Player, Question};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::arrays::{self, Cell};
use crate::fault::named;
use crate::in_a_row::LinePosition;

pub struct FunctionPlayer<'a> {
    pub entrant: usize,
    /// Takes the entrant and a position, and returns a [`Reply`].
    pub ask: &'a Py<PyAny>,
    /// Gets the exception that ends the whole tournament, such as `KeyboardInterrupt`.
    pub interruption: &'a Mutex<Option<PyErr>>,
}

#[derive(FromPyObject)]
enum Reply {
    Answer { cells: Vec<Cell>, seconds: f64 },
    Fault { kind: String, cause: String, traceback: String },
}

impl Player for FunctionPlayer<'_> {
    fn answer(&mut self, question: &Question<'_>) -> Result<Answer, NoAnswer> {
        match Python::attach(|py| self.reply_to(py, question)) {
            Ok(Reply::Answer { cells, seconds }) => Ok(Answer {
                cells: cells.into_iter().map(|(row, col)| Pos::new(row, col)).collect(),
                time: Duration::from_secs_f64(seconds),
            }),
            Ok(Reply::Fault { kind, cause, traceback }) => {
                let kind: FaultKind = named("kind", &kind).expect("the package names a known kind");
                Err(Fault::new(kind, printable(&cause)).with_messages(&traceback).into())
            }
            Err(error) => {
                *self.interruption.lock().expect("no player has panicked") = Some(error);
                Err(NoAnswer::Interrupted)
            }
        }
    }
}

impl FunctionPlayer<'_> {
    fn reply_to(&self, py: Python, question: &Question<'_>) -> PyResult<Reply> {
        let position = match *question {
            Question::Mines { turn, .. } => {
                let cells = turn.position().cells();
                arrays::board(py, cells.size(), cells.values().map(arrays::code))?.into_any()
            }
            Question::InARow { position, .. } => {
                LinePosition(position.clone()).into_bound_py_any(py)?
            }
        };
        self.ask.bind(py).call1((self.entrant, position))?.extract()
    }
}
