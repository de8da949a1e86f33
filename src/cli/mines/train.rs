//! `parlor mines train`.

use anyhow::Result;
use clap::Args;
use parlor_play::{App, Now};

use crate::cli::exit::bad_argument;
use crate::cli::shared::PlayArgs;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  parlor mines train\n  parlor mines train puzzles/1-2-1\n  parlor mines train analyse"
)]
pub struct TrainArgs {
    /// learn, puzzles, puzzles/TECHNIQUE, mistakes, storm, games, lines, progress, analyse, or a link to one
    place: Option<String>,
    #[command(flatten)]
    play: PlayArgs,
}

impl TrainArgs {
    pub fn run(self) -> Result<()> {
        let place = self.place.unwrap_or_default();
        let place = place.rsplit("#/").next().unwrap_or_default();
        let address = match place.split('/').next() {
            Some("train" | "progress" | "analyse" | "review" | "edit" | "compare") => {
                place.to_owned()
            }
            _ => format!("train/{place}"),
        };
        // A wrong one is a fault of the command line, and is refused before the screen is taken over.
        let tried = App::new(None, None, 0).enter(&address, Now::default());
        tried.map_err(|error| bad_argument(format!("{error:#}: see --help")))?;
        self.play.visit(address)
    }
}
