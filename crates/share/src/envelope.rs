//! The text around the bytes: `VERSION/LENGTH/DATA` and a checksum.
//!
//! The data is the compressed bytes in base64, and the length counts its characters. The length
//! tells a link that was cut from one that was changed, and says where the link ends, so whatever
//! a message has after the link does no harm.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use percent_encoding::percent_decode_str;

use crate::{ReadError, WriteError};

const VERSION: usize = 1;
/// The most characters of data in a link. Every browser takes an address of this length.
pub const LONGEST_TEXT: usize = 60_000;
/// The most bytes that the data may unpack to.
const MOST_BYTES: usize = 1 << 20;
/// The checksum is in hexadecimal, so a link never ends in `-` or `_`, which chat programs take for
/// punctuation.
const CHECKSUM_LENGTH: usize = 8;

/// The text that holds `parts`, one after another.
pub fn seal(parts: &[Vec<u8>]) -> Result<String, WriteError> {
    if parts.iter().map(Vec::len).sum::<usize>() > MOST_BYTES {
        return Err(WriteError::TooLong);
    }
    let data = BASE64.encode(compress(parts).expect("writing to memory cannot fail"));
    if data.len() > LONGEST_TEXT {
        return Err(WriteError::TooLong);
    }
    Ok(text_around(&data))
}

fn text_around(data: &str) -> String {
    format!("{VERSION}/{}/{data}{}", data.len(), checksum(data))
}

fn compress(parts: &[Vec<u8>]) -> std::io::Result<Vec<u8>> {
    /// A shorter part gains less from a block of its own than the block costs.
    const WORTH_A_BLOCK: usize = 100;
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::best());
    for part in parts {
        packer.write_all(part)?;
        // A flush ends deflate's block, so the next part gets codes that suit its own bytes.
        if part.len() >= WORTH_A_BLOCK {
            packer.flush()?;
        }
    }
    packer.finish()
}

pub struct Opened {
    /// The text as it was written.
    pub text: String,
    /// The bytes that were sealed in it.
    pub bytes: Vec<u8>,
}

pub fn open(text: &str) -> Result<Opened, ReadError> {
    let mut characters = characters_of_link(text);
    if read_number(&mut characters)? != VERSION {
        return Err(ReadError::Newer);
    }
    let length = read_number(&mut characters)?;
    if length > LONGEST_TEXT {
        return Err(ReadError::TooLong);
    }
    let expected = length + CHECKSUM_LENGTH;
    let body: String = characters.take(expected).map(char::from).collect();
    if body.len() < expected {
        return Err(ReadError::CutShort { found: body.len(), expected });
    }
    let (data, claimed) = body.split_at(length);
    if claimed != checksum(data) {
        return Err(ReadError::Changed);
    }
    let packed = BASE64.decode(data).map_err(|_| ReadError::Malformed)?;
    Ok(Opened { text: text_around(data), bytes: inflate(&packed)? })
}

/// The characters of `text` that can be part of a link. Mail and chat programs add the others:
/// line breaks, the `>` of a quotation, the `\` that escapes an underscore, and unseen spaces.
fn characters_of_link(text: &str) -> impl Iterator<Item = u8> {
    percent_decode_str(text).filter(|byte| byte.is_ascii_alphanumeric() || b"-_/".contains(byte))
}

/// Reads a number of the heading, and the `/` after it.
fn read_number(characters: &mut impl Iterator<Item = u8>) -> Result<usize, ReadError> {
    let mut digits = String::new();
    for character in characters {
        match character {
            b'/' => return digits.parse().map_err(|_| ReadError::NoHeading),
            b'0'..=b'9' => digits.push(character.into()),
            _ => break,
        }
    }
    Err(ReadError::NoHeading)
}

fn inflate(packed: &[u8]) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    let mut unpacker = DeflateDecoder::new(packed).take(MOST_BYTES as u64 + 1);
    unpacker.read_to_end(&mut bytes).map_err(|_| ReadError::Malformed)?;
    if bytes.len() > MOST_BYTES {
        return Err(ReadError::TooLong);
    }
    Ok(bytes)
}

fn checksum(data: &str) -> String {
    let mut crc = Crc::new();
    crc.update(data.as_bytes());
    format!("{:0CHECKSUM_LENGTH$x}", crc.sum())
}
