//! A game of Mines in play.

use parlor_core::{Budget, Pos, Rng, Size};
use parlor_mines::formats::GameId;
use parlor_mines::{Cell, Click, Game, Layout, NoGuess, Rules, Status, Visible};

use super::questions::QuestionMarks;
use super::{Options, Pace, Source};
use crate::rules::GameRules;
use crate::{
    Chance, Change, DrawError, Effect, Ending, InvalidChance, InvalidOptions, Millis, Move, Refusal,
};

/// The ID of `layout`. The ID names `start` as its first cell, unless that cell cannot be a start.
pub fn game_id(layout: Layout, start: Option<Pos>) -> GameId {
    let with_start = start.and_then(|start| GameId::new(layout.clone(), start).ok());
    with_start.unwrap_or_else(|| layout.into())
}

/// A game of Mines in a session. It holds the library's [`Game`], and adds what the library does
/// not keep, such as the count of clicks, the question marks and the first cell uncovered.
#[derive(Clone, Debug)]
pub struct MinesGame {
    options: Options,
    game: Game,
    /// The first cell that was uncovered. An undo does not change the start.
    start: Option<Pos>,
    given_bbbv: usize,
    clicks: usize,
    latest_click: Option<Click>,
    questions: QuestionMarks,
}

impl MinesGame {
    pub(crate) fn new(options: Options) -> Result<Self, InvalidOptions> {
        let game = options.game()?;
        Ok(Self {
            start: options.source.start(),
            given_bbbv: game.board().bbbv_solved(),
            clicks: 0,
            latest_click: None,
            questions: QuestionMarks::default(),
            options,
            game,
        })
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The library's game. Its board includes the hidden mines.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn size(&self) -> Size {
        self.game.level().size()
    }

    pub fn is_daily(&self) -> bool {
        matches!(self.options.source, Source::Daily { .. })
    }

    /// Whether the game was played in a live room.
    pub fn is_from_room(&self) -> bool {
        matches!(self.options.source, Source::Room(_))
    }

    /// The ID of the board and of its first uncovered cell. The ID gives the mines away, and
    /// means nothing until the mines are laid.
    pub fn id(&self) -> GameId {
        game_id(self.game.board().layout(), self.start)
    }

    /// How many clicks were made on the board, including wasted and undone clicks.
    pub fn clicks(&self) -> usize {
        self.clicks
    }

    /// The latest click that changed the board, even if that click was undone.
    pub fn latest_click(&self) -> Option<Click> {
        self.latest_click
    }

    /// The [3BV](Pace) that was uncovered before the first click.
    pub fn given_bbbv(&self) -> usize {
        self.given_bbbv
    }

    /// The pace after `elapsed` on the clock. Until the game is over, the pace holds nothing that
    /// the player cannot see.
    pub fn pace(&self, elapsed: Millis) -> Pace {
        if self.game.status() == Status::Playing {
            Pace::so_far(&self.game, self.given_bbbv, elapsed, self.clicks)
        } else {
            Pace::at_end(&self.game, self.given_bbbv, elapsed, self.clicks)
        }
    }

    /// The pace of a game that has just ended or been given up. An imported game has the clicks
    /// that its replay counted, since its log holds only those that were moves.
    pub(crate) fn final_pace(&self, elapsed: Millis) -> Pace {
        let clicks = match &self.options.source {
            Source::Imported(imported) => imported.clicks.total(),
            _ => self.clicks,
        };
        Pace::at_end(&self.game, self.given_bbbv, elapsed, clicks)
    }

    pub fn is_flagged(&self, pos: Pos) -> bool {
        self.game.board().cell(pos).is_some_and(Cell::is_flagged)
    }

    /// Whether the player has left a question mark on `pos`. A cell keeps its mark when it is
    /// uncovered, so draw a mark only on a cell that looks covered.
    pub fn has_question_mark(&self, pos: Pos) -> bool {
        self.questions.contains(pos)
    }

    /// Every cell that [has a question mark](Self::has_question_mark).
    pub fn question_marks(&self) -> impl Iterator<Item = Pos> {
        self.questions.cells()
    }

    /// Whether `refused`, a move that was just refused, was a click on the board. A first click
    /// that had no room for an opening never reached the board. Nor did a question mark, which a
    /// review would otherwise replay as a flag.
    pub(crate) fn is_wasted_click(&self, refused: Move) -> bool {
        if matches!(refused, Move::Question(_)) {
            return false;
        }
        let is_on_board = refused.click().is_some_and(|click| self.size().contains(click.pos()));
        is_on_board && self.first_click(Some(refused)).is_none()
    }

    /// The cell that `next` uncovers, if `next` is the click that lays the mines.
    fn first_click(&self, next: Option<Move>) -> Option<Pos> {
        let Some(Move::Open(pos)) = next else { return None };
        let is_covered = self.game.board().cell(pos) == Some(Cell::Covered);
        (is_covered && !self.game.is_laid()).then_some(pos)
    }

    /// The cell that the mines are laid around, or `None` if the mines cannot be laid before
    /// `next`.
    fn safe_start(&self, next: Option<Move>) -> Option<Pos> {
        match self.options.source {
            Source::Daily { level, .. } => Some(level.size().centre()),
            // Strict rules keep no cell safe, so any cell will do.
            _ if self.game.rules() == Rules::Strict => Some(Pos::default()),
            // If the first click has no room for an opening, `play` refuses the click.
            Source::NoGuess { level, .. } => {
                self.first_click(next).filter(|&start| NoGuess::new(level, start).is_ok())
            }
            _ => self.first_click(next),
        }
    }

    /// What `played` did, given that the move has just changed the board at `pos`.
    fn effect_of(&self, played: Move, pos: Pos) -> Effect {
        match played {
            Move::Question(_) => Effect::Marked,
            Move::Flag(_) if self.is_flagged(pos) => Effect::Flagged,
            Move::Flag(_) => Effect::Unflagged,
            _ if self.game.status() == Status::Lost => Effect::Exploded,
            _ => Effect::Opened,
        }
    }

    /// Why `click` changed nothing.
    fn refusal_of(&self, click: Click) -> Refusal {
        let cell = click.pos();
        let Some(seen) = self.game.board().cell(cell).map(Visible::from) else {
            return Refusal::OffBoard { cell, size: self.size() };
        };
        match (click, seen) {
            (Click::Chord(_), _) if self.game.rules() == Rules::Strict => {
                Refusal::ChordUnderStrictRules
            }
            (Click::Chord(_), Visible::Number(count)) => {
                let number = usize::from(count.get());
                let neighbours = self.size().neighbours(cell);
                let flags = neighbours.filter(|&near| self.is_flagged(near)).count();
                if flags == number {
                    Refusal::NothingToChord
                } else {
                    Refusal::ChordFlagsDiffer { number, flags }
                }
            }
            (Click::Chord(_), _) => Refusal::ChordNeedsNumber,
            (_, Visible::Flag) => Refusal::CellFlagged,
            _ => Refusal::CellUncovered,
        }
    }
}

impl GameRules for MinesGame {
    fn play(&mut self, played: Move) -> Result<Change, Refusal> {
        if let Source::NoGuess { level, .. } = self.options.source
            && let Some(start) = self.first_click(Some(played))
        {
            NoGuess::new(level, start).map_err(Refusal::NoRoomForOpening)?;
        }
        match played {
            Move::Unmark(pos) if self.has_question_mark(pos) => {
                self.clicks += 1;
                self.questions.play(played);
                return Ok(Change::new(Effect::Unflagged, vec![pos]));
            }
            Move::Question(pos) if !self.is_flagged(pos) || self.has_question_mark(pos) => {
                return Err(Refusal::QuestionNeedsFlag);
            }
            _ => {}
        }

        let click = played.click().ok_or(Refusal::ForeignMove)?;
        if self.size().contains(click.pos()) {
            self.clicks += 1;
        }
        let cells = self.game.click(click);
        let Some(&first_changed) = cells.first() else { return Err(self.refusal_of(click)) };
        self.latest_click = Some(click);
        self.questions.play(played);
        if matches!(click, Click::Open(_) | Click::Chord(_)) {
            self.start.get_or_insert(first_changed);
        }
        Ok(Change::new(self.effect_of(played, click.pos()), cells))
    }

    fn undo(&mut self) -> Vec<Pos> {
        match self.questions.undo() {
            // The library never saw this move, so it has nothing to take back.
            Some(Move::Unmark(pos)) => vec![pos],
            _ => self.game.undo().unwrap_or_default(),
        }
    }

    fn ending(&self) -> Option<Ending> {
        match self.game.status() {
            Status::Playing => None,
            Status::Won => Some(Ending::Won),
            Status::Lost => Some(Ending::Lost),
        }
    }

    fn awaits_chance(&self, next: Option<Move>) -> bool {
        !self.game.is_laid() && self.safe_start(next).is_some()
    }

    fn draw_chance(
        &self,
        next: Option<Move>,
        mut rng: Rng,
        budget: &mut Budget,
    ) -> Result<Chance, DrawError> {
        let level = self.game.level();
        let start = self.safe_start(next).unwrap_or_default();
        let no_guess = NoGuess::new(level, start).map_err(DrawError::NoRoomForOpening);
        let found = match self.options.source {
            Source::NoGuess { grade, technique, .. } => {
                no_guess?.with_grade(grade).with_technique(technique).generate(&mut rng, budget)
            }
            Source::Daily { grade, day, .. } => no_guess?.with_grade(grade).daily(day, budget),
            _ => {
                let layout = Layout::random(level, self.game.rules(), start, &mut rng);
                return Ok(Chance::Mines(layout));
            }
        };
        let board = found.map_err(DrawError::NoGuessBoardNotFound)?;
        Ok(Chance::Mines(board.into_layout()))
    }

    fn accept(&mut self, chance: &Chance) -> Result<Change, InvalidChance> {
        let Chance::Mines(layout) = chance else { return Err(InvalidChance::NotALayout) };
        self.game.lay(layout).map_err(InvalidChance::Layout)?;
        if !self.is_daily() {
            return Ok(Change::nothing());
        }
        // Everybody starts a daily board from the same opening, which earns the player nothing.
        let centre = layout.size().centre();
        self.start = Some(centre);
        let opened = self.game.uncover(centre);
        self.given_bbbv = self.game.board().bbbv_solved();
        Ok(Change::new(self.effect_of(Move::Open(centre), centre), opened))
    }
}
