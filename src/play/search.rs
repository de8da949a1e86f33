use anyhow::Result;
use parlor_core::Budget;

/// Work that may take a while. It owns all that it needs, so it can run on any thread.
pub struct Search<T>(Box<Work<T>>);

type Work<T> = dyn FnOnce(&mut Budget) -> Result<T> + Send;

impl<T> Search<T> {
    pub fn new(work: impl FnOnce(&mut Budget) -> Result<T> + Send + 'static) -> Self {
        Self(Box::new(work))
    }

    pub fn run(self, budget: &mut Budget) -> Result<T> {
        self.0(budget)
    }
}
