//! Lays out the imports as a terminal [`Sheet`]: the question of whose some games are, and the
//! lists of players and files.

use parlor_app::Action;
use parlor_app::screens::imports::{
    ImportedFiles, ImportsAction, ImportsLists, ImportsModel, ImportsView,
};
use parlor_text::{Date, message};

use super::{Item, Key, Part, Press, Sheet};

pub fn sheet(model: &ImportsModel) -> Sheet {
    let mut sheet = Sheet::default();
    if let Some(question) = &model.question {
        sheet.headline = Some(question.words.clone());
        sheet.parts.push(Part::Text(question.reason.clone()));
        for answer in &question.answers {
            sheet.keys.push(Key::of_offer(letter_of(&answer.action), answer, Action::Imports));
        }
    }
    match &model.view {
        ImportsView::Lists(lists) => {
            sheet.parts.extend(list_parts(lists));
            sheet.keys.push(Key::of_link('v', &lists.past_games));
        }
        ImportsView::Player(chosen) => {
            sheet.parts.push(Part::Text(chosen.standing.clone()));
            sheet.keys.push(Key::of_link('x', &chosen.deletion));
            sheet.keys.push(Key::of_link('b', &chosen.all_imports));
        }
    }
    sheet
}

fn letter_of(answer: &ImportsAction) -> char {
    match answer {
        ImportsAction::Claim(_) => 'y',
        ImportsAction::Disown(_) => 'n',
        ImportsAction::DisownUnanswered => 'r',
    }
}

fn list_parts(lists: &ImportsLists) -> Vec<Part> {
    let mut parts = Vec::new();
    if !lists.players.is_empty() {
        parts.push(Part::Heading(lists.players_heading.clone()));
        parts.push(Part::Note(lists.players_note.clone()));
        parts.push(Part::links(&lists.players));
    }
    parts.push(Part::Heading(lists.files_heading.clone()));
    parts.push(Part::Note(lists.files_note.clone()));
    parts.push(Part::List(lists.files.iter().map(files_item).collect()));
    parts
}

fn files_item(files: &ImportedFiles) -> Item {
    let detail = match files.at.map(Date::of_moment) {
        Some(date) => Some(message!("imports-file-detail", games = files.games, date = date)),
        None => files.deletion.detail.clone(),
    };
    let press = Press::Open(files.deletion.route.clone());
    Item { label: files.deletion.label.clone(), detail, press }
}
