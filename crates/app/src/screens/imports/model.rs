//! The imports as a front end draws them, and the answers that the user can give.

use parlor_history::{ImportedBatch, Player, PlayerKey, Selection};
use parlor_session::Millis;
use parlor_text::{Message, message};
use serde::{Deserialize, Serialize};

use crate::parts::{Link, Offer};
use crate::route::{HistoryFilter, Route};
use crate::words::{ownership_question, player_heading};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ImportsAction {
    /// Says that this player is the user.
    Claim(PlayerKey),
    /// Says that this player is somebody else.
    Disown(PlayerKey),
    /// Says that every player who has no answer yet is somebody else.
    DisownUnanswered,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ImportsModel {
    /// The question about the chosen player, or else about the first player who has no answer yet.
    pub question: Option<OwnershipQuestion>,
    pub view: ImportsView,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ImportsView {
    Lists(Box<ImportsLists>),
    Player(Box<ChosenPlayer>),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OwnershipQuestion {
    pub words: Message,
    /// Why the answer matters.
    pub reason: Message,
    /// An answer that has already been given is the main offer.
    pub answers: Vec<Offer<ImportsAction>>,
}

/// Every player and every import.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ImportsLists {
    pub past_games: Link,
    pub players_heading: Message,
    pub players_note: Message,
    pub players: Vec<Link>,
    pub files_heading: Message,
    pub files_note: Message,
    /// Latest first.
    pub files: Vec<ImportedFiles>,
}

/// The files that were imported together.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ImportedFiles {
    /// The way to the deletion of their games. Its label names the files, and its detail counts the
    /// games.
    pub deletion: Link,
    pub games: usize,
    /// When the files were imported, or `None` if the store has no date for the import.
    pub at: Option<Millis>,
}

/// The one player that the screen is about.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChosenPlayer {
    pub player: Player,
    /// Says which answer the user has given.
    pub standing: Message,
    pub deletion: Link,
    pub all_imports: Link,
}

impl ImportsModel {
    pub(super) fn of_all(players: &[Player], batches: &[ImportedBatch]) -> Self {
        let mut unanswered = players.iter().filter(|player| player.is_own.is_none());
        let mut question = unanswered.next().map(OwnershipQuestion::about);
        if let Some(question) = &mut question
            && unanswered.next().is_some()
        {
            let label = message!("imports-answer-none-of-the-rest");
            question.answers.push(Offer::new(ImportsAction::DisownUnanswered, label));
        }
        let all_games = Route::History(HistoryFilter::default());
        let lists = ImportsLists {
            past_games: Link::new(message!("history-title"), all_games),
            players_heading: message!("imports-players"),
            players_note: message!("imports-players-note"),
            players: players.iter().map(link_to_player).collect(),
            files_heading: message!("imports-files"),
            files_note: match batches {
                [] => message!("imports-files-none"),
                _ => message!("imports-files-note"),
            },
            files: batches.iter().map(ImportedFiles::of).collect(),
        };
        Self { question, view: ImportsView::Lists(lists.into()) }
    }

    pub(super) fn of_player(player: &Player) -> Self {
        let deletion = Route::deletion(Selection::Player(player.key.clone()));
        let chosen = ChosenPlayer {
            player: player.clone(),
            standing: message!("imports-standing", standing = standing(player)),
            deletion: Link::new(message!("imports-delete-games"), deletion),
            all_imports: Link::new(message!("imports-all"), Route::Imports(None)),
        };
        Self {
            question: Some(OwnershipQuestion::about(player)),
            view: ImportsView::Player(chosen.into()),
        }
    }
}

impl OwnershipQuestion {
    fn about(player: &Player) -> Self {
        let yes =
            Offer::new(ImportsAction::Claim(player.key.clone()), message!("imports-answer-yes"));
        let no =
            Offer::new(ImportsAction::Disown(player.key.clone()), message!("imports-answer-no"));
        Self {
            words: ownership_question(player),
            reason: message!("imports-why"),
            answers: vec![
                yes.main(player.is_own == Some(true)),
                no.main(player.is_own == Some(false)),
            ],
        }
    }
}

impl ImportedFiles {
    fn of(batch: &ImportedBatch) -> Self {
        let deletion = Route::deletion(Selection::Import(batch.at));
        Self {
            deletion: Link::new(Message::of(batch.source.as_str()), deletion)
                .with_detail(message!("count-games", count = batch.games)),
            games: batch.games,
            at: batch.date(),
        }
    }
}

fn link_to_player(player: &Player) -> Link {
    let detail =
        message!("imports-player-detail", games = player.games, standing = standing(player));
    Link::new(player_heading(&player.name), Route::Imports(Some(player.key.clone())))
        .with_detail(detail)
}

fn standing(player: &Player) -> Message {
    match player.is_own {
        Some(true) => message!("imports-standing-own"),
        Some(false) => message!("imports-standing-other"),
        None => message!("imports-standing-unanswered"),
    }
}
