//! The main menu while it is open.

use parlor_session::Options;
use parlor_text::{Message, message};

use super::model::{campaign_link, statistics_link};
use super::{GameEntry, HomeAction, HomeGame, HomeModel, HomePlace, Today, UnfinishedGame};
use crate::context::Context;
use crate::forms::{Form, NAME_KEYS};
use crate::route::Route;
use crate::screens::backup::BackupModel;
use crate::screens::{Action, OpenScreen, Outcome, Screen, foreign_action, game};

/// What comes from the store is kept here, so that changing an option reads nothing.
pub struct HomeScreen {
    today: Today,
    unfinished: Vec<UnfinishedGame>,
    forms: Vec<GameForm>,
    backup: BackupModel,
}

struct GameForm {
    entry: GameEntry,
    /// The form as the store suggested it.
    first: Form,
    /// The form with the player's changes.
    current: Form,
}

impl HomeScreen {
    pub fn load(context: &mut Context) -> Self {
        let mut forms = Vec::new();
        for entry in GameEntry::ALL {
            let first = entry.first_form(context.archive);
            forms.push(GameForm { entry, current: first.clone(), first });
        }
        let mut unfinished = UnfinishedGame::list(context.archive);
        let today = Today::load(&mut unfinished, context);
        Self { today, unfinished, forms, backup: BackupModel::load(context) }
    }

    /// Takes in what has changed in the store. A form keeps the player's changes, unless its game
    /// has been played with other options since.
    fn reload(&mut self, context: &mut Context) {
        let mut reloaded = Self::load(context);
        for (form, earlier) in reloaded.forms.iter_mut().zip(&self.forms) {
            if form.first == earlier.first {
                form.current = earlier.current.clone();
            }
        }
        *self = reloaded;
    }

    fn form(&mut self, entry: GameEntry) -> &mut Form {
        let form = self.forms.iter_mut().find(|form| form.entry == entry);
        &mut form.expect("the menu has a form for every game").current
    }

    fn set_all_options(&mut self, options: &Options) -> Result<(), Message> {
        let form = self.form(GameEntry::of(options.kind()));
        let earlier = std::mem::replace(form, Form::new(options));
        let names_nobody = NAME_KEYS.iter().all(|key| form.has(key) && form.value(key).is_empty());
        if names_nobody {
            for key in NAME_KEYS {
                form.set(key, earlier.value(key))?;
            }
        }
        Ok(())
    }
}

impl OpenScreen for HomeScreen {
    fn title(&self) -> Message {
        message!("home-title")
    }

    fn route(&self, _context: &Context) -> Route {
        Route::Home
    }

    fn model(&mut self, context: &mut Context) -> Screen {
        let listed = self.forms.iter().map(|form| HomeGame::new(form.entry, form.current.clone()));
        let (exercises, games) = listed.partition(|game| game.entry.is_exercise());
        Screen::Home(HomeModel {
            today: self.today.clone(),
            unfinished: self.unfinished.clone(),
            games,
            exercises,
            places: HomePlace::all(),
            campaign: campaign_link(),
            statistics: statistics_link(),
            settings: context.settings.fields(),
            backup: self.backup.clone(),
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Outcome, Message> {
        let Action::Home(action) = action else { return Err(foreign_action()) };
        match action {
            HomeAction::Play(game) => {
                return Ok(Outcome::Go(Route::play(self.form(game).options()?)));
            }
            HomeAction::Continue(key) => return Ok(Outcome::Go(Route::StoredGame(key))),
            HomeAction::OpenPasted(text) => return Ok(Outcome::Go(Route::parse_pasted(&text)?)),
            HomeAction::SetOption { game, key, value } => self.form(game).set(&key, &value)?,
            HomeAction::SetAllOptions(options) => self.set_all_options(&options)?,
            HomeAction::GiveUp(key) => {
                let outcome = game::give_up(key, context);
                // After a failure the list is out of date too: another tab may have deleted the game.
                self.reload(context);
                outcome?;
            }
            HomeAction::ChangeSetting { key, value } => {
                context.settings.change(&key, &value, context.archive)?;
            }
        }
        Ok(Outcome::Stay)
    }

    fn come_back(&mut self, context: &mut Context) {
        self.reload(context);
    }
}
