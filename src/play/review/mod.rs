//! The review of a Mines game, worded so that a front end has only to draw it.

mod json;
mod moments;
mod recording;
#[cfg(test)]
mod tests;
mod words;

use parlor_mines::Status;
use parlor_mines::coach::{JudgedMove, Proof, Review};

pub use moments::Moment;
pub use recording::Recording;

use super::mines::{self, Source};
use super::view::Field;
use super::{Mark, Options, View};

/// A game's steps are counted from 0. Each shows the board just before a click that changed it,
/// and the last shows how the game was left.
pub struct Report {
    pub title: String,
    /// The result, the time, 3BV, 3BV/s, efficiency and clicks.
    pub fields: Vec<Field>,
    /// Whether a loss was a mistake or bad luck, and the chance of surviving the guesses.
    pub verdict: String,
    /// In the order of play.
    pub moments: Vec<Moment>,
    recording: Recording,
    review: Review,
}

impl Report {
    fn new(recording: Recording, review: Review) -> Self {
        let mut title = format!("Review: {}", review.end().level());
        if !recording.player.is_empty() {
            title += &format!(", played by {}", recording.player);
        }
        let verdict = [words::outcome(&review), words::luck(&review)];
        Self {
            title,
            fields: fields(&recording, &review),
            verdict: [&verdict[..], &recording.caveats].concat().join(" "),
            moments: moments::of(&review),
            recording,
            review,
        }
    }

    pub fn last_step(&self) -> usize {
        self.review.steps().len()
    }

    /// The board at `step`. The first of its marks, if it has any, is the click.
    pub fn view(&self, step: usize) -> View {
        let game = self.review.game_before(step);
        let tiles = game.board().cells().map(|&cell| mines::tile(cell, game.status()));
        let mut view = View::new(self.title.clone(), tiles);
        view.status.clone_from(&self.fields);
        let Some(&action) = self.review.steps().get(step) else {
            view.headline = "The end of the game".to_owned();
            view.message.clone_from(&self.verdict);
            return view;
        };
        let (judged, clicked) = (self.judged(step), action.click().pos());
        view.marks.push((clicked, Mark::Played));
        let better = judged.and_then(JudgedMove::better).map(|better| better.cell());
        view.marks.extend(better.filter(|&pos| pos != clicked).map(|pos| (pos, Mark::Better)));
        let clues = judged.and_then(JudgedMove::proof).into_iter().flat_map(Proof::focus);
        view.marks.extend(clues.filter(|&&pos| pos != clicked).map(|&pos| (pos, Mark::Clue)));
        let time = words::seconds(action.millis());
        view.headline = format!("Move {} of {}, at {time}", step + 1, self.last_step());
        let moments: Vec<_> = self.moments.iter().filter(|moment| moment.step == step).collect();
        view.message = match moments.first() {
            Some(moment) => {
                view.headline += &format!(": {}", moment.kind.name());
                Vec::from_iter(moments.iter().map(|moment| moment.sentence.as_str())).join(" ")
            }
            None => words::routine(action.click(), judged, game.board()),
        };
        view
    }

    /// An assisted game from `step`, or from the last move if the game is over by then.
    pub fn play_on(&self, step: usize) -> Options {
        let is_over = self.review.end().status() != Status::Playing;
        let latest = self.last_step().saturating_sub(is_over.into());
        let game = self.review.game_before(step.min(latest));
        let source = Source::Board(game.board().to_string());
        Options::Mines(mines::Options { rules: game.rules(), source })
    }

    fn judged(&self, step: usize) -> Option<&JudgedMove> {
        let moves = self.review.moves();
        moves.binary_search_by_key(&step, JudgedMove::step).ok().map(|index| &moves[index])
    }
}

fn result(status: Status) -> &'static str {
    match status {
        Status::Won => "won",
        Status::Lost => "lost",
        Status::Playing => "unfinished",
    }
}

fn fields(recording: &Recording, review: &Review) -> Vec<Field> {
    let clicks = recording.clicks.left + recording.clicks.right + recording.clicks.double;
    let mut fields = vec![Field::new("Result", result(review.end().status()))];
    fields.extend(mines::figures(review.end(), recording.millis, clicks));
    fields.push(Field::new("Clicks", clicks));
    fields
}
