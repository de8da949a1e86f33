//! Best scores, ranks and recent form.

use parlor_history::Score;
use parlor_session::{Assist, streamline};

use super::*;

#[test]
fn a_win_can_tell_that_it_is_a_new_record_and_where_it_ranks() {
    let folder = Folder::new();
    let mut archive = folder.archive();
    win_mines(&mut archive, 10_000, 4000);
    win_mines(&mut archive, 20_000, 6000);
    lose_mines(&mut archive, 30_000, 1000);

    let mut game = begin_mines(&mut archive, 40_000);
    click(&mut game, 4, 43_000);
    assert_eq!(Score::of(&game.session), Some(Score::Time(3000)));
    assert_eq!(archive.results().best_score(&game.session), Some(Score::Time(4000)));
    assert_eq!(archive.results().rank(&game.session), Some(1));
    save(&game, &mut archive, 43_000);
    assert_eq!(archive.results().best_score(&game.session), Some(Score::Time(3000)));
    assert_eq!(archive.results().rank(&game.session), Some(1));

    let mut slower = begin_mines(&mut archive, 50_000);
    click(&mut slower, 4, 55_000);
    assert_eq!(archive.results().rank(&slower.session), Some(3));
    assert_eq!(archive.results().recent_wins(2).unwrap().times, [6000, 3000]);
}

#[test]
fn an_assisted_win_sets_no_record_and_has_no_rank() {
    let folder = Folder::new();
    let mut archive = folder.archive();
    let mut game = begin_mines(&mut archive, 0);
    game.session.add_assist(Assist::Odds, 0);
    click(&mut game, 4, 1000);
    save(&game, &mut archive, 1000);
    assert_eq!(archive.results().best_score(&game.session), None);
    assert_eq!(archive.results().rank(&game.session), None);
}

#[test]
fn a_win_that_waits_to_be_stored_is_the_record_to_beat() {
    let folder = Folder::new();
    let mut archive = folder.archive();
    win_mines(&mut archive, 10_000, 4000);
    let _lock = folder.lock();
    let mut waiting = begin_mines(&mut archive, 20_000);
    click(&mut waiting, 4, 22_000);
    save(&waiting, &mut archive, 22_000);
    let next = begin_mines(&mut archive, 30_000);
    assert_eq!(archive.results().best_score(&next.session), Some(Score::Time(2000)));
}

#[test]
fn a_level_of_the_campaign_has_a_record_in_moves() {
    let folder = Folder::new();
    let mut archive = folder.archive();
    win_tictactoe(&mut archive, 0);
    assert_eq!(archive.results().first_level_not_passed(), Some(1));
    let won_in_seven = r#"INSERT INTO totals VALUES ('{"campaign":1}', 0, 1, 0, 0, 1, 1, 7)"#;
    folder.database().execute(won_in_seven, []).unwrap();
    assert_eq!(archive.results().first_level_not_passed(), Some(2));
    for (level, best) in [(1, Some(Score::Moves(7))), (2, None)] {
        let options = Options::Streamline(streamline::Options::campaign(level).unwrap());
        let game = start(&mut archive, options);
        assert_eq!(archive.results().best_score(&game.session), best);
    }
}
