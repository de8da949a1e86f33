//! Boards as programs print them and as chats show them.

use parlor_core::{Rng, Size};
use parlor_mines::formats::{load_board, load_position, read_position};
use parlor_mines::{Board, Layout, Level, Position, Rules};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::board;

const DIGIT_NAMES: [&str; 9] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];

/// Games of many sizes, each after a first click on a zero.
fn opened_boards() -> impl Iterator<Item = Board> {
    let mut rng = Rng::new(1);
    (0..100).map(move |_| {
        let size = Size::new(5 + rng.below(8), 5 + rng.below(8)).unwrap();
        let level = Level::new(size, size.area() / 5).unwrap();
        let layout = Layout::random(level, Rules::Modern, size.centre(), &mut rng);
        let mut board = Board::from(&layout);
        board.uncover_cell(size.centre());
        size.neighbours(size.centre()).for_each(|pos| board.uncover_cell(pos));
        board
    })
}

/// `text` with `cell` for each character, `gap` between them, and each line put into `row` at `{}`.
fn redrawn(text: &str, cell: impl Fn(char) -> String, gap: &str, row: &str) -> String {
    let line = |line: &str| row.replace("{}", &Vec::from_iter(line.chars().map(&cell)).join(gap));
    text.lines().map(line).collect()
}

fn forms_of_position(text: &str) -> Vec<String> {
    let covered_as = |sign: &'static str| move |cell: char| cell.to_string().replace('O', sign);
    let quoted = |sign: &'static str| move |cell| format!("'{}'", covered_as(sign)(cell));
    let keycap = |cell: char| format!("{cell}\u{fe0f}\u{20e3}");
    let emoji = |cell| if cell == 'O' { "⬜".to_owned() } else { keycap(cell) };
    let rows = Vec::from_iter(text.lines());
    let mut forms = vec![
        format!("{rows:?}"),
        format!("board = {rows:#?}"),
        format!("{rows:?}").replace('0', " "),
        format!("[{}]", redrawn(text, quoted("?"), ", ", "[{}],")),
        format!("[{}]", redrawn(text, quoted(""), ", ", "({}),\n")),
        format!("[{}]", redrawn(text, quoted("#"), " ", "[{}]\n")).replace('0', " "),
        format!("[{}]", redrawn(text, covered_as("None"), ",", "[{}],")),
        format!("array([{}], dtype=int8)", redrawn(text, covered_as("-1"), ", ", "[{}],\n")),
        format!("{{{}}};", redrawn(text, covered_as("-1"), ", ", "{{}}, // a row\n")),
        redrawn(text, covered_as("-1"), " ", "[{}]\n"),
        redrawn(text, covered_as("-1"), " ", "{}\n"),
        redrawn(text, emoji, "", "{}\n"),
        redrawn(text, emoji, " ", "> {}\n\n"),
        redrawn(text, emoji, "", "{}\n\n"),
        redrawn(text, covered_as("■"), " │ ", "│ {} │\n"),
        redrawn(text, |cell| format!("||{}||", emoji(cell)), "", "{}\n"),
    ];
    for dash in ["-", "_"] {
        forms.extend(["", " ", ",", "\t"].map(|gap| redrawn(text, covered_as(dash), gap, "{}\n")));
        let edge = "-".repeat(rows[0].len() + 2);
        forms.push(format!("{edge}\n{}{edge}", redrawn(text, covered_as(dash), "", "|{}|\n")));
        forms.push(text.replace('O', dash).replace('0', "."));
        forms.push(text.replace('O', "#").replace('0', dash));
    }
    forms
}

#[test]
fn a_position_reads_the_same_in_every_form_and_under_its_count() {
    for position in opened_boards().map(|board| Position::from(&board)) {
        let mines = position.mines();
        for form in forms_of_position(&position.to_string()) {
            let read = |text: &str, mines| load_position(text.as_bytes(), None, mines);
            assert_eq!(read(&form, Some(mines)).as_ref(), Ok(&position), "{form}");
            for text in [format!("{mines}\n{form}"), format!("{form}\nMines: {mines}")] {
                assert_eq!(read(&text, None).as_ref(), Ok(&position), "{text}");
            }
        }
    }
}

#[test]
fn a_whole_board_reads_the_same_in_every_form() {
    for layout in opened_boards().map(|board| board.layout()) {
        let mut solved = Board::from(&layout);
        solved.reveal_board();
        let text = Position::from(&solved).to_string();
        let mine_as = |sign: &'static str| move |cell: char| cell.to_string().replace('*', sign);
        let either = |mine: &'static str, safe: &'static str| {
            move |cell| if cell == '*' { mine } else { safe }.to_owned()
        };
        let named =
            |cell: char| cell.to_digit(9).map_or("bomb", |count| DIGIT_NAMES[count as usize]);
        let spoilers = [
            redrawn(&text, |cell| format!("||:{}:||", named(cell)), "", "{}\n"),
            redrawn(&text, |cell| format!("||{}||", mine_as("💣")(cell)), " ", "{}\n"),
            redrawn(&text, |cell| format!(">!{}!<", mine_as("X")(cell)), " ", "{}\n\n"),
        ];
        for form in spoilers {
            assert_eq!(load_board(form.as_bytes(), None), Ok(Board::from(&layout)), "{form}");
        }
        for form in [
            format!("{:?}", Vec::from_iter(text.lines())),
            format!("[{}]", redrawn(&text, mine_as("-1"), ", ", "[{}],")),
            format!("[{}]", redrawn(&text, either("1.", "0."), " ", "[{}]\n")),
            format!("[{}]", redrawn(&text, either("True", "False"), " ", "[{}]\n")),
            redrawn(&text, |cell| format!(":{}:", named(cell)), "", "{}\n"),
            redrawn(&text, either("💣", "🟦"), "", "{}\n"),
            redrawn(&text, either("*", "-"), " ", "{}\n"),
            redrawn(&text, either("*", "#"), "", "{}\n"),
            redrawn(&text, either("+", "-"), "", "{}\n"),
            Board::from(&layout).to_string().replace('O', "-"),
        ] {
            let read = load_board(form.as_bytes(), None).map(|board| board.layout());
            assert_eq!(read.as_ref(), Ok(&layout), "{form}");
        }
    }
}

#[test]
fn a_spoiler_is_a_covered_cell() {
    let hidden =
        "||:bomb:||||:one:||||:zero:||\n||:one:||||:two:||||:one:||\n||:zero:||||:one:||||:bomb:||";
    assert_eq!(hidden.parse(), Ok(board(&["+OO", "OOO", "OO+"])));
    assert_eq!(":zero::one:||:bomb:||".parse(), Ok(board(&[" 1+"])));
    let wrong = "||:zero:||||:two:||||:bomb:||".parse::<Board>().unwrap_err();
    assert!(wrong.cause().contains("says 2, but the mines around it are 1"), "{wrong}");
}

#[test]
fn the_numbers_tell_which_of_two_squares_is_the_zero() {
    let clean = read_position("001O\n012O\n01OO", Some(2)).unwrap();
    for (zero, covered) in [("⬜", "⬛"), ("⬛", "⬜")] {
        let text = clean.to_string().replace('0', zero).replace('O', covered);
        assert_eq!(read_position(&text, Some(2)).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn the_text_around_a_position_gives_its_mines() {
    for words in [
        "3",
        "💣 3",
        "3 mines",
        "MINES: 3   Time: 40",
        "num_mines = 3",
        "Beginner, 4x3 with 3 bombs. What now?",
        "Mines left: 2",
        "2 mines remaining",
    ] {
        let read = read_position(&format!("{words}\n01OO\n12FO\nOOOO"), None);
        assert_eq!(read.map(|position| position.mines()), Ok(3), "{words}");
    }
    assert_eq!(read_position("2\n121\nOOO", None), read_position("121\nOOO", Some(2)));
    let object = r#"{"width":3,"mines":1,"rows":[["1","\u2b1c","\ud83d\udea9"]]}"#;
    assert_eq!(read_position(object, None), read_position("1OF", Some(1)));
    assert_eq!(read_position("12\nOO\nOO", Some(2)).map(|it| it.size().height()), Ok(3));
    assert_eq!(
        read_position("1O\nOO\nSafe: [[0, 1], [1, 1]]", Some(1)),
        read_position("1O\nOO", Some(1))
    );
}

#[test]
fn what_is_unclear_or_faulty_is_refused_with_its_place() {
    for (text, mines, complaint) in [
        ("2 mines\n1OO\nOOO", Some(1), "its mine count is 2 by line 1, not the 1 given"),
        ("2\n1+O\nOOO", None, "its mine count is 2 by line 1, but it shows 1"),
        ("2 mines\n1OO\nMines: 1", None, "line 3: its mine count is 1 here, but 2 on line 1"),
        ("The corner touches 1 mine\n1OO", None, "it shows no mines"),
        ("11\nO11\n", None, "line 2: this row is 3 wide"),
        ("[[1, -1],\n [1]]", Some(1), "line 2: in row 1 of the list, this row is 1 wide"),
        ("[[1, 'ab']]", Some(1), "line 1: in row 0 of the list, 'ab' is not a cell"),
        ("['1OO', 'what']", Some(1), "line 1: in row 1 of the list, 'what' is not a row"),
        ("[[1, -1],\n [1, -1]", Some(1), "line 2: the list or a string in it is not closed"),
        ("[[1 -1 ... -1]]", Some(1), "line 1: '...' leaves out"),
        ("[1, -1, -1, -1]", Some(1), "line 1: in row 0 of the list, nothing shows where"),
        ("[[[1, -1]]]", Some(1), "line 1: expected a cell"),
        ("['1O']\n\n['O1']", Some(1), "line 3: another list begins here"),
        ("⬜1️⃣⬛", Some(1), "line 1: either '⬜' or '⬛' may be the zero"),
        ("-1_", Some(1), "line 1: '-' and '_' may each be"),
        ("|1|-|\n|-|-|\n|-|-|", Some(1), "line 2: this may be a row or a line"),
    ] {
        let error = read_position(text, mines).unwrap_err().to_string();
        assert!(error.starts_with(complaint), "{text}: {error}");
    }
}

#[test]
fn a_damaged_paste_is_read_or_refused_at_one_of_its_lines() {
    let forms = select(forms_of_position("01O\n12O\nOOO"));
    let signs = select(Vec::from_iter("[]{}'\",|-_>!:\\ \n1💣⬛".chars()));
    let damage = proptest::collection::vec((any::<Index>(), signs), 1..4);
    proptest!(ProptestConfig::with_cases(3000), |(form in forms, damage in damage)| {
        let mut text = Vec::from_iter(form.chars());
        for (place, sign) in damage {
            *place.get_mut(&mut text) = sign;
        }
        let text = String::from_iter(text);
        let line = read_position(&text, Some(2)).err().and_then(|error| error.line());
        assert!(line.is_none_or(|line| line <= text.lines().count()), "{text}");
    });
}
