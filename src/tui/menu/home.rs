//! The main menu: the list on the left, and the chosen entry's options on the right.

use parlor_play::Figure;
use parlor_play::menu::{Destination, Form, Group, Welcome};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::{Canvas, Target, after, below, centred, row, scroll_to};
use super::{Menu, art, fields};

const WIDTH: u16 = 78;
const LIST_WIDTH: u16 = 22;
const PANEL_HEIGHT: u16 = 18;
/// Narrower than this, the list and the options take turns.
const BOTH_WIDTH: u16 = 58;
const LOGO_HEIGHT: u16 = art::HEIGHT as u16 + 1;

impl Menu {
    pub(super) fn draw_home(&self, canvas: &mut Canvas, area: Rect) {
        let mut area = centred(area, WIDTH, LOGO_HEIGHT + PANEL_HEIGHT);
        if area.height == LOGO_HEIGHT + PANEL_HEIGHT && area.width >= 30 {
            art::logo(canvas, below(area, 1));
            area = below(area, usize::from(LOGO_HEIGHT) + 1);
        }
        if area.width >= BOTH_WIDTH {
            self.draw_list(
                canvas,
                Rect { width: LIST_WIDTH - 1, ..below(area, (area.height > 12).into()) },
            );
            self.draw_entry(canvas, after(area, LIST_WIDTH.into()));
        } else if self.field.is_some() || self.is_giving_up {
            self.draw_entry(canvas, area);
        } else {
            self.draw_list(canvas, centred(area, LIST_WIDTH, 15));
        }
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect) {
        enum Row {
            Heading(&'static str),
            /// The gap below the unfinished games. Without it they would look like new ones.
            Break,
            Entry(usize),
        }
        let (theme, mut rows) = (canvas.theme, Vec::new());
        for (index, entry) in self.entries.iter().enumerate() {
            if index == 0 && entry.group == Group::Unfinished {
                rows.push(Row::Heading("Continue"));
            }
            if index > 0 && entry.group != self.entries[index - 1].group && area.height >= 13 {
                let follows_unfinished = self.entries[index - 1].group == Group::Unfinished;
                rows.push(if follows_unfinished { Row::Break } else { Row::Heading("") });
                rows.extend(
                    (entry.group == Group::Exercises).then_some(Row::Heading("The exercises")),
                );
            }
            rows.push(Row::Entry(index));
        }
        // Where room is short the gaps go, and first the one that has a heading below it.
        while rows.len() > usize::from(area.height) {
            let gap = |pair: &[Row]| matches!(pair[0], Row::Heading(""));
            let spare =
                rows.windows(2).position(|pair| gap(pair) && matches!(pair[1], Row::Heading(_)));
            let Some(at) = spare.or_else(|| rows.windows(2).position(gap)) else { break };
            rows.remove(at);
        }
        let chosen = rows.iter().position(|row| matches!(row, Row::Entry(at) if *at == self.entry));
        for (y, item) in rows.iter().skip(scroll_to(area, chosen.unwrap_or(0))).enumerate() {
            let rest = &mut row(area, y);
            match *item {
                Row::Heading(text) => drop(canvas.put(rest, format!("   {text}"), theme.dim)),
                Row::Break => {}
                Row::Entry(index) => {
                    let (marker, style) = match self.field {
                        _ if index != self.entry => (" ", theme.text),
                        None => (canvas.glyph("›", ">"), theme.selected),
                        Some(_) => (canvas.glyph("›", ">"), theme.accent),
                    };
                    let name = match &self.entries[index].leads_to {
                        Destination::Resume(game) => &game.label,
                        _ => self.entries[index].name,
                    };
                    let text = format!(" {marker} {name:<17}");
                    canvas.link(rest, text, style, Target::Entry(index));
                }
            }
        }
    }

    fn draw_entry(&self, canvas: &mut Canvas, area: Rect) {
        let entry = &self.entries[self.entry];
        let mut inside = canvas.panel(area, entry.name, 13);
        if area.height >= 17 && area.width >= 24 {
            // The buttons sit on the row above the border.
            inside.height += 1;
        }
        let (label, more) = match &entry.leads_to {
            Destination::Resume(game) if self.is_giving_up => {
                canvas.prose(inside, &canvas.theme.plain(&game.question), canvas.theme.bad);
                let buttons = [("Keep", KeyCode::Esc), ("Give up", KeyCode::Char('y'))];
                return canvas
                    .buttons(row(inside, usize::from(inside.height).saturating_sub(1)), &buttons);
            }
            Destination::Resume(game) => {
                if inside.height >= 10 {
                    art::picture(canvas, inside, entry.emblem);
                    inside = below(inside, art::HEIGHT + 1);
                }
                ("Continue", game.detail.as_str())
            }
            Destination::Statistics => ("Show", self.backup.as_str()),
            Destination::Room(_) => ("Show", ""),
            Destination::Play(form) | Destination::Settings(form) => {
                return self.draw_options(canvas, inside, form);
            }
        };
        let used = canvas.prose(inside, &canvas.theme.plain(&entry.about), canvas.theme.text);
        canvas.prose(below(inside, used + 1), &canvas.theme.plain(more), canvas.theme.dim);
        let last = usize::from(inside.height).saturating_sub(1);
        canvas.buttons(row(inside, last), &[(label, KeyCode::Enter)]);
    }

    fn draw_options(&self, canvas: &mut Canvas, mut area: Rect, form: &Form) {
        let (theme, fields) = (canvas.theme, fields::shown(form, false));
        if area.height >= 14 && area.width >= 44 && !self.is_at_settings() {
            art::picture(canvas, area, self.entries[self.entry].emblem);
            let beside = after(Rect { height: art::HEIGHT as u16, ..area }, art::PICTURE_WIDTH);
            canvas.prose(beside, &self.entries[self.entry].about, theme.text);
            area = below(area, art::HEIGHT + 1);
        }
        if area.height > 4 && !self.is_at_settings() {
            area.height -= 1;
            let buttons = [("Play", KeyCode::Enter), ("Pick a level", KeyCode::Char('p'))];
            let count = if form.level().is_some() { 2 } else { 1 };
            canvas.buttons(Rect { y: area.bottom(), height: 1, ..area }, &buttons[..count]);
        }
        let height = area.height.saturating_sub(2).clamp(1, fields.len() as u16).min(area.height);
        fields::draw(canvas, Rect { height, ..area }, &fields, self.field);
        let rest = below(area, usize::from(height) + usize::from(area.height > height + 2));
        match (form.problem(), &fields[self.field.unwrap_or(0)]) {
            (Some(problem), _) => canvas.prose(rest, &problem, theme.bad),
            // The level's name stands beside its number already.
            (_, field) if field.key == "number" => 0,
            (_, field) => canvas.prose(rest, &field.meaning, theme.dim),
        };
    }

    pub(super) fn draw_welcome(&self, canvas: &mut Canvas, area: Rect) {
        let Some(form) = self.form() else { return };
        let theme = canvas.theme;
        let mut area = canvas.panel(centred(area, 62, 19), self.entries[self.entry].name, 15);
        if area.height >= 15 {
            art::picture(
                canvas,
                centred(Rect { height: 3, ..area }, 12, 3),
                self.entries[self.entry].emblem,
            );
            area = below(area, art::HEIGHT + 1);
        }
        let (Welcome { text, computer }, style) = match form.welcome() {
            Ok(welcome) => (welcome, theme.text),
            Err(problem) => (Welcome { text: problem, computer: None }, theme.bad),
        };
        // The names come first when room is short.
        let room = Rect { height: area.height.saturating_sub(4), ..area };
        let used = canvas.prose(room, &text, style).min(room.height.into());
        area = below(area, used + usize::from(used > 0));
        if area.height > 2 {
            let rest = &mut row(area, 0);
            canvas.put(rest, "Who is playing?", theme.title);
            canvas.put(rest, " Type a name, or just press Enter.", theme.dim);
            area = below(area, 1);
        }
        fields::draw(canvas, area, &fields::shown(form, true), self.field);
        if let Some(Figure { label, value: name }) = computer {
            canvas.put(&mut row(area, 1), format!("{label:<10}{name}"), theme.dim);
        }
        let last = usize::from(area.height).saturating_sub(1).max(2);
        canvas.buttons(row(area, last), &[("Play", KeyCode::Enter), ("Options", KeyCode::Esc)]);
    }
}
