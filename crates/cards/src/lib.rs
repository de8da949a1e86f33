//! Playing cards, decks, and the token trait that game pieces share.
