//! Reads RAWVF, the text format that the community's tools share.

use encoding_rs::UTF_8;
use parlor_core::paste::Line;
use parlor_core::text::{self, TextError};
use parlor_core::{Pos, Size};

use super::format::Games;
use super::playback::{CLASSIC_SIDE, Input, Playback};
use super::{Replay, ReplayError};
use crate::{Count, Layout, MouseEvent, Visible};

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

const VARIANTS: [&str; 6] =
    ["SuperFlag", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "Lives"];

#[derive(Default)]
struct Header<'a> {
    width: Option<u32>,
    height: Option<u32>,
    mines: Option<u32>,
    side: Option<u32>,
    marks_on: bool,
    left_chords: bool,
    player: &'a str,
}

pub(super) fn recognises(bytes: &[u8]) -> bool {
    // Leniently, so that a damaged file gets the reader's error, with its line.
    let (text, ..) = UTF_8.decode(bytes);
    text::lines(&text).any(|(_, line)| has_key(line, "Board") || has_key(line, "RawVF_Version"))
}

pub(super) fn games(bytes: &[u8]) -> Games<'_> {
    let text = match decode(bytes) {
        Ok(text) => text,
        Err(error) => return Box::new(std::iter::once(Err(ReplayError::in_text(error)))),
    };
    // Each game's first line and its text. A header's opening key after a board begins the next.
    let (mut games, mut has_board) = (vec![(1, String::new())], false);
    for (number, line) in text::lines(&text) {
        if has_board && (has_key(line, "Description") || has_key(line, "RawVF_Version")) {
            games.push((number, String::new()));
            has_board = false;
        }
        has_board |= has_key(line, "Board");
        games.last_mut().into_iter().for_each(|game| game.1.extend([line, "\n"]));
    }
    Box::new(
        games.into_iter().map(|(first, text)| parse(first, &text).map_err(ReplayError::in_text)),
    )
}

/// Reads the game in `text`, which begins on line `first` of its file.
fn parse(first: usize, text: &str) -> Result<Replay, TextError> {
    let mut lines = (first..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let mut header = Header::default();
    let mut number = first;
    loop {
        let line;
        (number, line) =
            lines.next().ok_or_else(|| TextError::at(number, "the game ends before `Board:`"))?;
        if has_key(line, "Board") {
            break;
        }
        header.take_in(line).map_err(|cause| TextError::at(number, cause))?;
    }

    let layout = board(&header, number, &mut lines)?;
    header.mines = Some(layout.mines().count() as u32);
    let playback = Playback::new(layout, header.side.unwrap_or(CLASSIC_SIDE), header.marks_on);
    let mut playback = playback.with_left_chords(header.left_chords);
    while let Some((number, line)) = lines.next() {
        if !has_key(line, "Board") {
            play(line, &mut playback).map_err(|cause| TextError::at(number, cause))?;
        } else if playback.is_over() {
            playback.warn(format!(
                "the game ends before the `Board:` on line {number}, and what follows was not read"
            ));
            break;
        } else {
            playback.move_mines(board(&header, number, &mut lines)?).map_err(|pos| {
                TextError::at(
                    number,
                    format!("this second `Board:` changes the uncovered cell at {pos}"),
                )
            })?;
            playback.note_moving_mines(&format!(
                "the `Board:` on line {number} moves mines during play"
            ));
        }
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
        let is_on = ["on", "1"].iter().any(|on| on.eq_ignore_ascii_case(value));
        let switch = || {
            (is_on || is_off).then_some(is_on).ok_or_else(|| format!("`{key}` must be on or off"))
        };
        match key.to_ascii_lowercase().as_str() {
            "width" => self.width = Some(number()?),
            "height" => self.height = Some(number()?),
            "mines" => self.mines = Some(number()?),
            "squaresize" if number()? == 0 => return Err("the cell size is 0".into()),
            "squaresize" => self.side = Some(number()?),
            "marks" | "questionmarks" => self.marks_on = switch()?,
            "superclick" => self.left_chords = switch()?,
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
    lines: &mut impl Iterator<Item = Line<'a>>,
) -> Result<Layout, TextError> {
    let required = |value: Option<u32>, key| {
        let missing = || TextError::at(start, format!("`{key}:` must come before the board"));
        value.map(|value| value as usize).ok_or_else(missing)
    };
    let (width, height) = (required(header.width, "Width")?, required(header.height, "Height")?);
    let size = Size::new(width, height).map_err(|error| TextError::at(start, error))?;

    let mut rows = Vec::new();
    let mut number = start;
    while rows.len() < height {
        let row;
        (number, row) =
            lines.next().ok_or_else(|| TextError::at(number, "the file ends inside the board"))?;
        if row.len() != width || !is_row(row) {
            let cause = format!("expected a row {width} wide, of `*` and `0`");
            return Err(TextError::at(number, cause));
        }
        rows.push(row.as_bytes());
    }
    let layout = Layout::from_fn(size, |pos| rows[pos.row][pos.col] == b'*');
    let found = layout.mines().count();
    if let Some(mines) = header.mines.filter(|&mines| mines as usize != found) {
        let cause = format!("the mine count is {mines}, but the board has {found}");
        return Err(TextError::at(start, cause));
    }
    Ok(layout)
}

fn is_row(line: &str) -> bool {
    line.bytes().all(|cell| matches!(cell, b'*' | b'0'))
}

/// Plays a line such as `0.140 lr 1 1 (5 9)`. Other lines matter only before the first press.
fn play(line: &str, playback: &mut Playback) -> Result<(), &'static str> {
    let mut words = line.split(|c: char| c.is_whitespace() || c == '(').filter(|w| !w.is_empty());
    let (time, code) = (millis(words.next().unwrap_or_default()), words.next().unwrap_or_default());
    let Some(&(_, input)) = CODES.iter().find(|(known, _)| known.eq_ignore_ascii_case(code)) else {
        return match time {
            _ if line.len() > 1 && is_row(line) => Err("the board has more rows than `Height`"),
            Some(_) if code.is_empty() && !playback.has_begun() => Ok(()),
            Some(_) if code.len() < 2 => Err("the event is cut short"),
            _ if playback.has_begun() => Ok(()),
            _ => set_up(line, time, playback),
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

/// Takes in a line such as `number1 6 2` or `0.000 start`, by which a game begins partly open.
fn set_up(line: &str, time: Option<i64>, playback: &mut Playback) -> Result<(), &'static str> {
    let line = line.to_ascii_lowercase();
    let mut words = line.split_whitespace().skip(time.is_some().into());
    let seen = match words.next().unwrap_or_default() {
        "start" => {
            time.into_iter().for_each(|time| playback.start_clock(time));
            return Ok(());
        }
        "closed" => Visible::Covered,
        "flag" => Visible::Flag,
        "blast" => Visible::Mine,
        word => match word.strip_prefix("number").and_then(|digit| Count::new(digit.parse().ok()?))
        {
            Some(count) => Visible::Number(count),
            None => return Ok(()),
        },
    };
    let mut index = || words.next()?.parse::<usize>().ok()?.checked_sub(1);
    let (col, row) =
        index().zip(index()).ok_or("the cell needs a column and a row, counted from 1")?;
    playback
        .give(Pos::new(row, col), seen)
        .then_some(())
        .ok_or("this cell does not agree with the board")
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
