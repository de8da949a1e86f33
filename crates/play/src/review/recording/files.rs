//! A recording from a replay file, and as one.

use anyhow::{Context, Result, ensure};
use parlor_mines::Rules;
use parlor_mines::replay::{Advantage, Replay};

use super::{Clicks, Recording};
use crate::games::mines;
use crate::log::Assist;
use crate::review::{trail, words};
use crate::wording::sentence;

impl Recording {
    /// Each game of a replay file. There is at least one, or an error.
    pub fn all_in<'a>(
        bytes: &'a [u8],
        extension: Option<&str>,
    ) -> impl Iterator<Item = Result<Self>> + use<'a> {
        Replay::read_all(bytes, extension).map(|replay| Ok(Self::of_replay(replay?)))
    }

    /// The first game of a replay file. It says so if there are more.
    pub(crate) fn first_in(bytes: &[u8], extension: Option<&str>) -> Result<Self> {
        let mut games = Self::all_in(bytes, extension);
        let mut first = games.next().context("there is no game in it")??;
        if let more @ 1.. = games.count() {
            first.caveats.push(format!(
                "This is the first of {} games in the file. Import it to review the others.",
                more + 1
            ));
        }
        Ok(first)
    }

    fn of_replay(replay: Replay) -> Self {
        let (clicks, actions) = (replay.clicks(), replay.actions().iter());
        let assist = replay.advantage().map(assist_for);
        let warnings = replay.warnings().iter().map(sentence);
        Self {
            start: mines::Options::given(Rules::Classic, replay.start()),
            moves: actions.map(|action| (action.millis(), action.click().into())).collect(),
            millis: replay.millis(),
            clicks: Clicks { left: clicks.left(), right: clicks.right(), double: clicks.double() },
            name: replay.name().clone(),
            encoding: None,
            player: replay.player().to_owned(),
            played_at: replay.played_at(),
            assist,
            caveats: assist.map(words::assisted).into_iter().chain(warnings).collect(),
            mines_move: replay.mines_move(),
            pointer: trail::thinned(replay.pointer()),
            path: replay.path(),
            replay: Some(replay),
        }
    }

    /// What was odd about the file, though it could be read.
    pub fn warnings(&self) -> &[String] {
        self.replay.as_ref().map_or(&[], Replay::warnings)
    }

    /// A RAWVF file that reads back as this game. It is text, but for the bytes of the name.
    pub fn to_rawvf(&self) -> Result<Vec<u8>> {
        let replay = match &self.replay {
            Some(replay) => replay.clone(),
            None => self.replay_of_moves()?,
        };
        Ok(replay.with_played_at(self.played_at).to_rawvf_bytes())
    }

    fn replay_of_moves(&self) -> Result<Replay> {
        let start = self.start.game()?;
        ensure!(
            start.rules() != Rules::Strict,
            "a game under strict rules cannot be exported: in a RAWVF replay, zeros spread"
        );
        let Clicks { left, right, double } = self.clicks;
        Ok(Replay::record_timed(start.board(), self.actions(), self.millis)
            .with_name(self.name.clone())
            .with_advantage(self.assist.map(advantage_for))
            .with_mines_move(self.mines_move)
            .with_clicks(left, right, double)
            .with_pointer(self.pointer.iter().map(|sample| sample.pointer()))
            .with_path(self.path))
    }
}

fn assist_for(advantage: Advantage) -> Assist {
    match advantage {
        Advantage::KnownBoard => Assist::KnownLayout,
        _ => Assist::Aids,
    }
}

fn advantage_for(assist: Assist) -> Advantage {
    match assist {
        Assist::KnownLayout | Assist::ChosenSeed | Assist::SecondAttempt => Advantage::KnownBoard,
        _ => Advantage::Help,
    }
}
