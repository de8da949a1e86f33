//! The first lesson's game while it is open.

use parlor_session::Now;
use parlor_text::Message;
use parlor_training::{FirstGame, FirstGameStep, Lesson, LessonPass};

use super::{FirstGameAction, FirstGameModel};
use crate::context::Context;
use crate::route::Route;
use crate::screens::course::link_after;
use crate::screens::{Action, OpenScreen, Opened, Outcome, Screen, foreign_action};
use crate::words::Worded;

#[derive(Default)]
struct FirstGameScreen {
    game: FirstGame,
    /// The moves that the game has taken, which are the screen's bookmark.
    moves: Vec<FirstGameAction>,
}

pub(crate) fn open(_: &mut Context) -> Opened {
    Ok(Box::new(FirstGameScreen::default()))
}

impl FirstGameScreen {
    /// Returns the pass of the lesson, if `action` is the move that wins.
    fn play(&mut self, action: FirstGameAction) -> Option<LessonPass> {
        let step_before = self.game.step();
        let mut pass = None;
        match action {
            FirstGameAction::Uncover(cell) => pass = self.game.uncover(cell),
            FirstGameAction::Flag(cell) => self.game.flag(cell),
            FirstGameAction::NextLesson => {}
        }
        if self.game.step() != step_before {
            self.moves.push(action);
        }
        pass
    }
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
        if action == FirstGameAction::NextLesson && self.game.step() == FirstGameStep::Won {
            return Ok(Outcome::Go(link_after(Lesson::FirstGame).route));
        }
        if let Some(pass) = self.play(action) {
            context.archive.training().practise(&pass, context.now);
        }
        Ok(Outcome::Stay)
    }

    fn bookmark(&self, _: Now) -> Option<String> {
        serde_json::to_string(&self.moves).ok()
    }

    fn restore(&mut self, bookmark: &str, _: &mut Context) {
        let moves: Vec<FirstGameAction> = serde_json::from_str(bookmark).unwrap_or_default();
        for action in moves {
            // Any pass was stored when the move was first made.
            self.play(action);
        }
    }
}
