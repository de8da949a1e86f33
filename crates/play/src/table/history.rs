//! A game with its undo and redo.

use crate::Move;
use crate::games::{Change, Game};
use crate::log::Chance;
use crate::wording::sentence;

pub struct History {
    pub game: Box<dyn Game>,
    pub done: Vec<Turn>,
    pub undone: Vec<Turn>,
}

/// A player's move and the computer's answer, which are undone together.
pub struct Turn {
    pub played: Move,
    reply: Option<Chance>,
}

impl History {
    pub fn new(game: Box<dyn Game>) -> Self {
        Self { game, done: Vec::new(), undone: Vec::new() }
    }

    pub fn play(&mut self, played: Move) -> Result<Change, String> {
        self.advance(played).inspect(|_| self.undone.clear())
    }

    pub fn accept(&mut self, chance: &Chance) -> Result<Change, String> {
        if let (Chance::Reply(_), Some(turn)) = (chance, self.done.last_mut()) {
            turn.reply = Some(chance.clone());
        }
        self.game.accept(chance).map_err(|error| sentence(&error))
    }

    pub fn undo(&mut self) -> Result<Change, String> {
        self.undone.push(self.done.pop().ok_or("There is nothing to undo.")?);
        self.game.undo();
        Ok(Change::new())
    }

    pub fn redo(&mut self) -> Result<Change, String> {
        let Turn { played, reply } = self.undone.pop().ok_or("There is nothing to redo.")?;
        let mut change = self.advance(played)?;
        if let Some(reply) = reply {
            change.extend(self.accept(&reply)?);
        }
        Ok(change)
    }

    fn advance(&mut self, played: Move) -> Result<Change, String> {
        if self.game.ending().is_some() {
            return Err(self.game.why_over().to_owned());
        }
        let change = self.game.play(played)?;
        self.done.push(Turn { played, reply: None });
        Ok(change)
    }
}
