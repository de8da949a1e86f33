//! `parlor mines review`.

use std::io::{self, BufWriter, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use parlor_app::screens::mines_review::{MinesReviewModel, ReviewSummary, ReviewedResult};
use parlor_app::words::Worded;
use parlor_app::{Hosting, Route};
use parlor_core::text::printable;
use parlor_history::Archive;
use parlor_mines::Level;
use parlor_review::{Recording, ReviewJson, Solution};
use serde::Serialize;

use super::replays::{Origin, ReplayArgs, each_game};
use crate::cli::exit::bad_argument;
use crate::cli::shared::{TimeLimit, with_archive};
use crate::host::Host;
use crate::io::{name_of, write_file, write_json};
use crate::plain::{Console, print_review};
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

/// The heads of the table that follows the reviews of several games.
const TABLE_HEADS: [&str; 7] = ["Replay", "Level", "Result", "Time", "3BV", "3BV/s", "Efficiency"];

type TableRow = Vec<String>;

/// The line that `--json` prints for one game.
#[derive(Serialize)]
struct JsonLine {
    /// The file is named only if the game is one of several.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    /// The game's number, in a file that has several games.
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
        let console = &mut Console::new(false);
        if self.paths.is_empty() {
            self.review(None, &self.last_game()?, console)?;
            return Ok(());
        }
        self.review_files(console)
    }

    fn review_files(&self, console: &mut Console) -> Result<()> {
        let mut rows = Vec::new();
        let mut is_export_unclear = false;
        let outcome = self.each_game(|origin, game| {
            is_export_unclear |= self.export.is_some() && !origin.is_alone;
            if !is_export_unclear && let Some(row) = self.review(Some(origin), &game, console)? {
                rows.push(row);
            }
            Ok(())
        });
        if is_export_unclear {
            return Err(bad_argument(
                "--export writes one game: name one file, and in a set its --game",
            ));
        }
        // The table is printed even if some replays had to be left out.
        if !rows.is_empty() {
            print_table(console, rows)?;
        }
        outcome
    }

    fn watch(&self) -> Result<()> {
        if !tui::is_possible() {
            return Err(bad_argument("--watch needs a terminal"));
        }
        let route = Route::MinesReview(self.game_to_watch()?.into());
        let hosting =
            Hosting { storage: store::open(), follows_settings: true, ..Hosting::default() };
        let host = Host::new(hosting, self.limit.time_limit);
        let outcome = tui::run(&host, route, false);
        host.finish();
        outcome
    }

    fn game_to_watch(&self) -> Result<Recording> {
        if self.paths.is_empty() {
            return self.last_game();
        }
        let mut only_game = None;
        self.each_game(|origin, game| {
            if origin.is_alone {
                only_game = Some(game);
            }
            Ok(())
        })?;
        only_game.ok_or_else(|| {
            bad_argument("--watch shows one game: name one file, and in a set its --game")
        })
    }

    fn each_game(&self, take: impl FnMut(&Origin, Recording) -> Result<()>) -> Result<()> {
        let chosen = self.game.map(NonZeroUsize::get);
        each_game(&self.paths, chosen, self.replays.encodings(), take).result
    }

    fn last_game(&self) -> Result<Recording> {
        let game = with_archive(last_finished_game)??;
        Ok(self.replays.encodings().apply(game))
    }

    fn prints_replay(&self) -> bool {
        self.export.as_ref().is_some_and(|path| path == Path::new("-"))
    }

    /// Prints the review of one game. If the game is one of several and its review is text, this
    /// returns the game's row of the closing table.
    fn review(
        &self,
        origin: Option<&Origin>,
        game: &Recording,
        console: &mut Console,
    ) -> Result<Option<TableRow>> {
        if let Some(path) = &self.export {
            export(game, path)?;
        }
        if self.prints_replay() {
            return Ok(None);
        }
        let one_of_several = origin.filter(|origin| !origin.is_alone);
        if self.json {
            let line = JsonLine {
                file: one_of_several.map(|origin| name_of(origin.path)),
                game: origin.and_then(|origin| origin.game),
                review: game.review_json(&mut self.limit.budget())?,
            };
            write_json(&mut BufWriter::new(io::stdout()), &line)?;
        } else if let Some(origin) = one_of_several {
            return self.print_one_of_several(origin.name(), game, console).map(Some);
        } else {
            self.print_alone(game, console)?;
        }
        Ok(None)
    }

    fn print_alone(&self, game: &Recording, console: &mut Console) -> Result<()> {
        let budget = &mut self.limit.budget();
        let report = game.report(budget)?;
        // If the time runs out here, the review is still worth printing without the fewest clicks.
        let layout = report.outline.to_solve();
        let solution = layout.and_then(|layout| Solution::find(&layout, budget).ok());
        Ok(print_review(console, &MinesReviewModel::of_report(report, solution))?)
    }

    /// The fewest clicks are left out. They take a second to find, which is too long for each of
    /// many games.
    fn print_one_of_several(
        &self,
        name: String,
        game: &Recording,
        console: &mut Console,
    ) -> Result<TableRow> {
        let report = game.report(&mut self.limit.budget())?;
        let level = report.outline.level();
        let model = MinesReviewModel::of_report(report, None);
        console.say(format_args!("== {name}"))?;
        print_review(console, &model)?;
        console.say("")?;
        Ok(table_row(name, level, &model.summary))
    }
}

fn last_finished_game(archive: &mut Archive) -> Result<Recording> {
    let last = archive.past().latest_of_mines();
    let last = last.context("no Mines game has been finished yet: play one, or name a replay")?;
    let game = archive.games().load(last.key).map_err(|error| error.message())?;
    Ok(Recording::of_session(game.session()).map_err(|error| error.message())?)
}

/// The cells are in the order of [`TABLE_HEADS`].
fn table_row(name: String, level: Level, summary: &ReviewSummary) -> TableRow {
    let pace = summary.pace;
    let bbbv = match pace.bbbv {
        Some(whole) if summary.result != ReviewedResult::Won => {
            format!("{} of {whole}", pace.solved)
        }
        _ => pace.solved.to_string(),
    };
    let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".to_owned());
    vec![
        name,
        level.to_string(),
        summary.result.message().to_string(),
        format!("{:.3} s", pace.elapsed as f64 / 1000.0),
        bbbv,
        or_dash(pace.bbbv_per_second().map(|speed| format!("{speed:.2}"))),
        or_dash(pace.efficiency().map(|efficiency| format!("{:.0}%", 100.0 * efficiency))),
    ]
}

fn print_table(console: &mut Console, mut rows: Vec<TableRow>) -> io::Result<()> {
    rows.insert(0, TABLE_HEADS.map(str::to_owned).to_vec());
    for line in columns::lines(&rows, usize::MAX) {
        console.say(line)?;
    }
    console.flush()
}

fn export(game: &Recording, path: &Path) -> Result<()> {
    let file = game.to_rawvf().map_err(|error| error.message())?;
    if path == "-" && io::stdout().is_terminal() {
        // A name's bytes are kept as they came, and a terminal could take some for commands.
        let text = String::from_utf8_lossy(&file);
        let lines: String = text.lines().map(|line| printable(line) + "\n").collect();
        return write_file(path, lines.as_bytes());
    }
    write_file(path, &file)
}
