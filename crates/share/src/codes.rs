//! The number that stands for each variant of an enum is its place in one of these tables, counted
//! from 0. Links depend on those places, so add to the end of a table, and change nothing else.

use parlor_cards::{Face, Suit};
use parlor_mines::coach::Technique;
use parlor_mines::{Grade, Rules};
use parlor_session::Assist;
use parlor_streamline::{Direction, Trail};
use parlor_tictactoe::{Side, Strength};

pub const RULES: &[Rules] = &[Rules::Modern, Rules::Classic, Rules::Strict];

pub const GRADES: &[Option<Grade>] =
    &[None, Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard)];

pub const TECHNIQUES: &[Option<Technique>] = &[
    None,
    Some(Technique::AllMines),
    Some(Technique::AllSafe),
    Some(Technique::OneOne),
    Some(Technique::OneTwo),
    Some(Technique::Hole),
    Some(Technique::Triangle),
    Some(Technique::OneTwoOne),
    Some(Technique::OneTwoTwoOne),
    Some(Technique::Corner),
    Some(Technique::Chain),
    Some(Technique::MineCount),
];

pub const ASSISTS: &[Option<Assist>] = &[
    None,
    Some(Assist::Hint),
    Some(Assist::Odds),
    Some(Assist::Values),
    Some(Assist::Undo),
    Some(Assist::KnownLayout),
    Some(Assist::ChosenSeed),
    Some(Assist::Save),
    Some(Assist::Link),
    Some(Assist::EarlierHelp),
    Some(Assist::Impossible),
    Some(Assist::SecondAttempt),
    Some(Assist::Aids),
    Some(Assist::MovingMines),
];

pub const TRAILS: &[Trail] = &[Trail::Solid, Trail::Open];

pub const DIRECTIONS: &[Direction] =
    &[Direction::Up, Direction::Left, Direction::Down, Direction::Right];

pub const SIDES: &[Side] = &[Side::First, Side::Second];

/// `None` is a second person.
pub const OPPONENTS: &[Option<Strength>] =
    &[None, Some(Strength::Easy), Some(Strength::Medium), Some(Strength::Best)];

pub const SUITS: &[Suit] = &[Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

pub const FACES: &[Face] = &[
    Face::Ace,
    Face::Two,
    Face::Three,
    Face::Four,
    Face::Five,
    Face::Six,
    Face::Seven,
    Face::Eight,
    Face::Nine,
    Face::Ten,
    Face::Jack,
    Face::Queen,
    Face::King,
];

#[cfg(test)]
mod tests {
    use super::*;

    /// The names that stores use for the variants, which never change either.
    fn names(codes: &[impl serde::Serialize]) -> String {
        serde_json::to_string(codes).unwrap().replace(['"', '[', ']'], "")
    }

    #[test]
    fn no_code_changes_its_meaning() {
        assert_eq!(names(RULES), "modern,classic,strict");
        assert_eq!(names(GRADES), "null,easy,medium,hard");
        assert_eq!(
            names(TECHNIQUES),
            "null,all-mines,all-safe,1-1,1-2,hole,triangle,1-2-1,1-2-2-1,corner,chain,mine-count"
        );
        assert_eq!(
            names(ASSISTS),
            "null,hint,odds,values,undo,known_layout,chosen_seed,save,link,earlier_help,\
             impossible,second_attempt,aids,moving_mines"
        );
        assert_eq!(names(TRAILS), "solid,open");
        assert_eq!(names(DIRECTIONS), "up,left,down,right");
        assert_eq!(names(SIDES), "first,second");
        assert_eq!(names(OPPONENTS), "null,easy,medium,best");
        assert_eq!(SUITS.iter().map(|suit| suit.symbol()).collect::<String>(), "♠♡♢♣");
        assert_eq!(FACES.iter().map(|face| face.symbol()).collect::<String>(), "A23456789tJQK");
    }
}
