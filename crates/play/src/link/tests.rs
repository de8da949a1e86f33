//! Links, written and read.

use parlor_mines::formats::GameId;

use super::*;
use crate::wording::sentence;

#[test]
fn every_form_of_link_is_written_as_it_is_read() {
    for link in [
        "id=4x3:3,0,m8a1&rules=classic",
        "cells=-----/%7C1%2BO%7C/-----/&rules=strict",
        "streamline=1_3/0_0/0_2/___/",
        "game=mines&level=expert&rules=modern&board=daily&grade=any",
        "game=mines&level=expert&rules=modern&board=no-guess&grade=any&technique=1-2-1",
        "game=streamline&mode=campaign&number=7",
        "game=streamline&mode=daily",
        "game=mashup&opponent=friend&starter=you&size=5&line=4&moves=0,0/4,4",
        "game=deal&suit=hearts&cards=text&seed=9/2",
    ] {
        let link = link.replace(
            "3,0,m8a1",
            "4x3:3,0,u804".parse::<GameId>().unwrap().to_string().split_off(4).as_str(),
        );
        let (options, seed) = read(&link).unwrap();
        assert_eq!(write(&Setup { options, seed: seed.unwrap_or(Seed::new(None, 0)) }), link);
    }
}

#[test]
fn a_link_of_another_program_opens_its_board() {
    let own = read("id=3x2:u84").unwrap();
    for link in ["b=32&m=gg", "?m=gg&b=32", "id=https%3A//a.example/%3Fb%3D32%26m%3Dgg"] {
        assert_eq!(read(link).unwrap(), own, "{link}");
    }
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    for (link, complaint) in [
        ("", "ID"),
        ("rules=classic", "names no board"),
        ("game=chess", "must be mines"),
        ("game=mines&seed=-1", "whole number"),
        ("game=mines&moves=0,0", "no moves"),
        ("game=tictactoe&moves=0,0/0,0", "taken"),
        ("id=4x3:u804&size=3", "no option called size"),
        ("id=4x3:u804&cells=%2BO", "no option called id"),
        ("game=mines&colour=red", "no option called colour"),
        ("game=mines&level=expert&level=beginner", "level twice"),
        ("game=mines&board=daily&rules=strict", "board=daily does not fit"),
        ("game=mines&grade=hard&board=random", "grade=hard does not fit"),
        ("game=mines&grade=hard&rules=strict", "grade=hard does not fit"),
        ("game=mines&width=20&height=10", "all of width, height and mines"),
        ("game=mines&level=expert&mines=50", "mines=50 does not fit"),
        ("game=mines&board=daily&seed=7", "seed cannot"),
        ("game=streamline&seed=7", "seed cannot"),
        ("game=streamline&width=9", "needs mode=random"),
        ("game=streamline&mode=daily&number=4", "needs mode=campaign"),
        ("game=tictactoe&opponent=friend&strength=easy", "needs opponent=computer"),
        ("game=tictactoe&size=3&line=4", "size=3 does not fit"),
    ] {
        let said = sentence(&read(link).unwrap_err());
        assert!(said.contains(complaint), "{link}: {said}");
    }
}

#[test]
fn an_option_implies_the_choice_that_it_belongs_to() {
    for (short, whole) in [
        ("game=mines&grade=hard", "game=mines&board=no-guess&grade=hard"),
        ("game=mines&technique=hole", "game=mines&board=no-guess&technique=hole"),
        (
            "game=mines&width=20&height=10&mines=30",
            "game=mines&level=custom&width=20&height=10&mines=30",
        ),
        ("game=mines&level=custom&width=30&height=16&mines=99", "game=mines&level=expert"),
    ] {
        assert_eq!(read(short).unwrap(), read(whole).unwrap(), "{short}");
    }
}

#[test]
fn a_pasted_link_keeps_all_that_it_says() {
    let daily = "game=mines&level=expert&rules=modern&board=daily&grade=any";
    let shared = format!(
        "Parlor's daily Mines, 2026-01-31, expert: won in 99.000 s. https://a.example/p/#{daily}"
    );
    for (pasted, address) in [
        (shared.as_str(), daily),
        (daily, daily),
        (" 4x3:u804 ", "id=4x3:u804"),
        ("#id=4x3:u804&rules=strict", "id=4x3:u804&rules=strict"),
        ("<https://a.example/#id=4x3:u804&rules=classic>", "id=4x3:u804&rules=classic"),
        ("https://a.example/?id=4x3:u804&rules=classic", "id=4x3:u804&rules=classic"),
        ("https://a.example/#streamline=1_3/0_0/0_2/___/", "streamline=1_3/0_0/0_2/___/"),
        ("https://a.example/#game=streamline&mode=daily", "game=streamline&mode=daily"),
        ("https://a.example/#/train/puzzles", "/train/puzzles"),
    ] {
        assert_eq!(address_in(pasted).unwrap(), address);
    }
    let foreign = address_in("https://a.example/#/editor?b=32&m=gg").unwrap();
    assert_eq!(read(&foreign).unwrap(), read("id=3x2:u84").unwrap());
    assert!(sentence(&address_in("9x9n10#12345").unwrap_err()).contains("seed"));
}
