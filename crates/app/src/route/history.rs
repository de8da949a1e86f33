//! What the addresses under `progress` say about which games are meant.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HistoryFilter {}

impl HistoryFilter {
    /// Reads the parts of an address that follow `progress/games`.
    pub(super) fn read(_parts: &[&str]) -> Option<Self> {
        Some(Self::default())
    }

    pub(super) fn address(&self) -> String {
        "/progress/games".to_owned()
    }
}
