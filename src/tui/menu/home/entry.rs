//! The entries of the main menu, in the order of its list.

use parlor_app::Link;
use parlor_app::screens::home::{
    GameEntry, HomeGame, HomeModel, HomePlace, PlaceEntry, UnfinishedGame,
};
use parlor_history::GameKey;
use parlor_text::{Message, message};

#[derive(Clone, Copy)]
pub enum Entry<'a> {
    Unfinished(&'a UnfinishedGame),
    Game(&'a HomeGame),
    Place(&'a HomePlace),
    Exercise(&'a HomeGame),
    Statistics(&'a Link),
    Settings,
}

/// Identifies an entry. An index would not do, since entries move as unfinished games come and go.
#[derive(Clone, Copy, PartialEq)]
pub enum EntryId {
    Unfinished(GameKey),
    Game(GameEntry),
    Place(PlaceEntry),
    Statistics,
    Settings,
}

/// The entries of a group stand together in the list.
#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    Unfinished,
    Games,
    Places,
    Exercises,
    Records,
}

impl<'a> Entry<'a> {
    pub fn all(model: &'a HomeModel) -> Vec<Self> {
        let mut entries: Vec<_> = model.unfinished.iter().map(Self::Unfinished).collect();
        entries.extend(model.games.iter().map(Self::Game));
        entries.extend(model.places.iter().map(Self::Place));
        entries.extend(model.exercises.iter().map(Self::Exercise));
        entries.extend([Self::Statistics(&model.statistics), Self::Settings]);
        entries
    }

    pub fn id(self) -> EntryId {
        match self {
            Self::Unfinished(game) => EntryId::Unfinished(game.key),
            Self::Game(game) | Self::Exercise(game) => EntryId::Game(game.entry),
            Self::Place(place) => EntryId::Place(place.entry),
            Self::Statistics(_) => EntryId::Statistics,
            Self::Settings => EntryId::Settings,
        }
    }

    pub fn group(self) -> Group {
        match self {
            Self::Unfinished(_) => Group::Unfinished,
            Self::Game(_) => Group::Games,
            Self::Place(_) => Group::Places,
            Self::Exercise(_) => Group::Exercises,
            Self::Statistics(_) | Self::Settings => Group::Records,
        }
    }

    /// What the list calls the entry.
    pub fn name(self) -> Message {
        match self {
            Self::Unfinished(game) => game.label.clone(),
            Self::Game(game) | Self::Exercise(game) => game.name.clone(),
            Self::Place(place) => place.link.label.clone(),
            Self::Statistics(link) => link.label.clone(),
            Self::Settings => message!("settings-title"),
        }
    }

    /// Whether the entry is a game whose levels the picker can show.
    pub fn has_campaign(self) -> bool {
        matches!(self, Self::Game(game) | Self::Exercise(game) if game.form.level().is_some())
    }
}
