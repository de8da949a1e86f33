### The statistics.

statistics-title = Statistics
statistics-past-games = Past games
# $board is a kind of board of Mines, such as "expert, modern rules".
statistics-recent-times = Recent times: { $board }

## The titles of the tables

statistics-games = Games
statistics-best-times = Best times
statistics-campaign = Campaign
statistics-players = Players

## The labels of the columns

statistics-column-game = Game
statistics-column-name = Name
statistics-column-played = Played
statistics-column-won = Won
statistics-column-lost = Lost
statistics-column-drawn = Drawn
statistics-column-win-rate = Win rate
statistics-column-streak = Streak
statistics-column-best-streak = Best streak
statistics-column-assisted-wins = Assisted wins
statistics-column-best-time = Best time
# The best time of a game in which no flag was placed.
statistics-column-no-flags = No flags
statistics-column-passed = Passed
statistics-column-at-par = At par

## Cells

# This stands where there is no number yet.
statistics-blank = -
statistics-player = { $name }, { $game }
