//! The rules and the keys, over the game.

use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Padding, Paragraph};

use super::GameScreen;
use crate::play::{Kind, View};
use crate::tui::Theme;

const WIDTH: u16 = 80;

fn keys(kind: Kind) -> &'static [(&'static str, &'static str)] {
    match kind {
        Kind::Mines => &[
            ("Arrows, h j k l", "Move; H J K L and the wheel go further"),
            ("Space, Enter, click", "Uncover a cell, or chord a number"),
            ("f, right click", "Put a flag on or take it off"),
            ("Middle, both buttons", "Chord"),
            ("i", "Hint, a step further with each press"),
            ("o", "Show or hide every cell's chance of a mine"),
            ("n", "New game; one that you have begun counts as lost"),
            ("p", "Pause"),
            ("v", "Review a game that has ended"),
        ],
        Kind::Streamline => &[
            ("Arrows, hjkl, wasd", "Slide"),
            ("Click", "Slide towards the pointer"),
            ("g", "Pick a level of the campaign"),
            ("o", "Save the level as saved_streamline_game"),
        ],
        Kind::Tictactoe | Kind::Mashup => {
            &[("Arrows, h j k l", "Move"), ("Space, Enter, click", "Take a cell")]
        }
        Kind::Deal => &[("Space, Enter, click", "Shuffle, and then deal")],
    }
}

impl GameScreen {
    pub(super) fn draw_help(&mut self, frame: &mut Frame, view: &View, theme: &Theme) {
        let width = WIDTH.min(frame.area().width);
        let prose = |text: &str| -> Vec<Line> {
            let (text, width) = (theme.plain(text), width.saturating_sub(4).max(1));
            let lines = textwrap::wrap(&text, usize::from(width)).into_iter();
            lines.map(|line| Line::raw(line.into_owned())).collect()
        };
        let row = |key: &str, label: &'static str| {
            Line::from_iter([Span::styled(format!("{key:<22}"), theme.key), Span::raw(label)])
        };
        let mut lines = prose(&self.session.table().rules());
        lines.push(Line::default());
        lines.extend(keys(self.kind()).iter().map(|(key, label)| row(key, label)));
        // A pause takes the offers away, so Mines lists its own.
        let offers = view
            .offers
            .iter()
            .filter(|offer| self.kind() != Kind::Mines && !"uU".contains(offer.key));
        lines.extend(offers.map(|offer| row(&offer.key.to_string(), offer.label)));
        lines.extend([row("u, U", "Undo, redo"), row("Esc", "Cancel a search"), row("q", "Leave")]);
        if !view.summary.is_empty() {
            lines.push(Line::default());
            lines.extend(view.summary.iter().flat_map(|paragraph| prose(paragraph)));
        }

        let length = u16::try_from(lines.len() + 2).unwrap_or(u16::MAX);
        let area = frame.area().centered(Length(width), Length(length));
        let hidden = length - area.height;
        let scroll = *self.help.insert(self.help.unwrap_or_default().min(hidden));
        let footer = if hidden > 0 { " Arrows scroll, Esc closes " } else { " Esc closes " };
        let block = theme.block("How to play").padding(Padding::horizontal(1));
        let block = block.title_bottom(Line::raw(footer).right_aligned());
        frame.render_widget(Clear, area);
        frame.render_widget(Paragraph::new(lines).block(block).scroll((scroll, 0)), area);
    }
}
