use parlor_session::{DAY, Move, Options, streamline};
use parlor_streamline::Direction;

use super::*;
use crate::screens::game::{Command, Counters, GameAction};
use crate::testing::Visitor;
use crate::{Action, Route, Screen};

const LONG_WAY: &str = "/compare/wsdw/streamline=3_3_open/2_0/0_2/X__/___/___";

fn model(visitor: &Visitor) -> &LevelReviewModel {
    let Screen::LevelReview(model) = visitor.screen() else { panic!("not in a level's review") };
    model
}

fn act(visitor: &mut Visitor, action: LevelReviewAction) -> &Screen {
    visitor.act(Action::LevelReview(action))
}

/// Where the snake is on the player's board, and on the board of the shortest way.
fn snakes(visitor: &Visitor) -> [String; 2] {
    let model = model(visitor);
    [&model.own, &model.shortest].map(|way| way.board.focus.unwrap().to_string())
}

/// Passes the level on show by `way`, and opens its review.
fn pass_and_review(visitor: &mut Visitor, way: &[Direction]) {
    for &direction in way {
        visitor.act(Command::Play(Move::Slide(direction)).into());
    }
    visitor.act(Action::Game(GameAction::Review));
}

#[test]
fn both_ways_are_spelled_out() {
    let visitor = Visitor::at(LONG_WAY);
    let model = model(&visitor);
    assert_eq!(model.headline.to_string(), "The two ways part at move 1.");
    assert_eq!(model.own.caption.to_string(), "Yours, 4 moves");
    assert_eq!(model.shortest.words.as_ref().unwrap().to_string(), "Shortest: right, up.");
}

#[test]
fn the_two_ways_play_by_themselves_and_stop_at_the_end() {
    let mut visitor = Visitor::at(LONG_WAY);
    act(&mut visitor, LevelReviewAction::TogglePlayback);
    let mut seen = vec![snakes(&visitor)];
    while let Some(wait) = visitor.shown.status.changes_in {
        visitor.time += wait;
        visitor.settle();
        seen.push(snakes(&visitor));
    }
    assert_eq!(seen, [["1,0", "2,2"], ["2,0", "0,2"], ["2,2", "0,2"], ["0,2", "0,2"]]);
    act(&mut visitor, LevelReviewAction::StepBack);
    assert_eq!(snakes(&visitor), ["2,2", "0,2"]);
}

#[test]
fn playback_is_paused_while_the_player_is_in_the_editor() {
    let mut visitor = Visitor::at(LONG_WAY);
    act(&mut visitor, LevelReviewAction::TogglePlayback);
    let visited = visitor.go_and_come_back(|visitor| {
        act(visitor, LevelReviewAction::Edit);
        visitor.time += 5000;
    });
    assert!(visited.starts_with("/edit/streamline=3_3_open"), "{visited}");
    assert_eq!((model(&visitor).step, model(&visitor).is_playing), (1, false));
}

#[test]
fn a_way_that_ties_with_the_solvers_is_called_shortest() {
    for way in [[Direction::Up, Direction::Right], [Direction::Right, Direction::Up]] {
        let letters = String::from_iter(way.map(Direction::letter));
        let visitor = Visitor::at(&format!("/compare/{letters}/streamline=2_2/1_0/0_1/__/__"));
        assert_eq!(model(&visitor).headline.to_string(), "Yours is a shortest way.");
        assert_eq!(model(&visitor).shortest.moves, way);
    }
}

#[test]
fn another_try_stays_in_the_campaign_even_after_a_reload() {
    let mut visitor = Visitor::at("game=streamline&number=1");
    pass_and_review(&mut visitor, &[Direction::Down, Direction::Left]);
    for mut visitor in [visitor.reloaded(), visitor] {
        let Screen::Game(game) = act(&mut visitor, LevelReviewAction::TryAgain) else {
            panic!("no game has opened")
        };
        let counters = &game.scoreboard.counters;
        assert!(
            matches!(counters, Counters::Streamline { moves: 0, campaign_level: Some(1), .. }),
            "{counters:?}"
        );
    }
}

#[test]
fn another_try_at_a_daily_level_is_the_same_level_after_midnight() {
    let Ok(Route::LevelReview(mut review)) = Route::parse(LONG_WAY) else { panic!("no review") };
    review.another_try = Some(Options::Streamline(streamline::Options::daily(0)));
    let mut visitor = Visitor::with_entropy(Route::LevelReview(review), 1);
    let level = model(&visitor).own.board.tiles.clone();
    visitor.time += DAY;
    let Screen::Game(game) = act(&mut visitor, LevelReviewAction::TryAgain) else {
        panic!("no game has opened")
    };
    assert_eq!(game.board.tiles, level);
}
