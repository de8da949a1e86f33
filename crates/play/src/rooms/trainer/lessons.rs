//! What each lesson says, and its positions. A test has the engine check every one.

use parlor_mines::coach::{Technique, Theme};

use super::course::Lesson;
use super::problem::ALL_MINES;

const fn technique(technique: Technique) -> Option<Theme> {
    Some(Theme::Technique(technique))
}

pub static LESSONS: [Lesson; 14] = [
    Lesson {
        name: "all-mines",
        title: "Certain mines",
        theme: Some(ALL_MINES),
        words: "A number that touches only as many covered cells as it counts has a mine in each. \
            Flag them with the right button, a long press or F.",
        positions: &["1/011O/01OO/011O", "3/01OO/023O/01OO/011O", "3/2221/OO2O/O221"],
    },
    Lesson {
        name: "all-safe",
        title: "Safe cells",
        theme: technique(Technique::AllSafe),
        words: "A number that touches as many known mines as it counts has no others. All its \
            other neighbours are safe.",
        positions: &[
            "3/011OOO/01FOOO/011OOO",
            "3/2221/FF2F/O221",
            "3/01FO/023O/01FO/011O",
            "3/OOO111/OOO1O1/OOOO11",
        ],
    },
    Lesson {
        name: "1-1",
        title: "The 1-1 pattern",
        theme: technique(Technique::OneOne),
        words: "One 1 has its mine among cells that a second 1 also touches. That is the second's \
            mine too, so its other cells are safe.",
        positions: &[
            "4/OOOOO/OOOOO/11111/00000",
            "4/OOOOO/OOO11/OOO10/OOO10",
            "3/11000/F1000/22211/OOOOO",
        ],
    },
    Lesson {
        name: "1-2",
        title: "The 1-2 pattern",
        theme: technique(Technique::OneTwo),
        words: "The cells that a 2 shares with a 1 hold one mine at most, so the 2's other cell is \
            a mine. The 1 then has its mine in the shared cells, and its other cells are safe.",
        positions: &[
            "7/OOOOOO/O212OO/O102OO/O211OO/OOOOOO",
            "9/OOOOO/12OOO/02OOO/01OOO/13OOO/OOOOO/OOOOO",
            "6/OOOOO/F223O/2202O/F101O",
        ],
    },
    Lesson {
        name: "reduction",
        title: "Taking known mines off",
        theme: None,
        words: "Take the mines that you know off a number: a 3 with two flags acts as a 1. Most \
            patterns in a real game are hidden in this way.",
        positions: &[
            "5/111F1/F2111/F3211/OOOOO",
            "4/00000/22100/FF311/3FOOO",
            "9/O22F/OF21/O210/O100/O432/OFFF/OOOO",
        ],
    },
    Lesson {
        name: "1-2-1",
        title: "The 1-2-1 pattern",
        theme: technique(Technique::OneTwoOne),
        words: "Along a wall, 1-2-1 is the 1-2 pattern from both sides. The mines face the two 1s, \
            and the cell that faces the 2 is safe.",
        positions: &[
            "5/OOOOOO/OOOOOO/OOOOOO/1212OO/0001OO",
            "6/01OOO/02OOO/01OOO/12OOO/OOOOO/OOOOO",
            "8/FFF31/24FOO/013OO/001OO/002OO/001OO",
        ],
    },
    Lesson {
        name: "1-2-2-1",
        title: "The 1-2-2-1 pattern",
        theme: technique(Technique::OneTwoTwoOne),
        words: "Along a wall, 1-2-2-1 has its two mines facing the 2s. The cells that face the 1s \
            are safe, and so are those beyond them.",
        positions: &[
            "7/01OOO/02OOO/02OOO/01OOO/01OOO/12OOO/OOOOO",
            "6/OOOOO/OOOOO/OO1OO/111OO/002OO/002OO/001OO",
            "8/OO100/OO200/OO200/OO310/FFF10/3F310",
        ],
    },
    Lesson {
        name: "hole",
        title: "Holes",
        theme: technique(Technique::Hole),
        words: "A 1 in a gap in a wall shares the two sides of the gap with the number behind it. \
            If that number puts a mine there, the cells beyond the gap are safe.",
        positions: &[
            "3/F1000/11000/11111/OO1OO/OOOOO",
            "5/00000/00011/1112F/OO1OO/OOOOO/OOOOO",
            "5/001OOO/001OOO/0011OO/001OOO/001OOO",
        ],
    },
    Lesson {
        name: "triangle",
        title: "Triangles",
        theme: technique(Technique::Triangle),
        words: "Two numbers can share three cells, round a corner. If one has all its mines there, \
            and the other needs no more, the other's remaining cells are safe.",
        positions: &[
            "5/001OO/112OO/OO1OO/OOOOO/OOOOO/OOOOO",
            "4/OOOOO/OOOOO/OOOOO/OO1OO/OO111",
            "5/OOOOOO/OO123F/OOO111/OOO100",
        ],
    },
    Lesson {
        name: "lookalike",
        title: "False patterns",
        theme: Some(Theme::Lookalike),
        words: "A pattern holds only if the numbers have no covered cells besides those that it \
            speaks of. Count each number's cells first: where nothing is proved, say that none \
            is safe.",
        positions: &[
            "8/OOOOOO/OOOOOO/OO12OO/OOOOOO/OOOOOO",
            "6/001OO/122OO/F3F32/F32F1",
            "4/OF10/O210/O211/O2OO/OOOO",
        ],
    },
    Lesson {
        name: "corner",
        title: "Corners",
        theme: technique(Technique::Corner),
        words: "A number on a corner shares cells with a neighbour on each side. If those two \
            account for all its mines, the cell on the diagonal is safe.",
        positions: &[
            "6/01OOO/12OOO/OOOOO/OOOOO/OOOOO",
            "6/OOO10/OOO21/OOOOO/OOOOO/OOOOO",
            "8/O10001O/O21112O/OOOOOO1/OOOOOOO/OOOOOOO/OOOOOOO",
        ],
    },
    Lesson {
        name: "chain",
        title: "Chains",
        theme: technique(Technique::Chain),
        words: "Where no pair decides anything, suppose that a cell is a mine, and follow the \
            numbers one by one. If that ends at a number that cannot be right, the cell is \
            safe.",
        positions: &[
            "7/OOOOO/OOOOO/23OOO/1O22O/1O11O",
            "7/0123O/02FFO/13FOO/OO3OO/O2OOO/OO22O",
            "8/F222/23FF/2F5O/3FOO/2FO2/12O1",
        ],
    },
    Lesson {
        name: "mine-count",
        title: "Counting mines",
        theme: technique(Technique::MineCount),
        words: "Near the end, the number of mines left is one more clue. If the numbers use them \
            all up, every other cells are safe.",
        positions: &[
            "5/OOF2/OOF3/F4F2/1211/0000",
            "6/2FOO/3FOO/3F41/2F31/12F1",
            "8/OOOFF/OOFF3/14F52/02FF1/01221",
        ],
    },
    Lesson {
        name: "best-guess",
        title: "Guessing",
        theme: Some(Theme::BestGuess),
        words: "When nothing is safe, look for a cell that is unlikely to be a mine. Among those, \
            prefer one whose number will tell you something new.",
        positions: &[
            "6/01OOO/23OOO/FF23F/22111",
            "5/0111/12F1/OO21/OO21/O3F1",
            "7/22100/FF222/O43FF/OOO32/OOO10",
        ],
    },
];
