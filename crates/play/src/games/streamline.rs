//! Streamline at the table.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use parlor_core::text::printable;
use parlor_core::{Budget, Grid, Pos, Rng, Size};
use parlor_streamline::{
    Cell, Direction, GameState, Generator, Hint, Level, Slide, Trail, campaign, check_random_level,
    hint, random_level,
};
use serde::{Deserialize, Serialize};

use super::{Change, FOREIGN_CHANCE, FOREIGN_MOVE, Features, Game, HintStep, Kind, Seed, Standing};
use crate::log::Chance;
use crate::rooms::streamline::Comparison;
use crate::table::GameResult;
use crate::wording::{counted, day_name};
use crate::{
    Action, Board, Cells, Command, Controls, Ending, Figure, Move, Offer, Series, Tile, Title, View,
};

/// The exercise's name for a saved level.
pub(crate) const FILE_NAME: &str = "saved_streamline_game";

pub(crate) const UNSOLVABLE: &str = "This level cannot be solved, even from its start.";

/// The side, the par and the arrows of the daily level, from Monday to Sunday.
const WEEK: [(usize, usize, usize); 7] =
    [(7, 6, 0), (8, 8, 1), (8, 9, 1), (9, 10, 2), (10, 12, 2), (11, 14, 3), (12, 16, 3)];
const DAILY_SEED: u64 = u64::from_le_bytes(*b"daily sl");

fn weekday(day: u64) -> (usize, usize, usize) {
    // 1970 began on a Thursday.
    WEEK[((day % 7 + 3) % 7) as usize]
}

/// Where the levels come from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Options {
    /// A level of the campaign, counted from 1. Its text is kept, so that a stored game outlasts
    /// any change to the campaign.
    Campaign {
        number: usize,
        level: LevelFile,
        par: usize,
    },
    /// The level being played, and those that follow it.
    Files(Vec<LevelFile>),
    Random {
        size: Size,
        obstacles: usize,
        trail: Trail,
    },
    /// The level of a UTC day, counted from 1970.
    Daily {
        day: u64,
        par: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelFile {
    pub name: String,
    pub text: Arc<str>,
}

impl Options {
    /// The campaign's level `number`, if it has one.
    pub fn campaign(number: usize) -> Option<Self> {
        let level = campaign().get(number.checked_sub(1)?)?;
        let (name, text) = (level.name().to_owned(), level.state().to_level_text().into());
        Some(Self::Campaign { number, level: LevelFile { name, text }, par: level.par() })
    }

    /// Random levels. What is not given is as in the exercise: 5x6, one cell in ten an obstacle.
    pub fn random(size: Option<Size>, obstacles: Option<usize>, trail: Trail) -> Self {
        let size = size.unwrap_or(Size::of::<5, 6>());
        Self::Random { size, obstacles: obstacles.unwrap_or(size.area() / 10), trail }
    }

    /// The daily level. Whatever `day` says, a game that is started gets today's.
    pub fn daily(day: u64) -> Self {
        Self::Daily { day, par: weekday(day).1 }
    }

    pub(crate) fn given(level: &GameState) -> Self {
        Self::Files(vec![LevelFile { name: String::new(), text: level.to_level_text().into() }])
    }

    /// The level to play, unless it has yet to be dealt.
    pub(crate) fn level(&self) -> Option<&LevelFile> {
        match self {
            Self::Campaign { level, .. } => Some(level),
            Self::Files(files) => files.first(),
            Self::Random { .. } | Self::Daily { .. } => None,
        }
    }

    fn par(&self) -> Option<usize> {
        match *self {
            Self::Campaign { par, .. } | Self::Daily { par, .. } => Some(par),
            Self::Files(_) | Self::Random { .. } => None,
        }
    }
}

pub(crate) fn board(state: &GameState) -> Board {
    let tile = |pos| match state.cell(pos) {
        _ if pos == state.player() => Tile::Snake,
        _ if pos == state.goal() => Tile::Goal,
        Some(Cell::Obstacle) => Tile::Obstacle,
        Some(Cell::Trail) => Tile::Trail,
        Some(Cell::Arrow(direction)) => Tile::Arrow(direction),
        _ => Tile::Empty,
    };
    let (focus, text) = (Some(state.player()), Some(state.to_string()));
    Board { focus, text, ..Board::new(Cells::Floor, Grid::from_fn(state.size(), tile)) }
}

/// An empty level, with the snake at the bottom left and the goal at the top right.
pub(crate) fn blank(size: Size, trail: Trail) -> GameState {
    let (rows, cols) = (size.height(), size.width());
    GameState::new(rows, cols, Pos::new(rows - 1, 0), Pos::new(0, cols - 1))
        .expect("they are corners")
        .with_trail(trail)
}

pub(super) struct Streamline {
    options: Options,
    /// An empty board stands in for a random or daily level until it is dealt.
    state: GameState,
    dealt: bool,
    slides: Vec<Slide>,
    ways: Vec<Direction>,
}

impl Streamline {
    pub fn new(options: Options) -> Result<Self> {
        let state = match &options {
            Options::Campaign { level, .. } => Level::parse(&level.text)?.into_state(),
            Options::Files(files) => {
                let file = files.first().context("there are no levels to play")?;
                Level::parse(&file.text)?.into_state()
            }
            Options::Random { size, obstacles, trail } => {
                check_random_level(*size, *obstacles)?;
                blank(*size, *trail)
            }
            Options::Daily { day, .. } => {
                blank(Size::new(weekday(*day).0, weekday(*day).0)?, Trail::Solid)
            }
        };
        let dealt = options.level().is_some();
        Ok(Self { options, state, dealt, slides: Vec::new(), ways: Vec::new() })
    }

    fn rules(&self) -> String {
        let trail = match self.state.trail() {
            Trail::Solid => "Its trail is solid here, and stops it too.",
            Trail::Open => "Its trail is open here, so it can cross it.",
        };
        format!(
            "Slide the snake to the goal in as few moves as you can. It goes on until an obstacle \
             or the edge stops it. {trail} An arrow turns it, and is used up."
        )
    }

    /// The level before any move.
    fn start(&self) -> GameState {
        let mut start = self.state.clone();
        self.slides.iter().rev().for_each(|slide| start.undo(slide));
        start
    }
}

impl Game for Streamline {
    fn play(&mut self, played: Move) -> Result<Change, String> {
        let Move::Slide(direction) = played else { return Err(FOREIGN_MOVE.to_owned()) };
        let blocked = || format!("The way {direction} is blocked.");
        let slide = self.state.slide(direction).ok_or_else(blocked)?;
        self.ways.push(direction);
        Ok(self.slides.push_mut(slide).path().to_vec())
    }

    fn undo(&mut self) {
        if let Some(slide) = self.slides.pop() {
            self.state.undo(&slide);
            self.ways.pop();
        }
    }

    fn why_over(&self) -> &'static str {
        match self.next_level() {
            Some(_) => "The level is passed. You can go on to the next, undo, or restart.",
            None => "The level is passed. You can undo, or restart.",
        }
    }

    fn tap(&self, pos: Pos) -> Option<Move> {
        let snake = self.state.player();
        let offset = |to: usize, from: usize| to as isize - from as isize;
        let (down, right) = (offset(pos.row, snake.row), offset(pos.col, snake.col));
        let vertical = if down < 0 { Direction::Up } else { Direction::Down };
        let horizontal = if right < 0 { Direction::Left } else { Direction::Right };
        let direction = if down.abs() > right.abs() { vertical } else { horizontal };
        (down.abs() != right.abs()).then_some(Move::Slide(direction))
    }

    fn ending(&self) -> Option<Ending> {
        (self.dealt && self.state.level_passed()).then_some(Ending::Won)
    }

    fn view(&self, _: Standing) -> View {
        let name = match &self.options {
            Options::Campaign { number, level, .. } => &format!("level {number}, {}", level.name),
            Options::Files(files) => &files[0].name,
            Options::Random { .. } => "a random level",
            Options::Daily { day, .. } => &format!("daily, {}", day_name(*day)),
        };
        let details = format!("{}, {} trail", printable(name), self.state.trail());
        let title = Title { game: Kind::Streamline.name(), details };
        let mut view = View::new(title, board(&self.state), Controls::Slide);
        (view.series, view.rules, view.file_name) = (Series::Levels, self.rules(), Some(FILE_NAME));
        view.status.push(Figure::new("Moves", self.slides.len()));
        let next = if self.ending().is_some() { "Next level" } else { "Skip" };
        if !matches!(self.options, Options::Daily { .. }) {
            view.offers
                .push(Offer::new('n', next, Command::Next).when(self.next_level().is_some()));
        }
        if !matches!(self.options, Options::Random { .. }) {
            view.offers.push(Offer::new('r', "Restart", Command::New));
        }
        view.offers.push(Offer::new('v', "Review", Action::Review).when(self.ending().is_some()));
        if let Options::Campaign { number, .. } = self.options {
            view.offers.push(Offer::new('g', "Levels", Action::Levels(number)).minor());
            let lesson = campaign().get(number.wrapping_sub(1)).map(|level| level.lesson());
            view.headline =
                lesson.filter(|_| self.slides.is_empty()).unwrap_or_default().to_owned();
        }
        if let Some(par) = self.options.par() {
            view.status.push(Figure::new("Par", par));
            if self.ending().is_some() {
                view.summary.push(match self.slides.len().saturating_sub(par) {
                    0 => "That is par: there is no shorter way.".into(),
                    over => format!("That is {} over par.", counted(over, "move")).into(),
                });
            }
        }
        let is_blocked = |way| self.state.clone().slide(way).is_none();
        if self.ending().is_some() {
            view.headline = "Level Passed!".to_owned();
        } else if self.dealt && Direction::ALL.into_iter().all(is_blocked) {
            view.headline = "The snake is stuck. Undo, rewind, or start again.".to_owned();
        }
        view
    }

    fn awaits_chance(&self, _: Option<Move>) -> bool {
        !self.dealt
    }

    fn draw_chance(&self, _: Option<Move>, mut rng: Rng, budget: &mut Budget) -> Result<Chance> {
        let level = match self.options {
            Options::Random { size, obstacles, trail } => {
                random_level(size, obstacles, trail, &mut rng, budget)?
            }
            Options::Daily { day, .. } => {
                let (_, par, arrows) = weekday(day);
                Generator::new(self.state.size(), par)
                    .with_arrows(arrows)
                    .generate(&mut Rng::stream(DAILY_SEED, day), budget)?
            }
            _ => bail!("the level is given"),
        };
        Ok(Chance::Level(level.to_level_text()))
    }

    fn features(&self) -> Features {
        Features { scored: true, hints: true, rewinds: true, ..Features::default() }
    }

    fn shared_line(&self, result: GameResult) -> Option<String> {
        let Options::Daily { day, par } = self.options else { return None };
        let help = result.reservation();
        let line = format!(
            "Parlor's daily Streamline, {}: {}, par {par}{help}.",
            day_name(day),
            counted(result.moves, "move")
        );
        (result.ending == Ending::Won).then_some(line)
    }

    fn undos_to_goal(&self, budget: &mut Budget) -> Result<Option<usize>> {
        Ok(match hint(&self.state, &self.slides, budget)? {
            Hint::Unsolvable => None,
            Hint::Undo { moves } => Some(moves),
            _ => Some(0),
        })
    }

    fn review_room(&self, _: Seed) -> Option<String> {
        Some(Comparison::address(&self.start(), &self.ways))
    }

    fn accept(&mut self, chance: &Chance) -> Result<Change> {
        let (Chance::Level(text), false) = (chance, self.dealt) else { bail!(FOREIGN_CHANCE) };
        (self.state, self.dealt) = (Level::parse(text)?.into_state(), true);
        Ok(Change::new())
    }

    fn hint(&self, budget: &mut Budget) -> Result<Vec<HintStep>> {
        let moves = |count| counted(count, "move");
        Ok(vec![match hint(&self.state, &self.slides, budget)? {
            Hint::Go { direction, moves_left } => {
                let text = format!("Go {direction}. The goal is {} away.", moves(moves_left));
                let slide = self.state.clone().slide(direction);
                HintStep::new(text, slide.iter().flat_map(|slide| &slide.path()[1..]).copied())
            }
            Hint::Undo { moves: count } => {
                let undo = format!("Undo {} to bring it back.", moves(count));
                HintStep::new(format!("The goal can no longer be reached. {undo}"), [])
            }
            _ => HintStep::new(UNSOLVABLE, []),
        }])
    }

    fn new_game(&self, _: Standing) -> super::Options {
        super::Options::Streamline(self.options.clone())
    }

    fn next_level(&self) -> Option<super::Options> {
        let options = match &self.options {
            Options::Campaign { number, .. } => Options::campaign(number + 1)?,
            Options::Files(files) if files.len() > 1 => Options::Files(files[1..].to_vec()),
            Options::Files(_) | Options::Daily { .. } => return None,
            Options::Random { .. } => self.options.clone(),
        };
        Some(super::Options::Streamline(options))
    }

    fn linked(&self) -> Option<super::Options> {
        let Options::Random { .. } = self.options else { return None };
        self.dealt.then(|| super::Options::Streamline(Options::given(&self.start())))
    }

    fn repeatable_level(&self) -> Option<String> {
        (self.dealt && self.options.par().is_some()).then(|| self.start().to_level_text())
    }

    fn file(&self, _: &str) -> Result<Vec<u8>, String> {
        Ok(self.state.to_level_text().into_bytes())
    }
}
