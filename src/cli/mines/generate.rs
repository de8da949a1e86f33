//! `parlor mines generate`.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use parlor_core::{Budget, Pos, Rng};
use parlor_mines::formats::{Format, GameId};
use parlor_mines::{Board, Grade, Layout, Level, NoGuess, NoGuessBoard, Rules};
use parlor_session::mines::{Options, Source, game_id};
use serde::Serialize;

use super::board_args::BoardArgs;
use crate::cli::exit::bad_argument;
use crate::cli::parallel::{ParallelArgs, Progress};
use crate::cli::shared::SeedArg;
use crate::io::{warn, write_json};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  parlor mines generate --level expert --no-guess --count 100 --json\n  parlor mines generate --board game.mine --format mbf > game.mbf"
)]
pub struct GenerateArgs {
    #[command(flatten)]
    board: BoardArgs,
    /// Where the first click falls [default: the centre]
    #[arg(long, value_name = "ROW,COL", conflicts_with_all = ["daily", "id"])]
    start: Option<Pos>,
    /// How many boards to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The kind of file to print
    #[arg(long, value_enum, default_value_t, conflicts_with = "json")]
    format: FormatArg,
    /// Print a line of JSON for each board, with its ID, start and 3BV
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    parallel: ParallelArgs,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum FormatArg {
    /// Board text, in its frame
    #[default]
    Text,
    /// Minesweeper Arbiter's binary file
    Mbf,
    /// JSMinesweeper's text
    Mine,
    /// Metasweeper's text
    Board,
    /// A link that LlamaSweeper opens
    Link,
}

impl GenerateArgs {
    pub fn run(self) -> Result<()> {
        let recipe = Recipe::new(self.board.resolve()?, self.start)?;
        self.check_output(&recipe)?;
        let seed = self.seed.resolve();
        let make = |number: u64, budget: &mut Budget| {
            let generated = recipe.make(&mut Rng::stream(seed, number), budget);
            self.write(number, &generated.context("no board was found that needs no guess")?)
        };
        let progress = Progress::new(self.count, "boards");
        let print = |bytes: Vec<u8>| {
            progress.advance();
            Ok(progress.print(&bytes)?)
        };
        self.parallel.run(0..self.count, || make, print)
    }

    fn check_output(&self, recipe: &Recipe) -> Result<()> {
        let is_mbf = self.format == FormatArg::Mbf;
        if self.count > 1 && matches!(recipe, Recipe::Daily(..) | Recipe::Given(_)) {
            return Err(bad_argument("--daily, --board and --id give one board, so no --count"));
        }
        if is_mbf && self.count > 1 {
            return Err(bad_argument("an MBF file holds one board: use --json for several"));
        }
        if is_mbf && io::stdout().is_terminal() {
            return Err(bad_argument("MBF is not text: send it to a file, with > board.mbf"));
        }
        let has_no_start = is_mbf || self.format == FormatArg::Link;
        if has_no_start && let Recipe::NoGuess(_, start) | Recipe::Daily(_, start, _) = recipe {
            warn(format_args!(
                "this format holds no start, and the board is no-guess from {start}"
            ));
        }
        Ok(())
    }

    fn write(&self, number: u64, generated: &Generated) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        if self.json {
            write_json(&mut bytes, &generated.report())?;
            return Ok(bytes);
        }
        let format = match self.format {
            FormatArg::Text => Format::Text,
            FormatArg::Mbf => Format::Mbf,
            FormatArg::Mine => Format::Mine,
            FormatArg::Board => Format::Metasweeper,
            FormatArg::Link => Format::Link,
        };
        bytes.extend((number > 0 && format != Format::Link).then_some(b'\n'));
        bytes.extend(format.write(&generated.board()));
        Ok(bytes)
    }
}

/// How to make each board, once the arguments have been checked. Each `Pos` is the first click.
enum Recipe {
    Plain(Level, Rules, Pos),
    NoGuess(NoGuess, Pos),
    Daily(NoGuess, Pos, u64),
    Given(Generated),
}

impl Recipe {
    fn new(Options { rules, source }: Options, start: Option<Pos>) -> Result<Self> {
        let start_on = |level: Level| start.unwrap_or(level.size().centre());
        let no_guess = |level, grade| {
            let request = NoGuess::new(level, start_on(level)).map_err(bad_argument);
            request.map(|request| request.with_grade(grade))
        };
        let given = |id, board| Self::Given(Generated { id, board, uniform: false, grade: None });
        Ok(match source {
            Source::Random(level) => {
                rules.check(level).map_err(bad_argument)?;
                let (size, start) = (level.size(), start_on(level));
                if !size.contains(start) {
                    return Err(bad_argument(format!("--start {start} is off the {size} board")));
                }
                Self::Plain(level, rules, start)
            }
            Source::NoGuess { level, grade, technique } => {
                Self::NoGuess(no_guess(level, grade)?.with_technique(technique), start_on(level))
            }
            Source::Daily { level, grade, day } => {
                Self::Daily(no_guess(level, grade)?, start_on(level), day)
            }
            Source::Id(text) | Source::Again { id: text, .. } | Source::Room(text) => {
                let id: GameId = text.parse()?;
                let board = id.game(rules).board().clone();
                given(id, Some(board))
            }
            source @ Source::Imported(_) => {
                Self::new(Options { rules, source: source.following() }, start)?
            }
            Source::Board(text) => {
                let board: Board = text.parse()?;
                let id = match start {
                    Some(start) => GameId::new(board.layout(), start).map_err(bad_argument)?,
                    None => board.layout().into(),
                };
                given(id, Some(board))
            }
        })
    }

    fn make(&self, rng: &mut Rng, budget: &mut Budget) -> Result<Generated> {
        let solvable = |found: NoGuessBoard, start| Generated {
            uniform: found.is_uniform(),
            grade: Some(found.grade()),
            id: game_id(found.into_layout(), Some(start)),
            board: None,
        };
        Ok(match *self {
            Self::Plain(level, rules, start) => {
                let id = game_id(Layout::random(level, rules, start, rng), Some(start));
                Generated { id, board: None, uniform: true, grade: None }
            }
            Self::NoGuess(request, start) => solvable(request.generate(rng, budget)?, start),
            Self::Daily(request, start, day) => solvable(request.daily(day, budget)?, start),
            Self::Given(ref generated) => generated.clone(),
        })
    }
}

#[derive(Clone)]
struct Generated {
    id: GameId,
    /// A board that the user gave, as it stands.
    board: Option<Board>,
    uniform: bool,
    /// How hard the board's hardest step is. Only no-guess boards have a grade.
    grade: Option<Grade>,
}

#[derive(Serialize)]
struct Report {
    id: String,
    link: String,
    rows: Vec<String>,
    start: Option<Pos>,
    bbbv: usize,
    uniform: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
}

impl Generated {
    /// The board to write to a file. A no-guess board has its start uncovered, since the board
    /// needs no guess only from that cell.
    fn board(&self) -> Board {
        match (&self.board, self.grade) {
            (Some(board), _) => board.clone(),
            (None, Some(_)) => self.id.game(Rules::Modern).board().clone(),
            (None, None) => Board::from(self.id.layout()),
        }
    }

    fn report(&self) -> Report {
        let covered = Board::from(self.id.layout());
        let rows = covered.cells().rows().map(|row| row.iter().map(|cell| cell.symbol()).collect());
        Report {
            id: self.id.to_string(),
            link: String::from_utf8_lossy(Format::Link.write(&covered).trim_ascii()).into(),
            rows: rows.collect(),
            start: self.id.start(),
            bbbv: self.id.layout().bbbv(),
            uniform: self.uniform,
            grade: self.grade,
        }
    }
}
