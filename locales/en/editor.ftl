### The editor of Streamline's levels.

editor-title = Level editor
editor-help = Pick a brush, and paint cells with it. A right click or a long press erases. The dots show a shortest way.
editor-trail = Trail

## Controls

editor-brush-wall = Wall
editor-brush-erase = Erase
editor-brush-snake = Snake
editor-brush-goal = Goal
# These two buttons change the level's trail to the kind that they name.
editor-open-trail = Open trail
editor-solid-trail = Solid trail
editor-play = Play
editor-size-question = The width by the height, as in 10x8
editor-paste-question = A level as text, or a link to one

## What the solver finds. "It" is the level.

editor-solving = Solving…
editor-undecided = The solver could not decide this level in time.
editor-unsolvable = It cannot be solved.
editor-solvable-one-way =
    { $moves ->
        [one] It can be solved in { $moves } move, in one way only.
       *[other] It can be solved in { $moves } moves, in one way only.
    }
editor-solvable-several-ways =
    { $moves ->
        [one] It can be solved in { $moves } move, in more than one way.
       *[other] It can be solved in { $moves } moves, in more than one way.
    }
editor-solvable-unknown-ways =
    { $moves ->
        [one] It can be solved in { $moves } move, perhaps in more than one way.
       *[other] It can be solved in { $moves } moves, perhaps in more than one way.
    }

## Errors, as clauses

editor-snake-on-goal = the snake and the goal each need a cell of their own
editor-not-a-level = that is no level: { $cause }
