//! From stored games to drills, advice and charts.

use parlor_app::route::LocalDay;
use parlor_app::screens::game::GameAction;
use parlor_app::screens::history::{HistoryAction, HistoryModel};
use parlor_app::screens::mines_review::MinesReviewAction;
use parlor_app::screens::mistakes::MistakesModel;
use parlor_app::screens::progress::{LineChart, ProgressModel};
use parlor_app::screens::puzzle_board::{PuzzleAction, PuzzleState};
use parlor_app::{Action, Screen, Tile, Turn};
use parlor_core::{Budget, Grid, Rng};
use parlor_mines::coach::{Technique, Theme, explain};
use parlor_mines::formats::GameId;
use parlor_mines::replay::{self, Replay};
use parlor_mines::{Bot, Click, Count, NoGuess, Position, Solver, Status, Visible};
use parlor_text::Date;

use super::*;

/// How an imagined player plays. A move takes one second, unless it needs the slow technique.
#[derive(Clone, Copy)]
struct Habits {
    /// Where the board needs this technique, the player uncovers a mine.
    lacks: Technique,
    /// Where the board needs this technique, the player takes five seconds.
    is_slow_at: Technique,
}

/// Imports, a day later, a game of the user's own on a board that needs the technique `needed`.
fn play_as(parlor: &mut Parlor, habits: Habits, needed: Technique, seed: u64) {
    let start = Pos::new(4, 4);
    let budget = &mut Budget::new();
    let search = NoGuess::new(Level::BEGINNER, start).unwrap().with_technique(Some(needed));
    let layout = search.generate(&mut Rng::new(seed), budget).unwrap().into_layout();
    let mut game = GameId::new(layout.clone(), start).unwrap().game(Rules::Classic);
    let mut time = 0;
    let mut clicks = vec![replay::Action::new(time, Click::Open(start))];
    while game.status() == Status::Playing {
        let proof = explain(&game.position(), None, budget).unwrap().unwrap();
        let mut cell = proof.cell();
        if proof.technique() == habits.lacks {
            let mut solver = Solver::new();
            let risks = solver.analyze(&game.position(), budget).unwrap().probabilities().clone();
            let unproved_mine = layout.mines().find(|&mine| risks[mine] < Some(1.0));
            cell = unproved_mine.or(layout.mines().next()).unwrap();
        }
        time += if proof.technique() == habits.is_slow_at { 5000 } else { 1000 };
        clicks.push(replay::Action::new(time, Click::Open(cell)));
        game.uncover(cell);
    }
    parlor.time += DAY;
    parlor.import_replays(&[Replay::record(layout, "Ada", clicks).to_rawvf().as_bytes()]);
    parlor.claim_all_replays();
}

/// Plays a random board to its end, with the moves that the coach would make.
fn play_as_the_coach(parlor: &mut Parlor, level: Level) {
    parlor.start(Source::Random(level));
    let mut game = parlor.press(Command::Tap(Pos::new(4, 4)));
    while parlor.latest_unfinished().is_some() {
        let cells = game.board.tiles.map(|tile| match tile {
            Tile::Number(number) => Visible::Number(Count::new(*number).unwrap()),
            _ => Visible::Covered,
        });
        let position = Position::new(cells, level.mines()).unwrap();
        let advice = Bot::deep().advise(&position, &mut Budget::new()).unwrap().unwrap();
        game = parlor.press(Command::Tap(advice.cell()));
    }
}

fn mistakes(screen: Screen) -> MistakesModel {
    let Screen::Mistakes(model) = screen else { panic!("another screen is on show") };
    model
}

fn history(screen: Screen) -> HistoryModel {
    let Screen::History(model) = screen else { panic!("another screen is on show") };
    model
}

fn keys(history: &HistoryModel) -> Vec<i64> {
    history.rows.iter().map(|row| row.game.key.0).collect()
}

fn chart<'a>(progress: &'a ProgressModel, heading: &str) -> &'a LineChart {
    progress
        .over_time
        .as_ref()
        .unwrap()
        .charts
        .iter()
        .find(|chart| chart.heading.to_string() == heading)
        .unwrap()
}

#[test]
fn a_blunder_is_drilled_comes_back_turned_on_a_later_day_and_shows_in_the_progress() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    parlor.start(Source::Id("4x3:u804".to_owned()));
    parlor.press(Command::Tap(Pos::new(0, 3)));
    let proved_mine = Pos::new(2, 1);
    parlor.press(Command::Tap(proved_mine));
    parlor.act(Action::Game(GameAction::Review));
    let first = mistakes(parlor.act(Action::MinesReview(MinesReviewAction::Drill)));
    assert!(first.guidance.unwrap().to_string().contains("this was a blunder"));
    parlor.act(Action::Puzzle(PuzzleAction::Uncover(Pos::new(2, 0))));
    let solved = mistakes(parlor.act(Action::Puzzle(PuzzleAction::Flag(proved_mine))));
    assert_eq!(solved.puzzle.state, PuzzleState::Solved);
    assert_eq!(solved.outcome.unwrap().to_string(), "It comes back in 1 day.");

    let mut parlor = Parlor::new(&folder);
    assert_eq!(mistakes(parlor.visit("/train/mistakes")).puzzle.state, PuzzleState::Idle);
    parlor.time = DAY;
    let again = mistakes(parlor.visit("/train/mistakes")).puzzle;
    let covered =
        |tiles: &Grid<Tile>| tiles.values().filter(|&&tile| tile == Tile::Covered).count();
    assert_eq!(again.state, PuzzleState::Open);
    assert_ne!(again.board.tiles, first.puzzle.board.tiles);
    assert_eq!(covered(&again.board.tiles), covered(&first.puzzle.board.tiles));

    let [cause] = &parlor.progress().losses.unwrap().bars[..] else { panic!("there is one cause") };
    assert_eq!(format!("{}: {}", cause.label, cause.words), "A blunder: 1 game");
}

#[test]
fn games_alone_show_what_a_player_lacks_and_what_is_slow() {
    for lacks in [Technique::OneOne, Technique::Hole, Technique::MineCount] {
        let folder = TempDir::new().unwrap();
        let mut parlor = Parlor::new(&folder);
        let habits = Habits { lacks, is_slow_at: Technique::OneTwo };
        for seed in 0..24 {
            play_as(&mut parlor, habits, if seed < 10 { lacks } else { Technique::OneTwo }, seed);
        }
        let progress = parlor.progress();
        assert_eq!(progress.advice.link.route, Route::Puzzles(Some(Theme::Technique(lacks))));
        let slow = progress.sightings.unwrap().bars.into_iter().filter(|bar| bar.value == 5.0);
        assert_eq!(slow.map(|bar| bar.label.to_string()).collect::<Vec<_>>(), ["1-2 pattern"]);
    }
}

#[test]
fn the_charts_and_the_past_games_go_by_date() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    let habits = Habits { lacks: Technique::Chain, is_slow_at: Technique::Chain };
    for seed in 0..35 {
        play_as(&mut parlor, habits, Technique::AllSafe, seed);
    }
    let progress = parlor.progress();
    assert_eq!(chart(&progress, "Efficiency").points.len(), 35);
    assert_eq!(chart(&progress, "3BV/s").points[34].at, 35 * DAY);

    assert_eq!(history(parlor.visit("/progress/games")).rows.len(), 30);
    let second_page = history(parlor.act(Action::History(HistoryAction::TurnPage(Turn::Forward))));
    assert_eq!(keys(&second_page), [5, 4, 3, 2, 1]);
    let last_day = Date::parse("1970-01-03").map(LocalDay::utc);
    let early = history(parlor.act(Action::History(HistoryAction::SetLastDay(last_day))));
    assert_eq!(keys(&early), [2, 1]);
    let address = parlor.shown().status.address;
    assert_eq!(keys(&history(parlor.visit(&address))), [2, 1]);
    assert!(history(parlor.visit("/progress/games/lost/0/today/0")).rows.is_empty());
}

#[test]
fn imported_wins_do_not_raise_the_recent_form_or_the_win_rate() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    for _ in 0..15 {
        parlor.lose(Source::Random(Level::BEGINNER));
    }
    let habits = Habits { lacks: Technique::Chain, is_slow_at: Technique::Chain };
    for seed in 0..10 {
        play_as(&mut parlor, habits, Technique::AllSafe, seed);
    }
    let progress = parlor.progress();
    assert_eq!(progress.levels[0].form_words.to_string(), "Won none of the last 10.");
    let note = chart(&progress, "Win rate").note.to_string();
    assert_eq!(note, "Lately 0%. Each point is the mean of 5 games.");
    assert_eq!(chart(&progress, "Time").points.len(), 10);
}

#[test]
fn a_player_who_makes_the_coachs_moves_would_win_as_often_as_the_coach() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    for _ in 0..12 {
        play_as_the_coach(&mut parlor, Level::BEGINNER);
    }
    let progress = parlor.progress();
    assert!(chart(&progress, "Accuracy").points.iter().all(|point| point.value == 100.0));
    let sentence = progress.over_time.unwrap().win_rates.unwrap().to_string();
    let digits = sentence.split(|sign: char| !sign.is_ascii_digit());
    let numbers: Vec<u32> = digits.filter_map(|number| number.parse().ok()).collect();
    let [deserved, 100, coach, _, 100, 12] = numbers[..] else { panic!("{sentence}") };
    assert!(deserved == coach && coach > 90, "{sentence}");
}

#[test]
fn practice_waits_for_a_busy_store_and_is_exported_once() {
    let folders = [(); 2].map(|()| TempDir::new().unwrap());
    let mut here = Parlor::new(&folders[0]).begun();
    here.visit("/train/puzzles");
    let other_program = lock(&folders[0]);
    let Screen::Puzzles(puzzles) = here.act(Action::Puzzle(PuzzleAction::ShowAnswer)) else {
        unreachable!()
    };
    let file = here.export().unwrap();
    assert_eq!(here.app.saving(), Saving::Busy);
    drop(other_program);
    assert_eq!(here.app.retry(Now::default()), Saving::Done);

    let mut there = Parlor::new(&folders[1]);
    assert_eq!(there.import(&file).unwrap(), "Added 1 game and 1 training result.");
    assert!(there.import(&file).unwrap().starts_with("Added 0 games."));
    for folder in &folders {
        let rating = Parlor::new(folder).progress().figures.remove(0).value;
        assert_eq!(rating.to_string(), puzzles.rating.words.to_string());
    }
}

#[test]
fn coming_back_to_a_levels_solution_on_a_later_day_is_help_again() {
    let level = "game=streamline&mode=campaign&number=1";
    for address in [format!("/edit/{level}"), format!("/compare//{level}")] {
        let folder = TempDir::new().unwrap();
        let mut parlor = Parlor::new(&folder);
        parlor.visit(&address);
        let solution = parlor.screen.unwrap();
        parlor.time = 2 * DAY;
        parlor.visit(level);
        assert_eq!(parlor.game().assist, None);
        parlor.leave();
        parlor.send(parlor_app::Request::Return(solution));
        parlor.visit(level);
        assert!(parlor.game().assist.is_some(), "{address}");
    }
}
