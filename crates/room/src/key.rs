//! The secrets by which a room knows its host and its players again.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Gives random numbers that nobody can predict. The server brings the operating system's.
pub type Entropy = Box<dyn FnMut() -> u64 + Send>;

/// A secret that only its owner has. The room keeps only its fingerprint.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Key(String);

/// A hash of a [`Key`]. Whoever reads the rooms' file cannot take a seat with it, and the time that
/// comparing two takes tells nothing about the key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fingerprint([u8; 32]);

impl Key {
    /// A new key of 128 random bits.
    pub(crate) fn new(entropy: &mut Entropy) -> Self {
        Self(format!("{:016x}{:016x}", entropy(), entropy()))
    }

    pub(crate) fn fingerprint(&self) -> Fingerprint {
        Fingerprint(Sha256::digest(&self.0).into())
    }
}

impl From<String> for Key {
    fn from(text: String) -> Self {
        Self(text)
    }
}

/// Hides the key, so that it cannot reach a log by accident.
impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(secret)")
    }
}
