use parlor_session::{Kind, Options, line};

use super::*;

const LEVEL: &str = "streamline=2_2/1_0/0_1/__/__/";

#[test]
fn every_address_is_written_as_it_was_read() {
    let addresses = [
        "/",
        "/settings",
        "/install",
        "/statistics",
        "/campaign",
        "/game",
        "/game/7",
        "/review/7",
        "/train",
        "/train/learn",
        "/train/learn/first-game",
        "/train/learn/1-2-1",
        "/train/puzzles",
        "/train/puzzles/lookalike",
        "/train/themes",
        "/train/games",
        "/train/mistakes",
        "/train/storm",
        "/train/lines",
        "/train/lines/3",
        "/progress",
        "/progress/2",
        "/progress/games",
        "/progress/games/result=won/game=mashup/sort=efficiency-up/page=2",
        "/progress/games/board=16x16,40,modern,no-guess,daily",
        "/progress/games/from=2026-01-01+05:45/until=2026-01-31-00:30",
        "/progress/imports",
        "/progress/imports/%22Ada%2FBo%22",
        "/progress/delete/game/7",
        "/progress/delete/game/7/result=lost/page=3",
        "/progress/delete/import/1700000000000",
        "/progress/delete/player/%22Ada%22",
        "/analyse",
        "/analyse/1/OO/11",
        "/edit",
    ];
    for address in addresses {
        assert_eq!(Route::parse(address).unwrap().address(), address);
    }
}

#[test]
fn an_address_that_holds_a_link_reads_back_as_the_same_route() {
    let addresses = [
        "game=mines&level=expert".to_owned(),
        "/play/game=mines&level=intermediate&board=no-guess&technique=1-2-1".to_owned(),
        "/review/game=tictactoe&moves=0,0/1,1".to_owned(),
        "/review/after/1/game=mashup&moves=0,0/1,1&seed=4/2".to_owned(),
        format!("/compare/wd/{LEVEL}"),
        format!("/edit/{LEVEL}"),
    ];
    for address in addresses {
        let route = Route::parse(&address).unwrap_or_else(|error| panic!("{address}: {error}"));
        assert_eq!(Route::parse(&route.address()).unwrap(), route);
    }
}

#[test]
fn a_wrong_address_is_refused_with_the_reason() {
    let refusal = |address: &str| Route::parse(address).unwrap_err().to_string();
    let nowhere = ["/x", "/train/learn/x", "/train/lines/9", "/game/x", "/progress/delete"];
    for address in nowhere {
        assert_eq!(refusal(address), "that address names no place in Parlor");
    }
    assert_eq!(refusal("/review/after/3/game=tictactoe"), "that address names no place in Parlor");
    assert_eq!(refusal(&format!("/compare/ww/{LEVEL}")), "move 2 of that link cannot be made");
    assert!(refusal("game=chess").starts_with("that link cannot be opened: the game must be"));
}

#[test]
fn a_positional_address_of_the_history_keeps_its_meaning() {
    let read = |parts| Route::parse(&format!("/progress/games/{parts}")).unwrap();
    assert_eq!(read("won/2/2026-01-31/1"), read("result=won/board=2/until=2026-01-31/page=2"));
    assert_eq!(read("fastest/0/today/0"), read("result=won-unassisted/game=mines/sort=time-up"));
}

#[test]
fn a_wrong_filter_of_the_history_is_refused() {
    let filters = [
        "all/0/today/-1",
        "best/0/today/0",
        "page=0",
        "sort=time",
        "board=9x9,99,modern",
        "until=2026-02-30",
        "from=2026-01-31+1",
        "colour=red",
    ];
    for filter in filters {
        assert!(Route::parse(&format!("/progress/games/{filter}")).is_err(), "{filter}");
    }
}

#[test]
fn the_command_line_may_leave_train_out_or_give_a_whole_link() {
    for place in ["storm", "train/storm", "https://example.org/parlor/#/train/storm"] {
        assert_eq!(Route::parse_place(place).unwrap(), Route::Storm, "{place}");
    }
    assert_eq!(Route::parse_place("").unwrap(), Route::Train);
}

#[test]
fn names_are_in_the_memo_and_never_in_the_address() {
    let names = ["Ada".to_owned(), "Bo".to_owned()];
    let round = line::Options { names, ..line::Options::new(Kind::Tictactoe, None, None) };
    let route = Route::UnsavedGame(Some(Options::Tictactoe(round)));
    assert_eq!(route.address(), "/game");
    assert_eq!(Route::parse("/game").unwrap().with_memo(route.memo().as_deref()), route);
}
