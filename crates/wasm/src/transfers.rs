//! Files to and from the page, a piece at a time.

use std::io::{self, Read, Seek, SeekFrom};

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A file that the player has chosen.
    pub type Source;
    /// Up to `length` of its bytes, from `start`.
    #[wasm_bindgen(method, catch)]
    fn bytes(this: &Source, start: f64, length: usize) -> Result<Vec<u8>, JsValue>;
}

pub struct ChosenFile {
    source: Source,
    position: u64,
}

impl ChosenFile {
    /// Each read is a call into the browser, so they are few and large.
    pub fn buffered(source: Source) -> io::BufReader<Self> {
        io::BufReader::with_capacity(1 << 20, Self { source, position: 0 })
    }
}

impl Read for ChosenFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.source.bytes(self.position as f64, buffer.len());
        let bytes = bytes.map_err(|_| io::Error::other("the browser can no longer read it"))?;
        self.position += bytes.len() as u64;
        bytes.as_slice().read(buffer)
    }
}

impl Seek for ChosenFile {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        let SeekFrom::Start(position) = place else {
            return Err(io::ErrorKind::Unsupported.into());
        };
        self.position = position;
        Ok(position)
    }
}

/// A file on its way in.
#[wasm_bindgen]
pub struct Upload(pub(crate) parlor_play::Upload<io::BufReader<ChosenFile>>);

#[wasm_bindgen]
impl Upload {
    #[wasm_bindgen(constructor)]
    pub fn new(label: &str, source: Source) -> Result<Self, JsError> {
        let file = ChosenFile::buffered(source);
        Ok(Self(parlor_play::Upload::new(serde_json::from_str(label)?, file)))
    }

    /// The games that are done, and all of them.
    pub fn progress(&self) -> Vec<usize> {
        <[usize; 2]>::from(self.0.progress()).into()
    }
}

/// An export on its way out.
#[wasm_bindgen]
pub struct Export(pub(crate) parlor_play::Export);

#[wasm_bindgen]
impl Export {
    /// The games that are done, and all of them.
    pub fn progress(&self) -> Vec<usize> {
        <[usize; 2]>::from(self.0.progress()).into()
    }
}
