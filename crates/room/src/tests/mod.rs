//! A room, driven by its JSON messages and a clock that the tests move by hand.

mod bots;
mod duels;
mod mines_races;
mod mistakes;
mod open_rounds;
mod options;
mod random_play;
mod seating;
mod streamline_races;
mod table;
