### The trainer's first screen, and its lists of techniques.

train-title = Train
train-next-lesson = Go on with the course, at lesson { $number } of { $count }.
train-find-your-level = Solve a few puzzles, and Parlor will find what you need to practise.
train-unstudied-title = Your latest games
train-unstudied = Parlor can go over them, and look for what you need to practise.
train-unstudied-link = Go over them

## The line under the name of each exercise

train-course = From the first click on. { $passed } of { $count } lessons done.
train-puzzles = Picked to suit you. Rating: { $rating }
# The numbers count drills.
train-mistakes = { $due } due now, { $later } later, and { $known } known.
train-storm = As many as you can in three minutes.
train-storm-with-best = As many as you can in three minutes. Your best is { $best }.
train-themes = Each has a rating of its own.
train-technique-games = A whole no-guess board that needs it.
train-win-in-label = Win in N
train-win-in = Tic-tac-toe and Mashup. Rating: { $rating }

## Puzzles and games by technique

themes-title = Puzzles by technique
themes-note = A question mark means that a rating is still settling. Difficulty comes from each puzzle's proof, and has not been calibrated on people.
themes-rating = Rating { $rating }
themes-not-tried = Not tried yet
technique-games-title = Games by technique
technique-games-note = Each is an intermediate board that needs no guess, and at some point needs the technique. In the game, the keys 1 to 4 change the level.

## Streamline's campaign

campaign-progress = { $passed } of { $count } levels passed, { $stars } at par
