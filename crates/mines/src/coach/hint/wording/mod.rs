//! Puts one step of a proof into English sentences, divided into pages.

mod chain;

use std::collections::BTreeSet;

use parlor_core::{Phrase, Pos, phrase};

use super::notes::{Decided, Need, Notes, clues_of};
use super::{Page, Technique};
use crate::coach::words::list;

/// The pages that explain how `needs` decide the cells of `decided`. A [`Need`] is the mines that a
/// clue or the mine count still lacks.
///
/// A proof by contradiction is about one cell. That cell is `key_cell`, which must be among the
/// decided cells, or else the first decided cell.
pub fn pages(
    notes: &Notes,
    needs: &[Need],
    technique: Technique,
    decided: &Decided,
    key_cell: Option<Pos>,
) -> Vec<Page> {
    let (key_cell, key_is_mine) = decided
        .cells()
        .find(|&(at, _)| key_cell.is_none_or(|key_cell| key_cell == at))
        .expect("a step decides at least one cell");
    let certain = notes.decided_around(needs);
    let mut writer =
        StepWriter { notes, needs, decided, key_cell, key_is_mine, certain, pages: Vec::new() };
    match (technique, needs) {
        (Technique::MineCount, [clue_needs @ .., count]) => writer.mine_count(clue_needs, count),
        (Technique::OneTwoOne | Technique::OneTwoTwoOne, _) => writer.wall_pattern(technique),
        (_, [need]) => writer.single_clue(need),
        (_, [one, other]) if one.decides_by_filling(other).is_some() => writer.pair(one, other),
        (_, [one, other]) => writer.pair(other, one),
        _ => writer.by_contradiction(),
    }
    writer.pages
}

/// Writes the pages of one step.
struct StepWriter<'a> {
    /// The notes as they were before the step.
    notes: &'a Notes<'a>,
    needs: &'a [Need],
    /// The cells that the step decides.
    decided: &'a Decided,
    /// The decided cell that a proof by contradiction is about.
    key_cell: Pos,
    key_is_mine: bool,
    /// The cells that the next page marks as certain. Until the last page, these are the cells
    /// around the needs that were decided before the step.
    certain: Decided,
    pages: Vec<Page>,
}

impl StepWriter<'_> {
    /// Adds a page that marks `clues` and the `supposed` cells on the board.
    fn add_page(&mut self, words: Phrase, clues: Vec<Pos>, supposed: Decided) {
        let certain = self.certain.clone();
        self.pages.push(Page { words: words.capitalized(), clues, certain, supposed });
    }

    /// Adds the last page, which marks every clue of the step and every cell that the step decides.
    fn conclude(&mut self, words: Phrase) {
        self.certain = self.certain.cells().chain(self.decided.cells()).collect();
        self.add_page(words, clues_of(self.needs), Decided::default());
    }

    /// The number that the clue of `need` shows, or `None` for the mine count.
    fn number(&self, need: &Need) -> Option<usize> {
        self.notes.number(need.clue?)
    }

    /// What a sentence calls `need`: "the 2 at (0,1)", or "the mine count".
    fn name(&self, need: &Need) -> Phrase {
        match (need.clue, self.number(need)) {
            (Some(clue), Some(number)) => phrase!["the ", number, " at ", clue],
            _ => phrase!["the mine count"],
        }
    }

    fn names(&self, needs: &[Need]) -> Phrase {
        let names: Vec<Phrase> = needs.iter().map(|need| self.name(need)).collect();
        list(&names, "and")
    }

    /// Whether the clue of `need` touches known mines, and so needs fewer mines than it shows.
    fn is_reduced(&self, need: &Need) -> bool {
        self.number(need) != Some(need.mines)
    }

    /// Explains a clue whose undecided cells are all safe or all mines.
    fn single_clue(&mut self, need: &Need) {
        let number = self.number(need).unwrap_or_default();
        let reason = match (need.mines, number) {
            (0, 0) => phrase!["touches no mine"],
            (0, 1) => phrase!["already has its mine"],
            (0, 2) => phrase!["already has both its mines"],
            (0, _) => phrase!["already has all its mines"],
            (1, 1) => phrase!["has only one place for its mine"],
            (left, _) if left == number => phrase!["has only ", left, " places for its mines"],
            (1, _) => phrase!["needs 1 more mine and has one place for it"],
            (left, _) => phrase!["needs ", left, " more mines and has ", left, " places for them"],
        };
        self.conclude(phrase![self.name(need), " ", reason, ", so ", outcome(self.decided), "."]);
    }

    /// Explains two clues, where `filling` forces all the mines of `filled` onto their shared
    /// cells.
    fn pair(&mut self, filling: &Need, filled: &Need) {
        let mut subject = self.name(filling);
        if self.is_reduced(filling) {
            subject = phrase![subject, " acts as a ", filling.mines, ", and"];
        }
        let mut object = self.name(filled);
        if self.is_reduced(filled) {
            object = phrase![object, ", which acts as a ", filled.mines];
        }

        let Decided { mines, safe } = self.decided;
        let words = if mines.is_empty() {
            let shared = filling.shared_with(filled);
            let place = match filling.mines {
                1 => phrase!["its mine at ", list(&shared, "or")],
                _ => phrase!["its mines among ", list(&shared, "and")],
            };
            let result = phrase!["That is enough for ", object, ", so ", are_safe(safe), "."];
            phrase![subject, " has ", place, ". ", result]
        } else {
            let limit = phrase![" can share only ", count_of_mines(filled.mines), " with ", object];
            let mut words = phrase![subject, limit, ", so ", are_mines(mines), "."];
            if !safe.is_empty() {
                let reason = phrase!["What they share is enough for ", self.name(filled)];
                words = phrase![words, " ", reason, ", so ", are_safe(safe), "."];
            }
            words
        };
        self.conclude(words);
    }

    /// Explains a 1-2-1 or a 1-2-2-1.
    fn wall_pattern(&mut self, pattern: Technique) {
        let clues = list(&clues_of(self.needs), "and");
        let is_reduced = self.needs.iter().any(|need| self.is_reduced(need));
        let verb = if is_reduced { " act as " } else { " read " };
        let Decided { mines, safe } = self.decided;
        let mut words = phrase![clues, verb, pattern.to_string(), " along a wall."];
        words = phrase![words, " A 2 shares only one mine with a 1, so ", are_mines(mines), "."];
        if !safe.is_empty() {
            words = phrase![words, " That is enough for the 1s, so ", are_safe(safe), "."];
        }
        self.conclude(words);
    }

    /// Explains a step that uses the need of the mine count, with `clue_needs` if there are any.
    fn mine_count(&mut self, clue_needs: &[Need], count: &Need) {
        let left = count.mines;
        let tally =
            phrase!["Count the mines: ", mines_left(self.notes.position.mines(), left), "."];
        if clue_needs.is_empty() {
            let room = if left == 0 { "" } else { " Only that many cells are left." };
            self.conclude(phrase![tally, room, " So ", outcome(self.decided), "."]);
            return;
        }
        self.add_page(tally, Vec::new(), Decided::default());

        // There is a direct argument if the clues use up every mine, and the cell lies elsewhere.
        let is_direct = !self.key_is_mine
            && total_if_disjoint(clue_needs) == Some(left)
            && !clue_needs.iter().any(|need| need.contains(self.key_cell));
        if !is_direct {
            self.by_contradiction();
            return;
        }
        let demand = match clue_needs {
            [_] => phrase![" needs ", count_of_mines(left), " of its own"],
            _ => phrase![" share no cell, and need ", left, " between them"],
        };
        let result = phrase!["No mine is left over, so ", outcome(self.decided), "."];
        self.conclude(phrase![self.names(clue_needs), demand, ". ", result]);
    }
}

/// How many mines `needs` have in all, or `None` if two of the needs share a cell.
fn total_if_disjoint(needs: &[Need]) -> Option<usize> {
    let mut seen = BTreeSet::new();
    for cell in needs.iter().flat_map(|need| &need.cells) {
        if !seen.insert(cell) {
            return None;
        }
    }
    Some(needs.iter().map(|need| need.mines).sum())
}

/// Says how the `total` number of mines on the board comes down to the number that is `left`.
fn mines_left(total: usize, left: usize) -> Phrase {
    let found = total - left;
    if found == 0 {
        phrase!["the whole board has ", total]
    } else if left == 0 {
        phrase!["the board has ", total, ", and that many are certain already"]
    } else {
        let verb = if found == 1 { " is" } else { " are" };
        phrase![found, " of the ", total, verb, " certain already, which leaves ", left]
    }
}

fn count_of_mines(count: usize) -> Phrase {
    if count == 1 { phrase!["1 mine"] } else { phrase![count, " mines"] }
}

fn are_mines(cells: &[Pos]) -> Phrase {
    phrase![list(cells, "and"), if cells.len() == 1 { " is a mine" } else { " are mines" }]
}

fn are_safe(cells: &[Pos]) -> Phrase {
    phrase![list(cells, "and"), if cells.len() == 1 { " is safe" } else { " are safe" }]
}

/// States what the decided cells are, as in "(0,0) is a mine, and (0,1) is safe".
fn outcome(Decided { mines, safe }: &Decided) -> Phrase {
    if safe.is_empty() {
        are_mines(mines)
    } else if mines.is_empty() {
        are_safe(safe)
    } else {
        phrase![are_mines(mines), ", and ", are_safe(safe)]
    }
}
