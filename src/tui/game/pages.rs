//! An answer that is too long for the screen, shown a few sentences at a time.

use parlor_app::{Board, Mark};
use parlor_core::Pos;
use parlor_text::{Language, Message, Paragraph, message};

#[derive(Default)]
pub struct Pages {
    /// The index of the first sentence on show.
    first: usize,
    /// The index of the first sentence of the next page, as the screen was last drawn.
    next: Option<usize>,
}

impl Pages {
    /// Goes on to the next page. Returns whether there was a next page.
    pub fn turn(&mut self) -> bool {
        let Some(next) = self.next.take() else { return false };
        self.first = next;
        true
    }

    /// The text of the page on show, which has as many of `sentences` as `fits` allows. If there is
    /// more than one page, `board` keeps only its odds and the marks on the cells that the page names.
    pub fn cut(
        &mut self,
        sentences: &[Message],
        board: &mut Board,
        fits: impl Fn(&str) -> bool,
    ) -> String {
        let rest = sentences.get(self.first..).unwrap_or_default();
        let mut page: Paragraph = rest.iter().cloned().collect();
        self.next = None;
        if rest.len() > 1 && !fits(&page.to_string()) {
            let page_of = |count: usize| -> Paragraph {
                rest[..count]
                    .iter()
                    .cloned()
                    .chain([message!("game-terminal-ask-for-more")])
                    .collect()
            };
            // A page has at least one sentence, whether or not that sentence fits.
            let counts_that_fit =
                (2..rest.len()).take_while(|&count| fits(&page_of(count).to_string()));
            let count = counts_that_fit.last().unwrap_or(1);
            page = page_of(count);
            self.next = Some(self.first + count);
        }
        if self.first > 0 || self.next.is_some() {
            let named = cells_named_in(&page);
            board
                .marks
                .retain(|(cell, mark)| matches!(mark, Mark::Risk(_)) || named.contains(cell));
        }
        page.to_string()
    }
}

fn cells_named_in(page: &Paragraph) -> Vec<Pos> {
    let mut cells = Vec::new();
    for sentence in &page.sentences {
        cells.extend(Language::current().phrase(sentence).places());
    }
    cells
}
