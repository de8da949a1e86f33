//! The server under test, and what the system says that it uses.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use parlor_room::protocol::NewRoom;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};

/// The rooms are spread over this many addresses, since the server limits each address.
const SCHOOLS: usize = 50;
/// The unit of the times in `/proc/PID/stat`.
const CLOCK_TICK: Duration = Duration::from_millis(10);

pub struct Server {
    pub address: SocketAddr,
    child: Child,
    _home: TempDir,
}

impl Server {
    pub fn start() -> Result<Self> {
        let home = TempDir::new()?;
        let mut child = Command::new(env!("CARGO_BIN_EXE_parlor"))
            .args(["serve", "--listen", "127.0.0.1:0"])
            .env("PARLOR_HOME", home.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let mut url = String::new();
        BufReader::new(child.stdout.take().context("no output")?).read_line(&mut url)?;
        let address = url.split('/').nth(2).context("the server printed no address")?.parse()?;
        Ok(Self { address, child, _home: home })
    }

    /// A connection from the address of the room that has this number.
    pub async fn connect(&self, room_number: usize) -> Result<TcpStream> {
        let socket = TcpSocket::new_v4()?;
        socket.bind(([127, 0, 1, 1 + (room_number % SCHOOLS) as u8], 0).into())?;
        let stream = socket.connect(self.address).await?;
        stream.set_nodelay(true)?;
        Ok(stream)
    }

    /// With no penalty, the players never have to stop.
    pub async fn new_room(&self, room_number: usize) -> Result<NewRoom> {
        let options = json!({ "game": "mines", "level": "expert", "countdown": 0, "penalty": 0 });
        let answer = self.ask(room_number, "POST /api/rooms", &options.to_string()).await?;
        serde_json::from_value(answer.clone()).with_context(|| answer.to_string())
    }

    pub async fn sockets(&self) -> Result<u64> {
        self.ask(0, "GET /api/health", "").await?["sockets"].as_u64().context("no count of sockets")
    }

    /// The most memory that the process has held so far.
    pub fn peak_megabytes(&self) -> Result<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let line =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
        let kibibytes: u64 = line.trim_end_matches("kB").trim().parse()?;
        Ok(kibibytes * 1024 / 1_000_000)
    }

    /// The time that the process has run for so far, in its own code and in the kernel.
    pub fn cpu_time(&self) -> Result<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        let user_and_kernel = stat.split(' ').skip(13).take(2);
        Ok(CLOCK_TICK * user_and_kernel.map(str::parse::<u32>).sum::<Result<u32, _>>()?)
    }

    async fn ask(&self, room_number: usize, request: &str, body: &str) -> Result<Value> {
        let mut stream = self.connect(room_number).await?;
        let text = format!("{request} HTTP/1.0\r\nContent-Length: {}\r\n\r\n{body}", body.len());
        stream.write_all(text.as_bytes()).await?;
        let mut answer = String::new();
        stream.read_to_string(&mut answer).await?;
        Ok(serde_json::from_str(answer.split_once("\r\n\r\n").context("no body")?.1)?)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
