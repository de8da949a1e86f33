//! A game as the report steps through it. Its JSON is what `web/report/report.js` draws.

use parlor_core::{Budget, Grid, Pos};
use parlor_mines::coach::{JudgedMove, Review, Step, Verdict};
use parlor_mines::{Status, Visible};
use serde::Serialize;

use super::words;
use crate::findings::{Finding, Slip, Thrown};
use crate::game::PlayedGame;
use crate::in_a_row::Openings;
use crate::mines::Boards;
use crate::player::{Question, letter_of};
use crate::tournament::Contest;

/// A larger board is too large for a page to draw, and for a reader to search.
const MOST_CELLS: usize = 2500;
/// The most work for reviewing one game of Mines.
const WORK_PER_REVIEW: u64 = 200_000_000;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Walkthrough {
    is_mines: bool,
    /// Each cell's symbol, and the first frame that shows it. `None` for a cell that stays empty
    /// or covered. There are no rows if the board is too large.
    rows: Vec<Vec<Option<(char, usize)>>>,
    /// A frame for each move, which shows the board before that move, and then one for the end.
    frames: Vec<Frame>,
    /// The frame at which the game opens.
    first_shown: usize,
    /// The line that the entrant was sent at that frame.
    #[serde(skip)]
    pub question: Option<String>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Frame {
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    played: Option<Pos>,
    #[serde(skip_serializing_if = "Option::is_none")]
    better: Option<Pos>,
    /// The numbers that the text reasons from.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    clues: Vec<Pos>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_mistake: bool,
}

impl Walkthrough {
    /// The game of `finding`, opened at the move `step`. Returns `None` if the budget ran out.
    pub fn of(
        contest: &Contest,
        finding: &Finding<'_>,
        step: usize,
        budget: &mut Budget,
    ) -> Option<Self> {
        match contest {
            Contest::Mines(boards) => Self::of_mines(boards, &finding.case.played.game, budget),
            Contest::InARow(openings) => Some(Self::of_in_a_row(openings, finding, step)),
        }
    }

    pub fn is_drawn(&self) -> bool {
        !self.rows.is_empty()
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a walkthrough is plain data")
    }

    /// A lost game of Mines always opens at its last click.
    fn of_mines(boards: &Boards, game: &PlayedGame, budget: &mut Budget) -> Option<Self> {
        let size = boards.level().size();
        let last = game.moves.len() - 1;
        let mut walkthrough = Self {
            is_mines: true,
            rows: Vec::new(),
            frames: Vec::new(),
            first_shown: last,
            question: None,
        };
        if size.area() > MOST_CELLS {
            return Some(walkthrough);
        }

        let mut cells = Grid::filled(size, None);
        let mut bout = boards.arena().begin(game.number);
        for (step, &click) in game.moves.iter().enumerate() {
            let opened_before = bout.turn().opened().len();
            bout.uncover(&[click], budget).ok()?;
            let turn = bout.turn();
            for &cell in &turn.opened()[opened_before..] {
                if let Some(Visible::Number(count)) = turn.position().cell(cell) {
                    cells[cell] = Some((char::from(b'0' + count.get()), step + 1));
                }
            }
        }
        // The mine that ends a game is not shown, so the position is still the one before it.
        debug_assert_eq!(bout.status(), Status::Lost);
        let question = Question::Mines { turn: bout.turn(), rules: boards.rules() };
        walkthrough.question = Some(question.to_json());

        let replay = bout.replay("")?;
        for mine in replay.layout().mines() {
            cells[mine] = Some(('*', last + 1));
        }
        walkthrough.rows = cells.rows().map(<[_]>::to_vec).collect();
        let review = budget.capped(WORK_PER_REVIEW, |budget| Review::of(&replay, budget)).ok()?;
        walkthrough.frames = review.moves().iter().map(Frame::of_click).collect();
        walkthrough
            .frames
            .push(Frame::at_end("The click hit a mine. This is where the mines were."));
        Some(walkthrough)
    }

    fn of_in_a_row(openings: &Openings, finding: &Finding<'_>, first_shown: usize) -> Self {
        let played = finding.case.played;
        let game = &played.game;
        let positions = openings.positions(&game.moves);
        let opening_length = openings.opening_of(game.number).len();

        let mut cells = Grid::filled(openings.empty_board().size(), None);
        let mut frames = Vec::new();
        for (step, &cell) in game.moves.iter().enumerate() {
            let side = positions[step].to_move();
            let letter = letter_of(side);
            cells[cell] = Some((letter, step + 1));
            let text = match side.index() == played.seat {
                _ if step < opening_length => format!("The opening puts {letter} on ({cell})."),
                true => format!("The bot, as {letter}, plays ({cell})."),
                false => format!("Its opponent, as {letter}, plays ({cell})."),
            };
            let mut frame = Frame { text, played: Some(cell), ..Frame::default() };
            if let Some(slip) = finding.slips.iter().find(|slip| slip.step == step) {
                frame.add_slip(slip);
            }
            frames.push(frame);
        }
        frames.push(match positions[game.moves.len()].winner() {
            Some(side) => Frame::at_end(&format!("{} wins.", letter_of(side))),
            None => Frame::at_end("The game is a draw."),
        });

        let position = &positions[first_shown];
        let is_own_move = position.to_move().index() == played.seat;
        Self {
            is_mines: false,
            rows: cells.rows().map(<[_]>::to_vec).collect(),
            frames,
            first_shown,
            question: is_own_move
                .then(|| Question::InARow { game: game.number, position }.to_json()),
        }
    }
}

impl Frame {
    fn at_end(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }

    /// A click in Mines, in the words of the coach.
    fn of_click(judged: &JudgedMove) -> Self {
        let cell = judged.riskiest();
        let answer = judged.answer().map(|answer| answer.text()).unwrap_or_default();
        let mut clues = Vec::new();
        let text = match (judged.verdict(), judged.proof()) {
            (Verdict::First, _) => format!("The first click is at ({cell})."),
            (Verdict::Safe, _) => format!("({cell}) is safe."),
            (Verdict::Blunder, _) => {
                let steps = judged.answer().map_or(&[][..], |answer| answer.steps());
                clues.extend(steps.iter().flat_map(Step::clues));
                format!("Blunder. {answer}")
            }
            (Verdict::NeedlessGuess, Some(proof)) if judged.is_mistake() => {
                clues.extend(proof.focus());
                format!("Needless guess. {answer} {}", proof.text())
            }
            (Verdict::NeedlessGuess, _) if judged.is_mistake() => {
                format!("Needless guess. {answer}")
            }
            (Verdict::NeedlessGuess, _) => format!("An early guess, which cost nothing. {answer}"),
            _ if judged.is_mistake() => format!("Poor guess. {answer}"),
            _ => format!("No cell is safe. {answer}"),
        };
        let is_mistake = judged.is_mistake() || judged.verdict() == Verdict::Blunder;
        let better = judged.better().map(|better| better.cell()).filter(|_| is_mistake);
        Self { text, played: Some(cell), better, clues, is_mistake }
    }

    /// Adds what was wrong with a move in k in a row.
    fn add_slip(&mut self, slip: &Slip) {
        self.is_mistake = true;
        self.better = slip.better;
        self.text += &format!(" {}.", words::weakness(slip.weakness));
        let Some(better) = slip.better else { return };
        self.text += &match slip.thrown {
            Some(Thrown::Win) => format!(" This throws away a win, which ({better}) keeps."),
            Some(Thrown::Draw) => format!(" This throws away a draw, which ({better}) keeps."),
            None => format!(" ({better}) is the move to make."),
        };
    }
}
