//! Links that people already have. `links.txt` only ever grows: each line is a link's text, a tab,
//! and the JSON of the games that the link must always give.

use std::fs::OpenOptions;
use std::io::Write;

use parlor_session::{LogEntry, Setup};
use parlor_share::{read, write, write_pair};

use crate::common::*;

const LINKS: &str = include_str!("links.txt");

/// A game's name, setup and log. Their JSON is what stores hold, so it too is always readable.
type Game = (String, Setup, Vec<LogEntry>);

fn games_in(text: &str) -> Vec<Game> {
    let shared = read(text).unwrap();
    let games = [Some(shared.first), shared.second].into_iter().flatten();
    games.map(|game| (game.name, game.session.setup().clone(), game.session.log().into())).collect()
}

#[test]
fn every_link_that_was_ever_made_gives_the_same_games() {
    assert!(LINKS.lines().count() >= every_kind_of_game().len());
    for line in LINKS.lines() {
        let (text, json) = line.split_once('\t').unwrap();
        assert_eq!(games_in(text), serde_json::from_str::<Vec<Game>>(json).unwrap(), "{text}");
    }
}

#[test]
#[ignore = "adds to links.txt, which is needed only when the format gains something"]
fn add_links() {
    let sessions = (1..).zip(every_kind_of_game()).map(|(seed, kind)| random_game(kind, seed, 20));
    let sessions: Vec<_> = sessions.collect();
    let mut texts: Vec<_> = sessions.iter().map(|game| write("Zoë", game).unwrap()).collect();
    texts.push(write_pair(("Ada", &sessions[4]), ("", &sessions[5])).unwrap());

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/share/links.txt");
    let mut file = OpenOptions::new().append(true).open(path).unwrap();
    for text in texts {
        writeln!(file, "{text}\t{}", serde_json::to_string(&games_in(&text)).unwrap()).unwrap();
    }
}
