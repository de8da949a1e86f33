//! A move reports what it has changed, and the reports add up to the whole model.

use parlor_cards::{Deck, Suit};
use parlor_core::{Rng, Size};
use parlor_session::{deal, streamline};
use parlor_streamline::Trail;
use parlor_text::Language;

use super::*;
use crate::Tile;
use crate::screens::game::report::GameField;
use crate::screens::game::{Counters, GameOffer, Happening, MoveReport, TimedCommand};

const SEEDS: u64 = 4;
const STEPS: usize = 120;

/// The report in `reply`, which `player` takes in.
fn take_report(player: &mut Player, reply: Reply) -> MoveReport {
    let Reply::Moved { report, .. } = reply else { panic!("expected a report") };
    let Screen::Game(game) = &mut player.visitor.shown.screen else { panic!("not at a game") };
    game.apply((*report).clone());
    *report
}

fn report_of(player: &mut Player, command: Command) -> MoveReport {
    let reply = player.reply_to(GameAction::Command(command));
    take_report(player, reply)
}

/// The report that follows the end of the player's job.
fn report_after_job(player: &mut Player) -> MoveReport {
    player.run_jobs();
    let reply = player.visitor.app.handle(Request::Refresh(player.id()), Now::default()).reply;
    take_report(player, reply)
}

fn changed_cells(report: &MoveReport) -> Vec<(usize, Tile)> {
    report.cells.iter().map(|&(index, place)| (index, report.palette[place])).collect()
}

#[test]
fn a_flag_reports_one_cell_and_the_mines_left_and_nothing_else() {
    let mut player = board("+OO\nOO+");
    player.send(flag(0, 0));
    let report = report_of(&mut player, flag(1, 2));
    assert_eq!(changed_cells(&report), [(5, Tile::Flag)]);
    assert_eq!(report.happenings, [Happening::Flagged]);
    assert_eq!(report.overlay, None);
    assert_eq!(report.offers, []);
    let [GameField::Scoreboard(scoreboard)] = &report.fields[..] else {
        panic!("{:?}", report.fields)
    };
    assert_eq!(scoreboard.counters, Counters::Mines { mines_left: 0, level: None });
}

#[test]
fn only_the_offers_that_change_are_reported() {
    let report = report_of(&mut board("+OO"), flag(0, 0));
    let offers: Vec<_> = report.offers.iter().map(|(_, offer)| offer.action).collect();
    assert_eq!(offers, [GameOffer::Command(Command::Undo)]);
}

#[test]
fn the_reply_to_a_click_on_the_largest_board_is_small() {
    let level = Level::new(Size::new(255, 255).unwrap(), 13_000).unwrap();
    let mut player = Player::new(mines_options(Source::Random(level)));
    player.press(tap(100, 100));
    let reply = player.reply_to(GameAction::Command(flag(0, 0)));
    let json = Language::current().to_json(&reply).unwrap();
    assert!(json.len() < 1000, "{json}");
}

#[test]
fn the_first_click_is_reported_from_its_own_cell_outwards_once_the_mines_are_laid() {
    let mut player = expert();
    assert_eq!(report_of(&mut player, tap(8, 8)).cells, []);
    let report = report_after_job(&mut player);
    assert_eq!(report.happenings, [Happening::Opened]);
    assert_eq!(changed_cells(&report)[0], (8 * 30 + 8, Tile::Number(0)));
}

#[test]
fn a_loss_reports_the_explosion_first_and_then_the_other_mines() {
    let report = report_of(&mut board("+OO+"), tap(0, 3));
    assert_eq!(changed_cells(&report), [(3, Tile::Exploded), (0, Tile::Mine)]);
    assert_eq!(report.happenings, [Happening::Exploded, Happening::Lost]);
}

#[test]
fn a_wasted_click_is_reported_as_refused() {
    let report = report_of(&mut board("+1O"), tap(0, 1));
    assert_eq!(report.cells, []);
    assert_eq!(report.happenings, [Happening::Refused]);
}

#[test]
fn the_computers_reply_has_a_report_of_its_own() {
    let mut player = tictactoe(Some(Strength::Best));
    assert_eq!(changed_cells(&report_of(&mut player, tap(0, 0))), [(0, Tile::Cross)]);
    assert_eq!(changed_cells(&report_after_job(&mut player)), [(4, Tile::Nought)]);
}

#[test]
fn a_new_game_and_a_pause_send_the_whole_model() {
    for command in [Command::New, Command::Pause] {
        let mut player = expert();
        player.press(tap(8, 8));
        assert!(matches!(player.reply_to(GameAction::Command(command)), Reply::Screen(_)));
    }
}

fn every_kind_of_game() -> Vec<Options> {
    let small = Level::new(Size::new(6, 5).unwrap(), 4).unwrap();
    let no_guess = Source::NoGuess { level: Level::BEGINNER, grade: None, technique: None };
    vec![
        mines_options(Source::Random(small)),
        Options::mines(Rules::Strict, Source::Random(small)),
        mines_options(no_guess),
        mines_options(DAILY),
        campaign_options(1),
        campaign_options(26),
        Options::Streamline(streamline::Options::random(None, None, Trail::Open)),
        round_options(Kind::Tictactoe, None),
        round_options(Kind::Tictactoe, Some(Strength::Easy)),
        Options::Mashup(line::Options::new(Kind::Mashup, Some(3), None)),
        Options::Deal(deal::Options::default()),
        Options::Deal(deal::Options { suit: Some(Suit::Hearts), as_text: true }),
    ]
}

/// Mostly moves, so that games come to their ends, and now and then any other command.
fn random_command(size: Size, rng: &mut Rng) -> Command {
    let mut below = |count: usize| (rng.next_u64() % count as u64) as usize;
    let cell = Pos::new(below(size.height()), below(size.width()));
    let others = [
        Command::Undo,
        Command::Undo,
        Command::Redo,
        Command::Hint,
        Command::HintBack,
        Command::Ask(cell),
        Command::Odds,
        Command::Rewind,
        Command::Pause,
        Command::New,
        Command::Next,
        Command::Level(0),
        Command::Again,
        Command::Back,
        Command::Cancel,
    ];
    match below(10) {
        0..6 => Command::Tap(cell),
        6..8 => Command::Play(Move::Flag(cell)),
        _ => others[below(others.len())],
    }
}

/// Takes in `reply`, and checks that a report holds no tile beyond those that are now on the board.
fn take_in(reply: Reply, game: &mut GameModel) {
    match reply {
        Reply::Screen(shown) => {
            let Screen::Game(whole) = shown.screen else { panic!("not a game") };
            *game = whole;
        }
        Reply::Moved { report, .. } => {
            let palette = report.palette.clone();
            game.apply(*report);
            assert!(
                palette.iter().all(|tile| game.board.tiles.values().any(|shown| shown == tile))
            );
        }
        _ => panic!("expected a model or a report"),
    }
}

fn assert_hides_what_is_hidden(game: &GameModel) {
    let count = |is_wanted: fn(Tile) -> bool| {
        game.board.tiles.values().filter(|&&tile| is_wanted(tile)).count()
    };
    let face_up = count(|tile| matches!(tile, Tile::Card(_) | Tile::CardText(_)));
    if game.board.hidden {
        assert_eq!(count(|tile| tile != Tile::Covered), 0);
        assert_eq!(game.board.marks, []);
    }
    match game.scoreboard.counters {
        Counters::Mines { .. } if game.end.is_none() => {
            assert_eq!(
                count(|tile| matches!(tile, Tile::Mine | Tile::WrongFlag | Tile::Exploded)),
                0
            );
            assert_eq!(game.board.text, None);
        }
        // Before the shuffle, the whole deck is face up in its known order.
        Counters::Dealer { cards_left } if game.allows(Command::Undo) => {
            assert_eq!(face_up + cards_left, game.board.tiles.size().area());
        }
        Counters::Round { .. } if !game.allows(Command::Undo) => assert_eq!(face_up, 0),
        _ => {}
    }
    if matches!(game.kind, Kind::Mashup | Kind::Deal) {
        assert_names_only_cards_on_show(game);
    }
}

fn assert_names_only_cards_on_show(game: &GameModel) {
    let everything = format!("{game:?}");
    for card in Deck::new().cards() {
        let is_on_show = |tile: &Tile| matches!(*tile, Tile::Card(shown) | Tile::CardText(shown) if shown == card);
        assert!(
            game.board.tiles.values().any(is_on_show) || !everything.contains(&card.to_string())
        );
    }
}

#[test]
fn a_game_begins_the_same_whatever_its_seed_unless_its_level_is_random() {
    for options in every_kind_of_game() {
        let [first, second] = [1, 2].map(|entropy| {
            Player { visitor: Visitor::with_entropy(Route::play(options.clone()), entropy) }.model()
        });
        let is_random = matches!(options, Options::Streamline(streamline::Options::Random { .. }));
        assert_eq!(first == second, !is_random, "{options:?}");
    }
}

#[test]
fn reports_add_up_to_the_whole_model_and_hide_what_is_hidden() {
    for options in every_kind_of_game() {
        for seed in 0..SEEDS {
            // Asking for the whole model would start the reports afresh, so a twin plays the same
            // commands and is the one to be asked.
            let [mut reported, mut twin] = [(); 2].map(|()| {
                let player =
                    Player { visitor: Visitor::with_entropy(Route::play(options.clone()), seed) };
                let switch = if seed % 2 == 0 { "on" } else { "off" };
                let settings = ["question_marks", "live_figures", "odds_after_loss"];
                settings.iter().fold(player, |player, key| player.with_setting(key, switch))
            });
            let mut game = reported.model();
            let mut rng = Rng::new(seed);
            for step in 0..STEPS {
                let now = Now::at(700 * step as Millis);
                let size = game.board.tiles.size();
                let batch: Vec<_> = (0..=rng.next_u64() % 3)
                    .map(|_| random_command(size, &mut rng))
                    .map(|command| TimedCommand { command, at: now.steady, trail: Vec::new() })
                    .collect();
                let action = Action::Game(GameAction::Commands(batch.clone()));
                let screen = reported.id();
                let app = &mut reported.visitor.app;
                take_in(
                    app.handle(Request::Act { screen, action: action.clone() }, now).reply,
                    &mut game,
                );
                assert_hides_what_is_hidden(&game);
                twin.visitor.app.handle(Request::Act { screen, action }, now);
                // Now and then, the next commands arrive before the job has ended.
                if step % 4 != 0 {
                    app.run_jobs(now);
                    take_in(app.handle(Request::Refresh(screen), now).reply, &mut game);
                    assert_hides_what_is_hidden(&game);
                    twin.visitor.app.run_jobs(now);
                }

                let mut whole = game.clone();
                take_in(twin.visitor.app.handle(Request::Show(screen), now).reply, &mut whole);
                if game.board.text.is_none() {
                    whole.board.text = None;
                }
                assert_eq!(game, whole, "{options:?}, seed {seed}, step {step}: {batch:?}");
            }
        }
    }
}
