use std::fmt;

use parlor_cards::{Card, Deck, Suit};
use parlor_core::Rng;

use crate::XoPiece;

/// A name with a tally of wins and games.
///
/// ```
/// use parlor_tictactoe::Player;
///
/// let mut ada = Player::new("Ada");
/// ada.won();
/// ada.drew();
/// assert_eq!(ada.to_string(), "Ada: wins: 1\n\tout of : 2 games");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    name: String,
    wins: u32,
    games: u32,
}

/// A tally has more wins than games.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a tally cannot have more wins ({wins}) than games ({games})")]
pub struct TallyError {
    wins: u32,
    games: u32,
}

impl Player {
    /// A player who has not played yet.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), wins: 0, games: 0 }
    }

    /// A player who goes on from an earlier tally.
    ///
    /// # Errors
    /// There are more `wins` than `games`.
    pub fn with_tally(name: impl Into<String>, wins: u32, games: u32) -> Result<Self, TallyError> {
        if wins > games {
            return Err(TallyError { wins, games });
        }
        Ok(Self { name: name.into(), wins, games })
    }

    /// The player's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Renames the player, keeping the tally.
    pub fn set_name(&mut self, name: impl Into<String>) {
        self.name = name.into();
    }

    /// How many games were won.
    pub fn wins(&self) -> u32 {
        self.wins
    }

    /// How many games were finished.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// Counts a win and a game.
    pub fn won(&mut self) {
        self.wins = self.wins.saturating_add(1);
        self.count_game();
    }

    /// Counts a game that was lost.
    pub fn lost(&mut self) {
        self.count_game();
    }

    /// Counts a game that was drawn.
    pub fn drew(&mut self) {
        self.count_game();
    }

    fn count_game(&mut self) {
        self.games = self.games.saturating_add(1);
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: wins: {}\n\tout of : {} games", self.name, self.wins, self.games)
    }
}

/// A [`Player`] with an X or an O. Its text is the player's.
///
/// ```
/// use parlor_tictactoe::{Player, TicTacToePlayer, XoPiece};
///
/// let mut ada = TicTacToePlayer::new(Player::new("Ada"), XoPiece::X);
/// ada.player_mut().won();
/// assert_eq!((ada.piece(), ada.player().wins()), (XoPiece::X, 1));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TicTacToePlayer {
    player: Player,
    piece: XoPiece,
}

impl TicTacToePlayer {
    /// Gives `player` a `piece`.
    pub fn new(player: Player, piece: XoPiece) -> Self {
        Self { player, piece }
    }

    /// The name and tally.
    pub fn player(&self) -> &Player {
        &self.player
    }

    /// The name and tally, for changing.
    pub fn player_mut(&mut self) -> &mut Player {
        &mut self.player
    }

    /// The piece that this player places.
    pub fn piece(&self) -> XoPiece {
        self.piece
    }

    /// Changes the piece.
    pub fn set_piece(&mut self, piece: XoPiece) {
        self.piece = piece;
    }
}

impl fmt::Display for TicTacToePlayer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.player.fmt(f)
    }
}

/// A [`Player`] with a shuffled deck of one suit. Its text is the player's.
///
/// ```
/// use parlor_cards::Suit;
/// use parlor_core::Rng;
/// use parlor_tictactoe::{MashupPlayer, Player};
///
/// let mut bo = MashupPlayer::new(Player::new("Bo"), Suit::Hearts, &mut Rng::new(1));
/// assert_eq!(bo.deal().unwrap().suit(), Some(Suit::Hearts));
/// assert_eq!(bo.deck().card_count(), 12);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MashupPlayer {
    player: Player,
    suit: Suit,
    deck: Deck,
}

impl MashupPlayer {
    /// Gives `player` the 13 cards of `suit`, shuffled.
    pub fn new(player: Player, suit: Suit, rng: &mut Rng) -> Self {
        let mut new = Self { player, suit, deck: Deck::of_suit(suit) };
        new.deck.shuffle(rng);
        new
    }

    /// The name and tally.
    pub fn player(&self) -> &Player {
        &self.player
    }

    /// The name and tally, for changing.
    pub fn player_mut(&mut self) -> &mut Player {
        &mut self.player
    }

    /// The suit of this player's cards.
    pub fn suit(&self) -> Suit {
        self.suit
    }

    /// The cards that remain.
    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// Takes the top card off the deck, or gives `None` if it has run out.
    pub fn deal(&mut self) -> Option<Card> {
        self.deck.deal()
    }

    /// Gathers all 13 cards and shuffles them, for another round.
    pub fn reshuffle(&mut self, rng: &mut Rng) {
        self.deck = Deck::of_suit(self.suit);
        self.deck.shuffle(rng);
    }
}

impl fmt::Display for MashupPlayer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.player.fmt(f)
    }
}
