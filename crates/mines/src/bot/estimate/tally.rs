//! Counts up what makes a region of unknown cells easy or hard to clear.

use crate::solver::{Chances, Kind, Knowledge, Spot};

/// A risk within this of one half makes a cell as good as a coin toss.
const NEARLY_EVEN: f64 = 0.05;

/// The sums over one region. The *doubt* of a frontier cell is its risk times its safety.
#[derive(Default)]
pub(super) struct Tally {
    pub cells: usize,
    /// The expected number of mines.
    pub mines: f64,

    pub frontier_cells: usize,
    pub doubt: f64,
    /// The doubt of the cells that touch no outside cell, which new ground cannot help to decide.
    pub enclosed_doubt: f64,
    /// The doubt of the cells that touch no safe cell.
    pub waiting_doubt: f64,
    pub dead_cells: usize,
    pub dead_doubt: f64,
    /// The cells whose risk is about one half.
    pub even_cells: usize,

    pub edge_cells: usize,
    pub edge_doubt: f64,
    pub corners: usize,
    pub outside_corners: usize,
    /// The cells with at most 2, with 3 or 4, and with 5 neighbours that might show a number.
    pub cramped_cells: [usize; 3],
    /// The outside cells that touch a known mine.
    pub outside_cells_by_mines: usize,

    pub lowest_risk: f64,
    /// The three lowest risks of live cells, from the lowest. A missing cell counts as 1.
    pub lowest_live_risks: [f64; 3],
    /// The highest chance that a live cell is safe together with all its unknown neighbours.
    pub best_clear_guess: f64,
    /// The lowest risk of a guess and, unless it [decides](Neighbours::decides) a cell, of another.
    pub lowest_two_move_risk: f64,

    /// The live safe cells that touch the region.
    pub safe_cells: usize,
    /// Those with 1, 2, 3, and more unknown neighbours.
    pub safe_cells_by_room: [usize; 4],
    /// The outside cells that touch a safe cell.
    pub outside_cells_reached: usize,
    /// The chance that every safe cell has a mine among its unknown neighbours.
    pub no_safe_cell_clears: f64,
    /// The chance that no safe cell [decides](Neighbours::decides) a cell.
    pub no_safe_cell_decides: f64,
}

impl Tally {
    /// The tally of `region`, whose cells are in reading order.
    pub fn new(known: &Knowledge, chances: &Chances, region: &[Spot]) -> Self {
        let mut tally = Self {
            cells: region.len(),
            lowest_risk: 1.0,
            lowest_live_risks: [1.0; 3],
            lowest_two_move_risk: 1.0,
            no_safe_cell_clears: 1.0,
            no_safe_cell_decides: 1.0,
            ..Self::default()
        };
        for &at in region {
            tally.add_cell(known, chances, at);
        }
        let risk_of_another = tally.lowest_live_risks[1].min(0.5);
        for &at in region {
            tally.add_guess(known, chances, at, risk_of_another);
        }
        let is_in_region = |near: &Spot| region.binary_search(near).is_ok();
        for &at in &known.safe {
            if known.around(at).iter().any(is_in_region) && !known.is_dead(at) {
                tally.add_safe_cell(&Neighbours::of(known, chances, at));
            }
        }
        tally
    }

    fn add_cell(&mut self, known: &Knowledge, chances: &Chances, at: Spot) {
        let around = known.around(at).map(|near| known.square(near));
        let count = |kind: Kind| around.iter().filter(|square| square.kind == kind).count();
        let touches_outside =
            around.iter().any(|square| square.kind == Kind::Unknown && square.links == 0);
        let risk = chances.mine(at);
        let doubt = chances.doubt(known, at);
        let is_outside = known.square(at).links == 0;

        self.mines += risk;
        self.frontier_cells += usize::from(!is_outside);
        self.doubt += doubt;
        if !touches_outside {
            self.enclosed_doubt += doubt;
        }
        if count(Kind::Safe) == 0 {
            self.waiting_doubt += doubt;
        } else if is_outside {
            self.outside_cells_reached += 1;
        }
        self.even_cells += usize::from((risk - 0.5).abs() < NEARLY_EVEN);

        if count(Kind::Border) > 0 {
            self.edge_cells += 1;
            self.edge_doubt += doubt;
        }
        // A cell on an edge has three border spots around it, and a corner has five.
        if count(Kind::Border) > 3 {
            self.corners += 1;
            self.outside_corners += usize::from(is_outside);
        }
        match count(Kind::Unknown) + count(Kind::Safe) {
            0..=2 => self.cramped_cells[0] += 1,
            3..=4 => self.cramped_cells[1] += 1,
            5 => self.cramped_cells[2] += 1,
            _ => {}
        }
        self.outside_cells_by_mines += usize::from(is_outside && count(Kind::Mine) > 0);

        self.lowest_risk = self.lowest_risk.min(risk);
        if known.is_dead(at) {
            self.dead_cells += 1;
            self.dead_doubt += risk * (1.0 - risk);
        } else if risk < self.lowest_live_risks[2] {
            self.lowest_live_risks[2] = risk;
            self.lowest_live_risks.sort_by(f64::total_cmp);
        }
    }

    fn add_guess(&mut self, known: &Knowledge, chances: &Chances, at: Spot, risk_of_another: f64) {
        let risk = chances.mine(at);
        // The test for a dead cell is slow, so the cells that are too risky to matter are skipped.
        if risk > self.lowest_live_risks[0] + 0.15 || known.is_dead(at) {
            return;
        }
        let neighbours = Neighbours::of(known, chances, at);
        self.best_clear_guess = self.best_clear_guess.max((1.0 - risk) * neighbours.all_safe);
        let second_risk = (1.0 - risk) * (1.0 - neighbours.decides) * risk_of_another;
        self.lowest_two_move_risk = self.lowest_two_move_risk.min(risk + second_risk);
    }

    fn add_safe_cell(&mut self, neighbours: &Neighbours) {
        self.safe_cells += 1;
        self.safe_cells_by_room[neighbours.count.min(4) - 1] += 1;
        self.no_safe_cell_clears *= 1.0 - neighbours.all_safe;
        self.no_safe_cell_decides *= 1.0 - neighbours.decides;
    }
}

/// What the number of a cell may tell about its unknown neighbours. The chances are rough, because
/// they take the neighbours to be independent of each other.
struct Neighbours {
    count: usize,
    /// The chance that none of the neighbours is a mine.
    all_safe: f64,
    /// The chance that the number decides a cell: the neighbours hold the fewest or the most mines
    /// that the clues allow.
    decides: f64,
}

impl Neighbours {
    fn of(known: &Knowledge, chances: &Chances, at: Spot) -> Self {
        let around = known.around(at);
        // The mines of a clue whose cells are all neighbours are counted in every layout alike.
        let is_covered_by_a_clue = |near: Spot| {
            known
                .linked(near)
                .any(|clue| known.linked(clue).all(|cell| cell == at || around.contains(&cell)))
        };
        let mut neighbours = Self { count: 0, all_safe: 1.0, decides: 0.0 };
        let mut fewest_mines = 1.0;
        let mut most_mines = 1.0;
        for near in around.into_iter().filter(|&near| known.square(near).kind == Kind::Unknown) {
            let risk = chances.mine(near);
            neighbours.count += 1;
            neighbours.all_safe *= 1.0 - risk;
            if !is_covered_by_a_clue(near) {
                fewest_mines *= 1.0 - risk;
                most_mines *= risk;
            }
        }
        neighbours.decides = f64::min(fewest_mines + most_mines, 1.0);
        neighbours
    }
}
