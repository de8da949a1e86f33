//! A room's paragraphs, lists and charts, as lines.

use parlor_play::rooms::{Block, Item, Shape};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::Theme;
use crate::tui::bars::{text_width, wrap};

const CHART_HEIGHT: usize = 4;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub struct Writer<'a> {
    pub theme: &'a Theme,
    pub area: Rect,
    /// The link that is chosen, or with none, whether links go by number.
    pub chosen: Option<usize>,
    pub is_numbered: bool,
    pub lines: Vec<Line<'static>>,
    pub link_lines: Vec<usize>,
}

impl Writer<'_> {
    pub fn add(&mut self, Block { heading, text, shape, items }: &Block) {
        self.lines.extend((!self.lines.is_empty()).then(Line::default));
        for (words, style) in [(heading, self.theme.title), (text, self.theme.dim)] {
            if !words.is_empty() {
                self.lines.extend(wrap(words, style, self.theme, self.area));
            }
        }
        let width = items.iter().map(|item| item.label.chars().count()).max().unwrap_or(0);
        match shape {
            Shape::Links => items.iter().for_each(|item| self.link(item, width)),
            Shape::Bars => items.iter().for_each(|item| self.bar(item, width)),
            Shape::Line => self.chart(items),
        }
    }

    fn link(&mut self, item: &Item, width: usize) {
        let (theme, number) = (self.theme, self.link_lines.len());
        let (marker, style) = match self.chosen {
            _ if self.is_numbered && number < 9 => ((number + 1).to_string(), theme.key),
            Some(chosen) if chosen == number => ("›".to_owned(), theme.selected),
            _ => (" ".to_owned(), theme.accent),
        };
        let label = theme.plain(&format!("{marker} {:<width$} ", item.label)).into_owned();
        self.link_lines.push(self.lines.len());
        self.lines.push(Line::from_iter([
            Span::styled(label, style),
            Span::raw(format!(" {}", theme.plain(&item.detail))),
        ]));
    }

    fn bar(&mut self, item: &Item, width: usize) {
        let room = text_width(self.area).saturating_sub(width + 24).min(40);
        let bar =
            self.theme.plain(&"█".repeat((item.share * room as f64).ceil() as usize)).into_owned();
        let (label, value) = (format!("  {:<width$} ", item.label), format!(" {}", item.detail));
        self.lines.push(Line::from_iter([
            Span::raw(label),
            Span::styled(bar, self.theme.accent),
            Span::raw(value),
        ]));
    }

    /// A column for each point, between the lowest value and the highest.
    fn chart(&mut self, items: &[Item]) {
        let by_height = |a: &&Item, b: &&Item| a.share.total_cmp(&b.share);
        let ends = [items.iter().max_by(by_height), items.iter().min_by(by_height)];
        let ([Some(high), Some(low)], [first, .., last]) = (ends, items) else { return };
        let each = (text_width(self.area).saturating_sub(10).min(80) / items.len()).max(1);
        for row in 0..CHART_HEIGHT {
            let column = |item: &Item| {
                let eighths = 1 + (item.share * (8 * CHART_HEIGHT - 1) as f64) as usize;
                std::iter::repeat_n(
                    EIGHTHS[eighths.saturating_sub(8 * (CHART_HEIGHT - 1 - row)).min(8)],
                    each,
                )
            };
            let columns =
                self.theme.plain(&String::from_iter(items.iter().flat_map(column))).into_owned();
            let value = if row == 0 {
                &high.detail
            } else if row + 1 == CHART_HEIGHT {
                &low.detail
            } else {
                ""
            };
            self.lines.push(Line::from_iter([
                Span::raw(format!("{value:>9} ")),
                Span::styled(columns, self.theme.accent),
            ]));
        }
        let width = (each * items.len()).saturating_sub(first.label.len() + 1);
        self.lines.push(Line::styled(
            format!("{:10}{} {:>width$}", "", first.label, last.label),
            self.theme.dim,
        ));
    }
}
