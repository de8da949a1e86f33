//! What a program's mode means for a game: whether it was fair, and whether its mines moved.

/// What made a game unfair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Advantage {
    /// The player had seen the board before, which the community calls UPK.
    KnownBoard,
    /// The program helped: a cheat mode, or an aid such as hints or odds.
    Help,
}

/// The default is the classic game.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mode {
    pub advantage: Option<Advantage>,
    pub mines_move: bool,
}

impl Mode {
    /// Reads RAWVF's free text, such as `Classic NG` or `upk`, by the words that it knows.
    pub fn from_words(text: &str) -> Self {
        let has = |wanted: &str| {
            text.split(|c: char| !c.is_alphanumeric()).any(|word| word.eq_ignore_ascii_case(wanted))
        };
        let advantage = if has("Cheat") {
            Some(Advantage::Help)
        } else {
            has("UPK").then_some(Advantage::KnownBoard)
        };
        // In FreeSweeper's lucky mode, a mine gets out of the way of a guess.
        Self { advantage, mines_move: has("Lucky") }
    }

    /// The text that [`from_words`](Self::from_words) reads back.
    pub fn words(self) -> &'static str {
        match (self.advantage, self.mines_move) {
            (None, false) => "Classic",
            (None, true) => "Lucky",
            (Some(Advantage::KnownBoard), false) => "UPK",
            (Some(Advantage::KnownBoard), true) => "UPK Lucky",
            (Some(Advantage::Help), false) => "Cheat",
            (Some(Advantage::Help), true) => "Cheat Lucky",
        }
    }
}
