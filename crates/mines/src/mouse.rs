//! From mouse buttons to clicks, as the classic game and its replay files have it.

use parlor_core::Pos;

use crate::click::{Click, Clicks};

/// A button of a [`Mouse`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// Uncovers when it is released.
    Left,
    /// Flags when it is pressed. Together with the left one, it chords.
    Right,
    /// Chords.
    Middle,
}

/// Something that a mouse did, or that a replay file records as if it had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MouseEvent {
    LeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    /// A flag that was placed before the recording began.
    Preflag,
    /// Whichever of left and right was up went down.
    SecondDown,
    /// The left button changed.
    LeftToggle,
    /// The right button changed.
    RightToggle,
    /// The middle button changed.
    MiddleToggle,
    /// The left button went down with Shift held, which makes its release a chord.
    ShiftLeftDown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Held {
    #[default]
    Neither,
    Left,
    /// The left button, left over from a chord.
    LeftSpent,
    /// A bare press is one that had nothing to flag.
    Right {
        bare: bool,
    },
    Both {
        bare: bool,
    },
}

/// Turns presses and releases into [`Click`]s.
///
/// ```
/// use parlor_core::Pos;
/// use parlor_mines::{Button, Click, Mouse};
///
/// let (mut mouse, number) = (Mouse::new(), Pos::new(2, 3));
/// assert_eq!(mouse.press(Button::Right, Some(number), true), None);
/// assert_eq!(mouse.press(Button::Left, Some(number), true), None);
/// assert_eq!(mouse.release(Button::Left, Some(number)), Some(Click::Chord(number)));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mouse {
    held: Held,
    middle_held: bool,
    /// The next release of the left button alone is a chord.
    pub(crate) shifted: bool,
    pub(crate) clicks: Clicks,
}

impl Mouse {
    /// A mouse with every button up.
    pub fn new() -> Self {
        Self::default()
    }

    /// Presses `button` over `cell` (`None` off the board). `is_open` says whether that cell is
    /// uncovered.
    pub fn press(&mut self, button: Button, cell: Option<Pos>, is_open: bool) -> Option<Click> {
        use MouseEvent::*;
        self.feed([LeftDown, RightDown, MiddleDown][button as usize], cell, is_open)
    }

    /// Releases `button` over `cell` (`None` off the board).
    pub fn release(&mut self, button: Button, cell: Option<Pos>) -> Option<Click> {
        use MouseEvent::*;
        self.feed([LeftUp, RightUp, MiddleUp][button as usize], cell, false)
    }

    pub(crate) fn feed(
        &mut self,
        event: MouseEvent,
        cell: Option<Pos>,
        is_open: bool,
    ) -> Option<Click> {
        use MouseEvent::*;
        self.shifted |= event == ShiftLeftDown;
        let event = self.simplify(event);
        let shifted = event == LeftUp && std::mem::take(&mut self.shifted);
        match (event, self.held) {
            (LeftDown, Held::Neither) => self.held = Held::Left,
            (LeftDown, Held::Right { bare }) => self.held = Held::Both { bare },
            (RightDown, Held::Left | Held::LeftSpent) | (SecondDown, Held::Neither) => {
                self.held = Held::Both { bare: false };
            }
            (RightDown, Held::Neither) => {
                let flagged = cell.filter(|_| !is_open);
                self.held = Held::Right { bare: flagged.is_none() };
                self.clicks.right += 1;
                return flagged.map(Click::Flag);
            }
            (LeftUp, Held::Left) => {
                self.held = Held::Neither;
                if shifted {
                    return self.chord(cell);
                }
                self.clicks.left += 1;
                return cell.map(Click::Open);
            }
            (LeftUp | RightUp, Held::Both { bare }) => {
                self.held =
                    if event == LeftUp { Held::Right { bare: false } } else { Held::LeftSpent };
                // A right press that only began a chord was no right click.
                self.clicks.right = self.clicks.right.saturating_sub(bare.into());
                return self.chord(cell);
            }
            (LeftUp, Held::LeftSpent) | (RightUp, Held::Right { .. }) => self.held = Held::Neither,
            (MiddleDown, _) => self.middle_held = true,
            (MiddleUp, _) => {
                self.middle_held = false;
                return self.chord(cell);
            }
            (Preflag, _) => {
                self.clicks.right += 1;
                return cell.map(Click::Flag);
            }
            _ => {}
        }
        None
    }

    /// Whether the left or the right button is down.
    pub(crate) fn is_held(&self) -> bool {
        self.held != Held::Neither
    }

    /// The plain press or release that `event` stands for just now.
    pub(crate) fn simplify(&self, event: MouseEvent) -> MouseEvent {
        use MouseEvent::*;
        match (event, self.held) {
            (SecondDown, Held::Left | Held::LeftSpent) => RightDown,
            (LeftToggle, Held::Left | Held::LeftSpent | Held::Both { .. }) => LeftUp,
            (SecondDown, Held::Right { .. }) | (LeftToggle | ShiftLeftDown, _) => LeftDown,
            (RightToggle, Held::Right { .. } | Held::Both { .. }) => RightUp,
            (RightToggle, _) => RightDown,
            (MiddleToggle, _) if self.middle_held => MiddleUp,
            (MiddleToggle, _) => MiddleDown,
            _ => event,
        }
    }

    fn chord(&mut self, cell: Option<Pos>) -> Option<Click> {
        self.clicks.double += usize::from(cell.is_some());
        cell.map(Click::Chord)
    }
}

#[cfg(test)]
mod tests {
    use super::MouseEvent::*;
    use super::*;

    const AT: Pos = Pos::new(1, 2);

    fn run(events: &[MouseEvent], cell: Option<Pos>, is_open: bool) -> (Vec<Click>, [usize; 3]) {
        let mut mouse = Mouse::new();
        let clicks = events.iter().filter_map(|&event| mouse.feed(event, cell, is_open)).collect();
        (clicks, [mouse.clicks.left, mouse.clicks.right, mouse.clicks.double])
    }

    #[test]
    fn every_way_to_chord_is_one_double_click() {
        for events in [
            &[LeftDown, RightDown, LeftUp, RightUp][..],
            &[LeftDown, RightDown, RightUp, LeftUp],
            &[RightDown, LeftDown, LeftUp, RightUp],
            &[RightDown, LeftDown, RightUp, LeftUp],
            &[RightToggle, LeftToggle, RightToggle, LeftToggle],
            &[LeftDown, SecondDown, LeftUp, RightUp],
            &[RightDown, SecondDown, LeftUp, RightUp],
            &[SecondDown, RightUp, LeftUp],
            &[MiddleDown, MiddleUp],
            &[MiddleToggle, MiddleToggle],
            &[ShiftLeftDown, LeftUp],
        ] {
            assert_eq!(run(events, Some(AT), true), (vec![Click::Chord(AT)], [0, 0, 1]));
            assert_eq!(run(events, None, false), (vec![], [0, 0, 0]), "{events:?}");
        }
    }

    #[test]
    fn a_flag_that_goes_on_into_a_chord_counts_as_both() {
        let clicks = vec![Click::Flag(AT), Click::Chord(AT)];
        assert_eq!(run(&[RightDown, LeftDown, LeftUp], Some(AT), false), (clicks, [0, 1, 1]));
    }

    #[test]
    fn shift_lasts_for_one_click() {
        let events = [Preflag, ShiftLeftDown, LeftUp, LeftDown, LeftUp];
        let clicks = vec![Click::Flag(AT), Click::Chord(AT), Click::Open(AT)];
        assert_eq!(run(&events, Some(AT), false), (clicks, [1, 1, 1]));
    }
}
