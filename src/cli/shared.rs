//! Arguments that several commands take.

use std::error::Error;
use std::io::{self, IsTerminal};
use std::str::FromStr;
use std::time::Duration;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command};
use parlor_core::Budget;

use super::exit::bad_argument;
use crate::plain::{self, Console};
use crate::play::{Archive, GameKey, Kind, Options, Seed, Session, Setup, Table};
use crate::tui;

#[derive(Args, Clone, Copy)]
pub struct SeedArg {
    /// Repeat a run: the same number gives the same result
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl SeedArg {
    pub fn resolve(self) -> Seed {
        Seed::new(self.seed)
    }
}

#[derive(Args, Clone, Copy)]
pub struct TimeLimit {
    /// Give up a search after this long
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    pub time_limit: Duration,
}

impl TimeLimit {
    /// The budget of a search that starts now.
    pub fn budget(self) -> Budget {
        Budget::new().with_time(self.time_limit)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|time| !time.is_zero()).ok_or("expected seconds above 0, such as 2.5")
}

#[derive(Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub seed: SeedArg,
    /// Go on with the unfinished game, if there is one, and save even if the input is piped
    #[arg(long)]
    resume: bool,
    /// Play line by line
    #[arg(long)]
    plain: bool,
    /// Use only ASCII characters
    #[arg(long)]
    ascii: bool,
    #[command(flatten)]
    limit: TimeLimit,
}

/// What a front end opens with.
pub enum Start {
    Menu,
    New(Setup),
    Resume(GameKey),
}

/// Whether the command line says nothing about which game to play, beyond its kind.
#[derive(Clone, Copy)]
pub struct Bare(bool);

impl Bare {
    pub fn of(parlor: &Command, matches: &ArgMatches) -> Self {
        const PRESENTATION: [&str; 4] = ["plain", "ascii", "resume", "time_limit"];
        let Some((name, matches)) = matches.subcommand() else { return Self(false) };
        let arguments = parlor.find_subcommand(name).into_iter().flat_map(Command::get_arguments);
        let mut choices = arguments.map(|argument| argument.get_id().as_str());
        let given = |id| matches.value_source(id) == Some(ValueSource::CommandLine);
        Self(!choices.any(|id| !PRESENTATION.contains(&id) && given(id)))
    }
}

impl PlayArgs {
    pub fn console(&self) -> Console {
        Console::new(self.ascii)
    }

    pub fn menu(&self) -> Result<()> {
        self.launch(None, Bare(false))
    }

    pub fn play(&self, options: Options, bare: Bare) -> Result<()> {
        self.launch(Some(options), bare)
    }

    fn launch(&self, options: Option<Options>, bare: Bare) -> Result<()> {
        let (archive, start) = self.opening(options, bare)?;
        if !self.plain && tui::is_possible() {
            return self.full_screen(archive, start);
        }
        let (console, budget) = (&mut self.console(), &|| self.limit.budget());
        match start {
            Start::Menu => plain::menu(console, &archive, self.seed.seed, budget),
            Start::New(setup) => plain::play(console, &archive, setup, budget),
            Start::Resume(key) => plain::resume(console, &archive, key, budget),
        }
    }

    fn full_screen(&self, archive: Archive, start: Start) -> Result<()> {
        let start = match start {
            Start::Menu => tui::Start::Menu,
            Start::New(setup) if lacks_a_name(&setup.options) => tui::Start::Welcome(setup.options),
            Start::New(setup) => tui::Start::Game(Session::start(&archive, setup)?.into()),
            Start::Resume(key) => tui::Start::Game(Session::resume(&archive, key)?.into()),
        };
        let (ascii, seed, time_limit) = (self.ascii, self.seed.seed, self.limit.time_limit);
        tui::run(start, archive, tui::Settings { ascii, seed, time_limit })
    }

    /// Where games are kept, and what to start. No `options` ask for the menu.
    fn opening(&self, options: Option<Options>, Bare(bare): Bare) -> Result<(Archive, Start)> {
        let keeps = self.resume || io::stdin().is_terminal();
        let archive = if keeps { Archive::open() } else { Archive::none() };
        let kind = options.as_ref().map(Options::kind);
        let setup = |options| Setup { options, seed: self.seed.resolve() };
        if let Some(options) = &options {
            Table::new(setup(options.clone())).map_err(bad_argument)?;
        }
        let unfinished = (self.resume || bare).then(|| archive.unfinished(kind)).flatten();
        let start = match (unfinished, options) {
            (Some(saved), _) => Start::Resume(saved.id),
            (None, None) => Start::Menu,
            (None, Some(options)) if bare && kind == Some(Kind::Streamline) => {
                Start::New(setup(archive.next_campaign_level().unwrap_or(options)))
            }
            (None, Some(options)) => Start::New(setup(options)),
        };
        Ok((archive, start))
    }
}

fn lacks_a_name(options: &Options) -> bool {
    let (Options::Tictactoe(round) | Options::Mashup(round)) = options else { return false };
    round.names[0].is_empty() || (round.names[1].is_empty() && round.opponent.is_none())
}

/// Reads one of `words` as a library's type, and lets the help and the completions list them.
pub fn one_of<T>(words: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: Error + Send + Sync + 'static> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(words).try_map(|word| word.parse())
}
