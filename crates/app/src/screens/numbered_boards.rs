//! The numbers by which the addresses under `progress` name the boards of Mines.

use parlor_history::{PlayedVariant, Variant};

/// The variants in the order of their numbers. That is the order of their JSON, and it must not
/// change, or a bookmarked address would show another board.
pub(super) fn in_address_order(played: &[PlayedVariant]) -> Vec<Variant> {
    let mut variants: Vec<Variant> = played.iter().map(|played| played.variant).collect();
    variants.sort_by_cached_key(|variant| serde_json::to_string(variant).ok());
    variants
}
