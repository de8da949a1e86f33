//! Compares two games of Mines.
//!
//! Two players clear a board in different orders, so their clocks cannot be compared move by move.
//! Instead, `account` charges every moment of each game to a cell, and `regions` finds where the two
//! accounts differ most. A mine that was hit is a place of its own, whose cost is its freeze.

use std::cmp::Reverse;

use parlor_core::{Budget, Exhausted};

use super::MOST_PLACES;
use super::account::Account;
use super::findings::{Cause, Finish, Place, Race, Region};
use super::reasoning::needed_for;
use super::regions::{Contrast, greatest_contrasts};
use super::replay::Replay;

pub(super) fn review(replays: [Replay; 2], budget: &mut Budget) -> Result<Race, Exhausted> {
    let [first, second] = replays;
    let accounts = [Account::of(first, budget)?, Account::of(second, budget)?];
    let waits = accounts.each_ref().map(|account| account.waits.as_slice());
    let cleared = accounts.each_ref().map(Account::cleared_ground);

    let mut losses = mines_hit(&accounts);
    for contrast in greatest_contrasts(waits, &cleared) {
        losses.push((cause_of(&contrast, &accounts[contrast.loser]), contrast));
    }
    losses.sort_by_key(|(cause, contrast)| Reverse((*cause == Cause::FatalMine, contrast.loss())));
    losses.truncate(MOST_PLACES);

    let mut places = Vec::new();
    for (cause, Contrast { loser, region, spent, longest }) in losses {
        let mut faced_at = [accounts[1 - loser].time_facing(longest.cell); 2];
        faced_at[loser] = Some(longest.from);
        let needed = needed_for(&accounts[loser].position_before(longest), longest.cell, budget)?;
        let delay = [longest.from, longest.to];
        places.push(Place {
            loser,
            cell: longest.cell,
            region,
            spent,
            faced_at,
            delay,
            cause,
            needed,
        });
    }
    Ok(Race { runs: accounts.map(|account| account.run), places })
}

/// Every mine that either player hit, as a contrast on that one cell.
fn mines_hit(accounts: &[Account; 2]) -> Vec<(Cause, Contrast)> {
    let mut losses = Vec::new();
    for (loser, account) in accounts.iter().enumerate() {
        for &freeze in &account.freezes {
            let is_last_step = freeze.steps_before + 1 == account.step_count();
            let is_fatal = is_last_step && account.run.finish == Finish::Lost;
            let mut spent = [0; 2];
            spent[loser] = freeze.millis();
            let region = Region::of_cell(freeze.cell);
            let cause = if is_fatal { Cause::FatalMine } else { Cause::Mine };
            losses.push((cause, Contrast { loser, region, spent, longest: freeze }));
        }
    }
    losses
}

fn cause_of(contrast: &Contrast, loser: &Account) -> Cause {
    if contrast.longest.steps_before == loser.step_count() {
        Cause::Stuck
    } else if 2 * contrast.longest.millis() >= contrast.loss() {
        Cause::Pause
    } else {
        Cause::SlowerPace
    }
}
