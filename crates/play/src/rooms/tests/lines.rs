use parlor_core::Rng;
use parlor_tictactoe::Position;

use super::*;
use crate::Mark;
use crate::rooms::trainer::lines::{LENGTHS, WinIn};
use crate::wording::paragraph;

fn review(moves: &str) -> Visitor {
    Visitor::new(&format!("review/game=tictactoe&opponent=friend&moves={moves}"))
}

#[test]
fn a_review_opens_at_the_last_mistake_and_goes_round_them() {
    // The edge loses to the corner, X lets the win go, and O then walks into a line.
    let mut visitor = review("0,0/0,1/0,2/2,2/1,0/1,1/2,0");
    let panel = visitor.panel();
    assert_eq!(
        panel.headline,
        "Move 6: O played 1,1, which threw away the draw. 2,0 would have held it."
    );
    assert_eq!(
        (marked(&panel, Mark::Played), marked(&panel, Mark::Better)),
        (vec![Pos::new(1, 1)], vec![Pos::new(2, 0)])
    );
    assert!(
        visitor
            .press('m')
            .headline
            .starts_with("Move 2: O played 0,1, which threw away the draw. 1,1")
    );
    let panel = visitor.press('m');
    assert!(panel.headline.starts_with("Move 3: X played 0,2, which threw away the win."));
    assert_eq!(marked(&panel, Mark::Win), [Pos::new(1, 0), Pos::new(1, 1), Pos::new(2, 0)]);
    let play = panel.buttons.into_iter().find(|button| button.key == 'p').unwrap().address.unwrap();
    assert!(
        play.ends_with("moves=0,0/0,1")
            && matches!(visitor.app.enter(&play, Now::default()), Ok(Place::Game(_)))
    );
    assert_eq!(marked(&visitor.press('o'), Mark::Win), []);
}

#[test]
fn a_perfect_round_has_no_mistake() {
    let panel = review("1,1/0,0/0,1/2,1/1,0/1,2/0,2/2,0/2,2").panel();
    assert_eq!(
        (panel.headline.as_str(), paragraph(&panel.message).as_str()),
        ("The round is over.", "Neither side threw anything away.")
    );
}

#[test]
fn what_is_not_proved_is_called_unknown() {
    let position =
        Position::new(parlor_core::Size::of::<8, 8>(), 5, parlor_tictactoe::Side::First).unwrap();
    let values =
        crate::games::line::values::cell_values(&position, &mut Budget::new().with_work(10_000))
            .unwrap();
    assert!(values.len() == 64 && values.iter().all(|value| value.1 == Mark::Unknown));
}

/// Every move and every reply, with no cut.
fn winning_moves(position: &Position, moves: usize) -> Vec<Pos> {
    let wins = |&cell: &Pos| {
        let after = position.after(cell).unwrap();
        let loses = |reply| !winning_moves(&after.after(reply).unwrap(), moves - 1).is_empty();
        after.winner().is_some()
            || (moves > 1 && after.moves().next().is_some() && after.moves().all(loses))
    };
    position.moves().filter(wins).collect()
}

#[test]
fn a_puzzle_has_one_solution_of_the_length_asked_for() {
    for (moves, seed) in LENGTHS.flat_map(|moves| (0..4).map(move |seed| (moves, seed))) {
        let puzzle = WinIn::find(moves, &mut Rng::new(seed), &mut Budget::new()).unwrap();
        let mut position = puzzle.round.position();
        for (ply, &cell) in puzzle.solution.iter().enumerate() {
            let left = moves - ply / 2;
            if ply % 2 == 0 && left == 2 {
                assert_eq!(
                    (winning_moves(&position, left), winning_moves(&position, 1)),
                    (vec![cell], vec![])
                );
            }
            position = position.after(cell).unwrap();
        }
        assert_eq!(
            (puzzle.moves(), position.winner()),
            (moves, Some(parlor_tictactoe::Side::First))
        );
    }
}

#[test]
fn a_puzzle_is_rated_once_and_shows_its_solution() {
    let shown = Visitor::new("train/lines/3").press('s');
    let solution = paragraph(&shown.message);
    let cells = Vec::from_iter(
        solution
            .split(' ')
            .filter_map(|word| word.trim_end_matches([',', '.']).parse::<Pos>().ok()),
    );
    assert!(cells.len() == 5 && shown.headline.starts_with("Not this time. -"), "{solution}");

    let mut visitor = Visitor::new("train/lines/3");
    let verdicts =
        Vec::from_iter(cells.iter().step_by(2).map(|&cell| visitor.act(Act::Tap(cell)).verdict));
    assert_eq!(verdicts, [None, None, Some(true)]);
    let rating = figure(&visitor.press('s'), "Rating");
    assert!(rating.as_str() > "1200?" && figure(&visitor.press('n'), "Rating") == rating);

    assert_eq!(Visitor::new("train/lines/3").act(Act::Tap(cells[2])).verdict, Some(false));
}
