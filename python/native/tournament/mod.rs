//! Tournaments whose entrants are our bots, or functions in Python.

mod function_player;

use std::sync::Mutex;

use anyhow::{Context, anyhow};
use function_player::FunctionPlayer;
use parlor_core::{Budget, Cancel, Size};
use parlor_mines::Level;
use parlor_tournament::report::{self, Site};
use parlor_tournament::{
    Boards, Case, Contest, Director, Entrant, Heat, Openings, Player, Results, table,
};
use pyo3::prelude::*;

use crate::fault::{Result, named};
use crate::in_a_row::LinePosition;
use crate::threads::{spread, spread_until};

/// The heats are taken this many at a time, since a long tournament has too many to list.
const HEATS_AT_ONCE: usize = 1000;

/// An entrant's name, and the name of the bot of ours that it is, if it is one.
type Entry = (String, Option<String>);

type Rows = Vec<Vec<String>>;

#[pyclass]
pub struct Tournament(Results);

#[pymethods]
impl Tournament {
    #[staticmethod]
    fn of_mines(
        level: (usize, usize, usize),
        rules: &str,
        no_guess: bool,
        seed: u64,
        games: (u64, u64),
        entries: Vec<Entry>,
    ) -> Result<Self> {
        let (width, height, mines) = level;
        let level = Level::new(Size::new(width, height)?, mines)?;
        let boards = Boards::new(level, named("rules", rules)?, no_guess, seed);
        Self::new(Contest::Mines(boards.map_err(anyhow::Error::from_boxed)?), games, entries)
    }

    #[staticmethod]
    fn of_in_a_row(
        empty: &LinePosition,
        opening_moves: Option<usize>,
        seed: u64,
        games: u64,
        entries: Vec<Entry>,
    ) -> Result<Self> {
        let openings =
            Openings::new(empty.0.clone(), opening_moves, seed).context("opening_moves")?;
        Self::new(Contest::InARow(openings), (0, games), entries)
    }

    /// Plays every game. A heat with a function in it is played on this thread, through `ask`, so a
    /// function need not be safe to call from several. Our bots' own heats use all the `threads`.
    fn play(&mut self, py: Python, ask: Py<PyAny>, threads: usize) -> Result<()> {
        let tournament = self.0.tournament().clone();
        let director = Director::new(&tournament);
        let is_own = |&entrant: &usize| tournament.entrants()[entrant].own_bot.is_some();
        let mut heats = tournament.heats().peekable();
        while heats.peek().is_some() {
            let (own_heats, other_heats): (Vec<Heat>, Vec<Heat>) = heats
                .by_ref()
                .take(HEATS_AT_ONCE)
                .partition(|heat| heat.entrants.iter().all(is_own));
            self.play_own_heats(py, &director, &own_heats, threads)?;
            for heat in &other_heats {
                self.play_with_functions(py, &director, heat, &ask)?;
            }
        }
        Ok(())
    }

    /// A list with each entrant's line of `--json`.
    fn standings_json(&self) -> Result<String> {
        Ok(serde_json::to_string(&self.0.standings().rows)?)
    }

    /// What was played, and a warning if the tournament was interrupted.
    fn title(&self) -> String {
        let standings = self.0.standings();
        match table::interruption(&standings) {
            Some(warning) => format!("{} {warning}", table::title(&standings)),
            None => table::title(&standings),
        }
    }

    /// The ranking, and the cross-table if there is one, each with the note that explains it.
    fn tables(&self) -> Vec<(Rows, &'static str)> {
        let standings = self.0.standings();
        let mut tables = vec![(table::ranking(&standings), table::ABOUT_LEADS)];
        tables.extend(table::cross_table(&standings).map(|rows| (rows, table::ABOUT_CROSS_TABLE)));
        tables
    }

    fn first_forfeits(&self) -> Vec<String> {
        table::first_forfeits(&self.0.standings())
    }

    /// The path and the text of each of the report's files. The page is the last.
    fn report(
        &self,
        py: Python,
        site: Option<&str>,
        threads: usize,
    ) -> Result<Vec<(String, String)>> {
        let site: Option<Site> =
            site.map(str::parse).transpose().map_err(|cause| anyhow!("site: {cause}"))?;
        let findings = Mutex::new(Vec::new());
        let judge = |case, budget: &mut Budget| {
            let finding = Case::judge(case, budget);
            findings.lock().expect("no thread panics while it holds the findings").extend(finding);
            Ok(())
        };
        spread(py, threads, f64::INFINITY, self.0.cases().into_iter(), || judge)?;
        let findings = findings.into_inner().expect("no thread has panicked");
        let files = py.detach(|| report::files(&self.0, &findings, site.as_ref()));
        Ok(files.into_iter().map(|file| (file.path, file.text)).collect())
    }
}

impl Tournament {
    fn new(contest: Contest, (first, end): (u64, u64), entries: Vec<Entry>) -> Result<Self> {
        let mut entrants = Vec::new();
        for (name, own_name) in entries {
            let mut entrant = Entrant::outside(&name).context("entrants")?;
            entrant.own_bot =
                contest.own_bots().into_iter().find(|bot| Some(bot.name()) == own_name);
            entrants.push(entrant);
        }
        let tournament = parlor_tournament::Tournament::new(contest, entrants, first..end);
        Ok(Self(Results::new(tournament.context("entrants")?)))
    }

    fn play_own_heats(
        &mut self,
        py: Python,
        director: &Director,
        heats: &[Heat],
        threads: usize,
    ) -> anyhow::Result<()> {
        let cancel = Cancel::new();
        let results = Mutex::new(&mut self.0);
        let play = |heat: &Heat, _: &mut Budget| {
            let no_function = |_| unreachable!("this heat has only our own bots");
            let record = |game| results.lock().expect("recording does not panic").record(&game);
            Ok(director.play(heat, &cancel, no_function, record)?)
        };
        spread_until(py, &cancel, threads, f64::INFINITY, heats.iter(), || play)
    }

    fn play_with_functions(
        &mut self,
        py: Python,
        director: &Director,
        heat: &Heat,
        ask: &Py<PyAny>,
    ) -> anyhow::Result<()> {
        let interruption = Mutex::new(None);
        py.detach(|| {
            let new_player = |entrant| -> Box<dyn Player + '_> {
                Box::new(FunctionPlayer { entrant, ask, interruption: &interruption })
            };
            director.play(heat, &Cancel::new(), new_player, |game| self.0.record(&game))
        })?;
        match interruption.into_inner().expect("no player has panicked") {
            Some(error) => Err(error.into()),
            None => Ok(()),
        }
    }
}

/// Whether `page` is a report's, and so may be replaced by a new one.
#[pyfunction]
pub fn is_report(page: &[u8]) -> bool {
    report::is_report(page)
}
