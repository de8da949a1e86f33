### The course of lessons in Mines.

## The list of lessons

course-title = Learn
course-next = Next: { $lesson }.
course-all-passed = You have passed every lesson.
course-progress = { $passed } of { $count } lessons done
course-start = Start
course-numbered-lesson = { $number }. { $title }
course-passed = ✓ Passed
course-next-lesson = Next lesson

## The first game. Each step has an instruction and a reason. $clue and $mine are cells.

first-game-start = Click or tap the marked cell.
first-game-start-why = Two of these cells hide mines, and you win by uncovering all the others. The first click is always safe.
first-game-flag = Flag the marked mine.
first-game-flag-why = A number counts the mines in the eight cells around it. The 1 at { $clue } touches only one covered cell, so { $mine } is a mine. To flag it, right-click it, or press and hold it, or press F.
first-game-uncover = Uncover the marked cells.
first-game-uncover-why = The 1 at { $clue } touches that mine too. It has no other, so the rest of its neighbours are safe.
first-game-won = You win!
first-game-won-why = Every safe cell is uncovered. A real game is the same, only larger.
# After a move that was not asked for. $instruction is the step's instruction, a whole sentence.
first-game-strayed = Not that. { $instruction }

## Any other lesson

lesson-example = See how it works.
lesson-try-it = Try it
lesson-passed = Right. That is the lesson.
lesson-more = More like these
lesson-more-detail = Rated puzzles
# The label of a count, such as "1 of 2".
lesson-solved = Solved

## What each lesson is called, and what it teaches

lesson-first-game-title = Your first game
lesson-all-mines-title = Certain mines
lesson-all-mines-teaching = A number that touches only as many covered cells as it counts has a mine in each. Flag them with the right button, a long press or F.
lesson-all-safe-title = Safe cells
lesson-all-safe-teaching = A number that touches as many known mines as it counts has no others. All its other neighbours are safe.
lesson-1-1-title = The 1-1 pattern
lesson-1-1-teaching = One 1 has its mine among cells that a second 1 also touches. That is the second's mine too, so its other cells are safe.
lesson-1-2-title = The 1-2 pattern
lesson-1-2-teaching = The cells that a 2 shares with a 1 hold one mine at most, so the 2's other cell is a mine. The 1 then has its mine in the shared cells, and its other cells are safe.
lesson-reduction-title = Taking known mines off
lesson-reduction-teaching = Take the mines that you know off a number: a 3 with two flags acts as a 1. Most patterns in a real game are hidden in this way.
lesson-1-2-1-title = The 1-2-1 pattern
lesson-1-2-1-teaching = Along a wall, 1-2-1 is the 1-2 pattern from both sides. The mines face the two 1s, and the cell that faces the 2 is safe.
lesson-1-2-2-1-title = The 1-2-2-1 pattern
lesson-1-2-2-1-teaching = Along a wall, 1-2-2-1 has its two mines facing the 2s. The cells that face the 1s are safe, and so are those beyond them.
lesson-hole-title = Holes
lesson-hole-teaching = A 1 in a gap in a wall shares the two sides of the gap with the number behind it. If that number puts a mine there, the cells beyond the gap are safe.
lesson-triangle-title = Triangles
lesson-triangle-teaching = Two numbers can share three cells, round a corner. If one has all its mines there, and the other needs no more, the other's remaining cells are safe.
lesson-lookalike-title = False patterns
lesson-lookalike-teaching = A pattern holds only if the numbers have no covered cells besides those that it speaks of. Count each number's cells first: where nothing is proved, say that none is safe.
lesson-corner-title = Corners
lesson-corner-teaching = A number on a corner shares cells with a neighbour on each side. If those two account for all its mines, the cell on the diagonal is safe.
lesson-chain-title = Chains
lesson-chain-teaching = Where no pair decides anything, suppose that a cell is a mine, and follow the numbers one by one. If that ends at a number that cannot be right, the cell is safe.
lesson-mine-count-title = Counting mines
lesson-mine-count-teaching = Near the end, the number of mines left is one more clue. If the numbers use them all up, every other cell is safe.
lesson-best-guess-title = Guessing
lesson-best-guess-teaching = When nothing is safe, look for a cell that is unlikely to be a mine. Among those, prefer one whose number will tell you something new.
