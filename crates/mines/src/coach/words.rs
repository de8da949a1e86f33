//! Lists and sentences.

use parlor_core::{Phrase, Pos, phrase};

/// More items than this are counted, since nobody would read the list.
const LONGEST_LIST: usize = 6;

/// Such as `a, b and c`.
pub fn list<T: Clone + Into<Phrase>>(items: &[T], joint: &str) -> Phrase {
    let item = |index: usize| items[index].clone().into();
    match items.len() {
        0 => Phrase::default(),
        1 => item(0),
        count if count > LONGEST_LIST => {
            phrase![item(0), ", ", item(1), ", ", item(2), " ", joint, " ", count - 3, " more"]
        }
        count => {
            let middle: Phrase = (1..count - 1).map(|index| phrase![", ", item(index)]).collect();
            phrase![item(0), middle, " ", joint, " ", item(count - 1)]
        }
    }
}

/// `cells` in an order whose [`list`] names `first`, if it is among them.
pub fn led_by(first: Pos, cells: &[Pos]) -> Vec<Pos> {
    let mut cells = cells.to_vec();
    if cells.len() > LONGEST_LIST {
        cells.sort_by_cached_key(|&cell| cell != first);
    }
    cells
}

/// `sentences` joined by spaces, with cells named as `(row,col)`.
pub fn text<'a>(sentences: impl IntoIterator<Item = &'a Phrase>) -> String {
    Vec::from_iter(sentences.into_iter().map(Phrase::to_string)).join(" ")
}
