//! Undoes what editors, terminals and chat programs do to the signs of a board.

use crate::text;

/// What follows a digit to make it an emoji.
pub const KEYCAP: char = '\u{20e3}';

/// The squares that stand for a cell with nothing to show, in any game.
pub const SQUARES: &str = "⬜⬛🟦🟫🟩🟪🟨🟧🟥🔲🔳⏹◻◼◽◾▫▪□■▢☐░▒▓█";

/// The names that chat programs put between colons, other than those of digits.
const SHORTCODES: [(&str, char); 25] = [
    ("bomb", '💣'),
    ("boom", '💥'),
    ("collision", '💥'),
    ("triangular_flag_on_post", '🚩'),
    ("triangular_flag", '🚩'),
    ("question", '❓'),
    ("grey_question", '❔'),
    ("x", '❌'),
    ("cross_mark", '❌'),
    ("heavy_multiplication_x", '✖'),
    ("negative_squared_cross_mark", '❎'),
    ("regional_indicator_x", '🇽'),
    ("o", '⭕'),
    ("o2", '🅾'),
    ("regional_indicator_o", '🇴'),
    ("white_large_square", '⬜'),
    ("black_large_square", '⬛'),
    ("white_medium_square", '◻'),
    ("black_medium_square", '◼'),
    ("white_square_button", '🔳'),
    ("black_square_button", '🔲'),
    ("blue_square", '🟦'),
    ("large_blue_square", '🟦'),
    ("green_square", '🟩'),
    ("brown_square", '🟫'),
];
const DIGIT_NAMES: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/// `text` with ASCII in the place of box drawing and typography, and with emoji in the place of
/// their names. Every line keeps its number, and ends in LF.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for (_, line) in text::lines(text) {
        plain.extend(with_emoji(line).chars().filter_map(plain_sign));
        plain.push('\n');
    }
    plain
}

/// The plain form of `symbol`, or `None` if it is invisible and should be dropped.
fn plain_sign(symbol: char) -> Option<char> {
    Some(match symbol {
        '\u{fe0e}' | '\u{fe0f}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => return None,
        '─' | '━' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '‐'..='―' | '−' | '‾' | '¯' => {
            '-'
        }
        '═' => '=',
        '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' | '¦' => '|',
        // The rest of box drawing's lines are corners and crossings.
        '┌'..='╰' => '+',
        '·' | '•' | '∙' | '⋅' => '.',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '\u{2002}'..='\u{200a}' | '\u{3000}' => ' ',
        // The full-width forms are in the same order as ASCII.
        '！'..='～' => char::from((u32::from(symbol) - u32::from('！')) as u8 + b'!'),
        _ => symbol,
    })
}

/// `line` with `💣` for `:bomb:`, and so on.
fn with_emoji(line: &str) -> String {
    let mut done = String::new();
    let mut rest = line;
    while let Some((before, after)) = rest.split_once(':') {
        done += before;
        match after.split_once(':').and_then(|(name, tail)| Some((emoji_named(name)?, tail))) {
            Some((emoji, tail)) => {
                done += &emoji;
                rest = tail;
            }
            None => {
                done.push(':');
                rest = after;
            }
        }
    }
    done + rest
}

fn emoji_named(name: &str) -> Option<String> {
    if let Some(digit) = DIGIT_NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)) {
        return Some(format!("{digit}{KEYCAP}"));
    }
    let known = SHORTCODES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    known.map(|(_, emoji)| emoji.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawn_and_named_signs_become_plain() {
        assert_eq!(plain("╔═╤─╮\r\n║Ｘ│·┃"), "+=+-+\n|X|.|\n");
        assert_eq!(plain("At 1:30: :bomb::one:1️⃣"), format!("At 1:30: 💣1{KEYCAP}1{KEYCAP}\n"));
    }
}
