//! Positions as other programs draw and print them.

use parlor_core::Rng;
use parlor_tictactoe::Position;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// The rows of the empty board, and of positions early enough that nobody has won.
fn positions(width: usize, height: usize) -> impl Iterator<Item = Vec<String>> {
    let mut rng = Rng::new(1);
    (0..6).map(move |count| {
        let mut cells = vec!['.'; width * height];
        for stone in "XOXOX".chars().take(count) {
            let free = Vec::from_iter((0..cells.len()).filter(|&index| cells[index] == '.'));
            cells[*rng.choose(&free).unwrap()] = stone;
        }
        cells.chunks(width).map(String::from_iter).collect()
    })
}

#[derive(Clone, Copy, Debug)]
struct Style {
    /// The stroke of a rule, the sign where it meets a bar, and the bar.
    strokes: [&'static str; 3],
    cell_width: usize,
    lines_above: usize,
    lines_below: usize,
    is_framed: bool,
    /// What an empty cell shows, or `None` for its number.
    empty: Option<&'static str>,
}

fn styles() -> Vec<Style> {
    let all_strokes = [
        ["-", "+", "|"],
        ["-", "|", "|"],
        ["-", "-", "|"],
        ["=", "+", "|"],
        ["_", "|", "|"],
        ["_", "_", "|"],
        ["─", "┼", "│"],
        ["═", "╬", "║"],
    ];
    let mut styles = Vec::new();
    for strokes in all_strokes {
        for (cell_width, lines_above, lines_below) in
            [(3, 0, 0), (5, 1, 0), (3, 0, 1), (7, 1, 1), (9, 2, 2)]
        {
            for empty in [Some(""), Some("."), Some("-"), Some("_"), None] {
                styles.extend([false, true].map(|is_framed| Style {
                    strokes,
                    cell_width,
                    lines_above,
                    lines_below,
                    is_framed,
                    empty,
                }));
            }
        }
    }
    styles
}

fn draw(rows: &[String], style: Style) -> String {
    let Style { strokes: [stroke, joint, bar], cell_width, .. } = style;
    let width = rows[0].len();
    let line = |cells: Vec<String>, between: &str| {
        let edge = if style.is_framed { between } else { "" };
        format!("{edge}{}{edge}\n", cells.join(between))
    };
    let rule = line(vec![stroke.repeat(cell_width); width], joint);
    let gap = line(vec![" ".repeat(cell_width); width], bar);
    let band = |(row, cells): (usize, &String)| {
        let label = |(col, cell): (usize, char)| match cell {
            '.' => style.empty.map_or((row * width + col + 1).to_string(), str::to_owned),
            stone => stone.to_string(),
        };
        let labels = cells.chars().enumerate().map(label);
        let cells = line(labels.map(|label| format!("{label:^cell_width$}")).collect(), bar);
        gap.repeat(style.lines_above) + &cells + &gap.repeat(style.lines_below)
    };
    let inside = Vec::from_iter(rows.iter().enumerate().map(band)).join(&rule);
    // A top edge of underscores has nothing for a bar to stand on.
    let top = if stroke == "_" { rule.replace('|', " ") } else { rule.clone() };
    if style.is_framed { top + &inside + &rule } else { inside }
}

fn assert_reads_as(text: &str, rows: &str) {
    let plain = Position::parse(rows, 3, None).unwrap();
    assert_eq!(Position::parse(text, 3, None), Ok(plain), "\n{text}");
}

#[test]
fn a_drawing_reads_the_same_whatever_the_size_of_its_cells() {
    for (width, height) in [(3, 3), (4, 3), (3, 4)] {
        for rows in positions(width, height) {
            for style in styles() {
                let text = draw(&rows, style);
                let stripped = Vec::from_iter(text.lines().map(str::trim_end)).join("\n");
                assert_reads_as(&text, &rows.join("\n"));
                assert_reads_as(&stripped, &rows.join("\n"));
            }
        }
    }
}

#[test]
fn other_drawings_lists_and_emoji_are_read() {
    for text in [
        include_str!("tall_drawing.txt"),
        "1  |2  |3\n X |   |\n___|___|___\n4  |5  |6\n   | O |\n___|___|___\n7  |8  |9\n   |   | X\n   |   |",
        "XX|  |\nXX|  |\n--+--+--\n  |OO|\n  |OO|\n--+--+--\n  |  |XX\n  |  |XX",
        "   a   b   c\n     |   |\n1  X |   |\n  ___|___|___\n     |   |\n2    | O |\n  ___|___|___\n     |   |\n3    |   | X\n     |   |",
        "X X|   |\n X |   |\nX X|   |\n---+---+---\n   |OOO|\n   |O O|\n   |OOO|\n---+---+---\n   |   |X X\n   |   | X\n   |   |X X",
        "X| |\n_|_|_\n |O|\n_|_|_\n | |X",
        " X |   |\n- - - - - -\n   | O |\n- - - - - -\n   |   | X",
        "|_X_|___|___|\n|___|_O_|___|\n|___|___|_X_|",
        "X..\n___\n.O.\n___\n..X",
        "---------\n| X     |\n|   O   |\n|     X |\n---------",
        "|X  |\n| O |\n|  X|",
        " X ||   ||\n===++===++===\n   || O ||\n===++===++===\n   ||   || X",
        "(('X', '', ''), ('', 'O', ''), ('', '', 'X'))",
        "X23\n4O6\n78X",
        "X 8 9\n4 O 6\n1 2 X",
        "[X][2][3]\n[4][O][6]\n[7][8][X]",
        "❌⬜⬜\n⬜⭕⬜\n⬜⬜❌",
        "✖️ 2️⃣ 3️⃣\n4️⃣ ⭕ 6️⃣\n7️⃣ 8️⃣ ✖️",
        ":x::two::three:\n:four::o::six:\n:seven::eight::x:",
        "||❌||||⬜||||⬜||\n||⬜||||⭕||||⬜||\n||⬜||||⬜||||❌||",
        r#"["X..", ".O.", "..X"]"#,
        r#"{"board": ["X  ", " O ", "  X"]}"#,
        "['X . .', '. O .', '. . X']",
        "board = [\n  ['X', ' ', ' '],  # the top\n  [' ', 'O', ' '],\n  [' ', ' ', 'X'],\n]",
        r#"[["X",null,""],[null,"O",null],[null,null,"X"]]"#,
        "['X', '-', '-']\n['-', 'O', '-']\n['-', '-', 'X']",
        "['X', 1, 2, 3, 'O', 5, 6, 7, 'X']",
        "[[ 1  0  0]\n [ 0 -1  0]\n [ 0  0  1]]",
        "[1, 0, 0, 0, 2, 0, 0, 0, 1]",
        "[[X,  ,  ], [ , O,  ], [ ,  , X]]",
    ] {
        assert_reads_as(text, "X..\n.O.\n..X");
    }
}

#[test]
fn a_drawing_with_two_readings_is_refused() {
    for (text, complaint) in [
        (
            "  | |\n X| |\n  | |\n  |O|\n  | |\n  | |X",
            "line 1: this may be a row or part of a tall",
        ),
        (
            "X| |\n |O|\n-+-+-\n | |\n | |\n-+-+-\n | |\n | |\n | |\n | |X",
            "line 7: the lines between",
        ),
        ("X| |\nO| |\n-+-+-\n | |\n | |", "line 2: a cell of the drawing has two different signs"),
        ("XX|OO|..\n..|..|..\n..|..|..", "line 1: what is between two bars may be one cell"),
        ("XOX\n---\nOXO\nOXO", "line 2: this may be a row or a line"),
        ("| X   O O |\n| O   X X |\n| X   O X |", "line 1: a space may be an empty cell"),
        ("X|.|.\n-|-|-\n.|O|.", "line 2: this may be a row or a line"),
        ("X|.|.|\n.|O|.|\n.|.|X|", "line 1: the outermost bar may be an edge"),
        ("X0.\n...\n...", "line 1: '0' is not a cell"),
        ("X..\n.1.\n...", "line 2: '1' is not a cell"),
        ("🟥⬜⬜\n⬜🟦⬜\n⬜⬜⬜", "line 1: '⬜' is a second kind of square"),
        ("['X', 'O', ' ', ' ', ' ']", "line 1: 5 cells make no square"),
        ("[['X', 'O', ''],\n ['', '']]", "line 2: in row 1 of the list, this row is 2 wide"),
    ] {
        let error = Position::parse(text, 3, None).unwrap_err().to_string();
        assert!(error.starts_with(complaint), "{text}: {error}");
    }
}

#[test]
fn a_damaged_drawing_is_read_or_refused_at_one_of_its_lines() {
    let rows = ["X..", ".O.", "..X"].map(String::from);
    let signs = select(Vec::from_iter("[]',|-_+ \n1X⬜".chars()));
    let damage = proptest::collection::vec((any::<Index>(), signs), 1..6);
    proptest!(ProptestConfig::with_cases(2000), |(style in select(styles()), damage in damage)| {
        let mut text = Vec::from_iter(draw(&rows, style).chars());
        for (place, sign) in damage {
            *place.get_mut(&mut text) = sign;
        }
        let text = String::from_iter(text);
        let line = Position::parse(&text, 3, None).err().and_then(|error| error.line());
        assert!(line.is_none_or(|line| line <= text.lines().count()), "{text}");
    });
}
