//! Finds the lines of a drawn grid, and so which lines of text make up each row of the board.
//! A *rule* is a horizontal line of the drawing, such as `---+---+---`. A *bar* is a `|`.

use parlor_core::paste::{Line, Pasted};
use parlor_core::text::TextError;

use super::SPACE_ADVICE;

/// The lines of text that one row of the board takes up.
type Band<'a> = Vec<Line<'a>>;

pub(super) struct Grid<'a> {
    pub bands: Vec<Band<'a>>,
    /// The bars at the ends of the lines are a frame, and have no cell outside them.
    pub is_framed: bool,
    /// Lines part every row from the next, so whatever is between two bars is one cell.
    pub is_ruled: bool,
    /// The first rule that is not part of a row.
    rule: Option<Line<'a>>,
}

impl<'a> Grid<'a> {
    pub(super) fn of(pasted: &Pasted<'a>) -> Result<Self, TextError> {
        let lines =
            Vec::from_iter(pasted.lines.iter().copied().filter(|it| !it.1.trim().is_empty()));
        let has_bars = lines.iter().any(|line| line.1.contains('|'));
        let is_thick = |line: &Line| is_thick_rule(line.1, has_bars);
        let others = Vec::from_iter(lines.iter().copied().filter(|line| !is_thick(line)));
        // A drawing has one kind of rule, so beside unmistakable ones a thin line is a row.
        let inner_lines = lines.iter().skip(1).rev().skip(1);
        let is_sure = |line: &&Line| is_thick(line) || is_strokes(line.1) && is_underlined(line.1);
        let thin = match inner_lines.filter(is_sure).count() {
            0 | 1 => [are_thin_rules(&others, '-')?, are_thin_rules(&others, '_')?],
            _ => [false; 2],
        };
        let is_rule = |line: &Line| {
            is_thick(line) || thin[0] && is_thin(line.1, '-') || thin[1] && is_thin(line.1, '_')
        };

        // A rule of underscores lies within the row above it, and may run under that row's stones.
        let between_rules = lines.split(is_rule);
        let bands = between_rules.flat_map(|run| run.split_inclusive(|line| is_underlined(line.1)));
        let bands = Vec::from_iter(bands.map(<[Line]>::to_vec));
        let rows = bands.concat();
        let rule = lines.iter().copied().find(is_rule);
        let is_framed = is_framed(&rows, rule, pasted.columns)?;
        if has_tall_cells(&bands) {
            check_heights(&bands)?;
            let width = rows[0].1.matches('|').count() + 1 - 2 * usize::from(is_framed);
            // If the lines make a square as they stand, each may be a row.
            if bands.len() != rows.len() && rows.len() == width {
                return Err(uneven(&bands[0]));
            }
            return Ok(Self { bands, is_framed, is_ruled: true, rule });
        }
        let is_ruled = bands.len() > 1 && bands.len() == rows.len();
        Ok(Self { bands: rows.iter().map(|&line| vec![line]).collect(), is_framed, is_ruled, rule })
    }

    /// Whether every line ends in a bar, or begins with one, with nothing to show a cell beyond it.
    /// A program that prints a bar after each cell draws that.
    fn has_one_edge(&self) -> bool {
        let lines = self.bands.concat();
        let rule = self.rule.map(|rule| rule.1);
        let ends = |&(_, line): &Line| {
            line.trim_end().ends_with(['|', ','])
                && rule.is_none_or(|rule| rule.trim_end().len() <= line.trim_end().len())
        };
        let begins = |&(_, line): &Line| {
            line.trim_start().starts_with('|')
                && rule.is_none_or(|rule| indent(rule) >= indent(line))
        };
        !self.is_framed && (lines.iter().all(ends) || lines.iter().all(begins))
    }

    /// Most boards are square. One of another shape is refused if it looks like a drawing whose
    /// cells were too large to be told apart.
    pub(super) fn check_oblong(&self, width: usize) -> Result<(), TextError> {
        let lines = self.bands.concat();
        if width == self.bands.len() + 1 && self.has_one_edge() {
            let cause = "the outermost bar may be an edge, or have an empty cell beyond it \
                (write '.' for an empty cell)";
            return Err(TextError::at(lines[0].0, cause));
        }
        if self.is_ruled {
            return Ok(());
        }
        let bars = |line: &Line| line.1.matches('|').count();
        let cells_between_bars = |line: &Line| bars(line) + 1 - 2 * usize::from(self.is_framed);
        let is_wide = |line: &&Line| (2..width).contains(&cells_between_bars(line));
        if let Some(&(line, _)) = lines.iter().find(is_wide) {
            let cause =
                "what is between two bars may be one cell or several (write one sign a cell)";
            return Err(TextError::at(line, cause));
        }
        let gap = lines.iter().find(|line| is_gap(line.1));
        let has_row_by_row =
            lines.array_windows().any(|[one, next]| !is_padding(one.1) && !is_padding(next.1));
        match gap.filter(|_| lines.len() > width && !has_row_by_row) {
            Some(&(line, _)) => Err(TextError::at(
                line,
                "this may be a row or part of a tall cell (write '.' for an empty cell)",
            )),
            None => Ok(()),
        }
    }
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn is_strokes(line: &str) -> bool {
    line.contains(['-', '_', '=', '~']) && line.chars().all(|sign| "-_=~+|: \t".contains(sign))
}

/// Whether `line` is a line of the drawing, and cannot be a row of empty cells.
fn is_thick_rule(line: &str, has_bars: bool) -> bool {
    let has_long_stroke = line.split('|').any(|part| part.matches('-').count() > 1);
    let is_one_cell = line.trim().trim_matches('|').split('|').nth(1).is_none();
    // Between the two bars of a frame, `|---|` is a row whose cells are written as dashes.
    let is_framed_row = is_one_cell && line.contains('|');
    is_strokes(line)
        && (line.contains(['+', '=', '~', ':'])
            || has_bars && (!line.contains('|') || has_long_stroke && !is_framed_row))
}

/// Whether `line` has one `stroke` a cell, as `-|-|-` and `___` have. It may be a rule or a row.
fn is_thin(line: &str, stroke: char) -> bool {
    line.contains(stroke)
        && line.chars().all(|sign| sign == stroke || "| \t".contains(sign))
        && !is_underlined(line)
}

/// Whether `line` has a rule of underscores between its bars, as `_X_|___|___` has.
fn is_underlined(line: &str) -> bool {
    let is_parted = line.trim().trim_matches('|').contains('|');
    is_parted && line.split('|').any(|part| part.contains('_') && part.trim().len() > 1)
}

fn is_gap(line: &str) -> bool {
    line.chars().all(|sign| "| \t".contains(sign))
}

/// Whether `line` may be only the top or the bottom of tall cells: it has no stone, and no sign for
/// an empty cell. Each cell may have its number in a corner.
fn is_padding(line: &str) -> bool {
    line.contains('|')
        && !is_thin(line, '_')
        && line.chars().all(|sign| sign.is_ascii_digit() || "|_ \t".contains(sign))
}

/// Whether the [thin](is_thin) lines of this `stroke` are rules, and not rows of empty cells.
fn are_thin_rules(lines: &[Line], stroke: char) -> Result<bool, TextError> {
    let is_thin = |line: &Line| is_thin(line.1, stroke);
    let (thin, others): (Vec<Line>, Vec<Line>) = lines.iter().partition(|line| is_thin(line));
    let Some(&(first_line, first)) = thin.first() else { return Ok(false) };
    let doubt = Err(TextError::at(
        first_line,
        "this may be a row or a line of the drawing (write '.' for an empty cell)",
    ));
    let width = first.matches(stroke).count();
    let uses = |signs: &[char]| others.iter().any(|line| line.1.contains(signs));
    if uses(&[stroke]) || others.is_empty() {
        let odd_lines_are_thin = lines.iter().skip(1).step_by(2).all(is_thin);
        let fits_a_drawing = lines.len() > 3 && lines.len() == 2 * width - 1;
        return if odd_lines_are_thin && fits_a_drawing { doubt } else { Ok(false) };
    }

    // Whoever writes empty cells in another way has no need of strokes for them.
    let has_gaps = others.iter().any(|line| {
        line.1.split('|').skip(1).any(|cell| !cell.is_empty() && cell.trim().is_empty())
    });
    let has_other_blanks = has_gaps || uses(&['.', '-', '_']);
    let has_bars = uses(&['|']);
    if lines.len() == width {
        return if stroke == '-' && has_bars && has_other_blanks { doubt } else { Ok(false) };
    }
    let runs = Vec::from_iter(lines.split(is_thin).filter(|run| !run.is_empty()));
    let is_between_rows = lines.split(is_thin).all(|run| !run.is_empty());
    let is_like_rules = match runs[..] {
        [_] => has_other_blanks,
        // A Markdown table has one rule, under its first row.
        [[_], _] if has_bars && stroke == '-' => true,
        _ => runs.iter().all(|run| run.len() == 1 || run.iter().any(|line| is_padding(line.1))),
    };
    let is_misfit =
        !has_bars && others.iter().all(|line| line.1.trim().len() != first.trim().len());
    let is_likely = others.len() == width || has_bars && has_other_blanks;
    match (is_misfit || is_likely && is_like_rules, is_likely || is_between_rows) {
        (true, _) => Ok(true),
        (false, true) => doubt,
        (false, false) => Ok(false),
    }
}

/// Whether the lines of a band make one row together, and are not a row each.
fn has_tall_cells(bands: &[Band]) -> bool {
    let mut lines = bands.iter().flatten().map(|line| line.1);
    match bands {
        [] | [_] => false,
        // A Markdown table has one rule, under its first row.
        [heading, _] if heading.len() == 1 && !is_underlined(heading[0].1) => false,
        _ if lines.clone().any(is_padding) => true,
        [_, _] => false,
        // Large letters fill their cells.
        _ => bands[1].len() > 1 && lines.all(|line| line.contains('|')),
    }
}

/// All the rows of a drawing are equally tall, though the first and the last may have a line more
/// or less where no rule closes them.
fn check_heights(bands: &[Band]) -> Result<(), TextError> {
    let height = bands[(bands.len() - 1) / 2].len();
    let fits = |(index, band): (usize, &Band)| {
        let outer_line = match index {
            0 => band.first(),
            _ => band.last().filter(|_| index == bands.len() - 1),
        };
        band.len() == height
            || outer_line.is_some_and(|line| {
                band.len() + 1 == height || band.len() == height + 1 && is_gap(line.1)
            })
    };
    match bands.iter().enumerate().find(|&band| !fits(band)) {
        Some((_, band)) => Err(uneven(band)),
        None => Ok(()),
    }
}

fn uneven(band: &Band) -> TextError {
    let cause =
        "the lines between two rules may be one row or several (draw a rule under each row)";
    TextError::at(band[0].0, cause)
}

/// Whether the bars at the ends of the rows are a frame. They may also have an empty cell outside.
fn is_framed(rows: &[Line], rule: Option<Line>, columns: Option<usize>) -> Result<bool, TextError> {
    let has_ends =
        |row: &Line| row.1.trim().strip_prefix('|').is_some_and(|rest| rest.ends_with('|'));
    let Some(&(number, first)) = rows.first().filter(|_| rows.iter().all(has_ends)) else {
        return Ok(false);
    };
    let bars = first.matches('|').count();
    match (columns, rule) {
        (Some(columns), _) => return Ok(bars + 1 != columns),
        (_, Some((_, rule))) if rule.contains(['+', '|']) => {
            return Ok(rule.trim_start().starts_with(['+', '|']));
        }
        (_, Some((_, rule))) => return Ok(indent(rule) >= indent(first)),
        (None, None) => {}
    }
    let is_bare_grid = bars + 1 == rows.len() && indent(first) > 0;
    match first.trim().trim_matches(['|', ' ']).len() {
        _ if !is_bare_grid => Ok(true),
        0 | 1 if rows.len() == 3 => Ok(false),
        _ if bars == 2 => Ok(true),
        _ => Err(TextError::at(number, format!("outside the bars, {SPACE_ADVICE}"))),
    }
}
