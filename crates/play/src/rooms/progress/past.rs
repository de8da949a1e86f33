//! Every past game of Mines, to search and review.

use anyhow::Result;

use crate::Millis;
use crate::archive::players::{self, Player};
use crate::archive::rows::{self, Variant};
use crate::rooms::{Act, Block, Button, Desk, Item, Panel, Room, no_such_place};
use crate::storage::{PastGame, Search};
use crate::time::DAY;
use crate::wording::{date, read_date};

const PER_PAGE: u32 = 30;
const RESULTS: [&str; 4] = ["all", "won", "lost", "fastest"];

#[derive(Default)]
pub struct PastGames {
    variants: Vec<Variant>,
    /// A place in [`RESULTS`].
    results: usize,
    /// Counted from 1, with 0 for all.
    variant: usize,
    /// The start of the latest day to show.
    until: Option<Millis>,
    page: u32,
    is_bad_date: bool,
    /// Whether picking a game leads to its deletion, and not to its review.
    is_deleting: bool,
}

impl PastGames {
    /// The address is empty, or the results, the board, the last day and the page.
    pub fn new(address: &[&str], desk: &mut Desk) -> Result<Self> {
        let all = Self {
            variants: super::variants(desk).into_iter().map(|it| it.0).collect(),
            ..Self::default()
        };
        match *address {
            [] => Ok(all),
            [results, variant, until, page]
                if let (Some(results), Ok(variant), Ok(page)) = (
                    RESULTS.iter().position(|&it| it == results),
                    variant.parse::<u16>(),
                    page.parse::<u16>(),
                ) =>
            {
                Ok(Self {
                    results,
                    variant: variant.into(),
                    until: read_date(until),
                    page: page.into(),
                    ..all
                })
            }
            _ => no_such_place(),
        }
    }
}

pub fn result(game: &PastGame) -> String {
    let result = if game.won { "Won in" } else { "Lost after" };
    format!("{result} {:.3} s", game.millis as f64 / 1000.0)
}

/// When it was played, on what board, and by whom if it was imported.
pub fn details(game: &PastGame, players: &[Player]) -> String {
    let board =
        game.variant.as_deref().and_then(rows::parse).map_or("Mines".to_owned(), Variant::label);
    let mut details = vec![date(game.ended), board];
    let player = players.iter().find(|player| Some(&player.key) == game.player.as_ref());
    details.extend(player.map(|player| players::by(&player.name)));
    details.extend(game.assisted.then(|| "assisted".to_owned()));
    details.join(", ")
}

impl Room for PastGames {
    fn panel(&mut self, desk: &mut Desk) -> Panel {
        let (results, until) = (RESULTS[self.results], self.until.map_or("today".to_owned(), date));
        let mut panel = Panel::new(
            "Past games",
            format!("progress/games/{results}/{}/{until}/{}", self.variant, self.page),
        );
        let variant = self.variants.get(self.variant.wrapping_sub(1));
        let search = Search {
            variant: variant.map(rows::json),
            won: (results != "all").then_some(results != "lost"),
            unassisted: results == "fastest",
            fastest_first: results == "fastest",
            before: self.until.map(|day| day + DAY),
            skip: self.page * PER_PAGE,
            most: PER_PAGE + 1,
            ..Search::default()
        };
        let games = desk.archive.read(|storage| storage.past(&search));
        panel.headline = match games.is_empty() {
            _ if self.is_bad_date => "Give the date as year-month-day.".to_owned(),
            true => "No game fits.".to_owned(),
            false if self.is_deleting => format!("Page {}. Pick a game to delete.", self.page + 1),
            false => format!("Page {}. Pick a game to review it.", self.page + 1),
        };
        panel.buttons = vec![
            Button::new('w', &format!("Results: {results}")),
            Button::new(
                'b',
                &format!("Board: {}", variant.map_or("all".to_owned(), |it| it.label())),
            ),
            Button::new('d', &format!("Until: {until}"))
                .asking("The last day to show (UTC), as year-month-day"),
            Button::new('[', "Page back").when(self.page > 0),
            Button::new(']', "Page on").when(games.len() > PER_PAGE as usize),
            Button::new('x', if self.is_deleting { "Stop deleting" } else { "Delete a game" }),
        ];
        let players = players::all(desk.archive);
        let place = if self.is_deleting { "progress/delete/game" } else { "review" };
        let items = games.iter().take(PER_PAGE as usize).map(|game| {
            Item::link(&result(game), &details(game, &players), &format!("{place}/{}", game.key.0))
        });
        panel.blocks.push(Block::new("", "", items.collect()));
        panel
    }

    fn act(&mut self, act: Act, _: &mut Desk) {
        let page = std::mem::take(&mut self.page);
        self.is_bad_date = false;
        match act {
            Act::Press('w') => self.results = (self.results + 1) % RESULTS.len(),
            Act::Press('b') => self.variant = (self.variant + 1) % (self.variants.len() + 1),
            Act::Type('d', text) => {
                self.until = read_date(&text);
                self.is_bad_date = self.until.is_none() && !["", "today"].contains(&text.trim());
            }
            Act::Press('[') => self.page = page.saturating_sub(1),
            Act::Press(']') => self.page = page + 1,
            Act::Press('x') => (self.is_deleting, self.page) = (!self.is_deleting, page),
            _ => self.page = page,
        }
    }
}
