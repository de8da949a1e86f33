//! A game played through once, to see what each click achieved.

use std::collections::{HashMap, HashSet};

use parlor_core::Pos;
use parlor_mines::replay::Action;
use parlor_mines::{Cell, Click, Game, Status};

use crate::Millis;

pub struct Course {
    pub clicks: Vec<Played>,
    /// The opens of a safe cell, the first flags on each mine, and the chords that opened a cell.
    pub useful: usize,
    /// The 3BV that was uncovered before the first click.
    pub given: usize,
    pub end: Game,
}

pub struct Played {
    pub at: Millis,
    pub click: Click,
    /// The first cell that it changed. Only such a click is a step.
    pub changed: Option<Pos>,
    /// Whether it put down a flag that no chord used, or took one off.
    pub is_idle_flag: bool,
}

impl Course {
    pub fn of(mut game: Game, actions: &[Action]) -> Self {
        let given = game.board().bbbv_solved();
        let (mut clicks, mut useful) = (Vec::<Played>::new(), 0);
        // The click that put each flag down, and the mines that have had one.
        let (mut flags, mut flagged) = (HashMap::new(), HashSet::new());
        for (at, click) in actions.iter().map(|action| (action.millis(), action.click())) {
            if game.status() != Status::Playing {
                break;
            }
            let changed = game.click(click).first().copied();
            useful += usize::from(match (click, changed.map(|pos| game.board().cells()[pos])) {
                (_, None) => false,
                (Click::Open(_), cell) => cell != Some(Cell::UncoveredMine),
                (Click::Flag(pos), cell) => {
                    flags.insert(pos, clicks.len());
                    cell == Some(Cell::FlaggedMine) && flagged.insert(pos)
                }
                (Click::Chord(pos), _) => {
                    let around = game.level().size().neighbours(pos);
                    let used = around.filter(|&near| game.board().cells()[near].is_flagged());
                    used.filter_map(|near| flags.get(&near))
                        .for_each(|&put| clicks[put].is_idle_flag = false);
                    true
                }
            });
            let is_idle_flag = matches!(click, Click::Flag(_)) && changed.is_some();
            clicks.push(Played { at, click, changed, is_idle_flag });
        }
        Self { clicks, useful, given, end: game }
    }

    /// The clicks that changed the board.
    pub fn steps(&self) -> impl Iterator<Item = &Played> {
        self.clicks.iter().filter(|played| played.changed.is_some())
    }
}
