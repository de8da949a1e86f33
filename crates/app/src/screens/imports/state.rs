//! The imports and their players, as they were last read from the archive.

use parlor_history::{Archive, ImportedBatch, Player, PlayerKey};
use parlor_text::{Message, message};

use super::{ImportsAction, ImportsModel};
use crate::context::Context;
use crate::route::Route;
use crate::screens::{Action, OpenScreen, Opened, Outcome, Screen, foreign_action};
use crate::words::Worded;

struct ImportsScreen {
    /// The one player that the screen is about, or `None` if the screen lists everything.
    chosen: Option<PlayerKey>,
    players: Vec<Player>,
    batches: Vec<ImportedBatch>,
}

pub(in crate::screens) fn open(chosen: Option<PlayerKey>, context: &mut Context) -> Opened {
    let screen = ImportsScreen::load(chosen, context.archive);
    if screen.chosen.is_some() && screen.chosen_player().is_none() {
        return Err(message!("imports-no-such-player"));
    }
    Ok(Box::new(screen))
}

impl ImportsScreen {
    fn load(chosen: Option<PlayerKey>, archive: &mut Archive) -> Self {
        Self { chosen, players: archive.imports().players(), batches: archive.imports().batches() }
    }

    /// `None` if no player was chosen, or if the chosen player's games have been deleted. The
    /// screen then lists every player and every import.
    fn chosen_player(&self) -> Option<&Player> {
        self.players.iter().find(|player| Some(&player.key) == self.chosen.as_ref())
    }

    fn unanswered(&self) -> Vec<PlayerKey> {
        let players = self.players.iter().filter(|player| player.is_own.is_none());
        players.map(|player| player.key.clone()).collect()
    }
}

impl OpenScreen for ImportsScreen {
    fn title(&self) -> Message {
        message!("imports-title")
    }

    fn route(&self, _: &Context) -> Route {
        Route::Imports(self.chosen_player().map(|player| player.key.clone()))
    }

    fn model(&mut self, _: &mut Context) -> Screen {
        Screen::Imports(match self.chosen_player() {
            Some(player) => ImportsModel::of_player(player),
            None => ImportsModel::of_all(&self.players, &self.batches),
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Outcome, Message> {
        let Action::Imports(action) = action else { return Err(foreign_action()) };
        let mut imports = context.archive.imports();
        let stored = match action {
            ImportsAction::Claim(player) => imports.set_own(&[player], true),
            ImportsAction::Disown(player) => imports.set_own(&[player], false),
            ImportsAction::DisownUnanswered => imports.set_own(&self.unanswered(), false),
        };
        stored.map_err(|error| message!("imports-not-saved", cause = error.message()))?;
        self.players = imports.players();
        Ok(Outcome::Stay)
    }

    fn come_back(&mut self, context: &mut Context) {
        *self = Self::load(self.chosen.take(), context.archive);
    }
}
