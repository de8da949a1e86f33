use parlor_core::Pos;
use parlor_tictactoe::Strength;
use parlor_tournament::{Contest, Fault, FaultKind, NoAnswer, OwnBot, Question};

use crate::{Bot, beginner_boards, first_cell, openings, play};

fn stall() -> Result<Vec<Pos>, NoAnswer> {
    Err(Fault::new(FaultKind::Stalled, "gave no answer").into())
}

/// How many games a bot forfeits when it is asked, and how many after being withdrawn.
fn forfeits(contest: Contest, bot: Bot, own_bots: &[OwnBot], games: u64) -> [usize; 2] {
    let (_, games) = play(contest, &[("a", bot)], own_bots, games);
    let faults = || games.iter().filter_map(|game| Some(&game.forfeit.as_ref()?.fault));
    [false, true].map(|unasked| faults().filter(|fault| fault.is_withdrawn == unasked).count())
}

#[test]
fn in_mines_a_bot_that_stalls_in_every_game_is_withdrawn() {
    fn stalls_after_first_click(question: &Question<'_>) -> Result<Vec<Pos>, NoAnswer> {
        match question {
            Question::Mines { turn, .. } if !turn.opened().is_empty() => stall(),
            _ => first_cell(question),
        }
    }
    assert_eq!(
        forfeits(Contest::Mines(beginner_boards()), stalls_after_first_click, &[], 250),
        [20, 230]
    );
}

#[test]
fn a_bot_that_makes_a_move_and_then_answers_wrongly_plays_every_game() {
    let corner: Bot = |_| Ok(vec![Pos::new(0, 0)]);
    assert_eq!(forfeits(Contest::Mines(beginner_boards()), corner, &[], 150)[1], 0);
}

#[test]
fn in_k_in_a_row_only_a_bot_that_never_moves_is_withdrawn() {
    fn stalls_after_first_move(question: &Question<'_>) -> Result<Vec<Pos>, NoAnswer> {
        match question {
            Question::InARow { position, .. } if position.moves().count() < 8 => stall(),
            _ => first_cell(question),
        }
    }
    let contest = Contest::InARow(openings("3x3", 3, 0));
    let own_bots = [Strength::Best, Strength::Easy].map(OwnBot::InARow);
    assert_eq!(forfeits(contest.clone(), |_| stall(), &own_bots, 30), [10, 50]);
    assert_eq!(forfeits(contest, stalls_after_first_move, &own_bots, 30), [60, 0]);
}
