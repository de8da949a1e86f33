//! The store's file, in the origin's private file system. One tab at a time can open the file.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use parlor_store::{Cause, Home, Place, cause_of};
use rusqlite::Connection;
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_vfs::sahpool::{OpfsSAHError, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil, install};
use wasm_bindgen::prelude::*;

thread_local! {
    static FILES: OnceCell<Rc<OpfsSAHPoolUtil>> = const { OnceCell::new() };
    /// Why the database cannot be opened just now.
    static OBSTACLE: Cell<Option<Cause>> = const { Cell::new(Some(Cause::Busy)) };
    static HAS_WRITTEN: Cell<bool> = const { Cell::new(false) };
}

/// The pool has room for the database, its write-ahead log, and the journal that SQLite uses while
/// it switches to that log.
const FILE_COUNT: u8 = 3;

/// How an attempt to open the files went.
#[wasm_bindgen]
pub enum Opening {
    Open,
    /// Another tab has the files, or the quota is full. A later attempt may succeed.
    Blocked,
    Failed,
}

/// Opens the files in `folder` for this tab. The caller holds the lock that the tabs share, and
/// names the same folder every time.
#[wasm_bindgen(js_name = openFiles)]
pub async fn open_files(folder: &str) -> Opening {
    let opened = match installed_files() {
        Some(files) => files.resume().await,
        None => install_files(folder).await,
    };
    OBSTACLE.set(opened.err().as_ref().map(obstacle));
    match OBSTACLE.get() {
        None => Opening::Open,
        Some(Cause::Busy | Cause::Full) => Opening::Blocked,
        Some(_) => Opening::Failed,
    }
}

fn installed_files() -> Option<Rc<OpfsSAHPoolUtil>> {
    FILES.with(|files| files.get().cloned())
}

/// Makes the browser's files SQLite's default file system.
async fn install_files(folder: &str) -> Result<(), OpfsSAHError> {
    let config =
        OpfsSAHPoolCfgBuilder::new().directory(folder).initial_capacity(FILE_COUNT.into()).build();
    let installed = install::<WasmOsCallback>(&config, true).await?;
    FILES.with(|files| {
        files.get_or_init(|| Rc::new(installed));
    });
    Ok(())
}

fn obstacle(error: &OpfsSAHError) -> Cause {
    // The browser's exceptions can be told apart only by their names, which are in the error's
    // text.
    let is_exception = |name| error.to_string().contains(name);
    match error {
        // A tab that has just closed may hold the files for a moment longer.
        _ if is_exception("NoModificationAllowedError") => Cause::Busy,
        _ if is_exception("QuotaExceededError") => Cause::Full,
        OpfsSAHError::InvalidHeader { .. }
        | OpfsSAHError::NeedsRecovery
        | OpfsSAHError::DuplicateFilename(_)
        | OpfsSAHError::InvalidDirectoryEntry
        | OpfsSAHError::ShortIo { .. } => Cause::Damaged,
        _ => Cause::CannotOpen,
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

/// Lets go of the files. The caller has closed the database.
pub fn close_files() -> Result<(), JsError> {
    OBSTACLE.set(Some(Cause::Busy));
    if let Some(files) = installed_files() {
        files.pause()?;
    }
    Ok(())
}

/// The store's home in this tab.
pub struct Browser;

impl Home for Browser {
    fn place(&self) -> Place {
        Place::Browser
    }

    fn exists(&self) -> bool {
        true
    }

    fn connect(&self) -> Result<Connection, Cause> {
        if let Some(cause) = OBSTACLE.get() {
            return Err(cause);
        }
        let connection = Connection::open("parlor.db").map_err(cause_of)?;
        // With no shared memory, only a connection that has the file to itself can use WAL mode.
        connection.pragma_update(None, "locking_mode", "EXCLUSIVE").map_err(cause_of)?;
        Ok(connection)
    }

    fn note_write(&self) {
        HAS_WRITTEN.set(true);
    }
}
