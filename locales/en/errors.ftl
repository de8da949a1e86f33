### Errors that belong to no one screen. Each is a clause, with no capital and no full stop.

## Addresses and screens

route-no-such-place = that address names no place in Parlor
route-no-game = that address names no game
route-not-a-round = that link is not to a round of tic-tac-toe or Mashup
route-not-a-level = that link holds no level of Streamline
route-impossible-move = move { $number } of that link cannot be made
route-review-closed = that review is no longer open here
route-nothing-to-review = this game has nothing to review
screen-closed = that page is no longer open here, so load it again
screen-foreign-action = that cannot be done on this screen
# $cause is in the words of the browser.
job-broke-down = the search broke down ({ $cause })
job-worker-did-not-start = the search broke down (its worker did not start)
job-unknown = there is no search called { $name }

## Options and logs

error-no-levels = there are no levels to play
error-name-too-long = a name has at most { $most } characters
error-chance-not-awaited = expected no chance
error-chance-not-a-layout = expected a layout of mines
error-log-event = event { $number }: { $cause }
error-log-too-many-events = a game has at most { $most } events
error-log-unreal-date = event { $number } has no real date
error-log-too-many-cells = a game changes at most { $most } cells
error-log-nothing-played = nothing is played in it
error-log-impossible-tally = its tally of earlier rounds does not add up
error-log-time-too-long = its time is too long
error-log-too-many-clicks = it has too many clicks

## Positions and recordings of Mines

error-position-no-mine-count = a position must begin with its number of mines
error-position-bad-row = row { $row } of the position must be { $width } of O, F, * and 0 to 8
error-recording-not-mines = only Mines games can be reviewed
error-recording-not-over = a game can be reviewed once it is over
error-recording-over-at-once = it is over before its first click
error-recording-impossibly-long = its time is impossibly long
error-recording-nothing-uncovered = no cell is uncovered in it
error-recording-strict-rules = a game under strict rules cannot be exported: in a RAWVF replay, zeros spread
