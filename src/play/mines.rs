//! Mines at the table.

use anyhow::{Result, bail};
use parlor_core::{Pos, Rng};
use parlor_mines::{Board, Cell, Layout, Level, Rules, Status, Visible};
use serde::{Deserialize, Serialize};

use super::game::{FOREIGN_MOVE, Game, Standing};
use super::log::Chance;
use super::search::Search;
use super::view::counted;
use super::{Change, Ending, Move, Tile, View};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub rules: Rules,
    pub source: Source,
}

/// Where the mines come from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Random(Level),
    /// Board text.
    Board(String),
}

pub(super) struct Mines {
    options: Options,
    game: parlor_mines::Game,
}

impl Mines {
    pub fn new(options: Options) -> Result<Self> {
        let game = match &options.source {
            Source::Random(level) => parlor_mines::Game::unlaid(*level, options.rules)?,
            Source::Board(text) => {
                parlor_mines::Game::from_board(text.parse::<Board>()?, options.rules)
            }
        };
        Ok(Self { options, game })
    }

    /// Why `played` at `pos` changed nothing.
    fn explain(&self, played: Move, pos: Pos) -> String {
        let board = self.game.board();
        let Some(seen) = board.cell(pos).map(Visible::from) else {
            let (rows, cols) = (board.height() - 1, board.width() - 1);
            return format!(
                "{pos} is off the board: rows are 0 to {rows}, and columns 0 to {cols}."
            );
        };
        match (played, seen) {
            (Move::Chord(_), _) if self.game.rules() == Rules::Strict => {
                "There is no chording under strict rules.".to_owned()
            }
            (Move::Chord(_), Visible::Number(count)) => {
                let around = board.size().neighbours(pos);
                match around.filter(|&near| board.cells()[near].is_flagged()).count() {
                    flags if flags == usize::from(count.get()) => {
                        "There is nothing left to uncover around that number.".to_owned()
                    }
                    flags => {
                        format!("That {} has {} around it.", count.get(), counted(flags, "flag"))
                    }
                }
            }
            (Move::Chord(_), _) => "Only an uncovered number can be chorded.".to_owned(),
            (_, Visible::Flag) => "That cell is flagged. Take the flag off first.".to_owned(),
            _ => "That cell is uncovered already.".to_owned(),
        }
    }
}

impl Game for Mines {
    fn play(&mut self, played: Move) -> Result<Change, String> {
        let (pos, changed) = match played {
            Move::Open(pos) => (pos, self.game.uncover(pos)),
            Move::Flag(pos) => (pos, self.game.flag(pos)),
            Move::Chord(pos) => (pos, self.game.chord(pos)),
            _ => return Err(FOREIGN_MOVE.to_owned()),
        };
        if changed.is_empty() {
            return Err(self.explain(played, pos));
        }
        Ok(Change::of(changed.iter().copied()))
    }

    fn undo(&mut self) -> Change {
        Change::of(self.game.undo().unwrap_or_default())
    }

    fn ending(&self) -> Option<Ending> {
        match self.game.status() {
            Status::Playing => None,
            Status::Won => Some(Ending::Won),
            Status::Lost => Some(Ending::Lost),
        }
    }

    fn view(&self, standing: Standing) -> View {
        let status = self.game.status();
        let title = format!("Mines: {}, {} rules", self.game.level(), self.game.rules());
        let mut view = View::new(title, self.game.board().cells().map(|&cell| tile(cell, status)));
        view.add_field(
            "Mines left",
            if status == Status::Won { 0 } else { self.game.mines_left() },
        );
        if status != Status::Playing {
            view.headline = if status == Status::Won { "You win!" } else { "You lose." }.to_owned();
            view.add_field("Time", format!("{:.3} s", standing.elapsed as f64 / 1000.0));
        }
        view
    }

    fn awaited(&self, next: Option<Move>, mut rng: Rng) -> Option<Search<Chance>> {
        let (level, rules) = (self.game.level(), self.game.rules());
        let start = match next {
            _ if self.game.is_laid() => return None,
            _ if rules == Rules::Strict => Pos::default(),
            Some(Move::Open(pos)) if self.game.board().cell(pos) == Some(Cell::Covered) => pos,
            _ => return None,
        };
        Some(Search::new(move |_| Ok(Chance::Mines(Layout::random(level, rules, start, &mut rng)))))
    }

    fn accept(&mut self, chance: &Chance) -> Result<Change> {
        let Chance::Mines(layout) = chance else { bail!("expected a layout of mines") };
        self.game.lay(layout)?;
        Ok(Change::default())
    }

    fn anew(&self, _: Standing) -> super::Options {
        super::Options::Mines(self.options.clone())
    }

    fn file_text(&self) -> Result<String, String> {
        if !self.game.is_laid() {
            return Err("There is no board to save yet: the first click lays the mines.".to_owned());
        }
        Ok(self.game.board().to_string())
    }
}

/// What is shown of `cell`. Mines stay hidden until the game is over.
fn tile(cell: Cell, status: Status) -> Tile {
    match (cell, status) {
        (Cell::Mine, Status::Lost | Status::Won) => Tile::Mine,
        (Cell::Flag, Status::Lost) => Tile::WrongFlag,
        (Cell::Covered | Cell::Mine, _) => Tile::Covered,
        (Cell::Flag | Cell::FlaggedMine, _) => Tile::Flag,
        (Cell::UncoveredMine, _) => Tile::Exploded,
        (Cell::Adjacent(count), _) => Tile::Number(count.get()),
    }
}
