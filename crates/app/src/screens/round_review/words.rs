//! The verdicts on a round, in words.

use parlor_core::Pos;
use parlor_review::round::{Judgement, Mistake, Verdict};
use parlor_session::{Kind, line};
use parlor_text::{Message, message};
use parlor_tictactoe::Side;

/// What the player on `side` is called, at the start of a sentence.
pub fn player(kind: Kind, round: &line::Options, side: Side) -> Message {
    match (kind, side) {
        _ if round.is_computer(side) => message!("round-review-computer"),
        _ if round.opponent.is_some() => message!("round-review-you"),
        (Kind::Mashup, Side::First) => message!("round-review-spades"),
        (Kind::Mashup, Side::Second) => message!("round-review-hearts"),
        (_, Side::First) => message!("round-review-crosses"),
        (_, Side::Second) => message!("round-review-noughts"),
    }
}

/// The `verdict` in words, on the move that `player` made on `cell` after `step` earlier moves.
pub fn verdict(step: usize, player: Message, cell: Pos, verdict: Verdict) -> Message {
    let number = step + 1;
    // The board of a round has its rows and columns numbered, so a cell is written out.
    let cell = cell.to_string();
    match verdict {
        Verdict::Wins => {
            message!("round-review-wins", number = number, player = player, cell = cell)
        }
        Verdict::KeepsWin => {
            message!("round-review-keeps-win", number = number, player = player, cell = cell)
        }
        Verdict::KeepsDraw => {
            message!("round-review-keeps-draw", number = number, player = player, cell = cell)
        }
        Verdict::AlreadyLost => {
            message!("round-review-already-lost", number = number, player = player, cell = cell)
        }
        Verdict::Unproved => {
            message!("round-review-unproved", number = number, player = player, cell = cell)
        }
        Verdict::Mistake(mistake) => message!(
            "round-review-mistake",
            change = change_of_value(mistake),
            number = number,
            player = player,
            cell = cell,
            better = mistake.better.to_string(),
        ),
    }
}

/// What the mistake threw away, as the word by which the catalogues choose their wording.
fn change_of_value(mistake: Mistake) -> &'static str {
    if !mistake.had_win {
        "draw-to-loss"
    } else if mistake.loses {
        "win-to-loss"
    } else {
        "win-to-draw"
    }
}

pub fn conclusion(judgement: &Judgement) -> Message {
    let mistakes = judgement.mistakes().count();
    let unproved = judgement.unproved_moves();
    match (mistakes, unproved) {
        (0, 0) => message!("round-review-flawless"),
        (_, 0) => message!("round-review-mistakes", mistakes = mistakes),
        _ => message!("round-review-partly-judged", mistakes = mistakes, unproved = unproved),
    }
}
