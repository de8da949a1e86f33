//! Streamline, a sliding-snake puzzle: the rules, level files and a solver.
