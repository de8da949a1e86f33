//! The file of an export: gzipped lines of JSON. The first line is a *head*, which has the
//! settings, the players and the practice log. A long practice log runs on into further heads. Then
//! each game has a line. Several files joined end to end are one file, so a head may come again at
//! any line.

use std::io::{self, BufRead, BufReader, Read, Seek};

use flate2::read::MultiGzDecoder;
use parlor_session::LAST_DATE;
use serde::{Deserialize, Serialize};

use crate::json;
use crate::storage::{EventRow, PlayerKey, PracticeRow, VERSION};

/// This limit bounds the memory of an import. The longest game that can be played fits within it:
/// see `MOST_EVENTS` and `MOST_SAMPLES` in `parlor_session`.
const LONGEST_LINE_MIB: usize = 16;
const LONGEST_LINE: usize = LONGEST_LINE_MIB << 20;
/// The most bytes in a setting's key or value, a kind of practice, or a player's key.
const LONGEST_FIELD: usize = 2000;
const MOST_SETTINGS: usize = 1000;
const GZIP_SIGNATURE: [u8; 2] = [0x1f, 0x8b];

/// Why a file cannot be imported. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileFault {
    NotAnExport,
    /// The file was written by a later release of Parlor.
    Newer,
    /// The file is cut short.
    EndsEarly,
    /// The gzip data is damaged. The `reason` is the decompressor's, in English.
    Corrupt {
        reason: String,
    },
    /// The file cannot be read at all. The `reason` is the system's.
    Unreadable {
        reason: String,
    },
    LineTooLong {
        line: usize,
        most_mib: usize,
    },
    /// A line is neither a head nor a game. The `reason` is the JSON parser's, in English.
    DamagedLine {
        line: usize,
        reason: String,
    },
    TooManySettings {
        line: usize,
        most: usize,
    },
    /// A setting, a kind of practice or a player's name is too long.
    FieldTooLong {
        line: usize,
        most_bytes: usize,
    },
    /// An entry of the practice log has a time that is no real date.
    UndatedPractice {
        line: usize,
    },
}

#[derive(Serialize, Deserialize)]
pub struct Head {
    /// The version of the store that was exported.
    #[serde(rename = "parlor")]
    pub version: u32,
    pub settings: Vec<(String, String)>,
    #[serde(default)]
    pub practice: Vec<PracticeRow>,
    /// The players of imported replays, each with whether that player is the user.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<(PlayerKey, bool)>,
}

/// A game as the store has it. The setup and the time of the first event identify the game.
#[derive(Serialize, Deserialize)]
pub struct Game {
    pub setup: String,
    pub events: Vec<EventRow>,
}

pub enum Line {
    Head(Head),
    Game(Game),
}

/// A head's version alone, which can be read whatever a later release has done to the other fields.
#[derive(Deserialize)]
struct Version {
    #[serde(rename = "parlor")]
    version: u32,
}

/// Whether a file that begins with the bytes `start` can only be an export. Two bytes are enough.
pub fn is_export(start: &[u8]) -> bool {
    start.starts_with(&GZIP_SIGNATURE)
}

pub struct Reader<R> {
    lines: BufReader<MultiGzDecoder<R>>,
    /// The line that was read last.
    text: Vec<u8>,
    /// The number of that line, counted from 1.
    number: usize,
}

impl<R: Read + Seek> Reader<R> {
    pub fn new(mut file: R) -> Result<Self, FileFault> {
        let mut start = Vec::new();
        file.rewind().map_err(unreadable)?;
        file.by_ref()
            .take(GZIP_SIGNATURE.len() as u64)
            .read_to_end(&mut start)
            .map_err(unreadable)?;
        if !is_export(&start) {
            return Err(FileFault::NotAnExport);
        }
        file.rewind().map_err(unreadable)?;
        let lines = BufReader::new(MultiGzDecoder::new(file));
        Ok(Self { lines, text: Vec::new(), number: 0 })
    }

    pub fn start_again(self) -> Result<Self, FileFault> {
        Self::new(self.lines.into_inner().into_inner())
    }

    pub fn line_number(&self) -> usize {
        self.number
    }

    pub fn line_length(&self) -> usize {
        self.text.len()
    }

    /// `None` at the end of the file, which is reached only if every checksum was right.
    pub fn next_line(&mut self) -> Result<Option<Line>, FileFault> {
        self.text.clear();
        self.number += 1;
        let mut limited = self.lines.by_ref().take(LONGEST_LINE as u64 + 1);
        let length = limited.read_until(b'\n', &mut self.text).map_err(unpacking_fault)?;
        if length > LONGEST_LINE {
            return Err(FileFault::LineTooLong { line: self.number, most_mib: LONGEST_LINE_MIB });
        }
        if self.number == 1 {
            let head = self.parse_head()?.ok_or(FileFault::NotAnExport)?;
            return Ok(Some(Line::Head(head)));
        }
        if length == 0 {
            return Ok(None);
        }
        match serde_json::from_slice(&self.text) {
            Ok(game) => Ok(Some(Line::Game(game))),
            Err(error) => match self.parse_head()? {
                Some(head) => Ok(Some(Line::Head(head))),
                None => Err(self.damaged_line(&error)),
            },
        }
    }

    /// The current line as a head, or `None` if the line has no version and so is not a head.
    fn parse_head(&self) -> Result<Option<Head>, FileFault> {
        let Ok(Version { version }) = serde_json::from_slice(&self.text) else { return Ok(None) };
        if version > VERSION {
            return Err(FileFault::Newer);
        }
        let head: Head =
            serde_json::from_slice(&self.text).map_err(|error| self.damaged_line(&error))?;
        head.check(self.number)?;
        Ok(Some(head))
    }

    fn damaged_line(&self, error: &serde_json::Error) -> FileFault {
        FileFault::DamagedLine { line: self.number, reason: json::complaint(error) }
    }
}

impl Head {
    pub fn empty() -> Self {
        Self { version: VERSION, settings: Vec::new(), practice: Vec::new(), players: Vec::new() }
    }

    /// Checks the limits of a head that was read from this `line`.
    fn check(&self, line: usize) -> Result<(), FileFault> {
        if self.settings.len() > MOST_SETTINGS {
            return Err(FileFault::TooManySettings { line, most: MOST_SETTINGS });
        }
        let fits = |field: &str| field.len() <= LONGEST_FIELD;
        let all_fit = self.settings.iter().all(|(key, value)| fits(key) && fits(value))
            && self.practice.iter().all(|entry| fits(&entry.kind))
            && self.players.iter().all(|(player, _)| fits(player.as_str()));
        if !all_fit {
            return Err(FileFault::FieldTooLong { line, most_bytes: LONGEST_FIELD });
        }
        let real_dates = 0..=LAST_DATE.cast_signed();
        if !self.practice.iter().all(|entry| real_dates.contains(&entry.at)) {
            return Err(FileFault::UndatedPractice { line });
        }
        Ok(())
    }
}

fn unreadable(error: io::Error) -> FileFault {
    FileFault::Unreadable { reason: error.to_string() }
}

fn unpacking_fault(error: io::Error) -> FileFault {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => FileFault::EndsEarly,
        io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData => {
            FileFault::Corrupt { reason: error.to_string() }
        }
        _ => unreadable(error),
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use flate2::Compression;
    use flate2::write::GzEncoder;

    use super::*;

    const HEAD: &str = r#"{"parlor":4,"settings":[["theme","dark"]],"practice":[["storm",5,"{}"]],"players":[["\"Ada\"",true]]}"#;
    const GAME: &str = r#"{"setup":"{}","events":[[7,"\"undo\""]]}"#;

    fn gzipped(text: &str) -> Vec<u8> {
        let mut file = GzEncoder::new(Vec::new(), Compression::fast());
        file.write_all(text.as_bytes()).unwrap();
        file.finish().unwrap()
    }

    /// Reads every line of `file`, and writes each line out again.
    fn lines_of(file: Vec<u8>) -> Result<Vec<String>, FileFault> {
        let mut reader = Reader::new(Cursor::new(file))?;
        let mut lines = Vec::new();
        while let Some(line) = reader.next_line()? {
            lines.push(match line {
                Line::Head(head) => json::write(&head),
                Line::Game(game) => json::write(&game),
            });
        }
        Ok(lines)
    }

    #[test]
    fn two_exports_joined_end_to_end_are_read_to_the_letter() {
        let file = gzipped(&format!("{HEAD}\n{GAME}\n"));
        assert_eq!(lines_of(file.repeat(2)).unwrap(), [HEAD, GAME, HEAD, GAME]);
    }

    #[test]
    fn a_file_that_does_not_begin_with_a_head_is_not_an_export() {
        for file in [b"plain text".to_vec(), gzipped(""), gzipped("text\n"), gzipped(GAME)] {
            assert_eq!(lines_of(file), Err(FileFault::NotAnExport));
        }
    }

    #[test]
    fn a_head_past_a_limit_is_refused() {
        let long = "x".repeat(LONGEST_FIELD + 1);
        let many = vec![r#"["a","b"]"#; MOST_SETTINGS + 1].join(",");
        for (head, fault) in [
            (r#"{"parlor":99,"settings":{}}"#.to_owned(), FileFault::Newer),
            (HEAD.replace("dark", &long), FileFault::FieldTooLong { line: 1, most_bytes: 2000 }),
            (HEAD.replace(",5,", ",-5,"), FileFault::UndatedPractice { line: 1 }),
            (
                format!(r#"{{"parlor":4,"settings":[{many}]}}"#),
                FileFault::TooManySettings { line: 1, most: 1000 },
            ),
        ] {
            assert_eq!(lines_of(gzipped(&head)), Err(fault));
        }
    }

    #[test]
    fn a_damaged_line_is_named_and_only_its_start_is_quoted() {
        let damaged = format!(r#"{{"setup":"","events":"{}"}}"#, "x".repeat(1000));
        let fault = lines_of(gzipped(&format!("{HEAD}\n{GAME}\n{damaged}\n"))).unwrap_err();
        assert!(matches!(fault, FileFault::DamagedLine { line: 3, reason } if reason.len() == 200));
    }
}
