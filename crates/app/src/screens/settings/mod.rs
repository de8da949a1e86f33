//! The screen with the player's settings, and the state of their backup.

use parlor_text::{Message, message};
use serde::{Deserialize, Serialize};

use super::backup::BackupModel;
use super::{Action, OpenScreen, Opened, Outcome, Screen, foreign_action};
use crate::context::Context;
use crate::forms::Field;
use crate::route::Route;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SettingsModel {
    /// A field for each setting.
    pub fields: Vec<Field>,
    pub backup: BackupModel,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum SettingsAction {
    /// Gives the field `key` another of its choices, and stores the setting at once.
    Change { key: String, value: String },
}

/// The settings belong to the whole application, so this screen has no state of its own.
struct SettingsScreen;

pub(super) fn open(_context: &mut Context) -> Opened {
    Ok(Box::new(SettingsScreen))
}

impl OpenScreen for SettingsScreen {
    fn title(&self) -> Message {
        message!("settings-title")
    }

    fn route(&self, _context: &Context) -> Route {
        Route::Settings
    }

    fn model(&mut self, context: &mut Context) -> Screen {
        Screen::Settings(SettingsModel {
            fields: context.settings.fields(),
            backup: BackupModel::load(context),
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Outcome, Message> {
        let Action::Settings(SettingsAction::Change { key, value }) = action else {
            return Err(foreign_action());
        };
        context.settings.change(&key, &value, context.archive)?;
        Ok(Outcome::Stay)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Visitor;

    fn change(key: &str, value: &str) -> Action {
        Action::Settings(SettingsAction::Change { key: key.to_owned(), value: value.to_owned() })
    }

    #[test]
    fn a_changed_setting_shows_in_its_field() {
        let mut visitor = Visitor::at("/settings");
        let Screen::Settings(model) = visitor.act(change("theme", "dark")) else {
            panic!("the player stays at the settings")
        };
        let theme = model.fields.iter().find(|field| field.key == "theme").unwrap();
        assert_eq!(theme.value, "dark");
    }

    #[test]
    fn a_value_that_is_not_a_choice_is_refused() {
        let error = Visitor::at("/settings").try_act(change("theme", "pink")).err().unwrap();
        assert_eq!(error.to_string(), "Theme must be one of: system, light, dark");
    }
}
