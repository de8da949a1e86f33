//! The report's names and advice. Like the rest of the tools' output, they are in English.

use parlor_core::Pos;

use crate::findings::{Cause, Direction, Reasoning, Weakness};
use crate::player::FaultKind;

pub fn cause(cause: Cause) -> &'static str {
    match cause {
        Cause::Blunder => "Blunder",
        Cause::NeedlessGuess => "Needless guess",
        Cause::PoorGuess => "Poor guess",
        Cause::BadLuck => "Bad luck",
        Cause::ThrewAwayWin => "Threw away a win",
        Cause::ThrewAwayDraw => "Threw away a draw",
        Cause::EvenDraw => "Drew, and never had a win",
        Cause::LostOpening => "Lost from the start",
        Cause::Unproved => "Cause not proved",
    }
}

/// The class that gives a cause its colour in the chart.
pub fn cause_class(cause: Cause) -> &'static str {
    match cause {
        Cause::Blunder | Cause::ThrewAwayWin => "worst",
        Cause::NeedlessGuess | Cause::ThrewAwayDraw => "bad",
        Cause::PoorGuess => "poor",
        Cause::BadLuck | Cause::LostOpening => "unlucky",
        Cause::EvenDraw => "drawn",
        Cause::Unproved => "unproved",
    }
}

pub fn weakness(weakness: Weakness) -> &'static str {
    use Reasoning::{ManyNumbers, MineCount, OneNumber, TwoNumbers};
    match weakness {
        Weakness::PlainMine => "Opened a mine that a single number shows",
        Weakness::Blunder(OneNumber) => {
            "Opened a mine that shows once the plainly safe cells are known"
        }
        Weakness::Blunder(TwoNumbers) => "Opened a mine that two numbers together show",
        Weakness::Blunder(ManyNumbers) => "Opened a mine that several numbers together show",
        Weakness::Blunder(MineCount) => "Opened a mine that the count of mines shows",
        Weakness::NeedlessGuess(OneNumber) => "Guessed, though single numbers show a safe cell",
        Weakness::NeedlessGuess(TwoNumbers) => {
            "Guessed, though two numbers together show a safe cell"
        }
        Weakness::NeedlessGuess(ManyNumbers) => {
            "Guessed, though several numbers together show a safe cell"
        }
        Weakness::NeedlessGuess(MineCount) => {
            "Guessed, though the count of mines shows a safe cell"
        }
        Weakness::PoorGuess => "Had to guess, but chose a poor cell",
        Weakness::MissedLine => "Did not complete its own line",
        Weakness::MissedBlock => "Did not block a line",
        Weakness::MissedFork => "Missed a fork",
        Weakness::AllowedFork => "Allowed a fork",
        Weakness::MissedDeepWin => "Missed a win in three moves or more",
        Weakness::AllowedDeepWin => "Allowed a win in three moves or more",
    }
}

pub fn weakness_advice(weakness: Weakness) -> &'static str {
    use Reasoning::{ManyNumbers, MineCount, OneNumber, TwoNumbers};
    match weakness {
        Weakness::PlainMine => {
            "Work out which cells are mines, and never open one, not even as a guess. If a number has \
             just as many covered neighbours as its value, they are all mines."
        }
        Weakness::Blunder(OneNumber) | Weakness::NeedlessGuess(OneNumber) => {
            "Look for a safe cell before you guess. Once all of a number's mines are known, its other \
             covered neighbours are safe. Go over the numbers again until nothing new turns up."
        }
        Weakness::Blunder(TwoNumbers) | Weakness::NeedlessGuess(TwoNumbers) => {
            "Compare numbers that share covered cells. If one needs as many more mines than the other \
             as it has cells of its own, those cells are mines, and the other's own cells are safe."
        }
        Weakness::Blunder(ManyNumbers) | Weakness::NeedlessGuess(ManyNumbers) => {
            "Try every way to put mines beside the numbers, by backtracking. A cell that is a mine in \
             none of those ways is safe, and one that is a mine in all of them is a mine."
        }
        Weakness::Blunder(MineCount) | Weakness::NeedlessGuess(MineCount) => {
            "Use the total of mines, which is sent with each position. Near the end of a game it rules \
             out the layouts that need too many mines, or too few."
        }
        Weakness::PoorGuess => {
            "Work out each cell's chance of a mine by counting the layouts that fit, and guess where it \
             is lowest. Count the cells that touch no number too. Of equal cells, prefer one that will \
             tell you something new, such as a corner."
        }
        Weakness::MissedLine => {
            "Before anything else, look for a move that completes a line. Check rows, columns and both \
             diagonals."
        }
        Weakness::MissedBlock => {
            "If you cannot win at once, look for a cell on which the opponent would win, and take it. \
             Check rows, columns and both diagonals."
        }
        Weakness::MissedFork => {
            "Look for a fork, which is a move that makes two threats at once. The opponent can block \
             only one of them."
        }
        Weakness::AllowedFork => {
            "Before you move, check whether the opponent could answer with a fork, which makes two \
             threats at once. A search that is four moves deep sees this."
        }
        Weakness::MissedDeepWin | Weakness::AllowedDeepWin => {
            "Search further ahead, with minimax. Alpha-beta pruning, and trying threats first, let it go \
             deeper in the same time."
        }
    }
}

/// How many of the lines that a bot overlooked ran each way.
pub fn directions(directions: &[Direction]) -> String {
    let [rows, columns, falling, rising] =
        Direction::ALL.map(|wanted| directions.iter().filter(|&&other| other == wanted).count());
    format!(
        "Rows: {rows}. Columns: {columns}. Diagonals \u{2198}: {falling}. Diagonals \u{2197}: {rising}."
    )
}

pub fn fault(kind: FaultKind) -> &'static str {
    match kind {
        FaultKind::CannotStart => "Could not be started",
        FaultKind::Ended => "Crashed or ended",
        FaultKind::Stalled => "Ran out of time",
        FaultKind::Flooded => "Flooded its output",
        FaultKind::WrongAnswer => "Answered wrongly",
    }
}

pub fn fault_advice(kind: FaultKind) -> &'static str {
    match kind {
        FaultKind::CannotStart => {
            "Get the program to start and read its input. Run its command by hand, in the folder where the \
             tournament ran."
        }
        FaultKind::Ended => {
            "Stop the crashes, since each one loses a game. Give the bot a position below to repeat \
             one. A program must go on reading after a game has ended."
        }
        FaultKind::Stalled => {
            "Answer in time, since each late answer loses a game. Give the bot a position below, and \
             look for a loop that never ends or a search that grows too large. A program must flush \
             its output after each answer."
        }
        FaultKind::Flooded => "Print one line for each position, and nothing else.",
        FaultKind::WrongAnswer => {
            "Answer only with legal moves, since each wrong answer loses a game. The row comes first, \
             and both numbers are counted from 0. A program must print exactly one line for each \
             position, since a second line is taken as its next answer. Send anything else to \
             standard error."
        }
    }
}

pub fn open_in_a_corner(first_click: Pos) -> String {
    format!(
        "It usually opens away from the corners, such as at ({first_click}). A corner has the fewest \
         neighbours, so it is the likeliest to open a region, and it wins more often under these rules."
    )
}
