//! The boards of each lesson. A test has the engine check every board.

use super::lesson::Lesson;

/// The positions of `lesson`, each as the text of a [`Sketch`](parlor_review::Sketch). The first
/// position is the worked example, and the player solves the rest.
pub(super) fn positions(lesson: Lesson) -> &'static [&'static str] {
    match lesson {
        Lesson::FirstGame => &[],
        Lesson::AllMines => &["1/011O/01OO/011O", "3/01OO/023O/01OO/011O", "3/2221/OO2O/O221"],
        Lesson::AllSafe => &[
            "3/011OOO/01FOOO/011OOO",
            "3/2221/FF2F/O221",
            "3/01FO/023O/01FO/011O",
            "3/OOO111/OOO1O1/OOOO11",
        ],
        Lesson::OneOne => {
            &["4/OOOOO/OOOOO/11111/00000", "4/OOOOO/OOO11/OOO10/OOO10", "3/11000/F1000/22211/OOOOO"]
        }
        Lesson::OneTwo => &[
            "7/OOOOOO/O212OO/O102OO/O211OO/OOOOOO",
            "9/OOOOO/12OOO/02OOO/01OOO/13OOO/OOOOO/OOOOO",
            "6/OOOOO/F223O/2202O/F101O",
        ],
        Lesson::Reduction => &[
            "5/111F1/F2111/F3211/OOOOO",
            "4/00000/22100/FF311/3FOOO",
            "9/O22F/OF21/O210/O100/O432/OFFF/OOOO",
        ],
        Lesson::OneTwoOne => &[
            "5/OOOOOO/OOOOOO/OOOOOO/1212OO/0001OO",
            "6/01OOO/02OOO/01OOO/12OOO/OOOOO/OOOOO",
            "8/FFF31/24FOO/013OO/001OO/002OO/001OO",
        ],
        Lesson::OneTwoTwoOne => &[
            "7/01OOO/02OOO/02OOO/01OOO/01OOO/12OOO/OOOOO",
            "6/OOOOO/OOOOO/OO1OO/111OO/002OO/002OO/001OO",
            "8/OO100/OO200/OO200/OO310/FFF10/3F310",
        ],
        Lesson::Hole => &[
            "3/F1000/11000/11111/OO1OO/OOOOO",
            "5/00000/00011/1112F/OO1OO/OOOOO/OOOOO",
            "5/001OOO/001OOO/0011OO/001OOO/001OOO",
        ],
        Lesson::Triangle => &[
            "5/001OO/112OO/OO1OO/OOOOO/OOOOO/OOOOO",
            "4/OOOOO/OOOOO/OOOOO/OO1OO/OO111",
            "5/OOOOOO/OO123F/OOO111/OOO100",
        ],
        Lesson::Lookalike => &[
            "8/OOOOOO/OOOOOO/OO12OO/OOOOOO/OOOOOO",
            "6/001OO/122OO/F3F32/F32F1",
            "4/OF10/O210/O211/O2OO/OOOO",
        ],
        Lesson::Corner => &[
            "6/01OOO/12OOO/OOOOO/OOOOO/OOOOO",
            "6/OOO10/OOO21/OOOOO/OOOOO/OOOOO",
            "8/O10001O/O21112O/OOOOOO1/OOOOOOO/OOOOOOO/OOOOOOO",
        ],
        Lesson::Chain => &[
            "7/OOOOO/OOOOO/23OOO/1O22O/1O11O",
            "7/0123O/02FFO/13FOO/OO3OO/O2OOO/OO22O",
            "8/F222/23FF/2F5O/3FOO/2FO2/12O1",
        ],
        Lesson::MineCount => &[
            "5/OOF2/OOF3/F4F2/1211/0000",
            "6/2FOO/3FOO/3F41/2F31/12F1",
            "8/OOOFF/OOFF3/14F52/02FF1/01221",
        ],
        Lesson::BestGuess => &[
            "6/01OOO/23OOO/FF23F/22111",
            "5/0111/12F1/OO21/OO21/O3F1",
            "7/22100/FF222/O43FF/OOO32/OOO10",
        ],
    }
}
