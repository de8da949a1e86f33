//! Files to and from the page, a piece at a time.

use std::io::{self, Read, Seek, SeekFrom};

use parlor_history::TransferProgress;
use parlor_text::message;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A file that the player has chosen.
    pub type Source;
    /// Up to `length` bytes of the file, from `start`.
    #[wasm_bindgen(method, catch)]
    fn bytes(this: &Source, start: f64, length: usize) -> Result<Vec<u8>, JsValue>;
}

/// A [`Source`] that Rust can read.
pub struct ChosenFile {
    source: Source,
    position: u64,
}

impl ChosenFile {
    /// Each read is a call into the browser, so a buffer makes the reads few and large.
    pub fn buffered(source: Source) -> io::BufReader<Self> {
        io::BufReader::with_capacity(1 << 20, Self { source, position: 0 })
    }
}

impl Read for ChosenFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.source.bytes(self.position as f64, buffer.len());
        let bytes =
            bytes.map_err(|_| io::Error::other(message!("transfers-browser-cannot-read")))?;
        self.position += bytes.len() as u64;
        bytes.as_slice().read(buffer)
    }
}

/// An import only ever goes back to the start, so no other kind of seek is needed.
impl Seek for ChosenFile {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        let SeekFrom::Start(position) = place else {
            return Err(io::ErrorKind::Unsupported.into());
        };
        self.position = position;
        Ok(position)
    }
}

/// A file that the player is importing. The page works through it by calling `uploadMore`.
#[wasm_bindgen]
pub struct Upload {
    pub(crate) inner: parlor_app::Upload<io::BufReader<ChosenFile>>,
}

#[wasm_bindgen]
impl Upload {
    /// `label` is the JSON of a [`FileLabel`](parlor_app::FileLabel).
    #[wasm_bindgen(constructor)]
    pub fn new(label: &str, source: Source) -> Result<Self, JsError> {
        let file = ChosenFile::buffered(source);
        Ok(Self { inner: parlor_app::Upload::new(serde_json::from_str(label)?, file) })
    }

    /// The number of games that are done, and then the total.
    pub fn progress(&self) -> Vec<usize> {
        as_pair(self.inner.progress())
    }
}

/// An export under way. The page takes its bytes by calling `exportMore`.
#[wasm_bindgen]
pub struct Export {
    pub(crate) inner: parlor_history::Export,
}

#[wasm_bindgen]
impl Export {
    /// The number of games that are done, and then the total.
    pub fn progress(&self) -> Vec<usize> {
        as_pair(self.inner.progress())
    }
}

fn as_pair(progress: TransferProgress) -> Vec<usize> {
    vec![progress.done, progress.total]
}
