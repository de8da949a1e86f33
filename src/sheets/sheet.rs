//! [`Sheet`], the layout of a screen that both terminal front ends can show, and its pieces.

use std::rc::Rc;

use parlor_app::{Action, Board, Cells, Figure, Link, Offer, Route, ShownPage, Turn};
use parlor_core::Pos;
use parlor_session::Millis;
use parlor_text::Message;

/// A screen as a terminal lays it out: figures along the top, perhaps a board, then words, and the
/// keys along the bottom.
#[derive(Default)]
pub struct Sheet {
    pub figures: Vec<Figure>,
    /// The time that was left on a clock that runs down, when the model was made.
    pub countdown: Option<Millis>,
    pub boards: Boards,
    /// What choosing a cell does. This is `None` where the board is only to be looked at.
    pub cell_keys: Option<CellKeys>,
    pub headline: Option<Message>,
    pub tone: Tone,
    pub parts: Vec<Part>,
    /// The action that turns the pages of a [`Part::Explanation`].
    pub turn_page: Option<fn(Turn) -> Action>,
    pub keys: Vec<Key>,
}

#[derive(Default)]
pub enum Boards {
    #[default]
    None,
    One(Board),
    /// Two boards side by side, each under its caption.
    Pair(Box<[(Message, Board); 2]>),
}

/// The actions that the cursor and the mouse stand for on a board.
pub struct CellKeys {
    /// What a tap does, in a word.
    pub label: Message,
    pub enabled: bool,
    pub tap: fn(Pos) -> Action,
    /// The action of the right button and of `f`.
    pub flag: Option<fn(Pos) -> Action>,
    /// The action for each further cell that the mouse is dragged over.
    pub drag: Option<fn(Pos) -> Action>,
}

/// Whether the headline is good news or bad.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tone {
    #[default]
    Neutral,
    Good,
    Bad,
}

/// One piece of a sheet's words.
pub enum Part {
    /// A sentence or two that go on from the headline.
    Text(Message),
    Explanation(ShownPage),
    /// The beginning of a new section.
    Heading(Message),
    /// A remark that matters less than the rest.
    Note(Message),
    /// An address for the player to copy. Line by line, it is printed without a break.
    Address(Message),
    /// Things to choose from, a line each.
    List(Vec<Item>),
    Bars(Vec<Point>),
    /// A chart over time, from the oldest point.
    Line(Vec<Point>),
}

pub struct Item {
    pub label: Message,
    pub detail: Option<Message>,
    pub press: Press,
}

/// A bar, or a point of a line.
pub struct Point {
    pub label: Message,
    pub value: f64,
    /// The value with its unit.
    pub words: Message,
}

pub struct Key {
    pub letter: char,
    pub label: Message,
    pub enabled: bool,
    /// Whether the key stands out: it is the thing to do next, or the brush in hand. Enter presses
    /// the first such key, unless Enter taps a cell or chooses from a list.
    pub is_main: bool,
    pub press: Press,
}

/// What a key or an item of a list does.
#[derive(Clone)]
pub enum Press {
    Act(Action),
    Open(Route),
    Ask(Question),
    /// Asks the terminal to put this text on the clipboard. Only the full screen can.
    Copy(String),
    /// Writes the file that `action` gives to the current folder, under a name that is not in use.
    Save {
        action: Action,
        stem: String,
        extension: &'static str,
    },
    /// Goes back to the screen before. Every sheet has this on `q`, so no screen lists it.
    Back,
}

/// Something that the player must type before an action can be made.
#[derive(Clone)]
pub struct Question {
    pub words: Message,
    pub read_reply: ReplyReader,
}

/// Makes an action from what the player typed, or says what is wrong with it.
pub type ReplyReader = Rc<dyn Fn(&str) -> Result<Action, Message>>;

impl Sheet {
    /// The board that the cursor is on: the only one, or the first of a pair.
    pub fn board(&self) -> Option<&Board> {
        match &self.boards {
            Boards::None => None,
            Boards::One(board) => Some(board),
            Boards::Pair(pair) => Some(&pair[0].1),
        }
    }

    /// The cell keys, if they can be used just now.
    pub fn usable_cell_keys(&self) -> Option<&CellKeys> {
        self.cell_keys.as_ref().filter(|keys| keys.enabled)
    }

    /// Whether `f` is named as the key that flags. On a board with no flags, `f` may still erase.
    pub fn offers_flags(&self) -> bool {
        let has_flag_key = self.cell_keys.as_ref().is_some_and(|keys| keys.flag.is_some());
        has_flag_key && self.board().is_some_and(|board| board.cells == Cells::Buttons)
    }

    /// The items of all the lists, from the top.
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.parts.iter().flat_map(|part| match part {
            Part::List(items) => items.as_slice(),
            _ => &[],
        })
    }

    /// The key with this letter, if it can be used just now.
    pub fn usable_key(&self, letter: char) -> Option<&Key> {
        self.keys.iter().find(|key| key.letter == letter && key.enabled)
    }

    /// The action of `i` or `I`, which turn the pages of an explanation.
    pub fn page_turn(&self, letter: char) -> Option<Action> {
        let turn = match letter {
            'i' => Turn::Forward,
            'I' => Turn::Back,
            _ => return None,
        };
        self.turn_page.map(|action| action(turn))
    }

    pub fn has_several_pages(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Explanation(page) if page.count > 1))
    }
}

impl Key {
    pub fn new(letter: char, label: Message, press: Press) -> Self {
        Self { letter, label, enabled: true, is_main: false, press }
    }

    /// The key for one of a screen's offers. `wrap` is that screen's variant of [`Action`].
    pub fn of_offer<A: Clone>(letter: char, offer: &Offer<A>, wrap: fn(A) -> Action) -> Self {
        Self {
            letter,
            label: offer.label.clone(),
            enabled: offer.enabled,
            is_main: offer.is_main,
            press: Press::Act(wrap(offer.action.clone())),
        }
    }

    pub fn of_link(letter: char, link: &Link) -> Self {
        Self::new(letter, link.label.clone(), Press::Open(link.route.clone()))
    }

    pub fn main(self, is_main: bool) -> Self {
        Self { is_main, ..self }
    }
}

impl Press {
    pub fn ask(
        words: Message,
        read_reply: impl Fn(&str) -> Result<Action, Message> + 'static,
    ) -> Self {
        Self::Ask(Question { words, read_reply: Rc::new(read_reply) })
    }
}

impl Part {
    pub fn links<'a>(links: impl IntoIterator<Item = &'a Link>) -> Self {
        let item = |link: &Link| Item {
            label: link.label.clone(),
            detail: link.detail.clone(),
            press: Press::Open(link.route.clone()),
        };
        Self::List(links.into_iter().map(item).collect())
    }
}
