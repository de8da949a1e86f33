//! The analysis board: a position to paint, with the odds and the best move after each edit.

mod edits;
pub(super) mod findings;

use parlor_core::{Grid, Pos};
use parlor_mines::{Count, Visible};

use super::pages::Pages;
use super::undo::Edited;
use super::{Act, Block, Button, Desk, Done, Panel, Room, Sketch, Taps, Task};
use crate::games::HintStep;
use crate::wording::sentence;
use crate::{Failure, Figure, Mark, Tile};

const HELP: &str = "Pick a brush, and paint cells with it. A flag is only a note: the engine does \
    not trust it. The odds are each cell's chance of a mine, in percent.";

pub struct Analysis {
    sketch: Edited<Sketch>,
    /// The key of the brush in hand.
    brush: char,
    shows_odds: bool,
    /// They stay up until the next are ready, so that they do not flicker.
    odds: Option<Vec<(Pos, Mark)>>,
    advice: Pages,
    search: Search,
    onward: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Search {
    WantsFindings,
    WantsGame,
    Running,
    Done,
}

impl Analysis {
    pub fn new(sketch: Sketch) -> Self {
        let (odds, advice, onward) = Default::default();
        let (brush, shows_odds, search) = ('1', true, Search::WantsFindings);
        Self { sketch: Edited::new(sketch), brush, shows_odds, odds, advice, search, onward }
    }

    fn can_play(&self) -> bool {
        let has_safe_cell = |odds: &Vec<(Pos, Mark)>| odds.iter().any(|it| it.1 != Mark::Risk(100));
        self.search == Search::Done && self.odds.as_ref().is_some_and(has_safe_cell)
    }

    fn buttons(&self) -> Vec<Button> {
        let digits = ('0'..='8').map(|key| Button::new(key, &key.to_string()));
        let brushes = digits.chain([Button::new('c', "Cover"), Button::new('g', "Flag")]);
        let brushes =
            brushes.map(|it| Button { is_brush: true, is_main: it.key == self.brush, ..it });
        let others = [
            Button::new('o', if self.shows_odds { "Hide odds" } else { "Show odds" }),
            Button::new('-', "Fewer mines").when(self.sketch.now.0.mines() > 0),
            Button::new('+', "More mines"),
            Button::new('s', "Size").asking("The size, the mines, or both, as in 16x16/40"),
            Button::new('v', "Paste").asking("A board as text, a game ID or a link"),
            Button::new('n', "Clear"),
            Button::new('p', "Play on").when(self.can_play()),
        ];
        brushes.chain(self.sketch.buttons()).chain(others).collect()
    }
}

fn paint(brush: char) -> Option<Visible> {
    match brush {
        'c' => Some(Visible::Covered),
        'g' => Some(Visible::Flag),
        digit => Count::new(digit.to_digit(10)? as u8).map(Visible::Number),
    }
}

impl Room for Analysis {
    fn panel(&mut self, _: &mut Desk) -> Panel {
        let (position, mut panel) =
            (&self.sketch.now.0, Panel::new("Analysis", self.sketch.now.address()));
        panel.figures = vec![
            Figure::new("Size", position.size()),
            Figure::new("Mines", position.mines()),
            Figure::new("Mines left", self.sketch.now.mines_left()),
        ];
        (panel.board, panel.taps) = (Some(self.sketch.now.board()), Taps::Paint);
        self.advice.add_to(&mut panel);
        if let (Some(board), Some(odds), true) = (&mut panel.board, &self.odds, self.shows_odds) {
            let mut is_free = board.tiles.map(|&tile| tile == Tile::Covered);
            board
                .marks
                .iter()
                .filter(|mark| mark.1 != Mark::Hint)
                .for_each(|mark| is_free[mark.0] = false);
            let odds = odds.iter().filter(|(at, _)| is_free.get(*at) == Some(&true));
            board.marks.extend(odds);
        }
        panel.is_waiting = self.search != Search::Done;
        let is_impossible = self.odds.is_none() && !panel.is_waiting;
        let trouble = self
            .sketch
            .complaint
            .clone()
            .or(is_impossible.then(|| "There are no odds.".to_owned()));
        (panel.verdict, panel.headline) =
            (trouble.is_some().then_some(false), trouble.unwrap_or_default());
        (panel.buttons, panel.onward) = (self.buttons(), self.onward.take());
        panel.blocks.push(Block::new("", HELP, Vec::new()));
        panel
    }

    fn act(&mut self, act: Act, _: &mut Desk) {
        self.sketch.complaint = None;
        self.advice.turn(&act);
        let (sketch, mines) = (self.sketch.now.clone(), self.sketch.now.0.mines());
        let has_changed = match act {
            Act::Press(key) if paint(key).is_some() => return self.brush = key,
            Act::Press('o') => return self.shows_odds ^= true,
            Act::Press('p') if self.can_play() => return self.search = Search::WantsGame,
            Act::Tap(at) if let Some(cell) = paint(self.brush) => {
                self.sketch.set(sketch.painted(at, cell))
            }
            Act::Flag(at) => {
                let is_flagged = sketch.0.cell(at) == Some(Visible::Flag);
                self.sketch.set(
                    sketch.painted(at, if is_flagged { Visible::Covered } else { Visible::Flag }),
                )
            }
            Act::Press('u') => self.sketch.undo(),
            Act::Press('y') => self.sketch.redo(),
            Act::Press('-') => self.sketch.set(sketch.with_mines(mines.saturating_sub(1))),
            Act::Press('+') => self.sketch.set(sketch.with_mines(mines + 1)),
            Act::Press('n') => {
                self.sketch.set(Sketch::of(Grid::filled(sketch.0.size(), Visible::Covered), mines))
            }
            Act::Type('s', text) => self.sketch.try_set(sketch.reshaped(&text)),
            Act::Type('v', text) => self.sketch.try_set(sketch.pasted(&text)),
            _ => false,
        };
        if has_changed {
            (self.search, self.advice) = (Search::WantsFindings, Pages::default());
        }
    }

    fn task(&mut self, desk: &mut Desk) -> Option<Task> {
        let task = match self.search {
            Search::WantsFindings => Task::Analyse(self.sketch.now.clone()),
            Search::WantsGame => Task::Draw(self.sketch.now.clone(), desk.rng.next_u64()),
            Search::Running | Search::Done => return None,
        };
        self.search = Search::Running;
        Some(task)
    }

    fn has_moved_on(&self) -> bool {
        self.search != Search::Running
    }

    fn take(&mut self, done: Result<Done, Failure>, _: &mut Desk) {
        self.search = Search::Done;
        match done {
            Ok(Done::Findings(odds, advice)) => {
                (self.odds, self.advice) = (odds, Pages::new(advice))
            }
            Ok(Done::Drawn(link)) => self.onward = Some(format!("play/{link}")),
            Ok(_) => {}
            Err(failure) => {
                (self.odds, self.advice) =
                    (None, Pages::new(vec![HintStep::new(sentence(&failure), [])]));
            }
        }
    }
}
