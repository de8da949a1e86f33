//! `--report`: judges the games that were not won, and writes the page.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use parlor_core::{Budget, Cancel};
use parlor_tournament::report::{self, PAGE_NAME, Site};
use parlor_tournament::{Case, Results};

use crate::cli::exit::bad_argument;
use crate::cli::interruption::Interruption;
use crate::cli::parallel::{Progress, ThreadsArg};
use crate::io::{name_of, read_bytes, write_file};

#[derive(Args)]
pub struct ReportArgs {
    /// Write a page into this folder, which shows why each entrant lost
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// Link the report's games to their reviews on this Parlor site
    #[arg(long, value_name = "URL", requires = "report")]
    site: Option<Site>,
}

impl ReportArgs {
    /// Checks the folder before the games are played, which may take hours.
    pub fn prepare(&self) -> Result<()> {
        let Some(folder) = &self.report else { return Ok(()) };
        let cannot_write = || format!("cannot write a report into {}", name_of(folder));
        fs::create_dir_all(folder).with_context(cannot_write)?;
        tempfile::tempfile_in(folder).with_context(cannot_write)?;
        let page = folder.join(PAGE_NAME);
        if page.exists() && !report::is_report(&read_bytes(&page)?) {
            let page = name_of(&page);
            return Err(bad_argument(format!("--report: {page} is no report, and would be lost")));
        }
        Ok(())
    }

    pub fn write(
        &self,
        results: &Results,
        threads: ThreadsArg,
        interruption: &Interruption,
    ) -> Result<()> {
        let Some(folder) = &self.report else { return Ok(()) };
        // A Ctrl-C that stopped the games is not meant for their report. One that comes now cuts
        // the judging short, and the page is written with what has been found.
        let cancel =
            if interruption.has_happened() { Cancel::new() } else { interruption.cancel() };
        let cases = results.cases();
        let progress = Progress::new(cases.len() as u64, "games judged");
        let judge = |case| Case::judge(case, &mut Budget::new().with_cancel(cancel.clone()));
        let mut findings = Vec::new();
        threads.share_out(cases.into_iter(), &cancel, judge, |finding| {
            findings.extend(finding);
            progress.advance();
            Ok(())
        })?;

        for file in report::files(results, &findings, self.site.as_ref()) {
            let path = folder.join(&file.path);
            let parent = path.parent().unwrap_or(folder);
            fs::create_dir_all(parent).with_context(|| name_of(parent))?;
            write_file(&path, file.text.as_bytes())?;
        }
        drop(progress);
        // Standard output may be CSV or JSON.
        let _ = writeln!(io::stderr(), "The report is in {}", name_of(&folder.join(PAGE_NAME)));
        Ok(())
    }
}
