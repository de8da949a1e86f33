//! The hint, the map of odds and the judgement of a loss that are on show. None of them is part of
//! the game's log.

use parlor_core::Pos;
use parlor_text::Message;

use super::searches::Need;
use crate::board::{Mark, Tile};
use crate::explanation::{Explanation, Page, ShownPage, Turn};

#[derive(Default)]
pub(super) struct Advice {
    /// The pages of the hint for this board, or of the answer to a question about one cell.
    hint: Explanation,
    /// Whether the pages answer a question, so that a real hint is still to be had after them.
    is_answer_to_question: bool,
    /// The hint, the answer about a cell or the rewind that the player is waiting for.
    wanted: Option<Need>,
    /// Whether the player has switched the odds on.
    wants_odds: bool,
    /// Whether the board has just been lost, and shows the odds for that reason.
    explains_loss: bool,
    /// The odds stay up after a move until the next odds are ready, so that they do not flicker.
    odds: Vec<(Pos, Mark)>,
    odds_are_current: bool,
    /// Whether the board has just been lost, and the loss has not been judged yet.
    awaits_judgement: bool,
    why_lost: Option<Message>,
}

/// What the player is told after a loss at Mines. The default, nothing, suits any other board.
#[derive(Clone, Copy, Default)]
pub(super) struct AfterLoss {
    /// Whether the board shows the odds from before the move that lost the game.
    pub odds: bool,
    pub judgement: bool,
}

/// Asking, and taking in what a search has found.
impl Advice {
    /// What a search must find before the advice can be shown.
    pub fn need(&self, is_over: bool) -> Option<Need> {
        let shows_odds = if is_over { self.explains_loss } else { self.wants_odds };
        if self.wanted.is_none() && shows_odds && !self.odds_are_current {
            return Some(Need::Odds);
        }
        self.wanted.or(self.awaits_judgement.then_some(Need::WhyLost))
    }

    /// Turns to the next page of the hint, or asks for a hint if there is none.
    pub fn advance_hint(&mut self) {
        if self.hint.can_turn(Turn::Forward) {
            self.hint.turn(Turn::Forward);
        } else if self.hint.pages().is_empty() || self.is_answer_to_question {
            self.ask_for(Need::Hint);
        }
    }

    pub fn turn_back(&mut self) {
        self.hint.turn(Turn::Back);
    }

    /// Drops the hint on show, and waits for a search to find what `need` names.
    pub fn ask_for(&mut self, need: Need) {
        self.hint = Explanation::default();
        self.wanted = Some(need);
        self.is_answer_to_question = need != Need::Hint;
    }

    /// Stops waiting for a hint, an answer or a rewind.
    pub fn stop_waiting(&mut self) {
        self.wanted = None;
    }

    pub fn show_hint(&mut self, pages: Vec<Page>) {
        self.hint = Explanation::new(pages);
        self.wanted = None;
    }

    /// Switches the odds on or off. Returns whether they are on.
    pub fn toggle_odds(&mut self) -> bool {
        self.wants_odds = !self.wants_odds;
        self.odds.clear();
        self.odds_are_current = false;
        self.wants_odds
    }

    /// Switches the odds off, whichever reason they were wanted for.
    pub fn drop_odds(&mut self) {
        self.wants_odds = false;
        self.explains_loss = false;
    }

    pub fn show_odds(&mut self, odds: Vec<(Pos, Mark)>) {
        self.odds = odds;
        self.odds_are_current = true;
    }

    /// Takes in the judgement of a loss, which is `None` if the loss could not be judged.
    pub fn show_why_lost(&mut self, why_lost: Option<Message>) {
        self.why_lost = why_lost;
        self.awaits_judgement = false;
    }

    /// Notes that the advice so far was for an earlier board.
    pub fn board_changed(&mut self, after_loss: AfterLoss) {
        self.hint = Explanation::default();
        self.explains_loss = after_loss.odds;
        self.awaits_judgement = after_loss.judgement;
        self.why_lost = None;
        self.odds_are_current = false;
    }
}

/// What is on show.
impl Advice {
    pub fn page(&self) -> Option<ShownPage> {
        self.hint.shown_page()
    }

    pub fn can_turn(&self, turn: Turn) -> bool {
        self.hint.can_turn(turn)
    }

    pub fn wants_odds(&self) -> bool {
        self.wants_odds
    }

    pub fn why_lost(&self) -> Option<Message> {
        self.why_lost.clone()
    }

    pub fn shows_odds_of_loss(&self) -> bool {
        self.explains_loss && self.odds_are_current && !self.odds.is_empty()
    }

    /// The cell that the hint points at, or else the first number that the hint reasons from.
    pub fn focus(&self) -> Option<Pos> {
        let first_with = |wanted: Mark| {
            self.hint_marks().iter().find(|&&(_, mark)| mark == wanted).map(|&(cell, _)| cell)
        };
        first_with(Mark::Hint).or_else(|| first_with(Mark::Clue))
    }

    /// The marks of the hint, and then those of the odds that still hold.
    pub fn marks(&self, is_over: bool, tile_at: impl Fn(Pos) -> Tile) -> Vec<(Pos, Mark)> {
        let mut marks = self.hint_marks().to_vec();
        let shows_odds = self.shows_odds_of_loss() || (self.wants_odds && !is_over);
        if !shows_odds {
            return marks;
        }
        let has_room_for_risk = |cell: Pos| {
            matches!(tile_at(cell), Tile::Covered | Tile::Mine | Tile::Exploded)
                && self.hint_marks().iter().all(|&(hinted, _)| hinted != cell)
        };
        marks.extend(self.odds.iter().filter(|&&(cell, mark)| match mark {
            Mark::Risk(_) => has_room_for_risk(cell),
            // Marks that say which moves win or lose are for one player's turn, so they are hidden
            // as soon as a move is made.
            _ => self.odds_are_current,
        }));
        marks
    }

    fn hint_marks(&self) -> &[(Pos, Mark)] {
        self.hint.page().map_or(&[], |page| &page.marks)
    }
}
