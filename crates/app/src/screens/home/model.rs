//! What the main menu shows.

use parlor_text::message;
use serde::Serialize;

use super::{GameEntry, HomeGame, Today, UnfinishedGame};
use crate::forms::Field;
use crate::parts::Link;
use crate::route::Route;
use crate::screens::backup::BackupModel;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HomeModel {
    pub today: Today,
    /// The game that was played last comes first.
    pub unfinished: Vec<UnfinishedGame>,
    /// Each game's form starts with the options with which that game was last played.
    pub games: Vec<HomeGame>,
    /// The games with the rules of the course exercises that Parlor grew from.
    pub exercises: Vec<HomeGame>,
    pub places: Vec<HomePlace>,
    pub campaign: Link,
    pub statistics: Link,
    /// A field for each setting, for a menu that lists the settings among its entries. The page has
    /// a screen for the settings, and so is not sent these fields.
    #[serde(skip)]
    pub settings: Vec<Field>,
    pub backup: BackupModel,
}

/// A screen for training or for making boards, as the menu lists it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HomePlace {
    pub entry: PlaceEntry,
    pub link: Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PlaceEntry {
    Train,
    Analyse,
    Progress,
    Editor,
}

impl HomeModel {
    /// The game or the exercise that `entry` names.
    pub fn game(&self, entry: GameEntry) -> &HomeGame {
        let mut games = self.games.iter().chain(&self.exercises);
        games.find(|game| game.entry == entry).expect("the menu lists every game")
    }
}

impl HomePlace {
    pub(super) fn all() -> Vec<Self> {
        let place = |entry, name, about, route| Self {
            entry,
            link: Link::new(name, route).with_detail(about),
        };
        vec![
            place(
                PlaceEntry::Train,
                message!("home-train"),
                message!("home-train-about"),
                Route::Train,
            ),
            place(
                PlaceEntry::Analyse,
                message!("home-analyse"),
                message!("home-analyse-about"),
                Route::Analysis(None),
            ),
            place(
                PlaceEntry::Progress,
                message!("home-progress"),
                message!("home-progress-about"),
                Route::Progress(None),
            ),
            place(
                PlaceEntry::Editor,
                message!("home-editor"),
                message!("home-editor-about"),
                Route::Editor(None),
            ),
        ]
    }
}

pub(super) fn campaign_link() -> Link {
    Link::new(message!("home-campaign"), Route::Campaign)
        .with_detail(message!("home-campaign-about"))
}

pub(super) fn statistics_link() -> Link {
    Link::new(message!("statistics-title"), Route::Statistics)
        .with_detail(message!("home-statistics-about"))
}
