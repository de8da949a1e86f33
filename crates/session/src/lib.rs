//! One game, as its setup and its log.
