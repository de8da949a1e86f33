//! A player's way through a level, played back beside a shortest one.

use anyhow::{Context, Result};
use parlor_streamline::{Direction, GameState};

use super::{Finding, editor_address, level_to_solve, link_to, spelled};
use crate::games::streamline;
use crate::rooms::{Act, Beside, Button, Desk, Done, Panel, Room, Task};
use crate::wording::counted;
use crate::{Board, Failure, Figure, Millis};

const TIME_PER_MOVE: Millis = 700;

pub struct Comparison {
    level: GameState,
    own: Vec<Direction>,
    own_passes: bool,
    finding: Option<Finding>,
    /// How many moves of each are on show.
    step: usize,
    /// While they play by themselves, the steady time of the next move.
    next_move: Option<Millis>,
    /// Whether the last step was a step forward, which is shown as a slide.
    has_advanced: bool,
}

impl Comparison {
    pub fn open(letters: &str, link: &str, desk: &mut Desk) -> Result<Self> {
        let level = level_to_solve(link, desk)?;
        let mut state = level.clone();
        let play = |(index, letter)| {
            let way = Direction::from_letter(letter).filter(|&way| state.slide(way).is_some());
            way.with_context(|| format!("move {} of that link cannot be made", index + 1))
        };
        let own = letters.chars().enumerate().map(play).collect::<Result<_>>()?;
        let own_passes = state.level_passed();
        Ok(Self {
            level,
            own,
            own_passes,
            finding: None,
            step: 0,
            next_move: None,
            has_advanced: false,
        })
    }

    pub fn address(level: &GameState, moves: &[Direction]) -> String {
        format!(
            "compare/{}/{}",
            String::from_iter(moves.iter().map(|way| way.letter())),
            link_to(level)
        )
    }

    fn shortest(&self) -> &[Direction] {
        match &self.finding {
            Some(Finding::Solved(moves, _)) if moves.len() == self.own.len() && self.own_passes => {
                &self.own
            }
            Some(Finding::Solved(moves, _)) => moves,
            _ => &[],
        }
    }

    fn last_step(&self) -> usize {
        self.own.len().max(self.shortest().len())
    }

    fn board(&self, moves: &[Direction]) -> Board {
        let mut state = self.level.clone();
        let last = moves.iter().take(self.step).filter_map(|&way| state.slide(way)).last();
        let slide = last.filter(|_| self.has_advanced && self.step <= moves.len());
        Board {
            path: slide.map(|slide| slide.path().to_vec()).unwrap_or_default(),
            ..streamline::board(&state)
        }
    }

    fn headline(&self) -> String {
        let shortest = self.shortest();
        match self.finding {
            None => "Looking for the shortest way…".to_owned(),
            Some(Finding::Undecided) => "The shortest way could not be found in time.".to_owned(),
            Some(Finding::Unsolvable) => "This level cannot be solved.".to_owned(),
            Some(_) if shortest == self.own => "Yours is a shortest way.".to_owned(),
            Some(_) => {
                let shared =
                    self.own.iter().zip(shortest).take_while(|(own, best)| own == best).count();
                format!("The two ways part at move {}.", shared + 1)
            }
        }
    }

    fn go_to(&mut self, step: usize, next_move: Option<Millis>) {
        (self.has_advanced, self.step) = (step == self.step + 1, step);
        self.next_move = next_move.filter(|_| step < self.last_step());
    }
}

impl Room for Comparison {
    fn panel(&mut self, desk: &mut Desk) -> Panel {
        let now = desk.now.steady;
        if self.next_move.is_some_and(|due| due <= now) {
            self.go_to(self.step + 1, Some(now + TIME_PER_MOVE));
        }
        let (shortest, last) = (self.shortest(), self.last_step());
        let mut panel = Panel::new("Streamline review", Self::address(&self.level, &self.own));
        panel.figures.push(Figure::new("Moves", format!("{} of {last}", self.step)));
        let captions =
            [("Yours", &self.own[..]), ("Shortest", shortest)].map(|(name, moves)| match moves {
                [] => name.to_owned(),
                _ => {
                    panel.say(format!("{name}: {}", spelled(moves)));
                    format!("{name}, {}", counted(moves.len(), "move"))
                }
            });
        (panel.board, panel.beside) =
            (Some(self.board(&self.own)), Some(Beside { board: self.board(shortest), captions }));
        (panel.headline, panel.is_waiting) = (self.headline(), self.finding.is_none());
        panel.changes_in = self.next_move.map(|due| due - now);
        panel.buttons = vec![
            Button::new(',', "Back").when(self.step > 0),
            Button::new('.', "Forward").when(self.step < last),
            Button::new('p', if self.next_move.is_some() { "Pause" } else { "Watch" })
                .when(last > 0)
                .main(true),
            Button::new('r', "Try again").to(format!("play/{}", link_to(&self.level))),
            Button::new('e', "Edit").to(editor_address(&self.level)),
        ];
        panel
    }

    fn act(&mut self, act: Act, desk: &mut Desk) {
        let (last, later) = (self.last_step(), Some(desk.now.steady + TIME_PER_MOVE));
        match act {
            Act::Press(',') => self.go_to(self.step.saturating_sub(1), None),
            Act::Press('.') => self.go_to(last.min(self.step + 1), None),
            Act::Press('p') if self.next_move.is_some() => self.next_move = None,
            Act::Press('p') => self.go_to(if self.step < last { self.step + 1 } else { 0 }, later),
            _ => {}
        }
    }

    fn task(&mut self, _: &mut Desk) -> Option<Task> {
        self.finding.is_none().then(|| Task::Solve(self.level.to_level_text()))
    }

    fn take(&mut self, done: Result<Done, Failure>, _: &mut Desk) {
        self.finding =
            Some(if let Ok(Done::Finding(finding)) = done { finding } else { Finding::Undecided });
    }
}
