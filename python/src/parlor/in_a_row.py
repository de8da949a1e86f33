"""Tic-tac-toe, and k in a row on any board of at most 64 cells. X moves first."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from parlor import _checks, _drawing, _native
from parlor._checks import Cell

__all__ = ["Position", "Solution"]

Side = Literal["X", "O"]


@dataclass(frozen=True)
class Solution:
    value: Literal["win", "draw", "loss"]
    """For the side to move, with perfect play."""
    best: Cell | None


class Position:
    """It never changes: a move gives a new one."""

    def __init__(self, width: int = 3, height: int = 3, in_a_row: int = 3) -> None:
        self._position = _native.LinePosition(*_checks.level(width, height, in_a_row, "in_a_row"))

    @classmethod
    def parse(cls, text: str, in_a_row: int = 3) -> "Position":
        """Reads a line a row, with `X`, `O`, and `.` for an empty cell."""
        return cls._of(_native.LinePosition.parse(text, _checks.whole("in_a_row", in_a_row, 0, 64)))

    @classmethod
    def _of(cls, native: _native.LinePosition) -> "Position":
        position = cls.__new__(cls)
        position._position = native
        return position

    @property
    def board(self) -> NDArray[np.int8]:
        """1 for X, -1 for O, and 0 for an empty cell."""
        return self._position.board()

    @property
    def to_move(self) -> Side:
        return "X" if self._position.sides()[0] > 0 else "O"

    @property
    def winner(self) -> Side | None:
        sign = self._position.sides()[1]
        return "X" if sign > 0 else "O" if sign else None

    @property
    def moves(self) -> list[Cell]:
        """There are none once the game is over."""
        return self._position.moves()

    def after(self, row: int, col: int) -> "Position":
        return self._of(self._position.after(_checks.cell(row, col)))

    def solve(self, *, time_limit: float = 30) -> Solution:
        return Solution(*self._position.solve(_checks.seconds(time_limit)))

    def __str__(self) -> str:
        return "".join("".join(".XO"[cell] for cell in row) + "\n" for row in self.board)

    def _repr_html_(self) -> str:
        tiles = [(text, _drawing.NUMBERS[ink], _drawing.OPEN) for text, ink in [("", 0), ("X", 1), ("O", 3)]]
        return _drawing.table((tiles[cell] for cell in row) for row in self.board)
