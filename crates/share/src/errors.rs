//! Why a game cannot be shared, and why a text holds no game.

use parlor_session::InvalidLog;

/// Why a game cannot be shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteError {
    /// The game has no result yet.
    NotOver,
    /// The session is the dealer's, which has no player and no result.
    NotAGame,
    /// The game has more moves, or a larger board, than a link can hold.
    TooLong,
    /// The game has an option that the format has no number for.
    UnknownOption,
}

/// Why a text cannot be read as shared games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// The text does not begin with a version and a length.
    NoHeading,
    /// The text has only `found` of the `expected` characters after its heading.
    CutShort { found: usize, expected: usize },
    /// The checksum does not match, so some character is not the one that was written.
    Changed,
    /// The text has a version or an option that this release does not know.
    Newer,
    /// The text, or what it unpacks to, is larger than any that Parlor writes.
    TooLong,
    /// The checksum matches, but the bytes are not as Parlor writes them.
    Malformed,
    /// The game breaks the rules or a limit.
    Log(InvalidLog),
    /// The game has no result.
    NotOver,
}
