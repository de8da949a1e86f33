//! Drills in a row: the player tries again the positions where they went wrong or paused for long.

use std::collections::VecDeque;

use parlor_core::Rng;
use parlor_review::{Drill, Study};
use parlor_session::Millis;
use serde::{Deserialize, Serialize};

use super::deck::{Card, Deck};
use crate::attempt::{Response, SavedAttempt};
use crate::practice::DrillTry;
use crate::problem::{Problem, ProblemOrder, disguised};
use crate::series::Series;

/// A visit to the drills. `E` is the caller's explanation of a problem, as in [`Series`].
///
/// Games that have not been analysed into a [`Study`] yet may hold more drills. So before each
/// [`Self::next_order`], the caller asks [`Self::wants_studies`]. If the answer is yes and such
/// games exist, the caller studies a batch of them instead of ordering, and passes the result to
/// [`Self::add_studies`].
#[derive(Clone, Debug)]
pub struct DrillRun<E> {
    deck: Deck,
    /// The drills that the player chose in a review. They come first, whether or not they are due.
    chosen: VecDeque<Drill>,
    /// The drill of each problem that the series holds or awaits. The problem on show comes first.
    dealt: VecDeque<Drill>,
    series: Series<E>,
    has_added_studies: bool,
}

/// What a new [`DrillRun`] could not tell from the deck, as [`DrillRun::resume`] takes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedDrills {
    /// The attempt at the first of the drills.
    on_show: Option<SavedAttempt>,
    /// The drills that have been dealt or chosen, in their order.
    drills: Vec<Drill>,
}

impl<E> DrillRun<E> {
    /// Starts with the `chosen` drills, and goes on to the cards of `deck` that are due.
    pub fn new(deck: Deck, chosen: Vec<Drill>) -> Self {
        Self {
            deck,
            chosen: chosen.into(),
            dealt: VecDeque::new(),
            series: Series::new(),
            has_added_studies: false,
        }
    }

    /// The deck, with the answers of this run counted.
    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    pub fn series(&self) -> &Series<E> {
        &self.series
    }

    /// The card of the problem on show. Once the problem has a verdict, the card counts that
    /// answer.
    pub fn card(&self) -> Option<&Card> {
        self.series.attempt()?;
        self.deck.card(self.dealt.front()?)
    }

    pub fn save(&self) -> SavedDrills {
        let drills = self.dealt.iter().chain(&self.chosen).cloned().collect();
        SavedDrills { on_show: self.series.save(), drills }
    }

    /// Goes on from `saved`. A drill that has been answered is not counted again.
    pub fn resume(&mut self, saved: SavedDrills) {
        self.chosen = saved.drills.into();
        self.dealt.clear();
        if saved.on_show.is_some() {
            let Some(drill) = self.chosen.pop_front() else { return self.series.restart(None) };
            self.deck.card_or_new(&drill);
            self.dealt.push_back(drill);
        }
        self.series.restart(saved.on_show);
    }

    /// Whether nothing is on show and nothing is left to drill, unless more studies bring more.
    pub fn is_finished(&self, date: Millis) -> bool {
        self.dealt.is_empty()
            && self.chosen.is_empty()
            && !self.series.has_failed()
            && self.next_due(date).is_none()
    }

    /// Whether unstudied games should be studied before the next order. They are studied once
    /// before the deck's first card, so that the latest game's mistakes are in the deck, and again
    /// whenever no card is due. The chosen drills never wait for a study.
    pub fn wants_studies(&self, date: Millis) -> bool {
        self.series.wants_problem()
            && !self.series.is_resuming()
            && self.chosen.is_empty()
            && (!self.has_added_studies || self.next_due(date).is_none())
    }

    /// Adds the drills of newly studied games. If the studying failed, pass no studies.
    pub fn add_studies<'a>(&mut self, studies: impl IntoIterator<Item = &'a Study>) {
        self.deck.add_studies(studies);
        self.has_added_studies = true;
    }

    /// The search to start now, if a problem is wanted and a drill is chosen or due. A drill that
    /// the player has met before is turned or mirrored.
    pub fn next_order(&mut self, date: Millis, rng: &mut Rng) -> Option<ProblemOrder> {
        if !self.series.wants_problem() {
            return None;
        }
        if self.series.is_resuming() {
            return self.series.order(|| None);
        }
        let card = match self.chosen.pop_front() {
            Some(drill) => self.deck.card_or_new(&drill).clone(),
            None => self.next_due(date)?.clone(),
        };
        let position = &card.drill().position;
        let sketch = if card.tries() == 0 { position.clone() } else { disguised(position, rng) };
        self.dealt.push_back(card.drill().clone());
        self.series.order(|| Some(ProblemOrder::Set { sketch, theme: None }))
    }

    pub fn receive(&mut self, problem: Problem, explanation: E) {
        self.series.receive(problem, explanation);
    }

    /// Sets aside the drill that could not be set, so that it does not come straight back.
    pub fn order_failed(&mut self) {
        if self.series.order_failed()
            && let Some(drill) = self.dealt.pop_back()
        {
            self.deck.card_or_new(&drill).set_aside();
        }
    }

    /// Takes the player's response. If it decides the drill, the drill's card gets a new due date.
    #[must_use = "the entry must be stored"]
    pub fn respond(&mut self, response: Response, date: Millis) -> Option<DrillTry> {
        let right = self.series.respond(response)?;
        let drill = self.dealt.front()?.clone();
        self.deck.card_or_new(&drill).answer(right, date);
        Some(DrillTry { drill, right })
    }

    /// Moves to the next drill if [`Series::can_go_on`], and returns whether it moved.
    pub fn go_on(&mut self) -> bool {
        let has_moved = self.series.go_on();
        if has_moved {
            // After a failed order with nothing on show, no drill is dealt and none is removed.
            self.dealt.pop_front();
        }
        has_moved
    }

    /// The first card that is due and has not been dealt.
    fn next_due(&self, date: Millis) -> Option<&Card> {
        let is_dealt =
            |card: &Card| self.dealt.iter().any(|drill| drill.position == card.drill().position);
        self.deck.due_cards(date).find(|card| !is_dealt(card))
    }
}
