//! A level of Streamline in play.

use parlor_core::{Budget, Pos, Rng, Size};
use parlor_streamline::{
    Direction, GameState, Level, Slide, Trail, check_random_level, random_level,
};

use super::Options;
use super::daily::{self, Difficulty};
use crate::rules::GameRules;
use crate::{
    Chance, Change, DrawError, Effect, Ending, InvalidChance, InvalidOptions, Move, Refusal,
};

/// An empty level, with the snake at the bottom left and the goal at the top right.
pub fn blank(size: Size, trail: Trail) -> GameState {
    let snake = Pos::new(size.height() - 1, 0);
    let goal = Pos::new(0, size.width() - 1);
    GameState::new(size.height(), size.width(), snake, goal)
        .expect("both corners are on the board")
        .with_trail(trail)
}

/// Streamline as a session plays it: the level as it stands, and the slides that an undo takes
/// back.
#[derive(Clone, Debug)]
pub struct StreamlineGame {
    options: Options,
    state: GameState,
    is_dealt: bool,
    slides: Vec<Slide>,
    /// The direction in which each of the `slides` set off.
    directions: Vec<Direction>,
}

impl StreamlineGame {
    pub(crate) fn new(options: Options) -> Result<Self, InvalidOptions> {
        let state = match options {
            Options::Campaign { .. } | Options::Files(_) => {
                let file = options.level().ok_or(InvalidOptions::NoLevels)?;
                Level::parse(&file.text).map_err(InvalidOptions::Text)?.into_state()
            }
            Options::Random { size, obstacles, trail } => {
                check_random_level(size, obstacles).map_err(InvalidOptions::RandomLevel)?;
                blank(size, trail)
            }
            Options::Daily { day, .. } => blank(Difficulty::of(day).size(), Trail::Solid),
        };
        let is_dealt = options.level().is_some();
        Ok(Self { options, state, is_dealt, slides: Vec::new(), directions: Vec::new() })
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The level as it stands. A [`blank`] level stands in until the level is dealt.
    pub fn state(&self) -> &GameState {
        &self.state
    }

    /// Whether the level is known. A random or daily level is not known until chance deals it.
    pub fn is_dealt(&self) -> bool {
        self.is_dealt
    }

    /// The slides that led to the [`state`](Self::state), from the first.
    pub fn slides(&self) -> &[Slide] {
        &self.slides
    }

    /// The direction in which each of the [`slides`](Self::slides) set off.
    pub fn directions(&self) -> &[Direction] {
        &self.directions
    }

    /// The level before any move.
    pub fn start(&self) -> GameState {
        let mut start = self.state.clone();
        for slide in self.slides.iter().rev() {
            start.undo(slide);
        }
        start
    }

    /// Whether the snake is short of the goal, and blocked in every direction.
    pub fn is_stuck(&self) -> bool {
        let is_blocked = |direction| self.state.clone().slide(direction).is_none();
        self.is_dealt && !self.state.level_passed() && Direction::ALL.into_iter().all(is_blocked)
    }
}

impl GameRules for StreamlineGame {
    fn play(&mut self, played: Move) -> Result<Change, Refusal> {
        let Move::Slide(direction) = played else { return Err(Refusal::ForeignMove) };
        let slide = self.state.slide(direction).ok_or(Refusal::Blocked(direction))?;
        let path = slide.path().to_vec();
        self.slides.push(slide);
        self.directions.push(direction);
        Ok(Change::new(Effect::Slid, path))
    }

    fn undo(&mut self) -> Vec<Pos> {
        let Some(slide) = self.slides.pop() else { return Vec::new() };
        self.directions.pop();
        self.state.undo(&slide);
        slide.path().iter().rev().copied().collect()
    }

    fn ending(&self) -> Option<Ending> {
        (self.is_dealt && self.state.level_passed()).then_some(Ending::Won)
    }

    fn awaits_chance(&self, _next: Option<Move>) -> bool {
        !self.is_dealt
    }

    fn draw_chance(
        &self,
        _next: Option<Move>,
        mut rng: Rng,
        budget: &mut Budget,
    ) -> Result<Chance, DrawError> {
        let level = match self.options {
            Options::Random { size, obstacles, trail } => {
                random_level(size, obstacles, trail, &mut rng, budget)
                    .map_err(DrawError::RandomLevel)?
            }
            Options::Daily { day, .. } => {
                daily::level(day, budget).map_err(DrawError::DailyLevel)?
            }
            Options::Campaign { .. } | Options::Files(_) => return Err(DrawError::LevelIsGiven),
        };
        Ok(Chance::Level(level.to_level_text()))
    }

    fn accept(&mut self, chance: &Chance) -> Result<Change, InvalidChance> {
        match chance {
            Chance::Level(text) if !self.is_dealt => {
                self.state = Level::parse(text).map_err(InvalidChance::Level)?.into_state();
                self.is_dealt = true;
                Ok(Change::nothing())
            }
            _ => Err(InvalidChance::NotAwaited),
        }
    }
}
