//! The store's file, in the origin's private file system. One tab at a time can have it open.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use parlor_store::{Error, Home};
use rusqlite::Connection;
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_vfs::sahpool::{OpfsSAHError, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil, install};
use wasm_bindgen::prelude::*;

thread_local! {
    static FILES: OnceCell<Rc<OpfsSAHPoolUtil>> = const { OnceCell::new() };
    /// Why the database cannot be opened just now.
    static OBSTACLE: Cell<Option<Error>> = const { Cell::new(Some(Error::Busy)) };
    static HAS_WRITTEN: Cell<bool> = const { Cell::new(false) };
}

/// How an attempt to take hold of the files went.
#[wasm_bindgen]
pub enum Opening {
    Open,
    /// Another tab has them, or the quota is full. Either can pass.
    Blocked,
    Failed,
}

/// Takes hold of the files. The caller has the lock that tabs share.
#[wasm_bindgen(js_name = openFiles)]
pub async fn open_files() -> Opening {
    let opened = match FILES.with(|files| files.get().cloned()) {
        Some(files) => files.resume().await,
        None => {
            // The database, its write-ahead log, and the journal of the switch to that.
            let config =
                OpfsSAHPoolCfgBuilder::new().directory("parlor").initial_capacity(3).build();
            let files = install::<WasmOsCallback>(&config, true).await;
            files.map(|files| FILES.with(|cell| _ = cell.set(files.into())))
        }
    };
    OBSTACLE.set(opened.err().as_ref().map(obstacle));
    match OBSTACLE.get() {
        None => Opening::Open,
        Some(Error::Busy | Error::Full) => Opening::Blocked,
        Some(_) => Opening::Failed,
    }
}

fn obstacle(error: &OpfsSAHError) -> Error {
    // The text has the name of the browser's exception, which is all that tells them apart.
    let names = |exception| error.to_string().contains(exception);
    match error {
        // A tab that has just closed may hold the files for a moment longer.
        _ if names("NoModificationAllowedError") => Error::Busy,
        _ if names("QuotaExceededError") => Error::Full,
        OpfsSAHError::InvalidHeader { .. }
        | OpfsSAHError::NeedsRecovery
        | OpfsSAHError::DuplicateFilename(_)
        | OpfsSAHError::InvalidDirectoryEntry
        | OpfsSAHError::ShortIo { .. } => Error::Damaged,
        _ => Error::CannotOpen,
    }
}

/// Whether this tab has stored anything.
#[wasm_bindgen(js_name = hasWritten)]
pub fn has_written() -> bool {
    HAS_WRITTEN.get()
}

/// Keeps the database in memory, where the browser offers no files.
#[wasm_bindgen(js_name = useMemory)]
pub fn use_memory() {
    OBSTACLE.set(None);
}

pub fn close_files() -> Result<(), JsError> {
    OBSTACLE.set(Some(Error::Busy));
    Ok(FILES.with(|files| files.get().map_or(Ok(()), |files| files.pause()))?)
}

pub struct Browser;

impl Home for Browser {
    fn explain(&self, error: Error) -> String {
        let cause = match error {
            Error::Busy => "is held by another tab. Close the other tabs of Parlor.",
            Error::Newer => "was written by a newer Parlor. Close its other tabs, and reload.",
            Error::Damaged | Error::Foreign => {
                "is damaged. Export what is left from Settings, clear this site's data, and import \
                 your exports."
            }
            Error::CannotOpen | Error::ReadOnly => {
                "cannot be opened. Export your new games from Settings, and restart the browser."
            }
            // Not every browser says that the quota is why a write failed.
            Error::Full | Error::Disk => {
                "has no room to grow. Free some space, or export your games from Settings."
            }
        };
        format!("this browser's storage {cause}")
    }

    fn exists(&self) -> bool {
        true
    }

    fn connect(&self) -> Result<Connection, Error> {
        OBSTACLE.get().map_or(Ok(()), Err)?;
        let connection = Connection::open("parlor.db")?;
        // With no shared memory, only a connection that has the file to itself can use WAL mode.
        connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        Ok(connection)
    }

    fn note_write(&self) {
        HAS_WRITTEN.set(true);
    }
}
