//! `parlor serve`.

use std::net::TcpListener;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use super::exit::bad_argument;
use crate::io::name_of;
use crate::serve::{self, CodePrefix, PublicUrl, Settings};
use crate::store;

#[derive(Args)]
#[command(after_help = "Examples:\n  parlor serve\n  parlor serve --listen 0.0.0.0:7275")]
pub struct ServeArgs {
    /// Where to listen; 0.0.0.0 lets in your whole network, and port 0 picks a free port
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:7275")]
    listen: String,
    /// The address that players use, if a proxy stands in front of the server
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Also serve the whole site, which was built into this folder
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Begin every room's code with this letter or digit, to split rooms over several servers
    #[arg(long, value_name = "CHARACTER")]
    code_prefix: Option<CodePrefix>,
}

impl ServeArgs {
    pub fn run(self) -> Result<()> {
        if let Some(site) = &self.site
            && !site.join("index.html").is_file()
        {
            let folder = name_of(site);
            return Err(bad_argument(format!(
                "--site {folder}: it has no index.html, so it is not a built site"
            )));
        }
        let listener = TcpListener::bind(&self.listen).map_err(|error| {
            bad_argument(format!(
                "cannot listen on {:?}: {error}; --listen 127.0.0.1:0 picks a free port",
                self.listen
            ))
        })?;
        let settings = Settings {
            folder: store::home_folder().context("set PARLOR_HOME to a folder for the rooms")?,
            public_url: self.public_url,
            site: self.site,
            code_prefix: self.code_prefix,
        };
        serve::run(listener, settings)
    }
}
