//! From stored games to drills and insights.

use parlor_core::{Budget, Grid, Rng};
use parlor_mines::coach::{Technique, explain};
use parlor_mines::formats::GameId;
use parlor_mines::replay::{Action, Replay};
use parlor_mines::{Click, Game, NoGuess, Solver, Status};
use parlor_play::rooms::{Act, Block, Panel, Taps};
use parlor_play::{Place, ReviewRequest, Tile};

use super::*;

impl Parlor {
    pub(super) fn enter(&mut self, address: &str) -> Panel {
        let Place::Room(id) = self.app.enter(address, Now::at(self.at)).unwrap() else {
            panic!("{address}")
        };
        self.leave();
        self.room = Some(id);
        self.act(Act::Press(' '))
    }

    pub(super) fn act(&mut self, act: Act) -> Panel {
        let (id, now) = (self.room.unwrap(), Now::at(self.at));
        self.app.act(id, act, now).unwrap();
        self.app.run_jobs(now);
        self.app.panel(id, now).unwrap()
    }

    /// Uncovers a mine that the numbers prove.
    fn blunder(&mut self) {
        self.start(Source::Id("4x3:u804".to_owned()));
        self.press(Command::Tap(Pos::new(0, 3)));
        self.press(Command::Tap(Pos::new(2, 1)));
    }

    /// Plays a board that needs `needed`. It takes a second for each move, and five where it needs
    /// `slow`. Where it needs `lacked`, it uncovers a mine.
    fn play_as(&mut self, needed: Technique, seed: u64, lacked: Technique, slow: Technique) {
        let (start, budget) = (Pos::new(4, 4), &mut Budget::new());
        let search = NoGuess::new(Level::BEGINNER, start).unwrap().with_technique(Some(needed));
        let layout = search.generate(&mut Rng::new(seed), budget).unwrap().into_layout();
        let mut game: Game = GameId::new(layout.clone(), start).unwrap().game(Rules::Classic);
        let mut clicks = vec![(0, start)];
        while game.status() == Status::Playing {
            let proof = explain(&game.position(), None, budget).unwrap().unwrap();
            let mut solver = Solver::new();
            let risks = solver.analyze(&game.position(), budget).unwrap().probabilities().clone();
            let mine = layout.mines().find(|&at| risks[at] < Some(1.0)).or(layout.mines().next());
            let cell = mine.filter(|_| proof.technique() == lacked).unwrap_or(proof.cell());
            clicks.push((
                clicks.last().unwrap().0 + if proof.technique() == slow { 5000 } else { 1000 },
                cell,
            ));
            game.uncover(cell);
        }
        let actions = clicks.into_iter().map(|(at, cell)| Action::new(at, Click::Open(cell)));
        let file = Replay::record(layout, "Ada", actions).to_rawvf();
        self.at += DAY;
        self.import_replays(&[file.as_bytes()]);
        let ada = self.app.players().remove(0);
        self.app.set_own(&ada, true).unwrap();
    }
}

fn block<'a>(panel: &'a Panel, heading: &str) -> &'a Block {
    panel.blocks.iter().find(|block| block.heading == heading).unwrap()
}

fn rows(block: &Block) -> Vec<String> {
    block.items.iter().map(|item| format!("{}: {}", item.label, item.detail)).collect()
}

#[test]
fn a_blunder_is_drilled_comes_back_turned_on_a_later_day_and_shows_in_the_insights() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    parlor.blunder();
    let recording = parlor.app.recording(ReviewRequest::Open(parlor.id.unwrap())).unwrap();
    let review = parlor.app.review(recording).unwrap();
    parlor.app.run_jobs(Now::default());
    let first = parlor.enter(&App::drills_of(review));
    assert!(paragraph(&first.message).contains("this was a blunder"));
    assert_eq!(parlor.act(Act::Tap(Pos::new(2, 0))).verdict, None);
    let solved = parlor.act(Act::Flag(Pos::new(2, 1)));
    assert_eq!(
        (solved.verdict, solved.blocks[0].text.as_str()),
        (Some(true), "It comes back in 1 day.")
    );

    let mut parlor = Parlor::new(&folder);
    assert_eq!(parlor.enter("train/mistakes").headline, "Nothing to drill just now.");
    parlor.at = DAY;
    let (again, tiles) = (parlor.enter("train/mistakes"), first.board.unwrap().tiles);
    let turned = again.board.unwrap().tiles;
    let count = |tiles: &Grid<Tile>| tiles.values().filter(|&&tile| tile == Tile::Covered).count();
    assert!(again.taps == Taps::Answer && turned != tiles && count(&turned) == count(&tiles));
    assert_eq!(rows(block(&parlor.enter("progress"), "Why games are lost")), ["A blunder: 1 game"]);
}

#[test]
fn games_alone_show_what_a_player_lacks_and_what_is_slow() {
    for lacked in [Technique::OneOne, Technique::Hole, Technique::MineCount] {
        let folder = TempDir::new().unwrap();
        let mut parlor = Parlor::new(&folder);
        for seed in 0..9 {
            parlor.play_as(
                if seed < 3 { lacked } else { Technique::OneTwo },
                seed,
                lacked,
                Technique::OneTwo,
            );
        }
        let panel = parlor.enter("progress");
        assert_eq!(panel.buttons[0].address, Some(format!("train/puzzles/{lacked}")));
        let seconds = rows(block(&panel, "Seconds to see each technique"));
        assert!(
            seconds.iter().all(|row| row.contains("5.0 s") == row.starts_with("1-2 pattern")),
            "{seconds:?}"
        );
        assert!(block(&panel, "Win rate").text.contains("too few games for a chart: 9 of 15"));
    }
}

#[test]
fn the_charts_and_the_past_games_go_by_date() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    (0..35).for_each(|seed| {
        parlor.play_as(Technique::AllSafe, seed, Technique::Chain, Technique::Chain)
    });
    let panel = parlor.enter("progress");
    assert!(
        rows(block(&panel, "Efficiency")).len() == 35
            && block(&panel, "3BV/s").items[34].label == "1970-02-05"
    );
    assert_eq!(block(&panel, "Win rate").text, "Lately 100%. Each point is the mean of 5 games.");
    assert_eq!(parlor.enter("progress/games").links().count(), 30);
    assert_eq!(parlor.act(Act::Press(']')).links().last(), Some("review/1"));
    let early = parlor.act(Act::Type('d', "1970-01-03".to_owned()));
    assert_eq!(Vec::from_iter(early.links()), ["review/2", "review/1"]);
    assert_eq!(parlor.enter(&early.address), early);
    assert_eq!(parlor.enter("progress/games/lost/0/today/0").headline, "No game fits.");
}

#[test]
fn the_games_of_version_1_count_in_the_insights() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("parlor.db"), VERSION_1).unwrap();
    let query = "SELECT count(*) FROM games WHERE kind = 'mines' AND result = 'lost'";
    let lost: u32 = database(&folder).query_row(query, [], |row| row.get(0)).unwrap();
    let panel = Parlor::new(&folder).enter("progress");
    let causes = block(&panel, "Why games are lost").items.iter();
    assert!(
        lost > 1 && causes.map(|it| it.detail[..1].parse::<u32>().unwrap()).sum::<u32>() == lost
    );
}

#[test]
fn practice_waits_for_a_busy_store_and_is_exported_once() {
    let folders = [(); 2].map(|()| TempDir::new().unwrap());
    let (mut here, mut there) = (Parlor::begun(&folders[0]), Parlor::new(&folders[1]));
    here.enter("train/puzzles");
    let other = database(&folders[0]);
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let rating = here.act(Act::Press('s')).figures.remove(0);
    let file = here.export().unwrap();
    assert_eq!(here.app.saving(), Saving::Busy);
    drop(other);
    assert_eq!(here.app.retry(Now::default()), Saving::Done);
    assert_eq!(there.import(&file).unwrap(), "Added 1 game and 1 training result.");
    assert!(there.import(&file).unwrap().starts_with("Added 0 games."));
    assert!(
        folders.iter().all(|folder| Parlor::new(folder).enter("progress").figures[0] == rating)
    );
}
