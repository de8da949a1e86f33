//! What a player has done, and how it is kept.
