//! The guide to installing the site, so that the browser keeps the player's games. The steps depend
//! on the browser, so the page supplies them.

use parlor_text::{Message, message};
use serde::Serialize;

use super::backup::BackupModel;
use super::{OpenScreen, Opened, Screen};
use crate::context::Context;
use crate::route::Route;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct InstallModel {
    /// An installed copy starts empty, so the first step is an export.
    pub backup: BackupModel,
}

struct InstallScreen;

pub(super) fn open(_context: &mut Context) -> Opened {
    Ok(Box::new(InstallScreen))
}

impl OpenScreen for InstallScreen {
    fn title(&self) -> Message {
        message!("install-title")
    }

    fn route(&self, _context: &Context) -> Route {
        Route::Install
    }

    fn model(&mut self, context: &mut Context) -> Screen {
        Screen::Install(InstallModel { backup: BackupModel::load(context) })
    }
}
