//! Lessons, puzzles, ratings, drills and advice.
