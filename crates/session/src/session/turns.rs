//! A game with its undo and redo.

use parlor_core::Pos;

use crate::{Chance, Change, Effect, Game, Move, Refusal};

#[derive(Clone, Debug)]
pub(super) struct Turns {
    game: Game,
    /// The turns that can be undone, the latest turn last.
    done: Vec<Turn>,
    /// The turns that can be redone, the next turn to redo last.
    undone: Vec<Turn>,
}

/// A player's move and the computer's reply, which are undone together.
#[derive(Clone, Copy, Debug)]
struct Turn {
    played: Move,
    reply: Option<Pos>,
}

impl Turns {
    pub fn new(game: Game) -> Self {
        Self { game, done: Vec::new(), undone: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many of the player's moves were accepted and not undone.
    pub fn done_count(&self) -> usize {
        self.done.len()
    }

    /// The move that a redo would make.
    pub fn next_redo(&self) -> Option<Move> {
        self.undone.last().map(|turn| turn.played)
    }

    /// Makes a new move, after which the undone turns can no longer be redone.
    pub fn play(&mut self, played: Move) -> Result<Change, Refusal> {
        let change = self.begin_turn(played)?;
        self.undone.clear();
        Ok(change)
    }

    pub fn accept(&mut self, chance: &Chance) -> Result<Change, Refusal> {
        let change = self.game.rules_mut().accept(chance).map_err(Refusal::Chance)?;
        // If the computer starts the round, its first move belongs to no turn.
        if let Chance::Reply(cell) = chance
            && let Some(turn) = self.done.last_mut()
        {
            turn.reply = Some(*cell);
        }
        Ok(change)
    }

    pub fn undo(&mut self) -> Result<Change, Refusal> {
        let turn = self.done.pop().ok_or(Refusal::NothingToUndo)?;
        self.undone.push(turn);
        Ok(Change::new(Effect::Undone, self.game.rules_mut().undo()))
    }

    /// Makes the latest undone move again. The computer gives the same reply as before.
    pub fn redo(&mut self) -> Result<Change, Refusal> {
        let turn = self.undone.pop().ok_or(Refusal::NothingToRedo)?;
        let mut change = self.begin_turn(turn.played)?;
        if let Some(cell) = turn.reply {
            change.cells.extend(self.accept(&Chance::Reply(cell))?.cells);
        }
        Ok(change)
    }

    fn begin_turn(&mut self, played: Move) -> Result<Change, Refusal> {
        let change = self.game.play(played)?;
        self.done.push(Turn { played, reply: None });
        Ok(change)
    }
}
