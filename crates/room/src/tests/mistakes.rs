use parlor_core::{Budget, Pos};
use parlor_mines::{Board, Rules};
use parlor_session::{Event, Move, Options, Seed, Session, Setup, mines};
use serde_json::{Value, json};

use super::mines_races::one_to_chord;
use super::table::Table;
use crate::mistakes_in;

fn mistakes(session: &Session) -> Value {
    json!(mistakes_in(session, &mut Budget::new()).unwrap())
}

/// The mistakes of a player who opens these cells of the top row, and survives any mine as in a room.
fn mistakes_on(board: &str, columns: &[usize]) -> Value {
    let options =
        Options::Mines(mines::Options::given(Rules::Classic, &board.parse::<Board>().unwrap()));
    let mut session = Session::new(Setup { options, seed: Seed::new(None, 0) }).unwrap();
    for cell in columns.iter().map(|&col| Pos::new(0, col)) {
        session.apply(Event::Play(Move::Open(cell)), 0).unwrap();
        if session.game().ending() == Some(parlor_session::Ending::Lost) {
            session.apply(Event::Undo, 0).unwrap();
            session.apply(Event::Play(Move::Flag(cell)), 0).unwrap();
        }
    }
    mistakes(&session)
}

#[test]
fn a_mine_counts_against_the_technique_that_proves_it() {
    assert_eq!(mistakes_on("+1O\n11 ", &[0]), json!({ "all-mines": 1 }));
    assert_eq!(mistakes_on("O+O+O\n11211", &[2, 0, 4]), json!({}));
    assert_eq!(mistakes_on("O+O+O\n11211", &[1, 0, 2, 4]), json!({ "1-2-1": 1 }));
}

#[test]
fn a_lucky_guess_counts_against_the_technique_that_was_on_offer() {
    // The 1-1 at the left shows that the third cell is safe, but nothing is known of the first.
    assert_eq!(mistakes_on("O+OO+\n111OO", &[0]), json!({ "1-1": 1 }));
}

#[test]
fn a_wrong_chord_is_one_mistake_however_many_cells_it_opens() {
    let (mut table, ada, _) = Table::with_round(json!({ "game": "mines", "level": "expert" }));
    let (one, _, safe) = one_to_chord(&table.mines());
    table.click(ada, "flag", safe[0]);
    table.click(ada, "chord", one);
    table.say(ada, json!({ "type": "end" }));
    let found = mistakes(&table.rounds[0].players[0].1.0);
    assert_eq!(found.as_object().unwrap().values().collect::<Vec<_>>(), [1]);
}

#[test]
fn a_bot_makes_a_mistake_for_each_mine_that_it_hits_and_no_other() {
    let mut table = Table::new(json!({ "game": "mines", "level": "expert" }));
    let host = table.watch_as_host();
    for strength in ["easy", "easy", "best"] {
        table.say(host, json!({ "type": "add_bot", "strength": strength }));
    }
    table.start(host);
    table.wait(900_000);
    let mut mines_hit = 0;
    for (result, game) in &table.rounds[0].players {
        let found = mistakes_in(&game.0, &mut Budget::new()).unwrap().unwrap();
        assert_eq!(Some(found.values().sum()), result.mines_hit);
        mines_hit += result.mines_hit.unwrap();
    }
    assert!(mines_hit > 0);
}
