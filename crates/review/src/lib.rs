//! What a finished game shows.
