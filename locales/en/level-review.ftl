### The review of a level of Streamline: the player's way beside a shortest way.

level-review-title = Streamline review
level-review-moves = Moves

## The two ways. $way is one of their two names.

level-review-own-way = Yours
level-review-shortest-way = Shortest
level-review-caption =
    { $moves ->
        [one] { $way }, { $moves } move
       *[other] { $way }, { $moves } moves
    }
# $slides is a list such as "up, right".
level-review-slides = { $way }: { $slides }.

## How the ways compare

level-review-searching = Looking for the shortest way…
level-review-undecided = The shortest way could not be found in time.
level-review-unsolvable = This level cannot be solved.
level-review-is-shortest = Yours is a shortest way.
level-review-ways-part = The two ways part at move { $number }.

## Controls

level-review-back = Back
level-review-forward = Forward
level-review-watch = Watch
level-review-pause = Pause
level-review-try-again = Try again
level-review-edit = Edit
