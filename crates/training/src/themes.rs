//! The themes of puzzles. A *theme* is what a puzzle is about: a technique, a false pattern or a
//! guess.

use parlor_mines::coach::{Technique, Theme};

/// Every theme that has rated puzzles, from the easiest.
pub fn themes() -> Vec<Theme> {
    let mut themes: Vec<Theme> =
        Technique::FOR_SAFE_CELLS.iter().copied().map(Theme::Technique).collect();
    themes.extend([Theme::Lookalike, Theme::BestGuess]);
    themes.sort_by_cached_key(|theme| theme.difficulty());
    themes
}

/// The techniques among [`themes`], in the same order. For each technique, a no-guess board can be
/// generated that needs the technique.
pub fn techniques() -> Vec<Technique> {
    let technique_of = |theme| match theme {
        Theme::Technique(technique) => Some(technique),
        _ => None,
    };
    themes().into_iter().filter_map(technique_of).collect()
}

/// The theme among [`themes`] whose name in JSON is `name`, such as `1-2-1` or `best-guess`.
pub fn theme_named(name: &str) -> Option<Theme> {
    themes().into_iter().find(|theme| theme.to_string() == name)
}
