//! Threads for searches, so that no search holds up a message.

use std::num::NonZero;
use std::sync::Arc;
use std::thread::available_parallelism;
use std::time::Duration;

use parlor_core::Budget;
use tokio::sync::Semaphore;

/// No search of a room comes near this time, even on a slow machine.
const LONGEST_SEARCH: Duration = Duration::from_secs(30);

/// Runs a few searches at a time, in the order in which they were asked for.
pub struct Workers {
    free_threads: Arc<Semaphore>,
}

impl Workers {
    /// Takes half the cores.
    pub fn new() -> Self {
        let threads = available_parallelism().map_or(1, NonZero::get).div_ceil(2);
        Self { free_threads: Arc::new(Semaphore::new(threads)) }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        search: impl FnOnce(&mut Budget) -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let thread = Arc::clone(&self.free_threads).acquire_owned().await?;
        let work = move || {
            // The search keeps its place even if whoever asked for it has gone.
            let _thread = thread;
            search(&mut Budget::new().with_time(LONGEST_SEARCH))
        };
        Ok(tokio::task::spawn_blocking(work).await?)
    }
}
