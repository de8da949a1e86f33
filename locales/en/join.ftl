### `parlor join`: a room in a terminal.

## Errors. Each is a clause, with no capital and no full stop.

join-bad-url = that is not a room's link, which looks like http://127.0.0.1:7275/rooms/K7QM2XWD9P
join-no-name = give your name with --name, or watch with --watch
join-wrong-host-key = PARLOR_ROOM_KEY does not hold this room's host key; unset it to join as a guest
join-unreachable = cannot reach { $server }: { $cause }
join-no-answer = the server does not answer
join-hung-up = the server has closed the connection
# $status is such as "502 Bad Gateway".
join-status = the server answered with { $status }, and not with a room
join-not-understood = the server sent a message that cannot be read: { $cause }
join-bad-board = the server sent a board that cannot be: { $cause }
join-ragged-board = the server sent a board whose row { $row } is not as long as its first row
join-off-board = the server sent the cell { $cell }, which is off the board
join-unknown-tile = the server sent "{ $shows }", which is no cell of this game
join-moves-unanswered = the server has not answered the last moves, so they may not have been played
join-seat-not-kept = your seat cannot be kept in { $folder }, so you cannot return to it after leaving: { $cause }

## Notices

join-name-question = What is your name?
join-reconnecting = The connection is lost. Parlor is trying again, and keeps any moves.
join-reconnected = The connection is back.
join-not-connected = That must wait until the connection is back.
join-round-called-off = Round { $round } was called off, and does not count.
join-not-in-a-room = That cannot be done in a room.
join-no-review = The race cannot be reviewed: { $cause }

## The title, and the notes that are listed beside it

join-goal-time = the fastest wins
join-goal-moves = the fewest moves win
join-note-round = round { $round }
join-note-wins =
    { $wins ->
        [one] first to { $wins } win
       *[other] first to { $wins } wins
    }
join-note-locked = locked

## The rules

join-rules-mines =
    { $seconds ->
        [0] Everybody gets the same board, which needs no guess. The first to uncover every cell that is not a mine wins. A mine costs nothing.
        [one] Everybody gets the same board, which needs no guess. The first to uncover every cell that is not a mine wins. A mine freezes you for { $seconds } second.
       *[other] Everybody gets the same board, which needs no guess. The first to uncover every cell that is not a mine wins. A mine freezes you for { $seconds } seconds.
    }
join-rules-streamline-time = Everybody gets the same level. The snake slides until an obstacle, the edge or its own trail stops it. The first to bring it to the goal wins.
join-rules-streamline-moves = Everybody gets the same level. The snake slides until an obstacle, the edge or its own trail stops it. The fewest moves to the goal win, and time breaks a tie.
# $clock is such as 2:00.
join-rules-duel = Take turns to take a free cell. The first to get { $length } in a row wins. Each of you has { $clock } on the clock, and every move adds { $increment } s.

## What is going on

join-lobby = The host has not started a round yet.
join-lobby-of-host = You are the host. Start a round when everybody is here.
join-nobody-here = Nobody has a seat yet.
join-countdown =
    { $seconds ->
        [one] Round { $round } begins in { $seconds } second.
       *[other] Round { $round } begins in { $seconds } seconds.
    }
join-may-begin = Round { $round } is open. You have one try, and your clock starts when you begin.
join-closes-in-minutes =
    { $minutes ->
        [one] The round closes within a minute.
       *[other] The round closes in { $minutes } minutes.
    }
join-closes-in-hours = The round closes in { $hours } hours.
join-watching = Round { $round } is under way.
join-frozen =
    { $seconds ->
        [one] That was a mine. You are frozen for { $seconds } second.
       *[other] That was a mine. You are frozen for { $seconds } seconds.
    }
join-finished = You have finished. The result comes when the round ends.
join-out = You are out of this round. The result comes when the round ends.
join-your-turn = It is your turn. You play { $pieces }.
join-you-win-round = You win round { $round }!
join-you-win-match = You win round { $round }, and the match!
join-wins-round = { $name } wins round { $round }.
join-wins-match = { $name } wins round { $round }, and the match.
join-no-winner = Nobody wins round { $round }.
join-out-of-time = { $name } ran out of time.
join-did-not-play-on = { $name } did not play on.
join-time-left = Time left

## Tables. A status may take 7 characters.

join-head-player = Player
join-head-wins = Wins
join-head-done = Done
join-head-mines-hit = Mines hit
# This stands for the time of a player who did not finish.
join-no-time = -
join-status-here = here
join-status-host = host
join-status-away = away
join-status-frozen = frozen
join-status-out = out

## The full screen. On a narrow screen, only the first word of a key's label is shown.

join-more-below = There is more below: the arrows scroll.
join-bar-begin = Begin
join-bar-start = Start
join-bar-rematch = Rematch
join-bar-results = Results
join-bar-board = Board
join-bar-undo = Undo
join-bar-give-up = Resign
join-bar-end = End
join-bar-bot = Bot
join-bar-remove = Remove
join-bar-lock = Lock
join-bar-unlock = Unlock
join-bar-other = Change
join-bar-yes = Yes
join-bar-no = No
join-ask-give-up = Give up this round?
join-ask-end = End this round now, for everybody?
join-ask-bot = Add a bot of this strength: { $strength }?
join-ask-remove = Remove { $name } from the room?

## The help. What a key does may take 54 characters.

join-help-undo = Undo a move, restart the level
join-help-begin = Begin your one try at the round
join-help-give-up = Give up the round
join-help-results = After a round, show its results and its review
join-help-start-and-end = Start a round, end it early
join-help-bot-and-remove = Add a bot, remove a player or a bot
join-help-lock = Lock or unlock the room
join-help-leave = Leave; your seat is kept, and the clock runs on

## Line by line. The words that are typed are the same in every language.

join-typed-seated = You have a seat as { $name }. Type help for the commands.
join-typed-watching = You are watching. Type help for the commands.
join-typed-start = Type start to begin the next round.
join-typed-begin = Type begin when you are ready.
join-typed-standing =
    { $wins ->
        [0] { $status }
        [one] { $status }, { $wins } win
       *[other] { $status }, { $wins } wins
    }
join-typed-players = Players in all
join-typed-no-results = There are results only after a round, and until the next begins.
join-typed-name-the-strength = Name the bot's strength: bot easy, bot medium or bot best.
join-typed-name-the-player = Name the player: remove NAME.
join-thawed = You can move again.
join-locked = The room is locked.
join-unlocked = The room is unlocked.
join-typed-help-mines =
    On the board, # is covered, . is a zero, F is a flag and @ is a mine you hit.
    ROW COL      uncover a cell, such as 2 5
    f ROW COL    set or remove a flag
    c ROW COL    uncover all around a number that has its flags
join-typed-help-streamline =
    On the board, O is the snake, @ is the goal and X is an obstacle.
    w a s d      slide up, left, down, right; or type the word, or several letters
    u, restart   take a move back, or all of them
join-typed-help-duel =
    ROW COL      take a cell, such as 1 2
    b2           the same, by its column's letter and its row from 1; a1 is top left
    1 to 9       on 3x3, as on a numeric keypad; 7 is top left
join-typed-help-everybody =
    board        print the board and the clocks again
    standings    list every player
    results      print the last round's results and review
    begin        begin your one try at a round that stays open
    give up      give up the round
    wait         in a script, wait until you can move or the round has a result
    q            leave; your seat is kept, and the clock runs on
join-typed-help-host =
    start, end   start a round, or end it early
    bot easy     add a bot that is easy, medium or best
    remove NAME  remove a player or a bot
    lock, unlock keep newcomers out, or let them in
