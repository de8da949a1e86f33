//! The engine alone, for `peers.py`: it reads expert positions with a blank line between them, and
//! prints how many it solves a second, in the best of five runs.

use std::hint::black_box;
use std::time::Instant;

use parlor_core::Budget;
use parlor_mines::Solver;
use parlor_mines::formats::read_position;

fn main() -> anyhow::Result<()> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let positions = text.split("\n\n").map(|rows| read_position(rows, Some(99)));
    let (positions, mut solver) = (positions.collect::<Result<Vec<_>, _>>()?, Solver::new());
    let mut best = 0.0_f64;
    for _ in 0..5 {
        let began = Instant::now();
        for position in &positions {
            black_box(solver.analyze(position, &mut Budget::new())?);
        }
        best = best.max(positions.len() as f64 / began.elapsed().as_secs_f64());
    }
    println!("{best}");
    Ok(())
}
