### What goes around the coach's proofs. The steps of a proof come from the Mines library.

proof-only-step = { CAPITALIZED($technique) }:
proof-step = Step { $number } of { $count }, { $technique }:
best-move-no-safe-cell = No cell is certainly safe.
best-move-only-mines = Every covered cell is a mine.
