use std::fs;

use parlor_room::{Instruction, Room};
use parlor_session::{DAY, Kind};
use tempfile::TempDir;

use super::*;

const VERSION_1: &[u8] = include_bytes!("../../../tests/parlor/fixtures/rooms-v1.db");

fn folder_with(file: &[u8]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("rooms.db"), file).unwrap();
    folder
}

#[tokio::test]
async fn the_first_version_of_the_file_is_read_whole() {
    let folder = folder_with(VERSION_1);
    let file = RoomsFile::open(folder.path()).unwrap();
    let mut rooms = file.room_ids().await.unwrap();
    assert_eq!(rooms.len(), 5);
    let homework = file.room(rooms.pop().unwrap()).await.unwrap();

    let mut found = Vec::new();
    for id in rooms {
        assert!(!file.room(id).await.unwrap().room.has_open_round());
        let round = file.results(id).await.unwrap().remove(0);
        let second = &round.players[1];
        let game = file.game(id, 1, &second.name).await.unwrap().unwrap();
        found.push((game.0.setup().options.kind(), round.winner, second.mines_hit));
    }
    let ada = || Some("Ada".to_owned());
    let expected = [
        (Kind::Mines, ada(), Some(1)),
        (Kind::Streamline, None, None),
        (Kind::Tictactoe, ada(), None),
        (Kind::Mashup, ada(), None),
    ];
    assert_eq!(found, expected);

    // The round that was still open has Ada's finished try, and a bot that plays on to the end.
    let mut room = Room::restore(homework.room, homework.runs, Box::new(|| 0));
    room.advance(room.next_event() + DAY);
    let round = room.take_instructions().into_iter().find_map(|instruction| match instruction {
        Instruction::Save(changes) => changes.round,
        _ => None,
    });
    let players = round.unwrap().players.into_iter();
    let places: Vec<_> = players.map(|(result, _)| (result.name, result.progress)).collect();
    assert_eq!(places, [("Ada".to_owned(), 1.0), ("Bot".to_owned(), 1.0)]);
}

#[test]
fn a_newer_or_a_foreign_file_is_refused_and_left_as_it_is() {
    let changed = |sql: &str| {
        let folder = folder_with(VERSION_1);
        let path = folder.path().join("rooms.db");
        Connection::open(&path).unwrap().execute_batch(sql).unwrap();
        fs::read(path).unwrap()
    };
    for (bytes, complaint) in [
        (changed("PRAGMA user_version = 99"), "a newer Parlor"),
        (changed("PRAGMA application_id = 7"), "not a file of Parlor's rooms"),
        (
            b"a shopping list, which is long enough to fill the header of a file".repeat(3),
            "not a database",
        ),
    ] {
        let folder = folder_with(&bytes);
        let error = format!("{:#}", RoomsFile::open(folder.path()).err().unwrap());
        assert!(error.contains("rooms.db") && error.contains(complaint), "{error}");
        assert_eq!(fs::read(folder.path().join("rooms.db")).unwrap(), bytes);
    }
}
