### The analysis board of Mines.

analysis-title = Analysis
analysis-help = Pick a brush, and paint cells with it. A flag is only a note: the engine does not trust it. The odds are each cell's chance of a mine, in percent.
analysis-mines = Mines
analysis-mines-left = Mines left

## Controls

analysis-brush-cover = Cover
analysis-brush-flag = Flag
analysis-hide-odds = Hide odds
analysis-show-odds = Show odds
analysis-fewer-mines = Fewer mines
analysis-more-mines = More mines
analysis-play-on = Play on
analysis-size-question = The size, the mines, or both, as in 16x16/40
analysis-paste-question = A board as text, a game ID or a link

## The chance of winning

analysis-win-chance = Chance of winning
analysis-chance-about = about { $percent }%
analysis-chance-unknown = not known
# $guesses is a list of the message below.
analysis-best-guesses = The best guesses, with their chances of winning: { $guesses }.
analysis-guess-with-chance = { $cell } { $percent }%
# In a terminal. $bar is a row of signs.
analysis-win-bar = { $label } { $bar } { $chance }

## A position that is impossible

analysis-no-odds = There are no odds.
analysis-wrong-total =
    { $mines ->
        [one] The numbers agree with each other, but not with a total of { $mines } mine. Change the total.
       *[other] The numbers agree with each other, but not with a total of { $mines } mines. Change the total.
    }
analysis-wrong-number = The marked number cannot be right, given the cells around it.
# $count is 2 or more.
analysis-wrong-numbers = The { $count } marked numbers cannot all be right.

## Errors, as clauses

analysis-cannot-be-pasted = that cannot be pasted: { $cause }
analysis-link-holds-no-board = that link holds no board of Mines
analysis-unreadable-size = give a size such as 16x16, a number of mines, or both: 16x16/40
