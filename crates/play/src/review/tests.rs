use parlor_core::Pos;
use parlor_mines::{Level, Rules};

use super::*;
use crate::app::tests::Player;
use crate::games::mines::Source;
use crate::wording::paragraph;
use crate::{Command, Mark, Now, ReviewRequest};

fn open(row: usize, col: usize) -> Command {
    Command::Play(Move::Open(Pos::new(row, col)))
}

fn flag(row: usize, col: usize) -> Command {
    Command::Play(Move::Flag(Pos::new(row, col)))
}

fn played(board: &str, rules: Rules, commands: &[(Millis, Command)]) -> Player {
    let mut player = Player::mines(rules, Source::Board(board.to_owned()));
    for &(at, command) in commands {
        player.at = at;
        player.press(command);
    }
    player
}

fn recording(player: &mut Player) -> Result<Recording> {
    player.app.recording(ReviewRequest::Open(player.id))
}

/// The report as a job returns it, once its figures are seen to be those of the end screen.
fn report(mut player: Player) -> Report {
    let report = recording(&mut player).unwrap().report(&mut Budget::new()).unwrap();
    let report: Report = serde_json::from_str(&serde_json::to_string(&report).unwrap()).unwrap();
    let (end, Summary { figures, last_step, .. }) = (player.view(), &report.summary);
    for figure in &figures[1..figures.len() - 1] {
        assert!(end.status.contains(figure), "{figure:?} is not in {:?}", end.status);
    }
    assert_eq!(report.view(Scene::at(*last_step)).board.tiles, end.board.tiles);
    report
}

#[test]
fn a_blunder_is_a_mistake_and_shows_the_safe_cell() {
    let report = report(played("+O+\n121", Rules::Classic, &[(0, open(0, 0))]));
    assert!(report.summary.conclusion.starts_with("The loss was a mistake"));
    assert_eq!(report.summary.moments[0].kind, MomentKind::Blunder);
    let marks = [(Pos::new(0, 0), Mark::Played), (Pos::new(0, 1), Mark::Better)];
    assert_eq!(report.view(Scene::at(0)).board.marks[..2], marks);
}

#[test]
fn a_coin_toss_is_bad_luck() {
    let report = report(played("+O\n11", Rules::Classic, &[(0, open(0, 0))]));
    assert!(report.summary.conclusion.starts_with("The loss was bad luck"));
    assert!(report.summary.conclusion.contains("surviving the one guess was 50%"));
}

#[test]
fn a_paused_clock_is_no_pause_for_thought() {
    let commands = [
        (0, open(0, 0)),
        (100, Command::Pause),
        (60_000, Command::Resume),
        (60_100, open(0, 2)),
        (60_200, flag(0, 1)),
        (69_200, open(0, 4)),
    ];
    let report = report(played("O+O+O", Rules::Classic, &commands));
    let pauses = report.summary.moments.iter().filter(|moment| moment.kind == MomentKind::Pause);
    assert_eq!(
        Vec::from_iter(pauses.map(|pause| &pause.heading)),
        ["Move 4, at 9.3 s: long pause"]
    );
}

#[test]
fn undone_moves_are_left_out_and_owned_up_to() {
    let commands = [
        open(0, 0),
        open(0, 2),
        open(0, 2),
        Command::Undo,
        Command::Undo,
        Command::Redo,
        open(0, 1),
    ];
    let report = report(played("O+O+O", Rules::Classic, &commands.map(|command| (0, command))));
    assert_eq!(report.summary.last_step, 2);
    assert!(
        report.summary.conclusion.contains("leaves out 1 move taken back"),
        "{}",
        report.summary.conclusion
    );
}

#[test]
fn the_first_ending_is_the_one_reviewed() {
    let commands = [(0, open(0, 0)), (1, Command::Undo), (2, open(0, 1))];
    let game = recording(&mut played("+O\n11", Rules::Classic, &commands));
    let report = game.unwrap().report(&mut Budget::new()).unwrap();
    assert_eq!((report.summary.figures[0].value.as_str(), report.summary.last_step), ("lost", 1));
}

#[test]
fn a_game_in_play_keeps_its_mines_secret() {
    assert!(recording(&mut played("O+O", Rules::Classic, &[(0, open(0, 0))])).is_err());
}

#[test]
fn a_strict_game_is_reviewed_by_its_own_rules_and_not_exported() {
    let mut player =
        played("OO+", Rules::Strict, &[(0, open(0, 0)), (5, open(0, 1)), (9, flag(0, 2))]);
    assert!(recording(&mut player).unwrap().to_rawvf().is_err());
    let report = report(player);
    assert_eq!(report.summary.last_step, 3);
    assert!(report.summary.conclusion.contains("67%"), "{}", report.summary.conclusion);
}

#[test]
fn a_daily_game_begins_with_its_opening() {
    let source = Source::Daily { level: Level::BEGINNER, grade: None, day: 0 };
    let mut player = Player::mines(Rules::Modern, source);
    let start = player.press(Command::Resume).board.tiles;
    start.size().places().for_each(|pos| drop(player.press(open(pos.row, pos.col))));
    let export = recording(&mut player).unwrap().to_rawvf().unwrap();
    let read = Recording::first_in(&export, None).unwrap().report(&mut Budget::new());
    assert_eq!(read.unwrap().view(Scene::at(0)).board.tiles, start);
    assert_eq!(report(player).view(Scene::at(0)).board.tiles, start);
}

#[test]
fn playing_on_starts_from_the_board_on_show() {
    let commands = [(0, open(0, 0)), (1, flag(0, 2)), (2, open(0, 4))];
    let report = report(played("OO+O+\nOOOOO", Rules::Classic, &commands));
    for step in 0..=3 {
        assert_eq!(
            Player::new(report.play_on(step)).view().board.tiles,
            report.view(Scene::at(step.min(2))).board.tiles
        );
    }
}

#[test]
fn an_export_reads_back_with_the_same_figures() {
    let chord = Command::Play(Move::Chord(Pos::new(0, 0)));
    let commands =
        [(0, flag(0, 1)), (50, open(0, 0)), (70, open(0, 0)), (900, chord), (1284, open(0, 2))];
    let mut player = played("O++\nOOO", Rules::Classic, &commands);
    let ours = recording(&mut player).unwrap();
    let read = Recording::first_in(&ours.to_rawvf().unwrap(), None).unwrap();
    let json = |game: Recording| serde_json::json!(game.review_json(&mut Budget::new()).unwrap());
    assert_eq!(json(read), json(ours));
}

fn chord(row: usize, col: usize) -> Command {
    Command::Play(Move::Chord(Pos::new(row, col)))
}

#[test]
fn a_sealed_fifty_fifty_that_is_lost_early_is_no_mistake() {
    let report = report(played("+O+2O\n13+20", Rules::Classic, &[(0, open(0, 0))]));
    let Summary { moments, conclusion, .. } = report.summary;
    assert_eq!((moments[0].kind, moments[0].is_mistake), (MomentKind::EarlyGuess, false));
    assert!(conclusion.starts_with("The loss was bad luck"), "{conclusion}");
}

#[test]
fn the_largest_losses_of_time_come_with_their_seconds_and_places() {
    let commands = [
        (0, open(0, 0)),
        (200, chord(0, 0)),
        (400, chord(0, 0)),
        (600, flag(0, 1)),
        (800, open(0, 2)),
        (1000, open(0, 4)),
        (6000, open(0, 6)),
    ];
    let savings = report(played("O+O+O+O", Rules::Classic, &commands)).summary.savings;
    let found = Vec::from_iter(
        savings.iter().map(|saving| (saving.heading.as_str(), saving.places[0].col)),
    );
    assert_eq!(
        found,
        [("Hesitations: 4.8 s", 6), ("Empty chords: 0.4 s", 0), ("Unused flags: 0.2 s", 1)]
    );
    assert!(savings[1].text.starts_with("2 of 2 chords opened nothing"));
}

#[test]
fn the_pointer_is_logged_on_the_games_clock_and_its_detours_are_found() {
    let mut player = played("O+O+O+O+O", Rules::Classic, &[(5000, open(0, 0))]);
    let (game, command) = (player.id, open(0, 2));
    let commands = serde_json::json!([{ "command": command, "at": 5600, "trail": [[4000, 0, 0], [5300, 136, 8]] }]);
    let request = serde_json::json!({ "play": { "game": game, "commands": commands } });
    player.at = 5600;
    player.app.handle(serde_json::from_value(request).unwrap(), Now::at(player.at));
    player.press(open(0, 1));
    let summary = report(player).summary;
    assert_eq!(summary.pointer, [Sample(300, 136, 8)]);
    assert_eq!(summary.savings[0].heading, "Detours: 0.5 s");
}

#[test]
fn a_review_has_its_figures_at_once_and_fills_in() {
    let mut player = played("OOO\nO+O\nOOO", Rules::Classic, &[(0, open(0, 0)), (9, open(1, 1))]);
    let id = recording(&mut player).and_then(|game| player.app.review(game)).unwrap();
    let summary = &player.app.report(id).unwrap().summary;
    assert!(
        !summary.more_figures.is_empty() && summary.moments.is_empty() && summary.fewest.is_none()
    );
    player.app.run_jobs(Now::at(player.at));
    let report = player.app.report(id).unwrap();
    assert!(report.summary.moments.len() == 1 && report.summary.times.len() == 6);
    assert_eq!(report.solution(5).unwrap().1, "The fewest clicks: done in 5");
}

#[test]
fn guesses_beside_a_safe_cell_are_not_said_to_be_avoidable() {
    let file = include_bytes!("guess_was_needed.rawvf");
    let report = Recording::first_in(file, None).unwrap().report(&mut Budget::new()).unwrap();
    let conclusion = report.summary.conclusion;
    assert!(conclusion.ends_with("A safe cell was there at each of them."), "{conclusion}");
    assert!(!conclusion.contains("need"), "{conclusion}");
}

#[test]
fn no_move_is_called_safe_before_it_is_judged() {
    let game = recording(&mut played("+O+\n121", Rules::Classic, &[(0, open(0, 0))])).unwrap();
    let message = game.outline().unwrap().view(Scene::at(0)).message;
    assert_eq!(paragraph(&message), "A click on (0,0).");
}

#[test]
fn where_mines_move_no_guess_is_said_to_cost_nothing() {
    let mut player = played("+O+2O\n13+20", Rules::Classic, &[(0, open(0, 0))]);
    let mut game = recording(&mut player).unwrap();
    game.mines_move = true;
    let moment = &game.report(&mut Budget::new()).unwrap().summary.moments[0];
    assert_eq!(moment.kind, MomentKind::NeedlessGuess);
    assert!(!paragraph(&moment.sentences()).contains("chance of winning"));
}

#[test]
fn the_first_click_counts_among_the_unused_flags() {
    let commands = [
        (0, flag(0, 1)),
        (200, open(0, 0)),
        (400, flag(0, 3)),
        (600, open(0, 2)),
        (800, open(0, 4)),
    ];
    let savings = report(played("O+O+O", Rules::Classic, &commands)).summary.savings;
    assert!(savings[0].text.starts_with("2 clicks went on flags"), "{}", savings[0].text);
}

#[test]
fn the_fewest_clicks_of_a_partly_open_board_say_where_they_start() {
    let mut report = report(played("+O+\n121", Rules::Classic, &[(0, open(0, 1))]));
    report.add_solution(Solution::find(&report.to_solve().unwrap(), &mut Budget::new()).unwrap());
    assert!(report.summary.fewest.unwrap().contains("starting with every cell covered"));
}
