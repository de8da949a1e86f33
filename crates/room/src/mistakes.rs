//! A player's mistakes in a race of Mines, by the technique that would have avoided each.
//!
//! A race's board needs no guess, so every click on a cell that is not certainly safe is a mistake,
//! whether or not the cell has a mine.

use std::collections::BTreeMap;

use parlor_core::{Budget, Grid, Pos};
use parlor_mines::coach::{Step, Technique, ask, technique_needed};
use parlor_mines::{Cell, Click, Game, Position, SolveError, Solver, Status, Visible};
use parlor_session::{Event, Options, Session};

/// How many mistakes each technique would have avoided.
pub type Mistakes = BTreeMap<Technique, usize>;

/// The mistakes in `session`, or `None` if the session is not a game of Mines.
pub fn mistakes_in(session: &Session, budget: &mut Budget) -> Result<Option<Mistakes>, SolveError> {
    let Options::Mines(options) = &session.setup().options else { return Ok(None) };
    let Ok(mut game) = options.game() else { return Ok(None) };
    let mut mistakes = Mistakes::new();
    let mut solver = Solver::new();
    let mut mines_hit = Vec::new();
    // The safe cells of a chord that hit a mine, which the referee then opened for the player.
    let mut opened_by_referee = Vec::new();

    for entry in session.log() {
        let Event::Play(played) = entry.event else { continue };
        let Some(click) = played.click() else { continue };
        let cells = cells_to_be_uncovered(&game, click);
        if cells.iter().any(|cell| !opened_by_referee.contains(cell)) {
            let position = position_seen(&game, &mines_hit);
            if let Some(technique) = technique_missed(&position, &cells, &mut solver, budget)? {
                *mistakes.entry(technique).or_default() += 1;
            }
        }
        let changed = game.click(click);
        if game.status() == Status::Lost {
            let is_mine = |cell: &&Pos| game.board().cells()[**cell].is_mine();
            mines_hit.extend(changed.iter().filter(is_mine));
            opened_by_referee = changed;
            game.undo();
        }
    }
    Ok(Some(mistakes))
}

/// The cells that `click` itself uncovers, without those that then open around a zero.
fn cells_to_be_uncovered(game: &Game, click: Click) -> Vec<Pos> {
    let cells = game.board().cells();
    let is_unflagged = |&cell: &Pos| matches!(cells[cell], Cell::Covered | Cell::Mine);
    match click {
        Click::Open(cell) => [cell].into_iter().filter(is_unflagged).collect(),
        Click::Chord(cell) if !game.clone().chord(cell).is_empty() => {
            cells.size().neighbours(cell).filter(is_unflagged).collect()
        }
        _ => Vec::new(),
    }
}

/// What the player knew: the numbers, and the mines that were hit. Flags are only opinions.
fn position_seen(game: &Game, mines_hit: &[Pos]) -> Position {
    let level = game.level();
    let cells = Grid::from_fn(level.size(), |cell| match game.board().cells()[cell] {
        Cell::Adjacent(count) => Visible::Number(count),
        _ if mines_hit.contains(&cell) => Visible::Mine,
        _ => Visible::Covered,
    });
    Position::new(cells, level.mines()).expect("the mines fit on the game's own board")
}

/// The technique that would have kept the player from uncovering `cells`, or `None` if they are all
/// certainly safe. For a cell that is certainly a mine, the technique is the one that proves it. For
/// a guess, it is the one that the easiest safe cell needs.
fn technique_missed(
    position: &Position,
    cells: &[Pos],
    solver: &mut Solver,
    budget: &mut Budget,
) -> Result<Option<Technique>, SolveError> {
    let risks = solver.analyze(position, budget)?.probabilities();
    if let Some(&mine) = cells.iter().find(|&&cell| risks[cell] == Some(1.0)) {
        let proof = ask(position, mine, budget)?;
        Ok(proof.and_then(|answer| answer.steps().iter().map(Step::technique).max()))
    } else if cells.iter().any(|&cell| risks[cell] != Some(0.0)) {
        technique_needed(position, budget)
    } else {
        Ok(None)
    }
}
