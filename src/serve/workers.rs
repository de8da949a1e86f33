//! Threads for searches, so that no search holds up a message.

use std::num::NonZero;
use std::sync::Arc;
use std::thread::available_parallelism;
use std::time::Duration;

use parlor_core::{Budget, Cancel};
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

    /// Dropping the future stops the search, or takes it out of the queue.
    pub async fn run<T: Send + 'static>(
        &self,
        search: impl FnOnce(&mut Budget) -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let thread = Arc::clone(&self.free_threads).acquire_owned().await?;
        let stopper = CancelOnDrop(Cancel::new());
        let budget = Budget::new().with_cancel(stopper.0.clone());
        let work = move || {
            // The thread is free only once the search has really ended.
            let _thread = thread;
            search(&mut budget.with_time(LONGEST_SEARCH))
        };
        Ok(tokio::task::spawn_blocking(work).await?)
    }
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

#[cfg(test)]
mod tests {
    use parlor_core::Exhausted;
    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn a_search_that_nobody_awaits_is_stopped() {
        let workers = Workers::new();
        let (begin, has_begun) = oneshot::channel();
        let (end, has_ended) = oneshot::channel();
        let endless = workers.run(|budget| {
            begin.send(()).unwrap();
            let cause = std::iter::repeat_with(|| budget.spend(1)).find_map(Result::err);
            end.send(cause).unwrap();
        });
        tokio::select! {
            _ = endless => panic!("the search ended by itself"),
            _ = has_begun => {}
        }
        assert_eq!(has_ended.await, Ok(Some(Exhausted::Cancelled)));
    }
}
