//! What a front end draws of a deletion: first the question, and then the outcome.

use parlor_history::{ImportedBatch, PastGame, Player};
use parlor_session::Millis;
use parlor_text::{Argument, Message, message};
use serde::{Deserialize, Serialize};

use crate::parts::Offer;
use crate::words::{game_details, game_outcome};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum DeletionAction {
    Delete,
    /// Goes back to the list without deleting anything.
    Keep,
    /// Goes back to the list after the deletion.
    BackToList,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DeletionModel {
    /// The question, or what came of the deletion.
    pub headline: Message,
    pub date: Option<DeletionDate>,
    /// What the deletion will mean. `None` once the question has been answered.
    pub warning: Option<Message>,
    pub offers: Vec<Offer<DeletionAction>>,
}

/// When the game was played, or the import was made. The question leaves the date out, because each
/// front end writes dates in its own time zone.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DeletionDate {
    pub label: Message,
    pub at: Millis,
}

impl DeletionModel {
    pub(super) fn about_game(game: &PastGame) -> Self {
        let question = message!(
            "deletion-question-game",
            outcome = game_outcome(game),
            details = Argument::list(game_details(game)),
        );
        let date = DeletionDate { label: message!("deletion-played"), at: game.ended };
        Self::asking(question, Some(date))
    }

    pub(super) fn about_import(batch: &ImportedBatch) -> Self {
        let source = batch.source.as_str();
        let question = message!("deletion-question-import", games = batch.games, source = source);
        let date = batch.date().map(|at| DeletionDate { label: message!("deletion-imported"), at });
        Self::asking(question, date)
    }

    pub(super) fn about_player(player: &Player) -> Self {
        let question = match player.name.as_str() {
            "" => message!("deletion-question-no-name", games = player.games),
            name => message!("deletion-question-player", games = player.games, name = name),
        };
        Self::asking(question, None)
    }

    /// The model that asks `question`. Keeping the games is the safe answer, so it is the main
    /// offer.
    fn asking(question: Message, date: Option<DeletionDate>) -> Self {
        Self {
            headline: question,
            date,
            warning: Some(message!("deletion-warning")),
            offers: vec![
                Offer::new(DeletionAction::Delete, message!("deletion-delete")),
                Offer::new(DeletionAction::Keep, message!("deletion-keep")).main(true),
            ],
        }
    }

    pub(super) fn reporting(outcome: Message) -> Self {
        let back = Offer::new(DeletionAction::BackToList, message!("deletion-back")).main(true);
        Self { headline: outcome, date: None, warning: None, offers: vec![back] }
    }
}
