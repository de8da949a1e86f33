//! What the server's messages so far add up to. The model has no socket and no clock: messages and
//! the time come in, and the messages to send are taken out.

mod acting;
mod duel;
mod hearing;
mod moves;
mod race;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tiles;

use parlor_app::Board;
use parlor_app::screens::game::Controls;
use parlor_room::Seconds;
use parlor_room::protocol::{FromClient, RoomState, Standing};
use parlor_session::{Kind, Millis};
use parlor_text::{Message, Paragraph};
use parlor_tictactoe::Side;

use self::duel::Duel;
use self::moves::Moves;
use self::race::Race;

pub struct RoomModel {
    /// The room's options, its round and its last result, and who the player is in it.
    pub state: RoomState,
    pub standings: Vec<Standing>,
    pub race: Option<Race>,
    pub duel: Option<Duel>,
    /// The review of the last race. It is empty until the review has been made.
    pub review: Vec<Paragraph>,
    /// What the player should be told, such as why a move was refused. A front end takes it.
    pub notice: Option<Message>,
    pub is_connected: bool,
    /// Rises whenever the server sends a board or answers a move, even if no cell changes.
    pub board_version: u64,
    /// The board of the last round's result.
    final_board: Option<Board>,
    countdown_ends_at: Option<Millis>,
    /// When the round closes, if it stays open.
    closes_at: Option<Millis>,
    moves: Moves,
    /// Whether the server has sent the player's board on this connection. Until it has, moves are
    /// held back, since the board may no longer be the one that they were made for.
    is_board_confirmed: bool,
    /// Whether the player has asked to begin a round that stays open, and has had no answer yet.
    is_beginning: bool,
    outgoing: Vec<FromClient>,
}

/// What is going on, from this player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No round is under way, and there is no result to show.
    Lobby,
    Countdown {
        until: Millis,
    },
    /// The round stays open, and the player has not begun it.
    MayBegin,
    /// A race is under way without this player.
    Watching,
    Racing,
    Frozen {
        until: Millis,
    },
    /// The player has finished, and others are still racing.
    Finished,
    /// The player has given up or run out of time, and others are still racing.
    Out,
    /// It is this side's turn in tic-tac-toe or Mashup.
    Turn(Side),
    Result,
}

impl RoomModel {
    /// The room as its first `room` message describes it.
    pub fn new(state: RoomState, now: Millis) -> Result<Self, Message> {
        let mut room = Self {
            state: state.clone(),
            standings: Vec::new(),
            race: None,
            duel: None,
            review: Vec::new(),
            notice: None,
            is_connected: true,
            board_version: 0,
            final_board: None,
            countdown_ends_at: None,
            closes_at: None,
            moves: Moves::default(),
            is_board_confirmed: false,
            is_beginning: false,
            outgoing: Vec::new(),
        };
        room.hear_state(state, now)?;
        Ok(room)
    }

    pub fn kind(&self) -> Kind {
        self.state.options.game.kind()
    }

    pub fn controls(&self) -> Controls {
        match self.kind() {
            Kind::Mines => Controls::OpenAndFlag,
            Kind::Streamline => Controls::Slide,
            _ => Controls::Pick,
        }
    }

    /// Whether each player has a board of their own, as in Mines and Streamline.
    pub fn is_race(&self) -> bool {
        self.controls() != Controls::Pick
    }

    pub fn is_me(&self, name: &str) -> bool {
        self.state.name.as_deref() == Some(name)
    }

    pub fn phase(&self, now: Millis) -> Phase {
        let is_seated = self.state.name.is_some();
        if !self.state.playing {
            return if self.state.result.is_some() { Phase::Result } else { Phase::Lobby };
        }
        // A player's countdown lasts until the board comes. No board comes to a watcher of a race.
        if let Some(until) = self.countdown_ends_at.filter(|&until| is_seated || now < until) {
            return Phase::Countdown { until };
        }
        if let Some(race) = &self.race {
            return race.phase(now);
        }
        match self.duel.as_ref().and_then(Duel::to_move) {
            Some(side) => Phase::Turn(side),
            None if is_seated && self.closes_at.is_some() => Phase::MayBegin,
            None => Phase::Watching,
        }
    }

    /// The board to show, if there is one.
    pub fn board(&self) -> Option<&Board> {
        self.final_board.as_ref().or(self.board_in_play())
    }

    /// The time left of a round that stays open.
    pub fn closes_in(&self, now: Millis) -> Option<Millis> {
        self.closes_at.map(|closes_at| closes_at.saturating_sub(now))
    }

    /// The last race, and the two players whose games are worth comparing: this player and the best
    /// of the others, or else the first two.
    pub fn race_to_review(&self) -> Option<(u32, [String; 2])> {
        let result = self.state.result.as_ref().filter(|_| self.is_race())?;
        let mut names = result.players.iter().map(|player| &player.name);
        let first = names.clone().find(|name| self.is_me(name)).or(names.clone().next())?;
        let rival = names.find(|&name| name != first)?;
        Some((result.round, [first.clone(), rival.clone()]))
    }

    /// Keeps the review of `round`, unless another round has begun while it was being made.
    pub fn take_review(&mut self, round: u32, paragraphs: Vec<Paragraph>) {
        if self.state.result.as_ref().is_some_and(|result| result.round == round) {
            self.review = paragraphs;
        }
    }

    fn board_in_play(&self) -> Option<&Board> {
        let of_race = self.race.as_ref().map(|race| &race.board);
        of_race.or(self.duel.as_ref().map(|duel| &duel.board))
    }
}

/// The time that is `wait` after `start`. The server's numbers may be of any size.
fn after(start: Millis, wait: Seconds) -> Millis {
    start.saturating_add(wait.millis())
}
