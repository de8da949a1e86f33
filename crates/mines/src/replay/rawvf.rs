//! Reads RAWVF, the text format that the community's tools share.

use encoding_rs::UTF_8;
use parlor_core::Size;
use parlor_core::text::{self, TextError};

use super::playback::{CLASSIC_SIDE, Input, Playback};
use super::{Replay, ReplayError};
use crate::{Layout, MouseEvent};

pub(super) const CODES: [(&str, Input); 9] = [
    ("mv", Input::Move),
    ("lc", Input::Button(MouseEvent::LeftDown)),
    ("lr", Input::Button(MouseEvent::LeftUp)),
    ("rc", Input::Button(MouseEvent::RightDown)),
    ("rr", Input::Button(MouseEvent::RightUp)),
    ("mc", Input::Button(MouseEvent::MiddleDown)),
    ("mr", Input::Button(MouseEvent::MiddleUp)),
    ("sc", Input::Button(MouseEvent::ShiftLeftDown)),
    ("mt", Input::ToggleMarks),
];

const VARIANTS: [&str; 7] =
    ["SuperClick", "SuperFlag", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "Lives"];

#[derive(Default)]
struct Header<'a> {
    width: Option<u32>,
    height: Option<u32>,
    mines: Option<u32>,
    side: Option<u32>,
    marks_on: bool,
    player: &'a str,
}

pub(super) fn recognises(bytes: &[u8]) -> bool {
    // Leniently, so that a damaged file gets the reader's error, with its line.
    let (text, ..) = UTF_8.decode(bytes);
    text::lines(&text).any(|(_, line)| has_key(line, "Board") || has_key(line, "RawVF_Version"))
}

pub(super) fn read(bytes: &[u8]) -> Result<Replay, ReplayError> {
    parse(bytes).map_err(ReplayError::in_text)
}

fn parse(bytes: &[u8]) -> Result<Replay, TextError> {
    let text = decode(bytes)?;
    let mut lines = text::lines(&text)
        .map(|(number, line)| (number, line.trim()))
        .filter(|(_, line)| !line.is_empty());

    let mut header = Header::default();
    let mut number = 1;
    loop {
        let line;
        (number, line) =
            lines.next().ok_or_else(|| TextError::at(number, "the file ends before `Board:`"))?;
        if has_key(line, "Board") {
            break;
        }
        header.take_in(line).map_err(|cause| TextError::at(number, cause))?;
    }

    let layout = board(&header, number, &mut lines)?;
    let mut playback = Playback::new(layout, header.side.unwrap_or(CLASSIC_SIDE), header.marks_on);
    // Either key starts another game.
    let in_this_game = |line| !has_key(line, "Board") && !has_key(line, "Description");
    for (number, line) in lines.take_while(|&(_, line)| in_this_game(line)) {
        play(line, &mut playback).map_err(|cause| TextError::at(number, cause))?;
    }
    Ok(playback.finish(header.player))
}

/// As [`text::decode`], but a zero byte in the player's name is read as U+FFFD.
fn decode(bytes: &[u8]) -> Result<String, TextError> {
    let (whole, ..) = UTF_8.decode(bytes);
    let lines = whole.split_inclusive(['\r', '\n']).map(|line| {
        if has_key(line, "Player") { line.replace('\0', "\u{fffd}") } else { line.to_owned() }
    });
    text::decode(lines.collect::<String>().as_bytes())
}

fn has_key(line: &str, key: &str) -> bool {
    line.split_once(':').is_some_and(|(found, _)| found.trim().eq_ignore_ascii_case(key))
}

impl<'a> Header<'a> {
    fn take_in(&mut self, line: &'a str) -> Result<(), String> {
        let Some((key, value)) = line.split_once(':') else { return Ok(()) };
        let (key, value) = (key.trim(), value.trim());
        let number = || value.parse().map_err(|_| format!("`{key}` must be a whole number"));
        let is_off = ["off", "0", ""].iter().any(|off| off.eq_ignore_ascii_case(value));
        match key.to_ascii_lowercase().as_str() {
            "width" => self.width = Some(number()?),
            "height" => self.height = Some(number()?),
            "mines" => self.mines = Some(number()?),
            "squaresize" if number()? == 0 => return Err("the cell size is 0".into()),
            "squaresize" => self.side = Some(number()?),
            "marks" if is_off || value.eq_ignore_ascii_case("on") => self.marks_on = !is_off,
            "marks" => return Err("`Marks` must be on or off".into()),
            "player" => self.player = value,
            _ => {}
        }
        match VARIANTS.iter().find(|variant| variant.eq_ignore_ascii_case(key)) {
            Some(variant) if !is_off => Err(format!("the rule variant {variant} is not supported")),
            _ => Ok(()),
        }
    }
}

/// Reads the rows that follow `Board:`, which is on line `start`.
fn board<'a>(
    header: &Header,
    start: usize,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<Layout, TextError> {
    let required = |value: Option<u32>, key| {
        let missing = || TextError::at(start, format!("`{key}:` must come before the board"));
        value.map(|value| value as usize).ok_or_else(missing)
    };
    let (width, height) = (required(header.width, "Width")?, required(header.height, "Height")?);
    let mines = required(header.mines, "Mines")?;
    let size = Size::new(width, height).map_err(|error| TextError::at(start, error))?;

    let mut rows = Vec::new();
    let mut number = start;
    while rows.len() < height {
        let row;
        (number, row) =
            lines.next().ok_or_else(|| TextError::at(number, "the file ends inside the board"))?;
        if row.len() != width || !is_row(row) {
            let cause = format!("expected a row of {width} cells, each `*` or `0`");
            return Err(TextError::at(number, cause));
        }
        rows.push(row.as_bytes());
    }
    let layout = Layout::from_fn(size, |pos| rows[pos.row][pos.col] == b'*');
    let found = layout.mines().count();
    if found != mines {
        let cause = format!("the mine count is {mines}, but the board has {found}");
        return Err(TextError::at(start, cause));
    }
    Ok(layout)
}

fn is_row(line: &str) -> bool {
    line.bytes().all(|cell| matches!(cell, b'*' | b'0'))
}

/// Plays a line such as `0.140 lr 1 1 (5 9)`, and skips those that are no mouse event.
fn play(line: &str, playback: &mut Playback) -> Result<(), &'static str> {
    let mut words = line.split(|c: char| c.is_whitespace() || c == '(').filter(|w| !w.is_empty());
    let (time, code) = (millis(words.next().unwrap_or_default()), words.next().unwrap_or_default());
    let Some(&(_, input)) = CODES.iter().find(|(known, _)| known.eq_ignore_ascii_case(code)) else {
        return match time {
            _ if line.len() > 1 && is_row(line) => Err("the board has more rows than `Height`"),
            Some(_) if code.len() < 2 => Err("the event is cut short"),
            _ => Ok(()),
        };
    };
    let time = time.ok_or("the event's time must be a number of seconds")?;
    let (x, y) = match input {
        Input::ToggleMarks => (-1, -1),
        _ => pixel(line).ok_or("the event needs a position in pixels, such as (24 8)")?,
    };
    playback.feed(time, input, x, y);
    Ok(())
}

fn pixel(line: &str) -> Option<(i64, i64)> {
    let (inside, _) = line.split_once('(')?.1.split_once(')')?;
    let (x, y) = inside.trim().split_once(char::is_whitespace)?;
    Some((x.parse().ok()?, y.trim().parse().ok()?))
}

/// Decimal seconds as whole milliseconds, without the rounding errors of a float.
fn millis(seconds: &str) -> Option<i64> {
    let (sign, digits) = seconds.strip_prefix('-').map_or((1, seconds), |digits| (-1, digits));
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    if digits.is_empty() || !whole.bytes().chain(fraction.bytes()).all(|c| c.is_ascii_digit()) {
        return None;
    }
    let mut digits = whole.bytes().chain(fraction.bytes().chain(*b"000").take(3));
    let millis =
        digits.try_fold(0_i64, |sum, c| sum.checked_mul(10)?.checked_add((c - b'0').into()));
    Some(sign * millis?)
}
