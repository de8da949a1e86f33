//! A game as a file and a link, which open in Parlor's own review.

use std::collections::HashSet;
use std::str::FromStr;

use parlor_core::Budget;
use parlor_mines::replay::Replay;
use parlor_review::Recording;
use parlor_session::{Event, Kind, Move, Options, Seed, Session, Setup, line};
use parlor_tictactoe::Side;

use super::ReportFile;
use crate::game::PlayedGame;
use crate::in_a_row::Openings;
use crate::results::{Results, SeatedGame};
use crate::tournament::{Contest, Entrant};

/// The most characters that a file's name takes from an entrant's name.
const LONGEST_STEM: usize = 24;

/// The address of a Parlor site, without any part from a `#` on.
#[derive(Clone, Debug)]
pub struct Site(String);

impl FromStr for Site {
    type Err = &'static str;

    fn from_str(address: &str) -> Result<Self, Self::Err> {
        let address = address.trim();
        if !address.starts_with("https://") && !address.starts_with("http://") {
            return Err("expected an address that begins with https:// or http://");
        }
        Ok(Self(address.split_once('#').map_or(address, |(site, _)| site).to_owned()))
    }
}

pub struct SavedGame {
    pub file: ReportFile,
    /// The command that opens the file's review in a terminal.
    pub command: String,
    /// The address of the review, if the report was given a site.
    pub link: Option<String>,
}

pub struct Saver<'a> {
    results: &'a Results,
    stems: Vec<String>,
    site: Option<&'a Site>,
}

impl<'a> Saver<'a> {
    pub fn new(results: &'a Results, site: Option<&'a Site>) -> Self {
        Self { results, stems: file_stems(results.tournament().entrants()), site }
    }

    /// Returns `None` if Parlor's review has no such board: in k in a row, it takes only the square
    /// boards that people can play.
    pub fn save(&self, played: &SeatedGame) -> Option<SavedGame> {
        let game = &played.game;
        let entrant = played.entrant();
        let name = self.results.name_of(entrant);
        let contest = self.results.tournament().contest();
        let stem = match played.opponent() {
            Some(opponent) => format!("{}--{}", self.stems[entrant], self.stems[opponent]),
            None => self.stems[entrant].clone(),
        };
        let stem = format!("games/{stem}-seed-{}-game-{}", contest.seed(), game.number);

        let (file, command, address) = match contest {
            Contest::Mines(boards) => {
                let bout = boards.replay(game.number, &game.moves, &mut Budget::new()).ok()?;
                let replay = bout.replay(name)?;
                let address = self.site.and_then(|_| review_address(name, &session_of(&replay)?));
                let file = ReportFile { path: format!("{stem}.rawvf"), text: replay.to_rawvf() };
                (file, "parlor mines review", address)
            }
            Contest::InARow(openings) => {
                let address = review_address(name, &self.round_of(openings, game)?)?;
                let file = ReportFile { path: format!("{stem}.txt"), text: format!("{address}\n") };
                (file, "parlor open", Some(address))
            }
        };
        let link = self.site.zip(address).map(|(Site(site), address)| format!("{site}{address}"));
        Some(SavedGame { command: format!("{command} {}", file.path), file, link })
    }

    fn round_of(&self, openings: &Openings, game: &PlayedGame) -> Option<Session> {
        let board = openings.empty_board();
        let side = Some(board.size().width()).filter(|&width| width == board.size().height())?;
        let mut options = line::Options::new(Kind::Tictactoe, Some(side), Some(board.in_a_row()));
        options.opening = openings.opening_of(game.number);
        for (side, seat) in Side::ALL.into_iter().zip(&game.seats) {
            let name = self.results.name_of(seat.entrant).chars().take(line::LONGEST_NAME);
            options.set_name(side, &name.collect::<String>()).ok()?;
        }
        let moves = &game.moves[options.opening.len()..];
        let setup =
            Setup { options: Options::line(Kind::Tictactoe, options), seed: Seed::new(None, 0) };
        let mut session = Session::new(setup).ok()?;
        for &cell in moves {
            session.apply(Event::Play(Move::Place(cell)), 0).ok()?;
        }
        Some(session)
    }
}

fn session_of(replay: &Replay) -> Option<Session> {
    let recording = Recording::first_in(replay.to_rawvf().as_bytes(), None).ok()?;
    recording.to_session(replay.millis()).ok()
}

/// The part of a link from its `#` on, which opens the review of `session` on any Parlor site.
fn review_address(name: &str, session: &Session) -> Option<String> {
    Some(format!("#/shared/review/{}", parlor_share::write(name, session).ok()?))
}

/// For each entrant, a form of its name that is safe to begin a file's name with on any system, and
/// that no other entrant has, even where capitals make no difference.
pub fn file_stems(entrants: &[Entrant]) -> Vec<String> {
    let mut taken = HashSet::new();
    let mut stems = Vec::new();
    for entrant in entrants {
        let name = entrant.name.to_lowercase();
        let words =
            name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let plain: String =
            words.collect::<Vec<_>>().join("-").chars().take(LONGEST_STEM).collect();
        let plain = if plain.is_empty() { "entrant" } else { plain.trim_end_matches('-') };
        let mut stem = plain.to_owned();
        let mut copies = 1;
        while !taken.insert(stem.clone()) {
            copies += 1;
            stem = format!("{plain}-{copies}");
        }
        stems.push(stem);
    }
    stems
}
