//! From a game's setup to its link.

use parlor_session::mines::{self, Source};
use parlor_session::{Options, Seed, Setup, streamline};

use super::game_name;
use super::pairs::Pairs;
use crate::forms::Form;

/// The link that opens a game with this setup. The link leaves out the players' names.
pub fn write(setup: &Setup) -> String {
    pairs_of(setup).to_string()
}

/// As [`write()`], except that the link to a round of Mashup deals the same cards again.
pub fn write_seeded(setup: &Setup) -> String {
    let mut pairs = pairs_of(setup);
    if matches!(setup.options, Options::Mashup(_)) {
        push_seed(&mut pairs, setup.seed);
    }
    pairs.to_string()
}

fn pairs_of(setup: &Setup) -> Pairs {
    let mut pairs = Pairs::default();
    match &setup.options {
        Options::Mines(mines::Options { rules, source: Source::Board(text) }) => {
            pairs.push("cells", text.replace('\n', "/"));
            pairs.push("rules", rules);
        }
        Options::Mines(mines::Options {
            rules,
            source: Source::Id(id) | Source::Again { id, .. } | Source::Room(id),
        }) => {
            pairs.push("id", id);
            pairs.push("rules", rules);
        }
        Options::Streamline(streamline::Options::Files(files)) => {
            if let Some(file) = files.first() {
                pairs.push("streamline", file.text.replace('\n', "/").replace(' ', "_"));
            }
        }
        _ => push_menu_game(&mut pairs, setup),
    }
    pairs
}

/// Adds a game's name, the fields of its form, and the options that the form has no field for.
fn push_menu_game(pairs: &mut Pairs, setup: &Setup) {
    pairs.push("game", game_name(setup.options.kind()));
    for field in Form::new(&setup.options).fields() {
        if !field.is_text() {
            pairs.push(field.key, field.value);
        }
    }
    match &setup.options {
        Options::Tictactoe(round) | Options::Mashup(round) if !round.opening.is_empty() => {
            let moves: Vec<_> = round.opening.iter().map(ToString::to_string).collect();
            pairs.push("moves", moves.join("/"));
        }
        Options::Mines(mines::Options {
            source: Source::NoGuess { technique: Some(technique), .. },
            ..
        }) => pairs.push("technique", technique),
        Options::Deal(_) => push_seed(pairs, setup.seed),
        _ => {}
    }
}

fn push_seed(pairs: &mut Pairs, seed: Seed) {
    pairs.push("seed", format!("{}/{}", seed.value, seed.round));
}
