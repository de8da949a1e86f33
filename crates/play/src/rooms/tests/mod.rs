//! Acts in and panels out, with no storage. What is stored is tested with the store.

mod analysis;
mod course;
mod lines;
mod players;
mod puzzles;
mod streamline;

use parlor_core::{Budget, Pos};
use parlor_mines::coach::{Puzzle, Theme};
use parlor_mines::{Count, Position, Visible};

use super::*;
use crate::{App, Millis, OpenId, Place, Tile};

/// Somebody in a room, whose jobs are done at once.
struct Visitor {
    app: App,
    id: OpenId,
    at: Millis,
}

impl Visitor {
    fn new(address: &str) -> Self {
        Self::seeded(address, 1)
    }

    fn seeded(address: &str, seed: u64) -> Self {
        let mut app = App::new(None, None, seed);
        let Ok(Place::Room(id)) = app.enter(address, Now::default()) else {
            panic!("{address} is no room")
        };
        Self { app, id, at: 0 }
    }

    fn go(&mut self, address: &str) -> Panel {
        let Ok(Place::Room(id)) = self.app.enter(address, Now::at(self.at)) else {
            panic!("{address} is no room")
        };
        self.id = id;
        self.panel()
    }

    fn panel(&mut self) -> Panel {
        self.app.run_jobs(Now::at(self.at));
        self.app.panel(self.id, Now::at(self.at)).unwrap()
    }

    fn act(&mut self, act: Act) -> Panel {
        self.app.run_jobs(Now::at(self.at));
        self.app.act(self.id, act, Now::at(self.at)).unwrap();
        self.panel()
    }

    fn press(&mut self, key: char) -> Panel {
        self.act(Act::Press(key))
    }

    /// The engine's answer to the position on show.
    fn puzzle(&mut self) -> Puzzle {
        let panel = self.panel();
        let of = |theme| Puzzle::of(position(&panel), theme, &mut Budget::new()).unwrap();
        let lookalike = of(Some(Theme::Lookalike)).filter(|_| !panel.headline.contains("guess"));
        lookalike.or_else(|| of(None)).unwrap()
    }

    /// Marks what is proved, until the verdict or the next puzzle.
    fn solve(&mut self) -> Panel {
        let (puzzle, first) = (self.puzzle(), self.panel());
        let (taps, flags) = (
            puzzle.safe().iter().map(|&at| Act::Tap(at)),
            puzzle.mined().iter().map(|&at| Act::Flag(at)),
        );
        let acts = match puzzle.safe() {
            _ if first.headline.contains("guess") => vec![Act::Tap(puzzle.focus()[0])],
            [] => vec![Act::Press('x')],
            _ => taps.chain(flags).collect(),
        };
        let mut panels = acts.into_iter().map(|act| self.act(act));
        panels.find(|panel| panel.taps == Taps::Ignored || panel.countdown.is_some()).unwrap()
    }
}

fn figure(panel: &Panel, label: &str) -> String {
    panel.figures.iter().find(|figure| figure.label == label).unwrap().value.clone()
}

fn position(panel: &Panel) -> Position {
    let cells = panel.board.as_ref().unwrap().tiles.map(|&tile| match tile {
        Tile::Number(count) => Visible::Number(Count::new(count).unwrap()),
        Tile::Flag => Visible::Flag,
        _ => Visible::Covered,
    });
    let flags = cells.values().filter(|&&cell| cell == Visible::Flag).count();
    Position::new(cells, figure(panel, "Mines left").parse::<usize>().unwrap() + flags).unwrap()
}

fn marked(panel: &Panel, mark: crate::Mark) -> Vec<Pos> {
    panel
        .board
        .iter()
        .flat_map(|board| &board.marks)
        .filter(|it| it.1 == mark)
        .map(|it| it.0)
        .collect()
}

#[test]
fn every_link_leads_somewhere() {
    let mut visitor = Visitor::new("train");
    let (mut waiting, mut seen) = (vec!["train".to_owned(), "progress".to_owned()], Vec::new());
    while let Some(address) = waiting.pop() {
        if !seen.contains(&address)
            && let Place::Room(id) = visitor.app.enter(&address, Now::default()).unwrap()
        {
            let panel = visitor.app.panel(id, Now::default()).unwrap();
            waiting.extend(panel.links().map(str::to_owned));
            waiting.extend(
                panel.buttons.into_iter().filter(|it| it.enabled).filter_map(|it| it.address),
            );
            seen.push(address);
        }
    }
    assert!(seen.len() > 30, "{seen:?}");
}

#[test]
fn a_bad_address_says_what_is_wrong() {
    for (address, complaint) in [
        ("train/puzzles/9-9", "names no place"),
        ("progress/games/all/0/today/-1", "names no place"),
        ("analyse/OO", "number of mines"),
        ("analyse/1/OO/1", "row 2"),
        ("analyse/1/O9", "row 1"),
        ("analyse/3/OO", "3 mines"),
        ("review/game=mines", "not to a round"),
        ("review/game=mashup&moves=0,0/9,9", "9,9"),
        ("edit/game=mashup", "no level"),
        ("compare/dd/game=streamline&number=1", "move 2"),
        ("train/lines/9", "names no place"),
        ("review/7", "not found"),
        ("play/game=mines&board=random&technique=hole", "only a no-guess board"),
    ] {
        let said =
            format!("{:#}", App::new(None, None, 0).enter(address, Now::default()).unwrap_err());
        assert!(said.contains(complaint), "{address}: {said}");
    }
}

#[test]
fn with_no_games_the_insights_say_so() {
    let panel = Visitor::new("progress").panel();
    assert!(
        panel.headline.contains("too few")
            && panel.blocks.iter().all(|block| block.text.contains("too few"))
    );
}
