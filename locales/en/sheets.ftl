### The terminal's words around a screen that is laid out as a sheet.

## On the full screen

sheet-key-flag = Flag
sheet-key-why = Why
sheet-key-choose = Choose
sheet-key-open = Open
sheet-key-back = Back
sheet-question = { $question }:

## Line by line

sheet-seconds-left = Seconds left: { $seconds }
sheet-page-of = [{ $number }/{ $count }: i for the next]
sheet-what-to-type = Type { $choices }, or q to go back.
sheet-key-for = { $key } for { $label }
sheet-cell = ROW COL
sheet-cell-or-flag = ROW COL, f ROW COL to flag
sheet-number-from-list = a number from the list
sheet-ask-for-lines = { $question }. End with an empty line.

## On every full screen

terminal-clock = Time
