//! What a table adds to its game's view: the clock, the help, and the controls that every game has.

use super::Table;
use crate::{Action, Command, Ending, Figure, Millis, Offer, Tile, View};

impl Table {
    pub fn view(&self, at: Millis) -> View {
        let (mut view, has) = (self.game().view(self.standing(at)), self.game().features());
        view.ending = if self.is_given_up() { Some(Ending::Lost) } else { self.game().ending() };
        let (is_live, is_hidden) = (view.ending.is_none(), self.is_hidden());
        let assist = self.scorecard.assist.filter(|_| has.scored);
        view.assist = assist.map(|assist| Figure::new("Assisted", assist));
        view.clock = (has.timed && is_live).then(|| self.clock.read(at));
        view.clock_running = self.is_timing();
        let result = self.result().filter(|_| !is_live);
        view.share = result.and_then(|result| self.game().shared_line(result));
        view.offers.extend([
            Offer::new('u', "Undo", Command::Undo).when(!self.history.done.is_empty()),
            Offer::new('U', "Redo", Command::Redo).when(!self.history.undone.is_empty()).minor(),
        ]);
        view.offers.extend(has.hints.then(|| Offer::new('i', "Hint", Command::Hint).when(is_live)));
        view.offers.extend(has.odds.then(|| Offer::new('o', "Odds", Command::Odds).when(is_live)));
        view.offers
            .extend(has.values.then(|| Offer::new('o', "Values", Command::Odds).when(is_live)));
        let can_rewind = is_live && !self.history.done.is_empty();
        view.offers.extend(
            has.rewinds.then(|| Offer::new('z', "Rewind", Command::Rewind).when(can_rewind)),
        );
        view.offers
            .extend(has.odds.then(|| Offer::new('a', "Ask", Action::Ask).when(is_live).minor()));
        if self.is_given_up() {
            view.headline = "This game was given up.".into();
            for offer in &mut view.offers {
                offer.enabled &=
                    !matches!(offer.action, Action::Command(Command::Undo | Command::Redo));
            }
        }
        if is_hidden {
            let (headline, label) = match self.clock.paused {
                true => ("Paused.", "Resume"),
                false => ("The clock starts when the board is shown.", "Start"),
            };
            (view.board.hidden, view.headline) = (true, headline.to_owned());
            view.board.tiles = view.board.tiles.map(|_| Tile::Covered);
            view.offers.iter_mut().for_each(|offer| offer.enabled = false);
            view.offers.push(Offer::new('p', label, Command::Resume));
        } else if has.timed {
            view.offers.push(Offer::new('p', "Pause", Command::Pause).when(view.clock_running));
        }
        view
    }
}
