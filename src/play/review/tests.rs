use parlor_core::{Budget, Pos};
use parlor_mines::{Level, Rules};

use super::moments::MomentKind;
use super::*;
use crate::play::{Command, Millis, Move, Seed, Setup, Table};

fn open(row: usize, col: usize) -> Command {
    Command::Play(Move::Open(Pos::new(row, col)))
}

fn flag(row: usize, col: usize) -> Command {
    Command::Play(Move::Flag(Pos::new(row, col)))
}

fn table_of(options: Options) -> Table {
    let mut table = Table::new(Setup { options, seed: Seed::new(Some(1)) }).unwrap();
    table.settle(Budget::new).unwrap();
    table
}

fn played(board: &str, rules: Rules, commands: &[(Millis, Command)]) -> Table {
    let source = Source::Board(board.to_owned());
    let mut table = table_of(Options::Mines(mines::Options { rules, source }));
    for &(at, command) in commands {
        table.apply(command, at).unwrap();
    }
    table
}

fn reviewed(recording: Recording) -> Report {
    recording.review().run(&mut Budget::new()).unwrap()
}

/// The report, once its figures are seen to be those of the end screen.
fn report(table: &Table) -> Report {
    let report = reviewed(Recording::of_table(table).unwrap());
    let end = table.view(0);
    for field in &report.fields[1..report.fields.len() - 1] {
        assert!(end.status.contains(field), "{field:?} is not in {:?}", end.status);
    }
    assert_eq!(report.view(report.last_step()).tiles, end.tiles);
    report
}

#[test]
fn a_blunder_is_a_mistake_and_shows_the_safe_cell() {
    let report = report(&played("+O+\n121", Rules::Classic, &[(0, open(0, 0))]));
    assert!(report.verdict.starts_with("The loss was a mistake"));
    assert_eq!(report.moments[0].kind, MomentKind::Blunder);
    let marks = [(Pos::new(0, 0), Mark::Played), (Pos::new(0, 1), Mark::Better)];
    assert_eq!(report.view(0).marks[..2], marks);
}

#[test]
fn a_coin_toss_is_bad_luck() {
    let report = report(&played("+O\n11", Rules::Classic, &[(0, open(0, 0))]));
    assert!(report.verdict.starts_with("The loss was bad luck"));
    assert!(report.verdict.contains("surviving the one guess was 50%"));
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
    let report = report(&played("O+O+O", Rules::Classic, &commands));
    let pauses = report.moments.iter().filter(|moment| moment.kind == MomentKind::Pause);
    assert_eq!(Vec::from_iter(pauses.map(|pause| (pause.step, pause.millis))), [(3, 9300)]);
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
    let report = report(&played("O+O+O", Rules::Classic, &commands.map(|command| (0, command))));
    assert_eq!(report.last_step(), 2);
    assert!(report.verdict.contains("leaves out 1 move taken back"), "{}", report.verdict);
}

#[test]
fn the_first_ending_is_the_one_reviewed() {
    let commands = [(0, open(0, 0)), (1, Command::Undo), (2, open(0, 1))];
    let report =
        reviewed(Recording::of_table(&played("+O\n11", Rules::Classic, &commands)).unwrap());
    assert_eq!((report.fields[0].value.as_str(), report.last_step()), ("lost", 1));
}

#[test]
fn a_game_in_play_keeps_its_mines_secret() {
    assert!(Recording::of_table(&played("O+O", Rules::Classic, &[(0, open(0, 0))])).is_err());
}

#[test]
fn a_strict_game_is_reviewed_by_its_own_rules_and_not_exported() {
    let table = played("OO+", Rules::Strict, &[(0, open(0, 0)), (5, open(0, 1)), (9, flag(0, 2))]);
    let report = report(&table);
    assert_eq!(report.last_step(), 3);
    assert!(report.verdict.contains("67%"), "{}", report.verdict);
    assert!(Recording::of_table(&table).unwrap().to_rawvf().is_err());
}

#[test]
fn a_daily_game_begins_with_its_opening() {
    let source = Source::Daily { level: Level::BEGINNER, grade: None, day: 1 };
    let mut table = table_of(Options::Mines(mines::Options { rules: Rules::Modern, source }));
    let start = table.view(0).tiles;
    for pos in start.size().places() {
        table.apply(Command::Play(Move::Open(pos)), 7).unwrap();
    }
    assert_eq!(report(&table).view(0).tiles, start);
}

#[test]
fn playing_on_starts_from_the_board_on_show() {
    let commands = [(0, open(0, 0)), (1, flag(0, 2)), (2, open(0, 4))];
    let report = report(&played("OO+O+\nOOOOO", Rules::Classic, &commands));
    for step in 0..=3 {
        assert_eq!(table_of(report.play_on(step)).view(0).tiles, report.view(step.min(2)).tiles);
    }
}

#[test]
fn an_export_reads_back_with_the_same_figures() {
    let chord = Command::Play(Move::Chord(Pos::new(0, 0)));
    let commands =
        [(0, flag(0, 1)), (50, open(0, 0)), (70, open(0, 0)), (900, chord), (1284, open(0, 2))];
    let table = played("O++\nOOO", Rules::Classic, &commands);
    let text = Recording::of_table(&table).unwrap().to_rawvf().unwrap();
    let read = reviewed(Recording::of_file(text.as_bytes(), None).unwrap());
    let json = |report: &Report| serde_json::to_string(&report.figures()).unwrap();
    assert_eq!(json(&read), json(&report(&table)));
}
