use std::cell::RefCell;
use std::collections::BTreeMap;

use parlor_core::{Budget, Cancel, Exhausted, Grid, Pos, Rng, Size};
use parlor_mines::formats::read_position;
use parlor_mines::{
    Advice, Arena, ArenaError, Bot, Cell, Game, Level, Position, Rules, Score, Status, Strategy,
    StrategyError, Turn, Visible,
};
use proptest::prelude::{Just, ProptestConfig, Strategy as _, any, proptest};
use proptest::sample::select;

use crate::solver::all_layouts;
use crate::{at, layouts, orders, sizes};

type Mines = Vec<Pos>;

/// The layouts that perfect play wins after clicking `click`, by trying everything.
pub fn wins_after(size: Size, layouts: &[&Mines], covered: &[Pos], click: Pos) -> usize {
    let mut parts = BTreeMap::<usize, Vec<&Mines>>::new();
    for &mines in layouts.iter().filter(|mines| !mines.contains(&click)) {
        let number = size.neighbours(click).filter(|near| mines.contains(near)).count();
        parts.entry(number).or_default().push(mines);
    }
    let rest: Vec<Pos> = covered.iter().copied().filter(|&pos| pos != click).collect();
    parts.values().map(|part| wins(size, part, &rest)).sum()
}

pub fn wins(size: Size, layouts: &[&Mines], covered: &[Pos]) -> usize {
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
    let sizes = select(vec![Size::of::<3, 3>(), Size::of::<5, 2>(), Size::of::<4, 3>()]);
    let games = sizes.prop_flat_map(|size| (layouts(size, 2..=4), orders(size)));
    let guesses = RefCell::new(0);
    proptest!(ProptestConfig::with_cases(600), |((layout, order) in games)| {
        let (size, mut game) = (layout.size(), Game::from_board((&layout).into(), Rules::Classic));
        let covered = |game: &Game| {
            Vec::from_iter(size.places().filter(|&pos| game.position().cells()[pos].is_covered()))
        };
        let mut safe = order.into_iter().filter(|&pos| !layout.is_mine(pos));
        while covered(&game).len() > 7 {
            game.uncover(safe.next().unwrap());
        }
        if game.status() != Status::Playing {
            return Ok(());
        }
        let (position, covered) = (game.position(), covered(&game));
        let layouts = all_layouts(&position);
        let layouts = Vec::from_iter(&layouts);
        let (advice, most) = (advise(&position), wins(size, &layouts, &covered));
        assert_eq!(wins_after(size, &layouts, &covered, advice.cell()), most, "{position}");
        assert_eq!(advice.win_chance(), Some(most as f64 / layouts.len() as f64), "{position}");
        *guesses.borrow_mut() += usize::from(advice.risk() > 0.0);
    });
    assert!(*guesses.borrow() > 100, "{guesses:?}");
}

/// An expert position whose top left corner is `rows`, in which `*` is a mine that can be seen.
pub fn expert(rows: &[&str]) -> Position {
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
    let levels = sizes(9, 7).prop_flat_map(|size| (Just(size), 0..size.area()));
    let levels = levels.prop_map(|(size, mines)| Level::new(size, mines).unwrap());
    let games = (select(&[Rules::Classic, Rules::Modern]), any::<u64>(), 0..2_usize);
    let bots = RefCell::new([Bot::best(), Bot::fast()]);
    proptest!(ProptestConfig::with_cases(400), |(level in levels, (rules, game, bot) in games)| {
        let arena = Arena::new(level, rules, 3).unwrap();
        let won = arena.play(game, &mut bots.borrow_mut()[bot], &mut Budget::new()).unwrap();
        assert!(won || (1..level.size().area() - 1).contains(&level.mines()), "{level}");
    });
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
