use parlor_core::{Budget, Pos, Rng, Size};
use parlor_mines::coach::{Review, Verdict};
use parlor_mines::replay::{Action, Replay};
use parlor_mines::{Click, Game, Layout, Level, Rules, Solver};

#[test]
fn verdicts_match_a_fresh_analysis_of_every_move() {
    let level = Level::new(Size::of::<7, 6>(), 8).unwrap();
    let mut seen = std::collections::HashSet::new();
    for seed in 0..60 {
        let rng = &mut Rng::new(seed);
        let layout = Layout::random(level, Rules::Classic, Pos::default(), rng);
        let mut cells: Vec<_> = level.size().places().filter(|&pos| !layout.is_mine(pos)).collect();
        let mut cells = rng.sample(&mut cells, 15).to_vec();
        cells.extend(layout.mines());
        let actions = cells.iter().map(|&pos| Action::new(0, Click::Open(pos)));
        let review = Review::of(&Replay::record(layout, "", actions), &mut Budget::new()).unwrap();
        assert_eq!(review.moves()[0].verdict(), Verdict::First);
        for judged in &review.moves()[1..] {
            let (position, mut solver) =
                (review.game_before(judged.step()).position(), Solver::new());
            let analysis = solver.analyze(&position, &mut Budget::new()).unwrap();
            let risk = analysis.probabilities()[judged.action().click().pos()].unwrap();
            let verdict = match risk {
                0.0 => Verdict::Safe,
                1.0 => Verdict::Blunder,
                _ if analysis.safe().next().is_some() => Verdict::NeedlessGuess,
                _ => Verdict::ForcedGuess,
            };
            assert_eq!((judged.risk(), judged.verdict()), (risk, verdict), "{position}");
            seen.insert(verdict);
        }
    }
    assert_eq!(seen.len(), 4);
}

#[test]
fn a_chord_is_as_risky_as_its_riskiest_cell_whatever_the_flags() {
    let game = Game::from_board("+F+\n121".parse().unwrap(), Rules::Classic);
    let chord = Action::new(0, Click::Chord(Pos::new(1, 0)));
    let review = Review::of_game(game, &[chord], &mut Budget::new()).unwrap();
    let judged = &review.moves()[0];
    assert_eq!((judged.verdict(), judged.riskiest()), (Verdict::Blunder, Pos::new(0, 0)));
}

#[test]
fn moves_that_single_numbers_prove_need_no_analysis() {
    let game = Game::from_board("1+OO\n11OO\n  OO".parse().unwrap(), Rules::Strict);
    let opens = [(2, 2), (1, 2), (0, 2), (0, 3)]
        .map(|(row, col)| Action::new(0, Click::Open(Pos::new(row, col))));
    let mut budget = Budget::new();
    let review = Review::of_game(game, &opens, &mut budget).unwrap();
    assert_eq!((review.moves().len(), budget.spent(), review.survival()), (4, 4, 1.0));
}
