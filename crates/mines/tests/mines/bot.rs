use std::collections::BTreeMap;

use parlor_core::{Budget, Cancel, Exhausted, Grid, Pos, Rng, Size};
use parlor_mines::formats::read_position;
use parlor_mines::{
    Advice, Arena, ArenaError, Bot, Cell, Game, Level, Position, Rules, Score, Status, Strategy,
    StrategyError, Turn, Visible,
};

use crate::at;
use crate::solver::all_layouts;

type Mines = Vec<Pos>;

/// The layouts that perfect play wins after clicking `click`, by trying everything.
fn wins_after(size: Size, layouts: &[&Mines], covered: &[Pos], click: Pos) -> usize {
    let mut parts = BTreeMap::<usize, Vec<&Mines>>::new();
    for &mines in layouts.iter().filter(|mines| !mines.contains(&click)) {
        let number = size.neighbours(click).filter(|near| mines.contains(near)).count();
        parts.entry(number).or_default().push(mines);
    }
    let rest: Vec<Pos> = covered.iter().copied().filter(|&pos| pos != click).collect();
    parts.values().map(|part| wins(size, part, &rest)).sum()
}

fn wins(size: Size, layouts: &[&Mines], covered: &[Pos]) -> usize {
    if layouts.len() == 1 {
        return 1;
    }
    covered.iter().map(|&click| wins_after(size, layouts, covered, click)).max().unwrap_or(0)
}

fn advise(position: &Position) -> Advice {
    Bot::best().advise(position, &mut Budget::new()).unwrap().unwrap()
}

#[test]
fn small_endgames_are_played_as_well_as_by_trying_everything() {
    let (mut rng, mut guesses) = (Rng::new(1), 0);
    for round in 0..600 {
        let size = [Size::of::<4, 3>(), Size::of::<5, 2>(), Size::of::<3, 3>()][round % 3];
        let level = Level::new(size, 2 + rng.below(3)).unwrap();
        let mut game = Game::new(level, Rules::Classic, Rng::new(round as u64)).unwrap();
        let covered = |game: &Game| {
            Vec::from_iter(size.places().filter(|&pos| game.position().cells()[pos].is_covered()))
        };
        while covered(&game).len() > 7 {
            let safe = Vec::from_iter(
                covered(&game).into_iter().filter(|&pos| !game.board().cells()[pos].is_mine()),
            );
            game.uncover(*rng.choose(&safe).unwrap());
        }
        if game.status() != Status::Playing {
            continue;
        }
        let (position, covered) = (game.position(), covered(&game));
        let layouts = all_layouts(&position);
        let layouts = Vec::from_iter(&layouts);
        let (advice, most) = (advise(&position), wins(size, &layouts, &covered));
        assert_eq!(wins_after(size, &layouts, &covered, advice.cell()), most, "{position}");
        assert_eq!(advice.win_chance(), Some(most as f64 / layouts.len() as f64), "{position}");
        guesses += usize::from(advice.risk() > 0.0);
    }
    assert!(guesses > 100, "{guesses}");
}

/// An expert position whose top left corner is `rows`, in which `*` is a mine that can be seen.
fn expert(rows: &[&str]) -> Position {
    let cell = |pos: Pos| match rows.get(pos.row).and_then(|row| row.chars().nth(pos.col)) {
        None | Some('O') => Visible::Covered,
        Some(symbol) => Cell::from_symbol(symbol).unwrap().into(),
    };
    Position::new(Grid::from_fn(Level::EXPERT.size(), cell), 99).unwrap()
}

#[test]
fn an_unavoidable_fifty_fifty_is_guessed_at_once() {
    let advice = advise(&expert(&["1O*", "3O*", "***"]));
    assert!(advice.cell().col == 1 && advice.risk() == 0.5, "{advice:?}");
}

#[test]
fn a_board_of_mines_has_no_advice_and_a_spent_budget_is_an_error() {
    let mut bot = Bot::best();
    assert_eq!(bot.advise(&read_position("1O", Some(1)).unwrap(), &mut Budget::new()), Ok(None));
    assert_eq!(
        bot.advise(&expert(&["1"]), &mut Budget::new().with_work(0)),
        Err(Exhausted::Work.into())
    );
}

#[test]
fn cancelling_stops_advice_and_never_changes_it() {
    // The cancel flag is read at every 4,096 units of work, so this moves it through the search.
    let (position, mut stopped) = (expert(&["1"]), 0);
    for head_start in (0..4096).step_by(64) {
        let cancel = Cancel::new();
        let mut budget = Budget::new().with_cancel(cancel.clone());
        budget.spend(0).and_then(|()| budget.spend(head_start)).unwrap();
        cancel.cancel();
        match Bot::best().advise(&position, &mut budget) {
            Ok(advice) => assert_eq!(advice, Some(advise(&position))),
            Err(error) => stopped += usize::from(error == Exhausted::Cancelled.into()),
        }
    }
    assert!(stopped > 1);
}

fn results(
    arena: Arena,
    games: impl Iterator<Item = u64>,
    strategy: &mut dyn Strategy,
) -> Vec<bool> {
    games.map(|game| arena.play(game, strategy, &mut Budget::new()).unwrap()).collect()
}

/// Puts each turn to any of three bots, so that each misses turns and whole games.
struct Committee([Bot; 3], Rng);

impl Strategy for Committee {
    fn choose(&mut self, turn: &Turn<'_>, budget: &mut Budget) -> Result<Vec<Pos>, StrategyError> {
        self.0[self.1.below(3)].choose(turn, budget)
    }
}

#[test]
fn what_a_bot_remembers_changes_no_result() {
    let arena = Arena::new(Level::EXPERT, Rules::Classic, 1).unwrap();
    for bot in [Bot::best, Bot::fast] {
        let followed = results(arena, 0..300, &mut bot());
        let mut afresh =
            results(arena, (0..300).rev(), &mut Committee([bot(), bot(), bot()], Rng::new(1)));
        afresh.reverse();
        assert_eq!(followed, afresh);
        assert!((95..150).contains(&followed.iter().filter(|&&won| won).count()));
    }
}

#[test]
fn the_bots_finish_games_of_every_shape_and_density() {
    let (mut rng, mut bots) = (Rng::new(2), [Bot::best(), Bot::fast()]);
    for game in 0..400 {
        let size = Size::new(1 + rng.below(9), 1 + rng.below(7)).unwrap();
        let level = Level::new(size, rng.below(size.area())).unwrap();
        let arena = Arena::new(level, [Rules::Classic, Rules::Modern][rng.below(2)], 3).unwrap();
        let won = arena.play(game, &mut bots[rng.below(2)], &mut Budget::new()).unwrap();
        assert!(won || (1..size.area() - 1).contains(&level.mines()), "{level}");
    }
}

struct Stubborn(Pos);

impl Strategy for Stubborn {
    fn choose(&mut self, _: &Turn<'_>, _: &mut Budget) -> Result<Vec<Pos>, StrategyError> {
        Ok(vec![self.0])
    }
}

#[test]
fn an_answer_that_is_no_move_is_an_error() {
    let arena = Arena::new(Level::EXPERT, Rules::Classic, 1).unwrap();
    let play = |pos| arena.play(0, &mut Stubborn(pos), &mut Budget::new());
    assert!(matches!(play(at(0, 0)), Err(ArenaError::NoProgress)));
    assert!(matches!(play(at(16, 0)), Err(ArenaError::OffBoard(_))));
}

#[test]
fn the_interval_is_wilsons() {
    let mut score = Score::default();
    (0..263).for_each(|game| score.record(game < 81));
    // Newcombe's worked example (Statistics in Medicine, 1998).
    assert_eq!(score.interval().map(|bound| (bound * 1e4).round()), [2553.0, 3662.0]);
}
