//! The colours of boards. Whatever a colour shows must also be shown by a character or a style,
//! since a terminal may have no colour.

use ratatui::style::Color::{self, *};

use crate::tui::theme::Depth;

/// A colour, as its index on a terminal with 256 colours and its substitute on one with 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint(u8, Color);

impl Paint {
    pub fn at(self, depth: Depth) -> Color {
        match depth {
            Depth::Full => Indexed(self.0),
            Depth::Sixteen => self.1,
            Depth::None => Reset,
        }
    }
}

pub const SLATE: Paint = Paint(235, Black);
pub const FELT: Paint = Paint(22, Green);
pub const SLOT: Paint = Paint(28, Black);
pub const FLOOR: Paint = Paint(237, Black);
pub const LATEST: Paint = Paint(239, Black);
pub const FAINT: Paint = Paint(241, DarkGray);
/// Covered cells. Small cells have no gaps between them, so they alternate between both shades.
pub const COVERED: [Paint; 2] = [Paint(31, Blue), Paint(24, Blue)];
pub const STONE: Paint = Paint(247, Gray);
pub const INK: Paint = Paint(16, Black);
pub const WHITE: Paint = Paint(231, White);
pub const CREAM: Paint = Paint(230, White);
pub const RED: Paint = Paint(160, Red);
pub const GOLD: Paint = Paint(220, LightYellow);
pub const FLAGGED: Paint = Paint(216, Yellow);
pub const FLAG: Paint = Paint(88, Black);
pub const CURSOR: Paint = Paint(159, Cyan);
pub const HINT: Paint = Paint(213, LightMagenta);
pub const CLUE: Paint = Paint(228, LightYellow);
/// The colours for the chance of a mine. A percentage takes the first row whose bound is above it.
/// Neighbouring cells alternate between the row's two shades.
pub const RISKS: [(u8, [Paint; 2]); 3] = [
    (15, [Paint(230, White), Paint(187, Gray)]),
    (40, [Paint(222, White), Paint(179, Gray)]),
    (100, [Paint(216, LightYellow), Paint(173, Yellow)]),
];
pub const SAFE: Paint = Paint(114, LightGreen);
pub const MINED: Paint = Paint(167, LightRed);
pub const SNAKE: Paint = Paint(119, LightGreen);
pub const TRAIL: Paint = Paint(35, Green);
pub const CROSS: Paint = Paint(81, LightCyan);
pub const NOUGHT: Paint = Paint(215, LightYellow);
pub const CARD_BACK: Paint = Paint(25, Blue);
/// Minesweeper's classic colours for the numbers 1 to 8, lightened for a dark background.
pub const NUMBERS: [Paint; 8] = [
    Paint(75, LightCyan),
    Paint(114, LightGreen),
    Paint(210, LightRed),
    Paint(183, LightMagenta),
    Paint(221, LightYellow),
    Paint(80, Cyan),
    Paint(231, White),
    Paint(250, Gray),
];
