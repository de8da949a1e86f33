//! The characters and the colours of each tile, and how each mark changes them.

use crate::marks::{risk_label, value_letter};
use parlor_app::{Cells, Mark, Tile};
use parlor_cards::{Card, Face, Suit};
use parlor_core::Pos;
use parlor_streamline::Direction;

use super::palette::*;
use crate::tui::Theme;
use crate::tui::theme::Depth;

pub struct Look {
    pub glyph: String,
    pub ink: Paint,
    /// The cell's background colour, or `None` to let the board's background show.
    pub fill: Option<Paint>,
    /// Whether the cell is drawn in reverse video on a terminal with no colour.
    pub raised: bool,
    /// Whether a small cell is underlined on a terminal with no colour, to tell it from its
    /// neighbours.
    pub underlined: bool,
    /// The characters to the left and the right of the glyph, which show a mark or the cursor
    /// without relying on colour. They are left out where there is no room or no need.
    pub brackets: Option<[&'static str; 2]>,
}

impl Look {
    /// The look of `tile` before any mark. A `small` cell is one line tall, and has no gap around
    /// it.
    pub fn of(tile: Tile, pos: Pos, cells: Cells, small: bool, theme: &Theme) -> Self {
        let full = theme.depth == Depth::Full;
        let either = |fancy, ascii| if theme.ascii { ascii } else { fancy };
        let covered = COVERED[if small { (pos.row + pos.col) % 2 } else { 0 }];
        let dot = if full && !small { " " } else { either("·", ".") };
        let text;
        let (glyph, ink, fill) = match tile {
            Tile::Covered if small && !full => (either("■", "#"), STONE, Some(covered)),
            Tile::Covered => (" ", WHITE, Some(covered)),
            Tile::Flag | Tile::FoundMine => (either("⚑", "F"), FLAG, Some(FLAGGED)),
            Tile::Question => ("?", WHITE, Some(covered)),
            Tile::Number(0) => (either("·", "."), FAINT, None),
            Tile::Number(count) => {
                text = count.to_string();
                (text.as_str(), NUMBERS[usize::from(count - 1) % NUMBERS.len()], None)
            }
            Tile::Mine => (either("●", "*"), INK, Some(STONE)),
            Tile::Exploded => (either("✱", "@"), WHITE, Some(RED)),
            Tile::WrongFlag => ("X", RED, Some(WHITE)),
            Tile::Empty if cells == Cells::Cards => (dot, STONE, Some(SLOT)),
            Tile::Empty => (dot, FAINT, Some(FLOOR)),
            Tile::Obstacle => (if full { " " } else { "#" }, INK, Some(STONE)),
            Tile::Trail => (either("•", "o"), SNAKE, Some(TRAIL)),
            Tile::Arrow(Direction::Up) => ("↑", CROSS, Some(FLOOR)),
            Tile::Arrow(Direction::Down) => ("↓", CROSS, Some(FLOOR)),
            Tile::Arrow(Direction::Left) => ("←", CROSS, Some(FLOOR)),
            Tile::Arrow(Direction::Right) => ("→", CROSS, Some(FLOOR)),
            Tile::Snake => (if small { "@" } else { either("● ●", "o o") }, INK, Some(SNAKE)),
            Tile::Goal => (either("★", "*"), INK, Some(GOLD)),
            Tile::Cross => ("X", CROSS, Some(FLOOR)),
            Tile::Nought => ("O", NOUGHT, Some(FLOOR)),
            Tile::Card(card) | Tile::CardText(card) => {
                text = if tile == Tile::Card(card) { card_name(card) } else { card.to_string() };
                let is_red = card.suit().is_some_and(|suit| suit.is_red());
                (text.as_str(), if is_red { RED } else { INK }, Some(WHITE))
            }
            Tile::CardBack => (either("░", "#"), WHITE, Some(CARD_BACK)),
        };
        let raised = match tile {
            Tile::Covered
            | Tile::Flag
            | Tile::Question
            | Tile::Obstacle
            | Tile::Snake
            | Tile::Card(_)
            | Tile::CardText(_) => !small,
            _ => tile == Tile::Exploded,
        };
        Self {
            glyph: theme.plain(glyph).into_owned(),
            ink,
            fill,
            raised,
            underlined: false,
            brackets: None,
        }
    }

    pub fn mark(&mut self, mark: Mark, pos: Pos) {
        match mark {
            Mark::Clue => self.light_up(CLUE, [">", "<"]),
            Mark::Mine => {
                self.glyph = "*".to_owned();
                self.light_up(MINED, [" ", " "]);
            }
            Mark::Safe | Mark::IfSafe | Mark::IfMine => {
                let (glyph, fill) = match mark {
                    Mark::Safe => ("ok", SAFE),
                    Mark::IfSafe => ("o?", CREAM),
                    _ => ("*?", CREAM),
                };
                self.glyph = glyph.to_owned();
                self.light_up(fill, [" ", " "]);
            }
            Mark::Route => (self.glyph, self.ink) = ("o".to_owned(), GOLD),
            Mark::Win | Mark::Draw | Mark::Loss | Mark::Unknown => {
                let fill = match mark {
                    Mark::Win => SAFE,
                    Mark::Draw => CREAM,
                    Mark::Loss => MINED,
                    _ => STONE,
                };
                let letter = value_letter(mark).unwrap_or_default();
                (self.glyph, self.ink, self.fill) = (letter.to_owned(), INK, Some(fill));
            }
            Mark::Slow => self.light_up(GOLD, ["~", "~"]),
            Mark::Trail => self.light_up(CREAM, [":", ":"]),
            Mark::Risk(risk) => {
                let shade = (pos.row + pos.col) % 2;
                let band = RISKS.iter().find(|(bound, _)| risk < *bound);
                let fill = if risk == 0 { SAFE } else { band.map_or(MINED, |band| band.1[shade]) };
                (self.glyph, self.ink, self.fill) = (risk_label(risk), INK, Some(fill));
                (self.raised, self.underlined) = (true, shade == 1);
            }
            Mark::Latest if self.fill == Some(WHITE) => self.fill = Some(CREAM),
            Mark::Latest => self.fill = Some(LATEST),
            Mark::Winning => self.light_up(GOLD, ["=", "="]),
            Mark::Better => self.light_up(HINT, ["+", "+"]),
            Mark::FatalChord | Mark::Clash | Mark::Played => self.light_up(GOLD, ["!", "!"]),
            Mark::Hint if matches!(self.glyph.as_str(), " " | "·" | "." | "■" | "#") => {
                self.glyph = "?".to_owned();
                self.light_up(HINT, [" ", " "]);
            }
            Mark::Hint => self.light_up(HINT, ["(", ")"]),
        }
    }

    pub fn light_up(&mut self, fill: Paint, brackets: [&'static str; 2]) {
        (self.fill, self.brackets) = (Some(fill), Some(brackets));
        if self.ink != RED {
            self.ink = INK;
        }
    }
}

/// A card's face and suit, such as `10♥`. The suit's symbol is the solid one, which is easier to
/// read than an outline. A card that lacks a face or a suit has an empty name.
fn card_name(card: Card) -> String {
    let Some((face, suit)) = card.face().zip(card.suit()) else { return String::new() };
    let suit = match suit {
        Suit::Spades => '♠',
        Suit::Hearts => '♥',
        Suit::Diamonds => '♦',
        Suit::Clubs => '♣',
    };
    if face == Face::Ten { format!("10{suit}") } else { format!("{}{suit}", face.symbol()) }
}

/// Whether the pixel at `x`, `y` is part of a large X (for [`Tile::Cross`]) or O (for any other
/// tile) that is `side` pixels square. A pixel is half a character.
pub fn has_ink(tile: Tile, side: i32, x: i32, y: i32) -> bool {
    let (across, down) = ((x - side / 2).abs(), (y - side / 2).abs());
    let stroke = if side > 7 { 2 } else { 1 };
    if tile == Tile::Cross {
        return (across - down).abs() < stroke && down <= side / 2;
    }
    let radius = f64::from(across).hypot(down.into()).round() as i32;
    (0..stroke).contains(&(side / 2 - radius))
}
