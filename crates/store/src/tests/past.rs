//! The table of past games, the charts' games, and deleting.

use parlor_history::{Column, Filter, Score, Search, Selection, Sort, SortDirection};
use parlor_session::Ending;

use super::*;

/// An archive with these games:
///
/// | Key | Game | Ended | Score |
/// | --- | --- | --- | --- |
/// | 1 | Mines, won | 20,000 | 4 s |
/// | 2 | Tic-tac-toe, won | 30,000 | 5 moves |
/// | 3 | Mines, lost | 40,000 | 1 s |
/// | 4 | Mines, won | 10,000 | 8 s |
/// | 5 | Ada's replay, won | 50,000 | 2 s |
fn five_games(folder: &Folder) -> Archive {
    let mut archive = folder.archive();
    win_mines(&mut archive, 20_000, 4000);
    win_tictactoe(&mut archive, 30_000);
    lose_mines(&mut archive, 40_000, 1000);
    win_mines(&mut archive, 10_000, 8000);
    import_replay(&mut archive, "Ada", 2, 50_000);
    archive
}

fn keys(archive: &mut Archive, search: Search) -> Vec<i64> {
    archive.past().search(&search).games.iter().map(|game| game.key.number()).collect()
}

#[test]
fn the_table_has_games_of_every_kind_from_the_latest() {
    let folder = Folder::new();
    let mut archive = five_games(&folder);
    assert_eq!(keys(&mut archive, Search::default()), [5, 3, 2, 1, 4]);

    let round = archive.past().get(GameKey(2)).unwrap();
    assert_eq!((round.kind, round.score, round.variant), (Kind::Tictactoe, Score::Moves(5), None));
    assert_eq!([round.player.unwrap(), round.opponent.unwrap()], ["Player 1", "Player 2"]);
    let win = archive.past().get(GameKey(1)).unwrap();
    assert_eq!((win.ending, win.score, win.ended), (Ending::Won, Score::Time(4000), 20_000));
    assert_eq!((win.speed, win.efficiency, win.player), (Some(0.5), Some(1.0), None));
    let replay = archive.past().latest_of_mines().unwrap();
    assert_eq!((replay.player.as_deref(), replay.is_own), (Some("Ada"), false));
}

#[test]
fn each_filter_narrows_the_table_and_its_count() {
    let folder = Folder::new();
    let mut archive = five_games(&folder);
    folder.database().execute("UPDATE games SET assisted = 1 WHERE id = 4", []).unwrap();
    let variant = archive.past().get(GameKey(1)).unwrap().variant;
    let all = Filter::default();
    let cases: [(Filter, &[i64]); 9] = [
        (Filter { kind: Some(Kind::Tictactoe), ..all }, &[2]),
        (Filter { variant, ..all }, &[3, 1, 4]),
        (Filter { variant, kind: Some(Kind::Mashup), ..all }, &[]),
        (Filter { ending: Some(Ending::Lost), ..all }, &[3]),
        (Filter { unassisted: true, ..all }, &[5, 3, 2, 1]),
        (Filter { own: true, ..all }, &[3, 2, 1, 4]),
        (Filter { from: Some(20_000), until: Some(40_000), ..all }, &[2, 1]),
        (Filter { from: Some(Millis::MAX), ..all }, &[]),
        (Filter { until: Some(Millis::MAX), ..all }, &[5, 3, 2, 1, 4]),
    ];
    for (filter, expected) in cases {
        assert_eq!(
            keys(&mut archive, Search { filter, ..Search::default() }),
            expected,
            "{filter:?}"
        );
        assert_eq!(archive.past().count(&filter), expected.len(), "{filter:?}");
    }
    assert_eq!(archive.take_warnings(), []);
}

#[test]
fn wins_come_first_and_games_without_the_sorted_value_come_last_in_both_directions() {
    let folder = Folder::new();
    let mut archive = five_games(&folder);
    for (column, ascending, descending) in [
        (Column::Date, [4, 1, 2, 3, 5], [5, 3, 2, 1, 4]),
        (Column::Time, [5, 1, 4, 3, 2], [4, 1, 5, 3, 2]),
        (Column::Speed, [4, 1, 5, 3, 2], [5, 1, 4, 3, 2]),
        (Column::Efficiency, [1, 4, 5, 3, 2], [1, 4, 5, 3, 2]),
    ] {
        let search = |direction| Search { sort: Sort { column, direction }, ..Search::default() };
        assert_eq!(keys(&mut archive, search(SortDirection::Ascending)), ascending, "{column:?}");
        assert_eq!(keys(&mut archive, search(SortDirection::Descending)), descending, "{column:?}");
    }
}

#[test]
fn pages_follow_each_other_and_the_last_says_so() {
    let folder = Folder::new();
    let mut archive = five_games(&folder);
    let pages: [(u32, &[i64], bool); 4] =
        [(0, &[5, 3], true), (1, &[2, 1], true), (2, &[4], false), (u32::MAX, &[], false)];
    for (page, expected, has_more) in pages {
        let search = Search { page, page_size: 2, ..Search::default() };
        assert_eq!(keys(&mut archive, search), expected);
        assert_eq!(archive.past().search(&search).has_more, has_more);
    }
}

#[test]
fn imported_games_join_the_charts_once_the_user_says_that_they_are_theirs() {
    let folder = Folder::new();
    let mut archive = five_games(&folder);
    let variant = archive.past().get(GameKey(1)).unwrap().variant.unwrap();
    let charted = |archive: &mut Archive| -> Vec<i64> {
        archive.past().recent(variant, 10).iter().map(|game| game.key.number()).collect()
    };
    let counts = |archive: &mut Archive| -> Vec<(usize, usize)> {
        let variants = archive.results().variants();
        variants.iter().map(|played| (played.games, played.own_unassisted)).collect()
    };
    assert_eq!(charted(&mut archive), [4, 1, 3]);
    assert_eq!(counts(&mut archive), [(3, 3), (1, 0)]);

    let ada = archive.imports().players().remove(0);
    archive.imports().set_own(&[ada.key], true).unwrap();
    assert_eq!(charted(&mut archive), [4, 1, 3, 5]);
    assert_eq!(counts(&mut archive), [(3, 3), (1, 1)]);
}

#[test]
fn a_game_an_import_or_a_players_games_are_deleted_and_the_totals_follow() {
    let folder = Folder::new();
    let mut archive = five_games(&folder);
    import_replay(&mut archive, "Bo", 3, 60_000);
    import_replay(&mut archive, "Bo", 5, 70_000);
    let bo = archive.imports().players().remove(0);
    assert_eq!(archive.imports().batches().len(), 3);

    assert_eq!(archive.games().delete(&Selection::Game(GameKey(1))), Ok(1));
    assert_eq!(archive.games().delete(&Selection::Player(bo.key)), Ok(2));
    assert_eq!(archive.games().delete(&Selection::Import(50_000)), Ok(1));
    let totals = archive.results().totals();
    assert_eq!((totals.mines[0].best_ms, totals.imported.len()), (Some(8000), 0));
    assert_eq!((archive.games().count(), archive.imports().batches()), (3, vec![]));
}
