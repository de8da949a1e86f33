//! The question before games are deleted. Opening its address deletes nothing.

use anyhow::{Context, Result};

use super::{imports, past};
use crate::GameKey;
use crate::archive::players;
use crate::rooms::{Act, Button, Desk, Panel, Room, no_such_place};
use crate::storage::{Search, Selection};
use crate::wording::{counted, date, sentence};

pub struct Deletion {
    address: String,
    games: Selection,
    /// Those games, in words.
    named: String,
    /// The list that they were picked from.
    list: &'static str,
    /// What came of it, once the player has agreed.
    outcome: Option<String>,
}

impl Deletion {
    pub fn new(address: &[&str], desk: &mut Desk) -> Result<Self> {
        let (games, named, list) = match *address {
            ["game", key] if let Ok(key) = key.parse() => {
                (Selection::Game(GameKey(key)), name_game(GameKey(key), desk)?, "progress/games")
            }
            ["import", at] if let Ok(at) = at.parse() => {
                (Selection::Import(at), name_import(at, desk)?, imports::ADDRESS)
            }
            ["player", name] => {
                let player = imports::player_at(name, desk)?;
                let named = player.games_by();
                (Selection::Player(player.key), named, imports::ADDRESS)
            }
            _ => return no_such_place(),
        };
        let address = format!("progress/delete/{}", address.join("/"));
        Ok(Self { address, games, named, list, outcome: None })
    }
}

fn name_game(key: GameKey, desk: &mut Desk) -> Result<String> {
    let search = Search { key: Some(key), most: 1, ..Search::default() };
    let game = desk.archive.read(|storage| storage.past(&search)).pop();
    let game = game.context("that game is no longer here")?;
    let details = past::details(&game, &players::all(desk.archive));
    Ok(format!("this game ({}, {details})", past::result(&game)))
}

fn name_import(at: u64, desk: &mut Desk) -> Result<String> {
    let imports = desk.archive.read(|storage| storage.imports());
    let import = imports.into_iter().find(|import| import.at == at);
    let import = import.context("that import is no longer here")?;
    let when = if at == 0 { String::new() } else { format!(" on {}", date(at)) };
    Ok(format!("the {} imported from {}{when}", counted(import.games, "game"), import.source))
}

impl Room for Deletion {
    fn panel(&mut self, _: &mut Desk) -> Panel {
        let mut panel = Panel::new("Delete", &self.address);
        if let Some(outcome) = &self.outcome {
            // The games are gone, so a reload must not ask about them again.
            panel.address = self.list.to_owned();
            panel.headline.clone_from(outcome);
            panel.buttons.push(Button::new('b', "Back to the list").to(self.list).main(true));
            return panel;
        }
        panel.headline = format!("Delete {}?", self.named);
        panel.say("Your statistics are counted again from what is left. This cannot be undone.");
        panel.buttons =
            vec![Button::new('y', "Delete"), Button::new('n', "Keep").to(self.list).main(true)];
        panel
    }

    fn act(&mut self, act: Act, desk: &mut Desk) {
        if act != Act::Press('y') || self.outcome.is_some() {
            return;
        }
        let deleted = desk.archive.storage().and_then(|storage| Ok(storage.delete(&self.games)?));
        self.outcome = Some(match deleted {
            Ok(games) => format!("Deleted {}.", counted(games, "game")),
            Err(error) => sentence(&error.context("nothing was deleted")),
        });
    }
}
