//! What a review shows at one step.

use parlor_core::Pos;
use parlor_mines::{Game, Status};
use serde::Deserialize;

use super::{Report, trail, words};
use crate::games::mines;
use crate::rooms::Sketch;
use crate::{Board, Controls, Mark, Millis, Options, View};

/// How far back the pointer's trail reaches.
const TRAIL: Millis = 400;

/// A place in a review.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scene {
    pub step: usize,
    /// Of the step's moment, counted from 0.
    pub page: usize,
    /// The saving whose places are shown instead.
    pub saving: Option<usize>,
}

impl Scene {
    pub fn at(step: usize) -> Self {
        Self { step, ..Self::default() }
    }
}

impl Report {
    /// The first of its marks, if it shows a click, is that click.
    pub fn view(&self, Scene { step, page, saving }: Scene) -> View {
        let game = self.game_before(step);
        let mut view = View::new(self.title(), mines::board(&game), Controls::Step);
        view.status.clone_from(&self.summary.figures);
        if let Some(saving) = saving.and_then(|index| self.summary.savings.get(index)) {
            (view.headline, view.message) =
                (saving.heading.clone(), vec![saving.text.as_str().into()]);
            view.board.marks.extend(saving.places.iter().map(|&pos| (pos, Mark::Slow)));
            return view;
        }
        let Some(click) = self.steps.get(step).and_then(|played| played.click()) else {
            view.headline = "The end of the game".to_owned();
            view.message = vec![self.summary.conclusion.as_str().into()];
            return view;
        };
        let time = words::seconds(self.summary.times[step]);
        view.headline = format!("Move {} of {}, at {time}", step + 1, self.steps.len());
        view.board.focus = Some(click.pos());
        view.board.marks.push((click.pos(), Mark::Played));
        let Some(moment) = self.summary.moments.iter().find(|moment| moment.step == step) else {
            view.message.push(words::routine(click, game.board(), self.is_judged, self.mines_move));
            return view;
        };
        let page = page.min(moment.pages.len() - 1);
        view.headline += &format!(": {}", moment.kind);
        view.page = (moment.pages.len() > 1).then_some((page + 1, moment.pages.len()));
        view.message.clone_from(&moment.pages[page].message);
        let marks = moment.pages[page].marks.iter();
        view.board.marks.extend(marks.filter(|&&mark| mark != (click.pos(), Mark::Better)));
        view
    }

    /// The solution's board after as many steps, and a line that says so.
    pub fn solution(&self, step: usize) -> Option<(Board, String)> {
        Some(self.solution.as_ref()?.board(&self.to_solve()?, step))
    }

    /// The cells that the pointer has crossed just before `time`.
    pub fn trail(&self, time: Millis) -> Vec<Pos> {
        let samples =
            trail::between(&self.summary.pointer, time.saturating_sub(TRAIL), time).iter();
        let cells = samples
            .map(|sample| sample.pointer().point())
            .map(|[x, y]| Pos::xy(x as usize, y as usize));
        let size = self.level().size();
        cells.filter(|&pos| size.contains(pos)).collect()
    }

    /// An assisted game from `step`, or from the last move if the game is over by then.
    pub fn play_on(&self, step: usize) -> Options {
        let game = self.game_to_go_on(step);
        Options::Mines(mines::Options::given(game.rules(), game.board()))
    }

    /// The address of the analysis board at that same place.
    pub fn analysis(&self, step: usize) -> String {
        Sketch(self.game_to_go_on(step).position()).address()
    }

    fn game_to_go_on(&self, step: usize) -> Game {
        let mut game = self.game_before(step);
        if game.status() != Status::Playing {
            game.undo();
        }
        game
    }
}
