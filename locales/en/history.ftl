### The table of past games.

history-title = Past games
history-none-yet = Finish a game, and it shows here.
history-none-fits = No game fits.
history-found =
    { $games ->
        [one] { $games } game. Page { $page } of { $pages }.
       *[other] { $games } games. Page { $page } of { $pages }.
    }
history-page-back = Previous page
history-page-on = Next page
history-save-csv = Save as CSV

## The filters. A filter has a capitalised label, and its choices are in lower case.

history-filter-results = Results
history-filter-board = Board
history-filter-from = From
history-filter-until = Until
history-results-all = all
history-results-won = won
history-results-lost = lost
history-results-drawn = drawn
history-results-unassisted-wins = won without help
history-boards-all = all
history-players-all = everyone
history-players-own = you

## The headings of the columns

history-column-date = Date
history-column-game = Game
history-column-result = Result
# The column has a time for Mines, and a number of moves for the other games.
history-column-score = Time or moves
history-column-speed = 3BV/s
history-column-efficiency = Efficiency
history-column-player = Player

## One game

history-won = Won
history-lost = Lost
history-drawn = Drawn
history-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
# $score is a time, such as "9.000 s", or a number of moves.
history-won-in = Won in { $score }
history-lost-after = Lost after { $score }
history-drawn-after = Drawn after { $score }
history-campaign-level = level { $number }
history-you = You
# The result of a round is that of the first player.
history-against = { $first } against { $second }
history-by = by “{ $name }”
history-with-no-name = with no name
history-assisted = assisted
history-review = Review
history-delete = Delete

## In a terminal, where the games are a list

history-pick-to-review = Page { $page }. Pick a game to review it.
history-pick-to-delete = Page { $page }. Pick a game to delete.
history-start-deleting = Delete a game
history-stop-deleting = Stop deleting
history-csv-command = To save this list as CSV, run: { $command }
history-speed = { $speed } 3BV/s
history-today = today
history-ask-last-day = The last day to show (UTC), as year-month-day
history-bad-date = give the date as year-month-day
history-sort = Sort
history-sort-latest = latest
history-sort-earliest = earliest
history-sort-fastest = fastest
history-sort-slowest = slowest
history-sort-highest-speed = highest 3BV/s
history-sort-lowest-speed = lowest 3BV/s
history-sort-most-efficient = most efficient
history-sort-least-efficient = least efficient
