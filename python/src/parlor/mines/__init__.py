"""Mines.

A board is an int8 array of shape (height, width), with -1 for a covered cell and else its number.
A cell is (row, col) from the top left, and an action is row * width + col.
"""

from parlor.mines._analysis import Analysis, Hint, analyze, hint, probabilities, review
from parlor.mines._arena import Comparison, Run, arena
from parlor.mines._evaluation import evaluate
from parlor.mines._game import Board, Game, generate
from parlor.mines._labels import labelled_positions
from parlor.mines._tournament import tournament

__all__ = [
    "Analysis",
    "Board",
    "Comparison",
    "Game",
    "Hint",
    "Run",
    "analyze",
    "arena",
    "evaluate",
    "generate",
    "hint",
    "labelled_positions",
    "probabilities",
    "review",
    "tournament",
]
