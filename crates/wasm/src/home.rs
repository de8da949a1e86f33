//! The store's file, in the origin's private file system. One tab at a time can have it open.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use parlor_play::GameKey;
use parlor_play::storage::Claim;
use parlor_store::{Error, Home};
use rusqlite::Connection;
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_vfs::sahpool::{OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil, install};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./claims.js")]
extern "C" {
    fn claim(key: f64);
    fn release(key: f64);
    #[wasm_bindgen(js_name = isClaimed)]
    fn is_claimed(key: f64) -> bool;
}

thread_local! {
    static FILES: OnceCell<Rc<OpfsSAHPoolUtil>> = const { OnceCell::new() };
    /// Why the database cannot be opened just now.
    static OBSTACLE: Cell<Option<Error>> = const { Cell::new(Some(Error::Busy)) };
}

/// Takes hold of the files, and says whether it could. The caller has the lock that tabs share.
#[wasm_bindgen(js_name = openFiles)]
pub async fn open_files() -> bool {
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
    // A tab that has just closed may hold the files for a moment longer.
    let obstacle = |error: String| {
        if error.to_ascii_lowercase().contains("quota") { Error::Full } else { Error::Busy }
    };
    OBSTACLE.set(opened.err().map(|error| obstacle(error.to_string())));
    OBSTACLE.get().is_none()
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
                "is damaged. Clear this site's data, and import your last export."
            }
            // Not every browser says that the quota is why a write failed.
            _ => "has no room to grow. Free some space, or export your games from Settings.",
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

    fn claim(&self, key: GameKey) -> Claim {
        claim(key.0 as f64);
        Box::new(TabClaim(key))
    }

    fn is_claimed(&self, key: GameKey) -> bool {
        is_claimed(key.0 as f64)
    }
}

struct TabClaim(GameKey);

impl Drop for TabClaim {
    fn drop(&mut self) {
        release(self.0.0 as f64);
    }
}
