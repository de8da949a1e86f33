//! Rated "Win in N" puzzles of tic-tac-toe and Mashup.

mod problem;

use std::ops::RangeInclusive;

use parlor_core::Pos;
pub(crate) use problem::WinIn;
use serde::{Deserialize, Serialize};

use super::skill::{REMEMBERED, Rating};
use crate::archive::{Archive, Practice};
use crate::games::{Seed, Setup, line};
use crate::rooms::{Act, Block, Button, Desk, Done, Item, Panel, Room, Taps, Task, round};
use crate::wording::{counted, sentence};
use crate::{Failure, Figure, Kind, Mark, Options};

pub const LENGTHS: RangeInclusive<usize> = 2..=5;
const NOTE: &str = "Difficulty goes by the number of moves, and has not been calibrated on people.";

/// A first try at a puzzle.
#[derive(Serialize, Deserialize)]
struct Tried {
    difficulty: u32,
    right: bool,
}

impl Practice for Tried {
    const KIND: &str = "win in";
}

fn difficulty(moves: usize) -> u32 {
    100 + 350 * moves as u32
}

pub fn rating(archive: &mut Archive) -> Rating {
    let tries = archive.practice::<Tried>(REMEMBERED).into_iter();
    tries.fold(Rating::default(), |rating, (_, tried)| {
        rating.after(tried.difficulty.into(), tried.right)
    })
}

pub struct LinePuzzles {
    /// With none, the rating picks one each time.
    length: Option<usize>,
    rating: Rating,
    current: Option<Attempt>,
    /// Why no puzzle could be made. It stands until the player asks for the next.
    failure: Option<String>,
}

struct Attempt {
    puzzle: WinIn,
    /// The moves of both sides so far.
    played: Vec<Pos>,
    wrong_move: Option<Pos>,
    /// Once it is over, whether it was solved, and what that did to the rating.
    verdict: Option<(bool, f64)>,
}

impl Attempt {
    fn setup(&self, played: &[Pos]) -> Setup {
        let WinIn { kind, round, .. } = &self.puzzle;
        let round = line::Options { opening: [&round.opening, played].concat(), ..round.clone() };
        Setup {
            options: Options::line(*kind, round),
            seed: Seed::new(None, self.puzzle.round.opening.len() as u64),
        }
    }

    /// Gives the verdict, if this is what decides it.
    fn play(&mut self, cell: Pos) -> Option<bool> {
        let position = self.setup(&self.played).options.players()?.position().after(cell)?;
        if position.winner().is_some() {
            self.played.push(cell);
            return Some(true);
        }
        let Some(&[right, reply]) =
            self.puzzle.solution[self.played.len()..].first_chunk().filter(|pair| pair[0] == cell)
        else {
            self.wrong_move = Some(cell);
            return Some(false);
        };
        self.played.extend([right, reply]);
        None
    }

    fn add_to(&self, panel: &mut Panel) {
        let WinIn { kind, round, solution } = &self.puzzle;
        let (mut board, left) =
            (line::board(&self.setup(&self.played)), self.puzzle.moves() - self.played.len() / 2);
        match self.verdict {
            None => {
                let goal = format!("{} in a row", round.in_a_row);
                panel.headline = match self.played.last() {
                    None => format!(
                        "You have {}. Get {goal} in {}.",
                        if *kind == Kind::Mashup { "the spades" } else { "X" },
                        counted(left, "move")
                    ),
                    Some(reply) => format!(
                        "Yes. The reply is {reply}. Get {goal} in {}.",
                        counted(left, "move")
                    ),
                };
                panel.taps = Taps::Answer;
            }
            Some((true, change)) => panel.headline = format!("Right. {change:+.0}"),
            Some((false, change)) => {
                let rest = &solution[self.played.len()..];
                board.marks.extend(
                    self.wrong_move
                        .map(|cell| (cell, Mark::Played))
                        .into_iter()
                        .chain([(rest[0], Mark::Better)]),
                );
                panel.headline = format!("Not this time. {change:+.0}");
                panel.message.extend(self.wrong_move.map(|cell| {
                    format!("{cell} does not win in {}.", counted(left, "move")).into()
                }));
                let turns = rest.chunks(2).map(|turn| match turn {
                    [own, reply] => format!("{own}, and after {reply} play "),
                    _ => turn[0].to_string(),
                });
                panel.say(format!("Play {}.", String::from_iter(turns)));
            }
        }
        (panel.board, panel.verdict) = (Some(board), self.verdict.map(|it| it.0));
    }
}

impl LinePuzzles {
    pub fn new(length: Option<usize>, desk: &mut Desk) -> Self {
        Self { length, rating: rating(desk.archive), current: None, failure: None }
    }

    fn can_go_on(&self) -> bool {
        self.current.as_ref().map_or(self.failure.is_some(), |attempt| attempt.verdict.is_some())
    }
}

impl Room for LinePuzzles {
    fn panel(&mut self, _: &mut Desk) -> Panel {
        let address =
            self.length.map_or("train/lines".to_owned(), |length| format!("train/lines/{length}"));
        let length = self.current.as_ref().map(|it| it.puzzle.moves()).or(self.length);
        let mut panel =
            Panel::new(length.map_or("Win in N".to_owned(), |it| format!("Win in {it}")), address);
        panel.figures.push(Figure::new("Rating", self.rating));
        let is_over = self.can_go_on();
        let review = self.current.as_ref().map(|it| {
            round::address(&it.setup(if it.verdict.is_some_and(|it| it.0) {
                &[]
            } else {
                &it.played
            }))
        });
        panel.buttons = vec![
            Button::new('s', "Show me").when(self.current.is_some() && !is_over),
            Button::new('a', "Analyse")
                .when(is_over && review.is_some())
                .to(review.unwrap_or_default()),
            Button::new('n', "Next").when(is_over).main(is_over),
        ];
        match &self.current {
            Some(attempt) => attempt.add_to(&mut panel),
            None => {
                let empty = Options::Tictactoe(line::Options::new(Kind::Tictactoe, Some(5), None));
                panel.board =
                    Some(line::board(&Setup { options: empty, seed: Seed::new(None, 0) }));
                (panel.headline, panel.is_waiting) =
                    (self.failure.clone().unwrap_or_default(), !is_over);
            }
        }
        if is_over {
            let only = |length| {
                Item::link(&format!("Only wins in {length}"), "", &format!("train/lines/{length}"))
            };
            panel.blocks.push(Block::new(
                "",
                NOTE,
                LENGTHS.filter(|&it| Some(it) != self.length).map(only).collect(),
            ));
        }
        panel
    }

    fn act(&mut self, act: Act, desk: &mut Desk) {
        if act == Act::Press('n') && self.can_go_on() {
            (self.current, self.failure) = (None, None);
        }
        let Some(attempt) = self.current.as_mut().filter(|it| it.verdict.is_none()) else { return };
        let right = match act {
            Act::Tap(cell) if let Some(right) = attempt.play(cell) => right,
            Act::Press('s') => false,
            _ => return,
        };
        let (difficulty, before) =
            (difficulty(attempt.puzzle.moves()), self.rating.value().round());
        self.rating = self.rating.after(difficulty.into(), right);
        attempt.verdict = Some((right, self.rating.value().round() - before));
        desk.archive.practise(&Tried { difficulty, right }, desk.now);
    }

    fn task(&mut self, desk: &mut Desk) -> Option<Task> {
        let suited =
            LENGTHS.min_by_key(|&length| difficulty(length).abs_diff(self.rating.target() as u32));
        let length =
            self.length.or(suited).filter(|_| self.current.is_none() && self.failure.is_none())?;
        Some(Task::FindWin(length, desk.rng.next_u64()))
    }

    fn take(&mut self, done: Result<Done, Failure>, _: &mut Desk) {
        self.failure = done.as_ref().err().map(sentence);
        if let Ok(Done::WinIn(puzzle)) = done {
            self.current =
                Some(Attempt { puzzle, played: Vec::new(), wrong_move: None, verdict: None });
        }
    }
}
