//! Minesweeper: the rules, an exact solver and no-guess boards.
