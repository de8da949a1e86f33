//! The rules and the keys, over the game.

use parlor_play::{Action, Command, Controls, Offer, View};
use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Padding, Paragraph};

use super::GameScreen;
use crate::tui::Theme;

const WIDTH: u16 = 80;

fn keys(controls: Controls) -> &'static [(&'static str, &'static str)] {
    match controls {
        Controls::OpenAndFlag => &[
            ("Arrows, h j k l", "Move; H J K L and the wheel go further"),
            ("Space, Enter, click", "Uncover a cell, or chord a number"),
            ("f, right click", "Put a flag on or take it off"),
            ("Middle, both buttons", "Chord"),
            ("F2, 1 2 3", "New game: at this level, or beginner to expert"),
        ],
        Controls::Slide => {
            &[("Arrows, hjkl, wasd", "Slide"), ("Click", "Slide towards the pointer")]
        }
        Controls::Pick => &[("Arrows, h j k l", "Move"), ("Space, Enter, click", "Take a cell")],
        Controls::Step => &[("Space, Enter, click", "Shuffle, and then deal")],
    }
}

fn meaning(offer: &Offer, controls: Controls) -> Option<&'static str> {
    Some(match offer.action {
        Action::Review => "Review a game that has ended",
        Action::Levels(_) => "Pick a level of the campaign",
        Action::Command(Command::Hint) => "Hint, a step further with each press",
        Action::Command(Command::HintBack) => "The step of the hint before this one",
        Action::Ask => "Ask about this cell: its risk, and how it compares",
        Action::Command(Command::Odds) if controls == Controls::Pick => {
            "Show or hide what each move leads to"
        }
        Action::Command(Command::Rewind) => "Undo until the goal can be reached again",
        Action::Command(Command::Odds) => "Show or hide every cell's chance of a mine",
        Action::Command(Command::Again) => "This board again, in a game that does not count",
        Action::Command(Command::Back) => "Back to the game that you left, until you play here",
        Action::Command(Command::Pause | Command::Resume) => "Pause, resume",
        Action::Command(Command::Undo | Command::Redo | Command::Level(_)) => return None,
        Action::Command(_) => offer.label,
    })
}

impl GameScreen {
    pub(super) fn draw_help(&mut self, frame: &mut Frame, view: &View, theme: &Theme) {
        let width = WIDTH.min(frame.area().width);
        let prose = |text: &str| -> Vec<Line> {
            let (text, width) = (theme.plain(text), width.saturating_sub(4).max(1));
            let lines = textwrap::wrap(&text, usize::from(width)).into_iter();
            lines.map(|line| Line::raw(line.into_owned())).collect()
        };
        let row = |key: &str, label: &str| {
            Line::from_iter([
                Span::styled(format!("{key:<22}"), theme.key),
                Span::raw(label.to_owned()),
            ])
        };
        let mut lines = prose(&view.rules);
        lines.push(Line::default());
        lines.extend(keys(view.controls).iter().map(|(key, label)| row(key, label)));
        let offer =
            |offer: &Offer| Some(row(&offer.key.to_string(), meaning(offer, view.controls)?));
        lines.extend(view.offers.iter().filter_map(offer));
        lines.extend(view.file_name.map(|name| row("o", &format!("Save as {name}"))));
        lines.extend([row("u, U", "Undo, redo"), row("Esc", "Cancel a search"), row("q", "Leave")]);
        let closing = view.closing_words();
        lines.extend((!closing.is_empty()).then(Line::default));
        lines.extend(closing.iter().flat_map(|paragraph| prose(paragraph)));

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
