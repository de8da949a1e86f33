### The question before games are deleted.

deletion-title = Delete

# $outcome is such as "Won in 9.000 s", and $details lists the board and the player.
deletion-question-game = Delete this game ({ $outcome }, { $details })?
# $source names the files.
deletion-question-import =
    { $games ->
        [one] Delete the { $games } game imported from { $source }?
       *[other] Delete the { $games } games imported from { $source }?
    }
deletion-question-player =
    { $games ->
        [one] Delete the game by “{ $name }”?
       *[other] Delete the { $games } games by “{ $name }”?
    }
deletion-question-no-name =
    { $games ->
        [one] Delete the game with no name?
       *[other] Delete the { $games } games with no name?
    }
# The label of the date of a game.
deletion-played = Played
# The label of the date of an import.
deletion-imported = Imported
deletion-warning = Your statistics are counted again from what is left. This cannot be undone.
deletion-delete = Delete
deletion-keep = Keep

## Afterwards

deletion-done =
    { $games ->
        [one] Deleted { $games } game.
       *[other] Deleted { $games } games.
    }
deletion-back = Back to the list

## Errors, as clauses

deletion-failed = nothing was deleted: { $cause }
deletion-no-such-game = that game is no longer here
deletion-no-such-import = that import is no longer here
