//! The game that is played while the site loads, and how the application takes the game over.

use parlor_core::Rng;

use super::*;
use crate::screens::game::{FirstBoard, TimedCommand};

#[test]
fn the_application_goes_on_with_the_board_and_the_clock_that_the_player_has_seen() {
    for seed in 0..50 {
        let mut rng = Rng::new(seed.into());
        let mut first_board = FirstBoard::new(seed);
        let mut commands = Vec::new();
        let mut seen = first_board.play(Command::Resume);
        let mut started_at = None;
        let mut time = 0;
        while seen.ending.is_none() && commands.len() < 6 {
            let (row, col) = (rng.below(9), rng.below(9));
            let command = if rng.below(3) == 0 { flag(row, col) } else { tap(row, col) };
            time += 1000;
            seen = first_board.play(command);
            started_at = started_at.or(seen.is_started.then_some(time));
            commands.push(TimedCommand { command, at: time, trail: Vec::new() });
        }

        let mut player = expert();
        player.wait(time);
        player.visitor.act(Action::Game(GameAction::TakeOver { seed, commands }));
        let game = player.model();
        assert_eq!(game.board.tiles, seen.board.tiles, "seed {seed}");
        assert_eq!((game.ending(), assist(&game)), (seen.ending, None), "seed {seed}");
        let elapsed = clock(&game).or(game.end.and_then(|end| Some(end.pace?.elapsed)));
        assert_eq!(elapsed, Some(started_at.map_or(0, |start| time - start)), "seed {seed}");
    }
}
