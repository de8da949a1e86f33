//! Random play, which every game must pass.

use parlor_core::{Budget, Pos, Rng};
use parlor_streamline::Direction;

use super::{Command, Kind, Move, Options, Seed, Setup, Table, Tile, View, menu};

fn table(options: Options, seed: u64) -> Table {
    let mut table = Table::new(Setup { options, seed: Seed::new(Some(seed)) }).unwrap();
    table.settle(Budget::new).unwrap();
    table
}

/// A few fresh tables of everything on the menu.
fn tables() -> impl Iterator<Item = (Table, Rng)> {
    let options = menu::tests::samples().into_iter();
    options
        .flat_map(|options| (0..8).map(move |seed| (table(options.clone(), seed), Rng::new(seed))))
}

fn apply(table: &mut Table, command: Command) -> Vec<Pos> {
    let change = table.apply(command, 0).unwrap();
    [change.cells, table.settle(Budget::new).unwrap().cells].concat()
}

fn differences(before: &parlor_core::Grid<Tile>, after: &parlor_core::Grid<Tile>) -> Vec<Pos> {
    before.iter().filter(|&(pos, &tile)| after[pos] != tile).map(|(pos, _)| pos).collect()
}

/// Any move of any game, on the board or just off it.
fn random_move(table: &Table, rng: &mut Rng) -> Command {
    let size = table.view(0).tiles.size();
    let pos = Pos::new(rng.below(size.height() + 1), rng.below(size.width() + 1));
    let slide = Move::Slide(Direction::ALL[rng.below(4)]);
    let moves =
        [Move::Open(pos), Move::Flag(pos), Move::Chord(pos), Move::Place(pos), slide, Move::Deal];
    Command::Play(moves[rng.below(moves.len())])
}

/// What an undo must bring back.
fn board(view: View) -> impl PartialEq + std::fmt::Debug {
    (view.tiles, view.text, view.headline, view.ending)
}

#[test]
fn undo_restores_every_board_and_redo_brings_it_back() {
    for (mut table, mut rng) in tables() {
        let mut boards = vec![board(table.view(0))];
        for _ in 0..100 {
            let command = random_move(&table, &mut rng);
            if !apply(&mut table, command).is_empty() {
                boards.push(board(table.view(0)));
            }
        }
        assert!(boards.len() > 1, "no move was made in {:?}", table.setup());
        for earlier in boards.iter().rev().skip(1) {
            apply(&mut table, Command::Undo);
            assert_eq!(&board(table.view(0)), earlier);
        }
        assert!(apply(&mut table, Command::Undo).is_empty());
        for later in &boards[1..] {
            apply(&mut table, Command::Redo);
            assert_eq!(&board(table.view(0)), later);
        }
    }
}

#[test]
fn a_move_reports_its_cells_or_else_changes_nothing_and_says_why() {
    for (mut table, mut rng) in tables() {
        for _ in 0..100 {
            let (before, command) = (table.view(0), random_move(&table, &mut rng));
            let reported = apply(&mut table, command);
            let after = table.view(0);
            assert_eq!(reported.is_empty(), !after.message.is_empty(), "{command:?}");
            if reported.is_empty() {
                assert_eq!(board(after), board(before), "{command:?}");
            } else if after.ending.is_none() {
                let changed = differences(&before.tiles, &after.tiles);
                assert!(changed.iter().all(|pos| reported.contains(pos)), "{command:?}");
            }
        }
    }
}

#[test]
fn a_view_hides_what_is_hidden() {
    for (mut table, mut rng) in tables() {
        let kind = table.setup().options.kind();
        if kind != Kind::Streamline {
            let other = self::table(table.setup().options.clone(), rng.next_u64());
            assert_eq!(table.view(0), other.view(0), "the first view depends on chance");
        }
        for _ in 0..100 {
            let command = random_move(&table, &mut rng);
            apply(&mut table, command);
            let view = table.view(0);
            let gives_away = |tile: &Tile| matches!(tile, Tile::Mine | Tile::WrongFlag);
            assert!(view.ending.is_some() || !view.tiles.values().any(gives_away));
            let on_table = |card: &str| {
                view.tiles
                    .values()
                    .any(|tile| matches!(tile, Tile::Card(shown) if shown.to_string() == card))
            };
            let text = format!("{view:?}");
            let mut named =
                parlor_cards::Deck::new().cards().map(|card| card.to_string()).collect::<Vec<_>>();
            named.retain(|card| text.contains(card));
            assert!(named.iter().all(|card| on_table(card)), "{named:?} in {text}");
        }
    }
}

#[test]
fn the_first_ending_is_the_result() {
    let kind = Kind::Tictactoe;
    let mut table = table(Options::line(kind, super::line::Options::new(kind, None, None)), 0);
    let place = |row, col| Command::Play(Move::Place(Pos::new(row, col)));
    let first_wins = [place(0, 0), place(1, 0), place(0, 1), place(1, 1), place(0, 2)];
    let second_wins = [Command::Undo, place(2, 2), place(1, 2)];
    for command in first_wins.into_iter().chain(second_wins) {
        apply(&mut table, command);
    }
    assert_eq!(table.view(0).headline, "Player 2 wins!");
    apply(&mut table, Command::New);
    let tallies: Vec<_> = table.view(0).status.into_iter().map(|field| field.value).collect();
    assert_eq!(tallies, ["1 win", "0 wins"]);
}

#[test]
fn a_hint_has_words_and_moves_nothing() {
    for (mut table, _) in tables()
        .filter(|(table, _)| ![Kind::Mines, Kind::Deal].contains(&table.setup().options.kind()))
    {
        let before = table.view(0);
        apply(&mut table, Command::Hint);
        let after = table.view(0);
        assert!(!after.message.is_empty() && !after.marks.is_empty(), "{after:?}");
        assert_eq!(board(after), board(before));
    }
}

#[test]
fn following_hints_passes_a_level_at_par_even_after_a_wrong_turn() {
    let mut table =
        table(Options::Streamline(super::streamline::Options::campaign(26).unwrap()), 0);
    for direction in Direction::ALL {
        apply(&mut table, Command::Play(Move::Slide(direction)));
    }
    apply(&mut table, Command::Hint);
    assert!(table.message().contains("Undo"), "{}", table.message());
    apply(&mut table, Command::New);
    while table.ending().is_none() {
        apply(&mut table, Command::Hint);
        let named = |way: &Direction| table.message().starts_with(&format!("Go {way}."));
        let way = Direction::ALL.into_iter().find(named).unwrap();
        apply(&mut table, Command::Play(Move::Slide(way)));
    }
    assert_eq!(table.view(0).summary, ["That is par: there is no shorter way."]);
}

#[test]
fn a_search_of_an_older_board_is_dropped() {
    let options = super::line::Options::new(Kind::Tictactoe, None, None);
    let opponent = Some(parlor_tictactoe::Strength::Best);
    let mut table = table(Options::Tictactoe(super::line::Options { opponent, ..options }), 0);
    table.apply(Command::Play(Move::Place(Pos::new(0, 0))), 0).unwrap();
    let late = table.task().unwrap().run(&mut Budget::new());
    table.apply(Command::Undo, 0).unwrap();
    table.apply(Command::Play(Move::Place(Pos::new(1, 1))), 0).unwrap();
    assert_eq!(table.deliver(late, 0).unwrap().cells, []);
    assert!(table.task().is_some());
}
