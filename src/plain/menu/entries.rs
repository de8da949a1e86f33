//! The entries of the menu, with the numbers and the names that can be typed for them.

use parlor_app::Link;
use parlor_app::screens::home::{
    GameEntry, HomeGame, HomeModel, HomePlace, PlaceEntry, UnfinishedGame,
};
use parlor_text::{Message, message};

use super::options;

#[derive(Clone, Copy)]
pub enum Entry<'a> {
    Unfinished(&'a UnfinishedGame),
    Game(&'a HomeGame),
    Statistics(&'a Link),
    Place(&'a HomePlace),
}

impl<'a> Entry<'a> {
    /// Scripts type the numbers of the entries, so this order must not change. Only the latest
    /// unfinished game comes before the games, and anything that is added goes near the end.
    pub fn all(model: &'a HomeModel) -> Vec<Self> {
        let mut entries: Vec<_> = model.unfinished.iter().take(1).map(Self::Unfinished).collect();
        entries.extend(model.games.iter().chain(&model.exercises).map(Self::Game));
        entries.push(Self::Statistics(&model.statistics));
        entries.extend(model.places.iter().map(Self::Place));
        entries.extend(model.unfinished.iter().skip(1).map(Self::Unfinished));
        entries
    }

    /// The first entry whose number or name is `typed`, which must be in lower case.
    pub fn find(entries: &[Self], typed: &str) -> Option<Self> {
        for (number, &entry) in (1..).zip(entries) {
            if typed == number.to_string() || typed == entry.typed_name() {
                return Some(entry);
            }
        }
        None
    }

    /// The entry's line in the menu, after its number.
    pub fn description(self) -> Message {
        match self {
            Self::Unfinished(game) => message!("menu-continue-game", title = game.title.clone()),
            Self::Game(game) => {
                let options = options::summary(&game.form);
                message!("menu-game-with-options", game = game.name.clone(), options = options)
            }
            Self::Statistics(link) => link.label.clone(),
            Self::Place(place) => place.link.label.clone(),
        }
    }

    /// What can be typed in place of the entry's number. No language changes these names.
    fn typed_name(self) -> &'static str {
        match self {
            Self::Unfinished(_) => "continue",
            Self::Game(game) => match game.entry {
                GameEntry::Mines => "mines",
                GameEntry::Streamline => "streamline",
                GameEntry::Tictactoe => "tic-tac-toe",
                GameEntry::Mashup => "mashup",
                GameEntry::Dealer => "dealer",
                GameEntry::StrictMines => "strict mines",
                GameEntry::OpenStreamline => "open streamline",
            },
            Self::Statistics(_) => "statistics",
            Self::Place(place) => match place.entry {
                PlaceEntry::Train => "train",
                PlaceEntry::Analyse => "analyse",
                PlaceEntry::Progress => "progress",
                PlaceEntry::Editor => "editor",
            },
        }
    }
}
