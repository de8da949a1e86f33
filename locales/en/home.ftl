### The main menu. A message whose ID ends in `-about` says what its entry is for.

home-title = Play

## Games that can be started

home-mines-about = Uncover every cell that is not a mine. Numbers count the mines beside them.
home-streamline-about = Slide the snake to its goal. It stops only when something is in its way.
home-tictactoe-about = Get a line of your marks before a friend or the computer does.
home-mashup-about = Tic-tac-toe with cards: spades against hearts.
home-dealer-about = Shuffle a deck of cards and deal it.
home-strict-mines = Strict Mines
home-strict-mines-about = Mines as the exercise set it.
home-open-streamline = Open Streamline
home-open-streamline-about = Streamline as the exercise set it.

## The daily games

home-daily-mines = Daily Mines
home-daily-mines-about = { CAPITALIZED($level) }, with no guessing
home-daily-streamline = Daily Streamline
home-daily-streamline-about = The same level for everyone
home-daily-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }

## Other screens

home-train = Train
home-train-about = Lessons, rated puzzles, and drills of your own mistakes.
home-analyse = Analyse
home-analyse-about = The odds and the best move in any position of Mines.
home-progress = Progress
home-progress-about = How you are improving at Mines, and what to practise next.
home-editor = Editor
home-editor-about = Make a level of Streamline, and share it.
home-campaign = Campaign
home-campaign-about = The levels of Streamline, one idea at a time.
home-statistics-about = Your wins, streaks and best times.

## Unfinished games. A label stands in a list that is 17 characters wide.

# $level is a level's name or number, or a board's size, such as 3x3.
home-label-level = { $game } { $level }
home-label-daily = { $game } daily
home-label-practice = { $game } practice
home-last-played = Last played on { $date }.
home-give-up-question = Give up your unfinished game ({ $title })?
home-give-up-question-as-lost = Give up your unfinished game ({ $title })? It counts as lost.

## The backup, which the settings and the guide to installing show too

backup-none = You have made no backup yet.
backup-complete =
    { $days ->
        [0] Your last backup was less than a day ago.
        [one] Your last backup was { $days } day ago.
       *[other] Your last backup was { $days } days ago.
    }
backup-incomplete =
    { $days ->
        [0] Your last backup was less than a day ago.
        [one] Your last backup was { $days } day ago.
       *[other] Your last backup was { $days } days ago.
    } { $games ->
        [one] It lacks { $games } newer game.
       *[other] It lacks { $games } newer games.
    }

## The titles of screens that have no other words

campaign-title = The campaign
install-title = Keep your games
