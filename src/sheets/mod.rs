//! How the terminal lays out most screens. [`sheet_of`] lists the exceptions, such as a game.
//!
//! Each screen has a function here that turns its model into a [`Sheet`] and gives its actions their
//! keys. The line-by-line front end prints a sheet, and the full-screen one draws it.

mod analysis;
mod challenge;
mod course;
mod deletion;
mod editing;
mod editor;
mod first_game;
mod history;
mod imports;
mod lesson;
mod level_review;
mod mistakes;
mod progress;
mod puzzle_board;
mod puzzles;
mod race_review;
mod round_review;
mod share;
mod sheet;
mod storm;
mod technique_games;
mod themes;
mod train;
mod win_in;

use parlor_app::screens::ReviewedAction;
use parlor_app::{Action, Screen, Status};
pub use sheet::{Boards, CellKeys, Item, Key, Part, Point, Press, Question, Sheet, Tone};

/// The layout of `screen`. `None` for a screen that each front end draws in a way of its own, and
/// for the settings and the guide to installing, which only the page has as screens.
pub fn sheet_of(screen: &Screen, status: &Status) -> Option<Sheet> {
    let mut sheet = match screen {
        Screen::Train(model) => train::sheet(model),
        Screen::Course(model) => course::sheet(model),
        Screen::FirstGame(model) => first_game::sheet(model),
        Screen::Lesson(model) => lesson::sheet(model),
        Screen::Puzzles(model) => puzzles::sheet(model),
        Screen::Themes(model) => themes::sheet(model),
        Screen::TechniqueGames(model) => technique_games::sheet(model),
        Screen::Mistakes(model) => mistakes::sheet(model),
        Screen::Storm(model) => storm::sheet(model),
        Screen::WinIn(model) => win_in::sheet(model),
        Screen::Progress(model) => progress::sheet(model),
        Screen::History(model) => history::sheet(model),
        Screen::Imports(model) => imports::sheet(model),
        Screen::Deletion(model) => deletion::sheet(model),
        Screen::Analysis(model) => analysis::sheet(model, status),
        Screen::Editor(model) => editor::sheet(model, status),
        Screen::RoundReview(model) => round_review::sheet(model),
        Screen::LevelReview(model) => level_review::sheet(model),
        Screen::RaceReview(model) => race_review::sheet(model),
        Screen::Share(model) => share::sheet(model),
        Screen::Challenge(model) => challenge::sheet(model),
        Screen::Home(_)
        | Screen::Settings(_)
        | Screen::Install(_)
        | Screen::Statistics(_)
        | Screen::Campaign(_)
        | Screen::Game(_)
        | Screen::MinesReview(_) => return None,
    };
    for offer in &status.offers {
        sheet.keys.push(Key::of_offer(key_of_reviewed(offer.action), offer, Action::Reviewed));
    }
    Some(sheet)
}

/// The key of an action that every kind of review may offer.
pub fn key_of_reviewed(action: ReviewedAction) -> char {
    match action {
        ReviewedAction::Share => 'y',
        ReviewedAction::Race => 'R',
        ReviewedAction::ReviewRace => 'V',
    }
}
