//! The file of an export: gzipped lines of JSON, with a head and then a game a line. Several files
//! joined end to end are one file, so a head may come again.

use std::io::{self, BufRead, BufReader, Read, Seek};

use anyhow::{Context, Result, anyhow, bail, ensure};
use flate2::read::MultiGzDecoder;
use parlor_core::text::printable;
use serde::{Deserialize, Serialize};

use crate::storage::{Events, PracticeRow, VERSION};
use crate::time::LAST_DATE;

/// This limit bounds the memory of an import. The longest game that can be played fits within it.
const LONGEST_LINE: usize = 16 << 20;
/// The most bytes in a setting's key or value, a kind of practice, or a player's name as JSON.
const LONGEST_FIELD: usize = 2000;
const MOST_SETTINGS: usize = 1000;
const NOT_AN_EXPORT: &str = "this is not an export of Parlor";

#[derive(Serialize, Deserialize)]
pub struct Head {
    /// The version of the store that it came from.
    pub parlor: u32,
    pub settings: Vec<(String, String)>,
    #[serde(default)]
    pub practice: Vec<PracticeRow>,
    /// The names in replays, each with whether it is the user's own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<(String, bool)>,
}

/// A game as the store has it. Its setup and the time of its first event identify it.
#[derive(Serialize, Deserialize)]
pub struct Game {
    pub setup: String,
    pub events: Events,
}

pub enum Line {
    Head(Head),
    Game(Game),
}

/// A head's version alone, which can be read whatever a newer Parlor has done to the rest.
#[derive(Deserialize)]
struct Version {
    parlor: u32,
}

/// Whether a file that begins with `start` can only be an export.
pub fn is_export(start: &[u8]) -> bool {
    start.starts_with(&[0x1f, 0x8b])
}

pub struct Reader<R> {
    lines: BufReader<MultiGzDecoder<R>>,
    /// The line that was read last, and its number from 1.
    text: Vec<u8>,
    number: usize,
}

impl<R: Read + Seek> Reader<R> {
    pub fn new(mut file: R) -> Result<Self> {
        let mut start = Vec::new();
        file.rewind()?;
        file.by_ref().take(2).read_to_end(&mut start)?;
        ensure!(is_export(&start), NOT_AN_EXPORT);
        file.rewind()?;
        let lines = BufReader::new(MultiGzDecoder::new(file));
        Ok(Self { lines, text: Vec::new(), number: 0 })
    }

    pub fn start_again(self) -> Result<Self> {
        Self::new(self.lines.into_inner().into_inner())
    }

    pub fn line_number(&self) -> usize {
        self.number
    }

    pub fn line_length(&self) -> usize {
        self.text.len()
    }

    /// `None` at the end, which is reached only if every checksum was right.
    pub fn next_line(&mut self) -> Result<Option<Line>> {
        self.text.clear();
        self.number += 1;
        let mut at_most = self.lines.by_ref().take(LONGEST_LINE as u64 + 1);
        let length = at_most.read_until(b'\n', &mut self.text).map_err(unpacking_fault)?;
        ensure!(length > 0 || self.number > 1, NOT_AN_EXPORT);
        if length == 0 {
            return Ok(None);
        }
        if length > LONGEST_LINE {
            bail!("line {}: a line is at most {} MiB", self.number, LONGEST_LINE >> 20);
        }
        self.parse().map(Some)
    }

    fn parse(&self) -> Result<Line> {
        let damaged = |fault: serde_json::Error| {
            anyhow!("line {} is damaged: {}", self.number, excerpt(&fault.to_string()))
        };
        let fault = match serde_json::from_slice(&self.text) {
            Ok(game) if self.number > 1 => return Ok(Line::Game(game)),
            game => game.err(),
        };
        let Ok(Version { parlor }) = serde_json::from_slice(&self.text) else {
            return Err(fault.filter(|_| self.number > 1).map_or(anyhow!(NOT_AN_EXPORT), damaged));
        };
        ensure!(parlor <= VERSION, "it was written by a newer Parlor, so update this one");
        let head: Head = serde_json::from_slice(&self.text).map_err(damaged)?;
        head.check().with_context(|| format!("line {}", self.number))?;
        Ok(Line::Head(head))
    }
}

impl Head {
    pub fn new() -> Self {
        Self { parlor: VERSION, settings: Vec::new(), practice: Vec::new(), players: Vec::new() }
    }

    fn check(&self) -> Result<()> {
        ensure!(self.settings.len() <= MOST_SETTINGS, "there are at most {MOST_SETTINGS} settings");
        let mut fields = (self.settings.iter().flat_map(|(key, value)| [key, value]))
            .chain(self.practice.iter().map(|(kind, ..)| kind))
            .chain(self.players.iter().map(|(player, _)| player));
        ensure!(
            fields.all(|field| field.len() <= LONGEST_FIELD),
            "a setting or a name is at most {LONGEST_FIELD} bytes"
        );
        let is_dated = |&(_, at, _): &PracticeRow| (0..=LAST_DATE.cast_signed()).contains(&at);
        ensure!(self.practice.iter().all(is_dated), "a training result has no real date");
        Ok(())
    }
}

fn unpacking_fault(fault: io::Error) -> anyhow::Error {
    match fault.kind() {
        io::ErrorKind::UnexpectedEof => anyhow!("it is damaged: it ends too early"),
        io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData => {
            anyhow!("it is damaged: {fault}")
        }
        _ => fault.into(),
    }
}

/// A fault as it is safe to show. It may quote any amount of the file.
pub fn excerpt(fault: &str) -> String {
    const MOST_CHARACTERS: usize = 200;
    printable(&fault.chars().take(MOST_CHARACTERS).collect::<String>())
}
