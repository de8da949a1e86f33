//! Hints, rewinds and daily levels of Streamline, and the help that outlasts a try.

use parlor_session::DAY;
use parlor_session::streamline::Options as Levels;
use parlor_text::Date;

use super::*;

/// A shortest way through the first level of the campaign.
const WAY_THROUGH_FIRST_LEVEL: [Direction; 2] = [Direction::Down, Direction::Left];

fn campaign(number: usize) -> Player {
    Player::new(campaign_options(number))
}

/// Asks for a hint, and taps the first cell that the hint marks. Returns the tap.
fn follow_hint(player: &mut Player) -> Command {
    let tap = Command::Tap(cells_marked(&player.press(Command::Hint), Mark::Hint)[0]);
    player.press(tap);
    tap
}

fn follow_hints_to_goal(player: &mut Player) -> Vec<Command> {
    let mut way = Vec::new();
    while player.model().end.is_none() {
        way.push(follow_hint(player));
    }
    way
}

fn shared_line(game: GameModel) -> String {
    game.end.unwrap().share.unwrap().to_string()
}

#[test]
fn following_hints_passes_a_level_at_par_even_after_a_wrong_turn() {
    let mut player = campaign(26);
    player.press_all(Direction::ALL.map(slide));
    assert!(answer(&player.press(Command::Hint)).contains("Undo"));
    while player.press(Command::Undo).allows(Command::Undo) {}
    follow_hints_to_goal(&mut player);
    let summary = player.model().end.unwrap().summary;
    assert_eq!(summary.to_string(), "That is par: there is no shorter way.");
}

#[test]
fn a_rewind_goes_back_to_the_last_place_with_a_way_to_the_goal() {
    let mut player = campaign(26);
    follow_hint(&mut player);
    assert_eq!(answer(&player.press(Command::Rewind)), "The goal can still be reached from here.");
    player.press_all(Direction::ALL.into_iter().cycle().take(12).map(slide));
    assert!(answer(&player.press(Command::Rewind)).starts_with("Took back"));
    assert!(answer(&player.press(Command::Hint)).starts_with("Go "));
    player.press(Command::Redo);
    assert!(answer(&player.press(Command::Hint)).contains("Undo 1 move "));
}

#[test]
fn each_daily_level_is_everybodys_and_is_passed_at_its_par() {
    // A day keeps its level in every release, so these ways must never change.
    let ways = [
        "asdwdwawwasddwdw",
        "dwasdw",
        "awwawdsa",
        "awawdssaw",
        "asdwdwasaw",
        "awdsawawdsas",
        "sdsddwawdsasdw",
    ];
    for (day, way) in (20_450..).zip(ways) {
        let [mut player, mut other] = [1, 2].map(|entropy| {
            let mut visitor = Visitor::with_entropy(Route::play(campaign_options(1)), entropy);
            visitor.time = day * DAY + 5;
            visitor.go(Route::play(Options::Streamline(Levels::daily(0))));
            Player { visitor }
        });
        assert_eq!(player.model().board, other.model().board);
        let passed = player.press_all(way.chars().filter_map(Direction::from_letter).map(slide));
        let date = Date::of_day(day);
        let par = figure(&passed, "Par");
        let line = format!("Parlor's daily Streamline, {date}: {par} moves, par {par}.");
        assert_eq!(shared_line(passed), line);
    }
}

#[test]
fn hints_count_against_every_try_at_their_level_for_a_day() {
    let mut player = campaign(26);
    follow_hints_to_goal(&mut player);
    assert_eq!(assist(&player.press(Command::New)).unwrap(), "help on an earlier try");
    assert_eq!(player.press(Command::Next).assist, None);
    player.wait(DAY);
    player.visitor.go(Route::play(campaign_options(26)));
    assert_eq!(player.model().assist, None);
}

#[test]
fn help_that_comes_from_another_tab_during_a_try_counts_against_its_result() {
    let mut player = campaign(1);
    let [first_move, last_move] = WAY_THROUGH_FIRST_LEVEL.map(slide);
    assert_eq!(player.press(first_move).assist, None);
    let first_tab = player.id();
    player.visitor.send(Request::Open(Route::play(campaign_options(1)))).unwrap();
    player.press(Command::Hint);
    player.visitor.send(Request::Show(first_tab)).unwrap();
    assert_eq!(assist(&player.press(last_move)).unwrap(), "help on an earlier try");
}

#[test]
fn a_look_at_the_shortest_way_is_help_with_the_next_try() {
    let mut player = campaign(1);
    player.press_all(WAY_THROUGH_FIRST_LEVEL.map(slide));
    let game = player.id();
    player.visitor.act(Action::Game(GameAction::Review));
    player.visitor.send(Request::Return(game)).unwrap();
    assert!(player.press(Command::New).assist.is_some());
}

#[test]
fn a_passed_level_can_be_reviewed_from_the_next_level() {
    let mut player = campaign(1);
    player.press_all(WAY_THROUGH_FIRST_LEVEL.map(slide));
    player.press(Command::Next);
    player.visitor.act(Action::Game(GameAction::Review));
    let Ok(Route::LevelReview(review)) = Route::parse(player.visitor.address()) else {
        panic!("not the review of a level")
    };
    assert_eq!(review.moves, WAY_THROUGH_FIRST_LEVEL);
}

#[test]
fn a_restart_of_the_daily_level_is_with_help_only_after_a_hint() {
    let mut helped = Player::new(Options::Streamline(Levels::daily(0)));
    let mut alone = Player::new(Options::Streamline(Levels::daily(0)));
    let way = follow_hints_to_goal(&mut helped);
    alone.press(way[0]);
    let lines = [helped, alone].map(|mut player| {
        player.press(Command::New);
        shared_line(player.press_all(way.iter().copied()))
    });
    assert_eq!(lines.map(|line| line.ends_with(", with help.")), [true, false]);
}

#[test]
fn a_level_that_was_saved_to_a_file_stays_assisted_after_a_restart() {
    let mut player = campaign(5);
    player.visitor.act(Action::Game(GameAction::NoteSaved));
    assert!(player.press(Command::New).assist.is_some());
}
