//! The games of earlier releases count and replay as they did.

use parlor_review::Recording;

use super::*;

fn folder_of_version_1() -> TempDir {
    let folder = TempDir::new().unwrap();
    let store = include_bytes!("../../../tests/parlor/fixtures/v1.db");
    fs::write(folder.path().join("parlor.db"), store).unwrap();
    folder
}

#[test]
fn every_game_replays_to_the_result_that_it_had() {
    let folder = folder_of_version_1();
    let query = "SELECT id, kind = 'mines' AND result NOT NULL, score FROM games";
    let games: Vec<(i64, bool, Option<f64>)> = (database(&folder).prepare(query).unwrap())
        .query_map([], |row| row.try_into())
        .unwrap()
        .map(Result::unwrap)
        .collect();
    assert!(games.len() > 10);

    let mut parlor = Parlor::new(&folder);
    for (id, has_time, millis) in games {
        parlor.open(Route::StoredGame(GameKey(id)));
        if has_time {
            let game = parlor.app.archive().games().load(GameKey(id)).unwrap();
            let recording = Recording::of_session(game.session()).unwrap();
            let review = json!(recording.review_json(&mut Default::default()).unwrap());
            assert_eq!(review["seconds"], millis.unwrap() / 1000.0);
        }
    }
    assert!(parlor.take_warnings().is_empty());
}

#[test]
fn daily_games_leave_the_no_guess_totals_exact() {
    let folder = folder_of_version_1();
    let variant = r#"{"level":{"size":"30x16","mines":99},"rules":"modern","no_guess":true}"#;
    let insert =
        "INSERT INTO games (kind, setup, open, assisted, daily, result, variant, score, ended)
         VALUES ('mines', '', 0, 0, ?, ?, ?, ?, ?)";
    let games = [
        (None, "won", 9),
        (None, "won", 8),
        (None, "lost", 0),
        (None, "won", 7),
        (Some("a day"), "won", 1),
        (None, "won", 6),
        (None, "won", 5),
        (None, "lost", 0),
        (None, "won", 30),
    ];
    for (ended, (daily, result, score)) in (1..).zip(games) {
        database(&folder).execute(insert, (daily, result, variant, score, ended)).unwrap();
    }

    let totals = json!(Parlor::new(&folder).totals());
    let expert = |list: &str| {
        let row = totals[list].as_array().unwrap().last().unwrap();
        json!(["won", "lost", "streak", "best_streak", "best_ms"].map(|field| &row[field]))
    };
    assert_eq!(expert("mines"), json!([6, 2, 1, 3, 5]));
    assert_eq!(expert("daily"), json!([1, 0, 1, 1, 1]));
}

#[test]
fn every_loss_counts_in_the_players_progress() {
    let folder = folder_of_version_1();
    let query = "SELECT count(*) FROM games WHERE kind = 'mines' AND result = 'lost'";
    let lost: f64 = database(&folder).query_row(query, [], |row| row.get(0)).unwrap();
    assert!(lost > 1.0);
    let causes = Parlor::new(&folder).progress().losses.unwrap().bars;
    assert_eq!(causes.iter().map(|bar| bar.value).sum::<f64>(), lost);
}

#[test]
fn the_studies_of_version_3_serve_until_they_are_made_again_with_the_choices() {
    let folder = TempDir::new().unwrap();
    let store = include_bytes!("../../../tests/parlor/fixtures/v3.db");
    fs::write(folder.path().join("parlor.db"), store).unwrap();
    let mut parlor = Parlor::new(&folder);
    let archive = parlor.app.archive();
    let games = archive.past().all(&Default::default(), Default::default());
    assert_eq!(archive.studies().latest().len(), 5);
    assert_eq!(archive.studies().choices_in(&games), []);

    parlor.progress();
    let studied = parlor.app.archive().studies().choices_in(&games);
    let (_, choices) = studied.iter().find(|(game, _)| game.key == GameKey(1)).unwrap();
    assert_eq!(choices.is_won, Some(false));
}
