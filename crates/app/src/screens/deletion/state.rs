//! Which games are in question, and whether the player has agreed to delete them.

use parlor_history::{Archive, Selection};
use parlor_text::{Message, message};

use super::{DeletionAction, DeletionModel};
use crate::context::Context;
use crate::route::{HistoryFilter, Route};
use crate::screens::{Action, OpenScreen, Opened, Outcome, Screen, foreign_action};
use crate::words::Worded;

struct DeletionScreen {
    games: Selection,
    /// The page of the history that a single game was picked from.
    list: HistoryFilter,
    question: DeletionModel,
    /// What came of the deletion, once the player has agreed.
    outcome: Option<Message>,
}

pub(in crate::screens) fn open(
    games: Selection,
    list: HistoryFilter,
    context: &mut Context,
) -> Opened {
    let question = question_about(&games, context.archive)?;
    Ok(Box::new(DeletionScreen { games, list, question, outcome: None }))
}

/// The question that names `games`, or an error if they are not in the archive.
fn question_about(games: &Selection, archive: &mut Archive) -> Result<DeletionModel, Message> {
    match games {
        Selection::Game(key) => match archive.past().get(*key) {
            Some(game) => Ok(DeletionModel::about_game(&game)),
            None => Err(message!("deletion-no-such-game")),
        },
        Selection::Import(at) => {
            let batches = archive.imports().batches();
            let batch = batches.iter().find(|batch| batch.at == *at);
            batch.map(DeletionModel::about_import).ok_or(message!("deletion-no-such-import"))
        }
        Selection::Player(key) => {
            let players = archive.imports().players();
            let player = players.iter().find(|player| player.key == *key);
            player.map(DeletionModel::about_player).ok_or(message!("imports-no-such-player"))
        }
    }
}

impl DeletionScreen {
    /// The screen that the games were picked from.
    fn list_route(&self) -> Route {
        match self.games {
            Selection::Game(_) => Route::History(self.list.clone()),
            Selection::Import(_) | Selection::Player(_) => Route::Imports(None),
        }
    }

    fn delete(&mut self, archive: &mut Archive) {
        self.outcome = Some(match archive.games().delete(&self.games) {
            Ok(games) => message!("deletion-done", games = games),
            Err(error) => message!("deletion-failed", cause = error.message()).sentence(),
        });
    }
}

impl OpenScreen for DeletionScreen {
    fn title(&self) -> Message {
        message!("deletion-title")
    }

    fn route(&self, _: &Context) -> Route {
        match self.outcome {
            // The games are gone, so a reload must not ask about them again.
            Some(_) => self.list_route(),
            None => Route::Deletion { games: self.games.clone(), list: self.list.clone() },
        }
    }

    fn model(&mut self, _: &mut Context) -> Screen {
        Screen::Deletion(match &self.outcome {
            Some(outcome) => DeletionModel::reporting(outcome.clone()),
            None => self.question.clone(),
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Outcome, Message> {
        let Action::Deletion(action) = action else { return Err(foreign_action()) };
        match action {
            DeletionAction::Delete => {
                if self.outcome.is_none() {
                    self.delete(context.archive);
                }
                Ok(Outcome::Stay)
            }
            DeletionAction::Keep | DeletionAction::BackToList => Ok(Outcome::Go(self.list_route())),
        }
    }

    /// Asks the question afresh, since games may have been imported or deleted in the meantime.
    fn come_back(&mut self, context: &mut Context) {
        if self.outcome.is_none() {
            match question_about(&self.games, context.archive) {
                Ok(question) => self.question = question,
                Err(gone) => self.outcome = Some(gone.sentence()),
            }
        }
    }
}
