//! Clicks, figures, odds and links in Mines.

use super::*;
use crate::{App, Hosting, Tile};

#[test]
fn hints_and_odds_are_the_same_whatever_is_hidden() {
    let [first, second, third] = ["1+O\nOOO\nOO+", "1OO\n+OO\n+OO", "1O+\nO+O\nOOO"].map(|text| {
        let mut player = board(text);
        [Command::Hint, Command::Hint, Command::Odds].map(|command| player.press(command))
    });
    assert_eq!(first, second);
    assert_eq!(second, third);
    assert!(!first[1].board.marks.is_empty());
}

#[test]
fn the_odds_follow_each_move_until_they_are_switched_off() {
    let mut player = expert();
    assert_eq!(cells_marked(&player.press(Command::Odds), Mark::Risk(0)).len(), 30 * 16);
    let game = player.press(tap(8, 8));
    let covered = game.board.tiles.values().filter(|&&tile| tile == Tile::Covered).count();
    assert_eq!(game.board.marks.len(), covered);
    assert!(cells_marked(&game, Mark::Risk(0)).len() < covered);
    assert_eq!(assist(&game).unwrap(), "odds");
    assert_eq!(player.press(Command::Odds).board.marks, []);
}

#[test]
fn a_loss_shows_the_odds_before_it_and_that_is_no_help() {
    let mut player = expert().with_setting("odds_after_loss", "on");
    let mut games = Level::EXPERT.size().places().map(|cell| player.press(Command::Tap(cell)));
    let lost = games.find(|game| game.end.is_some()).unwrap();
    let is_risk_of_fatal_cell = |&(cell, mark): &(Pos, Mark)| {
        lost.board.tiles[cell] == Tile::Exploded && mark != Mark::Risk(0)
    };
    assert!(lost.board.marks.iter().any(is_risk_of_fatal_cell));
    assert_eq!(lost.assist, None);
    assert_eq!(player.press(Command::Undo).board.marks, []);
}

#[test]
fn a_reload_keeps_the_odds_on_show() {
    let mut player = board("1+O\nOOO\nOO+");
    let before = player.press(Command::Odds);
    let after = Player { visitor: player.visitor.reloaded() }.model();
    assert!(after.wants_odds);
    assert_eq!(after.board.marks, before.board.marks);
}

#[test]
fn a_bookmark_shows_no_odds_in_a_game_that_counts() {
    let mut player = expert();
    player.press(Command::Odds);
    // With no store, the reload opens a new game.
    let after = Player { visitor: player.visitor.reloaded() }.model();
    assert_eq!((after.wants_odds, after.assist), (false, None));
}

#[test]
fn a_win_flags_the_mines_and_counts_the_clicks() {
    let won = board("1+2+2+O").press(tap(0, 6));
    assert_eq!(won.board.tiles[Pos::new(0, 1)], Tile::FoundMine);
    let clicks = won.end.unwrap().figures.pop().unwrap();
    assert_eq!(clicks.message().to_string(), "Clicks: 1");
}

#[test]
fn a_player_is_told_why_the_game_was_lost() {
    let app = App::new(Hosting { follows_settings: true, ..Hosting::default() });
    let options = mines_options(Source::Board("1+O".to_owned()));
    let mut player = Player { visitor: Visitor::of(app, Route::play(options)) };
    let why_lost = player.press(tap(0, 1)).end.unwrap().why_lost.unwrap();
    assert!(why_lost.to_string().ends_with("a cell that had to be a mine."), "{why_lost}");

    let redone = player.press_all([Command::Undo, Command::Redo]).end.unwrap();
    assert_eq!(redone.why_lost, Some(why_lost));

    let won = player.press_all([Command::Undo, tap(0, 2)]).end.unwrap();
    assert_eq!(won.why_lost, None);
    assert!(won.summary.to_string().starts_with("The game still counts as lost"));
}

#[test]
fn a_cancelled_search_takes_its_click_with_it() {
    let mut player = expert();
    player.send(tap(8, 8));
    player.send(Command::Cancel);
    assert_eq!(answer(&player.model()), "Cancelled.");
    assert_eq!(player.visitor.shown.status.job, None);
    assert_eq!(player.press(tap(0, 0)).board.tiles[Pos::default()], Tile::Number(0));
}

#[test]
fn efficiency_leaves_out_what_the_player_did_not_open() {
    let won = board("1+2+2+2+2+2+O").press(tap(0, 12));
    assert_eq!([figure(&won, "3BV"), figure(&won, "Efficiency")], ["7", "100%"]);
    let mut player = daily();
    player.press(Command::Resume);
    let mine = cells_marked(&player.press(Command::Odds), Mark::Risk(100))[0];
    let lost = player.press(Command::Tap(mine));
    assert_eq!([figure(&lost, "3BV/s"), figure(&lost, "Efficiency")], ["0.00", "0%"]);
    assert_eq!(
        lost.end.unwrap().share.unwrap().to_string(),
        "Parlor's daily Mines, 1970-01-01, beginner: lost after 2.000 s, with help."
    );
}

#[test]
fn live_figures_are_the_same_whatever_is_hidden() {
    // The 1 touches a hidden zero only on the first board.
    let [first, second] = ["+OOOO+", "+OO+OO"]
        .map(|text| board(text).with_setting("live_figures", "on").press(tap(0, 1)));
    assert_eq!(first.scoreboard, second.scoreboard);
    assert_eq!(figure(&first, "Efficiency"), "100%");
}

#[test]
fn a_flag_goes_round_through_a_question_mark_and_is_undone_the_same_way() {
    use Tile::{Covered, Flag, Question};
    let mut player = board("+OO").with_setting("question_marks", "on");
    let commands =
        [flag(0, 0), flag(0, 0), flag(0, 0), Command::Undo, Command::Undo, Command::Redo];
    let tiles = commands.map(|command| player.press(command).board.tiles[Pos::default()]);
    assert_eq!(tiles, [Flag, Question, Covered, Question, Flag, Question]);
    assert_eq!(figure(&player.model(), "Mines left"), "1");
}

#[test]
fn the_chording_setting_says_what_chords() {
    let number = Pos::new(0, 1);
    let gestures =
        [Command::Click(number), Command::Tap(number), Command::Play(Move::Chord(number))];
    let which_chord = |setting| {
        gestures.map(|gesture| {
            board("M1O").with_setting("chording", setting).press(gesture).end.is_some()
        })
    };
    assert_eq!(which_chord("left click"), [true, true, true]);
    assert_eq!(which_chord("both buttons"), [false, true, true]);
    assert_eq!(which_chord("off"), [false, false, false]);
}

#[test]
fn a_chord_that_loses_is_marked_and_explained() {
    let lost = board("+1O").press_all([flag(0, 2), tap(0, 1)]);
    assert_eq!(cells_marked(&lost, Mark::FatalChord), [Pos::new(0, 1)]);
    assert_eq!(
        lost.end.unwrap().summary.to_string(),
        "The chord on (0,1) hit a mine, because a flag beside it was wrong."
    );
}

#[test]
fn a_link_that_gives_the_mines_away_is_help_and_the_daily_boards_is_not() {
    for (mut player, start, is_help) in
        [(expert(), "id=30x16:4,4,m", true), (daily(), "game=mines", false)]
    {
        player.press(tap(4, 4));
        let Reply::Link(link) = player.reply_to(GameAction::Link) else { panic!("no link") };
        assert!(link.starts_with(start), "{link}");
        assert_eq!(player.model().assist.is_some(), is_help, "{link}");
    }
}

#[test]
fn a_file_is_help_only_once_it_is_written_and_no_page_can_ask_for_one() {
    let mut player = expert();
    player.press(tap(8, 8));
    let ask_for_file = GameAction::MakeFile { extension: String::new() };
    assert!(matches!(player.reply_to(ask_for_file), Reply::File(_)));
    assert_eq!(player.model().assist, None);
    player.visitor.act(Action::Game(GameAction::NoteSaved));
    assert_eq!(assist(&player.model()).unwrap(), "save");
    assert!(serde_json::from_str::<GameAction>(r#"{"make_file": {"extension": ""}}"#).is_err());
}
