//! Imported replays: whose they are, and deleting them.

use parlor_play::review::Recording;
use parlor_play::rooms::Act;
use parlor_play::{Intake, Upload};

use super::*;

/// A game that is won after `seconds`, or lost by a blunder.
fn replay(player: &str, seconds: u32, is_won: bool) -> Vec<u8> {
    let x = if is_won { 72 } else { 40 };
    let clicks = format!("0 lc (8 8)\n0 lr (8 8)\n{seconds} lc ({x} 8)\n{seconds} lr ({x} 8)\n");
    format!("Player: {player}\nWidth: 5\nHeight: 1\nBoard:\n00*00\n{clicks}").into_bytes()
}

impl Parlor {
    pub(super) fn import_replays(&mut self, files: &[&[u8]]) {
        let mut intake = Intake::new("some replays", self.at);
        for game in files.iter().flat_map(|file| Recording::all_in(file, None)) {
            intake.add_replay(&game.unwrap(), self.at).unwrap();
        }
        self.app.store_replays(&mut intake).unwrap();
    }

    /// The receipt for the last of `files`, which a page sends together.
    fn upload(&mut self, files: &[&[u8]]) -> Value {
        self.at += 1;
        let label = json!({
            "name": "a.avf", "written": 0, "chosen": self.at, "files": files.len(), "is_for_review": false
        });
        let mut response = None;
        for file in files {
            let label = serde_json::from_value(label.clone()).unwrap();
            let mut upload = Upload::new(label, Cursor::new(file));
            response =
                std::iter::repeat_with(|| self.app.upload_more(&mut upload, Now::at(self.at)))
                    .flatten()
                    .next();
        }
        json!(response)["reply"]["value"].take()
    }

    /// How many mistakes there are to drill, and the times on the chart.
    fn drills_and_chart(&mut self) -> (String, Vec<f64>) {
        let drills = self.enter("progress").figures.pop().unwrap().value;
        (drills, self.app.stats().chart.map(|chart| chart.seconds).unwrap_or_default())
    }

    fn imported_totals(&mut self) -> Value {
        let row = json!(self.app.totals())["imported"][0].take();
        json!(["won", "lost", "best_streak", "best_ms"].map(|field| &row[field]))
    }
}

#[test]
fn only_the_users_own_names_count_in_drills_and_charts() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    parlor.import_replays(&[
        &replay("Ada", 9, true),
        &replay("Bo", 2, true),
        &replay("Bo", 3, false),
    ]);
    assert_eq!(parlor.drills_and_chart(), ("0 of 0".to_owned(), vec![]));

    assert_eq!(parlor.enter("progress/imports").headline, "Are the 2 games by “Bo” yours?");
    assert_eq!(parlor.act(Act::Press('n')).headline, "Is the game by “Ada” yours?");
    let bo = parlor.act(Act::Press('y')).links().next().unwrap().to_owned();
    assert_eq!(parlor.drills_and_chart(), ("0 of 0".to_owned(), vec![9.0]));

    for (answer, drills) in [('y', "0 of 1"), ('n', "0 of 0")] {
        parlor.enter(&bo);
        parlor.act(Act::Press(answer));
        assert_eq!(parlor.drills_and_chart().0, drills);
    }
}

#[test]
fn the_answers_hold_for_later_games_and_travel_with_an_export() {
    let folders = [(); 2].map(|()| TempDir::new().unwrap());
    let [mut here, mut there] = folders.each_ref().map(Parlor::new);
    here.import_replays(&[&replay("Ada", 9, true)]);
    let ada = here.app.players().remove(0);
    here.app.set_own(&ada, true).unwrap();
    here.at = DAY;
    here.import_replays(&[&replay("Ada", 8, true)]);
    there.import(&here.export().unwrap()).unwrap();
    assert_eq!(there.drills_and_chart().1, [9.0, 8.0]);
}

#[test]
fn a_game_an_import_or_a_player_is_deleted_after_a_question_and_the_totals_follow() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    for (player, seconds, is_won) in
        [("Ada", 9, true), ("Ada", 3, false), ("Bo", 2, true), ("Cy", 5, true)]
    {
        parlor.at += DAY;
        parlor.import_replays(&[&replay(player, seconds, is_won)]);
    }
    let question = parlor.enter("progress/delete/game/2").headline;
    assert!(question.contains("Lost after 3.000 s") && question.contains("by “Ada”"), "{question}");
    assert_eq!(parlor.imported_totals(), json!([3, 1, 2, 2000]));
    assert_eq!(parlor.act(Act::Press('y')).headline, "Deleted 1 game.");
    assert_eq!(parlor.imported_totals(), json!([3, 0, 3, 2000]));

    parlor.enter(&format!("progress/delete/import/{}", 3 * DAY));
    parlor.act(Act::Press('y'));
    assert_eq!(parlor.imported_totals(), json!([2, 0, 2, 5000]));
    parlor.enter("progress/delete/player/%22Cy%22");
    parlor.act(Act::Press('y'));
    assert_eq!(parlor.imported_totals(), json!([1, 0, 1, 9000]));
}

#[test]
fn a_date_mends_a_stored_game_and_a_file_without_one_does_not_take_it_away() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor { at: 20_000 * DAY, ..Parlor::new(&folder) };
    let plain = replay("Ada", 9, true);
    let dated = [b"Timestamp: 17.7.2012.12:08:03:3338\n", &plain[..]].concat();
    parlor.import_replays(&[&plain, &dated, &plain]);
    let games = parlor.enter("progress/games").blocks.remove(0).items;
    assert!(matches!(&games[..], [only] if only.detail.starts_with("2012-07-17")), "{games:?}");
}

#[test]
fn the_page_is_told_how_many_were_added_known_and_refused() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    let refused = parlor.upload(&[b"\x89PNG\r\n\x1a\n", b""]);
    assert_eq!(refused["summary"], "Added 0 games. 2 files were refused.");
    assert_eq!((&refused["has_games"], &refused["fault"].is_string()), (&json!(false), &true));
    let won = replay("Ada", 9, true);
    let mixed = parlor.upload(&[&won, b"nothing", &won]);
    assert_eq!(mixed["summary"], "Added 1 game. 1 game was here already. 1 file was refused.");
}

#[test]
fn the_setting_says_how_a_name_of_no_known_encoding_is_shown() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    parlor.import_replays(&[&[b"Player: J\xfcrgen", &replay("", 9, true)[8..]].concat()]);
    assert_eq!(parlor.app.players()[0].name, "J\u{fffd}rgen");
    parlor.app.set_setting("encoding", "windows-1252").unwrap();
    assert_eq!(parlor.app.players()[0].name, "Jürgen");
}
