//! What the player can do in a room besides moving, and the key for each. No key is one that moves
//! the cursor or the snake.

use parlor_app::screens::game::Command;
use parlor_app::words::Worded;
use parlor_room::protocol::FromClient;
use parlor_session::{Kind, Millis};
use parlor_text::{Message, message};
use parlor_tictactoe::Strength;

use crate::join::{Phase, RoomModel};

pub struct Offer {
    pub key: char,
    pub label: Message,
    pub effect: Effect,
}

pub enum Effect {
    Play(Command),
    Request(FromClient),
    Ask(Question),
    /// Goes from the board to the results, or back.
    SwitchPage,
}

/// Asks before something that cannot be taken back, or that needs a choice.
pub struct Question {
    /// For each choice, the question to show, and the message to send if the player agrees. There is
    /// at least one choice.
    pub choices: Vec<(Message, FromClient)>,
    pub chosen: usize,
}

/// The offers that can be taken now, from the most useful.
pub fn offers(room: &RoomModel, shows_results: bool, now: Millis) -> Vec<Offer> {
    let mut offers = Vec::new();
    let mut offer = |key, label, effect| offers.push(Offer { key, label, effect });
    let state = &room.state;
    if room.phase(now) == Phase::MayBegin {
        offer('n', message!("join-bar-begin"), Effect::Request(FromClient::Begin));
    }
    if state.host && !state.playing {
        let is_won = state.result.as_ref().is_some_and(|result| result.champion.is_some());
        let label = if is_won { message!("join-bar-rematch") } else { message!("join-bar-start") };
        offer('n', label, Effect::Request(FromClient::Start));
    }
    if state.result.is_some() {
        let label =
            if shows_results { message!("join-bar-board") } else { message!("join-bar-results") };
        offer('v', label, Effect::SwitchPage);
    }
    if room.is_in_round(now) {
        if room.kind() == Kind::Streamline {
            offer('u', message!("join-bar-undo"), Effect::Play(Command::Undo));
            offer('r', message!("game-offer-restart"), Effect::Play(Command::New));
        }
        let choices = vec![(message!("join-ask-give-up"), FromClient::GiveUp)];
        offer('g', message!("join-bar-give-up"), ask(choices));
    }
    if state.host {
        if state.playing {
            let choices = vec![(message!("join-ask-end"), FromClient::End)];
            offer('e', message!("join-bar-end"), ask(choices));
        }
        offer('b', message!("join-bar-bot"), ask(bots()));
        let removals = removals(room);
        if !removals.is_empty() {
            offer('x', message!("join-bar-remove"), ask(removals));
        }
        let label =
            if state.locked { message!("join-bar-unlock") } else { message!("join-bar-lock") };
        offer('o', label, Effect::Request(FromClient::Lock { locked: !state.locked }));
    }
    offers
}

fn ask(choices: Vec<(Message, FromClient)>) -> Effect {
    Effect::Ask(Question { choices, chosen: 0 })
}

fn bots() -> Vec<(Message, FromClient)> {
    let choice = |strength: Strength| {
        (message!("join-ask-bot", strength = strength.message()), FromClient::AddBot { strength })
    };
    [Strength::Easy, Strength::Medium, Strength::Best].map(choice).into()
}

fn removals(room: &RoomModel) -> Vec<(Message, FromClient)> {
    let names = room.standings.iter().filter(|player| !player.host).map(|player| &player.name);
    let choice = |name: &String| {
        let question = message!("join-ask-remove", name = name.as_str());
        (question, FromClient::Remove { name: name.clone() })
    };
    names.map(choice).collect()
}
