### What the analysis board and the level editor have in common.

editing-undo = Undo
editing-redo = Redo
editing-clear = Clear
editing-paste = Paste
editing-size = Size
editing-width = Width
editing-height = Height

## In the terminal

editing-key-paint = Paint
# $address is what follows the # in a link.
editing-address = #{ $address }
