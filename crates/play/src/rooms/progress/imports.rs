//! What has been imported, and which of the names in it are the user's own.

use anyhow::{Context, Result};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::archive::players::{self, Player};
use crate::rooms::{Act, Block, Button, Desk, Item, Panel, Room, no_such_place};
use crate::storage::ImportRow;
use crate::wording::{counted, date, sentence};

pub const ADDRESS: &str = "progress/imports";

const WHY: &str = "Only your own games count in your drills and charts.";

pub struct Imports {
    /// The one player that the room is about, if it is not about all.
    chosen: Option<String>,
    /// The player that the question on show is about.
    asked: Option<Player>,
    fault: Option<String>,
}

impl Imports {
    pub fn new(address: &[&str], desk: &mut Desk) -> Result<Self> {
        let chosen = match *address {
            [] => None,
            [name] => Some(player_at(name, desk)?.key),
            _ => return no_such_place(),
        };
        Ok(Self { chosen, asked: None, fault: None })
    }

    fn answer(&mut self, players: &[Player], is_own: bool, desk: &mut Desk) {
        let stored = desk.archive.storage().and_then(|storage| {
            let mut answer_all = |storage: &mut dyn crate::storage::Storage| {
                players.iter().try_for_each(|player| storage.set_own(&player.key, is_own))
            };
            Ok(storage.together(&mut answer_all)?)
        });
        self.fault = stored.err().map(|error| sentence(&error.context("that was not saved")));
    }
}

/// Adds the way here to the panel of the player's progress, if anything has been imported.
pub fn add_to_progress(panel: &mut Panel, desk: &mut Desk) {
    let unanswered = unanswered(desk).iter().map(|player| player.games).sum();
    if unanswered > 0 {
        let games = counted(unanswered, "imported game");
        panel.say(format!("Say under Imports whether {games} should count as yours."));
    }
    if !desk.archive.read(|storage| storage.imports()).is_empty() {
        panel.buttons.push(Button::new('m', "Imports").to(ADDRESS));
    }
}

fn unanswered(desk: &mut Desk) -> Vec<Player> {
    players::all(desk.archive).into_iter().filter(|player| player.is_own.is_none()).collect()
}

/// A player as a part of an address.
fn address_part(player: &Player) -> String {
    utf8_percent_encode(&player.key, NON_ALPHANUMERIC).to_string()
}

pub fn player_at(part: &str, desk: &mut Desk) -> Result<Player> {
    let player = players::all(desk.archive).into_iter().find(|it| address_part(it) == part);
    player.context("that player has no games here")
}

fn standing(player: &Player) -> &'static str {
    match player.is_own {
        Some(true) => "you",
        Some(false) => "somebody else",
        None => "not answered yet",
    }
}

fn player_item(player: &Player) -> Item {
    let name = if player.name.is_empty() { "No name" } else { &player.name };
    let detail = format!("{}, {}", counted(player.games, "game"), standing(player));
    Item::link(name, &detail, &format!("{ADDRESS}/{}", address_part(player)))
}

fn import_item(import: &ImportRow) -> Item {
    // Those of earlier releases have no date.
    let when = if import.at == 0 { String::new() } else { format!(", on {}", date(import.at)) };
    let detail = counted(import.games, "game") + &when;
    Item::link(&import.source, &detail, &format!("progress/delete/import/{}", import.at))
}

impl Room for Imports {
    fn panel(&mut self, desk: &mut Desk) -> Panel {
        let players = players::all(desk.archive);
        let mut panel = Panel::new("Imports", ADDRESS);
        panel.message.extend(self.fault.clone().map(Into::into));
        let is_asked = |player: &&Player| match &self.chosen {
            Some(key) => player.key == *key,
            None => player.is_own.is_none(),
        };
        self.asked = players.iter().find(is_asked).cloned();
        if let Some(player) = &self.asked {
            panel.headline = player.question();
            panel.say(WHY);
            panel.buttons = vec![
                Button::new('y', "Yes, mine").main(player.is_own == Some(true)),
                Button::new('n', "No, somebody else's").main(player.is_own == Some(false)),
            ];
        }
        if let Some(player) = self.asked.as_ref().filter(|_| self.chosen.is_some()) {
            panel.address = format!("{ADDRESS}/{}", address_part(player));
            panel.say(format!("This name: {}.", standing(player)));
            let deletion = format!("progress/delete/player/{}", address_part(player));
            panel.buttons.push(Button::new('x', "Delete these games").to(deletion));
            panel.buttons.push(Button::new('b', "All imports").to(ADDRESS));
            return panel;
        }
        if players.iter().filter(is_asked).count() > 1 {
            panel.buttons.push(Button::new('r', "None of the rest is me"));
        }
        panel.buttons.push(Button::new('v', "Past games").to("progress/games"));
        if !players.is_empty() {
            let text = "Pick a name to change your answer, or to delete its games.";
            panel.blocks.push(Block::new(
                "Players",
                text,
                players.iter().map(player_item).collect(),
            ));
        }
        let imports = desk.archive.read(|storage| storage.imports());
        let text = match imports.is_empty() {
            true => "Nothing has been imported.",
            false => "Pick one to delete the games that it added.",
        };
        panel.blocks.push(Block::new("Files", text, imports.iter().map(import_item).collect()));
        panel
    }

    fn act(&mut self, act: Act, desk: &mut Desk) {
        let asked = Vec::from_iter(self.asked.clone());
        match act {
            Act::Press('y') => self.answer(&asked, true, desk),
            Act::Press('n') => self.answer(&asked, false, desk),
            Act::Press('r') if self.chosen.is_none() => self.answer(&unanswered(desk), false, desk),
            _ => {}
        }
    }
}
