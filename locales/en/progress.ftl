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

## Bar charts

progress-too-few-to-tell = There are too few games to tell.
progress-losses = Why games are lost
progress-losses-note =
    { $games ->
        [one] In your latest { $games } game.
       *[other] In your latest { $games } games.
    }
progress-none-lost = None was lost lately.
progress-loss-blunder = A blunder
progress-loss-needless-guess = A needless guess
progress-loss-poor-guess = A poor guess
progress-loss-bad-luck = Bad luck
progress-loss-given-up = Given up
progress-loss-moving-mines = A guess where mines move
progress-sightings = Seconds to see each technique
progress-sightings-note = Counted where nothing easier was on the board.
progress-sighting =
    { $times ->
        [one] { $seconds } s, { $times } time
       *[other] { $seconds } s, { $times } times
    }

## The charts of one board

progress-over-time = Over time
progress-no-board = There are too few games for charts. Only those played without help count.
progress-over-time-on = Over time: { $board }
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
progress-puzzle-rating = Puzzle rating
progress-too-few =
    { $sampled ->
        [wins] There are too few wins for a chart: { $count } of { $needed }.
        [puzzles] There are too few puzzles for a chart: { $count } of { $needed }.
       *[games] There are too few games for a chart: { $count } of { $needed }.
    }
progress-lately = Lately { $value }.
# $count is at least 2.
progress-lately-mean =
    { $sampled ->
        [wins] Lately { $value }. Each point is the mean of { $count } wins.
        [puzzles] Lately { $value }. Each point is the mean of { $count } puzzles.
       *[games] Lately { $value }. Each point is the mean of { $count } games.
    }
