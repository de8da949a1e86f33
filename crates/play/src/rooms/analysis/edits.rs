//! The changes that a player can make to a position.

use anyhow::{Context, Result, bail};
use parlor_core::{Grid, Pos, Size};
use parlor_mines::Visible;
use parlor_mines::formats::load_position;

use crate::rooms::Sketch;
use crate::{Options, link};

impl Sketch {
    pub(super) fn painted(&self, at: Pos, cell: Visible) -> Self {
        let mut cells = self.0.cells().clone();
        cells.get_mut(at).into_iter().for_each(|old| *old = cell);
        Self::of(cells, self.0.mines())
    }

    pub(super) fn with_mines(&self, mines: usize) -> Self {
        Self::of(self.0.cells().clone(), mines)
    }

    /// Each cell keeps its place from the top left, and new ones are covered.
    pub(super) fn resized(&self, size: Size) -> Self {
        let cells = Grid::from_fn(size, |at| self.0.cell(at).unwrap_or(Visible::Covered));
        Self::of(cells, self.0.mines())
    }

    /// With the size, the mines or both that `text` gives: `16x16`, `40` or `16x16/40`.
    pub(super) fn reshaped(&self, text: &str) -> Result<Self> {
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
        let numbers = numbers.map(str::parse).collect::<Result<Vec<usize>, _>>();
        let (size, mines) = match numbers.unwrap_or_default()[..] {
            [mines] => (self.0.size(), mines),
            [width, height] => return Ok(self.resized(Size::new(width, height)?)),
            [width, height, mines] => (Size::new(width, height)?, mines),
            _ => bail!("give a size such as 16x16, a number of mines, or both: 16x16/40"),
        };
        Ok(Self(parlor_mines::Position::new(self.resized(size).0.cells().clone(), mines)?))
    }

    /// The position in `text`. If that does not say how many mines there are, there are as many as here.
    pub(super) fn pasted(&self, text: &str) -> Result<Self> {
        if let Some((_, own)) = text.split_once("analyse/") {
            return own.trim().parse();
        }
        let game = text.split_once('#').and_then(|(_, part)| link::read(part.trim()).ok());
        if let Some((Options::Mines(options), _)) = game {
            return Ok(Self(options.game()?.position()));
        }
        let read = |mines| load_position(text.as_bytes(), None, mines);
        let guessed = || read(Some(0)).map(|position| Self(position).with_mines(self.0.mines()));
        read(None).map(Self).or_else(|_| guessed()).context("that cannot be pasted")
    }
}
