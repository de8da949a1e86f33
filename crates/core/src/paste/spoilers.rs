//! Cells that a chat hides until they are clicked: Discord's `||1||` and Reddit's `>!1!<`.

/// A stretch of a line, and whether a spoiler hides it.
type Part<'a> = (&'a str, bool);

/// [Plain](super::plain) `text` without the marks of its spoilers, or `None` if it has none. Each
/// character that was hidden is replaced by what `hidden` makes of it.
pub fn without_spoilers(text: &str, hidden: impl Fn(char) -> char) -> Option<String> {
    let uses_bars = text.lines().filter_map(between_bars).any(|parts| is_no_drawing(&parts));
    if !uses_bars && !text.lines().any(|line| between_arrows(line).is_some()) {
        return None;
    }
    let mut shown = String::new();
    for line in text.lines() {
        let parts = if uses_bars { between_bars(line) } else { between_arrows(line) };
        for (part, is_hidden) in parts.unwrap_or(vec![(line, false)]) {
            if is_hidden {
                shown.extend(without_markup(part).chars().map(&hidden));
            } else {
                shown += part;
            }
        }
        shown.push('\n');
    }
    Some(shown)
}

/// People pad a hidden cell, or set it as code, so that its width gives nothing away.
fn without_markup(cell: &str) -> &str {
    match cell.trim_matches([' ', '`', '\\']) {
        "" => ".",
        bare => bare,
    }
}

/// The parts of `line`, if all its bars belong to spoilers.
fn between_bars(line: &str) -> Option<Vec<Part<'_>>> {
    let parts = Vec::from_iter(line.split("||").zip([false, true].into_iter().cycle()));
    let is_faulty = |&(part, is_hidden): &Part| part.contains('|') || is_hidden && part.is_empty();
    (parts.len() % 2 == 1 && !parts.iter().any(is_faulty)).then_some(parts)
}

/// Whether the `||` in a line mark spoilers. A drawing may use `||` for an empty cell or a thick
/// line, but never right around an emoji, or twice in a row.
fn is_no_drawing(parts: &[Part]) -> bool {
    let hides_emoji = parts.iter().any(|&(part, is_hidden)| is_hidden && !part.is_ascii());
    let mut between_spoilers = parts[..parts.len() - 1].iter().skip(2).step_by(2);
    hides_emoji || between_spoilers.any(|&(gap, _)| gap.is_empty() || gap == " ")
}

/// The parts of `line`, if it has one of Reddit's spoilers.
fn between_arrows(line: &str) -> Option<Vec<Part<'_>>> {
    let mut parts = Vec::new();
    let mut rest = line;
    while let Some((before, after)) = rest.split_once(">!") {
        let (inside, tail) = after.split_once("!<")?;
        parts.extend([(before, false), (inside, true)]);
        rest = tail;
    }
    parts.push((rest, false));
    (parts.len() > 1).then_some(parts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_was_hidden_is_replaced() {
        for text in ["0||1||||`2`||", "0>!1!<>! 2 !<"] {
            assert_eq!(without_spoilers(text, |_| '#').unwrap(), "0##\n");
        }
    }

    #[test]
    fn empty_cells_between_bars_are_no_spoilers() {
        assert_eq!(without_spoilers("||X||\nX||O\n||||", |_| '#'), None);
    }
}
