//! Writes RAWVF.

use std::fmt::{self, Display, Formatter};

use parlor_core::Pos;

use super::Replay;
use super::playback::{CLASSIC_SIDE, Input, Step};
use super::rawvf::CODES;
use crate::MouseEvent::{LeftDown, Preflag, RightDown, RightUp, SecondDown};
use crate::{Board, Visible};

/// Displays a replay as a RAWVF file.
pub(super) struct Rawvf<'a>(pub &'a Replay);

impl Display for Rawvf<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Replay { layout, start, player, millis, steps, left_chords, .. } = self.0;
        let (width, height, mines) =
            (layout.size().width(), layout.size().height(), layout.mines().count());
        let level = match (width, height, mines) {
            (8, 8, 10) => "Beginner",
            (16, 16, 40) => "Intermediate",
            (30, 16, 99) => "Expert",
            _ => "Custom",
        };
        let (marks, steps) = match steps.as_slice() {
            [Step { input: Input::ToggleMarks, .. }, rest @ ..] => ("On", rest),
            all => ("Off", all),
        };
        writeln!(f, "RawVF_Version: Rev6\nProgram: Parlor\nPlayer: {player}\nLevel: {level}")?;
        writeln!(f, "Width: {width}\nHeight: {height}\nMines: {mines}\nMarks: {marks}")?;
        if *left_chords {
            writeln!(f, "SuperClick: On")?;
        }
        let is_blank = *start == Board::from(layout);
        if !is_blank {
            writeln!(f, "BoardEvents: On")?;
        }
        writeln!(f, "Time: {}\nBoard:", Seconds(*millis))?;
        for row in 0..height {
            let symbol = |col| if layout.is_mine(Pos::new(row, col)) { '*' } else { '0' };
            writeln!(f, "{}", (0..width).map(symbol).collect::<String>())?;
        }

        writeln!(f, "Events:")?;
        if !is_blank {
            self.given_cells(f)?;
        }
        let mut before = None;
        for &(mut step) in steps {
            // A click that has no point of its own is where the pointer last was, if that fits.
            let last =
                before.filter(|last: &Step| last.cell == step.cell).and_then(|last| last.point);
            step.point = step.point.or(last);
            before = Some(step);
            // RAWVF has no code for these two, so they are spelt out.
            let pair = match step.input {
                Input::Button(Preflag) => [RightDown, RightUp],
                Input::Button(SecondDown) => [LeftDown, RightDown],
                _ => {
                    self.event(f, step)?;
                    continue;
                }
            };
            for event in pair {
                self.event(f, Step { input: Input::Button(event), ..step })?;
            }
        }
        // An unfinished game lasts until its last event, which may have been a move.
        match steps.last() {
            Some(&last) if last.millis < *millis => {
                self.event(f, Step { millis: *millis, input: Input::Move, ..last })
            }
            _ => Ok(()),
        }
    }
}

impl Rawvf<'_> {
    fn given_cells(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (Pos { row, col }, &cell) in self.0.start.cells().iter() {
            let word = match Visible::from(cell) {
                Visible::Covered => continue,
                Visible::Flag => "flag",
                Visible::Mine => "blast",
                Visible::Number(count) => &format!("number{}", count.get()),
            };
            writeln!(f, "{word} {} {}", col + 1, row + 1)?;
        }
        writeln!(f, "0.000 start")
    }

    fn event(&self, f: &mut Formatter<'_>, step: Step) -> fmt::Result {
        let Some((code, _)) = CODES.iter().find(|(_, input)| *input == step.input) else {
            return Ok(());
        };
        let size = self.0.layout.size();
        let Pos { row, col } = step.cell.unwrap_or(Pos::new(size.height(), size.width()));
        let [x, y] = step.point.map_or([0.5; 2], |[x, y]| [x - col as f32, y - row as f32]);
        let side = CLASSIC_SIDE as usize;
        let pixel =
            |index, within: f32| index * side + ((within * side as f32) as usize).min(side - 1);
        let (time, x, y) = (Seconds(step.millis), pixel(col, x), pixel(row, y));
        writeln!(f, "{time} {code} {} {} ({x} {y})", col + 1, row + 1)
    }
}

/// Displays milliseconds as seconds.
struct Seconds(u64);

impl Display for Seconds {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:03}", self.0 / 1000, self.0 % 1000)
    }
}
