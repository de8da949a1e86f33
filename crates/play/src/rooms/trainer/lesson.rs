//! A lesson: a worked picture, and then positions to solve.

use std::collections::VecDeque;

use super::attempt::Attempt;
use super::course::{self, Lesson};
use super::problem::ALL_MINES;
use super::series::Series;
use crate::rooms::{Act, Block, Button, Desk, Done, Item, Panel, Room, Sketch, Task};
use crate::{Failure, Figure, Mark};

pub struct Class {
    lesson: &'static Lesson,
    series: Series,
    /// The positions that have yet to be set. One that is missed joins them again, turned.
    waiting: VecDeque<Sketch>,
    is_at_picture: bool,
    solved: usize,
}

impl Class {
    pub fn new(lesson: &'static Lesson) -> Self {
        let waiting = lesson.positions.iter().filter_map(|text| text.parse().ok()).collect();
        Self { lesson, series: Series::default(), waiting, is_at_picture: true, solved: 0 }
    }

    fn to_solve(&self) -> usize {
        self.lesson.positions.len() - 1
    }

    /// Shows the numbers that matter and all that they prove.
    fn picture(&self, example: &Attempt, panel: &mut Panel) {
        let (mut board, solution) = (example.problem.sketch.board(), &example.problem.solution);
        let is_lasting =
            |mark: &&(_, Mark)| !matches!(mark.1, Mark::IfMine | Mark::IfSafe | Mark::Hint);
        board.marks.extend(solution.iter().flat_map(|page| &page.marks).filter(is_lasting));
        if board.marks.is_empty() {
            board.marks.extend(example.problem.good.iter().map(|&at| (at, Mark::Hint)));
        }
        (panel.board, panel.verdict, panel.page) = (Some(board), None, None);
        (panel.headline, panel.message) =
            ("See how it works.".to_owned(), vec![self.lesson.words.into()]);
        panel.buttons.pop();
        panel.buttons.push(Button::new('n', "Try it").main(true));
    }
}

impl Room for Class {
    fn panel(&mut self, _: &mut Desk) -> Panel {
        let mut panel = Panel::new(self.lesson.title, self.lesson.address());
        panel
            .figures
            .push(Figure::new("Solved", format!("{} of {}", self.solved, self.to_solve())));
        self.series.add_to(&mut panel);
        match &self.series.current {
            Some(example) if self.is_at_picture => self.picture(example, &mut panel),
            _ if self.solved == self.to_solve() => {
                panel.headline += " That is the lesson.";
                panel.buttons.pop();
                panel.buttons.push(course::onward(self.lesson).main(true));
                let theme = self.lesson.theme.filter(|&theme| theme != ALL_MINES);
                let more = theme.map(|theme| {
                    Item::link(
                        "More like these",
                        "Rated puzzles",
                        &format!("train/puzzles/{theme}"),
                    )
                });
                panel.blocks.push(Block::new("", "", Vec::from_iter(more)));
            }
            Some(attempt) if attempt.verdict.is_none() => panel.say(self.lesson.words),
            _ => {}
        }
        panel
    }

    fn act(&mut self, act: Act, desk: &mut Desk) {
        if self.solved == self.to_solve() && act == Act::Press('n') {
            return;
        }
        self.is_at_picture &= act != Act::Press('n') || self.series.current.is_none();
        match self.series.act(&act) {
            Some((true, _)) => self.solved += 1,
            Some((false, problem)) => {
                return self.waiting.push_back(problem.sketch.turned(1 + desk.rng.below(7)));
            }
            None => return,
        }
        if self.solved == self.to_solve() {
            self.lesson.pass(desk);
        }
    }

    fn task(&mut self, _: &mut Desk) -> Option<Task> {
        self.series.task(|| Some(Task::Set(self.waiting.pop_front()?, self.lesson.theme)))
    }

    fn take(&mut self, done: Result<Done, Failure>, _: &mut Desk) {
        self.series.take(done);
        if self.is_at_picture {
            // It comes with its answer.
            self.series.act(&Act::Press('s'));
        }
    }
}
