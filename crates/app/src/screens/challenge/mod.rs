//! The screen that a link to a game of Mines or Streamline opens. The player chooses between racing
//! the game and watching it, and sees nothing of its board until then.

use parlor_session::{Game, Session};
use parlor_text::{Message, message};
use serde::Serialize;

use super::game::title_of;
use super::{OpenScreen, Opened, Screen};
use crate::context::Context;
use crate::finished::{FinishedGame, Track};
use crate::parts::Link;
use crate::route::Route;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChallengeModel {
    /// The game's name, with its level and its rules.
    pub game: Message,
    /// How the sender's game ended.
    pub headline: Message,
    /// How the race is won, and anything else that bears on the choice.
    pub remarks: Vec<Message>,
    /// The race comes first.
    pub choices: Vec<Link>,
}

struct ChallengeScreen {
    title: Message,
    route: Route,
    model: ChallengeModel,
}

/// `text` is the text of the link that holds `game`.
pub(super) fn open(text: String, game: FinishedGame, context: &mut Context) -> Opened {
    let FinishedGame { player, session } = game;
    let run = Track::of(&session).run(&session).ok_or_else(|| message!("race-cannot-be-raced"))?;
    let name = player.label();

    let mut remarks = Vec::new();
    if run.had_help {
        remarks.push(message!("race-had-help", name = name.clone()));
    }
    remarks.push(match session.game() {
        Game::Streamline(_) => message!("race-rules-streamline"),
        _ => message!("race-rules-mines"),
    });
    let mut choices = vec![
        Link::new(message!("challenge-race"), Route::Race { text: text.clone(), is_own: false })
            .with_detail(message!("challenge-race-detail")),
        Link::new(message!("challenge-watch"), Route::SharedReview(text.clone()))
            .with_detail(message!("challenge-watch-detail")),
    ];
    if is_unplayed_daily(&session, context) {
        remarks.push(message!("challenge-is-todays-daily"));
        let daily = Route::play(session.setup().options.clone());
        choices.push(
            Link::new(message!("challenge-play-daily"), daily)
                .with_detail(message!("challenge-play-daily-detail")),
        );
    }

    let model = ChallengeModel {
        game: title_of(&session).message(),
        headline: run.sentence(name.clone()),
        remarks,
        choices,
    };
    let title = message!("challenge-title", name = name);
    Ok(Box::new(ChallengeScreen { title, route: Route::Shared(text), model }))
}

/// Whether the game is today's daily board or level, which the user has yet to finish.
fn is_unplayed_daily(session: &Session, context: &mut Context) -> bool {
    let (options, today) = (&session.setup().options, context.now.day());
    options.day() == Some(today) && context.archive.results().daily(options, today).today.is_none()
}

impl OpenScreen for ChallengeScreen {
    fn title(&self) -> Message {
        self.title.clone()
    }

    fn route(&self, _: &Context) -> Route {
        self.route.clone()
    }

    fn model(&mut self, _: &mut Context) -> Screen {
        Screen::Challenge(self.model.clone())
    }
}
