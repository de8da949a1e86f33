//! Counting in the tools' output, which is in English for everybody.

/// `count` of `noun`: `1 game`, `2 games`.
pub fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{plural}")
}
