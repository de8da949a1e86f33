//! The report: one page that opens with no server, and the files of the games that it shows.
//!
//! | Module | Job |
//! | --- | --- |
//! | `entrant` | One entrant's part of the page: how its games ended, and what to fix |
//! | `examples` | Which of its games are shown |
//! | `walkthrough` | A game as the page steps through it, with a remark on each move |
//! | `saved_games` | A game as a file and a link, which open in Parlor's own review |
//! | `words` | What each cause, weakness and fault is called, and the advice that goes with it |
//!
//! The page's markup is in `templates/`, which escapes every value. Its style and script are in
//! `web/report`, and are copied into the page.

mod entrant;
mod examples;
mod saved_games;
mod walkthrough;
mod words;

use askama::Template;
use entrant::{Ending, EntrantReport};
pub use saved_games::{Site, file_stems};

use crate::findings::Finding;
use crate::results::Results;
use crate::standings::Standings;
use crate::table;

/// The name of the page within the report's folder.
pub const PAGE_NAME: &str = "index.html";

/// Every report's page has this line near its top.
const PAGE_MARK: &str = r#"<meta name="generator" content="Parlor tournament" />"#;

const STYLE: &str = concat!(
    include_str!("../../../../web/page/css/theme.css"),
    include_str!("../../../../web/page/css/base.css"),
    include_str!("../../../../web/report/report.css"),
);
const SCRIPT: &str = include_str!("../../../../web/report/report.js");

pub struct ReportFile {
    /// The file's place within the report's folder, with `/` after a subfolder.
    pub path: String,
    pub text: String,
}

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    standings: &'a Standings,
    entrants: &'a [EntrantReport<'a>],
}

impl Page<'_> {
    /// One ending of each kind that the chart has, in the chart's order.
    fn legend(&self) -> Vec<&Ending> {
        let mut endings: Vec<&Ending> =
            self.entrants.iter().flat_map(|entrant| &entrant.endings).collect();
        endings.sort_by_key(|ending| ending.kind);
        endings.dedup_by_key(|ending| ending.kind);
        endings
    }
}

/// Whether `page` is a report's, and so may be replaced by a new one.
pub fn is_report(page: &[u8]) -> bool {
    String::from_utf8_lossy(page).contains(PAGE_MARK)
}

/// The files of the report, with the page last. `findings` may be in any order, and some may be
/// missing. With the address of a Parlor `site`, each game gets a link to its review there.
pub fn files(results: &Results, findings: &[Finding<'_>], site: Option<&Site>) -> Vec<ReportFile> {
    let standings = results.standings();
    let saver = saved_games::Saver::new(results, site);
    let mut entrants = Vec::new();
    for standing in &standings.rows {
        entrants.push(EntrantReport::new(results, standing, findings, &saver));
    }
    let page = Page { standings: &standings, entrants: &entrants }.to_string();

    let examples = entrants.into_iter().flat_map(|entrant| entrant.examples);
    let mut files: Vec<ReportFile> =
        examples.filter_map(|example| example.saved).map(|saved| saved.file).collect();
    files.push(ReportFile { path: PAGE_NAME.to_owned(), text: page });
    files
}
