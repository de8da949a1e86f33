### The screen on which every game is played.

## Buttons

game-offer-new-game = New game
game-offer-new-round = New round
game-offer-new-deck = New deck
game-offer-restart = Restart
# Plays the same board of Mines from its start.
game-offer-again = Again
game-offer-next-level = Next level
game-offer-skip = Skip
game-offer-levels = Levels
game-offer-review = Review
game-offer-shuffle = Shuffle
game-offer-deal = Deal
game-offer-undo = Undo
game-offer-redo = Redo
game-offer-hint = Hint
game-offer-hint-back = Hint back
game-offer-odds = Odds
game-offer-values = Values
game-offer-rewind = Rewind
game-offer-ask = Ask
game-offer-pause = Pause
game-offer-resume = Resume
game-offer-start = Start
# Returns to the unfinished game that was just left.
game-offer-back = Back

## Labels and headlines of every game

game-time = Time
game-assisted = Assisted
game-paused = Paused.
game-not-started = The clock starts when the board is shown.
game-given-up = This game was given up.
game-id = Game ID: { $id }

## How a win compares with the earlier wins. $gap and $best are times or numbers of moves, with their unit.

game-time-to-beat = Your best: { $best }
game-record-first = Your first win at this level, and so your best!
game-record-new-best = A new best, by { $gap }!
game-record-equal = That equals your best.
game-record-behind = { $gap } behind your best of { $best }.
# $wins is never one.
game-record-rank = Number { $rank } of your { $wins } wins.
game-record-speed = Your best 3BV/s: { $speed }.
game-record-efficiency = Your best efficiency: { $percent }%.
game-record-streak = { $wins } wins in a row.
game-record-longest-streak = { $wins } wins in a row, your longest streak.

## From one game to the next. $game is a title, such as "Mines: expert, modern rules".

game-goes-on = This is the game that you left unfinished at this level.
game-restart-gives-up = Playing here gives up your unfinished game ({ $game }). Back returns to it.
game-restart-gave-up = This game took the place of your unfinished game ({ $game }), which is given up.
game-previous-is-kept = Your unfinished game is kept ({ $game }). Back returns to it.
game-nothing-to-go-back-to = There is no unfinished game to go back to.
game-no-next-level = There is no next level.
game-no-such-level = There is no such level.
game-no-board-to-repeat = There is no board to repeat yet.
game-went-on-elsewhere = This game went on in another Parlor. Here it is as it stands now.
game-deleted-elsewhere = This game was deleted elsewhere, and is no longer being saved.

## Errors, as clauses

game-cancelled = cancelled
game-no-board-found = no board was found that needs no guess: { $cause }
game-level-is-given = the level is given
game-computer-has-no-move = the computer has no move
game-nothing-to-review-yet = there is nothing to review yet
game-no-board-to-save = there is no board to save yet: the first click lays the mines
game-has-no-file = this game has no file of its own

## Why a command changed nothing

game-refusal-given-up = This game was given up. You can start a new one.
game-refusal-log-full = This game is as long as a game can be. You can start a new one.
game-refusal-foreign-move = That is not a move in this game.
game-refusal-over = The game is over. You can undo, or start a new one.
game-refusal-nothing-to-undo = There is nothing to undo.
game-refusal-nothing-to-redo = There is nothing to redo.
game-refusal-nothing-to-rewind = There is nothing to rewind.
game-refusal-no-hint = There is nothing to give a hint on.
game-refusal-no-odds = There are no odds to show.
game-refusal-keypad = One digit names a cell only on a 3x3 board, as 1 to 9 lie on a keypad.
game-refusal-off-board = { $cell } is off the board: rows are 0 to { $last_row }, and columns 0 to { $last_column }.
# $cause says that the mines leave no room for an opening at this cell.
game-refusal-no-room = { SENTENCE($cause) } Try a corner.
game-refusal-flagged = That cell is flagged. Take the flag off first.
game-refusal-uncovered = That cell is uncovered already.
game-refusal-question-needs-flag = Only a flag can become a question mark.
game-refusal-strict-chord = There is no chording under strict rules.
game-refusal-chord-needs-number = Only an uncovered number can be chorded.
game-refusal-flags-differ =
    { $flags ->
        [one] That { $number } has { $flags } flag around it.
       *[other] That { $number } has { $flags } flags around it.
    }
game-refusal-nothing-to-chord = There is nothing left to uncover around that number.
game-refusal-blocked = The way { $direction } is blocked.
game-refusal-level-passed = The level is passed. You can go on to the next, undo, or restart.
game-refusal-last-level-passed = The level is passed. You can undo, or restart.

## Mines

# $grade is how hard the board is, or the technique that the board needs.
game-mines-graded-no-guess = { $level }, no-guess ({ $grade }), { $rules } rules
game-mines-graded-daily = { $level }, daily ({ $grade }), { $rules } rules
game-mines-graded = { $level } ({ $grade })
game-mines-rules = Uncover every cell that is not a mine. A number says how many of the eight cells around it are mines, and a flag marks one that you have found. The first click is safe. Once a number has all its flags, click it to uncover the rest of its neighbours: that is a chord.
game-mines-strict-rules = Uncover every cell that is not a mine. A number says how many of the eight cells around it are mines, and a flag marks one that you have found. Under strict rules the first click can be a mine, zeros do not spread, and you must flag every mine to win.
game-mines-left = Mines left
game-clicks = Clicks
# 3BV is the players' own word for the number of clicks that clear a board without chords.
game-3bv = 3BV
game-3bv-per-second = 3BV/s
game-efficiency = Efficiency
game-mines-won = You win!
game-mines-lost = You lose.
# An undo after the end of a game has led to another ending.
game-mines-stays-won = The game still counts as won, since that is how it first ended.
game-mines-stays-lost = The game still counts as lost, since that is how it first ended.
game-mines-fatal-chord = The chord on { $cell } hit a mine, because a flag beside it was wrong.
game-mines-share-won =
    { $help ->
        [help] Parlor's daily Mines, { $date }, { $board }: won in { $seconds } s, with help.
        [second-try] Parlor's daily Mines, { $date }, { $board }: won in { $seconds } s, on a second try.
       *[none] Parlor's daily Mines, { $date }, { $board }: won in { $seconds } s.
    }
game-mines-share-lost =
    { $help ->
        [help] Parlor's daily Mines, { $date }, { $board }: lost after { $seconds } s, with help.
        [second-try] Parlor's daily Mines, { $date }, { $board }: lost after { $seconds } s, on a second try.
       *[none] Parlor's daily Mines, { $date }, { $board }: lost after { $seconds } s.
    }

## Hints and odds in Mines

# The signs "ok" and "**" are drawn on the board, and are the same in every language.
game-odds-legend = Covered cells show the chance of a mine in percent: ok is safe, ** a mine.
game-odds-before-loss = The odds, in percent, are those before the last click.
game-hint-start = Start anywhere. Your first click is never a mine, and opens an area if the mines leave room.
game-hint-start-classic = Start anywhere. Your first click is never a mine. A corner most often opens an area.
game-hint-start-no-guess = Start anywhere. Your first click opens an area, and the rest of the board needs no guess.
game-hint-wrong-flag = The flag at { $cell } is wrong: that cell is safe. Ask again for why.
game-hint-safe-cell = There is a safe cell, so you need not guess. Ask again for where to look.
game-hint-must-guess = No cell is certainly safe, so you have to guess. Ask again for a good guess.
game-hint-only-mines = Every covered cell is a mine. Flag them all.
game-hint-ask-covered = Only a covered cell can be asked about.
game-hint-see-why = Ask for a hint to see why.
# A number on the board. This is the $clue, $first, $last and $others of the messages below.
game-hint-clue = the { $number } at { $cell }
game-hint-look-at-count = Look at how many mines are left. Ask again for the answer.
game-hint-look-at-one =
    { $technique ->
        [mine-count] Look at { $clue } and the cells around it, and at how many mines are left. Ask again for the answer.
       *[other] Look at { $clue } and the cells around it. Ask again for the answer.
    }
game-hint-look-at-few =
    { $technique ->
        [mine-count] Look at { $others } and { $last } together, and at how many mines are left. Ask again for the answer.
       *[other] Look at { $others } and { $last } together. Ask again for the answer.
    }
game-hint-look-at-many =
    { $technique ->
        [mine-count] Look at the { $count } marked numbers, from { $first } on, and at how many mines are left. Ask again for the answer.
       *[other] Look at the { $count } marked numbers, from { $first } on. Ask again for the answer.
    }

## Streamline. $trail is "solid" or "open".

game-streamline-campaign = level { $number }, { $name }, { $trail } trail
game-streamline-file = { $name }, { $trail } trail
game-streamline-unnamed = { $trail } trail
game-streamline-random = a random level, { $trail } trail
game-streamline-daily = daily, { $date }, { $trail } trail
game-streamline-solid-rules = Slide the snake to the goal in as few moves as you can. It goes on until an obstacle or the edge stops it. Its trail is solid here, and stops it too. An arrow turns it, and is used up.
game-streamline-open-rules = Slide the snake to the goal in as few moves as you can. It goes on until an obstacle or the edge stops it. Its trail is open here, so it can cross it. An arrow turns it, and is used up.
game-streamline-moves = Moves
# The fewest moves that pass the level.
game-streamline-par = Par
game-streamline-passed = Level Passed!
game-streamline-stuck = The snake is stuck. Undo, rewind, or start again.
game-streamline-unsolvable = This level cannot be solved, even from its start.
game-streamline-at-par = That is par: there is no shorter way.
game-streamline-over-par =
    { $moves ->
        [one] That is { $moves } move over par.
       *[other] That is { $moves } moves over par.
    }
# A daily level has a par of at least six, so $moves is never one.
game-streamline-share =
    { $help ->
        [help] Parlor's daily Streamline, { $date }: { $moves } moves, par { $par }, with help.
        [second-try] Parlor's daily Streamline, { $date }: { $moves } moves, par { $par }, on a second try.
       *[none] Parlor's daily Streamline, { $date }: { $moves } moves, par { $par }.
    }
game-hint-go =
    { $moves ->
        [one] Go { $direction }. The goal is { $moves } move away.
       *[other] Go { $direction }. The goal is { $moves } moves away.
    }
game-hint-undo =
    { $moves ->
        [one] The goal can no longer be reached. Undo { $moves } move to bring it back.
       *[other] The goal can no longer be reached. Undo { $moves } moves to bring it back.
    }
game-rewind-not-needed = The goal can still be reached from here.
game-rewound =
    { $moves ->
        [one] Took back { $moves } move. This is the last place from which the goal can be reached.
       *[other] Took back { $moves } moves. This is the last place from which the goal can be reached.
    }

## Tic-tac-toe and Mashup

game-round-in-a-row = { $length } in a row
game-tictactoe-welcome = Welcome to tic-tac-toe! One of you is X and the other O. Take turns to mark a free cell. The first to get { $length } in a row, a column or a diagonal has won.
game-mashup-welcome = Welcome to Mashup! One of you has the spades and the other the hearts. Take turns to put your top card on a free cell. The first to get { $length } in a row, a column or a diagonal has won; faces do not matter.
game-pieces-crosses = X
game-pieces-noughts = O
game-pieces-spades = spades
game-pieces-hearts = hearts
game-round-who-plays = Who plays { $pieces }?
# This is the $player of the messages below.
game-round-player = { $name } ({ $pieces })
game-round-to-move = { $player } to move.
game-round-computer-moved = The computer took { $cell }. { $player } to move.
game-round-won = { $name } wins!
game-round-drawn = It's a draw.
# An undo after the end of a round has led to another ending.
game-round-stays-won = The round stays with { $name }, who won it before the undo.
game-round-stays-drawn = The round stays a draw, as it was before the undo.
game-round-wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
game-values-legend = Each free cell shows what a move there leads to with perfect play: a win, a draw or a loss, or unknown (?) if that is not proved.

## The dealer

game-dealer-title = The dealer
game-dealer-rules = The dealer shuffles a deck so that every order is equally likely, and deals it from the top.
game-dealer-cards-left = Cards left
game-dealer-new-deck = A new deck.
game-dealer-shuffled = Shuffled.
game-dealer-dealt = #{ $number } Dealt: { $card }
