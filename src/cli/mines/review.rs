//! `parlor mines review`.

use std::io::{self, BufWriter, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use parlor_core::text::printable;
use parlor_play::ReviewRequest;
use parlor_play::review::{Recording, ReviewJson, Solution};
use parlor_play::stats::Section;
use serde::Serialize;

use super::replays::{Origin, ReplayArgs, each_game};
use crate::cli::exit::bad_argument;
use crate::cli::shared::{TimeLimit, read_store};
use crate::host::{Host, Start};
use crate::io::{name_of, write_file, write_json};
use crate::plain::{self, Console};
use crate::{columns, store, tui};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  parlor mines review\n  parlor mines review game.evf --watch\n  parlor mines review replays/ --json\n  parlor mines review --export last.rawvf"
)]
pub struct ReviewArgs {
    /// RAWVF, EVF, EVFS, AVF, RMV or MVF replays, or folders of them; - is standard input
    /// [default: your last finished game]
    #[arg(value_name = "FILE|FOLDER")]
    paths: Vec<PathBuf>,
    /// Of a file with several games, take only this one, counted from 1
    #[arg(long, value_name = "N", requires = "paths")]
    game: Option<NonZeroUsize>,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
    /// Also write the game as a RAWVF replay; - prints it in place of the review
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,
    /// Step through one game or play it back, full screen, and play on from any move
    #[arg(long, conflicts_with_all = ["json", "export"])]
    watch: bool,
    #[command(flatten)]
    replays: ReplayArgs,
    #[command(flatten)]
    limit: TimeLimit,
}

const COLUMNS: [&str; 5] = ["Result", "Time", "3BV", "3BV/s", "Efficiency"];

#[derive(Serialize)]
struct Line {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<usize>,
    #[serde(flatten)]
    review: ReviewJson,
}

impl ReviewArgs {
    pub fn run(self) -> Result<()> {
        if self.prints_replay() && self.json {
            return Err(bad_argument("--json and --export - cannot share standard output"));
        }
        if self.watch {
            return self.watch();
        }
        let (mut console, mut rows) = (Console::new(false), Vec::new());
        if self.paths.is_empty() {
            return self.review(None, self.last_game()?, &mut console).map(drop);
        }
        let mut is_export_unclear = false;
        let outcome = self.each_game(|origin, game| {
            is_export_unclear |= self.export.is_some() && !origin.is_alone;
            if !is_export_unclear {
                rows.extend(self.review(Some(origin), game, &mut console)?);
            }
            Ok(())
        });
        if is_export_unclear {
            return Err(bad_argument(
                "--export writes one game: name one file, and in a set its --game",
            ));
        }
        if !rows.is_empty() {
            let columns =
                ["Replay", "Level"].into_iter().chain(COLUMNS).map(str::to_owned).collect();
            let table = Section { title: String::new(), columns, rows };
            columns::lines(&table, usize::MAX).iter().try_for_each(|line| console.say(line))?;
            console.flush()?;
        }
        outcome
    }

    fn watch(&self) -> Result<()> {
        if !tui::is_possible() {
            return Err(bad_argument("--watch needs a terminal"));
        }
        let mut games =
            Vec::from_iter(self.paths.is_empty().then(|| self.last_game()).transpose()?);
        self.each_game(|origin, game| {
            games.extend(origin.is_alone.then_some(game));
            Ok(())
        })?;
        let unclear =
            || bad_argument("--watch shows one game: name one file, and in a set its --game");
        let start = Start::Review(games.pop().ok_or_else(unclear)?.into());
        let host = Host::new(store::open(), None, self.limit.time_limit);
        let outcome = tui::run(&host, start, false);
        host.finish();
        outcome
    }

    fn each_game(&self, take: impl FnMut(&Origin, Recording) -> Result<()>) -> Result<()> {
        let chosen = self.game.map(NonZeroUsize::get);
        each_game(&self.paths, chosen, self.replays.encodings(), take).result
    }

    fn last_game(&self) -> Result<Recording> {
        let game = read_store(|app| {
            let last = app.last_mines_game();
            let last =
                last.context("no Mines game has been finished yet: play one, or name a replay")?;
            app.recording(ReviewRequest::Stored(last))
        })??;
        Ok(self.replays.encodings().apply(game))
    }

    fn prints_replay(&self) -> bool {
        self.export.as_ref().is_some_and(|path| path == Path::new("-"))
    }

    /// Prints one review. If it is one of several, it gives its row of the closing table.
    fn review(
        &self,
        origin: Option<&Origin>,
        game: Recording,
        console: &mut Console,
    ) -> Result<Option<Vec<String>>> {
        if let Some(path) = &self.export {
            export(&game, path)?;
        }
        if self.prints_replay() {
            return Ok(None);
        }
        let budget = &mut self.limit.budget();
        if self.json {
            let (file, review) = (
                origin.filter(|origin| !origin.is_alone).map(|origin| name_of(origin.path)),
                game.review_json(budget)?,
            );
            let line = Line { file, game: origin.and_then(|origin| origin.game), review };
            return Ok(write_json(&mut BufWriter::new(io::stdout()), &line).map(|()| None)?);
        }
        let mut report = game.report(budget)?;
        let Some(name) = origin.filter(|origin| !origin.is_alone).map(Origin::name) else {
            // It takes a second, which is too long for each of many games.
            let solution =
                report.to_solve().and_then(|layout| Solution::find(&layout, budget).ok());
            solution.into_iter().for_each(|solution| report.add_solution(solution));
            return Ok(plain::review(console, &report).map(|()| None)?);
        };
        console.say(format_args!("== {name}"))?;
        plain::review(console, &report)?;
        console.say("")?;
        let value = |label| {
            let figure = report.summary.figures.iter().find(|figure| figure.label == label);
            figure.map_or("-".to_owned(), |figure| figure.value.clone())
        };
        Ok(Some([name, report.level().to_string()].into_iter().chain(COLUMNS.map(value)).collect()))
    }
}

fn export(game: &Recording, path: &Path) -> Result<()> {
    let file = game.to_rawvf()?;
    if path == "-" && io::stdout().is_terminal() {
        // A name's bytes are kept as they came, and a terminal could take some for commands.
        let text = String::from_utf8_lossy(&file);
        let lines = String::from_iter(text.lines().map(|line| printable(line) + "\n"));
        return write_file(path, lines.as_bytes());
    }
    write_file(path, &file)
}
