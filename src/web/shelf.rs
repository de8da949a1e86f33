//! Numbered things that pages have open. A page cannot be relied on to close them, so only those
//! used most recently are kept.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const ROOM: usize = 16;

/// The last number given out, and the things from the most recently used.
pub struct Shelf<T>(Mutex<(u64, Vec<Numbered<T>>)>);

type Numbered<T> = (u64, Arc<T>);

/// Locks `mutex` even after a panic. Each request fails alone, and the store has every move.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T> Shelf<T> {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    pub fn put(&self, thing: T) -> u64 {
        let (count, things) = &mut *lock(&self.0);
        *count += 1;
        things.insert(0, (*count, Arc::new(thing)));
        things.truncate(ROOM);
        *count
    }

    pub fn get(&self, number: u64) -> Option<Arc<T>> {
        let (_, things) = &mut *lock(&self.0);
        let place = things.iter().position(|thing| thing.0 == number)?;
        things[..=place].rotate_right(1);
        Some(things[0].1.clone())
    }

    pub fn find(&self, wanted: impl Fn(&T) -> bool) -> Option<u64> {
        lock(&self.0).1.iter().find(|thing| wanted(&thing.1)).map(|thing| thing.0)
    }

    pub fn remove(&self, number: u64) {
        lock(&self.0).1.retain(|thing| thing.0 != number);
    }
}
