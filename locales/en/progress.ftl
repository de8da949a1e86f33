### The player's progress at Mines.

progress-title = Progress
progress-rating = Rating
progress-best-storm = Best storm
progress-mistakes-known = Mistakes known
progress-unanswered =
    { $games ->
        [one] Say under Imports whether { $games } imported game should count as yours.
       *[other] Say under Imports whether { $games } imported games should count as yours.
    }

## The records of each level

progress-invitation = Your best times will be here.
progress-invitation-words = Win a game of Mines without help to set your first.
progress-best-time = Best time
progress-best-streak = Best streak
progress-board-random = { $rules } rules
progress-board-no-guess = no-guess, { $rules } rules
progress-board-room = in a room
progress-board-daily = daily, { $rules } rules
progress-board-imported = imported
progress-form-only-imports = No games played here yet.
progress-form-first-win = Won the only game so far.
progress-form =
    { $wins ->
        [one] Won { $wins } of the last { $games }, in { $seconds } s.
       *[other] Won { $wins } of the last { $games }, in { $seconds } s on average.
    }
progress-form-no-wins =
    { $games ->
        [one] Lost the only game so far.
       *[other] Won none of the last { $games }.
    }
# A level in a terminal's list. $records is a list such as "Best time: 9.000 s, 3BV/s: 1.20".
progress-level-line = { $records }. { $form }
progress-best-times = Best times

## Bar charts

progress-losses = Why games are lost
progress-losses-note =
    { $games ->
        [one] In your latest { $games } game.
       *[other] In your latest { $games } games.
    }
progress-sightings = Seconds to see each technique
progress-sightings-note = Counted where nothing easier was on the board. A technique is shown once you have found it { $fewest } times.
progress-sighting =
    { $times ->
        [one] { $seconds } s, { $times } time
       *[other] { $seconds } s, { $times } times
    }

## The charts of one board

progress-over-time = Over time
progress-too-few-wins = The charts of your times begin at { $needed } wins without help, and you have { $wins }.
progress-charted-board = Charts
progress-latest-games =
    { $games ->
        [one] The latest { $games } game played without help.
       *[other] The latest { $games } games played without help.
    }

## Line charts. $sampled says what gives the chart its values: wins, games or puzzles.

progress-time = Time
progress-speed = 3BV/s
progress-efficiency = Efficiency
progress-win-rate = Win rate
progress-accuracy = Accuracy
# The rates are out of 100, and there are at least ten games. The coach starts from the player's own first clicks.
progress-win-rates =
    { $games ->
        [100] With your choices you would win about { $deserved } in 100; the coach would win { $coach }. You won { $actual }.
       *[other] With your choices you would win about { $deserved } in 100; the coach would win { $coach }. You won { $actual } in 100, over { $games } games.
    }
progress-puzzle-rating = Puzzle rating
progress-lately = Lately { $value }.
# $count is at least 2.
progress-lately-mean =
    { $sampled ->
        [wins] Lately { $value }. Each point is the mean of { $count } wins.
        [puzzles] Lately { $value }. Each point is the mean of { $count } puzzles.
       *[games] Lately { $value }. Each point is the mean of { $count } games.
    }
