### Puzzles of Mines: the rated puzzles, the drills and the storm. The lessons use the first part too.

## Any puzzle

puzzle-flag-mines =
    { $count ->
        [one] Flag { $count } certain mine.
       *[other] Flag { $count } certain mines.
    }
puzzle-best-guess = No cell is safe. Make the best guess.
puzzle-find-safe-cell = Uncover a cell that is certainly safe.
puzzle-now-uncover = Yes. Now uncover a safe cell.
puzzle-mark-more = Yes. Mark { $count } more: uncover what is safe, or flag a mine.
puzzle-right = Right.
puzzle-wrong = Not this time.
puzzle-nothing-to-solve = the position has nothing to solve

puzzle-none-is-safe = None is safe
puzzle-show-answer = Show me
puzzle-analyse = Analyse
puzzle-next = Next
puzzle-mines-left = Mines left
# What the space bar does to a cell in the terminal.
puzzle-open-cell = Open

puzzle-certainly-mine = The cell { $cell } is certainly a mine. This is one layout that fits every number.
puzzle-not-proved-safe = The cell { $cell } is not proved safe: this layout fits every number, and has a mine there.
puzzle-certainly-safe = The cell { $cell } is certainly safe. This is one layout that fits every number.
puzzle-not-proved-mine = The cell { $cell } is not proved a mine: this layout fits every number, and has none there.
puzzle-false-pattern = The marked numbers look like a pattern, but it does not hold here: count the covered cells and the flags that each touches. Nothing is proved, so any move is a guess.

## Rated puzzles

puzzles-title = Puzzles
puzzles-rating = Rating
puzzles-guidance = A cell that is not proved counts as wrong, even if it might be safe.
# $change is the points won or lost, with their sign.
puzzles-right = Right. { $change }
# $change is the points won or lost, with their sign.
puzzles-wrong = Not this time. { $change }
puzzles-difficulty = Difficulty { $difficulty }. Difficulty comes from each puzzle's proof, and has not been calibrated on people.
puzzles-lesson = The lesson

## Drills of the player's mistakes

mistakes-title = Your mistakes
# The label of the number of drills to do now.
mistakes-due = Due
mistakes-was-blunder = In a game of yours, this was a blunder.
mistakes-was-needless-guess = In a game of yours, this was a needless guess.
mistakes-was-early-guess = In a game of yours, this was an early guess.
mistakes-was-poor-guess = In a game of yours, this was a poor guess.
mistakes-was-forced-guess = In a game of yours, this was a forced guess.
mistakes-was-opening-click = In a game of yours, this was an opening click.
mistakes-was-pause = In a game of yours, this was a long pause.
# $origin is one of the sentences above.
mistakes-met-before = { $origin } You have met it before, perhaps turned or mirrored.
mistakes-back-in-minutes =
    { $count ->
        [one] It comes back in { $count } minute.
       *[other] It comes back in { $count } minutes.
    }
mistakes-back-in-hours =
    { $count ->
        [one] It comes back in { $count } hour.
       *[other] It comes back in { $count } hours.
    }
mistakes-back-in-days =
    { $count ->
        [one] It comes back in { $count } day.
       *[other] It comes back in { $count } days.
    }
mistakes-known = You know this one now.
mistakes-finished = Nothing to drill just now.
mistakes-next-in-minutes =
    { $count ->
        [one] The next comes back in { $count } minute.
       *[other] The next comes back in { $count } minutes.
    }
mistakes-next-in-hours =
    { $count ->
        [one] The next comes back in { $count } hour.
       *[other] The next comes back in { $count } hours.
    }
mistakes-next-in-days =
    { $count ->
        [one] The next comes back in { $count } day.
       *[other] The next comes back in { $count } days.
    }
mistakes-none-to-come = Each blunder, bad guess and long pause of your games comes here.

## The storm

storm-title = Storm
storm-invitation = Three minutes.
storm-rules = Find one safe cell in each puzzle, or say that none is. They grow harder. An error costs 10 seconds, and five right in a row add 3.
storm-streak = { $count } in a row.
storm-penalty = The last was wrong, and cost 10 seconds.
storm-result =
    { $count ->
        [one] Time. You solved { $count } puzzle.
       *[other] Time. You solved { $count } puzzles.
    }
storm-new-best =
    { $count ->
        [one] Time. You solved { $count } puzzle. That is your best.
       *[other] Time. You solved { $count } puzzles. That is your best.
    }
storm-start = Start
storm-end = End
storm-solved = Solved
storm-best = Best
# The heading of the puzzles that the player got wrong.
storm-missed = Missed
