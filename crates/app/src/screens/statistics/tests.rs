use parlor_history::{
    Archive, EndingCounts, GameTotals, LevelTotals, MinesTotals, RecentWins, SubjectTotals, Totals,
    Variant,
};
use parlor_mines::{Level, Rules};
use parlor_session::Kind;

use super::*;

fn counts(won: u32, lost: u32) -> EndingCounts {
    EndingCounts { played: u64::from(won + lost), won, lost, drawn: 0 }
}

fn results(unassisted: EndingCounts, assisted: EndingCounts) -> SubjectTotals {
    SubjectTotals { unassisted, streak: 1, best_streak: 2, assisted }
}

fn variant(level: Level) -> Variant {
    Variant {
        level,
        rules: Rules::Modern,
        no_guess: false,
        daily: false,
        imported: false,
        room: false,
    }
}

fn board(level: Level, results: SubjectTotals, best_ms: Option<i64>) -> MinesTotals {
    MinesTotals {
        variant: variant(level),
        width: level.size().width(),
        height: level.size().height(),
        mines: level.mines(),
        rules: Rules::Modern,
        no_guess: false,
        best_ms,
        best_no_flags_ms: None,
        results,
    }
}

fn totals() -> Totals {
    let mixed = results(counts(2, 1), counts(1, 3));
    let only_assisted = results(counts(0, 0), counts(1, 0));
    Totals {
        games: vec![
            GameTotals { name: String::new(), game: Kind::Mines, results: mixed },
            GameTotals { name: String::new(), game: Kind::Mashup, results: only_assisted },
        ],
        mines: vec![
            board(Level::BEGINNER, mixed, Some(9250)),
            board(Level::EXPERT, only_assisted, None),
        ],
        campaign: vec![
            LevelTotals { level: 1, par: 2, passed: true, best_moves: Some(2) },
            LevelTotals { level: 2, par: 3, passed: true, best_moves: Some(4) },
            LevelTotals { level: 3, par: 4, passed: false, best_moves: None },
        ],
        players: vec![GameTotals { name: "Ada".to_owned(), game: Kind::Mashup, results: mixed }],
        ..Totals::default()
    }
}

#[test]
fn there_is_nothing_to_show_before_the_first_result() {
    let model = StatisticsModel::load(&mut Archive::new(None));
    assert_eq!(model.tables, []);
    assert_eq!(model.recent_times, None);
}

#[test]
fn the_rows_hold_numbers_and_leave_out_a_board_that_was_only_played_with_help() {
    let model = StatisticsModel::new(&totals(), None);
    let [beginner] = &model.boards[..] else { panic!("{:?}", model.boards) };
    assert_eq!(beginner.best_time, Some(9250));
    assert_eq!(model.campaign, Some(CampaignRow { levels: 3, passed: 2, at_par: 1 }));
}

#[test]
fn the_tables_put_every_row_into_words() {
    let mut lines = Vec::new();
    for table in StatisticsModel::new(&totals(), None).tables {
        lines.push(table.title.to_string());
        lines.extend(table.to_text().iter().map(|cells| cells.join(" | ")));
    }
    let expected = [
        "Best times",
        "Mines | Won | Win rate | Best time | No flags",
        "beginner, modern rules | 2 of 3 | 67% | 9.250 s | -",
        "Games",
        "Game | Played | Won | Win rate | Streak | Best streak | Assisted wins",
        "Mines | 3 | 2 | 67% | 1 | 2 | 1 of 4",
        "Mashup | 0 | 0 | - | 1 | 2 | 1 of 1",
        "Campaign",
        "Game | Passed | At par",
        "Streamline | 2 of 3 | 1",
        "Players",
        "Name | Won | Lost | Drawn | Assisted wins",
        "Ada, Mashup | 2 | 1 | 0 | 1 of 4",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn the_recent_times_name_their_board() {
    let wins = RecentWins { variant: Some(variant(Level::EXPERT)), times: vec![90_000] };
    let recent = StatisticsModel::new(&totals(), Some(wins)).recent_times.unwrap();
    assert_eq!(recent.title.to_string(), "Recent times: expert, modern rules");
}
