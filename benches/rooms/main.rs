//! Puts a `parlor serve` of its own under load, on loopback. It needs Linux, for the figures in
//! `/proc` and for the many loopback addresses that stand in for many schools.
//!
//! `cargo bench --bench rooms`

mod player;
mod server;

use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;
use player::Player;
use server::Server;
use tokio::time::{Instant, sleep, timeout};

const PLAYERS: usize = 2_000;
const TIME_BETWEEN_MOVES: Duration = Duration::from_millis(200);
const MOVES_EACH: u32 = 100;
/// Pairs of friends, classes, and the largest rooms, which have the most standings to send.
const ROOM_SIZES: [usize; 3] = [2, 25, 100];

const IDLE_SOCKETS: usize = 10_000;
/// Long enough for every idle socket to be pinged.
const IDLE_TIME: Duration = Duration::from_secs(30);
/// No part of the benchmark runs for longer than this, whatever the server does.
const LONGEST_PART: Duration = Duration::from_secs(120);

// One thread plays everyone, which leaves the other cores to the server.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let open_files = rlimit::increase_nofile_limit(2 * IDLE_SOCKETS as u64)?;
    ensure!(open_files > IDLE_SOCKETS as u64, "raise the limit on open files above {IDLE_SOCKETS}");

    println!("{PLAYERS} players at five moves a second, in races of expert:");
    println!("room size    moves   median      99%    99.9%  slowest  server's CPU  memory");
    for room_size in ROOM_SIZES {
        timeout(LONGEST_PART, race(room_size)).await??;
    }
    timeout(LONGEST_PART, idle()).await?
}

async fn race(room_size: usize) -> Result<()> {
    let server = Server::start()?;
    let mut rooms = seat_players(&server, PLAYERS, room_size).await?;
    for room in &mut rooms {
        room[0].start_round().await?;
    }
    let mut players: Vec<Player> = rooms.into_iter().flatten().collect();
    try_join_all(players.iter_mut().map(Player::await_board)).await?;

    let (began, cpu_before) = (Instant::now(), server.cpu_time()?);
    let play = |player: Player| tokio::spawn(player.play(began, TIME_BETWEEN_MOVES, MOVES_EACH));
    let mut waits = Vec::new();
    for own_waits in try_join_all(players.into_iter().map(play)).await? {
        waits.extend(own_waits?);
    }
    let cpu_percent = 100.0 * (server.cpu_time()? - cpu_before).div_duration_f64(began.elapsed());

    waits.sort();
    print!("{room_size:>9} {:>8}", waits.len());
    for share in [0.5, 0.99, 0.999, 1.0] {
        let wait = waits[((waits.len() - 1) as f64 * share) as usize];
        print!(" {:>5.1} ms", 1000.0 * wait.as_secs_f64());
    }
    println!(" {cpu_percent:>12.0}% {:>4} MB", server.peak_megabytes()?);
    Ok(())
}

async fn idle() -> Result<()> {
    let server = Server::start()?;
    let rooms = seat_players(&server, IDLE_SOCKETS, 100).await?;
    for player in rooms.into_iter().flatten() {
        tokio::spawn(player.idle());
    }
    sleep(IDLE_TIME).await;
    let sockets = server.sockets().await?;
    ensure!(sockets == IDLE_SOCKETS as u64, "only {sockets} sockets are still open");
    println!("{sockets} idle players in rooms of 100: {} MB at most", server.peak_megabytes()?);
    Ok(())
}

/// Fills rooms with this many `players` in all. The first player of each room is its host.
async fn seat_players(
    server: &Server,
    players: usize,
    room_size: usize,
) -> Result<Vec<Vec<Player>>> {
    let mut rooms = Vec::new();
    for room_number in 0..players / room_size {
        let room = server.new_room(room_number).await?;
        let join = |seat| Player::join(server, &room, room_number, seat);
        rooms.push(try_join_all((0..room_size).map(join)).await?);
    }
    Ok(rooms)
}
