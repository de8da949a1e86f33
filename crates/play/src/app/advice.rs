//! The hint and the map of odds that are on show. Neither is part of the game's log.

use parlor_core::{Phrase, Pos};

use crate::games::HintStep;
use crate::job::Need;
use crate::{Mark, Tile, View};

#[derive(Default)]
pub struct Advice {
    /// The steps of the hint or the answer for this board.
    steps: Vec<HintStep>,
    /// The one on show.
    shown: usize,
    /// Whether they answer a question about one cell.
    is_answer: bool,
    wanted: Option<Need>,
    /// Whether the player has switched the map on.
    wants_odds: bool,
    /// Whether the board has just been lost, and shows the odds for that reason.
    explains_loss: bool,
    /// It stays up until the next is ready, so that it does not flicker.
    odds: Vec<(Pos, Mark)>,
    odds_are_current: bool,
}

impl Advice {
    pub fn need(&self, is_over: bool) -> Option<Need> {
        let shows_odds = if is_over { self.explains_loss } else { self.wants_odds };
        let odds = (shows_odds && !self.odds_are_current).then_some(Need::Odds);
        self.wanted.or(odds)
    }

    /// Goes a step further, or asks for a hint. It gives the words of the step on show.
    pub fn next_hint(&mut self) -> Vec<Phrase> {
        if self.shown + 1 < self.steps.len() {
            self.shown += 1;
        } else if self.steps.is_empty() || self.is_answer {
            self.ask(Need::Hint);
        }
        self.words()
    }

    pub fn step_back(&mut self) -> Vec<Phrase> {
        self.shown = self.shown.saturating_sub(1);
        self.words()
    }

    pub fn can_step_back(&self) -> bool {
        self.shown > 0 && !self.steps.is_empty()
    }

    pub fn ask(&mut self, need: Need) {
        (self.steps, self.wanted, self.is_answer) = (Vec::new(), Some(need), need != Need::Hint);
    }

    pub fn show_hint(&mut self, steps: Vec<HintStep>) -> Vec<Phrase> {
        (self.steps, self.shown, self.wanted) = (steps, 0, None);
        self.words()
    }

    /// Switches the map on or off, and says whether it is on.
    pub fn toggle_odds(&mut self) -> bool {
        (self.wants_odds, self.odds, self.odds_are_current) = (!self.wants_odds, Vec::new(), false);
        self.wants_odds
    }

    pub fn show_odds(&mut self, odds: Vec<(Pos, Mark)>) {
        (self.odds, self.odds_are_current) = (odds, true);
    }

    /// Stops waiting for `need`.
    pub fn withdraw(&mut self, need: Need) {
        self.wanted.take_if(|_| matches!(need, Need::Hint | Need::Ask(_) | Need::Rewind));
        self.wants_odds &= need != Need::Odds;
        self.explains_loss &= need != Need::Odds;
    }

    pub fn board_changed(&mut self, explains_loss: bool) {
        (self.steps, self.explains_loss, self.odds_are_current) =
            (Vec::new(), explains_loss, false);
    }

    pub fn add_to(&self, view: &mut View) {
        let board = &mut view.board;
        let hinted = self.steps.get(self.shown).map_or(&[][..], |step| &step.marks);
        let first = |wanted| hinted.iter().find(|mark| mark.1 == wanted).map(|mark| mark.0);
        board.focus = board.focus.or(first(Mark::Hint)).or(first(Mark::Clue));
        board.marks.extend(hinted);
        let is_on_show = self.steps.len() > 1 && view.message == self.words();
        view.page = is_on_show.then_some((self.shown + 1, self.steps.len()));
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
        // The values before a move were the other player's.
        let holds = |&&(pos, mark): &&_| {
            if let Mark::Risk(_) = mark { is_free(pos) } else { self.odds_are_current }
        };
        board.marks.extend(Vec::<(Pos, Mark)>::from_iter(self.odds.iter().filter(holds).copied()));
    }

    fn words(&self) -> Vec<Phrase> {
        self.steps.get(self.shown).map(|step| step.message.clone()).unwrap_or_default()
    }
}
