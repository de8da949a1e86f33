//! Finding a position's value. No one search suits every position, so four take turns, with
//! growing shares of work, and the tables keep their progress.

use parlor_core::{Budget, Exhausted};

use super::search::{Search, UNLIMITED, needs};
use crate::Value;
use crate::bits::{self, Cells};

type Turn = fn(&mut Proof<'_>, &mut Budget) -> Result<(), Exhausted>;

/// Each with its share. Blocking gets the most, since it soon drops out where it is of no use.
const TURNS: [(u64, Turn); 4] = [
    (1, |proof, budget| proof.deepen(budget)),
    (16, |proof, budget| proof.block(budget)),
    (2, |proof, budget| proof.widen(budget)),
    (3, |proof, budget| proof.ask(UNLIMITED, budget)),
];

struct Proof<'a> {
    search: &'a mut Search,
    mine: Cells,
    theirs: Cells,
    /// A win or a loss, and the move.
    decided: Option<(Value, Cells)>,
    cannot_win: bool,
    /// A move that does not lose.
    safe_move: Option<Cells>,
    /// How far each turn has come.
    moves: u8,
    leeway: u8,
    is_blocking: bool,
}

impl Search {
    /// The value for `mine`, on turn, and a move that keeps it.
    pub(crate) fn prove(
        &mut self,
        mine: Cells,
        theirs: Cells,
        budget: &mut Budget,
    ) -> Result<(Value, Cells), Exhausted> {
        let (decided, cannot_win, safe_move, leeway) = Default::default();
        let (search, moves, is_blocking) = (self, 1, true);
        let mut proof = Proof {
            search,
            mine,
            theirs,
            decided,
            cannot_win,
            safe_move,
            moves,
            leeway,
            is_blocking,
        };
        let mut work = 1_u64 << 15;
        loop {
            for (share, turn) in TURNS {
                budget.attempt(work.saturating_mul(share), |budget| turn(&mut proof, budget))?;
                if let Some(found) = proof.found() {
                    return Ok(found);
                }
                budget.spend(0)?;
            }
            work = work.saturating_add(work / 2);
        }
    }
}

impl Proof<'_> {
    fn found(&self) -> Option<(Value, Cells)> {
        self.decided.or(self.safe_move.filter(|_| self.cannot_win).map(|cell| (Value::Draw, cell)))
    }

    /// Short wins are found soonest by looking a move further each time.
    fn deepen(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        while self.found().is_none() {
            self.ask(self.moves, budget)?;
            self.moves += 1;
        }
        Ok(())
    }

    /// Long wins are found soonest by letting the attacker stray a little further each time from
    /// its most promising moves.
    fn widen(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        while self.found().is_none() && self.leeway < u8::MAX {
            self.search.leeway = Some(self.leeway);
            let asked = self.ask(UNLIMITED, budget);
            self.search.leeway = None;
            self.leeway += asked.map(|()| 1)?;
        }
        Ok(())
    }

    /// Most draws are found soonest with a defender that only blocks.
    fn block(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        if self.is_blocking {
            let (mine, theirs) = (self.mine, self.theirs);
            if self.safe_move.is_none() {
                let any = bits::first(self.search.free(mine, theirs));
                let defence = self.defence(theirs, mine, budget)?;
                self.safe_move = defence.map(|cell| if cell == 0 { any } else { cell });
            }
            self.cannot_win = self.cannot_win || self.is_always_blocked(budget)?;
            self.is_blocking = false;
        }
        Ok(())
    }

    fn is_always_blocked(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        let (mine, theirs, mut seen) = (self.mine, self.theirs, Vec::new());
        let weights = self.search.weights(mine, theirs, UNLIMITED);
        for cell in weights.heaviest_first(weights.undominated()) {
            let key = self.search.symmetry.key(mine | cell, theirs);
            if !seen.contains(&key) && self.defence(mine | cell, theirs, budget)?.is_none() {
                return Ok(false);
            }
            seen.push(key);
        }
        Ok(true)
    }

    fn defence(
        &mut self,
        attacker: Cells,
        defender: Cells,
        budget: &mut Budget,
    ) -> Result<Option<Cells>, Exhausted> {
        let Search { lines, blocking, .. } = self.search;
        Ok(blocking.defence(needs(lines, attacker, defender, u8::MAX), budget)?.map(|it| it.0))
    }

    /// Looks for a win and for a loss within `moves` more by each side.
    fn ask(&mut self, moves: u8, budget: &mut Budget) -> Result<(), Exhausted> {
        let (mine, theirs, search) = (self.mine, self.theirs, &mut *self.search);
        let doubts = search.doubts;
        let is_final = |search: &Search| moves == UNLIMITED && search.doubts == doubts;
        if !self.cannot_win {
            self.decided =
                search.winning_move(mine, theirs, moves, budget)?.map(|cell| (Value::Win, cell));
            self.cannot_win = is_final(search) && self.decided.is_none();
        }
        if self.safe_move.is_none() && self.decided.is_none() {
            let saving = search.saving_move(theirs, mine, moves, budget)?;
            self.safe_move = saving.filter(|_| is_final(search));
            let blocks = search.completions(theirs, mine);
            let cell = bits::first(if blocks == 0 { search.free(mine, theirs) } else { blocks });
            self.decided = saving.is_none().then_some((Value::Loss, cell));
        }
        Ok(())
    }
}
