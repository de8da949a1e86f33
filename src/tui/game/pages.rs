//! A message that is too long for the screen, shown a few sentences at a time.

use parlor_core::Phrase;
use parlor_play::wording::paragraph;
use parlor_play::{Mark, View};

const MORE: &str = "Ask again for more.";

#[derive(Default)]
pub struct Pages {
    /// The first sentence on show.
    first: usize,
    /// The first sentence of the next page, as last drawn.
    next: Option<usize>,
}

impl Pages {
    /// Goes on to the next page, and says whether there was one.
    pub fn turn(&mut self) -> bool {
        self.next.take().inspect(|&next| self.first = next).is_some()
    }

    /// Cuts the view's message to a page that `fits`, and its marks to the cells named there.
    pub fn cut(&mut self, view: &mut View, fits: impl Fn(&str) -> bool) {
        let rest = view.message.get(self.first..).unwrap_or_default();
        let page = |count: usize| [&rest[..count], &[Phrase::from(MORE)]].concat();
        let fitting = (2..rest.len()).take_while(|&count| fits(&paragraph(&page(count)))).last();
        let count = fitting.unwrap_or(1);
        self.next = (rest.len() > 1 && !fits(&paragraph(rest))).then_some(self.first + count);
        view.message = if self.next.is_some() { page(count) } else { rest.to_vec() };
        if self.first > 0 || self.next.is_some() {
            let named = Vec::from_iter(view.message.iter().flat_map(Phrase::places));
            view.board
                .marks
                .retain(|(pos, mark)| matches!(mark, Mark::Risk(_)) || named.contains(pos));
        }
    }
}
