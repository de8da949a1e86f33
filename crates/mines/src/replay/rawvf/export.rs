//! Writes RAWVF.

use std::fmt::{self, Display, Formatter};

use parlor_core::Pos;

use super::decimal::Decimal;
use super::events::CODES;
use crate::MouseEvent::{LeftDown, Preflag, RightDown, RightUp, SecondDown};
use crate::replay::playback::{CLASSIC_SIDE, Input, Step};
use crate::replay::pointer::thousandths;
use crate::replay::{Clicks, Name, Replay};
use crate::{Board, Visible};

/// `replay` as a RAWVF file, played by `name`.
pub fn write(replay: &Replay, name: &Name) -> Vec<u8> {
    if replay.has_flag_in_mid_press {
        return write(&with_plain_clicks(replay), name);
    }
    let mut file = b"RawVF_Version: Rev6\nProgram: Parlor\nPlayer: ".to_vec();
    file.extend(name.as_bytes());
    file.push(b'\n');
    if name.needs_utf8() {
        file.extend(b"ParlorUTF8: On\n");
    }
    file.extend(Body(replay).to_string().bytes());
    file
}

/// The same game, with a press and a release for each action in place of the mouse's own events.
fn with_plain_clicks(replay: &Replay) -> Replay {
    let Clicks { left, right, double } = replay.clicks();
    let plain = Replay::record_timed(&replay.start, replay.actions.clone(), replay.millis);
    Replay { mode: replay.mode, played_at: replay.played_at, ..plain }
        .with_clicks(left, right, double)
        .with_pointer(replay.pointer())
        .with_path(replay.path())
}

/// Displays all that follows the player's name, which alone may not be text.
struct Body<'a>(&'a Replay);

impl Display for Body<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (marks_on, steps) = match self.0.steps.as_slice() {
            [Step { input: Input::ToggleMarks, millis: 0, .. }, rest @ ..] => (true, rest),
            all => (false, all),
        };
        self.header(f, marks_on)?;
        self.own_keys(f)?;
        self.board(f)?;
        writeln!(f, "Events:")?;
        if self.has_given_cells() {
            self.given_cells(f)?;
        }
        if self.has_given_cells() || self.0.clock_from_zero {
            writeln!(f, "0.000 start")?;
        }
        self.events(f, steps)
    }
}

impl Body<'_> {
    fn has_given_cells(&self) -> bool {
        self.0.start != Board::from(&self.0.layout)
    }

    fn header(&self, f: &mut Formatter<'_>, marks_on: bool) -> fmt::Result {
        let Replay { layout, played_at, mode, millis, left_chords, .. } = self.0;
        let (width, height, mines) =
            (layout.size().width(), layout.size().height(), layout.mines().count());
        let level = match (width, height, mines) {
            (8, 8, 10) => "Beginner",
            (16, 16, 40) => "Intermediate",
            (30, 16, 99) => "Expert",
            _ => "Custom",
        };
        if let Some(played_at) = played_at {
            writeln!(f, "Timestamp: {played_at}")?;
        }
        writeln!(f, "Level: {level}\nWidth: {width}\nHeight: {height}\nMines: {mines}")?;
        writeln!(f, "Mode: {}", mode.words())?;
        writeln!(f, "Marks: {}", if marks_on { "On" } else { "Off" })?;
        if *left_chords {
            writeln!(f, "SuperClick: On")?;
        }
        if self.has_given_cells() {
            writeln!(f, "BoardEvents: On")?;
        }
        writeln!(f, "Time: {}", Decimal(*millis))
    }

    /// What the events cannot tell.
    fn own_keys(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.0.clock_from_zero {
            writeln!(f, "ParlorClockFromZero: On")?;
        }
        if self.0.extra_clicks != Clicks::default() {
            let Clicks { left, right, double } = self.0.extra_clicks;
            writeln!(f, "ParlorExtraClicks: {left} {right} {double}")?;
        }
        // Some programs know only cells of 16 pixels, and rounding to those changes the path.
        if let Some(cells) = self.0.path() {
            writeln!(f, "ParlorPath: {}", Decimal(thousandths(cells.into())))?;
        }
        Ok(())
    }

    fn board(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let layout = &self.0.layout;
        writeln!(f, "Board:")?;
        for row in 0..layout.size().height() {
            let symbol = |col| if layout.is_mine(Pos::new(row, col)) { '*' } else { '0' };
            writeln!(f, "{}", (0..layout.size().width()).map(symbol).collect::<String>())?;
        }
        Ok(())
    }

    fn events(&self, f: &mut Formatter<'_>, steps: &[Step]) -> fmt::Result {
        let mut before = None;
        for &(mut step) in steps {
            // Some clicks name only a cell. They get the pointer's last position if it is in that cell.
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
        // An unfinished game lasts until its last event. A move off the board changes nothing else.
        let millis = self.0.millis;
        if steps.last().map_or(0, |last| last.millis) < millis {
            self.event(f, Step { millis, input: Input::Move, cell: None, point: None })?;
        }
        Ok(())
    }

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
        Ok(())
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
        let (time, x, y) = (Decimal(step.millis), pixel(col, x), pixel(row, y));
        writeln!(f, "{time} {code} {} {} ({x} {y})", col + 1, row + 1)
    }
}
