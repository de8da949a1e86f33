//! The standings and the results as tables of text, for both front ends.

use parlor_app::words::Worded;
use parlor_room::Seconds;
use parlor_room::protocol::{PlayerResult, PlayerState, Standing};
use parlor_session::Kind;
use parlor_text::{Argument, Message, message};

use super::RoomModel;

/// The heads of some columns, and a row for each player. The first column has the players' names.
pub struct Table {
    pub heads: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// Everybody who has a seat, with a word or a number for how they are doing.
pub fn standings(room: &RoomModel) -> Table {
    let row = |player: &Standing| {
        vec![player.name.clone(), status(room, player).to_string(), player.wins.to_string()]
    };
    Table {
        heads: texts([message!("join-head-player"), Message::of(""), message!("join-head-wins")]),
        rows: room.standings.iter().map(row).collect(),
    }
}

/// The results of the last round, or `None` while there are none.
pub fn results(room: &RoomModel) -> Option<Table> {
    let players = &room.state.result.as_ref()?.players;
    let count = |count: Option<usize>| Message::of(count.unwrap_or_default());
    let mut heads = vec![message!("join-head-player"), message!("terminal-clock")];
    heads.extend(match room.kind() {
        Kind::Mines => vec![
            message!("join-head-done"),
            message!("game-clicks"),
            message!("join-head-mines-hit"),
        ],
        _ => vec![message!("game-streamline-moves")],
    });
    let row = |player: &PlayerResult| {
        let time = player.seconds.map_or(message!("join-no-time"), |time| seconds(time, 2));
        let mut cells = vec![Message::of(player.name.as_str()), time];
        cells.extend(match room.kind() {
            Kind::Mines => {
                vec![percent(player.progress), Message::of(player.clicks), count(player.mines_hit)]
            }
            Kind::Streamline => vec![count(player.moves)],
            _ => vec![Message::of(player.clicks)],
        });
        texts(cells)
    };
    Some(Table { heads: texts(heads), rows: players.iter().map(row).collect() })
}

/// A player's time or progress in a race, or else what there is to know about the seat. It takes
/// about seven columns at most, which is what an expert board leaves room for.
pub fn status(room: &RoomModel, player: &Standing) -> Message {
    let state = if room.is_race() { player.state } else { PlayerState::Waiting };
    match (state, player.seconds, player.bot) {
        (PlayerState::Finished, Some(time), _) => seconds(time, 1),
        _ if player.away => message!("join-status-away"),
        (PlayerState::Frozen, ..) => message!("join-status-frozen"),
        (PlayerState::Out, ..) if room.state.playing => message!("join-status-out"),
        (PlayerState::Waiting, _, Some(strength)) => strength.message(),
        (PlayerState::Waiting, ..) if player.host => message!("join-status-host"),
        (PlayerState::Waiting, ..) => message!("join-status-here"),
        _ => percent(player.progress),
    }
}

fn percent(progress: f64) -> Message {
    // Rounding down keeps 100% for a board that is done. The small addition undoes the error of a
    // fraction such as 0.29, which is a little less than it says.
    message!("percent", percent = (progress.clamp(0.0, 1.0) * 100.0 + 1e-6) as u8)
}

fn seconds(time: Seconds, digits: usize) -> Message {
    message!("seconds", seconds = Argument::seconds(time.millis(), digits))
}

fn texts(messages: impl IntoIterator<Item = Message>) -> Vec<String> {
    messages.into_iter().map(|message| message.to_string()).collect()
}
