//! Joins cells into lists, and sentences into a text.

use parlor_core::{Phrase, Pos, phrase};

/// A list with more items than this is shortened, because nobody would read all of it.
const LONGEST_LIST: usize = 6;
/// How many items a shortened list names before it counts the rest.
const NAMED_IN_SHORT_LIST: usize = 3;

/// `items` as a list in English, such as `a, b and c`, where `and` is the `conjunction`. A long
/// list is shortened to `a, b, c and 4 more`.
pub fn list<T: Clone + Into<Phrase>>(items: &[T], conjunction: &str) -> Phrase {
    match items {
        [] => Phrase::default(),
        [only] => only.clone().into(),
        _ if items.len() > LONGEST_LIST => {
            let (named, rest) = items.split_at(NAMED_IN_SHORT_LIST);
            phrase![with_commas(named), " ", conjunction, " ", rest.len(), " more"]
        }
        [others @ .., last] => {
            let last: Phrase = last.clone().into();
            phrase![with_commas(others), " ", conjunction, " ", last]
        }
    }
}

fn with_commas<T: Clone + Into<Phrase>>(items: &[T]) -> Phrase {
    let mut joined = Phrase::default();
    for (index, item) in items.iter().enumerate() {
        let separator = if index == 0 { "" } else { ", " };
        let item: Phrase = item.clone().into();
        joined = phrase![joined, separator, item];
    }
    joined
}

/// `cells`, reordered if need be so that a shortened [`list`] of them still names `important`.
pub fn keeping_named(important: Pos, cells: &[Pos]) -> Vec<Pos> {
    let mut cells = cells.to_vec();
    if cells.len() > LONGEST_LIST {
        cells.sort_by_cached_key(|&cell| cell != important);
    }
    cells
}

/// `sentences` joined by spaces, with cells named as `(row,col)`.
pub fn text<'a>(sentences: impl IntoIterator<Item = &'a Phrase>) -> String {
    let sentences: Vec<String> = sentences.into_iter().map(Phrase::to_string).collect();
    sentences.join(" ")
}
