//! Our own bots as players.

use std::time::{Duration, Instant};

use parlor_core::{Budget, Cancel, Pos, Rng};
use parlor_mines::{Bot, Strategy, StrategyError};
use parlor_tictactoe::{Position, Strength, choose_move};

use crate::player::{Answer, Fault, FaultKind, NoAnswer, Player, Question};

/// Our bots count their work, so they play the same on any machine, and the tournament's time limit
/// does not apply to them. This limit only keeps a huge board from holding a tournament up for ever.
const TIME_PER_ANSWER: Duration = Duration::from_secs(60);

/// Keeps the bots' random choices apart from the openings, which come from the same seed.
const SEED_OFFSET: u64 = 0x6f77_6e5f_626f_7473;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnBot {
    MinesDeep,
    MinesBest,
    MinesFast,
    InARow(Strength),
}

impl OwnBot {
    pub fn name(self) -> String {
        match self {
            Self::MinesDeep => "deep".to_owned(),
            Self::MinesBest => "best".to_owned(),
            Self::MinesFast => "fast".to_owned(),
            Self::InARow(strength) => strength.to_string(),
        }
    }

    pub(crate) fn player(self, seed: u64, cancel: Cancel) -> OwnPlayer {
        let engine = match self {
            Self::MinesDeep => Engine::Mines(Box::new(Bot::deep())),
            Self::MinesBest => Engine::Mines(Box::new(Bot::best())),
            Self::MinesFast => Engine::Mines(Box::new(Bot::fast())),
            Self::InARow(strength) => Engine::InARow(strength),
        };
        OwnPlayer { engine, seed: seed.wrapping_add(SEED_OFFSET), cancel }
    }
}

pub(crate) struct OwnPlayer {
    engine: Engine,
    seed: u64,
    cancel: Cancel,
}

enum Engine {
    Mines(Box<Bot>),
    InARow(Strength),
}

impl Player for OwnPlayer {
    fn answer(&mut self, question: &Question<'_>) -> Result<Answer, NoAnswer> {
        let began = Instant::now();
        match self.choose(question) {
            Ok(cells) => Ok(Answer { cells, time: began.elapsed() }),
            Err(_) if self.cancel.is_cancelled() => Err(NoAnswer::Interrupted),
            Err(error) => Err(Fault::new(FaultKind::Stalled, format!("gave up: {error}")).into()),
        }
    }
}

impl OwnPlayer {
    fn choose(&mut self, question: &Question<'_>) -> Result<Vec<Pos>, StrategyError> {
        let budget = &mut Budget::new().with_time(TIME_PER_ANSWER).with_cancel(self.cancel.clone());
        match (&mut self.engine, *question) {
            (Engine::Mines(bot), Question::Mines { turn, rules }) if turn.opened().is_empty() => {
                Ok(vec![bot.first_click(turn.position().level(), rules)?])
            }
            (Engine::Mines(bot), Question::Mines { turn, .. }) => bot.choose(&turn, budget),
            (Engine::InARow(strength), Question::InARow { game, position }) => {
                // Each move has random numbers of its own, so no game depends on an earlier one.
                let free_cells = position.moves().count() as u64;
                let stream = game.wrapping_mul(Position::MAX_CELLS as u64).wrapping_add(free_cells);
                let rng = &mut Rng::stream(self.seed, stream);
                Ok(choose_move(position, *strength, rng, budget)?.into_iter().collect())
            }
            _ => Err("it plays another game".into()),
        }
    }
}
