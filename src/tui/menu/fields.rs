//! Draws and edits the fields of a form.

use parlor_core::text::printable;
use parlor_play::menu::{Field, Form, Input};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{Canvas, Target, row, scroll_to};

const MOST_DIGITS: usize = 5;

/// The names, which the welcome takes, or else the options, which the main menu does.
pub fn shown(form: &Form, names: bool) -> Vec<Field> {
    form.fields().into_iter().filter(|field| field.is_text() == names).collect()
}

/// Applies `key` to `field`. Unless the player is `typing` already, a digit starts a new number.
pub fn edit(form: &mut Form, field: &Field, key: KeyCode, typing: bool) {
    let mut value = field.value.clone();
    match (field.input, key) {
        (_, KeyCode::Left) => return form.step(field.key, -1),
        (_, KeyCode::Right) => return form.step(field.key, 1),
        (Input::Choice { .. }, _) => return,
        (_, KeyCode::Backspace) => drop(value.pop()),
        (_, KeyCode::Delete) => value.clear(),
        (Input::Number { .. }, KeyCode::Char(digit @ '0'..='9')) => {
            value.truncate(if typing && value.len() < MOST_DIGITS { MOST_DIGITS } else { 0 });
            value.push(digit);
        }
        (Input::Text { longest, .. }, KeyCode::Char(letter)) if value.chars().count() < longest => {
            value.push(letter);
        }
        _ => return,
    }
    form.set(field.key, &value).expect("a number or a text takes any value");
}

pub fn draw(canvas: &mut Canvas, area: Rect, fields: &[Field], focus: Option<usize>) {
    let first = scroll_to(area, focus.unwrap_or(0));
    let width = fields.iter().map(|field| field.label.len() + 1).fold(10, usize::max);
    for (index, field) in fields.iter().enumerate().skip(first) {
        let (mut rest, focused) = (row(area, index - first), focus == Some(index));
        canvas.targets.push((rest, Target::Field(index)));
        let style = if focused { canvas.theme.title } else { canvas.theme.text };
        canvas.put(&mut rest, format!("{:<width$}", field.label), style);
        draw_value(canvas, rest, index, field, focused);
    }
}

fn draw_value(canvas: &mut Canvas, mut rest: Rect, index: usize, field: &Field, focused: bool) {
    let theme = canvas.theme;
    let chosen = if focused { theme.selected } else { theme.accent };
    match field.input {
        Input::Choice { choices }
            if choices.iter().map(|choice| choice.len() + 2).sum::<usize>()
                <= rest.width.into() =>
        {
            for &choice in choices {
                let (text, style) = if choice == field.value {
                    (format!("[{choice}]"), chosen)
                } else {
                    (format!(" {choice} "), theme.dim)
                };
                canvas.link(&mut rest, text, style, Target::Set(index, choice));
            }
        }
        Input::Choice { .. } | Input::Number { .. } => {
            canvas.link(&mut rest, canvas.glyph(" ‹ ", " < "), theme.key, Target::Step(index, -1));
            canvas.put(&mut rest, format!("{:^4}", field.value), chosen);
            canvas.link(&mut rest, canvas.glyph(" › ", " > "), theme.key, Target::Step(index, 1));
            if field.key == "number" {
                canvas.put(
                    &mut rest,
                    format!(" {}", field.meaning.trim_end_matches('.')),
                    theme.dim,
                );
            }
        }
        Input::Text { placeholder, .. } => {
            let name = printable(&field.value);
            // The end is where the typing goes, so that is what shows of a long name.
            let fits = |tail: &&str| Span::raw(*tail).width() < rest.width.into();
            let tail = name.char_indices().map(|(at, _)| &name[at..]).find(fits).unwrap_or("");
            canvas.put(&mut rest, tail, theme.accent);
            if focused && !rest.is_empty() {
                canvas.frame.set_cursor_position(rest.as_position());
            }
            if name.is_empty() {
                canvas.put(&mut rest, placeholder, theme.dim);
            }
        }
    }
}
