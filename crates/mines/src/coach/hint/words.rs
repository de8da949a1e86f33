//! A reason, in sentences.

use parlor_core::{Phrase, Pos, phrase};

use super::notes::{Need, Notes, Step};
use super::search::Reason;
use super::what_if::{self, End};

/// More cells or steps than this are counted, since nobody would read the list.
const LONGEST_LIST: usize = 8;

/// The steps to tell before `reason`, without those whose mines a larger plain step also finds.
pub fn steps_to_tell<'a>(notes: &'a Notes, reason: &Reason) -> Vec<&'a Step> {
    let steps = match reason.counts_mines() {
        true if notes.steps.len() <= LONGEST_LIST => notes.steps.iter().collect(),
        _ => notes.steps_behind(&reason.clues()),
    };
    let is_plain = |step: &Step| {
        let number = step.need.clue.and_then(|clue| notes.number(clue));
        step.limit.is_none() && number == Some(step.need.mines)
    };
    let covers = |big: &Step, small: &Step| {
        is_plain(big)
            && big.mines.len() > small.mines.len()
            && small.mines.iter().all(|mine| big.mines.contains(mine))
    };
    let is_needed = |small: &&Step| !is_plain(small) || !steps.iter().any(|big| covers(big, small));
    steps.iter().copied().filter(is_needed).collect()
}

pub fn tell(notes: &Notes, steps: &[&Step], reason: &Reason) -> Vec<Phrase> {
    let mut story = Story { notes, sentences: Vec::new() };
    steps.iter().for_each(|step| story.find_mines(step));
    if reason.counts_mines() {
        story.count_mines();
    }
    match reason.as_filling() {
        Some((full, others)) => story.fill(full, &others, reason.cell),
        None => story.suppose(reason),
    }
    story.sentences
}

struct Story<'a> {
    notes: &'a Notes<'a>,
    sentences: Vec<Phrase>,
}

impl Story<'_> {
    fn say(&mut self, sentence: Phrase) {
        self.sentences.push(phrase![sentence.capitalized(), "."]);
    }

    fn number(&self, need: &Need) -> Option<usize> {
        self.notes.number(need.clue?)
    }

    fn name(&self, need: &Need) -> Phrase {
        match need.clue.zip(self.number(need)) {
            Some((clue, number)) => phrase!["the ", number, " at ", clue],
            None => phrase!["the board"],
        }
    }

    /// Such as "the 3 at (1,2) already touches 2 mines and needs 1 more".
    fn needs(&self, need: &Need) -> Phrase {
        let name = self.name(need);
        match self.number(need).map_or(0, |number| number - need.mines) {
            0 => phrase![name, " needs ", mines(need.mines)],
            has => {
                phrase![name, " already touches ", mines(has), " and needs ", need.mines, " more"]
            }
        }
    }

    fn needs_only(&self, need: &Need) -> Phrase {
        match self.number(need).map_or(0, |number| number - need.mines) {
            0 => phrase!["needs only ", mines(need.mines)],
            has => phrase!["needs only ", need.mines, " more (it has ", has, " already)"],
        }
    }

    fn find_mines(&mut self, Step { need, limit, mines: found }: &Step) {
        let are = are(found);
        let Some(limit) = limit else {
            let room = match (found.len(), self.number(need) == Some(need.mines)) {
                (1, true) => phrase!["touches only one covered cell"],
                (cells, true) => phrase!["touches only ", cells, " covered cells"],
                (1, false) => {
                    return self.say(phrase![self.needs(need), ", with one cell left: ", are]);
                }
                (cells, false) => {
                    let room = phrase![cells, " cells left"];
                    return self.say(phrase![self.needs(need), ", with ", room, ": ", are]);
                }
            };
            return self.say(phrase![self.name(need), " ", room, ", so ", are]);
        };
        self.say(self.needs(need));
        let shared = list(&need.split(limit).0, "and");
        let (name, only, most) = (self.name(limit), self.needs_only(limit), limit.mines);
        self.say(phrase![name, " ", only, ", so ", shared, " hold at most ", most]);
        self.say(phrase!["so ", are]);
    }

    fn count_mines(&mut self) {
        let (all, left) = (self.notes.position.mines(), self.notes.count().mines);
        let found = match self.notes.steps.len() {
            0..=LONGEST_LIST => "found",
            _ => "certain from the numbers (flag them to see it)",
        };
        let sum = match (all - left, left) {
            (0, _) => phrase!["the whole board has ", all],
            (_, 0) => phrase!["the board has ", all, ", and that many are ", found],
            (known, _) => phrase![all, " in all, less ", known, " ", found, ", leaves ", left],
        };
        self.say(phrase!["count the mines: ", sum]);
    }

    /// `others` put all the mines of `full` away from `cell`.
    fn fill(&mut self, full: &Need, others: &[&Need], cell: Pos) {
        let name = self.name(full);
        if others.is_empty() {
            let touched = full.clue.map(|clue| self.notes.mines_around(clue));
            return self.say(match touched.as_deref() {
                None => phrase!["no mine is left for ", cell, ", so it is safe"],
                Some([]) => phrase![name, " touches no mine, so ", cell, " is safe"],
                Some(found) => {
                    let (all, at) = (its_mines(found.len()), list(found, "and"));
                    phrase![name, " already touches ", all, ", at ", at, ", so ", cell, " is safe"]
                }
            });
        }
        if let [other] = others
            && let Some(pattern) = self.pattern(full, other)
        {
            self.say(pattern);
        }
        for other in others {
            let ((shared, own), forced) = (other.split(full), other.forces_on(full));
            let place = among(&shared, forced);
            self.say(match own.len() {
                0 => phrase![self.needs(other), ", which must be ", place],
                room => {
                    let only = phrase!["only ", room, " can be at ", list(&own, "and")];
                    let rest = phrase!["at least ", forced, " must be ", place];
                    phrase![self.needs(other), ", and ", only, ", so ", rest]
                }
            });
        }
        if full.clue.is_none() {
            let used_up = "that uses up every mine that is left";
            return self.say(phrase![used_up, ", so ", cell, " is safe"]);
        }
        let cells = if others.len() == 1 { "those cells too" } else { "all those cells" };
        self.say(phrase![name, " touches ", cells, ", and ", self.needs_only(full)]);
        self.say(phrase!["that leaves it no mine for ", cell, ", so ", cell, " is safe"]);
    }

    /// The name that players have for two numbers side by side, and those in line with them.
    fn pattern(&self, one: &Need, other: &Need) -> Option<Phrase> {
        let (from, to) = (one.clue?, other.clue?);
        let (down, right) =
            (to.row as isize - from.row as isize, to.col as isize - from.col as isize);
        let along_wall = |need: &Need| {
            let depth = |at: &Pos| if down == 0 { at.row } else { at.col };
            need.cells.iter().all(|at| depth(at) == depth(&need.cells[0]))
        };
        if down.abs() + right.abs() != 1 || one.mines != 1 {
            return None;
        }
        let beyond = (2..4).map_while(|far| {
            let need =
                self.notes.need(self.notes.position.size().step(from, far * down, far * right)?);
            need.filter(|_| along_wall(other))
        });
        let line: Vec<Need> = [one.clone(), other.clone()].into_iter().chain(beyond).collect();
        let (name, length) = match line.iter().map(|need| need.mines).collect::<Vec<_>>()[..] {
            [1, 2, 2, 1] => ("1-2-2-1", 4),
            [1, 2, 1, ..] => ("1-2-1", 3),
            [1, 2, ..] => ("1-2", 2),
            [1, 1, ..] => ("1-1", 2),
            _ => return None,
        };
        let is_reduced = line[..length].iter().any(|need| self.number(need) != Some(need.mines));
        let note = if is_reduced { ", once known mines are taken off the numbers" } else { "" };
        let clues = Vec::from_iter(line[..length].iter().filter_map(|need| need.clue));
        Some(phrase![list(&clues, "and"), " make the ", name, " pattern", note])
    }

    fn suppose(&mut self, Reason { cell, needs }: &Reason) {
        self.say(phrase!["suppose that ", *cell, " were a mine"]);
        let (chain, end) = what_if::follow(*cell, needs);
        for link in chain.iter().filter(|link| !link.cells.is_empty()) {
            let (name, cells) = (self.name(link.need), list(&link.cells, "and"));
            self.say(match (link.are_mines, link.cells.len()) {
                (false, _) => {
                    phrase!["then ", name, " would have all its mines, leaving ", cells, " clear"]
                }
                (true, 1) => phrase!["then ", name, " would need a mine at ", cells],
                (true, _) => phrase!["then ", name, " would need mines at ", cells],
            });
        }
        match end {
            End::TooMany(need) => {
                self.say(phrase!["but ", self.name(need), " would have too many mines"])
            }
            End::TooFew(need) => {
                self.say(phrase!["but ", self.name(need), " would have too few mines"])
            }
            End::Clash(needs) if needs.len() > LONGEST_LIST => {
                let clues: Vec<Pos> = needs.iter().filter_map(|need| need.clue).collect();
                let count = if clues.len() < needs.len() { " and the mine count" } else { "" };
                let (numbers, first) = (clues.len(), clues[0]);
                self.say(phrase![
                    "then no way of placing the rest would fit ",
                    numbers,
                    " numbers",
                    count,
                    " at once, from ",
                    first,
                    " on: a hard one to see"
                ]);
            }
            End::Clash(needs) => {
                for need in &needs {
                    let place = match need.clue {
                        Some(_) => among(&need.cells, need.mines),
                        None => phrase!["in all"],
                    };
                    let (name, more) = (self.name(need), mines(need.mines));
                    self.say(phrase![name, " would still need ", more, " ", place]);
                }
                let counting = needs.iter().any(|need| need.clue.is_none());
                let fault = if counting { "a number or the total" } else { "one number" };
                self.say(phrase![
                    "try it: however you place those mines, ",
                    fault,
                    " comes out wrong"
                ]);
            }
        }
        self.say(phrase!["so ", *cell, " is safe"]);
    }
}

fn mines(count: usize) -> Phrase {
    if count == 1 { phrase!["1 mine"] } else { phrase![count, " mines"] }
}

fn its_mines(count: usize) -> Phrase {
    match count {
        1 => phrase!["its one mine"],
        2 => phrase!["both its mines"],
        _ => phrase!["all ", count, " of its mines"],
    }
}

fn are(cells: &[Pos]) -> Phrase {
    phrase![list(cells, "and"), " ", if cells.len() == 1 { "is a mine" } else { "are mines" }]
}

/// Where so many `mines` lie.
fn among(cells: &[Pos], mines: usize) -> Phrase {
    match mines {
        1 => phrase!["at ", list(cells, "or")],
        _ => phrase!["among ", list(cells, "and")],
    }
}

fn list(cells: &[Pos], joint: &str) -> Phrase {
    match cells {
        [] => Phrase::default(),
        [only] => phrase![*only],
        [a, b, c, rest @ ..] if cells.len() > LONGEST_LIST => {
            phrase![*a, ", ", *b, ", ", *c, " ", joint, " ", rest.len(), " other cells"]
        }
        [first, middle @ .., last] => {
            let middle: Phrase = middle.iter().map(|&at| phrase![", ", at]).collect();
            phrase![*first, middle, " ", joint, " ", *last]
        }
    }
}
