//! "If this were a mine, then ...", a link to a page.

use parlor_core::{Phrase, Pos, phrase};

use super::{Story, apart, are, mine_count};
use crate::coach::hint::notes::{Decided, Need};
use crate::coach::hint::what_if::{self, End, Link};
use crate::coach::words::list;

/// A sum is looked for among every choice from at most this many numbers.
const MOST_SUMMED: usize = 8;

impl Story<'_> {
    pub(super) fn suppose(&mut self, (cell, is_mine): (Pos, bool)) {
        let (chain, end) = what_if::follow(cell, !is_mine, self.needs);
        let mut supposed = vec![(cell, !is_mine)];
        let mut opening =
            phrase!["If ", cell, if is_mine { " were safe, " } else { " were a mine, " }];
        for link in &chain {
            supposed.extend(link.decided.cells());
            let words = phrase![opening, self.link(link), "."];
            let of = [&link.need].into_iter().chain(&link.filled);
            self.argue(words, of, supposed.iter().copied().collect());
            opening = phrase!["Then "];
        }
        let (fault, of) = self.end(end);
        let opening = if chain.is_empty() { opening } else { phrase!["But then "] };
        self.argue(phrase![opening, fault, "."], &of, supposed.into_iter().collect());
        let proved = are(&Decided::from_iter([(cell, is_mine)]));
        let others = Decided::from_iter(self.decided.cells().filter(|&(at, _)| at != cell));
        let also = phrase![" By the same numbers, ", are(&others), "."];
        let also = if others.is_empty() { phrase![] } else { also };
        self.conclude(phrase!["That cannot be, so ", proved, ".", also]);
    }

    fn link(&self, Link { need, filled, decided }: &Link) -> Phrase {
        let (name, outcome) = (self.name(need), would_be(decided));
        let why = match (filled, need.clue, need.mines) {
            (Some(filled), None, _) => {
                phrase!["the mines left would give ", self.name(filled), " all its mines"]
            }
            (Some(Need { clue: None, .. }), ..) => {
                phrase![name, " would take every mine that is left"]
            }
            (Some(filled), ..) if decided.mines.is_empty() => {
                phrase![name, " would give ", self.name(filled), " all its mines"]
            }
            (Some(filled), ..) => {
                let most = mine_count(filled.mines);
                phrase![name, " could share only ", most, " with ", self.name(filled)]
            }
            (None, None, 0) => phrase!["no mine would be left"],
            (None, None, _) => phrase!["there would be as many mines left as cells"],
            (None, _, 0) => phrase![name, " would have all its mines"],
            (None, ..) => phrase![name, " would need all its other cells"],
        };
        phrase![why, ", so ", outcome]
    }

    /// What breaks, and the needs that show it.
    fn end(&self, end: End) -> (Phrase, Vec<Need>) {
        match end {
            End::TooMany(Need { clue: None, .. }) => {
                (phrase!["there would be too many mines"], vec![])
            }
            End::TooFew(Need { clue: None, .. }) => {
                (phrase!["there would be no room for all the mines"], vec![])
            }
            End::TooMany(need) => {
                (phrase![self.name(&need), " would have too many mines"], vec![need])
            }
            End::TooFew(need) => {
                (phrase![self.name(&need), " could not get enough mines"], vec![need])
            }
            End::Overflow(big, small) => {
                let (first, second) = (self.name(&big), self.name(&small));
                let words = match (big.clue, small.clue) {
                    (None, _) => phrase!["the mines left would be too many for ", second],
                    (_, None) => phrase![first, " would need more mines than are left"],
                    _ => phrase![first, " would give ", second, " too many mines"],
                };
                (words, vec![big, small])
            }
            End::Clash(needs) => (self.clash(&needs), needs),
        }
    }

    /// Why `needs` cannot all be met: if it can be, by a sum that the mine count rules out.
    fn clash(&self, needs: &[Need]) -> Phrase {
        let summed = needs
            .split_last()
            .filter(|(count, rest)| count.clue.is_none() && rest.len() <= MOST_SUMMED);
        let sum = summed.and_then(|(count, numbers)| {
            let mut choices = Vec::from_iter(1..1_u32 << numbers.len());
            choices.sort_by_cached_key(|bits| bits.count_ones());
            choices.into_iter().find_map(|bits| {
                let chosen = numbers.iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1);
                self.miscount(&Vec::from_iter(chosen.map(|(_, need)| need.clone())), count)
            })
        });
        sum.unwrap_or_else(|| {
            phrase!["no way of placing the other mines would suit ", self.names(needs)]
        })
    }

    fn miscount(&self, numbers: &[Need], count: &Need) -> Option<Phrase> {
        let (sum, left): (usize, _) = (numbers.iter().map(|need| need.mines).sum(), count.mines);
        let room =
            count.cells.iter().filter(|&&at| !numbers.iter().any(|need| need.has(at))).count();
        if sum > left && apart(numbers).is_some() {
            Some(phrase![
                self.names(numbers),
                " would need ",
                sum,
                " more mines, with only ",
                left,
                " left"
            ])
        } else {
            let took = phrase![" could take only ", sum, " of the ", left, " mines left"];
            (sum + room < left).then(|| {
                phrase![self.names(numbers), took, ", and the rest would not fit elsewhere"]
            })
        }
    }
}

fn would_be(Decided { mines, safe }: &Decided) -> Phrase {
    let kind = if mines.len() == 1 { " would be a mine" } else { " would be mines" };
    match (&mines[..], &safe[..]) {
        (_, []) => phrase![list(mines, "and"), kind],
        ([], _) => phrase![list(safe, "and"), " would be safe"],
        _ => phrase![list(mines, "and"), kind, ", and ", list(safe, "and"), " safe"],
    }
}
