//! What there is to play.

use parlor_mines::{Level, Rules};
use parlor_streamline::Trail;

use super::mines::Source;
use super::{Kind, Options, line, mines, streamline, today};

pub struct Entry {
    pub name: &'static str,
    pub about: &'static str,
    /// `None` for the dealer.
    pub options: Option<Options>,
}

pub fn entries() -> Vec<Entry> {
    let mines_from = |source, rules| Some(Options::Mines(mines::Options { rules, source }));
    let mines = |level, rules| mines_from(Source::Random(level), rules);
    let no_guess = Source::NoGuess { level: Level::INTERMEDIATE, grade: None };
    let daily = Source::Daily { level: Level::BEGINNER, grade: None, day: today() };
    let streamline =
        |trail| Some(Options::Streamline(streamline::Options::random(None, None, trail)));
    let line = |kind| Some(Options::line(kind, line::Options::new(kind, None, None)));
    let computer = |kind| {
        let options = line::Options::new(kind, None, None);
        Some(Options::line(kind, line::Options { opponent: Some(Default::default()), ..options }))
    };
    [
        ("Mines", "beginner", mines(Level::BEGINNER, Rules::Modern)),
        ("Mines", "intermediate", mines(Level::INTERMEDIATE, Rules::Modern)),
        ("Mines", "expert", mines(Level::EXPERT, Rules::Modern)),
        ("Mines", "intermediate, with no guessing", mines_from(no_guess, Rules::Modern)),
        ("Mines", "the daily board", mines_from(daily, Rules::Modern)),
        ("Streamline", "the campaign", streamline::Options::campaign(1).map(Options::Streamline)),
        ("Streamline", "a random level", streamline(Trail::Solid)),
        ("Tic-tac-toe", "three in a row", line(Kind::Tictactoe)),
        ("Tic-tac-toe", "against the computer", computer(Kind::Tictactoe)),
        ("Mashup", "against the computer", computer(Kind::Mashup)),
        ("Mashup", "four in a row, with cards", line(Kind::Mashup)),
        ("Dealer", "shuffle and deal a deck", None),
        ("Mines", "as the exercise set it: strict rules", mines(Level::BEGINNER, Rules::Strict)),
        ("Streamline", "as the exercise set it: an open trail", streamline(Trail::Open)),
    ]
    .map(|(name, about, options)| Entry { name, about, options })
    .into()
}
