//! What the home screen makes of the stored games.

use parlor_app::Screen;

use super::*;

#[test]
fn the_daily_card_shows_only_the_result_of_the_board_that_it_leads_to() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    let detail = |parlor: &mut Parlor| {
        parlor.home().today.dailies.remove(0).link.detail.unwrap().to_string()
    };
    let untried = detail(&mut parlor);
    parlor.lose(Source::Daily { level: Level::INTERMEDIATE, grade: None, day: 0 });
    assert!(detail(&mut parlor).starts_with("Lost"), "{}", detail(&mut parlor));

    parlor.lose(Source::Random(Level::BEGINNER));
    assert_eq!(detail(&mut parlor), untried);
}

#[test]
fn a_player_with_results_is_no_newcomer_before_or_after_the_games_are_studied() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    assert_eq!(parlor.home().today.advice.link.route.address(), "/train/learn/first-game");
    for _ in 0..3 {
        parlor.lose(Source::Random(Level::BEGINNER));
    }
    let unstudied = parlor.home().today.advice;
    assert_eq!(unstudied.title.to_string(), "Your latest games");
    assert_eq!(unstudied.link.route, Route::Train);

    let Screen::Train(train) = parlor.open(Route::Train) else { unreachable!() };
    assert_eq!(train.advice.link.route, Route::Puzzles(None));
    assert_eq!(parlor.progress().advice.link, train.advice.link);
    assert_eq!(parlor.home().today.advice, train.advice);
}
