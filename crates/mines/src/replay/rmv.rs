//! RMV, the format of Viennasweeper, versions 1 and 2.

use parlor_core::Pos;

use super::binary::{Cursor, mouse_input};
use super::playback::{CLASSIC_SIDE, Input, Playback};
use super::{Mode, Name, Replay, ReplayError, Timestamp};
use crate::{Layout, MouseEvent};

pub(super) const SIGNATURE: &[u8] = b"*rmv";
/// Version 1 measures from the corner of the window. This is where the board's is.
const BOARD_CORNER: (i64, i64) = (12, 56);
const HEADER: &str = "the header";
const PLAYER: &str = "the player's details";
const BOARD: &str = "the board";
const PREFLAGS: &str = "the flags placed before the start";
const PROPERTIES: &str = "the properties";
const EVENTS: &str = "the events";

struct Properties {
    marks_on: bool,
    mode: Mode,
    /// Of a cell, in pixels.
    side: u32,
    is_utf8: bool,
}

pub(super) fn read(bytes: &[u8]) -> Result<Replay, ReplayError> {
    let mut file = Cursor::new(bytes);
    file.take(SIGNATURE.len(), HEADER)?;
    let v2 = match file.u16(HEADER)? {
        1 => false,
        2 => true,
        other => return Err(file.fault(format!("RMV version {other} is not supported (1-2 are)"))),
    };
    // The program's id, and the file's size, which real files get wrong.
    file.take(if v2 { 6 } else { 4 }, HEADER)?;

    // The sections follow the header in the order of their sizes.
    let mut sizes = file.section(18, HEADER)?;
    let mut next = |what| file.section(sizes.u16(HEADER)?.into(), what);
    if !v2 {
        next("the result")?;
    }
    next("the program's name")?;
    let player = player(next(PLAYER)?)?;
    let mut board = next(BOARD)?;
    let played_at = Timestamp::from_unix(board.u32(BOARD)?.into());
    let layout = layout(board)?;
    let preflags = next(PREFLAGS)?;
    let Properties { marks_on, mode, side, is_utf8 } = properties(next(PROPERTIES)?, v2)?;
    if v2 {
        next("the extensions")?;
    }
    let events = file.section(sizes.u32(HEADER)? as usize, EVENTS)?;
    file.take(sizes.u16(HEADER)?.into(), "the checksum")?;

    let mut playback = Playback::new(layout, side, marks_on).with_mode(mode);
    play_preflags(preflags, &mut playback)?;
    play_events(events, &mut playback, v2)?;
    let name = if is_utf8 { Name::from_utf8(player) } else { Name::from_bytes(player) };
    Ok(playback.finish().with_name(name).with_played_at(played_at))
}

fn player(mut section: Cursor<'_>) -> Result<&[u8], ReplayError> {
    if section.rest().is_empty() || section.u16(PLAYER)? == 0 {
        return Ok(&[]);
    }
    let length = section.u8(PLAYER)?;
    section.take(length.into(), PLAYER)
}

fn layout(mut section: Cursor) -> Result<Layout, ReplayError> {
    let [width, height] = section.array(BOARD)?;
    let size = section.size(width.into(), height.into())?;
    let mines = section.u16(BOARD)?;
    let listed = section.rest().len() / 2;
    if listed != mines.into() {
        return Err(section.fault(format!("the mine count is {mines}, but the board has {listed}")));
    }
    section.mines(size, mines, |[x, y]| Some(Pos::xy(x, y)))
}

fn properties(mut section: Cursor, v2: bool) -> Result<Properties, ReplayError> {
    let [marks, _no_flags] = section.array(PROPERTIES)?;
    let mode = section.u8(PROPERTIES)?;
    let mode = section.check_mode(mode.into())?;
    let (side, is_utf8) = if v2 {
        let _level_and_bbbv = section.take(3, PROPERTIES)?;
        (section.cell_side()?, true)
    } else {
        // Later releases add a byte after the level, to say that their text is UTF-8.
        (CLASSIC_SIDE, matches!(section.rest(), [_level, 1, ..]))
    };
    Ok(Properties { marks_on: marks != 0, mode, side, is_utf8 })
}

fn play_preflags(mut section: Cursor, playback: &mut Playback) -> Result<(), ReplayError> {
    let count = if section.rest().is_empty() { 0 } else { section.u16(PREFLAGS)? };
    for _ in 0..count {
        let [x, y] = section.array(PREFLAGS)?.map(usize::from);
        playback.feed_cell(0, Input::Button(MouseEvent::Preflag), Some(Pos::xy(x, y)));
    }
    Ok(())
}

fn play_events(mut section: Cursor, playback: &mut Playback, v2: bool) -> Result<(), ReplayError> {
    let (mut time, mut x, mut y) = (0, 0, 0);
    let mut released = false;
    loop {
        let code = section.u8(EVENTS)?;
        match (code, mouse_input(code)) {
            (1..=7, Some(input)) => {
                time = section.u24(EVENTS)?.into();
                let _held = section.u8(EVENTS)?;
                if v2 {
                    (x, y) = (section.i16(EVENTS)?.into(), section.i16(EVENTS)?.into());
                } else {
                    x = i64::from(section.u16(EVENTS)?) - BOARD_CORNER.0;
                    y = i64::from(section.u16(EVENTS)?) - BOARD_CORNER.1;
                }
                // Recording begins with the first release, so its press is missing.
                if !released && input == Input::Button(MouseEvent::LeftUp) {
                    playback.feed(time, Input::Button(MouseEvent::LeftDown), x, y);
                    released = true;
                }
                playback.feed(time, input, x, y);
            }
            // A short move, with a signed half byte for each direction.
            (28, _) if v2 => {
                let [delay, step] = section.array(EVENTS)?;
                time += i64::from(delay);
                x += i64::from(step.cast_signed() >> 4);
                y += i64::from((step << 4).cast_signed() >> 4);
                playback.feed(time, Input::Move, x, y);
            }
            (0, _) if !v2 => _ = section.take(4, EVENTS)?,
            // A cell's change.
            (9..=14 | 18..=27, _) => _ = section.take(2, EVENTS)?,
            // The end of the game.
            (15..=17, _) => return section.u24(EVENTS).map(drop),
            _ => return Err(section.unknown_event(code)),
        }
    }
}
