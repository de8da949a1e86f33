//! The logo, and a small picture of each game.

use parlor_session::Kind;
use ratatui::layout::Rect;

use super::canvas::{Canvas, centred, row};

/// The columns that a picture takes, with the gap after it.
pub const PICTURE_WIDTH: usize = 16;
/// The rows of the logo, and of each picture.
pub const HEIGHT: usize = 3;

/// Each row of the logo, in Unicode and in ASCII.
const LOGO: [[&str; 2]; HEIGHT] = [
    ["█▀▀▄ ▄▀▀▄ █▀▀▄ █    ▄▀▀▄ █▀▀▄", r" _   _   _       _   _ "],
    ["█▄▄▀ █▄▄█ █▄▄▀ █    █  █ █▄▄▀", r"|_) |_| |_) |   | | |_)"],
    ["█    █  █ █  █ █▄▄▄ ▀▄▄▀ █  █", r"|   | | | \ |__ |_| | \"],
];

pub fn logo(canvas: &mut Canvas, area: Rect) {
    for (index, [fancy, ascii]) in LOGO.into_iter().enumerate() {
        let text = canvas.glyph(fancy, ascii);
        let mut place = centred(row(area, index), text.chars().count() as u16, 1);
        canvas.put(&mut place, text, canvas.theme.accent);
    }
}

/// Each row of a game's picture, in Unicode and in ASCII.
fn picture_rows(kind: Kind) -> [[&'static str; 2]; HEIGHT] {
    match kind {
        Kind::Mines => [
            ["· · 1 ■ ■ ■ ■", ". . 1 # # # #"],
            ["· · 1 F 2 ■ ■", ". . 1 F 2 # #"],
            ["· · 1 1 2 F ■", ". . 1 1 2 F #"],
        ],
        Kind::Streamline => [
            ["· ■ · · · · ◆", ". # . . . . *"],
            ["· ┏━━━━━● ■ ·", ". +-----@ # ."],
            ["━━┛ ■ · · · ·", "--+ # . . . ."],
        ],
        Kind::Tictactoe => [
            ["  X │ O │ ·", "  X | O | ."],
            ["  · │ X │ O", "  . | X | O"],
            ["  O │ · │ X", "  O | . | X"],
        ],
        Kind::Mashup => [
            ["╭───╮╭───╮", "+---++---+"],
            ["│K ♠││7 ♡│", "|K S||7 H|"],
            ["╰───╯╰───╯", "+---++---+"],
        ],
        Kind::Deal => [
            ["╭──╭──╭──╭──╮", "+--+--+--+--+"],
            ["│A♠│K♡│Q♣│J♢│", "|AS|KH|QC|JD|"],
            ["╰──╰──╰──╰──╯", "+--+--+--+--+"],
        ],
    }
}

pub fn picture(canvas: &mut Canvas, area: Rect, kind: Kind) {
    let theme = canvas.theme;
    for (index, [fancy, ascii]) in picture_rows(kind).into_iter().enumerate() {
        let mut rest = row(area, index);
        // The Unicode character picks the colour, since ASCII uses one character for several things.
        for (meaning, drawn) in fancy.chars().zip(canvas.glyph(fancy, ascii).chars()) {
            let style = match meaning {
                'F' | 'O' | '♡' | '♢' => theme.bad,
                '1' | 'X' | '◆' => theme.accent,
                '2' | '●' | '━' | '┏' | '┛' => theme.good,
                '·' | '■' | '│' | '─' | '╭' | '╮' | '╰' | '╯' => theme.dim,
                _ => theme.text,
            };
            canvas.put(&mut rest, drawn, style);
        }
    }
}
