//! A game played through once, to see what each click achieved.

use std::collections::{HashMap, HashSet};

use parlor_core::Pos;
use parlor_mines::replay::Action;
use parlor_mines::{Cell, Click, Game, Status};
use parlor_session::Millis;

pub(crate) struct Playthrough {
    /// Every click up to the end of the game, whether or not it changed the board.
    pub clicks: Vec<PlayedClick>,
    /// How many clicks opened a safe cell, put the first flag on a mine, or chorded a cell open.
    pub useful_clicks: usize,
    /// The 3BV that was uncovered before the first click.
    pub given_bbbv: usize,
    /// The game as it was left.
    pub end: Game,
}

pub(crate) struct PlayedClick {
    /// The time on the game's clock.
    pub at: Millis,
    pub click: Click,
    /// The first cell that the click changed, or `None` if the click was wasted.
    pub first_changed: Option<Pos>,
    /// Whether the click put down a flag that no chord used, or took a flag off.
    pub is_unused_flag: bool,
}

impl Playthrough {
    pub fn of(mut game: Game, actions: &[Action]) -> Self {
        let given_bbbv = game.board().bbbv_solved();
        let mut clicks: Vec<PlayedClick> = Vec::new();
        let mut useful_clicks = 0;
        // For each cell, the index in `clicks` of the latest click that changed its flag.
        let mut flag_clicks = HashMap::new();
        let mut mines_ever_flagged = HashSet::new();

        for action in actions {
            if game.status() != Status::Playing {
                break;
            }
            let click = action.click();
            let first_changed = game.click(click).first().copied();
            if let Some(changed) = first_changed {
                let cells = game.board().cells();
                let is_useful = match click {
                    Click::Open(_) => cells[changed] != Cell::UncoveredMine,
                    Click::Flag(pos) => {
                        flag_clicks.insert(pos, clicks.len());
                        cells[changed] == Cell::FlaggedMine && mines_ever_flagged.insert(pos)
                    }
                    Click::Chord(pos) => {
                        for neighbour in cells.size().neighbours(pos) {
                            if cells[neighbour].is_flagged()
                                && let Some(&index) = flag_clicks.get(&neighbour)
                            {
                                clicks[index].is_unused_flag = false;
                            }
                        }
                        true
                    }
                };
                if is_useful {
                    useful_clicks += 1;
                }
            }
            // A flag counts as unused until a later chord uses it.
            let is_unused_flag = matches!(click, Click::Flag(_)) && first_changed.is_some();
            clicks.push(PlayedClick { at: action.millis(), click, first_changed, is_unused_flag });
        }
        Self { clicks, useful_clicks, given_bbbv, end: game }
    }

    /// The clicks that changed the board.
    pub fn steps(&self) -> impl Iterator<Item = &PlayedClick> {
        self.clicks.iter().filter(|played| played.first_changed.is_some())
    }
}

/// The median time from one of `clicks` to the next, or 0 if there are fewer than two clicks.
pub(crate) fn usual_gap<'a>(clicks: impl IntoIterator<Item = &'a PlayedClick>) -> Millis {
    let times: Vec<Millis> = clicks.into_iter().map(|played| played.at).collect();
    let mut gaps: Vec<Millis> =
        times.array_windows().map(|[earlier, later]| later.saturating_sub(*earlier)).collect();
    gaps.sort_unstable();
    gaps.get(gaps.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}
