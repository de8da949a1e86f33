//! Minesweeper Arbiter's board file: width, height, the number of mines in two bytes, and then
//! each mine's column and row.

use parlor_core::text::TextError;
use parlor_core::{Grid, Pos, Size};

use crate::Layout;

const HEADER: usize = 4;

pub(super) fn read(bytes: &[u8]) -> Result<Layout, TextError> {
    let fault = |byte: usize, cause: String| TextError::new(format!("byte {byte}: {cause}"));
    let Some((&[width, height, high, low], places)) = bytes.split_first_chunk::<HEADER>() else {
        return Err(fault(bytes.len(), format!("the file ends within its {HEADER}-byte header")));
    };
    let size = Size::new(width.into(), height.into())
        .map_err(|error| fault(usize::from(width != 0), error.to_string()))?;
    let mines = usize::from(u16::from_be_bytes([high, low]));
    if places.len() != 2 * mines {
        let (wanted, given) = (HEADER + 2 * mines, bytes.len());
        let cause = format!("a mine count of {mines} takes a file of {wanted} bytes, not {given}");
        return Err(fault(2, cause));
    }
    let mut mined = Grid::filled(size, false);
    for (byte, &[col, row]) in (HEADER..).step_by(2).zip(places.as_chunks().0) {
        let refuse = |why| fault(byte, format!("the mine at row {row}, column {col} is {why}"));
        match mined.get_mut(Pos::new(row.into(), col.into())) {
            None => return Err(refuse(format!("off the {size} board"))),
            Some(true) => return Err(refuse("given twice".to_owned())),
            Some(cell) => *cell = true,
        }
    }
    Ok(Layout::from_fn(size, |pos| mined[pos]))
}

/// Every board fits, as a side is at most 255.
pub(super) fn write(layout: &Layout) -> Vec<u8> {
    let mut bytes = vec![layout.size().width() as u8, layout.size().height() as u8];
    bytes.extend((layout.level().mines() as u16).to_be_bytes());
    bytes.extend(layout.mines().flat_map(|pos| [pos.col as u8, pos.row as u8]));
    bytes
}
