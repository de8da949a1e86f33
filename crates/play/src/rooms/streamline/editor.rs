//! A level to paint, which is solved again after each edit.

use anyhow::Result;
use parlor_core::Size;
use parlor_streamline::{Cell, Direction, GameState, Trail};

use super::edits::{self, Paint};
use super::{Finding, editor_address, level_to_solve, link_to, spelled};
use crate::games::streamline;
use crate::rooms::undo::Edited;
use crate::rooms::{Act, Block, Button, Desk, Done, Panel, Room, Taps, Task};
use crate::wording::{counted, sentence};
use crate::{Board, Failure, Figure, Mark, Tile};

const HELP: &str = "Pick a brush, and paint cells with it. A right click or a long press erases. \
    The dots show a shortest way.";

const BRUSHES: [(char, &str, Paint); 8] = [
    ('x', "Wall", Paint::Cell(Cell::Obstacle)),
    ('e', "Erase", Paint::Cell(Cell::Empty)),
    ('w', "↑", Paint::Cell(Cell::Arrow(Direction::Up))),
    ('a', "←", Paint::Cell(Cell::Arrow(Direction::Left))),
    ('s', "↓", Paint::Cell(Cell::Arrow(Direction::Down))),
    ('d', "→", Paint::Cell(Cell::Arrow(Direction::Right))),
    ('o', "Snake", Paint::Snake),
    ('g', "Goal", Paint::Goal),
];

pub struct Editor {
    level: Edited<GameState>,
    brush: Paint,
    finding: Option<Finding>,
    /// Whether the solver has been given the level as it stands.
    has_asked: bool,
}

impl Editor {
    /// With an empty `link`, the level is blank.
    pub fn open(link: &str, desk: &mut Desk) -> Result<Self> {
        let level = if link.is_empty() {
            streamline::blank(Size::of::<7, 7>(), Trail::Solid)
        } else {
            level_to_solve(link, desk)?
        };
        Ok(Self { level: Edited::new(level), brush: BRUSHES[0].2, finding: None, has_asked: false })
    }

    fn board(&self) -> Board {
        let mut board = Board { focus: None, ..streamline::board(&self.level.now) };
        if let Some(Finding::Solved(moves, _)) = &self.finding {
            let (mut state, mut is_free) =
                (self.level.now.clone(), board.tiles.map(|&tile| tile == Tile::Empty));
            for slide in moves.iter().filter_map(|&way| state.slide(way)) {
                let free = slide.path().iter().filter(|&&at| std::mem::take(&mut is_free[at]));
                board.marks.extend(free.map(|&at| (at, Mark::Route)));
            }
        }
        board
    }

    fn headline(&self) -> String {
        match &self.finding {
            None => "Solving…".to_owned(),
            Some(Finding::Undecided) => {
                "The solver could not decide this level in time.".to_owned()
            }
            Some(Finding::Unsolvable) => "It cannot be solved.".to_owned(),
            Some(Finding::Solved(moves, is_alone)) => {
                let ways = match is_alone {
                    Some(true) => "in one way only",
                    Some(false) => "in more than one way",
                    None => "perhaps in more than one way",
                };
                format!("It can be solved in {}, {ways}.", counted(moves.len(), "move"))
            }
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let level = &self.level.now;
        let brushes = BRUSHES.map(|(key, label, paint)| Button {
            is_brush: true,
            ..Button::new(key, label).main(paint == self.brush)
        });
        let others = [
            Button::new(
                't',
                if level.trail() == Trail::Solid { "Open trail" } else { "Solid trail" },
            ),
            Button::new('z', "Size").asking("The width by the height, as in 10x8"),
            Button::new('v', "Paste").asking("A level as text, or a link to one"),
            Button::new('n', "Clear"),
            Button::new('p', "Play").main(true).to(format!("play/{}", link_to(level))),
        ];
        brushes.into_iter().chain(self.level.buttons()).chain(others).collect()
    }
}

impl Room for Editor {
    fn panel(&mut self, _: &mut Desk) -> Panel {
        let level = &self.level.now;
        let mut panel = Panel::new("Level editor", editor_address(level));
        panel.figures =
            vec![Figure::new("Size", level.size()), Figure::new("Trail", level.trail())];
        (panel.board, panel.taps, panel.buttons) =
            (Some(self.board()), Taps::Paint, self.buttons());
        (panel.link, panel.file) = (Some(link_to(level)), Some(level.to_level_text()));
        panel.headline = self.level.complaint.clone().unwrap_or_else(|| self.headline());
        let is_wrong = self.level.complaint.is_some() || self.finding == Some(Finding::Unsolvable);
        (panel.verdict, panel.is_waiting) = (is_wrong.then_some(false), self.finding.is_none());
        if let Some(Finding::Solved(moves, _)) = &self.finding
            && !moves.is_empty()
        {
            panel.say(sentence(&spelled(moves)));
        }
        panel.blocks.push(Block::new("", HELP, Vec::new()));
        panel
    }

    fn act(&mut self, act: Act, _: &mut Desk) {
        self.level.complaint = None;
        let level = self.level.now.clone();
        let has_changed = match act {
            Act::Tap(at) => self.level.try_set(edits::painted(&level, at, self.brush)),
            Act::Flag(at) => {
                self.level.try_set(edits::painted(&level, at, Paint::Cell(Cell::Empty)))
            }
            Act::Press('u') => self.level.undo(),
            Act::Press('y') => self.level.redo(),
            Act::Press('t') if level.trail() == Trail::Solid => {
                self.level.set(level.with_trail(Trail::Open))
            }
            Act::Press('t') => self.level.set(level.with_trail(Trail::Solid)),
            Act::Press('n') => self.level.set(streamline::blank(level.size(), level.trail())),
            Act::Type('z', text) => self.level.try_set(edits::resized(&level, &text)),
            Act::Type('v', text) => self.level.try_set(edits::pasted(&text)),
            Act::File(bytes) => self.level.try_set(edits::opened(&bytes)),
            Act::Press(key) if let Some(brush) = BRUSHES.iter().find(|brush| brush.0 == key) => {
                return self.brush = brush.2;
            }
            _ => false,
        };
        if has_changed {
            (self.finding, self.has_asked) = (None, false);
        }
    }

    fn task(&mut self, _: &mut Desk) -> Option<Task> {
        let is_new = !std::mem::replace(&mut self.has_asked, true);
        is_new.then(|| Task::SolveAndCount(self.level.now.to_level_text()))
    }

    fn has_moved_on(&self) -> bool {
        !self.has_asked
    }

    fn take(&mut self, done: Result<Done, Failure>, _: &mut Desk) {
        self.finding =
            Some(if let Ok(Done::Finding(finding)) = done { finding } else { Finding::Undecided });
    }
}
