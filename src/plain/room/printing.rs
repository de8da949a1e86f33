//! Prints what has changed in a room. Progress and clocks change all the time, so they are printed
//! only with the board, or when the player asks.

use std::io::Result;

use parlor_app::{Board, Cells, Figure, Tile};
use parlor_room::protocol::{PlayerState, Standing};
use parlor_session::Millis;
use parlor_text::{Message, message};

use crate::columns;
use crate::join::tables::{self, Table};
use crate::join::{Phase, RoomModel, words};
use crate::plain::{Console, draw};

/// What has been printed so far.
#[derive(Default)]
pub struct Printed {
    phase: Option<Phase>,
    board_version: u64,
    players: Vec<PlayerNews>,
    has_review: bool,
    is_locked: bool,
    is_cut_off: bool,
}

/// The part of a player's standing that is worth a line when it changes.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PlayerNews {
    name: String,
    wins: u32,
    is_away: bool,
    is_done: bool,
}

impl Printed {
    pub fn catch_up(
        &mut self,
        console: &mut Console,
        room: &mut RoomModel,
        now: Millis,
    ) -> Result<()> {
        if has_changed(&mut self.is_cut_off, !room.is_connected) {
            let news = if room.is_connected {
                message!("join-reconnected")
            } else {
                message!("join-reconnecting")
            };
            console.say(news)?;
        }
        if let Some(notice) = room.notice.take() {
            console.say(notice)?;
        }
        if has_changed(&mut self.is_locked, room.state.locked) {
            let news =
                if room.state.locked { message!("join-locked") } else { message!("join-unlocked") };
            console.say(news)?;
        }
        // A run of moves is printed once, when its last move has been answered.
        if room.awaits_answers() && room.state.playing {
            return Ok(());
        }
        let phase = room.phase(now);
        // As a round starts or a duel ends, the next message is already on its way with better news.
        let was_waiting = matches!(self.phase, Some(Phase::Lobby | Phase::Result | Phase::Turn(_)));
        if phase == Phase::Watching && was_waiting && room.closes_in(now).is_none() {
            return Ok(());
        }
        let was_frozen = matches!(self.phase, Some(Phase::Frozen { .. }));
        let is_new_phase = has_changed(&mut self.phase, Some(phase));
        let is_new_board = has_changed(&mut self.board_version, room.board_version);
        let are_new_players = has_changed(&mut self.players, players_of(room));

        let shows_board = if phase == Phase::Result { is_new_phase } else { is_new_board };
        if shows_board {
            board(console, room, now)?;
        }
        if is_new_phase || shows_board {
            headline(console, room, now)?;
        }
        if was_frozen && phase == Phase::Racing {
            console.say(message!("join-thawed"))?;
        }
        if phase == Phase::Result && is_new_phase {
            results(console, room)?;
        } else if are_new_players || (shows_board && !is_new_phase && room.is_race()) {
            standings_on_a_line(console, room)?;
        }
        if has_changed(&mut self.has_review, !room.review.is_empty()) {
            review(console, room)?;
        }
        Ok(())
    }
}

/// Stores `new` in `printed`, and returns whether that changed it.
fn has_changed<T: PartialEq>(printed: &mut T, new: T) -> bool {
    let differs = *printed != new;
    *printed = new;
    differs
}

/// The players in order of name, so that a change of places is no news.
fn players_of(room: &RoomModel) -> Vec<PlayerNews> {
    let news_of = |player: &Standing| PlayerNews {
        name: player.name.clone(),
        wins: player.wins,
        is_away: player.away,
        is_done: matches!(player.state, PlayerState::Finished | PlayerState::Out),
    };
    let mut players: Vec<_> = room.standings.iter().map(news_of).collect();
    players.sort();
    players
}

pub fn welcome(console: &mut Console, room: &RoomModel) -> Result<()> {
    console.say(words::title(room).message())?;
    console.say(words::match_note(room).sentence())?;
    console.say_wrapped(words::rules(room))?;
    console.say(match room.state.name.as_deref() {
        Some(name) => message!("join-typed-seated", name = name),
        None => message!("join-typed-watching"),
    })
}

pub fn board(console: &mut Console, room: &RoomModel, now: Millis) -> Result<()> {
    let Some(board) = room.board() else { return Ok(()) };
    let width = console.width();
    console.say(match board.cells {
        Cells::Buttons => draw::board(board, width),
        Cells::Floor => framed(board),
        Cells::Squares | Cells::Cards => pieces(board, width),
    })?;
    let figures = words::figures(room, now);
    if figures.is_empty() { Ok(()) } else { console.say(draw::figures(&figures)) }
}

/// A level of Streamline, in the frame that a game alone prints.
fn framed(board: &Board) -> String {
    let edge = "-".repeat(2 * board.tiles.size().width() + 3);
    let line_of = |row: &[Tile]| {
        let cells: String = row.iter().flat_map(|&tile| [draw::symbol(tile), ' ']).collect();
        format!("| {cells}|\n")
    };
    format!("{edge}\n{}{edge}", board.tiles.rows().map(line_of).collect::<String>())
}

/// A board of tic-tac-toe or Mashup, with the row and column numbers that a move is typed by.
fn pieces(board: &Board, width: usize) -> String {
    let cells = board.tiles.map(|tile| match tile {
        Tile::Cross => "X".to_owned(),
        Tile::Nought => "O".to_owned(),
        Tile::Card(card) => card.to_string(),
        _ => ".".to_owned(),
    });
    draw::numbered(&cells, width)
}

pub fn headline(console: &mut Console, room: &RoomModel, now: Millis) -> Result<()> {
    let advice = match room.phase(now) {
        Phase::Lobby | Phase::Result if room.state.host => Some(message!("join-typed-start")),
        Phase::MayBegin => Some(message!("join-typed-begin")),
        _ => None,
    };
    let footnote = words::footnote(room, now);
    for sentence in words::headline(room, now).into_iter().chain(footnote).chain(advice) {
        console.say(sentence)?;
    }
    Ok(())
}

/// The first few players, and this player wherever they stand.
fn standings_on_a_line(console: &mut Console, room: &RoomModel) -> Result<()> {
    const LEADERS: usize = 5;
    let mut figures = Vec::new();
    for (place, player) in room.standings.iter().enumerate() {
        if place < LEADERS || room.is_me(&player.name) {
            let name = Message::of(player.name.as_str());
            let status = tables::status(room, player);
            let value = message!("join-typed-standing", status = status, wins = player.wins);
            figures.push(Figure::new(name, value));
        }
    }
    if figures.len() < room.standings.len() {
        figures.push(Figure::new(message!("join-typed-players"), room.standings.len()));
    }
    if figures.is_empty() { Ok(()) } else { console.say(draw::figures(&figures)) }
}

pub fn results(console: &mut Console, room: &RoomModel) -> Result<()> {
    match tables::results(room) {
        Some(results) => table(console, results),
        None => console.say(message!("join-typed-no-results")),
    }
}

pub fn review(console: &mut Console, room: &RoomModel) -> Result<()> {
    room.review.iter().try_for_each(|paragraph| console.say_wrapped(paragraph))
}

pub fn table(console: &mut Console, Table { heads, mut rows }: Table) -> Result<()> {
    rows.insert(0, heads);
    console.say(columns::lines(&rows, console.width()).join("\n"))
}
