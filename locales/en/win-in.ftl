### "Win in N" puzzles of tic-tac-toe and Mashup. A $cell or a $reply is a row and a column, such as 0,2.

win-in-title = Win in { $length }
win-in-title-any-length = Win in N
win-in-rating = Rating
win-in-note = Difficulty goes by the number of moves, and has not been calibrated on people.

## The task. $goal is the sentence `win-in-goal`.

win-in-goal =
    { $moves ->
        [one] Get { $line } in a row in { $moves } move.
       *[other] Get { $line } in a row in { $moves } moves.
    }
win-in-start-tictactoe = You have X. { $goal }
win-in-start-mashup = You have the spades. { $goal }
win-in-reply = Yes. The reply is { $reply }. { $goal }

## The verdict. $change is the change of the rating, with its sign.

win-in-solved = Right. { $change }
win-in-missed = Not this time. { $change }
win-in-wrong-move =
    { $moves ->
        [one] { $cell } does not win in { $moves } move.
       *[other] { $cell } does not win in { $moves } moves.
    }
# $line is a cell, or `win-in-line`.
win-in-solution = Play { $line }.
# $rest is the last cell, or this message again for the moves that follow.
win-in-line = { $cell }, and after { $reply } play { $rest }

## Controls

win-in-show-me = Show me
win-in-analyse = Analyse
win-in-next = Next
win-in-only-length = Only wins in { $length }
# In the terminal, this is what the space bar does on a cell.
win-in-key-play = Play
