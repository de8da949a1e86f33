### What to practise next. $theme is the name of a technique or of a kind of puzzle, as a heading.

advice-first-lesson = New to Mines? The first lesson takes a minute.
advice-weak-theme =
    { $misses ->
        [one] Practise next: { $theme }. You missed it { $misses } time in { $tries }.
       *[other] Practise next: { $theme }. You missed it { $misses } times in { $tries }.
    }
advice-drill-mistakes =
    { $count ->
        [one] Practise next: { $count } mistake from your own games.
       *[other] Practise next: { $count } mistakes from your own games.
    }
# $losses is at least 10.
advice-avoid-mistakes = Practise accuracy before speed: { $mistakes } of your latest { $losses } losses came from a mistake.
advice-too-few-tries = There are too few games and puzzles yet to say what to practise.
advice-slow-technique = Practise next: { $theme }. It takes you longest to see, at { $seconds } s.
advice-practise-speed = No technique stands out as weak, so practise speed.

## The button that follows the advice

advice-link-lesson = Start
advice-link-theme = Practise it
advice-link-mistakes = Drill
advice-link-puzzles = Solve puzzles
advice-link-storm = Play Storm

## Ratings

# A rating that rests on few puzzles.
rating-unsettled = { $points }?
