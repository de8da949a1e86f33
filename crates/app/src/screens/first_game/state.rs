//! The first lesson's game while it is open.

use parlor_text::Message;
use parlor_training::{FirstGame, FirstGameStep, Lesson};

use super::{FirstGameAction, FirstGameModel};
use crate::context::Context;
use crate::route::Route;
use crate::screens::course::link_after;
use crate::screens::{Action, OpenScreen, Opened, Outcome, Screen, foreign_action};
use crate::words::Worded;

#[derive(Default)]
struct FirstGameScreen {
    game: FirstGame,
}

pub(crate) fn open(_: &mut Context) -> Opened {
    Ok(Box::new(FirstGameScreen::default()))
}

impl OpenScreen for FirstGameScreen {
    fn title(&self) -> Message {
        Lesson::FirstGame.message()
    }

    fn route(&self, _: &Context) -> Route {
        Route::Lesson(Lesson::FirstGame)
    }

    fn model(&mut self, _: &mut Context) -> Screen {
        Screen::FirstGame(FirstGameModel::of(&self.game))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Outcome, Message> {
        let Action::FirstGame(action) = action else { return Err(foreign_action()) };
        match action {
            FirstGameAction::Uncover(cell) => {
                if let Some(pass) = self.game.uncover(cell) {
                    context.archive.training().practise(&pass, context.now);
                }
            }
            FirstGameAction::Flag(cell) => self.game.flag(cell),
            FirstGameAction::NextLesson => {
                if self.game.step() == FirstGameStep::Won {
                    return Ok(Outcome::Go(link_after(Lesson::FirstGame).route));
                }
            }
        }
        Ok(Outcome::Stay)
    }
}
