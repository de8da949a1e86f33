//! Commands in and views out, with no storage. What is stored is tested with the store.

use parlor_core::Pos;
use parlor_mines::{Level, Rules};
use parlor_streamline::Direction;
use parlor_tictactoe::{Side, Strength};

use super::*;
use crate::games::mines::Source;
use crate::games::{line, mines};
use crate::wording::paragraph;
use crate::{Mark, Move, Tile};

/// One game, whose clock moves on a second with each command.
pub(crate) struct Player {
    pub app: App,
    pub id: OpenId,
    pub at: Millis,
}

impl Player {
    pub fn new(options: Options) -> Self {
        let mut app = App::new(None, None, 1);
        let id = app.start(options, Now::default()).unwrap();
        app.run_jobs(Now::default());
        Self { app, id, at: 0 }
    }

    pub fn mines(rules: Rules, source: Source) -> Self {
        Self::new(Options::Mines(mines::Options { rules, source }))
    }

    pub fn view(&self) -> View {
        self.app.view(self.id, Now::at(self.at)).unwrap()
    }

    /// Gives a command, and leaves its job to wait.
    fn send(&mut self, command: Command) {
        self.app.play(self.id, command, self.at, Now::at(self.at)).unwrap();
    }

    pub fn press(&mut self, command: Command) -> View {
        self.send(command);
        self.app.run_jobs(Now::at(self.at));
        self.at += 1000;
        self.view()
    }
}

fn tap(row: usize, col: usize) -> Command {
    Command::Tap(Pos::new(row, col))
}

fn board(text: &str) -> Player {
    Player::mines(Rules::Modern, Source::Board(text.to_owned()))
}

fn expert() -> Player {
    Player::mines(Rules::Modern, Source::Random(Level::EXPERT))
}

fn daily() -> Player {
    Player::mines(Rules::Modern, Source::Daily { level: Level::BEGINNER, grade: None, day: 0 })
}

fn tictactoe(opponent: Option<Strength>) -> Player {
    Player::new(Options::Tictactoe(line::Options {
        opponent,
        ..line::Options::new(Kind::Tictactoe, None, None)
    }))
}

fn figure(view: &View, label: &str) -> String {
    view.status.iter().find(|figure| figure.label == label).unwrap().value.clone()
}

#[test]
fn the_first_ending_is_the_result() {
    let mut player = tictactoe(None);
    let first_wins = [tap(0, 0), tap(1, 0), tap(0, 1), tap(1, 1), tap(0, 2)];
    first_wins
        .into_iter()
        .chain([Command::Undo, tap(2, 2)])
        .for_each(|command| drop(player.press(command)));
    assert_eq!(player.press(tap(1, 2)).headline, "Player 2 wins!");
    let tallies = player.press(Command::New).status.into_iter().map(|figure| figure.value);
    assert_eq!(Vec::from_iter(tallies), ["1 win", "0 wins"]);
}

#[test]
fn no_two_players_share_a_name() {
    let names = |first: &str, second: &str| {
        let names = [first.to_owned(), second.to_owned()];
        let round = line::Options { names, ..line::Options::new(Kind::Mashup, None, None) };
        [Side::First, Side::Second].map(|side| round.name(side))
    };
    assert_eq!(names("Ada", "Ada"), ["Ada", "Ada 2"]);
    assert_eq!(names("Player 2", ""), ["Player 2", "Player 2 2"]);
    assert_eq!(names("Computer", "Bo"), ["Computer (human)", "Bo"]);
}

#[test]
fn following_hints_passes_a_level_at_par_even_after_a_wrong_turn() {
    let mut player = Player::new(Options::Streamline(streamline::Options::campaign(26).unwrap()));
    Direction::ALL.into_iter().for_each(|way| drop(player.press(Command::Play(Move::Slide(way)))));
    assert!(paragraph(&player.press(Command::Hint).message).contains("Undo"));
    while player.press(Command::Undo).allows(Command::Undo) {}
    while player.view().ending.is_none() {
        let (first, _) = player.press(Command::Hint).board.marks[0];
        player.press(Command::Tap(first));
    }
    assert_eq!(player.view().closing_words(), ["That is par: there is no shorter way."]);
}

#[test]
fn a_rewind_goes_back_to_the_last_place_with_a_way_to_the_goal() {
    let mut player = Player::new(Options::Streamline(streamline::Options::campaign(26).unwrap()));
    let (first, _) = player.press(Command::Hint).board.marks[0];
    player.press(Command::Tap(first));
    assert_eq!(
        paragraph(&player.press(Command::Rewind).message),
        "The goal can still be reached from here."
    );
    Direction::ALL
        .into_iter()
        .cycle()
        .take(12)
        .for_each(|way| drop(player.press(Command::Play(Move::Slide(way)))));
    assert!(paragraph(&player.press(Command::Rewind).message).starts_with("Took back"));
    assert!(paragraph(&player.press(Command::Hint).message).starts_with("Go "));
    player.press(Command::Redo);
    assert!(paragraph(&player.press(Command::Hint).message).contains("Undo 1 move "));
}

#[test]
fn each_daily_level_is_everybodys_and_is_passed_at_its_par() {
    // A day keeps its level in every release, so these must never change.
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
        let now = Now { date: day * 86_400_000 + 5, steady: 0 };
        let [mut player, other] = [1, 2].map(|entropy| {
            let mut app = App::new(None, None, entropy);
            let id = app.start(Options::Streamline(streamline::Options::daily(0)), now).unwrap();
            app.run_jobs(now);
            Player { app, id, at: 0 }
        });
        assert_eq!(player.view().board, other.view().board);
        for direction in way.chars().filter_map(Direction::from_letter) {
            player.press(Command::Play(Move::Slide(direction)));
        }
        let (date, par) = (crate::wording::day_name(day), figure(&player.view(), "Par"));
        let line = format!("Parlor's daily Streamline, {date}: {par} moves, par {par}.");
        assert_eq!(player.view().share, Some(line));
    }
}

#[test]
fn the_values_are_always_those_of_the_player_to_move() {
    let mut player = tictactoe(None);
    let count = |view: View, mark| view.board.marks.iter().filter(|it| it.1 == mark).count();
    assert_eq!(count(player.press(Command::Odds), Mark::Draw), 9);
    player.send(tap(0, 0));
    assert_eq!(count(player.view(), Mark::Draw), 0);
    let view = player.press(Command::Resume);
    assert_eq!((count(view.clone(), Mark::Draw), count(view, Mark::Loss)), (1, 7));
}

#[test]
fn a_review_of_mashup_has_the_cards_of_its_round() {
    let mut player = Player::new(Options::Mashup(line::Options::new(Kind::Mashup, None, None)));
    player.press(Command::New);
    (0..7).for_each(|ply| drop(player.press(tap(ply % 2, ply / 2))));
    let address = player.app.review_room(player.id).unwrap();
    let Ok(Place::Room(room)) = player.app.enter(&address, Now::default()) else {
        panic!("{address}")
    };
    let panel = player.app.panel(room, Now::default()).unwrap();
    assert_eq!(panel.board.unwrap().tiles, player.view().board.tiles);
}

#[test]
fn hints_and_odds_are_the_same_whatever_is_hidden() {
    let seen = ["1+O\nOOO\nOO+", "1OO\n+OO\n+OO", "1O+\nO+O\nOOO"].map(|text| {
        let mut player = board(text);
        [Command::Hint, Command::Hint, Command::Odds].map(|command| player.press(command))
    });
    assert!(seen[0] == seen[1] && seen[1] == seen[2] && !seen[0][1].board.marks.is_empty());
}

#[test]
fn the_odds_follow_each_move_until_they_are_switched_off() {
    let mut player = expert();
    assert!(player.press(Command::Odds).board.marks.iter().all(|mark| mark.1 == Mark::Risk(0)));
    let view = player.press(tap(8, 8));
    assert_eq!(
        view.board.marks.len(),
        view.board.tiles.values().filter(|&&tile| tile == Tile::Covered).count()
    );
    assert!(view.board.marks.iter().any(|mark| mark.1 != Mark::Risk(0)));
    assert_eq!(view.assist.unwrap().value, "odds");
    assert_eq!(player.press(Command::Odds).board.marks, []);
}

#[test]
fn a_job_and_its_result_travel_as_json() {
    let mut player = expert();
    player.send(tap(8, 8));
    let Some(Order::Start(id, job)) = player.app.take_orders().pop() else { panic!("no job") };
    let job: Job = serde_json::from_str(&serde_json::to_string(&job).unwrap()).unwrap();
    let result = serde_json::to_string(&job.run(&mut Budget::new())).unwrap();
    player.app.deliver(id, serde_json::from_str(&result).unwrap(), Now::default());
    assert_eq!(player.view().board, expert().press(tap(8, 8)).board);
}

#[test]
fn a_job_for_an_older_board_is_stopped_and_its_result_dropped() {
    let mut player = tictactoe(Some(Strength::Best));
    for command in [tap(0, 0), Command::Undo, tap(1, 1)] {
        player.send(command);
    }
    let orders = <[Order; 3]>::try_from(player.app.take_orders()).ok();
    let Some([Order::Start(old, late), Order::Stop(stopped), Order::Start(new, _)]) = orders else {
        panic!("expected a start, a stop and a start")
    };
    let before = player.view();
    player.app.deliver(old, late.run(&mut Budget::new()), Now::default());
    assert_eq!((stopped, player.view(), player.app.job(player.id)), (old, before, Some(new)));
}

#[test]
fn commands_wait_for_the_mines_and_the_wait_is_not_the_players_time() {
    let commands =
        [tap(8, 8), Command::Play(Move::Flag(Pos::default())), Command::Undo, Command::Redo];
    let (mut hasty, mut patient) = (expert(), expert());
    for command in commands {
        hasty.send(command);
        patient.press(command);
    }
    hasty.at = 5000;
    hasty.app.run_jobs(Now::at(5000));
    assert_eq!((hasty.view().board, hasty.view().clock), (patient.view().board, Some(0)));
}

#[test]
fn a_cancelled_search_takes_its_click_with_it() {
    let mut player = expert();
    for command in [tap(8, 8), Command::Cancel] {
        player.send(command);
    }
    assert_eq!(
        (paragraph(&player.view().message).as_str(), player.app.job(player.id)),
        ("Cancelled.", None)
    );
    assert_eq!(player.press(tap(0, 0)).board.tiles[Pos::default()], Tile::Number(0));
}

#[test]
fn efficiency_leaves_out_what_the_player_did_not_open() {
    let won = board("1+2+2+2+2+2+O").press(tap(0, 12));
    assert_eq!([figure(&won, "3BV"), figure(&won, "Efficiency")], ["7", "100%"]);
    let mut player = daily();
    player.press(Command::Resume);
    let odds = player.press(Command::Odds).board.marks;
    let (mine, _) = *odds.iter().find(|mark| mark.1 == Mark::Risk(100)).unwrap();
    let lost = player.press(Command::Tap(mine));
    assert_eq!([figure(&lost, "3BV/s"), figure(&lost, "Efficiency")], ["0.00", "0%"]);
}

#[test]
fn the_daily_board_is_hidden_until_its_clock_starts() {
    let mut player = daily();
    player.at = 60_000;
    assert!(player.view().board.tiles.values().all(|&tile| tile == Tile::Covered));
    let shown = player.press(Command::Hint);
    assert_eq!(
        (shown.board.tiles[Pos::new(4, 4)], shown.clock, shown.assist),
        (Tile::Number(0), Some(1000), None)
    );
}

#[test]
fn the_date_follows_the_system_and_a_games_time_does_not() {
    let after_sleep = Now { steady: 2500, date: 3 * 86_400_000 };
    let mut player = board("O+O+O");
    player.press(tap(0, 0));
    player.app.play(player.id, tap(0, 1), 2500, after_sleep).unwrap();
    assert_eq!(figure(&player.view(), "Time"), "2.500 s");
    let source = |day| Source::Daily { level: Level::BEGINNER, grade: None, day };
    let options =
        |day| Options::Mines(mines::Options { rules: Rules::Modern, source: source(day) });
    let id = player.app.start(options(0), after_sleep).unwrap();
    player.app.play(id, Command::Resume, 2500, after_sleep).unwrap();
    player.app.run_jobs(after_sleep);
    let table = player.app.game(id).unwrap().table();
    assert_eq!((&table.setup().options, table.log()[1].at), (&options(3), after_sleep.date));
}

#[test]
fn a_game_left_for_a_new_one_is_offered_back_until_a_move_is_made() {
    let mut player = expert();
    let left = player.press(tap(8, 8));
    player.press(Command::New);
    let new = player.press(Command::New);
    assert!(new.allows(Command::Back) && paragraph(&new.message).contains("gives up"));
    let back = player.press(Command::Back);
    assert_eq!((back.board, back.clock, back.assist), (left.board, Some(2000), None));
    player.press(Command::New);
    assert!(!player.press(tap(0, 0)).allows(Command::Back));
}

#[test]
fn another_level_costs_nothing_and_its_own_key_leads_back() {
    let mut player = expert();
    let left = player.press(tap(8, 8));
    let beginner = player.press(Command::Level(0));
    assert!(paragraph(&beginner.message).contains("is kept (Mines: expert, modern rules)"));
    assert_eq!(player.press(Command::Level(2)).board, left.board);
}

#[test]
fn going_on_from_one_game_twice_deals_two_boards() {
    let mut player = expert();
    player.press(tap(8, 8));
    let seeds = [(); 2].map(|()| {
        player.press(Command::Level(0));
        let seed = player.app.game(player.id).unwrap().table().setup().seed;
        player.press(Command::Back);
        seed
    });
    assert_ne!(seeds[0], seeds[1]);
}

fn follow_hints(player: &mut Player) -> Vec<Command> {
    let mut way = Vec::new();
    while player.view().ending.is_none() {
        way.push(Command::Tap(player.press(Command::Hint).board.marks[0].0));
        player.press(way[way.len() - 1]);
    }
    way
}

#[test]
fn hints_count_against_every_try_at_their_level_for_a_day() {
    let mut player = Player::new(Options::Streamline(streamline::Options::campaign(26).unwrap()));
    follow_hints(&mut player);
    assert_eq!(player.press(Command::New).assist.unwrap().value, "help on an earlier try");
    assert_eq!(player.press(Command::Next).assist, None);
    let level = Options::Streamline(streamline::Options::campaign(26).unwrap());
    let tomorrow = Now::at(player.at + crate::time::DAY);
    let id = player.app.start(level, tomorrow).unwrap();
    assert_eq!(player.app.view(id, tomorrow).unwrap().assist, None);
}

#[test]
fn a_look_at_the_shortest_way_is_help_with_the_next_try() {
    let mut player = Player::new(Options::Streamline(streamline::Options::campaign(1).unwrap()));
    for way in [Direction::Down, Direction::Left] {
        player.press(Command::Play(Move::Slide(way)));
    }
    let review = player.app.review_room(player.id).unwrap();
    player.app.enter(&review, Now::at(player.at)).unwrap();
    assert!(player.press(Command::New).assist.is_some());
}

#[test]
fn a_restart_of_the_daily_level_is_with_help_only_after_a_hint() {
    let daily = || Player::new(Options::Streamline(streamline::Options::daily(0)));
    let (mut helped, mut alone) = (daily(), daily());
    let way = follow_hints(&mut helped);
    alone.press(way[0]);
    let lines = [helped, alone].map(|mut player| {
        player.press(Command::New);
        way.iter().map(|&step| player.press(step)).last().unwrap().share.unwrap()
    });
    assert_eq!(lines.map(|line| line.ends_with(", with help.")), [true, false]);
}

#[test]
fn the_same_board_again_does_not_count_and_leads_on_to_a_new_one() {
    let mut player = expert();
    let first = player.press(tap(8, 8));
    let again = player.press(Command::Again);
    assert_eq!(
        (again.board, again.assist.unwrap().value.as_str()),
        (first.board.clone(), "known board")
    );
    player.press(Command::New);
    let next = player.press(tap(8, 8));
    assert!(next.assist.is_none() && next.title == first.title && next.board != first.board);
}

#[test]
fn playing_a_board_again_is_no_way_to_study_it_for_free() {
    let mut player = daily();
    assert!(player.press(Command::Again).board.hidden);
    player.press(Command::Resume);
    player.press(Command::Again);
    assert_eq!(player.press(Command::Back).clock, Some(3000));
    player.press(Command::Again);
    assert!(!player.press(Command::Odds).allows(Command::Back));
}

#[test]
fn the_link_of_a_board_that_is_played_again_is_help_with_the_first_game() {
    let mut player = expert();
    player.press(tap(8, 8));
    player.press(Command::Again);
    player.app.handle(Request::Link(player.id), Now::at(player.at));
    assert_eq!(player.press(Command::Back).assist.unwrap().value, "link");
}

#[test]
fn a_level_that_was_saved_to_a_file_stays_assisted_after_a_restart() {
    let mut player = Player::new(Options::Streamline(streamline::Options::campaign(5).unwrap()));
    player.app.save_file(player.id, "", Now::default(), |_| Ok(())).unwrap();
    assert!(player.press(Command::New).assist.is_some());
}

#[test]
fn a_paused_board_that_is_shown_again_runs_its_clock() {
    let mut player = daily();
    for command in [Command::Resume, Command::Pause, Command::Again] {
        player.press(command);
    }
    player.at += 60_000;
    assert_eq!(player.press(Command::Back).clock, Some(63_000));
}

#[test]
fn a_daily_board_can_be_started_after_its_search_was_cancelled() {
    let mut app = App::new(None, None, 1);
    let source = Source::Daily { level: Level::BEGINNER, grade: None, day: 0 };
    let id = app.start(Options::mines(Rules::Modern, source), Now::default()).unwrap();
    let mut player = Player { app, id, at: 0 };
    player.send(Command::Cancel);
    let view = player.press(Command::Resume);
    assert!(view.clock_running && view.message.is_empty());
}

#[test]
fn a_click_that_arrives_late_adds_no_time() {
    let mut player = expert();
    player.send(tap(8, 8));
    player.at = 5000;
    player.app.run_jobs(Now::at(5000));
    player.app.play(player.id, tap(8, 8), 1000, Now::at(5000)).unwrap();
    assert_eq!(player.view().clock, Some(0));
}

fn with_settings(mut player: Player, settings: &[(&str, &str)]) -> Player {
    settings.iter().for_each(|(key, value)| player.app.set_setting(key, value).unwrap());
    player
}

#[test]
fn a_flag_goes_round_through_a_question_mark_and_is_undone_the_same_way() {
    let mut player = with_settings(board("+OO"), &[("question_marks", "on")]);
    let flag = Command::Play(Move::Flag(Pos::default()));
    let commands = [flag, flag, flag, Command::Undo, Command::Undo, Command::Redo];
    let tiles = commands.map(|command| player.press(command).board.tiles[Pos::default()]);
    use Tile::{Covered, Flag, Question};
    assert_eq!(tiles, [Flag, Question, Covered, Question, Flag, Question]);
    assert_eq!(figure(&player.view(), "Mines left"), "1");
}

#[test]
fn the_chording_setting_says_what_chords() {
    let number = Pos::new(0, 1);
    let chords = |setting| {
        [Command::Click(number), Command::Tap(number), Command::Play(Move::Chord(number))].map(
            |command| {
                with_settings(board("M1O"), &[("chording", setting)])
                    .press(command)
                    .ending
                    .is_some()
            },
        )
    };
    assert_eq!(
        ["left click", "both buttons", "off"].map(chords),
        [[true; 3], [false, true, true], [false; 3]]
    );
}

#[test]
fn live_figures_are_the_same_whatever_is_hidden() {
    // The 1 touches a hidden zero only on the first board.
    let seen = ["+OOOO+", "+OO+OO"]
        .map(|text| with_settings(board(text), &[("live_figures", "on")]).press(tap(0, 1)).status);
    assert!(seen[0] == seen[1] && seen[0].contains(&crate::Figure::new("Efficiency", "100%")));
}

#[test]
fn a_loss_shows_the_odds_before_it_and_that_is_no_help() {
    let mut player = with_settings(expert(), &[("odds_after_loss", "on")]);
    let lost = Level::EXPERT
        .size()
        .places()
        .map(|pos| player.press(Command::Tap(pos)))
        .find(|view| view.ending.is_some())
        .unwrap();
    let is_fatal = |&(pos, mark): &(Pos, Mark)| {
        lost.board.tiles[pos] == Tile::Exploded && mark != Mark::Risk(0)
    };
    assert!(lost.board.marks.iter().any(is_fatal) && lost.assist.is_none());
    assert_eq!(player.press(Command::Undo).board.marks, []);
}

#[test]
fn a_link_that_gives_the_mines_away_is_help_and_the_daily_boards_is_not() {
    for (mut player, start, assist) in
        [(expert(), "id=30x16:4,4,m", true), (daily(), "game=mines", false)]
    {
        player.press(tap(4, 4));
        let link = player
            .app
            .games
            .get_mut(&player.id)
            .unwrap()
            .link(&mut Archive::default(), Now::default());
        assert!(link.starts_with(start) && player.view().assist.is_some() == assist, "{link}");
    }
}
