//! Random play, which every game on the menu must pass.

use parlor_core::{Budget, Grid, Pos};
use parlor_streamline::Direction;
use proptest::prelude::*;

use super::*;
use crate::archive::rows;
use crate::games::Seed;
use crate::{Controls, Options, Tile, menu};

/// A step of play: which kind, and a place that is brought onto the board or just off it.
type Choice = (usize, usize, usize);

/// Runs `check` on each game with a few seeds and lists of choices.
fn for_every_game(check: impl Fn(Table, Vec<Choice>)) {
    for options in menu::tests::samples() {
        let choices = prop::collection::vec((0..16_usize, 0..1000_usize, 0..1000_usize), 0..120);
        proptest!(ProptestConfig::with_cases(8), |(seed: u64, choices in choices)| {
            check(table(options.clone(), seed), choices);
        });
    }
}

fn table(options: Options, seed: u64) -> Table {
    let mut table = Table::new(Setup { options, seed: Seed::new(Some(seed), 0) }).unwrap();
    settle(&mut table, None, 0);
    table.resume(0);
    table
}

fn settle(table: &mut Table, next: Option<Move>, at: Millis) -> Change {
    if !table.game().awaits_chance(next) {
        return Change::new();
    }
    let chance = table.game().draw_chance(next, table.setup.seed.rng(), &mut Budget::new());
    [table.apply(Event::Chance(chance.unwrap()), at).unwrap(), settle(table, next, at)].concat()
}

/// Makes any move of any game, and lets the computer answer.
fn play(table: &mut Table, (kind, row, col): Choice, at: Millis) -> Result<Change, String> {
    let size = table.view(0).board.tiles.size();
    let pos = Pos::new(row % (size.height() + 1), col % (size.width() + 1));
    let slide = Move::Slide(Direction::ALL[row % 4]);
    let moves = [
        Move::Open(pos),
        Move::Flag(pos),
        Move::Chord(pos),
        Move::Place(pos),
        slide,
        Move::Deal,
        Move::Question(pos),
        Move::Unmark(pos),
    ];
    let played = moves[kind % moves.len()];
    settle(table, Some(played), at);
    Ok([table.apply(Event::Play(played), at)?, settle(table, None, at)].concat())
}

/// What an undo must bring back.
fn board(table: &Table) -> (Grid<Tile>, Option<String>, String, Option<Ending>) {
    let view = table.view(0);
    (view.board.tiles, view.board.text, view.headline, view.ending)
}

#[test]
fn undo_restores_every_board_and_redo_brings_it_back() {
    for_every_game(|mut table, choices| {
        let mut boards = vec![board(&table)];
        for &choice in &choices {
            boards.extend(play(&mut table, choice, 0).ok().map(|_| board(&table)));
        }
        assert!(boards.len() > 1 || choices.len() < 80, "no move was made");
        for earlier in boards.iter().rev().skip(1) {
            table.apply(Event::Undo, 0).unwrap();
            assert_eq!(&board(&table), earlier);
        }
        assert!(table.apply(Event::Undo, 0).is_err());
        for later in &boards[1..] {
            table.apply(Event::Redo, 0).unwrap();
            assert_eq!(&board(&table), later);
        }
    });
}

#[test]
fn a_move_reports_its_cells_or_else_changes_nothing_and_says_why() {
    for_every_game(|mut table, choices| {
        for choice in choices {
            let before = board(&table);
            match (play(&mut table, choice, 0), board(&table)) {
                (Err(reason), after) => assert!(after == before && !reason.is_empty()),
                (Ok(cells), (tiles, .., ending)) => {
                    let is_told =
                        |(pos, tile): (Pos, &Tile)| before.0[pos] == *tile || cells.contains(&pos);
                    assert!(!cells.is_empty() && (ending.is_some() || tiles.iter().all(is_told)));
                }
            }
        }
    });
}

#[test]
fn the_stored_log_brings_every_game_back() {
    for_every_game(|mut table, choices| {
        for (at, choice) in (1..).zip(choices) {
            table.resume(at);
            match choice.0 {
                12 => drop(table.apply(Event::Undo, at)),
                13 => drop(table.apply(Event::Redo, at)),
                14 => table.pause(at),
                _ => drop(play(&mut table, choice, at)),
            }
        }
        table.pause(500);
        let stored = rows::append(&table, 0);
        let mut restored = rows::restore(&rows::header(&table).setup, &stored.events).unwrap();
        assert_eq!((restored.view(600), restored.result()), (table.view(600), table.result()));
        table.resume(700);
        restored.resume(700);
        assert_eq!(restored.view(800), table.view(800));
    });
}

#[test]
fn a_view_hides_what_is_hidden() {
    for_every_game(|mut table, choices| {
        // Only a random level is chance that is meant to be seen.
        let (first, other) = (table.view(0), self::table(table.setup.options.clone(), 0).view(0));
        assert!(first == other || first.controls == Controls::Slide);
        for choice in choices {
            let _ = play(&mut table, choice, 0);
            let view = table.view(0);
            let tiles = || view.board.tiles.values();
            assert!(
                view.ending.is_some()
                    || !tiles().any(|tile| matches!(tile, Tile::Mine | Tile::WrongFlag))
            );
            assert!(view.ending.is_some() || view.game_id.is_none());
            let text = format!("{view:?}");
            let is_on_show = |card| tiles().any(|&tile| tile == Tile::Card(card));
            assert!(
                parlor_cards::Deck::new()
                    .cards()
                    .all(|card| is_on_show(card) || !text.contains(&card.to_string()))
            );
        }
    });
}

#[test]
fn what_was_played_here_passes_the_check_of_an_import_unchanged() {
    for_every_game(|mut table, choices| {
        for (at, choice) in (1..).zip(choices) {
            let _ = play(&mut table, choice, at);
        }
        if table.is_worth_keeping() {
            // A chosen seed is help already, which would hide a mark.
            let setup = Setup { seed: Seed::new(None, 0), ..table.setup.clone() };
            assert_eq!(Table::verify(setup, table.log.clone()).unwrap().log, table.log);
        }
    });
}
