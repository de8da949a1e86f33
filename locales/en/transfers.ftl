### Exports, and imports of exports and replays.

## What became of an import

transfers-added =
    { $games ->
        [one] Added { $games } game.
       *[other] Added { $games } games.
    }
transfers-added-with-practice =
    Added { $games ->
        [one] { $games } game
       *[other] { $games } games
    } and { $results ->
        [one] { $results } training result
       *[other] { $results } training results
    }.
transfers-updated =
    { $count ->
        [one] { $count } game was brought up to date.
       *[other] { $count } games were brought up to date.
    }
transfers-known =
    { $count ->
        [one] { $count } game was here already.
       *[other] { $count } games were here already.
    }
transfers-diverged =
    { $count ->
        [one] { $count } game was played on differently here, and left that way.
       *[other] { $count } games were played on differently here, and left that way.
    }
transfers-impossible =
    { $count ->
        [one] { $count } game was counted as assisted, for impossible times or clicks.
       *[other] { $count } games were counted as assisted, for impossible times or clicks.
    }
transfers-damaged =
    { $count ->
        [one] { $count } game was damaged, and left out.
       *[other] { $count } games were damaged, and left out.
    }
transfers-refused =
    { $count ->
        [one] { $count } file was refused.
       *[other] { $count } files were refused.
    }
# Puts one more of the whole sentences above after the earlier ones.
transfers-next-sentence = { $earlier } { $next }

# The name under which an import of several files is listed. $name is the name of one file.
transfers-source =
    { $others ->
        [one] { $name } and { $others } other file
       *[other] { $name } and { $others } other files
    }

## Errors, as clauses. Most follow the name of a file, and "it" is that file.

transfers-cannot-export = cannot export: { $cause }
transfers-export-unreadable = saved games cannot be read: { $cause }
transfers-cannot-review = cannot review { $name }: { $cause }
transfers-not-received = the file could not be received
transfers-browser-cannot-read = the browser can no longer read it
transfers-read-already = it was read already
transfers-replay-too-large = a replay is at most { $mebibytes } MiB
transfers-stopped =
    { $games ->
        [one] it stopped after adding { $games } game: { $cause }
       *[other] it stopped after adding { $games } games: { $cause }
    }
transfers-not-an-export = this is not an export of Parlor
transfers-newer = it was written by a newer Parlor, so update this one
transfers-ends-early = it is damaged: it ends too early
transfers-corrupt = it is damaged: { $cause }
transfers-at-line = line { $line }: { $cause }
transfers-at-game = game { $number }: { $cause }
transfers-line-too-long = line { $line }: a line is at most { $mebibytes } MiB
transfers-damaged-line = line { $line } is damaged: { $cause }
transfers-too-many-settings = line { $line }: there are at most { $most } settings
transfers-field-too-long = line { $line }: a setting or a name is at most { $bytes } bytes
transfers-undated-practice = line { $line }: a training result has no real date

## On the command line. The letters that can be typed are the same in every language.

transfers-no-such-player = no imported game is by “{ $name }”
transfers-ask = { $question } (y, n, or Enter to leave it)
transfers-ask-with-rest = { $question } (y, n, r if none of the rest is you, or Enter to leave it)
transfers-unanswered =
    { $count ->
        [one] Drills and charts leave out { $count } imported game until you say whose they are, with --me NAME or in `parlor mines train progress/imports`.
       *[other] Drills and charts leave out { $count } imported games until you say whose they are, with --me NAME or in `parlor mines train progress/imports`.
    }
