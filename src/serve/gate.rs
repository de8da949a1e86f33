//! The limits on each address. A whole school may share one address, so they are generous.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tracing::warn;

use super::client_address::ClientAddress;

pub const MOST_SOCKETS: usize = 20_000;
const MOST_SOCKETS_PER_ADDRESS: usize = 2_000;

const REQUESTS: Quota = quota(5_000, Duration::from_millis(5));
const NEW_ROOMS: Quota = quota(300, Duration::from_mins(5));
/// Wrong codes and wrong keys.
const WRONG_GUESSES: Quota = quota(50, Duration::from_secs(2));

/// Allows a `burst` at once, and after that one more in each `interval`.
pub const fn quota(burst: u32, interval: Duration) -> Quota {
    assert!(burst > 0 && !interval.is_zero());
    let burst = NonZeroU32::new(burst).unwrap();
    let per_hour = Duration::from_hours(1).as_millis() / interval.as_millis();
    Quota::per_hour(NonZeroU32::new(per_hour as u32).unwrap()).allow_burst(burst)
}

pub struct Gate {
    requests: DefaultKeyedRateLimiter<ClientAddress>,
    new_rooms: DefaultKeyedRateLimiter<ClientAddress>,
    wrong_guesses: DefaultKeyedRateLimiter<ClientAddress>,
    /// The addresses that have used up their guesses, and when each may guess again.
    barred: Mutex<HashMap<ClientAddress, Instant>>,
    sockets: Arc<Mutex<SocketCounts>>,
}

#[derive(Default)]
struct SocketCounts {
    total: usize,
    by_address: HashMap<ClientAddress, usize>,
}

/// Counts one socket for as long as it lives.
pub struct SocketPass {
    address: ClientAddress,
    counts: Arc<Mutex<SocketCounts>>,
}

/// Why no more sockets are let in.
#[derive(Debug, PartialEq)]
pub enum TooManySockets {
    InAll,
    FromThisAddress,
}

impl Gate {
    pub fn new() -> Self {
        Self {
            requests: RateLimiter::keyed(REQUESTS),
            new_rooms: RateLimiter::keyed(NEW_ROOMS),
            wrong_guesses: RateLimiter::keyed(WRONG_GUESSES),
            barred: Mutex::default(),
            sockets: Arc::default(),
        }
    }

    pub fn allows_request(&self, address: ClientAddress) -> bool {
        self.requests.check_key(&address).is_ok()
    }

    pub fn allows_new_room(&self, address: ClientAddress) -> bool {
        self.new_rooms.check_key(&address).is_ok()
    }

    /// Whether `address` has guessed wrong so often that it must not be told if a code is right.
    pub fn is_barred(&self, address: ClientAddress) -> bool {
        self.barred.lock().unwrap().get(&address).is_some_and(|&until| Instant::now() < until)
    }

    pub fn count_wrong_guess(&self, address: ClientAddress) {
        let Err(refusal) = self.wrong_guesses.check_key(&address) else { return };
        let until = Instant::now() + refusal.wait_time_from(self.wrong_guesses.clock().now());
        if self.barred.lock().unwrap().insert(address, until).is_none() {
            warn!(%address, "too many wrong guesses");
        }
    }

    pub fn admit_socket(&self, address: ClientAddress) -> Result<SocketPass, TooManySockets> {
        let mut counts = self.sockets.lock().unwrap();
        if counts.total >= MOST_SOCKETS {
            return Err(TooManySockets::InAll);
        }
        let own_count = counts.by_address.entry(address).or_default();
        if *own_count >= MOST_SOCKETS_PER_ADDRESS && !address.is_this_machine() {
            return Err(TooManySockets::FromThisAddress);
        }
        *own_count += 1;
        counts.total += 1;
        Ok(SocketPass { address, counts: Arc::clone(&self.sockets) })
    }

    pub fn sockets(&self) -> usize {
        self.sockets.lock().unwrap().total
    }

    /// Forgets, once a minute, the addresses that have gone quiet.
    pub async fn tidy_for_ever(&self) {
        loop {
            tokio::time::sleep(Duration::from_mins(1)).await;
            for limiter in [&self.requests, &self.new_rooms, &self.wrong_guesses] {
                limiter.retain_recent();
            }
            self.barred.lock().unwrap().retain(|_, &mut until| Instant::now() < until);
            self.sockets.lock().unwrap().by_address.retain(|_, &mut count| count > 0);
        }
    }
}

impl Drop for SocketPass {
    fn drop(&mut self) {
        let mut counts = self.counts.lock().unwrap();
        counts.total -= 1;
        counts.by_address.entry(self.address).and_modify(|count| *count -= 1);
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    fn address(last: u8) -> ClientAddress {
        IpAddr::from([192, 0, 2, last]).into()
    }

    #[test]
    fn one_address_cannot_take_every_socket() {
        let gate = Gate::new();
        let admit = |last| gate.admit_socket(address(last));
        let mut passes: Vec<_> = (0..MOST_SOCKETS_PER_ADDRESS).map(|_| admit(1).unwrap()).collect();
        assert_eq!(admit(1).err(), Some(TooManySockets::FromThisAddress));
        assert!(admit(2).is_ok());
        passes.pop();
        assert!(admit(1).is_ok());

        passes.extend((2..=10).cycle().map_while(|last| admit(last).ok()));
        passes.push(admit(11).unwrap());
        assert_eq!((gate.sockets(), admit(12).err()), (MOST_SOCKETS, Some(TooManySockets::InAll)));
    }

    #[test]
    fn wrong_guesses_bar_only_their_own_address() {
        let gate = Gate::new();
        for _ in 0..30 {
            gate.count_wrong_guess(address(1));
        }
        assert!(!gate.is_barred(address(1)), "a class may all mistype a code");
        for _ in 0..30 {
            gate.count_wrong_guess(address(1));
        }
        assert!(gate.is_barred(address(1)) && !gate.is_barred(address(2)));
    }
}
