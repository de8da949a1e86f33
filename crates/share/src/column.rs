//! Numbers and texts as bytes, in postcard's stable format.
//!
//! Only plain values go through postcard, and never a type of Parlor's, whose fields or variants
//! could change their order.

use parlor_core::{Pos, Size};
use serde::{Deserialize, Serialize};

use crate::{ReadError, WriteError};

/// A value whose bytes postcard's specification fixes.
pub trait Plain {}

impl Plain for bool {}
impl Plain for u8 {}
impl Plain for u32 {}
impl Plain for u64 {}
impl Plain for usize {}
impl Plain for i16 {}
impl Plain for f32 {}
impl Plain for &str {}
impl Plain for &[u8] {}
impl<T: Plain> Plain for Option<T> {}

/// Bytes that are being written.
#[derive(Default)]
pub struct Column {
    bytes: Vec<u8>,
}

impl Column {
    pub fn put(&mut self, value: impl Plain + Serialize) {
        let bytes = std::mem::take(&mut self.bytes);
        self.bytes = postcard::to_extend(&value, bytes).expect("a plain value can be written");
    }

    /// Writes the place that `value` has in a table of `codes`.
    pub fn put_code<T: PartialEq>(&mut self, codes: &[T], value: T) -> Result<(), WriteError> {
        let code = codes.iter().position(|known| *known == value);
        self.put(code.ok_or(WriteError::UnknownOption)?);
        Ok(())
    }

    pub fn put_cell(&mut self, cell: Pos) {
        self.put(cell.row);
        self.put(cell.col);
    }

    pub fn put_size(&mut self, size: Size) {
        self.put(size.width());
        self.put(size.height());
    }

    /// The bytes after their count, as [`Reader::take_column`] reads them.
    pub fn finish(self) -> Vec<u8> {
        let mut counted = Self::default();
        counted.put(self.bytes.as_slice());
        counted.bytes
    }
}

/// Bytes that are being read. A text is borrowed from them, so no length in a link can make the
/// reader allocate more than the link holds.
pub struct Reader<'a> {
    bytes: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes }
    }

    pub fn take<T: Plain + Deserialize<'a>>(&mut self) -> Result<T, ReadError> {
        let (value, rest) =
            postcard::take_from_bytes(self.bytes).map_err(|_| ReadError::Malformed)?;
        self.bytes = rest;
        Ok(value)
    }

    pub fn take_text(&mut self) -> Result<String, ReadError> {
        self.take::<&str>().map(str::to_owned)
    }

    /// Reads a place in a table of `codes`. A place past the end comes from a later release.
    pub fn take_code<T: Copy>(&mut self, codes: &[T]) -> Result<T, ReadError> {
        codes.get(self.take::<usize>()?).copied().ok_or(ReadError::Newer)
    }

    pub fn take_cell(&mut self) -> Result<Pos, ReadError> {
        Ok(Pos::new(self.take()?, self.take()?))
    }

    pub fn take_size(&mut self) -> Result<Size, ReadError> {
        Size::new(self.take()?, self.take()?).map_err(|_| ReadError::Malformed)
    }

    /// Reads a count, and then that many items. The list grows only as its items are read, so a
    /// false count fails where the bytes end.
    pub fn take_list<T>(
        &mut self,
        mut take_item: impl FnMut(&mut Self) -> Result<T, ReadError>,
    ) -> Result<Vec<T>, ReadError> {
        let mut items = Vec::new();
        for _ in 0..self.take::<usize>()? {
            items.push(take_item(self)?);
        }
        Ok(items)
    }

    pub fn take_column(&mut self) -> Result<Self, ReadError> {
        self.take().map(Self::new)
    }

    /// Checks that every byte was read.
    pub fn finish(self) -> Result<(), ReadError> {
        if self.bytes.is_empty() { Ok(()) } else { Err(ReadError::Malformed) }
    }
}
