### The review of a race: two games on the same board. $name and $rival are the players' names, and
### either may be "You", so each begins a sentence. The space before each "s" for seconds is a
### no-break space.

race-review-title = Race review
race-review-comparing = Comparing the two games…
race-review-failed = The race cannot be reviewed: { $reason }.
race-review-not-a-race = only Mines and Streamline are raced
race-review-no-board = one of the games ended before it had a board
race-review-different-boards = the two games were played on different boards
race-review-too-long = one of the games is too long to be shown

## How the race ended

race-review-quicker = { $name } finished { $seconds } s sooner.
race-review-quicker-but-longer =
    { $moves ->
        [one] { $name } finished { $seconds } s sooner, but took { $moves } move more.
       *[other] { $name } finished { $seconds } s sooner, but took { $moves } moves more.
    }
race-review-dead-heat = Both players finished in the same time.
race-review-only-one = { $name } finished. { $rival } did not.
race-review-neither = Neither player finished.

## How one game ended

race-review-cleared =
    { $mines ->
        [0] { $seconds } s
        [one] { $seconds } s, { $mines } mine hit
       *[other] { $seconds } s, { $mines } mines hit
    }
race-review-passed =
    { $moves ->
        [one] { $seconds } s, { $moves } move
       *[other] { $seconds } s, { $moves } moves
    }
race-review-lost = lost after { $seconds } s
race-review-unfinished = stopped after { $seconds } s

## The graph

race-review-ahead = { $name } ahead

## The places where time changed hands

race-review-places = Where time changed hands
race-review-no-places = No time changed hands on the ground that both players covered.
race-review-place-loss = { $name } lost { $seconds } s
race-review-place-fatal = { $name } hit a mine
race-review-label-guess = guess
race-review-label-slide = slide { $direction }

race-review-pause = { $name } paused for { $seconds } s.
race-review-slower = { $name } took longer over several moves.
race-review-stuck = { $name } got no further.
race-review-mine = { $name } hit a mine, and made no move for { $seconds } s.
race-review-fatal-mine = The mine ended the game after { $seconds } s.
race-review-wrong-turn =
    { $undos ->
        [0] { $name } slid { $direction }, into a dead end.
        [one] { $name } slid { $direction }, and took the move back.
       *[other] { $name } slid { $direction }, and took back { $undos } moves.
    }
race-review-longer-way =
    { $moves ->
        [one] { $name } took a way that is { $moves } move longer.
       *[other] { $name } took a way that is { $moves } moves longer.
    }

# $technique is a name such as "1-2-1 pattern" or "all safe".
race-review-needed-technique = The technique needed was “{ $technique }”.
race-review-mine-was-certain = The technique “{ $technique }” shows that mine.
race-review-needed-other-cell = The move was a guess, while “{ $technique }” shows a safe cell.
race-review-needed-guess = No cell was certainly safe, so a guess was needed.
race-review-needed-slide = The move needed was to slide { $direction }.
race-review-spent = { $name } spent { $seconds } s here. { $rival } spent { $rivals_seconds } s.

## The terminal

race-review-caption = { $name }: { $seconds } s, { $percent }%
race-review-numbered-place = { $number }. { $heading }
race-review-earlier = Earlier
race-review-later = Later
race-review-next-place = Next place
