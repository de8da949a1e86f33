//! The game that is played while the site loads, and how the application takes the game over.

use parlor_core::Rng;

use super::*;
use crate::screens::game::{FirstBoard, TimedCommand};
use crate::{App, Hosting, Tile};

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

fn take_over(player: &mut Player, commands: &[Command]) -> GameModel {
    let timed = |&command| TimedCommand { command, at: 0, trail: Vec::new() };
    let commands = commands.iter().map(timed).collect();
    player.visitor.act(Action::Game(GameAction::TakeOver { seed: 1, commands }));
    player.model()
}

#[test]
fn the_settings_do_not_change_what_was_done_on_the_first_board() {
    let mut first_board = FirstBoard::new(1);
    let mut commands = vec![flag(0, 0), flag(0, 0), tap(4, 4)];
    let mut seen = commands.iter().map(|&command| first_board.play(command)).last().unwrap();
    // A flag beside a 1 lets a tap on that 1 chord, whether or not the flag is right.
    let tiles = seen.board.tiles.clone();
    let covered_around =
        |cell| tiles.size().neighbours(cell).filter(|&near| tiles[near] == Tile::Covered);
    let can_chord =
        |&cell: &Pos| tiles[cell] == Tile::Number(1) && covered_around(cell).count() > 1;
    let one = tiles.size().places().find(can_chord).unwrap();
    let flagged = covered_around(one).next().unwrap();
    for command in [Command::Play(Move::Flag(flagged)), Command::Tap(one)] {
        seen = first_board.play(command);
        assert!(!seen.changed_cells.is_empty());
        commands.push(command);
    }

    let app = App::new(Hosting { follows_settings: true, ..Hosting::default() });
    let route = Route::play(mines_options(Source::Random(Level::BEGINNER)));
    let mut player = Player { visitor: Visitor::of(app, route) }
        .with_setting("question_marks", "on")
        .with_setting("chording", "off");
    assert_eq!(take_over(&mut player, &commands[..2]).board.tiles[Pos::new(0, 0)], Tile::Covered);
    assert_eq!(take_over(&mut player, &commands).board.tiles, seen.board.tiles);
}

#[test]
fn the_first_board_is_a_restart_of_the_unfinished_game_at_its_level() {
    let beginner = Route::play(mines_options(Source::Random(Level::BEGINNER)));
    let expert = Route::play(mines_options(Source::Random(Level::EXPERT)));
    for on_show in [beginner.clone(), expert] {
        let mut player = Player { visitor: Visitor::with_store("/") };
        player.visitor.go(beginner.clone());
        player.press(tap(4, 4));
        player.visitor.go(on_show);
        let game = take_over(&mut player, &[tap(0, 0)]);
        assert_eq!(
            answer(&game),
            "This game took the place of your unfinished game (Mines: beginner, modern rules), \
             which is given up."
        );
        let archive = player.visitor.app.archive();
        let unfinished = archive.games().unfinished(|_| true);
        let setups: Vec<_> = unfinished.map(|game| game.session().setup().clone()).collect();
        assert_eq!(setups, [FirstBoard::setup(1)]);
        assert_eq!(archive.results().totals().games[0].results.unassisted.lost, 1);
    }
}
