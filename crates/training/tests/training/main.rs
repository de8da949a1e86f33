//! The trainer, driven as a screen drives it, with every search run at once.

mod advice;
mod attempts;
mod course;
mod drills;
mod entries;
mod puzzles;
mod ratings;
mod storm;
mod win_in;

use parlor_core::Budget;
use parlor_mines::coach::Theme;
use parlor_training::{Goal, Problem, ProblemOrder, Response};

fn make(order: ProblemOrder) -> Problem {
    order.run(&mut Budget::new()).unwrap()
}

fn problem(text: &str, theme: Option<Theme>) -> Problem {
    Problem::set(&text.parse().unwrap(), theme, &mut Budget::new()).unwrap()
}

/// Responses that solve `problem`. There may be more than the problem needs.
fn right_responses(problem: &Problem) -> Vec<Response> {
    if problem.good_cells().is_empty() && problem.goal() == Goal::FindSafeCell {
        return vec![Response::NoneIsSafe];
    }
    let uncovers = problem.good_cells().iter().copied().map(Response::Uncover);
    uncovers.chain(problem.mines().iter().copied().map(Response::Flag)).collect()
}
