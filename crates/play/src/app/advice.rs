//! The hint and the map of odds that are on show. Neither is part of the game's log.

use parlor_core::{Phrase, Pos};

use crate::games::HintStep;
use crate::job::Need;
use crate::{Board, Mark, Tile};

#[derive(Default)]
pub struct Advice {
    /// The steps of the hint for this board, from the last to the one on show.
    steps: Vec<HintStep>,
    wants_hint: bool,
    /// While the map is on. It stays up until the next is ready, so that it does not flicker.
    odds: Option<Vec<(Pos, u8)>>,
    odds_are_current: bool,
}

impl Advice {
    pub fn need(&self) -> Option<Need> {
        let wants_odds = self.odds.is_some() && !self.odds_are_current;
        self.wants_hint.then_some(Need::Hint).or(wants_odds.then_some(Need::Odds))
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
        self.odds = self.odds.is_none().then(Vec::new);
        self.odds_are_current = false;
        self.odds.is_some()
    }

    pub fn show_odds(&mut self, odds: Vec<(Pos, u8)>) {
        (self.odds, self.odds_are_current) = (Some(odds), true);
    }

    /// Stops waiting for `need`.
    pub fn withdraw(&mut self, need: Need) {
        self.wants_hint &= need != Need::Hint;
        self.odds.take_if(|_| need == Need::Odds);
    }

    pub fn board_changed(&mut self) {
        (self.steps, self.odds_are_current) = (Vec::new(), false);
    }

    pub fn mark(&self, board: &mut Board) {
        let hinted = self.steps.last().map_or(&[][..], |step| &step.marks);
        let first = |wanted| hinted.iter().find(|mark| mark.1 == wanted).map(|mark| mark.0);
        board.focus = board.focus.or(first(Mark::Hint)).or(first(Mark::Clue));
        board.marks.extend(hinted);
        let is_free =
            |pos| board.tiles[pos] == Tile::Covered && hinted.iter().all(|mark| mark.0 != pos);
        let odds = self.odds.iter().flatten().filter(|&&(pos, _)| is_free(pos));
        board.marks.extend(odds.map(|&(pos, risk)| (pos, Mark::Risk(risk))));
    }

    fn words(&self) -> Vec<Phrase> {
        self.steps.last().map(|step| step.message.clone()).unwrap_or_default()
    }
}
