//! The hint and the map of odds that are on show. Neither is part of the game's log.

use parlor_core::{Phrase, Pos};

use crate::games::HintStep;
use crate::job::Need;
use crate::{Mark, Tile, View};

#[derive(Default)]
pub struct Advice {
    /// The steps of the hint for this board, from the last to the one on show.
    steps: Vec<HintStep>,
    wants_hint: bool,
    /// Whether the player has switched the map on.
    wants_odds: bool,
    /// Whether the board has just been lost, and shows the odds for that reason.
    explains_loss: bool,
    /// It stays up until the next is ready, so that it does not flicker.
    odds: Vec<(Pos, u8)>,
    odds_are_current: bool,
}

impl Advice {
    pub fn need(&self, is_over: bool) -> Option<Need> {
        let shows_odds = if is_over { self.explains_loss } else { self.wants_odds };
        let odds = (shows_odds && !self.odds_are_current).then_some(Need::Odds);
        self.wants_hint.then_some(Need::Hint).or(odds)
    }

    /// Goes a step further in the hint, or asks for one. It gives the words of the step on show.
    pub fn next_hint(&mut self) -> Vec<Phrase> {
        self.wants_hint = self.steps.is_empty();
        self.steps.truncate(self.steps.len().saturating_sub(1).max(1));
        self.words()
    }

    pub fn show_hint(&mut self, steps: Vec<HintStep>) -> Vec<Phrase> {
        (self.steps, self.wants_hint) = (steps.into_iter().rev().collect(), false);
        self.words()
    }

    /// Switches the map on or off, and says whether it is on.
    pub fn toggle_odds(&mut self) -> bool {
        (self.wants_odds, self.odds, self.odds_are_current) = (!self.wants_odds, Vec::new(), false);
        self.wants_odds
    }

    pub fn show_odds(&mut self, odds: Vec<(Pos, u8)>) {
        (self.odds, self.odds_are_current) = (odds, true);
    }

    /// Stops waiting for `need`.
    pub fn withdraw(&mut self, need: Need) {
        self.wants_hint &= need != Need::Hint;
        self.wants_odds &= need != Need::Odds;
        self.explains_loss &= need != Need::Odds;
    }

    pub fn board_changed(&mut self, explains_loss: bool) {
        (self.steps, self.explains_loss, self.odds_are_current) =
            (Vec::new(), explains_loss, false);
    }

    pub fn add_to(&self, view: &mut View) {
        let board = &mut view.board;
        let hinted = self.steps.last().map_or(&[][..], |step| &step.marks);
        let first = |wanted| hinted.iter().find(|mark| mark.1 == wanted).map(|mark| mark.0);
        board.focus = board.focus.or(first(Mark::Hint)).or(first(Mark::Clue));
        board.marks.extend(hinted);
        let explains_loss = self.explains_loss && self.odds_are_current && !self.odds.is_empty();
        if explains_loss {
            view.summary.push("The odds, in percent, are those before the last click.".into());
        } else if !self.wants_odds || view.ending.is_some() {
            return;
        }
        let is_free = |pos| {
            let is_bare = matches!(board.tiles[pos], Tile::Covered | Tile::Mine | Tile::Exploded);
            is_bare && hinted.iter().all(|mark| mark.0 != pos)
        };
        let odds = self.odds.iter().filter(|&&(pos, _)| is_free(pos));
        board.marks.extend(odds.map(|&(pos, risk)| (pos, Mark::Risk(risk))));
    }

    fn words(&self) -> Vec<Phrase> {
        self.steps.last().map(|step| step.message.clone()).unwrap_or_default()
    }
}
