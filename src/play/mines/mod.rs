//! Mines at the table.

mod options;
mod shown;
mod tips;

use anyhow::{Context, Result, bail};
use parlor_core::{Pos, Rng};
use parlor_mines::formats::{Format, GameId};
use parlor_mines::{Board, Cell, Layout, NoGuess, Rules, Status, Visible};

use super::game::{FOREIGN_MOVE, Game, Standing};
use super::log::Chance;
use super::search::Search;
use super::view::{Mark, Offer, Tip};
use super::wording::{counted, sentence};
use super::{Change, Command, Ending, Millis, Move, View};
pub use options::{Options, Source};
pub use shown::{figures, game_id, tile};

/// What comes before the reason when a search for a no-guess board gives up.
pub const NOT_FOUND: &str = "no board was found that needs no guess";

pub(super) struct Mines {
    options: Options,
    game: parlor_mines::Game,
    /// The first cell that was uncovered, which no undo changes.
    start: Option<Pos>,
    /// Every click on the board, wasted or not.
    clicks: usize,
    /// The number that the latest move chorded.
    chorded: Option<Pos>,
    /// Where the latest move was made, which hints stay close to.
    latest: Option<Pos>,
}

impl Mines {
    pub fn new(options: Options) -> Result<Self> {
        let unlaid = |level| parlor_mines::Game::unlaid(level, options.rules);
        let mut start = None;
        let game = match &options.source {
            Source::Random(level) => unlaid(*level)?,
            Source::NoGuess { level, .. } => {
                // A zero takes least room in a corner.
                NoGuess::new(*level, Pos::default())?;
                unlaid(*level)?
            }
            Source::Daily { level, .. } => {
                NoGuess::new(*level, level.size().centre())?;
                unlaid(*level)?
            }
            Source::Id(text) => {
                let id: GameId = text.parse()?;
                start = id.start();
                id.game(options.rules)
            }
            Source::Board(text) => {
                parlor_mines::Game::from_board(text.parse::<Board>()?, options.rules)
            }
        };
        Ok(Self { options, game, start, clicks: 0, chorded: None, latest: None })
    }

    fn title(&self) -> String {
        let (kind, grade) = match self.options.source {
            Source::NoGuess { grade, .. } => (", no-guess", grade),
            Source::Daily { grade, .. } => (", daily", grade),
            _ => ("", None),
        };
        let grade = grade.map(|grade| format!(" ({grade})")).unwrap_or_default();
        format!("Mines: {}{kind}{grade}, {} rules", self.game.level(), self.game.rules())
    }

    /// Adds the result and the figures of a game that is over.
    fn sum_up(&self, view: &mut View, elapsed: Millis) {
        let won = self.game.status() == Status::Won;
        view.headline = if won { "You win!" } else { "You lose." }.to_owned();
        let layout = self.game.board().layout();
        view.status.extend(figures(&self.game, elapsed, self.clicks));
        if let Some(pos) = self.chorded.filter(|_| !won) {
            view.marks.push((pos, Mark::FatalChord));
            view.summary.push(format!(
                "The chord on {pos} hit a mine, because a flag beside it was wrong."
            ));
        }
        view.summary.push(format!("Game ID: {}", game_id(layout, self.start)));
    }

    /// The cell that `next` uncovers, if that is the click that lays the mines.
    fn first_click(&self, next: Option<Move>) -> Option<Pos> {
        let Some(Move::Open(pos)) = next else { return None };
        (!self.game.is_laid() && self.game.board().cell(pos) == Some(Cell::Covered)).then_some(pos)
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
        if let Source::NoGuess { level, .. } = self.options.source
            && let Some(start) = self.first_click(Some(played))
        {
            NoGuess::new(level, start).map_err(|error| sentence(&error) + " Try a corner.")?;
        }
        let click = played.click().ok_or(FOREIGN_MOVE)?;
        let (pos, changed) = (click.pos(), self.game.click(click));
        self.clicks += usize::from(self.game.level().size().contains(pos));
        if changed.is_empty() {
            return Err(self.explain(played, pos));
        }
        self.latest = Some(pos);
        self.chorded = (played == Move::Chord(pos)).then_some(pos);
        if !matches!(played, Move::Flag(_)) {
            self.start.get_or_insert(changed[0]);
        }
        Ok(Change::of(changed))
    }

    fn undo(&mut self) -> Change {
        Change::of(self.game.undo().unwrap_or_default())
    }

    fn tap(&self, pos: Pos) -> Option<Move> {
        let is_number = matches!(self.game.board().cell(pos), Some(Cell::Adjacent(_)));
        Some(if is_number { Move::Chord(pos) } else { Move::Open(pos) })
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn rules(&self) -> String {
        let own = match self.game.rules() {
            Rules::Strict => {
                "Under strict rules the first click can be a mine, zeros do not spread, and you \
                 must flag every mine to win."
            }
            _ => {
                "The first click is safe. Once a number has all its flags, click it to uncover \
                 the rest of its neighbours: that is a chord."
            }
        };
        format!(
            "Uncover every cell that is not a mine. A number says how many of the eight cells \
             around it are mines, and a flag marks one that you have found. {own}"
        )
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
        let tiles = self.game.board().cells().map(|&cell| tile(cell, status));
        let mut view = View::new(self.title(), tiles);
        view.add_field(
            "Mines left",
            if status == Status::Won { 0 } else { self.game.mines_left() },
        );
        if status != Status::Playing {
            self.sum_up(&mut view, standing.elapsed);
        }
        view.offers.push(Offer::new(
            'n',
            if self.options.source.is_given() { "Restart" } else { "New game" },
            Command::New,
        ));
        view
    }

    fn awaited(&self, next: Option<Move>, mut rng: Rng) -> Option<Search<Chance>> {
        let (level, rules) = (self.game.level(), self.game.rules());
        let start = match self.options.source {
            _ if self.game.is_laid() => return None,
            Source::Daily { .. } => level.size().centre(),
            _ if rules == Rules::Strict => Pos::default(),
            _ => self.first_click(next)?,
        };
        let (grade, day) = match self.options.source {
            Source::NoGuess { grade, .. } => (grade, None),
            Source::Daily { grade, day, .. } => (grade, Some(day)),
            _ => {
                return Some(Search::new(move |_| {
                    Ok(Chance::Mines(Layout::random(level, rules, start, &mut rng)))
                }));
            }
        };
        // With no room for a zero at `start`, `play` refuses the click.
        let request = NoGuess::new(level, start).ok()?.with_grade(grade);
        Some(Search::new(move |budget| {
            let found = match day {
                Some(day) => request.daily(day, budget),
                None => request.generate(&mut rng, budget),
            };
            Ok(Chance::Mines(found.context(NOT_FOUND)?.into_layout()))
        }))
    }

    fn accept(&mut self, chance: &Chance) -> Result<Change> {
        let Chance::Mines(layout) = chance else { bail!("expected a layout of mines") };
        self.game.lay(layout)?;
        if let Source::Daily { level, .. } = self.options.source {
            let start = *self.start.insert(level.size().centre());
            return Ok(Change::of(self.game.uncover(start)));
        }
        Ok(Change::default())
    }

    fn hint(&self) -> Option<Search<Vec<Tip>>> {
        if !self.game.is_laid() {
            let no_guess = matches!(self.options.source, Source::NoGuess { .. });
            let tip = tips::opening(self.game.rules(), no_guess);
            return Some(Search::new(|_| Ok(vec![tip])));
        }
        let (position, near) = (self.game.position(), self.latest);
        Some(Search::new(move |budget| tips::hint(&position, near, budget)))
    }

    fn odds(&self) -> Option<Search<Vec<(Pos, f64)>>> {
        let (position, is_laid) = (self.game.position(), self.game.is_laid());
        Some(Search::new(move |budget| match is_laid {
            true => tips::odds(&position, budget),
            // The click that lays the mines is safe.
            false => Ok(position.size().places().map(|pos| (pos, 0.0)).collect()),
        }))
    }

    fn anew(&self, _: Standing) -> super::Options {
        let source = match self.options.source.clone() {
            Source::Daily { level, grade, .. } => Source::NoGuess { level, grade },
            same => same,
        };
        super::Options::Mines(Options { source, ..self.options })
    }

    fn file(&self, extension: &str) -> Result<Vec<u8>, String> {
        if !self.game.is_laid() {
            return Err("There is no board to save yet: the first click lays the mines.".to_owned());
        }
        Ok(Format::from_extension(extension).unwrap_or_default().write(self.game.board()))
    }
}
