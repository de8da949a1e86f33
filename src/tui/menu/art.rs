//! The logo, and a small picture of each game.

use parlor_play::menu::Emblem;
use ratatui::layout::Rect;

use super::canvas::{Canvas, centred, row};

pub const PICTURE_WIDTH: usize = 16;
pub const HEIGHT: usize = 3;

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

fn rows(emblem: Emblem) -> [[&'static str; 2]; HEIGHT] {
    match emblem {
        Emblem::Mine => [
            ["· · 1 ■ ■ ■ ■", ". . 1 # # # #"],
            ["· · 1 F 2 ■ ■", ". . 1 F 2 # #"],
            ["· · 1 1 2 F ■", ". . 1 1 2 F #"],
        ],
        Emblem::Snake => [
            ["· ■ · · · · ◆", ". # . . . . *"],
            ["· ┏━━━━━● ■ ·", ". +-----@ # ."],
            ["━━┛ ■ · · · ·", "--+ # . . . ."],
        ],
        Emblem::Cross => [
            ["  X │ O │ ·", "  X | O | ."],
            ["  · │ X │ O", "  . | X | O"],
            ["  O │ · │ X", "  O | . | X"],
        ],
        Emblem::Hearts => [
            ["╭───╮╭───╮", "+---++---+"],
            ["│K ♠││7 ♡│", "|K S||7 H|"],
            ["╰───╯╰───╯", "+---++---+"],
        ],
        Emblem::Spades => [
            ["╭──╭──╭──╭──╮", "+--+--+--+--+"],
            ["│A♠│K♡│Q♣│J♢│", "|AS|KH|QC|JD|"],
            ["╰──╰──╰──╰──╯", "+--+--+--+--+"],
        ],
    }
}

pub fn picture(canvas: &mut Canvas, area: Rect, emblem: Option<Emblem>) {
    let theme = canvas.theme;
    for (index, [fancy, ascii]) in emblem.into_iter().flat_map(rows).enumerate() {
        let mut rest = row(area, index);
        for (meaning, drawn) in fancy.chars().zip(canvas.glyph(fancy, ascii).chars()) {
            let style = match meaning {
                'F' | 'O' | '♡' | '♢' => theme.bad,
                '1' | 'X' | '◆' => theme.accent,
                '2' | '●' | '━' | '┏' | '┛' => theme.good,
                '·' | '■' | '│' | '─' | '╭' | '╮' | '╰' | '╯' => theme.dim,
                _ => theme.text,
            };
            canvas.put(&mut rest, drawn.to_string(), style);
        }
    }
}
