//! A step, in sentences.

mod chain;

use std::collections::BTreeSet;

use parlor_core::{Phrase, Pos, phrase};

use super::notes::{Decided, Need, Notes};
use super::{Page, Technique};
use crate::coach::words::list;

/// How `needs` decide these cells. A chain is told for the `key` among them.
pub fn tell(
    notes: &Notes,
    needs: &[Need],
    technique: Technique,
    decided: &Decided,
    key: Option<Pos>,
) -> Vec<Page> {
    let known = notes.known(notes.reach(needs).into_iter());
    let mut story = Story { notes, needs, known, decided, pages: Vec::new() };
    let key = decided.cells().find(|&(at, _)| key.is_none_or(|key| key == at));
    let key = key.expect("a step decides something");
    match (technique, needs) {
        (Technique::MineCount, [numbers @ .., count]) => story.count(numbers, count, key),
        (Technique::OneTwoOne | Technique::OneTwoTwoOne, _) => story.wall(technique),
        (_, [one]) => story.one(one),
        (_, [one, other]) if one.filling(other).is_some() => story.two(one, other),
        (_, [one, other]) => story.two(other, one),
        _ => story.suppose(key),
    }
    story.pages
}

struct Story<'a> {
    notes: &'a Notes<'a>,
    needs: &'a [Need],
    /// What was decided before, of the cells that the needs are about.
    known: Decided,
    decided: &'a Decided,
    pages: Vec<Page>,
}

impl Story<'_> {
    /// Adds a page on the way to the conclusion.
    fn argue<'n>(
        &mut self,
        words: Phrase,
        of: impl IntoIterator<Item = &'n Need>,
        supposed: Decided,
    ) {
        let clues = of.into_iter().filter_map(|need| need.clue).collect();
        let certain = self.known.clone();
        self.pages.push(Page { words: words.capitalized(), clues, certain, supposed });
    }

    /// Adds the last page, which shows all that the step decides.
    fn conclude(&mut self, words: Phrase) {
        self.known = self.known.cells().chain(self.decided.cells()).collect();
        self.argue(words, self.needs, Decided::default());
    }

    fn number(&self, need: &Need) -> Option<usize> {
        self.notes.number(need.clue?)
    }

    fn name(&self, need: &Need) -> Phrase {
        match need.clue.zip(self.number(need)) {
            Some((clue, number)) => phrase!["the ", number, " at ", clue],
            None => phrase!["the mine count"],
        }
    }

    fn names(&self, needs: &[Need]) -> Phrase {
        list(&Vec::from_iter(needs.iter().map(|need| self.name(need))), "and")
    }

    /// Such as " acts as a 1", if `need` touches known mines.
    fn acts(&self, need: &Need) -> Option<Phrase> {
        (self.number(need) != Some(need.mines)).then(|| phrase![" acts as a ", need.mines])
    }

    fn one(&mut self, need: &Need) {
        let (name, number) = (self.name(need), self.number(need).unwrap_or_default());
        let why = match (need.mines, number) {
            (0, 0) => phrase!["touches no mine"],
            (0, 1) => phrase!["already has its mine"],
            (0, 2) => phrase!["already has both its mines"],
            (0, _) => phrase!["already has all its mines"],
            (1, 1) => phrase!["has only one place for its mine"],
            (left, _) if left == number => phrase!["has only ", left, " places for its mines"],
            (1, _) => phrase!["needs 1 more mine and has one place for it"],
            (left, _) => phrase!["needs ", left, " more mines and has ", left, " places for them"],
        };
        self.conclude(phrase![name, " ", why, ", so ", are(self.decided), "."]);
    }

    /// `big` has to put on the cells that they share all the mines of `small`.
    fn two(&mut self, big: &Need, small: &Need) {
        let subject = self.acts(big).map(|acts| phrase![acts, ", and"]).unwrap_or_default();
        let aside = self.acts(small).map(|acts| phrase![", which", acts]).unwrap_or_default();
        let (first, second) = (phrase![self.name(big), subject], phrase![self.name(small), aside]);
        let (shared, Decided { mines, safe }) = (big.split(small).0, self.decided);
        let (mined, cleared) = (are_mines(mines), are_safe(safe));
        if mines.is_empty() {
            let place = match big.mines {
                1 => phrase!["its mine at ", list(&shared, "or")],
                _ => phrase!["its mines among ", list(&shared, "and")],
            };
            let fill = phrase![" That is enough for ", second, ", so ", cleared, "."];
            return self.conclude(phrase![first, " has ", place, ".", fill]);
        }
        let share = phrase![first, " can share only ", mine_count(small.mines), " with ", second];
        let rest =
            phrase![" What they share is enough for ", self.name(small), ", so ", cleared, "."];
        self.conclude(phrase![
            share,
            ", so ",
            mined,
            ".",
            if safe.is_empty() { phrase![] } else { rest }
        ]);
    }

    fn wall(&mut self, pattern: Technique) {
        let clues = Vec::from_iter(self.needs.iter().filter_map(|need| need.clue));
        let is_plain = self.needs.iter().all(|need| self.number(need) == Some(need.mines));
        let verb = if is_plain { " read " } else { " act as " };
        let Decided { mines, safe } = self.decided;
        let line = phrase![list(&clues, "and"), verb, pattern.to_string(), " along a wall."];
        let why = phrase![" A 2 shares only one mine with a 1, so ", are_mines(mines), "."];
        let rest = phrase![" That is enough for the 1s, so ", are_safe(safe), "."];
        self.conclude(phrase![line, why, if safe.is_empty() { phrase![] } else { rest }]);
    }

    fn count(&mut self, numbers: &[Need], count: &Need, key: (Pos, bool)) {
        let (all, left) = (self.notes.position.mines(), count.mines);
        let sum = match all - left {
            0 => phrase!["the whole board has ", all],
            _ if left == 0 => phrase!["the board has ", all, ", and that many are certain already"],
            found => phrase![
                found,
                " of the ",
                all,
                if found == 1 { " is" } else { " are" },
                " certain already, which leaves ",
                left
            ],
        };
        let sum = phrase!["Count the mines: ", sum, "."];
        if numbers.is_empty() {
            let room = if left == 0 { "" } else { " Only that many cells are left." };
            return self.conclude(phrase![sum, room, " So ", are(self.decided), "."]);
        }
        self.argue(sum, [], Decided::default());
        if key.1 || apart(numbers) != Some(left) || numbers.iter().any(|need| need.has(key.0)) {
            return self.suppose(key);
        }
        let need = match numbers {
            [_] => phrase![" needs ", mine_count(left), " of its own"],
            _ => phrase![" share no cell, and need ", left, " between them"],
        };
        let words = phrase![self.names(numbers), need, ". No mine is left over, so "];
        self.conclude(phrase![words, are(self.decided), "."]);
    }
}

/// The mines that `needs` have between them, if they share no cell.
fn apart(needs: &[Need]) -> Option<usize> {
    let mut taken = BTreeSet::new();
    let is_apart = needs.iter().flat_map(|need| &need.cells).all(|at| taken.insert(at));
    is_apart.then(|| needs.iter().map(|need| need.mines).sum())
}

fn mine_count(count: usize) -> Phrase {
    if count == 1 { phrase!["1 mine"] } else { phrase![count, " mines"] }
}

fn are_mines(cells: &[Pos]) -> Phrase {
    phrase![list(cells, "and"), if cells.len() == 1 { " is a mine" } else { " are mines" }]
}

fn are_safe(cells: &[Pos]) -> Phrase {
    phrase![list(cells, "and"), if cells.len() == 1 { " is safe" } else { " are safe" }]
}

fn are(Decided { mines, safe }: &Decided) -> Phrase {
    match (&mines[..], &safe[..]) {
        (_, []) => are_mines(mines),
        ([], _) => are_safe(safe),
        _ => phrase![are_mines(mines), ", and ", are_safe(safe)],
    }
}
