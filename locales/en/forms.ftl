### The options of each game. A field has a capitalised label, and its choices are in lower case.
### A message whose ID ends in `-meaning` explains the value that is chosen.

## Refusals

forms-no-such-option = this game has no such option
# $choices are the identifiers that can be typed, which no language changes.
forms-not-a-choice = { $label } must be one of: { $choices }
forms-out-of-range = { $label } must be a number from { $min } to { $max }

## Mines and Streamline

forms-width = Width
forms-height = Height

## Mines

forms-level = Level
forms-level-standard-meaning = { $width }x{ $height } with { $mines } mines.
forms-level-custom = custom
forms-level-custom-meaning = Choose the size and the mines yourself.
forms-mines = Mines
forms-rules = Rules
forms-rules-modern-meaning = The first click opens an area.
forms-rules-classic-meaning = The first click is safe, but may be a lone number.
forms-rules-strict-meaning = No click is safe, zeros do not spread, and every mine needs its flag.
forms-board = Board
forms-board-random = random
forms-board-random-meaning = Any layout, so you may have to guess.
forms-board-no-guess = no-guess
forms-board-no-guess-meaning = Logic alone clears it from the first click.
forms-board-daily = daily
forms-board-daily-meaning = Today's no-guess board, the same for everyone.
forms-grade = Grade
forms-grade-any = any
forms-grade-any-meaning = However hard it turns out.
forms-grade-easy-meaning = One number at a time is enough.
forms-grade-medium-meaning = It takes two numbers together.
forms-grade-hard-meaning = It takes more than two numbers, or the count of mines.

## Streamline

forms-mode = Mode
forms-mode-campaign = campaign
forms-mode-campaign-meaning = { $levels } levels that teach as they go.
forms-mode-random = random
forms-mode-random-meaning = A new level each time, which can always be solved.
forms-mode-daily = daily
forms-mode-daily-meaning = Today's level, the same for everyone. It grows harder through the week.
forms-campaign-level = Level
forms-campaign-level-meaning = { $name }, par { $par }.
forms-obstacles = Obstacles
forms-trail = Trail
forms-trail-solid-meaning = The snake's own trail stops it.
forms-trail-open-meaning = The snake slides over its trail.

## Tic-tac-toe and Mashup

forms-opponent = Opponent
forms-opponent-computer = computer
forms-opponent-friend = friend
forms-opponent-friend-meaning = Two people take turns here.
forms-strength = Strength
forms-strength-easy-meaning = It overlooks threats, and plans nothing.
forms-strength-medium-meaning = It always blocks, but can be forked.
forms-strength-best-meaning = It plays perfectly wherever it finds a proof.
forms-starter = Starter
forms-starter-you = you
forms-starter-opponent = opponent
forms-starter-meaning = Who moves first in the first round.
forms-size = Size
forms-size-meaning = The side of the square board.
forms-line = In a row
forms-line-meaning = The length of a winning line.
forms-side-x = X
forms-side-o = O
forms-side-spades = Spades
forms-side-hearts = Hearts
forms-name-placeholder = Player { $number }
forms-computer-name = Computer ({ $strength })
forms-welcome-tictactoe = Welcome to tic-tac-toe! One of you is X and the other O. Take turns to mark a free cell. The first to get { $line } in a row, a column or a diagonal has won.
forms-welcome-mashup = Welcome to Mashup! One of you has the spades and the other the hearts. Take turns to put your top card on a free cell. The first to get { $line } in a row, a column or a diagonal has won; faces do not matter.

## The dealer

forms-suit = Suit
forms-suit-all = all
forms-suit-spades = spades
forms-suit-hearts = hearts
forms-suit-diamonds = diamonds
forms-suit-clubs = clubs
forms-cards = Cards
forms-cards-pictures = pictures
forms-cards-text = text
forms-cards-text-meaning = As the exercise writes them: face, colon, suit, and t for ten.
