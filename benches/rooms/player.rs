//! A player who opens covered cells at random, on a fixed beat.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use parlor_core::{Pos, Rng};
use parlor_room::protocol::{ChangedCell, NewRoom, ToClient};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

use crate::server::Server;

pub struct Player {
    socket: WebSocketStream<TcpStream>,
    rng: Rng,
    /// The cells that are still covered, in the order in which the player will open them.
    covered: Vec<Pos>,
}

impl Player {
    pub async fn join(
        server: &Server,
        room: &NewRoom,
        room_number: usize,
        seat: usize,
    ) -> Result<Self> {
        let url = format!("ws://{}/api/rooms/{}/socket", server.address, room.code);
        let config = WebSocketConfig::default().read_buffer_size(16 * 1024);
        let stream = server.connect(room_number).await?;
        let (socket, _) = client_async_with_config(url, stream, Some(config)).await?;
        let rng = Rng::stream(room_number as u64, seat as u64);
        let mut player = Self { socket, rng, covered: Vec::new() };

        let key = (seat == 0).then_some(&room.host_key);
        player.say(json!({ "type": "join", "name": format!("Player {seat}"), "key": key })).await?;
        while !matches!(player.receive().await?, ToClient::Welcome { .. }) {}
        Ok(player)
    }

    pub async fn start_round(&mut self) -> Result<()> {
        self.say(json!({ "type": "start" })).await
    }

    pub async fn await_board(&mut self) -> Result<()> {
        let rows = loop {
            if let ToClient::Round(board) = self.receive().await? {
                break board.rows;
            }
        };
        for (row, text) in rows.iter().enumerate() {
            self.covered.extend(text.match_indices('O').map(|(col, _)| Pos::new(row, col)));
        }
        self.rng.shuffle(&mut self.covered);
        Ok(())
    }

    /// Makes this many `moves`, and returns how long each waited for its answer.
    ///
    /// A move is sent on its beat whether or not the one before was answered, and its wait is
    /// counted from that beat. So a server that stalls cannot hide the stall by slowing the players.
    pub async fn play(
        mut self,
        began: Instant,
        beat: Duration,
        moves: u32,
    ) -> Result<Vec<Duration>> {
        let first_move_at = began + beat + beat * self.rng.below(1000) as u32 / 1000;
        let due_at = |moves_before: u32| first_move_at + beat * moves_before;
        let mut sent = 0;
        let mut waits = Vec::new();
        while waits.len() < moves as usize {
            tokio::select! {
                () = sleep_until(due_at(sent)), if sent < moves => {
                    sent += 1;
                    self.open_a_cell(sent).await?;
                }
                message = self.receive() => if let ToClient::Moved(answer) = message? {
                    if answer.seq != waits.len() as u64 + 1 {
                        bail!("move {} was answered out of order", answer.seq);
                    }
                    waits.push(due_at(waits.len() as u32).elapsed());
                    self.cross_off(&answer.cells);
                },
            }
        }
        Ok(waits)
    }

    /// Reads for ever, which answers the server's pings.
    pub async fn idle(mut self) {
        while self.receive().await.is_ok() {}
    }

    async fn open_a_cell(&mut self, seq: u32) -> Result<()> {
        let Pos { row, col } = self.covered.pop().unwrap_or_default();
        self.say(json!({ "type": "move", "seq": seq, "action": "open", "row": row, "col": col }))
            .await
    }

    fn cross_off(&mut self, opened: &[ChangedCell]) {
        self.covered
            .retain(|&cell| opened.iter().all(|other| Pos::new(other.row, other.col) != cell));
    }

    async fn say(&mut self, message: Value) -> Result<()> {
        Ok(self.socket.send(Message::text(message.to_string())).await?)
    }

    /// The next message but for the standings, which are read and dropped. Parsing thousands of
    /// players' standings on one thread would measure the benchmark, and not the server.
    async fn receive(&mut self) -> Result<ToClient> {
        loop {
            let message = self.socket.next().await.context("the socket has closed")??;
            let Message::Text(text) = message else { continue };
            if text.starts_with(r#"{"type":"standings""#) {
                continue;
            }
            match serde_json::from_str(&text)? {
                ToClient::Error { error, .. } => bail!(error),
                message => return Ok(message),
            }
        }
    }
}
