//! EVFS, a set of Metasweeper's games: each is a name, a whole EVF file and a checksum.

use std::iter::{from_fn, once};

use super::binary::Cursor;
use super::format::Games;
use super::{ReplayError, evf};

const HEADER: &str = "the header";

/// It has no signature, but the sizes of its games add up to that of the file.
pub(super) fn recognises(bytes: &[u8]) -> bool {
    let is_evf = |game: Result<Cursor, _>| game.is_ok_and(|game| evf::recognises(game.rest()));
    sections(bytes).is_ok_and(|mut games| games.all(is_evf))
}

pub(super) fn games(bytes: &[u8]) -> Games<'_> {
    match sections(bytes) {
        Ok(games) => Box::new(games.map(|game| evf::read(game?))),
        Err(error) => Box::new(once(Err(error))),
    }
}

/// Each game's bytes, up to the first that is cut short.
fn sections(
    bytes: &[u8],
) -> Result<impl Iterator<Item = Result<Cursor<'_>, ReplayError>>, ReplayError> {
    let mut file = Cursor::new(bytes);
    match file.u8(HEADER)? {
        0 => {}
        version => {
            return Err(file.fault(format!("EVFS version {version} is not supported (0 is)")));
        }
    }
    let checksum = file.u16(HEADER)?;
    if file.rest().is_empty() {
        return Err(file.cut_short("the first game"));
    }
    let mut is_cut = false;
    Ok(from_fn(move || {
        let game = (!is_cut && !file.rest().is_empty()).then(|| section(&mut file, checksum))?;
        is_cut = game.is_err();
        Some(game)
    }))
}

fn section<'a>(file: &mut Cursor<'a>, checksum: u16) -> Result<Cursor<'a>, ReplayError> {
    file.string("a game's name")?;
    let length = file.u32("a game's size")?;
    let game = file.section(length as usize, "a game")?;
    file.take(checksum.into(), "a game's checksum").map(|_| game)
}
