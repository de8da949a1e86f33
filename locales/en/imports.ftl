### What has been imported, and which of the names in the replays are the user's own.

imports-title = Imports

## The question about one name

imports-question =
    { $games ->
        [one] Is the game by “{ $name }” yours?
       *[other] Are the { $games } games by “{ $name }” yours?
    }
imports-question-no-name =
    { $games ->
        [one] Is the game with no name yours?
       *[other] Are the { $games } games with no name yours?
    }
imports-why = Only your own games count in your drills and charts.
imports-answer-yes = Yes, mine
imports-answer-no = No, somebody else's
imports-answer-none-of-the-rest = None of the rest is me
imports-not-saved = that was not saved: { $cause }
imports-no-such-player = that player has no games here

## One name. $standing is one of the three answers below.

imports-standing = This name: { $standing }.
imports-standing-own = you
imports-standing-other = somebody else
imports-standing-unanswered = not answered yet
imports-delete-games = Delete these games
imports-all = All imports

## The lists

imports-players = Players
imports-players-note = Pick a name to change your answer, or to delete its games.
imports-no-name = No name
imports-player-detail =
    { $games ->
        [one] { $games } game, { $standing }
       *[other] { $games } games, { $standing }
    }
imports-files = Files
imports-files-note = Pick one to delete the games that it added.
imports-files-none = Nothing has been imported.
imports-file-detail =
    { $games ->
        [one] { $games } game, on { $date }
       *[other] { $games } games, on { $date }
    }
