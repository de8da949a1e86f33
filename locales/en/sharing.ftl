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
