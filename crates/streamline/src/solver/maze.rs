//! The board as one array with a wall round it, so that a step is an addition.

use std::collections::VecDeque;

use parlor_core::Pos;

use crate::{Cell, Direction, GameState, Trail};

/// The count of runs from a place that has no way to the goal.
pub const WALLED_OFF: u32 = u32::MAX;

/// A generous guess at what a place costs: its cell, its counts of runs, and its share of the logs.
const BYTES_PER_PLACE: usize = 96;

pub struct Maze {
    /// A solid trail is stored as obstacles, and an open one not at all.
    cells: Vec<Cell>,
    stride: isize,
    head: usize,
    goal: usize,
    /// What the snake leaves in each place that it enters.
    wake: Cell,
    /// Each changed place with what it held, oldest first.
    log: Vec<(u32, Cell)>,
}

/// A moment to go back to.
#[derive(Clone, Copy)]
pub struct Mark {
    head: usize,
    changes: usize,
}

impl Maze {
    pub fn new(state: &GameState) -> Self {
        // One column of wall serves as both the right edge and the next row's left.
        let stride = state.size().width() + 1;
        let index = |pos: Pos| (pos.row + 1) * stride + pos.col;
        let wake = if state.trail() == Trail::Solid { Cell::Obstacle } else { Cell::Empty };
        let mut cells = vec![Cell::Obstacle; stride * (state.size().height() + 2)];
        for (row, given) in cells.chunks_mut(stride).skip(1).zip(state.cells().rows()) {
            for (cell, &given) in row.iter_mut().zip(given) {
                *cell = if given == Cell::Trail { wake } else { given };
            }
        }
        let (head, goal) = (index(state.player()), index(state.goal()));
        cells[head] = wake;
        Self { cells, stride: stride as isize, head, goal, wake, log: Vec::new() }
    }

    pub fn head(&self) -> usize {
        self.head
    }

    pub fn goal(&self) -> usize {
        self.goal
    }

    /// With the wall.
    pub fn width(&self) -> usize {
        self.stride as usize
    }

    /// With the walls.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width()
    }

    pub fn free_places(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&place| self.is_free(place))
    }

    /// The place next to the snake.
    pub fn ahead(&self, direction: Direction) -> usize {
        self.head.wrapping_add_signed(self.step(direction))
    }

    pub fn passed(&self) -> bool {
        self.head == self.goal
    }

    pub fn bytes(&self) -> usize {
        self.cells.len() * BYTES_PER_PLACE
    }

    /// The work of [`runs_to_goal`](Self::runs_to_goal), where a slide is one unit.
    pub fn survey_work(&self) -> u64 {
        1 + self.cells.len() as u64 / 4
    }

    /// Slides, and says whether the snake moved.
    pub fn slide(&mut self, direction: Direction) -> bool {
        let (mut step, mut moved) = (self.step(direction), false);
        while !self.passed() {
            let next = self.head.wrapping_add_signed(step);
            match self.cells[next] {
                Cell::Obstacle => break,
                Cell::Arrow(turn) => step = self.step(turn),
                Cell::Empty | Cell::Trail => {}
            }
            self.enter(next);
            moved = true;
        }
        moved
    }

    /// Puts the snake on `place`, using up what is there.
    pub fn enter(&mut self, place: usize) {
        self.head = place;
        if self.cells[place] != self.wake {
            self.log.push((place as u32, self.cells[place]));
            self.cells[place] = self.wake;
        }
    }

    /// Under an open trail, those are the arrows used.
    pub fn changed_since(&self, mark: Mark) -> impl Iterator<Item = usize> {
        self.log[mark.changes..].iter().map(|&(place, _)| place as usize)
    }

    pub fn mark(&self) -> Mark {
        Mark { head: self.head, changes: self.log.len() }
    }

    pub fn rewind(&mut self, mark: Mark) {
        self.head = mark.head;
        for (place, cell) in self.log.drain(mark.changes..) {
            self.cells[place as usize] = cell;
        }
    }

    /// For each place, the moves to the goal if the snake could stop anywhere and turn any way at
    /// an arrow. No real solution is shorter, and a growing trail only makes it longer.
    pub fn runs_to_goal(&self) -> Vec<u32> {
        let mut runs = vec![WALLED_OFF; self.cells.len()];
        runs[self.goal] = 0;
        let mut queue = VecDeque::with_capacity(self.cells.len());
        queue.push_back(self.goal);
        while let Some(end) = queue.pop_front() {
            let onward = runs[end];
            for step in Direction::ALL.map(|direction| self.step(direction)) {
                let mut place = end.wrapping_add_signed(step);
                // A place that is no farther than `end` carries the run on by itself.
                while runs[place] > onward {
                    match self.cells[place] {
                        Cell::Obstacle if place != self.head => break,
                        Cell::Arrow(_) => {
                            runs[place] = onward;
                            queue.push_front(place);
                        }
                        _ if runs[place] == WALLED_OFF => {
                            runs[place] = onward + 1;
                            queue.push_back(place);
                        }
                        _ => {}
                    }
                    place = place.wrapping_add_signed(step);
                }
            }
        }
        runs
    }

    pub fn is_free(&self, place: usize) -> bool {
        self.cells[place] != Cell::Obstacle
    }

    fn step(&self, direction: Direction) -> isize {
        match direction {
            Direction::Up => -self.stride,
            Direction::Left => -1,
            Direction::Down => self.stride,
            Direction::Right => 1,
        }
    }
}
