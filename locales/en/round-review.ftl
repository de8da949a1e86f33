### The review of a round of tic-tac-toe or Mashup.

round-review-title = { $game } review
round-review-moves = Moves

## Each of these is a $player of the messages below.

round-review-you = You
round-review-computer = The computer
round-review-crosses = X
round-review-noughts = O
round-review-spades = Spades
round-review-hearts = Hearts

## The move on show. $cell and $better are a row and a column, such as 0,2.

round-review-judging = Going over the moves…
round-review-wins = Move { $number }: { $player } played { $cell }, which wins.
round-review-keeps-win = Move { $number }: { $player } played { $cell }, which keeps the win.
round-review-keeps-draw = Move { $number }: { $player } played { $cell }, which holds the draw.
round-review-already-lost = Move { $number }: { $player } played { $cell }, which changes nothing: every move loses to perfect play.
round-review-unproved = Move { $number }: { $player } played { $cell }, which is not proved right or wrong.
round-review-mistake =
    { $change ->
        [win-to-draw] Move { $number }: { $player } played { $cell }, which threw away the win. { $better } would have won.
        [win-to-loss] Move { $number }: { $player } played { $cell }, which threw away the win, and loses. { $better } would have won.
       *[draw-to-loss] Move { $number }: { $player } played { $cell }, which threw away the draw. { $better } would have held it.
    }
# Nobody made this move. It set up a puzzle, or the position that the round began from.
round-review-given-move = Move { $number }: { $cell } was taken before play began.
round-review-over = The round is over.
round-review-to-move = { $player } to move.

## The whole round

round-review-flawless = Neither side threw anything away.
round-review-mistakes =
    { $mistakes ->
        [one] This round had { $mistakes } mistake.
       *[other] This round had { $mistakes } mistakes.
    }
round-review-partly-judged =
    { $mistakes ->
        [0] No move was proved to be a mistake.
        [one] This round had { $mistakes } mistake.
       *[other] This round had { $mistakes } mistakes.
    } { $unproved ->
        [one] { $unproved } move could not be judged in time.
       *[other] { $unproved } moves could not be judged in time.
    }

## Controls

round-review-back = Back
round-review-forward = Forward
round-review-next-mistake = Next mistake
round-review-hide-values = Hide values
round-review-show-values = Show values
round-review-play-on = Play on
round-review-new-round = New round
