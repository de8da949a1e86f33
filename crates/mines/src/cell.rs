use std::fmt;

/// How many of a cell's neighbours are mines: 0 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) u8);

impl Count {
    /// `mines` as a count, or `None` above 8.
    pub const fn new(mines: u8) -> Option<Self> {
        if mines <= 8 { Some(Self(mines)) } else { None }
    }

    /// The number.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The number as a digit, 0 included.
    pub(crate) const fn digit(self) -> char {
        (b'0' + self.0) as char
    }

    pub(crate) fn from_digit(digit: char) -> Option<Self> {
        Self::new(digit.to_digit(10)? as u8)
    }
}

/// One square of a [`Board`](crate::Board), with whatever it hides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Covered, with no mine: `O`.
    Covered,
    /// A covered mine: `+`.
    Mine,
    /// A flag on a cell with no mine: `F`.
    Flag,
    /// A flag on a mine: `M`.
    FlaggedMine,
    /// A mine that was uncovered: `*`.
    UncoveredMine,
    /// Uncovered, with this many mines around it: a space for 0, else its digit.
    Adjacent(Count),
}

impl Cell {
    /// The uncovered cell that has `mines` mines around it, or `None` above 8.
    ///
    /// ```
    /// use parlor_mines::Cell;
    ///
    /// assert_eq!(Cell::adjacent_to(3).map(Cell::symbol), Some('3'));
    /// assert_eq!(Cell::adjacent_to(9), None);
    /// ```
    pub fn adjacent_to(mines: u8) -> Option<Self> {
        Count::new(mines).map(Self::Adjacent)
    }

    /// Whether it is a mine: covered, flagged or uncovered.
    pub const fn is_mine(self) -> bool {
        matches!(self, Self::Mine | Self::FlaggedMine | Self::UncoveredMine)
    }

    /// Whether it carries a flag, right or wrong.
    pub const fn is_flagged(self) -> bool {
        matches!(self, Self::Flag | Self::FlaggedMine)
    }

    /// Its character in a board's text.
    pub const fn symbol(self) -> char {
        match self {
            Self::Covered => 'O',
            Self::Mine => '+',
            Self::Flag => 'F',
            Self::FlaggedMine => 'M',
            Self::UncoveredMine => '*',
            Self::Adjacent(Count(0)) => ' ',
            Self::Adjacent(count) => count.digit(),
        }
    }

    /// The cell that [`symbol`](Self::symbol) writes as this character.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            'O' => Some(Self::Covered),
            '+' => Some(Self::Mine),
            'F' => Some(Self::Flag),
            'M' => Some(Self::FlaggedMine),
            '*' => Some(Self::UncoveredMine),
            ' ' => Some(Self::Adjacent(Count(0))),
            '1'..='8' => Count::from_digit(symbol).map(Self::Adjacent),
            _ => None,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}
