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
use parlor_play::{App, Kind, Options};

use super::exit::bad_argument;
use crate::clock::{entropy, now};
use crate::host::{Host, Start};
use crate::plain::{self, Console};
use crate::{signals, store, tui};

#[derive(Args, Clone, Copy)]
pub struct SeedArg {
    /// Repeat a run: the same number gives the same result
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl SeedArg {
    pub fn resolve(self) -> u64 {
        self.seed.unwrap_or_else(entropy)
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
    /// Go on with the unfinished game that the options describe, if there is one, and save even if the input is piped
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

    /// No `options` ask for the menu.
    fn launch(&self, options: Option<Options>, bare: Bare) -> Result<()> {
        options.iter().try_for_each(Options::check).map_err(bad_argument)?;
        self.run(|app| self.opening(app, options, bare))
    }

    /// Opens the trainer, the insights or the analysis board.
    pub fn visit(&self, address: String) -> Result<()> {
        self.run(|_| Start::Address(address))
    }

    fn run(&self, opening: impl FnOnce(&mut App) -> Start) -> Result<()> {
        let keeps = self.resume || io::stdin().is_terminal();
        let host =
            Host::new(keeps.then(store::open).flatten(), self.seed.seed, self.limit.time_limit);
        let start = host.with(|app, _| opening(app));
        let outcome = match !self.plain && tui::is_possible() {
            true => tui::run(&host, start, self.ascii),
            false => {
                signals::save_before_ending(&host, signals::FrontEnd::LineByLine)?;
                plain::run(&mut self.console(), &host, start)
            }
        };
        host.finish();
        outcome
    }

    fn opening(&self, app: &mut App, options: Option<Options>, Bare(bare): Bare) -> Start {
        let kind = options.as_ref().map(Options::kind);
        let unfinished = match &options {
            // With no options given, those here are only the usual ones, and name no level.
            Some(options) if bare => app.latest_unfinished(Some(options.kind())),
            Some(options) if self.resume => app.unfinished_at(options, now()),
            None if self.resume => app.latest_unfinished(None),
            _ => None,
        };
        match (unfinished, options) {
            (Some(key), _) => Start::Resume(key),
            (None, None) => Start::Menu,
            (None, Some(options)) if bare && kind == Some(Kind::Streamline) => {
                Start::New(app.next_level().unwrap_or(options))
            }
            (None, Some(options)) => Start::New(options),
        }
    }
}

/// What `read` finds in the player's store. One that is unreadable must not pass for an empty one.
pub fn read_store<T>(read: impl FnOnce(&mut App) -> T) -> Result<T> {
    let mut app = App::new(store::open(), None, 0);
    let found = read(&mut app);
    app.take_warnings().pop().map_or(Ok(found), |trouble| Err(anyhow::Error::msg(trouble)))
}

/// Reads one of `words` as a library's type, and lets the help and the completions list them.
pub fn one_of<T>(words: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: Error + Send + Sync + 'static> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(words).try_map(|word| word.parse())
}
