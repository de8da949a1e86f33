use parlor_core::{Budget, Pos, Rng};
use parlor_session::{Options, Setup};
use parlor_tictactoe::{Position, Side};
use parlor_training::{Mover, WinIn, WinInAttempt, WinInRun, WinInSkill, WinInTry};

fn run_with_puzzle(length: usize, seed: u64) -> WinInRun {
    let mut run = WinInRun::new(WinInSkill::default(), Some(length)).unwrap();
    let order = run.next_order(&mut Rng::new(seed)).unwrap();
    run.receive(order.run(&mut Budget::new()).unwrap());
    run
}

fn puzzle(length: usize, seed: u64) -> WinIn {
    run_with_puzzle(length, seed).attempt().unwrap().puzzle().clone()
}

fn opening(setup: Setup) -> Vec<Pos> {
    assert!(setup.options.check().is_ok());
    match setup.options {
        Options::Tictactoe(round) | Options::Mashup(round) => round.opening,
        other => panic!("{other:?} is no round"),
    }
}

/// Who made each move after the setup, once the moves before have been checked to be the setup's.
fn movers_after_setup(attempt: &WinInAttempt) -> Vec<Mover> {
    let moves = attempt.moves();
    let cells: Vec<Pos> = moves.iter().map(|made| made.cell).collect();
    assert_eq!(cells, opening(attempt.review_setup()));
    assert!(cells.starts_with(attempt.setup_moves()));
    let (setup, rest) = moves.split_at(attempt.setup_moves().len());
    assert!(!setup.is_empty() && setup.iter().all(|made| made.mover == Mover::Setup));
    rest.iter().map(|made| made.mover).collect()
}

/// The moves that win within `length`, found by trying every move and every reply.
fn winning_moves(position: &Position, length: usize) -> Vec<Pos> {
    let wins = |&cell: &Pos| {
        let after = position.after(cell).unwrap();
        let loses = |reply| !winning_moves(&after.after(reply).unwrap(), length - 1).is_empty();
        after.winner().is_some()
            || (length > 1 && after.moves().next().is_some() && after.moves().all(loses))
    };
    position.moves().filter(wins).collect()
}

#[test]
fn a_puzzle_has_one_solution_of_the_length_asked_for() {
    for length in WinIn::LENGTHS {
        for seed in 0..4 {
            let puzzle = puzzle(length, seed);
            let mut position = puzzle.round().position();
            for (step, &cell) in puzzle.solution().iter().enumerate() {
                if step == 2 * (length - 2) {
                    assert_eq!(winning_moves(&position, 2), [cell]);
                    assert_eq!(winning_moves(&position, 1), []);
                }
                position = position.after(cell).unwrap();
            }
            assert_eq!(puzzle.length(), length);
            assert_eq!(position.winner(), Some(Side::First));
        }
    }
}

#[test]
fn a_solved_puzzle_is_rated_once_and_tells_the_players_moves_from_the_setup() {
    let mut run = run_with_puzzle(3, 1);
    let solution = run.attempt().unwrap().puzzle().solution().to_vec();
    let entry = WinInTry { difficulty: 1150, right: true };
    assert_eq!([0, 2, 4].map(|step| run.play(solution[step], 0)), [None, None, Some(entry)]);
    assert_eq!(run.give_up(0), None);
    assert_eq!(run.rating(), WinInSkill::from_log(&[(0, entry)]).rating());
    assert_eq!(run.rating_change(), Some(run.rating().points() - 1200));
    assert_eq!(
        movers_after_setup(run.attempt().unwrap()),
        [Mover::Player, Mover::Opponent, Mover::Player, Mover::Opponent, Mover::Player]
    );
    assert_eq!(run.attempt().unwrap().moves_left(), 0);
}

#[test]
fn a_wrong_move_is_the_players_and_is_reviewed_but_left_off_the_board() {
    let puzzle = puzzle(3, 1);
    let solution = puzzle.solution();
    let mut attempt = WinInAttempt::new(puzzle.clone());
    assert_eq!(attempt.play(solution[0]), None);
    assert_eq!(attempt.latest_reply(), Some(solution[1]));
    assert_eq!(attempt.play(solution[4]), Some(false));
    assert_eq!(attempt.wrong_move(), Some(solution[4]));
    assert_eq!(attempt.rest_of_solution(), &solution[2..]);
    assert_eq!(attempt.moves_left(), 2);
    assert_eq!(movers_after_setup(&attempt), [Mover::Player, Mover::Opponent, Mover::Player]);
    assert_eq!(opening(attempt.board_setup()).last(), Some(&solution[1]));
}

#[test]
fn a_player_who_gives_up_at_once_has_made_no_move() {
    let mut attempt = WinInAttempt::new(puzzle(2, 1));
    assert_eq!(attempt.play(attempt.setup_moves()[0]), None);
    assert_eq!(attempt.play(Pos::new(20, 20)), None);
    assert_eq!(attempt.give_up(), Some(false));
    assert_eq!(movers_after_setup(&attempt), []);
}

#[test]
fn a_length_that_no_puzzle_has_is_refused() {
    for length in [0, 1, 6] {
        assert!(WinInRun::new(WinInSkill::default(), Some(length)).is_none());
    }
}
