### Sharing a finished game as a link, and racing the game that a link holds.

## Why a game cannot be shared

sharing-not-over = a game can be shared only once it is over
sharing-not-a-game = the dealer has no result to share
sharing-too-long = this game is too long for a link, but an export of your games can carry it
sharing-unknown-option = this game has an option that a link cannot hold

## Why a link cannot be opened. Each follows "that link cannot be opened:".

sharing-link-no-heading = the start of its game is missing or was changed, so ask for the whole link again
sharing-link-cut-short =
    { $missing ->
        [one] its last character is missing, so copy the whole link or ask for it again
       *[other] its last { $missing } characters are missing, so copy the whole link or ask for it again
    }
sharing-link-changed = some of its characters were changed or lost on the way, so ask for it again
sharing-link-newer = it was made by a newer Parlor, so update this one or reload the page
sharing-link-too-long = it holds more than any link that Parlor makes
sharing-link-malformed = it does not hold a game as Parlor writes one
sharing-link-unsound = its game cannot have been played: { $cause }
sharing-link-not-over = its game is not over

## Players. Each of these stands where a name would.

sharing-you = You
sharing-your-ghost = Your ghost
# The player's own earlier game, in a link to their race against it.
sharing-ghost = Ghost
sharing-no-name = A friend

## How a shared game ended

sharing-cleared = { $name } cleared the board in { $seconds } s.
sharing-cleared-in-room =
    { $mines ->
        [one] { $name } cleared the board in { $seconds } s, in a room, and survived { $mines } mine there.
       *[other] { $name } cleared the board in { $seconds } s, in a room, and survived { $mines } mines there.
    }
sharing-hit-mine = { $name } hit a mine with { $percent }% of the board cleared.
sharing-stopped = { $name } stopped with { $percent }% of the board cleared.
sharing-passed =
    { $moves ->
        [one] { $name } passed the level in { $moves } move.
       *[other] { $name } passed the level in { $moves } moves.
    }
sharing-not-passed = { $name } did not pass the level.
sharing-two-sentences = { $first } { $second }
# $title is the title of a review.
sharing-title-with-sender = { $title }, from { $name }

## The screen that shares a game

sharing-offer-share = Share
sharing-nothing-to-share = there is no game to share here, so choose Share at the end of a game or in its review
share-title = Share this game
share-title-race = Share this race
share-about-challenge = The link holds the whole game. Whoever opens it can race its ghost on the same board, or watch its review.
share-about-review = The link holds the whole game, and opens its review.
share-about-race = The link holds both games, and opens the review of the race.
share-link = The link
share-send = Send the link
share-copy = Copy the link
share-copied = The link is copied.
share-not-copied = The browser did not allow copying. The link is selected, for you to copy.
share-how-to-open = To open this link, paste it under “Play a shared board” in any Parlor.
share-save-replay = Save the replay
share-save-picture = Save the picture
share-back = Back
share-race-won = { $winner } won the race against { $loser }.
share-round-won = { $winner } beat { $loser }.
share-drawn = { $first } and { $second } drew.
share-round-given-up = The round between { $first } and { $second } was given up.
share-moves = Moves
share-footer = Shared from Parlor.

## The screen that a challenge opens

challenge-title = { $name } challenges you
challenge-race = Race
challenge-race-detail = The board stays hidden until you start the clock.
challenge-watch = Watch the review
challenge-watch-detail = This shows you the board.
challenge-is-todays-daily = This is today's daily. Once you have raced or watched it here, your own try at it counts as assisted.
challenge-play-daily = Play the daily first
challenge-play-daily-detail = It then counts for your streak.

## A race against a ghost

race-rules-mines = You get the same board and the same opening. The quicker clear wins, and if neither of you clears the board, whoever got further wins. A race sets no record.
race-rules-streamline = You get the same level. The fewer moves win. Time breaks a tie only if both games were raced. A race sets no record.
# These two follow the name of the game and a colon.
race-title = race against { $name }
race-title-own = race against your ghost
race-label = { $game }, race
race-not-started = The race starts when you look at the board.
race-offer-race-this = Race this game
race-offer-best = Race your best
race-offer-again = Race again
race-offer-review = Race review
race-you-won = You won the race!
race-rival-won = { $name } won the race.
race-drawn = The race is a draw.
race-margin-time = The gap was { $seconds } s.
race-margin-same-moves = The moves were equal, and the gap was { $seconds } s.
race-margin-untimed = The moves were equal. The times do not count, since one game was not played against the clock.
race-margin-moves =
    { $moves ->
        [one] The gap was { $moves } move.
       *[other] The gap was { $moves } moves.
    }
race-margin-further = Nobody cleared the board, so whoever got further won.
race-had-help = { $name } had help, or had seen the board before.
race-you-had-help = You had help, or had seen the board before.
race-outcome-passed =
    { $moves ->
        [one] { $moves } move, { $seconds } s
       *[other] { $moves } moves, { $seconds } s
    }
race-outcome-mine = a mine at { $percent }%
race-outcome-stopped = stopped at { $percent }%
race-outcome-not-passed = not passed

## Why there is no race

race-cannot-be-raced = only a game of Mines or Streamline can be raced, and only if its first click did not end it
race-board-hidden = the board of a race stays hidden until you start the clock
race-not-a-race = this game was not a race
race-no-best = you have no best game at this level yet

## A game from a live room, on its way into the player's history

race-not-kept = A race from a room could not be added to your games: { $cause }.
race-not-from-room = it is not a game that a room makes

## Sharing in a terminal

share-terminal-no-name = The game has no name on it yet. Use n to give yours, and Parlor will remember it.
share-terminal-ask-name = Type your name
share-terminal-how-to-open = To open the link, paste it into the menu of any Parlor, or put it after the address of a Parlor site.
share-terminal-copied = The terminal was asked to copy the link. If it has not, select the link below.
sharing-file-has-no-link = { $file } holds no link to a shared game; to review a replay, use parlor mines review
