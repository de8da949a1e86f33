//! Mine probabilities, against both engines of `ms_toollib`.

use std::time::Duration;

use anyhow::{Result, ensure};
use parlor_core::{Budget, Pos};
use parlor_mines::formats::read_position;
use parlor_mines::{Position, Solver, Visible};
use serde::Deserialize;

use crate::measure::{mean_time, median, once, print_peer};

const SPAN: Duration = Duration::from_millis(20);

#[derive(Deserialize)]
struct Record {
    name: String,
    mines: usize,
    rows: Vec<String>,
}

type PeerOdds = (Vec<((usize, usize), f64)>, f64, [usize; 3], usize);
type PeerEngine = fn(&Vec<Vec<i32>>, f64) -> Result<PeerOdds, usize>;

/// Races on the positions in the file at `path`, or on our own.
pub fn race(path: Option<&str>) -> Result<()> {
    let own = || Ok(include_str!("../positions.jsonl").to_owned());
    let mut positions = Vec::new();
    for line in path.map_or_else(own, std::fs::read_to_string)?.lines() {
        let record: Record = serde_json::from_str(line)?;
        positions.push((record.name, read_position(&record.rows.join("\n"), Some(record.mines))?));
    }
    let named = |prefix| positions.iter().filter(move |(name, _)| name.starts_with(prefix));
    race_ordinary(&named("expert-mid").map(|(_, position)| position).collect::<Vec<_>>())?;
    for (name, position) in named("hard") {
        let (solved, time, megabytes) =
            once(|| Solver::new().analyze(position, &mut Budget::new()).map(drop));
        solved?;
        println!("{name:<44}{time:>10.1?}   {megabytes:.1} MB");
    }
    Ok(())
}

fn race_ordinary(positions: &[&Position]) -> Result<()> {
    let engines: [(&str, PeerEngine, bool); 3] = [
        ("mark_board + cal_probability_enum", ms_toollib::cal_probability_enum, true),
        ("mark_board + cal_probability_csp", ms_toollib::cal_probability_csp, true),
        ("cal_probability_csp", ms_toollib::cal_probability_csp, false),
    ];
    let (mut solver, mut ours, mut theirs) =
        (Solver::new(), Vec::new(), engines.map(|_| Vec::new()));
    for position in positions {
        ours.push(mean_time(SPAN, || solver.analyze(position, &mut Budget::new()).is_ok()));
        let analysis = solver.analyze(position, &mut Budget::new())?;
        let board = peer_board(position);
        for ((name, engine, marks_first), times) in engines.iter().zip(&mut theirs) {
            let run = || {
                let mut board = board.clone();
                if *marks_first {
                    ms_toollib::mark_board(&mut board, false)?;
                }
                engine(&board, position.mines() as f64)
            };
            let agrees = |&((row, col), chance): &((usize, usize), f64)| {
                analysis.probabilities()[Pos::new(row, col)]
                    .is_some_and(|ours| (ours - chance).abs() < 1e-6)
            };
            ensure!(
                run().is_ok_and(|odds| odds.0.iter().all(agrees)),
                "{name} differs on\n{position}"
            );
            times.push(mean_time(SPAN, run));
        }
    }
    let ours = median(ours);
    println!(
        "{:<44}{ours:>10.1?}",
        format!("Probabilities, median of {} positions", positions.len())
    );
    for ((name, ..), times) in engines.iter().zip(theirs) {
        print_peer(name, median(times), ours);
    }
    Ok(())
}

fn peer_board(position: &Position) -> Vec<Vec<i32>> {
    let code =
        |cell: &Visible| if let Visible::Number(count) = cell { count.get().into() } else { 10 };
    position.cells().rows().map(|row| row.iter().map(code).collect()).collect()
}
