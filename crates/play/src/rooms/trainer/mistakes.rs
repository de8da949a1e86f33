//! The player's own mistakes, set again.

use std::collections::VecDeque;

use super::drills::{Card, Deck, Drilled};
use super::series::Series;
use crate::review::Drill;
use crate::rooms::overview::Backlog;
use crate::rooms::{Act, Block, Button, Desk, Done, Panel, Room, Task};
use crate::{Failure, Figure};

pub struct Mistakes {
    deck: Deck,
    /// Those of a review, which come first whether or not they are due.
    chosen: VecDeque<Drill>,
    /// The drills of the series: the one on show, and the next.
    dealt: VecDeque<Card>,
    series: Series,
    backlog: Backlog,
    is_studying: bool,
    /// Whether the latest game has been looked at for mistakes.
    has_studied: bool,
}

impl Mistakes {
    pub fn new(chosen: Vec<Drill>, desk: &mut Desk) -> Self {
        let (dealt, series, backlog, is_studying, has_studied) = Default::default();
        let (deck, chosen) = (Deck::load(desk.archive), chosen.into());
        Self { deck, chosen, dealt, series, backlog, is_studying, has_studied }
    }

    fn sum_up(&self, panel: &mut Panel, desk: &Desk) {
        panel.is_waiting = false;
        panel.headline = "Nothing to drill just now.".to_owned();
        let soonest =
            self.deck.cards.iter().filter(|card| card.due.is_some()).min_by_key(|card| card.due);
        panel.say(match soonest.and_then(|card| card.wait(desk.now.date)) {
            Some(wait) => format!("The next comes back in {wait}."),
            None => "Each blunder, bad guess and long pause of your games comes here.".to_owned(),
        });
        panel.buttons.pop();
        panel.buttons.push(Button::new('n', "Puzzles").main(true).to("train/puzzles"));
    }
}

fn is_dealt(dealt: &VecDeque<Card>, card: &Card) -> bool {
    dealt.iter().any(|other| other.drill.position == card.drill.position)
}

impl Room for Mistakes {
    fn panel(&mut self, desk: &mut Desk) -> Panel {
        let mut panel = Panel::new("Your mistakes", "train/mistakes");
        panel.figures.push(Figure::new("Due", self.deck.counts(desk.now.date)[0]));
        self.series.add_to(&mut panel);
        match (self.dealt.front(), panel.verdict) {
            (None, _) if !self.is_studying => self.sum_up(&mut panel, desk),
            (Some(card), None) if !panel.is_waiting => {
                let again = if card.tries > 0 {
                    " You have met it before, perhaps turned or mirrored."
                } else {
                    ""
                };
                panel.say(format!("In a game of yours, this was a {}.{again}", card.drill.cause));
            }
            (Some(card), Some(_)) => {
                let wait = card.wait(desk.now.date).map(|wait| format!("It comes back in {wait}."));
                panel.blocks.push(Block::new(
                    "",
                    wait.as_deref().unwrap_or("You know this one now."),
                    Vec::new(),
                ));
            }
            _ => {}
        }
        panel
    }

    fn act(&mut self, act: Act, desk: &mut Desk) {
        if act == Act::Press('n') && self.series.can_go_on() {
            // One that could not be set must not come straight back.
            let left = self.dealt.pop_front().filter(|_| self.series.current.is_none());
            left.into_iter().for_each(|card| self.deck.card(card.drill).due = None);
        }
        if let (Some((right, _)), Some(shown)) = (self.series.act(&act), self.dealt.front_mut()) {
            let card = self.deck.card(shown.drill.clone());
            card.answer(right, desk.now.date);
            shown.due = card.due;
            desk.archive.practise(&Drilled { drill: shown.drill.clone(), right }, desk.now);
        }
    }

    fn task(&mut self, desk: &mut Desk) -> Option<Task> {
        let task = self.series.task(|| {
            if self.dealt.len() == 2 {
                return None;
            }
            let wants_studies = self.chosen.is_empty() && !self.has_studied;
            let chosen = self.chosen.pop_front().map(|drill| self.deck.card(drill).clone());
            let is_next = |card: &&Card| card.is_due(desk.now.date) && !is_dealt(&self.dealt, card);
            let card = chosen.or_else(|| self.deck.cards.iter().find(is_next).cloned());
            let studies =
                (wants_studies || card.is_none()).then(|| self.backlog.task(desk)).flatten();
            studies.or_else(|| {
                let card = card?;
                let way = if card.tries == 0 { 0 } else { 1 + desk.rng.below(7) };
                let task = Task::Set(card.drill.position.turned(way), None);
                self.dealt.push_back(card);
                Some(task)
            })
        });
        self.is_studying = matches!(task, Some(Task::Study(_)));
        task
    }

    fn take(&mut self, done: Result<Done, Failure>, desk: &mut Desk) {
        if !self.is_studying {
            return self.series.take(done);
        }
        if let Ok(Done::Studies(studies)) = &done {
            let drills = studies.iter().flat_map(|(_, study)| study.drills.clone());
            drills.for_each(|drill| _ = self.deck.card(drill));
        }
        self.has_studied = true;
        self.backlog.take(done, desk);
    }
}
