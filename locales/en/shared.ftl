### Messages that several screens use.
###
### An error is a clause, with no capital and no full stop, since it may follow "error:" or the
### name of a file. `sentence` makes one stand alone.

## Joining

value = { $value }
# SENTENCE gives the clause a capital and one full stop.
sentence = { SENTENCE($clause) }
capitalized = { CAPITALIZED($words) }
error-at = { $place }: { $cause }
list-separator = {", "}
figure = { $label }: { $value }
title = { $name }: { $details }

## Numbers

seconds = { $seconds } s
percent = { $percent }%
part-of-whole = { $part } of { $whole }
count-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }

## Games that are being studied in the background

backlog-note =
    { $count ->
        [one] Still going over { $count } game, from the latest.
       *[other] Still going over { $count } games, from the latest.
    }
