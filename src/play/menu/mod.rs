//! What there is to play, and the options of each game.

mod form;
mod games;
#[cfg(test)]
pub mod tests;

use parlor_mines::{Level, Rules};
use parlor_streamline::Trail;
use parlor_tictactoe::Side;
use serde::Serialize;

use super::mines::Source;
use super::{Archive, Kind, LevelProgress, Options, Saved, deal, line, mines, streamline};
pub use form::{Field, Form, Input};

#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    pub name: &'static str,
    pub about: String,
    /// Entries of one group belong together in a list.
    pub group: Group,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Group {
    Unfinished,
    Games,
    Exercises,
    Records,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Resume(Saved),
    Play(Form),
    Statistics,
}

const GAMES: [(Kind, &str, &str); 5] = [
    (
        Kind::Mines,
        "Mines",
        "Uncover every cell that is not a mine. Numbers count the mines beside them.",
    ),
    (
        Kind::Streamline,
        "Streamline",
        "Slide the snake to its goal. It stops only when something is in its way.",
    ),
    (
        Kind::Tictactoe,
        "Tic-tac-toe",
        "Get a line of your marks before a friend or the computer does.",
    ),
    (Kind::Mashup, "Mashup", "Tic-tac-toe with cards: spades against hearts."),
    (Kind::Deal, "Dealer", "Shuffle a deck of cards and deal it."),
];

/// The menu, with each game set as it was last played.
pub fn entries(archive: &Archive) -> Vec<Entry> {
    let entry =
        |group, name, about: &str, action| Entry { name, about: about.into(), group, action };
    let exercise = |name, about, options| {
        entry(Group::Exercises, name, about, Action::Play(Form::new(&options)))
    };
    let strict = mines::Options { rules: Rules::Strict, source: Source::Random(Level::BEGINNER) };
    let open = streamline::Options::random(None, None, Trail::Open);
    let progress = archive.stats().campaign;

    let mut entries = Vec::from_iter(archive.unfinished(None).map(|saved| {
        entry(Group::Unfinished, "Continue", &saved.title.clone(), Action::Resume(saved))
    }));
    entries.extend(GAMES.map(|(kind, name, about)| {
        let options = afresh(archive.last_options(kind).unwrap_or_else(|| usual(kind)));
        let mut form = Form::new(&options);
        form.skip_passed_levels(&progress);
        entry(Group::Games, name, about, Action::Play(form))
    }));
    entries.extend([
        exercise("Strict Mines", "Mines as the exercise set it.", Options::Mines(strict)),
        exercise(
            "Open Streamline",
            "Streamline as the exercise set it.",
            Options::Streamline(open),
        ),
        entry(
            Group::Records,
            "Statistics",
            "Your wins, streaks and best times.",
            Action::Statistics,
        ),
    ]);
    entries
}

/// The form of `options`, in which names that were not given are those of last time.
pub fn with_last_names(archive: &Archive, mut options: Options) -> Form {
    if let Some(Options::Tictactoe(last) | Options::Mashup(last)) =
        archive.last_options(options.kind())
        && let Options::Tictactoe(round) | Options::Mashup(round) = &mut options
        && round.names.iter().all(String::is_empty)
    {
        round.names = last.names;
    }
    Form::new(&options)
}

/// What a newcomer is offered.
fn usual(kind: Kind) -> Options {
    match kind {
        Kind::Mines => Options::Mines(mines::Options {
            rules: Rules::Modern,
            source: Source::Random(Level::BEGINNER),
        }),
        Kind::Streamline => Options::Streamline(
            streamline::Options::campaign(1).expect("the campaign has a first level"),
        ),
        Kind::Tictactoe | Kind::Mashup => {
            let opponent = Some(Default::default());
            Options::line(kind, line::Options { opponent, ..line::Options::new(kind, None, None) })
        }
        Kind::Deal => Options::Deal(deal::Options::default()),
    }
}

/// Rounds take turns to start, so the latest one says nothing of what the player prefers.
fn afresh(mut options: Options) -> Options {
    if let Options::Tictactoe(round) | Options::Mashup(round) = &mut options {
        round.starter = Side::First;
    }
    options
}

/// The first level from `number` on that is yet to be passed, or else `number`.
fn next_level(progress: &[LevelProgress], number: usize) -> usize {
    let is_open = |number: &usize| matches!(progress.get(number - 1), Some(LevelProgress::Open));
    (number..=progress.len()).find(is_open).unwrap_or(number)
}
