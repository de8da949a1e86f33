//! Mines at the table.

mod figures;
mod hints;
mod imported;
pub(crate) mod lesson;
mod options;
mod questions;
mod shown;

use anyhow::{Context, Result, bail};
pub(crate) use figures::at_end as figures;
pub(crate) use hints::odds;
pub use imported::Imported;
pub(crate) use options::LEVELS;
pub use options::{Options, Source};
use parlor_core::{Budget, Pos, Rng, phrase};
use parlor_mines::formats::Format;
use parlor_mines::{Cell, Click, Layout, NoGuess, Rules, Status, Visible};
use questions::QuestionMarks;
pub(crate) use shown::board;
pub use shown::game_id;

use super::{Change, FOREIGN_MOVE, Features, Game, HintStep, Kind, Standing};
use crate::log::Chance;
use crate::settings::{Chording, Settings};
use crate::table::GameResult;
use crate::wording::{counted, day_name, sentence};
use crate::{Action, Command, Controls, Ending, Figure, Mark, Millis, Move, Offer, Title, View};

/// What comes before the reason when a search for a no-guess board gives up.
pub const NOT_FOUND: &str = "no board was found that needs no guess";

pub(crate) struct Mines {
    options: Options,
    pub game: parlor_mines::Game,
    /// The first cell that was uncovered, which no undo changes.
    start: Option<Pos>,
    /// The 3BV that was uncovered before the first click.
    given: usize,
    /// Every click on the board, wasted or not.
    clicks: usize,
    /// The latest move, which hints stay close to.
    latest: Option<Click>,
    questions: QuestionMarks,
}

impl Mines {
    pub fn new(options: Options) -> Result<Self> {
        let (game, start) = (options.game()?, options.source.start());
        let given = game.board().bbbv_solved();
        Ok(Self {
            options,
            game,
            start,
            given,
            clicks: 0,
            latest: None,
            questions: QuestionMarks::default(),
        })
    }

    fn title(&self) -> Title {
        let (kind, grade) = match self.options.source {
            Source::NoGuess { technique: Some(it), .. } => (", no-guess", Some(lesson::title(it))),
            Source::NoGuess { grade, .. } => (", no-guess", grade.map(|it| it.to_string())),
            Source::Daily { grade, .. } => (", daily", grade.map(|it| it.to_string())),
            _ => ("", None),
        };
        let grade = grade.map(|grade| format!(" ({grade})")).unwrap_or_default();
        let details = format!("{}{kind}{grade}, {} rules", self.game.level(), self.game.rules());
        Title { game: Kind::Mines.name(), details }
    }

    fn is_daily(&self) -> bool {
        matches!(self.options.source, Source::Daily { .. })
    }

    fn is_flagged(&self, pos: Pos) -> bool {
        self.game.board().cell(pos).is_some_and(Cell::is_flagged)
    }

    fn id(&self) -> String {
        game_id(self.game.board().layout(), self.start).to_string()
    }

    /// Adds the result and the figures of a game that is over.
    fn sum_up(&self, view: &mut View, elapsed: Millis) {
        let won = self.game.status() == Status::Won;
        view.headline = if won { "You win!" } else { "You lose." }.to_owned();
        view.status.extend(figures(&self.game, self.given, elapsed, self.clicks));
        if let Some(Click::Chord(pos)) = self.latest.filter(|_| !won) {
            view.board.marks.push((pos, Mark::FatalChord));
            let why =
                phrase!["The chord on ", pos, " hit a mine, because a flag beside it was wrong."];
            view.summary.push(why);
        }
        view.game_id = Some(self.id());
    }

    /// The cell that `next` uncovers, if that is the click that lays the mines.
    fn first_click(&self, next: Option<Move>) -> Option<Pos> {
        let Some(Move::Open(pos)) = next else { return None };
        (!self.game.is_laid() && self.game.board().cell(pos) == Some(Cell::Covered)).then_some(pos)
    }

    /// The cell that the mines are laid around, if they can be laid before `next`.
    fn safe_start(&self, next: Option<Move>) -> Option<Pos> {
        match self.options.source {
            Source::Daily { level, .. } => Some(level.size().centre()),
            _ if self.game.rules() == Rules::Strict => Some(Pos::default()),
            // With no room for a zero there, `play` refuses the click.
            Source::NoGuess { level, .. } => {
                self.first_click(next).filter(|&start| NoGuess::new(level, start).is_ok())
            }
            _ => self.first_click(next),
        }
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
        let is_flagged = |&near: &Pos| board.cells()[near].is_flagged();
        let flags = board.size().neighbours(pos).filter(is_flagged).count();
        match (played, seen) {
            (Move::Chord(_), _) if self.game.rules() == Rules::Strict => {
                "There is no chording under strict rules.".to_owned()
            }
            (Move::Chord(_), Visible::Number(count)) if flags == usize::from(count.get()) => {
                "There is nothing left to uncover around that number.".to_owned()
            }
            (Move::Chord(_), Visible::Number(count)) => {
                format!("That {} has {} around it.", count.get(), counted(flags, "flag"))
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
        match played {
            Move::Unmark(pos) if self.questions.contains(pos) => {
                self.clicks += 1;
                self.questions.play(played);
                return Ok(vec![pos]);
            }
            Move::Question(pos) if !self.is_flagged(pos) || self.questions.contains(pos) => {
                return Err("Only a flag can become a question mark.".to_owned());
            }
            _ => {}
        }
        let click = played.click().ok_or(FOREIGN_MOVE)?;
        let (pos, changed) = (click.pos(), self.game.click(click));
        self.clicks += usize::from(self.game.level().size().contains(pos));
        if changed.is_empty() {
            return Err(self.explain(played, pos));
        }
        self.latest = Some(click);
        self.questions.play(played);
        if self.begins_with(played) {
            self.start.get_or_insert(changed[0]);
        }
        Ok(changed)
    }

    fn undo(&mut self) {
        if !matches!(self.questions.undo(), Some(Move::Unmark(_))) {
            self.game.undo();
        }
    }

    fn has_cell(&self, pos: Pos) -> bool {
        self.game.level().size().contains(pos)
    }

    fn tap(&self, pos: Pos) -> Option<Move> {
        let is_number = matches!(self.game.board().cell(pos), Some(Cell::Adjacent(_)));
        Some(if is_number { Move::Chord(pos) } else { Move::Open(pos) })
    }

    fn move_of(&self, command: Command, settings: Settings) -> Option<Move> {
        let played = match command {
            Command::Click(pos) if settings.chording != Chording::Left => Move::Open(pos),
            Command::Tap(pos) | Command::Click(pos) => self.tap(pos)?,
            Command::Play(played) => played,
            _ => return None,
        };
        match played {
            Move::Chord(_) if settings.chording == Chording::Off => None,
            Move::Flag(pos) if self.questions.contains(pos) => Some(Move::Unmark(pos)),
            Move::Flag(pos) if settings.question_marks && self.is_flagged(pos) => {
                Some(Move::Question(pos))
            }
            _ => Some(played),
        }
    }

    fn live_figures(&self, standing: Standing) -> Vec<Figure> {
        figures::so_far(&self.game, self.given, standing.elapsed, self.clicks)
    }

    fn shared_line(&self, result: GameResult) -> Option<String> {
        let Source::Daily { level, grade, day } = self.options.source else { return None };
        let date = day_name(day);
        let grade = grade.map(|grade| format!(" ({grade})")).unwrap_or_default();
        Some(format!("Parlor's daily Mines, {date}, {level}{grade}: {result}."))
    }

    fn features(&self) -> Features {
        let opens_by_itself = self.is_daily();
        Features {
            scored: true,
            hints: true,
            odds: true,
            timed: true,
            opens_by_itself,
            ..Features::default()
        }
    }

    fn begins_with(&self, played: Move) -> bool {
        matches!(played, Move::Open(_) | Move::Chord(_))
    }

    fn counts_refused(&self, played: Move) -> bool {
        // A first click that is refused for want of room never reaches the board.
        let on_board = |click: Click| self.has_cell(click.pos());
        played.click().is_some_and(on_board) && self.first_click(Some(played)).is_none()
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
        let mut view = View::new(self.title(), board(&self.game), Controls::OpenAndFlag);
        self.questions.add_to(&mut view.board);
        view.rules = shown::rules(self.game.rules());
        let left = if status == Status::Won { 0 } else { self.game.mines_left() };
        view.status.push(Figure::new("Mines left", left));
        if status != Status::Playing {
            self.sum_up(&mut view, standing.elapsed);
        }
        let restarts = self.options.source.following().is_given();
        view.offers = vec![
            Offer::new('v', "Review", Action::Review).when(status != Status::Playing),
            Offer::new('n', if restarts { "Restart" } else { "New game" }, Command::New),
            Offer::new('r', "Again", Command::Again).when(self.game.is_laid() && !restarts).minor(),
        ];
        let levels =
            [('1', "Beginner"), ('2', "Intermediate"), ('3', "Expert")].into_iter().zip(0..);
        let levels =
            levels.map(|((key, name), index)| Offer::new(key, name, Command::Level(index)).minor());
        view.offers.splice(..0, levels);
        view
    }

    fn awaits_chance(&self, next: Option<Move>) -> bool {
        !self.game.is_laid() && self.safe_start(next).is_some()
    }

    fn draw_chance(&self, next: Option<Move>, mut rng: Rng, budget: &mut Budget) -> Result<Chance> {
        let (level, rules) = (self.game.level(), self.game.rules());
        let start = self.safe_start(next).unwrap_or_default();
        let search = |grade| NoGuess::new(level, start).map(|search| search.with_grade(grade));
        let found = match self.options.source {
            Source::NoGuess { grade, technique, .. } => {
                search(grade)?.with_technique(technique).generate(&mut rng, budget)
            }
            Source::Daily { grade, day, .. } => search(grade)?.daily(day, budget),
            _ => return Ok(Chance::Mines(Layout::random(level, rules, start, &mut rng))),
        };
        Ok(Chance::Mines(found.context(NOT_FOUND)?.into_layout()))
    }

    fn accept(&mut self, chance: &Chance) -> Result<Change> {
        let Chance::Mines(layout) = chance else { bail!("expected a layout of mines") };
        self.game.lay(layout)?;
        if !self.is_daily() {
            return Ok(Change::new());
        }
        let opened = self.game.uncover(*self.start.insert(layout.size().centre()));
        self.given = self.game.board().bbbv_solved();
        Ok(opened)
    }

    fn hint(&self, budget: &mut Budget) -> Result<Vec<HintStep>> {
        if !self.game.is_laid() {
            let no_guess = matches!(self.options.source, Source::NoGuess { .. });
            return Ok(vec![hints::opening(self.game.rules(), no_guess)]);
        }
        hints::hint(&self.game.position(), self.latest.map(Click::pos), budget)
    }

    fn ask(&self, cell: Pos, budget: &mut Budget) -> Result<Vec<HintStep>> {
        if !self.game.is_laid() {
            return self.hint(budget);
        }
        hints::answer(&self.game.position(), cell, budget)
    }

    fn odds(&self, budget: &mut Budget) -> Result<Vec<(Pos, Mark)>> {
        if !self.game.is_laid() {
            // The click that lays the mines is safe.
            return Ok(self.game.level().size().places().map(|pos| (pos, Mark::Risk(0))).collect());
        }
        if self.game.status() != Status::Lost {
            return hints::odds(&self.game.position(), budget);
        }
        let mut before = self.game.clone();
        before.undo();
        let position = before.position();
        // Cells far from any number are all alike, and would only clutter the board.
        let tells = |pos: Pos| {
            let mut around = position.size().neighbours(pos);
            self.game.board().cells()[pos] == Cell::UncoveredMine
                || around.any(|near| !position.cells()[near].is_covered())
        };
        Ok(hints::odds(&position, budget)?.into_iter().filter(|&(pos, _)| tells(pos)).collect())
    }

    fn new_game(&self, _: Standing) -> super::Options {
        super::Options::Mines(Options { source: self.options.source.following(), ..self.options })
    }

    fn at_level(&self, index: usize) -> Option<super::Options> {
        let level = *LEVELS.get(index)?;
        let source = match self.options.source.following() {
            Source::NoGuess { grade, technique, .. } => Source::NoGuess { level, grade, technique },
            _ => Source::Random(level),
        };
        Some(super::Options::mines(self.options.rules, source))
    }

    fn linked(&self) -> Option<super::Options> {
        self.same_board().filter(|_| !self.is_daily())
    }

    fn same_board(&self) -> Option<super::Options> {
        let source = match &self.options.source {
            source if source.is_given() => source.clone(),
            source @ Source::Imported(_) => source.following(),
            source => Source::Again { id: self.id(), of: source.clone().into() },
        };
        self.game.is_laid().then_some(super::Options::Mines(Options { source, ..self.options }))
    }

    fn layout(&self) -> Option<String> {
        self.game.is_laid().then(|| game_id(self.game.board().layout(), None).to_string())
    }

    fn file(&self, extension: &str) -> Result<Vec<u8>, String> {
        if !self.game.is_laid() {
            return Err("There is no board to save yet: the first click lays the mines.".to_owned());
        }
        Ok(Format::from_extension(extension).unwrap_or_default().write(self.game.board()))
    }
}
