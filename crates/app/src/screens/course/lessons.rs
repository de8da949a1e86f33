//! What the trainer's other screens need to know of the lessons.

use parlor_mines::coach::Theme;
use parlor_text::message;
use parlor_training::{FirstGame, FirstGameStep, Lesson};

use crate::board::Board;
use crate::parts::Link;
use crate::route::Route;

/// The way on from a lesson that is passed: to the next lesson, or after the last, to the puzzles.
pub(crate) fn link_after(lesson: Lesson) -> Link {
    match lesson.next() {
        Some(next) => Link::new(message!("course-next-lesson"), Route::Lesson(next)),
        None => Link::new(message!("puzzles-title"), Route::Puzzles(None)),
    }
}

/// A small board that stands for a lesson: its worked example, or the board of the first game.
pub(crate) fn picture_of_lesson(lesson: Lesson) -> Board {
    match lesson.positions().first() {
        Some(example) => Board::of_position(example.position()),
        None => picture_of_first_game(),
    }
}

/// The first game after its first click, since a covered board would show nothing of the game.
fn picture_of_first_game() -> Board {
    let mut game = FirstGame::default();
    if let FirstGameStep::Start { cell } = game.step() {
        _ = game.uncover(cell);
    }
    Board::of_mines(game.game())
}

/// The picture of the lesson that teaches `theme`, if a lesson does.
pub(crate) fn picture_of_theme(theme: Theme) -> Option<Board> {
    Lesson::teaching(theme).map(picture_of_lesson)
}
