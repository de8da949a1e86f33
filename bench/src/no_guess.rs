//! No-guess boards, against `ms_toollib` and Simon Tatham's Mines.

use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::Result;
use parlor_core::{Budget, Rng, Size};
use parlor_mines::{Level, NoGuess};

use crate::measure::{children_time, mean_time, print_peer};

const SPAN: Duration = Duration::from_secs(2);

pub fn race() -> Result<()> {
    for (width, height, mines, peer_boards) in
        [(30, 16, 99, 500), (30, 16, 170, 50), (100, 100, 2000, 20)]
    {
        let level = Level::new(Size::new(width, height)?, mines)?;
        let start = level.size().centre();
        let (request, mut rng) = (NoGuess::new(level, start)?, Rng::new(1));
        let ours = mean_time(SPAN, || request.generate(&mut rng, &mut Budget::new()));
        println!("{:<44}{ours:>10.1?}", format!("No-guess, {level}"));
        let (row, col) = (start.row, start.col);
        if level == Level::EXPERT {
            let draw = || ms_toollib::laymine_solvable(height, width, mines, row, col, usize::MAX);
            print_peer("laymine_solvable", mean_time(SPAN, draw), ours);
        } else if height == 16 {
            // Its time is per try, though some tries fail.
            let adjust = || ms_toollib::laymine_solvable_adjust(height, width, mines, row, col);
            print_peer("laymine_solvable_adjust", mean_time(SPAN, adjust), ours);
        }
        match time_sgt_mines(&format!("{width}x{height}n{mines}"), peer_boards)? {
            Some(theirs) => print_peer("sgt-mines", theirs, ours),
            None => println!("  sgt-mines is not installed (Debian: sgt-puzzles)"),
        }
    }
    Ok(())
}

/// Its CPU time for one board, less that of starting up.
fn time_sgt_mines(request: &str, boards: u32) -> Result<Option<Duration>> {
    let time = |request: &str, boards: u32| -> Result<Option<Duration>> {
        let before = children_time()?;
        let ran = ["sgt-mines", "/usr/games/sgt-mines"].iter().any(|program| {
            let mut command = Command::new(program);
            command.args(["--generate", &boards.to_string(), request]).stdout(Stdio::null());
            command.status().is_ok_and(|status| status.success())
        });
        Ok(ran.then_some(children_time()? - before))
    };
    let times = time("9x9n10", 1)?.zip(time(request, boards)?);
    Ok(times.map(|(start_up, all)| all.saturating_sub(start_up) / boards))
}
