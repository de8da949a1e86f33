//! Tic-tac-toe and Mashup: the rules and an exact solver for k in a row.
