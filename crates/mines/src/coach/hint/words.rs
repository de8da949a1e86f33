//! A reason, in sentences.

use parlor_core::Pos;

use super::notes::{Need, Notes, Step};
use super::search::Reason;
use super::what_if::{self, End};

/// More cells or steps than this are counted, since nobody would read the list.
const LONGEST_LIST: usize = 8;

pub fn tell(notes: &Notes, reason: &Reason) -> String {
    let mut story = Story { notes, sentences: Vec::new() };
    let counting = reason.needs.iter().any(|need| need.clue.is_none());
    let steps = match counting {
        true if notes.steps.len() <= LONGEST_LIST => notes.steps.iter().collect(),
        _ => notes.steps_behind(&reason.clues()),
    };
    let is_plain =
        |step: &Step| step.limit.is_none() && story.number(&step.need) == Some(step.need.mines);
    let covers = |big: &Step, small: &Step| {
        is_plain(big)
            && big.mines.len() > small.mines.len()
            && small.mines.iter().all(|mine| big.mines.contains(mine))
    };
    let needed = steps
        .iter()
        .filter(|small| !is_plain(small) || !steps.iter().any(|big| covers(big, small)));
    Vec::from_iter(needed).into_iter().for_each(|step| story.find_mines(step));
    if counting {
        story.count_mines();
    }
    match reason.as_filling() {
        Some((full, others)) => story.fill(full, &others, reason.cell),
        None => story.suppose(reason),
    }
    story.sentences.join(" ")
}

struct Story<'a> {
    notes: &'a Notes<'a>,
    sentences: Vec<String>,
}

impl Story<'_> {
    fn say(&mut self, mut sentence: String) {
        sentence[..1].make_ascii_uppercase();
        self.sentences.push(sentence + ".");
    }

    fn number(&self, need: &Need) -> Option<usize> {
        self.notes.number(need.clue?)
    }

    fn name(&self, need: &Need) -> String {
        match need.clue.zip(self.number(need)) {
            Some((clue, number)) => format!("the {number} at ({clue})"),
            None => "the board".to_owned(),
        }
    }

    /// Such as "the 3 at (1,2) already touches 2 mines and needs 1 more".
    fn needs(&self, need: &Need) -> String {
        let name = self.name(need);
        match self.number(need).map_or(0, |number| number - need.mines) {
            0 => format!("{name} needs {}", mines(need.mines)),
            has => format!("{name} already touches {} and needs {} more", mines(has), need.mines),
        }
    }

    fn needs_only(&self, need: &Need) -> String {
        match self.number(need).map_or(0, |number| number - need.mines) {
            0 => format!("needs only {}", mines(need.mines)),
            has => format!("needs only {} more (it has {has} already)", need.mines),
        }
    }

    fn find_mines(&mut self, Step { need, limit, mines: found }: &Step) {
        let are = are(found);
        let Some(limit) = limit else {
            let room = match (found.len(), self.number(need) == Some(need.mines)) {
                (1, true) => "touches only one covered cell".to_owned(),
                (cells, true) => format!("touches only {cells} covered cells"),
                (1, false) => {
                    return self.say(format!("{}, with one cell left: {are}", self.needs(need)));
                }
                (cells, false) => {
                    return self
                        .say(format!("{}, with {cells} cells left: {are}", self.needs(need)));
                }
            };
            return self.say(format!("{} {room}, so {are}", self.name(need)));
        };
        self.say(self.needs(need));
        let shared = list(&need.split(limit).0, "and");
        let (name, only, most) = (self.name(limit), self.needs_only(limit), limit.mines);
        self.say(format!("{name} {only}, so {shared} hold at most {most}"));
        self.say(format!("so {are}"));
    }

    fn count_mines(&mut self) {
        let (all, left) = (self.notes.position.mines(), self.notes.count().mines);
        let found = match self.notes.steps.len() {
            0..=LONGEST_LIST => "found",
            _ => "certain from the numbers (flag them to see it)",
        };
        self.say(match (all - left, left) {
            (0, _) => format!("count the mines: the whole board has {all}"),
            (_, 0) => format!("count the mines: the board has {all}, and that many are {found}"),
            (known, _) => {
                format!("count the mines: {all} in all, less {known} {found}, leaves {left}")
            }
        });
    }

    /// `others` put all the mines of `full` away from `cell`.
    fn fill(&mut self, full: &Need, others: &[&Need], cell: Pos) {
        let name = self.name(full);
        if others.is_empty() {
            let touched = full.clue.map(|clue| self.notes.mines_around(clue));
            return self.say(match touched.as_deref() {
                None => format!("no mine is left for ({cell}), so it is safe"),
                Some([]) => format!("{name} touches no mine, so ({cell}) is safe"),
                Some(found) => {
                    let (all, at) = (its_mines(found.len()), list(found, "and"));
                    format!("{name} already touches {all}, at {at}, so ({cell}) is safe")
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
                0 => format!("{}, which must be {place}", self.needs(other)),
                room => format!(
                    "{}, and only {room} can be at {}, so at least {forced} must be {place}",
                    self.needs(other),
                    list(&own, "and"),
                ),
            });
        }
        if full.clue.is_none() {
            return self.say(format!("that uses up every mine that is left, so ({cell}) is safe"));
        }
        let cells = if others.len() == 1 { "those cells too" } else { "all those cells" };
        self.say(format!("{name} touches {cells}, and {}", self.needs_only(full)));
        self.say(format!("that leaves it no mine for ({cell}), so ({cell}) is safe"));
    }

    /// The name that players have for two numbers side by side, and those in line with them.
    fn pattern(&self, one: &Need, other: &Need) -> Option<String> {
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
        Some(format!("{} make the {name} pattern{note}", list(&clues, "and")))
    }

    fn suppose(&mut self, Reason { cell, needs }: &Reason) {
        self.say(format!("suppose that ({cell}) were a mine"));
        let (chain, end) = what_if::follow(*cell, needs);
        for link in chain.iter().filter(|link| !link.cells.is_empty()) {
            let (name, cells) = (self.name(link.need), list(&link.cells, "and"));
            self.say(match (link.are_mines, link.cells.len()) {
                (false, _) => {
                    format!("then {name} would have all its mines, leaving {cells} clear")
                }
                (true, 1) => format!("then {name} would need a mine at {cells}"),
                (true, _) => format!("then {name} would need mines at {cells}"),
            });
        }
        match end {
            End::TooMany(need) => {
                self.say(format!("but {} would have too many mines", self.name(need)))
            }
            End::TooFew(need) => {
                self.say(format!("but {} would have too few mines", self.name(need)))
            }
            End::Clash(needs) if needs.len() > LONGEST_LIST => {
                let clues: Vec<Pos> = needs.iter().filter_map(|need| need.clue).collect();
                let count = if clues.len() < needs.len() { " and the mine count" } else { "" };
                let (numbers, first) = (clues.len(), clues[0]);
                self.say(format!(
                    "then no way of placing the rest would fit {numbers} numbers{count} at once, \
                     from ({first}) on: a hard one to see"
                ));
            }
            End::Clash(needs) => {
                for need in &needs {
                    let place = match need.clue {
                        Some(_) => among(&need.cells, need.mines),
                        None => "in all".to_owned(),
                    };
                    let (name, more) = (self.name(need), mines(need.mines));
                    self.say(format!("{name} would still need {more} {place}"));
                }
                let counting = needs.iter().any(|need| need.clue.is_none());
                let fault = if counting { "a number or the total" } else { "one number" };
                self.say(format!("try it: however you place those mines, {fault} comes out wrong"));
            }
        }
        self.say(format!("so ({cell}) is safe"));
    }
}

fn mines(count: usize) -> String {
    if count == 1 { "1 mine".to_owned() } else { format!("{count} mines") }
}

fn its_mines(count: usize) -> String {
    match count {
        1 => "its one mine".to_owned(),
        2 => "both its mines".to_owned(),
        _ => format!("all {count} of its mines"),
    }
}

fn are(cells: &[Pos]) -> String {
    format!("{} {}", list(cells, "and"), if cells.len() == 1 { "is a mine" } else { "are mines" })
}

/// Where so many `mines` lie.
fn among(cells: &[Pos], mines: usize) -> String {
    match mines {
        1 => format!("at {}", list(cells, "or")),
        _ => format!("among {}", list(cells, "and")),
    }
}

fn list(cells: &[Pos], joint: &str) -> String {
    let names = |cells: &[Pos]| Vec::from_iter(cells.iter().map(|at| format!("({at})"))).join(", ");
    match cells {
        [] | [_] => names(cells),
        _ if cells.len() > LONGEST_LIST => {
            format!("{} {joint} {} other cells", names(&cells[..3]), cells.len() - 3)
        }
        [rest @ .., last] => format!("{} {joint} ({last})", names(rest)),
    }
}
