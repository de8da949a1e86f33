//! What the home screen makes of the stored games.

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
