//! EVF, the format of Metasweeper, versions 0 to 4.

use parlor_core::Size;

use super::binary::{Cursor, mouse_input};
use super::playback::Playback;
use super::{Replay, ReplayError, name};
use crate::Layout;
use crate::formats::bits;

const LATEST: u8 = 4;
/// The bit of the summary that marks a file converted from another.
const CONVERTED: u8 = 0x08;
const HEADER: &str = "the header";
const EVENTS: &str = "the events";
const CHECKSUM: &str = "the checksum";

pub(super) fn recognises(bytes: &[u8]) -> bool {
    matches!(bytes, [0..=LATEST, ..])
}

pub(super) fn read(mut file: Cursor) -> Result<Replay, ReplayError> {
    let version = file.u8(HEADER)?;
    if version > LATEST {
        return Err(file.fault(format!("EVF version {version} is not supported (0-{LATEST} are)")));
    }
    let summary = file.u8(HEADER)?;
    if version >= 3 {
        // The settings. Real files claim question marks there that they do not have.
        file.u8(HEADER)?;
    }
    let [height, width] = file.array(HEADER)?;
    let size = file.size(width.into(), height.into())?;
    let mines = file.u16(HEADER)?;
    let side = file.cell_side()?;
    let mode = file.u16(HEADER)?;
    let mines_move = file.check_mode(mode)?;
    // The 3BV and the time, which playing gives us.
    file.take(if version == 4 { 6 } else { 5 }, HEADER)?;

    let player = match version {
        4 => player_v4(&mut file, summary)?,
        _ => player(&mut file, version)?,
    };
    let mut playback = Playback::new(bitmap(&mut file, size, mines.into())?, side, false);
    match version {
        4 => relative_events(&mut file, &mut playback)?,
        _ => absolute_events(&mut file, &mut playback, version)?,
    }
    if mines_move {
        playback.note_moving_mines("in this mode, mines move during play");
    }
    if !file.rest().is_empty() {
        playback.warn(format!(
            "the game ends at byte offset {}, and what follows was not read",
            file.offset()
        ));
    }
    Ok(playback.finish(&name::decode(player)))
}

fn skip_strings(file: &mut Cursor, count: u16, what: &str) -> Result<(), ReplayError> {
    (0..count).try_for_each(|_| file.string(what).map(drop))
}

fn player<'a>(file: &mut Cursor<'a>, version: u8) -> Result<&'a [u8], ReplayError> {
    file.string("the program's name")?;
    let player = file.string("the player's name")?;
    skip_strings(file, if version >= 2 { 6 } else { 5 }, "the tags and dates")?;
    Ok(player)
}

fn player_v4<'a>(file: &mut Cursor<'a>, summary: u8) -> Result<&'a [u8], ReplayError> {
    file.take(18, "the country and dates")?;
    skip_strings(file, if summary & CONVERTED == 0 { 1 } else { 3 }, "the program's name")?;
    let player = file.string("the player's name")?;
    skip_strings(file, 2, "the tags")?;
    file.blob("the device id")?;
    Ok(player)
}

fn bitmap(file: &mut Cursor, size: Size, mines: usize) -> Result<Layout, ReplayError> {
    let layout = bits::unpack(size, file.take(size.area().div_ceil(8), "the mines")?);
    match layout.mines().count() {
        found if found == mines => Ok(layout),
        found => Err(file.fault(format!("the mine count is {mines}, but the board has {found}"))),
    }
}

fn absolute_events(
    file: &mut Cursor,
    playback: &mut Playback,
    version: u8,
) -> Result<(), ReplayError> {
    loop {
        let input = match file.u8(EVENTS)? {
            0 => return file.take(32, CHECKSUM).map(drop),
            255 => return Ok(()),
            code @ 10.. if version < 3 => return Err(file.unknown_event(code)),
            code => mouse_input(code).ok_or_else(|| file.unknown_event(code))?,
        };
        let (time, x, y) = (file.u24(EVENTS)?, file.u16(EVENTS)?, file.u16(EVENTS)?);
        playback.feed(time.into(), input, x.into(), y.into());
    }
}

fn relative_events(file: &mut Cursor, playback: &mut Playback) -> Result<(), ReplayError> {
    let metrics = file.u16("the metrics")?;
    skip_strings(file, metrics, "the metrics")?;
    let (mut time, mut x, mut y) = (0, 0, 0);
    loop {
        let code = file.u8(EVENTS)?;
        let unused = match code {
            0 => return file.blob(CHECKSUM).map(drop),
            255 => {
                time += i64::from(file.u16(EVENTS)?);
                continue;
            }
            // Mouse events and changes of state.
            1..=12 | 81..=83 | 99 => 0,
            // A cell's change, or the index of a text metric.
            100..=121 | 201 => 2,
            // A numeric metric.
            200 => 10,
            _ => return Err(file.unknown_event(code)),
        };
        time += i64::from(file.u8(EVENTS)?);
        file.take(unused, EVENTS)?;
        if let Some(input) = mouse_input(code) {
            x += i64::from(file.i16(EVENTS)?);
            y += i64::from(file.i16(EVENTS)?);
            playback.feed(time, input, x, y);
        } else if code == 201 {
            file.string(EVENTS)?;
        }
    }
}
