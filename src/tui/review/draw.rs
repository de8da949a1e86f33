//! The title, the figures, the board, the words and the keys, from top to bottom.

use parlor_play::review::{Report, Section};
use parlor_play::wording::paragraph;
use parlor_play::{Board, Mark, Millis, View};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Paragraph};

use super::ReviewScreen;
use crate::tui::Theme;
use crate::tui::bars::{Key, page_number, status, title, wrap};
use crate::tui::board::{BoardWidget, Geometry};

const WORD_LINES: u16 = 4;
const OTHER_KEYS: &str = "The arrows go by moves and by key moments, and 0 to 9 by tenths of the \
    game. Space plays it back, and + and - change the speed. i and I turn the pages of a reason. t \
    shows where time was lost, and f the fewest clicks. Enter plays on from the move on show, a \
    takes it to the analysis board, and d drills the mistakes.";

/// A key's name, what it does, and its code.
type Binding = (&'static str, &'static str, KeyCode);

const BACK: Binding = ("q", "Back", KeyCode::Esc);
const SUMMARY_KEYS: [Binding; 3] = [("↑", "Up", KeyCode::Up), ("↓", "Down", KeyCode::Down), BACK];
const PLAYING_KEYS: [Binding; 4] = [
    ("Space", "Stop", KeyCode::Char(' ')),
    ("-", "", KeyCode::Char('-')),
    ("+", "Speed", KeyCode::Char('+')),
    BACK,
];

impl ReviewScreen {
    pub fn draw(&mut self, frame: &mut Frame, report: &Report, theme: &Theme, now: Millis) {
        let screen = frame.area();
        let page = Rect { height: screen.height.saturating_sub(1), ..screen };
        let time = self.catch_up(report, now);
        let mut view = report.view(self.scene);
        let keys = if let Some(scroll) = &mut self.summary {
            draw_summary(frame, page, report, scroll, theme);
            SUMMARY_KEYS.to_vec()
        } else if let Some(time) = time {
            view.board.marks =
                report.trail(time).into_iter().map(|pos| (pos, Mark::Trail)).collect();
            view.headline = format!("{:.1} s, at {}x", time as f64 / 1000.0, self.player.speed());
            (view.message, view.page) = Default::default();
            self.draw_step(frame, page, report, &view, theme);
            PLAYING_KEYS.to_vec()
        } else {
            self.draw_step(frame, page, report, &view, theme);
            step_keys(report, &view)
        };
        let bar = Rect { y: page.height, height: 1, ..screen }.intersection(screen);
        let keys = keys.iter().map(|&(name, does, code)| Key::new(name, does, Some(code), theme));
        self.keys.draw(frame, bar, keys.collect(), 1);
    }

    fn draw_step(
        &mut self,
        frame: &mut Frame,
        page: Rect,
        report: &Report,
        view: &View,
        theme: &Theme,
    ) {
        let band = |y, height| Rect::new(0, y, page.width, height).intersection(page);
        // On a short screen the board comes first.
        let (above, below) = if page.height < 14 { (1, 1) } else { (3, WORD_LINES) };
        let room = band(above, page.height.saturating_sub(above + below));
        let is_bare = self.scene.step >= report.summary.last_step && self.scene.saving.is_none();
        let heading = if is_bare { status(view, theme, page.width) } else { headline(view, theme) };
        let mut boards = vec![(&view.board, heading, room)];
        let solution = report.solution(self.scene.step).filter(|_| self.shows_solution);
        if let Some((board, line)) = &solution {
            let heading = Line::styled(line.clone(), theme.title).centered();
            match halves(room, board) {
                Some([first, second]) => {
                    boards[0].1 = Line::styled(view.headline.clone(), theme.title).centered();
                    boards[0].2 = first;
                    boards.push((board, heading, second));
                }
                None => boards[0] = (board, heading, room),
            }
        }
        let mut bottom = 0;
        for ((board, heading, room), geometry) in boards.into_iter().zip(&mut self.geometry) {
            *geometry =
                Geometry::fit(board, room, geometry.first, board.focus.unwrap_or(geometry.first));
            // The click is brought into view last, in case they do not all fit.
            for &(focus, _) in board.marks.iter().rev() {
                *geometry = Geometry::fit(board, room, geometry.first, focus);
            }
            frame.render_widget(
                BoardWidget { board, cursor: None, geometry: *geometry, theme },
                page,
            );
            let line =
                Rect { y: geometry.area.y.saturating_sub(2), height: 1, ..room }.intersection(page);
            frame.render_widget(Clear, line);
            frame.render_widget(heading, line);
            bottom = geometry.area.bottom();
        }
        if above > 1 {
            frame.render_widget(title(view, theme), band(0, 1));
        }
        let area = band((bottom + 1).min(room.bottom()), page.height);
        let mut lines =
            wrap(&(paragraph(&view.message) + &page_number(view.page)), theme.text, theme, area);
        if lines.len() > area.height.into() && area.height > 2 {
            lines.truncate(usize::from(area.height) - 1);
            lines.push(Line::styled(theme.plain("… (s shows it all)").into_owned(), theme.dim));
        }
        frame.render_widget(Clear, area);
        frame.render_widget(Text::from(lines).centered(), area);
    }
}

/// Two rooms that each hold all of `board`, side by side or else one above the other.
fn halves(room: Rect, board: &Board) -> Option<[Rect; 2]> {
    let (size, even) = (board.tiles.size(), [Constraint::Fill(1); 2]);
    let splits = [Layout::horizontal(even).spacing(2), Layout::vertical(even).spacing(3)];
    let fits = |half: &Rect| {
        usize::from(half.width) >= 2 * size.width() + 6 && usize::from(half.height) >= size.height()
    };
    splits.into_iter().map(|split| split.areas(room)).find(|halves| halves.iter().all(fits))
}

/// The bar loses its last keys first.
fn step_keys(report: &Report, view: &View) -> Vec<Binding> {
    let has_next_page = view.page.is_some_and(|(page, pages)| page < pages);
    let keys = [
        Some(("←", "", KeyCode::Left)),
        Some(("→", "Move", KeyCode::Right)),
        Some(("↑", "", KeyCode::Up)),
        Some(("↓", "Moment", KeyCode::Down)),
        has_next_page.then_some(("i", "Why", KeyCode::Char('i'))),
        (report.summary.drills > 0).then_some(("d", "Drill", KeyCode::Char('d'))),
        Some(("Space", "Watch", KeyCode::Char(' '))),
        Some(("Enter", "Play on", KeyCode::Enter)),
        Some(("s", "Summary", KeyCode::Char('s'))),
        report.summary.savings.first().map(|_| ("t", "Time", KeyCode::Char('t'))),
        report.summary.fewest.as_ref().map(|_| ("f", "Fewest", KeyCode::Char('f'))),
        Some(("a", "Analyse", KeyCode::Char('a'))),
        Some(BACK),
    ];
    keys.into_iter().flatten().collect()
}

/// The move, and what the signs on the board mean.
fn headline(view: &View, theme: &Theme) -> Line<'static> {
    let mut line = Line::from(Span::styled(view.headline.clone(), theme.title));
    for (mark, sign, meaning) in [(Mark::Played, '!', "the click"), (Mark::Better, '+', "better")] {
        if view.board.marks.iter().any(|&(_, shown)| shown == mark) {
            line.push_span(Span::styled(format!("   {sign} "), theme.key));
            line.push_span(Span::styled(meaning, theme.dim));
        }
    }
    line.centered()
}

fn draw_summary(frame: &mut Frame, page: Rect, report: &Report, scroll: &mut u16, theme: &Theme) {
    let block = theme.block(&report.title().to_string());
    let inside = block.inner(page);
    let fields =
        report.summary.figures.iter().map(|field| format!("{} {}", field.label, field.value));
    let mut lines = wrap(&Vec::from_iter(fields).join(", "), theme.accent, theme, inside);
    lines.extend(wrap(&report.summary.conclusion, theme.text, theme, inside));
    let keys = Section { heading: "Keys".to_owned(), paragraphs: vec![OTHER_KEYS.to_owned()] };
    for Section { heading, paragraphs } in report.summary.sections().into_iter().chain([keys]) {
        lines.push(Line::default());
        lines.extend(wrap(&heading, theme.title, theme, inside));
        lines.extend(paragraphs.iter().flat_map(|text| wrap(text, theme.text, theme, inside)));
    }
    let hidden = lines.len().saturating_sub(inside.height.into());
    *scroll = (*scroll).min(u16::try_from(hidden).unwrap_or(u16::MAX));
    frame.render_widget(block, page);
    let shown = Paragraph::new(lines.split_off((*scroll).into()));
    frame.render_widget(shown, inside.inner(Margin::new(1, 0)));
}
